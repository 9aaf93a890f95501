//! What is made from people's data goes with it. Each thing has its own copy of its tree's sources at the time.

use super::{references::ERASED, *};

/// Absent for what is made from nobody's data.
pub(super) type Sources = Option<Subjects>;

pub(super) fn each_of(sources: &Sources) -> impl Iterator<Item = usize> {
    sources.iter().flatten().copied()
}

pub(super) fn has_any(sources: &Sources, subjects: &Subjects) -> bool {
    each_of(sources).any(|id| subjects.contains(&id))
}

impl Tenant {
    /// The sources of what a job stores now.
    pub(super) fn sources_of(&self, caller: &Caller) -> Result<Sources, Name> {
        let tree = &self.trees[&caller.tree];
        if tree.lost_source { Err("source_erased") } else { Ok(tree.sources.clone()) }
    }

    pub(super) fn pass_on(&mut self, root: Label, sources: &Sources) {
        if let Some((tree, sources)) = self.trees.get_mut(&root).zip(sources.as_ref()) {
            tree.sources.get_or_insert_default().extend(sources);
        }
    }

    pub(super) fn note_read(&mut self, caller: &Caller, label: Label, version: &Version) {
        let read = Read { record: label, version: version.turn, at: self.now };
        self.trees.entry(caller.tree).and_modify(|tree| tree.reads.push(read));
        let record = &self.records[&label];
        let is_asked = self.strict && version.text.is_some() && !self.is_given(caller, record, version);
        let is_source = |&id: &usize| {
            let is_of_its_purpose = self.subjects[id].facet_of.is_none_or(|(_, it)| Some(it) == record.purpose());
            is_asked && is_of_its_purpose && !self.any_erased(&[id, self.whole(id)].into())
        };
        let theirs = record.reachers(version).into_iter().filter(is_source);
        self.pass_on(caller.tree, &Some(Subjects::from_iter(theirs)).filter(|it| !it.is_empty()));
        self.pass_on(caller.tree, &version.sources);
    }

    /// Takes what other people's trees have made from these people's data, and says whether any of it must wait.
    pub(super) fn erase_derived(&mut self, people: &Subjects) -> bool {
        let (before, mut waits) = (self.clone(), false);
        let is_others = |root: &Label| before.trees.get(root).is_none_or(|tree| tree.subjects.is_disjoint(people));
        for (&root, tree) in self.trees.iter_mut().filter(|(root, it)| is_others(root) && has_any(&it.sources, people))
        {
            tree.lost_source = true;
            if before.keeps_tree(root, tree) {
                waits |= !tree.jobs.is_empty();
                continue;
            }
            tree.is_shredded = true;
            let gone = tree.parts.extract_if(.., |it| it.table == "held_copies" || has_any(&it.sources, people));
            let references = gone.filter(|part| part.table == "host_references");
            self.outbox.extend(references.map(|part| (ERASED, part.of)));
            tree.files.retain(|_, file| !has_any(&file.sources, people));
        }
        let mut stays = |is_reached: bool, is_kept: bool| {
            waits |= is_reached && is_kept;
            !is_reached || is_kept
        };
        let unheld = before.unheld_conversations();
        for (label, conversation) in &mut self.conversations {
            conversation.messages.retain(|it| {
                let is_kept =
                    before.trees.get(&it.tree).map_or(!unheld.contains(label), |tree| before.keeps_tree(it.tree, tree));
                stays(is_others(&it.tree) && has_any(&it.sources, people), is_kept)
            });
        }
        for (label, record) in &mut self.records {
            let whole = &before.records[label];
            record.versions.retain(|it| {
                stays(is_others(&it.tree) && has_any(&it.sources, people), before.keeps_version(whole, it))
            });
            if record.versions.len() < whole.versions.len() {
                self.outbox.extend(record.hand_back(ERASED));
            }
        }
        self.drop_what_is_empty();
        waits
    }
}
