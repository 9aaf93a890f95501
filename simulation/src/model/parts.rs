//! What goes with a tree's jobs: steps, boards, the host's references, decisions, contests, held copies and files.

use super::*;

#[derive(Clone)]
pub(super) struct Part {
    pub table: Name,
    /// Its job or, for one of the host's references, the step that attached it.
    pub of: Label,
    pub text: Option<Label>,
    pub sources: Sources,
}

#[derive(Clone)]
pub struct File {
    pub(super) job: Label,
    pub(super) agent: Name,
    pub(super) goes_at: Instant,
    /// Its job has deleted it.
    pub(super) hidden: bool,
    pub(super) has_bytes: bool,
    pub(super) sources: Sources,
}

impl Tree {
    fn part(&self, table: Name, job: Label) -> Option<&Part> {
        self.parts.iter().find(|part| (part.table, part.of) == (table, job))
    }

    /// A file that can still be read or saved.
    pub(super) fn file(&self, label: Label) -> Option<&File> {
        self.files.get(&label).filter(|file| file.has_bytes && !file.hidden)
    }
}

impl Tenant {
    pub(super) fn add_part(
        &mut self,
        root: Label,
        table: Name,
        of: Label,
        text: Option<Label>,
        sources: Sources,
    ) -> Outcome {
        self.tree_mut(root)?.parts.push(Part { table, of, text, sources });
        done()
    }

    /// Jobs in quarantine have a board of their own.
    fn board(&self, caller: &Caller) -> Label {
        self.trees[&caller.tree].jobs[&caller.job].quarantine.unwrap_or(caller.tree)
    }

    pub(super) fn set_note(&mut self, text: Label, caller: &Caller) -> Outcome {
        let (board, sources) = (self.board(caller), self.sources_of(caller)?);
        self.tree_mut(caller.tree)?.parts.retain(|part| (part.table, part.of) != ("boards", board));
        self.add_part(caller.tree, "boards", board, Some(text), sources)
    }

    pub(super) fn get_note(&self, caller: &Caller) -> Outcome {
        let Some(note) = self.trees[&caller.tree].part("boards", self.board(caller)) else { return done() };
        self.check_sources(caller, &note.sources)?;
        Ok(note.text.map(|text| view::content("board", text)).unwrap_or_default())
    }

    fn check_sources(&self, caller: &Caller, sources: &Sources) -> Result<(), Name> {
        self.check_open(caller.tree, sources).map_err(|code| if code == "erased" { "stopped" } else { code })
    }

    pub fn decided_jobs(&self) -> impl DoubleEndedIterator<Item = Label> {
        self.trees.values().flat_map(|tree| &tree.parts).filter(|part| part.table == "decisions").map(|part| part.of)
    }

    pub(super) fn contest(&mut self, text: Label, job: Label) -> Outcome {
        let root = self.root_of(job).ok_or("job_not_found")?;
        self.trees[&root].part("decisions", job).ok_or("decision_not_found")?;
        let Tree { root_people, people, .. } = &self.trees[&root];
        self.note_request(text, if root_people.is_empty() { people } else { root_people }.clone(), self.now, None);
        self.outbox.push(("decision.contested", job));
        self.add_part(root, "contests", job, Some(text), None)
    }

    /// Until when a tree's period asks for a held copy.
    fn copy_until(&self, tree: &Tree) -> Option<Instant> {
        let (until, is_closed) = (self.period_ends(tree.agent, tree), !tree.jobs.is_empty() && !tree.is_running());
        let is_needed = is_closed && !tree.is_shredded && until > tree.started + PAYLOAD_LIMIT * DAY;
        (is_needed && self.now < until).then_some(until)
    }

    pub fn needed_copies(&self) -> Vec<(Label, Instant)> {
        let without = self.trees.iter().filter(|&(&root, tree)| tree.part("held_copies", root).is_none());
        without.filter_map(|(&root, tree)| Some((root, self.copy_until(tree)?))).collect()
    }

    pub(super) fn store_copy(&mut self, text: Label, root: Label) -> Outcome {
        let tree = self.trees.get(&root).ok_or("job_not_found")?;
        self.copy_until(tree).ok_or("copy_not_needed")?;
        if tree.part("held_copies", root).is_some() {
            return Err("copy_exists");
        }
        self.add_part(root, "held_copies", root, Some(text), None)
    }

    pub(super) fn read_copy(&self, member: Name, root: Label) -> Outcome {
        if member == CLERK {
            return Err("permission_denied");
        }
        let tree = self.trees.get(&root).ok_or("copy_not_found")?;
        self.check_open(root, &tree.sources)?;
        if self.walls_off_tree(member, tree) || tree.conversation.is_some() {
            return Err("permission_denied");
        }
        let text = tree.part("held_copies", root).and_then(|part| part.text);
        text.map(|text| view::content("copy", text)).ok_or("copy_not_found")
    }

    pub(super) fn put_file(&mut self, label: Label, caller: &Caller) -> Outcome {
        let (goes_at, sources) = (self.now + FILE_GRACE * DAY, self.sources_of(caller)?);
        let file = File { job: caller.job, agent: caller.agent, goes_at, hidden: false, has_bytes: true, sources };
        self.tree_mut(caller.tree)?.files.insert(label, file);
        done()
    }

    pub(super) fn read_file(&mut self, caller: &Caller, label: Label) -> Outcome {
        let file = self.trees[&caller.tree].file(label).ok_or("file_not_found")?;
        self.check_sources(caller, &file.sources)?;
        self.gather(caller, self.labels_of(caller.tree, file.job));
        Ok(view::content("file", label))
    }

    pub(super) fn delete_file(&mut self, caller: &Caller, label: Label) -> Outcome {
        self.trees[&caller.tree].file(label).ok_or("file_not_found")?;
        self.amend(Amendment::DeleteFile(label));
        done()
    }

    /// Takes the bytes of those of these files that are due and not held.
    pub(super) fn delete_files(&mut self, is_meant: impl Fn(Label) -> bool) {
        let before = self.clone();
        for (&root, tree) in &mut self.trees {
            for (&label, file) in &mut tree.files {
                let is_held = before.is_held(Some(root), &each_of(&file.sources).collect());
                file.has_bytes &= is_held || !is_meant(label) || !(file.hidden || file.goes_at <= self.now);
            }
        }
    }
}
