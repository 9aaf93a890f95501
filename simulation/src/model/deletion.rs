//! Keep-for, holds, erasure and the sweep.

use super::{
    references::{ERASED, EXPIRED},
    *,
};

#[derive(Clone, PartialEq)]
pub(super) struct Erasure {
    pub names: BTreeSet<Name>,
    /// The one that it is limited to.
    pub purpose: Option<Name>,
    pub case: Option<Name>,
}

impl Erasure {
    pub(super) fn reaches(&self, names: &BTreeSet<Name>) -> bool {
        !self.names.is_disjoint(names)
    }

    fn overlaps(&self, other: &Self) -> bool {
        self.reaches(&other.names) && self.purpose.zip(other.purpose).is_none_or(|(one, other)| one == other)
    }
}

impl Tenant {
    pub(super) fn kept_until(&self, version: &Version) -> Instant {
        let Some(tree) = self.trees.get(&version.tree) else { return 0 };
        self.period_ends(tree.agent, tree).max(self.period_ends(version.agent, tree))
    }

    /// Whether a hold covers this tree, or any of these subjects.
    pub(super) fn is_held(&self, root: Option<Label>, subjects: &Subjects) -> bool {
        let tree = root.and_then(|root| self.trees.get(&root));
        let covers = |name: Name| {
            let held = self.ever(name);
            !held.is_disjoint(subjects) || tree.is_some_and(|tree| !held.is_disjoint(&tree.subjects))
        };
        self.holds.values().any(|&held| match held {
            Held::Tenant => true,
            Held::Job(held) => Some(held) == root,
            Held::Agent(name) => agent(name).is_some_and(|agent| covers(agent.as_subject)),
            Held::Subject(name) => covers(name),
        })
    }

    /// Whether a hold covers what a member owns or made, given the trees and agents that went into it.
    pub(super) fn holds_owned(&self, owner: Option<usize>, mut runs: impl Iterator<Item = (Label, Name)>) -> bool {
        self.is_held(None, &owner.into_iter().collect())
            || runs.any(|(root, agent)| {
                self.is_held(Some(root), &Subjects::new()) || self.holds.values().any(|&it| it == Held::Agent(agent))
            })
    }

    pub(super) fn keeps_tree(&self, root: Label, tree: &Tree) -> bool {
        self.is_held(Some(root), &each_of(&tree.sources).collect()) || self.now < self.period_ends(tree.agent, tree)
    }

    pub(super) fn keeps_version(&self, record: &Record, version: &Version) -> bool {
        let tree = version.text.map(|_| version.tree);
        self.is_held(tree, &record.reachers_and_sources(version))
            || (tree.is_some() && self.now < self.kept_until(version))
    }

    pub(super) fn keeps_anything(&self) -> bool {
        self.trees.iter().any(|(&root, tree)| self.keeps_tree(root, tree))
            || self.stored_versions().any(|(record, version)| self.keeps_version(record, version))
    }

    /// Deletes those of the due versions that nothing keeps. A restricted person's go no sooner than their own time.
    pub(super) fn delete_versions(&mut self, is_due: impl Fn(Label, &Record, &Version) -> bool) {
        let before = self.clone();
        for (&label, record) in &mut self.records {
            let whole = &before.records[&label];
            let is_spared = |version: &Version| {
                let has_had_its_time = (version.kind == Kind::Person && version.ends <= before.now)
                    || version.written + before.retention * DAY <= before.now;
                !has_had_its_time && before.any_restricted(&whole.reachers_and_sources(version), None)
            };
            let gone =
                whole.versions.iter().filter(|it| is_due(label, whole, it) && whole.ends_its_item(it, before.now));
            self.lines.extend(gone.filter_map(|it| it.text).map(|text| Line::Amend(Amendment::ImportGone(text))));
            record.versions.retain(|it| !is_due(label, whole, it) || is_spared(it) || before.keeps_version(whole, it));
            // A forgotten record has nothing in force, so its references wait for its last version.
            let is_vacated = !whole.forgotten && whole.in_force().is_some() && record.in_force().is_none();
            if record.versions.is_empty() || is_vacated {
                self.outbox.extend(record.hand_back(EXPIRED));
            }
        }
        self.drop_what_is_empty();
    }

    /// A record goes with its last version. So does the key of a tree whose jobs are gone.
    pub(super) fn drop_what_is_empty(&mut self) {
        self.records.retain(|_, record| !record.versions.is_empty());
        let sealing = self.sealing_trees();
        self.trees.retain(|root, tree| !tree.jobs.is_empty() || sealing.contains(root));
    }

    fn sealing_trees(&self) -> BTreeSet<Label> {
        self.stored_versions().map(|(_, version)| version.tree).collect()
    }

    pub(super) fn erasure_of(&self, subject: Name, purpose: Option<Name>, case: Option<Name>) -> Erasure {
        Erasure { names: self.names([subject]), purpose, case }
    }

    pub(super) fn erase(&mut self, turn: Turn, Erasure { names, purpose, case }: Erasure) -> String {
        let erasure = Erasure { names: self.names(names), purpose, case };
        self.file_under(case, "subject.erase");
        let reached = self.called(&erasure.names);
        self.end_consents(&reached, purpose, turn);
        for id in reached {
            if self.subjects[id].erasure.is_none() {
                self.tie_agent(id);
                let id = purpose.map_or(id, |purpose| self.facet(id, purpose));
                self.subjects[id].erasure = Some(turn);
            }
        }
        self.erased.insert(turn, erasure.clone());
        self.erasures.insert(turn, erasure);
        self.cancel_forbidden();
        if self.erase_what_is_free(turn) { "done" } else { "deferred" }.to_owned()
    }

    fn tie_agent(&mut self, id: usize) {
        let firsts: Vec<_> = self.records.values().map(|record| self.first_reached(record, &[id].into())).collect();
        for (record, first) in self.records.values_mut().zip(firsts) {
            first.into_iter().for_each(|first| record.tie([id], first));
        }
    }

    /// Says whether the erasure is done.
    pub(super) fn erase_what_is_free(&mut self, turn: Turn) -> bool {
        let Some(erasure) = self.erasures.get(&turn).cloned() else { return true };
        let (before, people) = (self.clone(), self.taken_by(turn));
        let wholes: Subjects = people.iter().map(|&id| self.whole(id)).collect();
        let is_theirs = |root: Label| before.trees.get(&root).is_some_and(|tree| !tree.subjects.is_disjoint(&people));
        let mut waits = false;
        for (id, record) in
            self.records.iter_mut().filter(|(_, record)| record.ties.keys().any(|id| people.contains(id)))
        {
            let whole = &before.records[id];
            let is_reached =
                |it: &Version| it.text.is_some() && it.turn < turn && !whole.reachers(it).is_disjoint(&people);
            let goes = |it: &Version| is_reached(it) && !before.keeps_version(whole, it);
            if whole.versions.iter().any(goes) {
                self.outbox.extend(record.hand_back(ERASED));
            }
            if whole.versions.iter().all(|it| it.text.is_some() && is_theirs(it.tree)) {
                record.versions.retain(|it| !goes(it));
            }
            record.versions.iter_mut().filter(|it| goes(it)).for_each(|it| (it.text, it.sources) = (None, None));
            if record.versions.iter().any(is_reached) {
                waits = true;
                continue;
            }
            // After one purpose's erasure, what is left of the record may still be about the person.
            let has_text = record.versions.iter().any(|it| it.text.is_some());
            record.ties.retain(|&id, _| !wholes.contains(&before.whole(id)) || (has_text && erasure.purpose.is_some()));
            // Unless something was added while it waited, erasing that purpose again will not reach the record.
            if erasure.purpose != record.purpose() && record.versions.last().is_none_or(|it| it.turn < turn) {
                let is_spent = |it: (usize, Name)| wholes.contains(&it.0) && Some(it.1) == erasure.purpose;
                record.ties.retain(|&id, _| !before.subjects[id].facet_of.is_some_and(is_spent));
            }
            record.key = record.key.filter(|_| has_text);
        }
        self.drop_what_is_empty();
        let sealing = self.sealing_trees();
        self.trees.retain(|&root, tree| !is_theirs(root) || before.keeps_tree(root, tree) || sealing.contains(&root));
        let erased = before.trees.iter().filter(|(root, _)| !self.trees.contains_key(root));
        self.outbox.extend(erased.flat_map(|(_, tree)| tree.hand_back(ERASED)));
        for conversation in self.conversations.values_mut() {
            conversation.messages.retain(|it| !it.is_reply || !is_theirs(it.tree) || self.trees.contains_key(&it.tree));
        }
        waits |= self.erase_derived(&people);
        self.delete_conversations(|_, it| people.contains(&it.owner));
        self.remove_maker(&people);
        waits |= self.trees.keys().any(|&root| is_theirs(root))
            || self.conversations.values().any(|it| people.contains(&it.owner))
            || self.resources.values().any(|it| it.maker.is_some_and(|maker| people.contains(&maker)))
            || self.holds_an_act_of(&people)
            || (!people.is_empty() && self.is_held(None, &people))
            || self.erasures.range(..turn).any(|(_, earlier)| earlier.overlaps(&erasure));
        if !waits {
            people.iter().for_each(|&id| self.subjects[id].name = GONE);
            self.erasures.remove(&turn);
        }
        !waits
    }

    pub(super) fn sweep(&mut self) {
        for turn in self.erasures.clone().into_keys() {
            if self.erase_what_is_free(turn) {
                self.lines.push(Line::Finish(turn));
            }
        }
        let (now, retention) = (self.now, self.retention * DAY);
        self.delete_versions(|_, record, version| {
            record.forgotten || record.has_ended(version, now) || version.written + retention <= now
        });
        self.prune_acts();
        self.delete_files(|_| true);
        self.delete_attachments(|_| true);
        self.delete_conversations(|_, it| it.deleted);
        self.delete_resources(|_, it| it.deleted);
        let before = self.clone();
        for (&root, tree) in &mut self.trees {
            if tree.started + ABANDON_AFTER * DAY <= now {
                tree.close();
            }
            if !tree.is_running() && !before.keeps_tree(root, tree) {
                tree.parts.retain(|part| part.table != "held_copies");
                if tree.started + retention <= now {
                    self.outbox.extend(tree.hand_back(EXPIRED));
                    tree.delete_jobs();
                }
            }
        }
        self.drop_what_is_empty();
    }
}
