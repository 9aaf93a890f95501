//! What goes with a tree's jobs: steps, boards, the host's references, decisions, contests, held copies and files.

use super::*;

#[derive(Clone)]
pub(super) struct Part {
    pub table: Name,
    /// Its job or, for one of the host's references, the step that attached it.
    pub of: Label,
    pub text: Option<Label>,
}

#[derive(Clone)]
pub struct File {
    pub(super) job: Label,
    pub(super) agent: Name,
    pub(super) goes_at: Instant,
    /// Its job has deleted it.
    hidden: bool,
    pub(super) has_bytes: bool,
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
    pub(super) fn add_part(&mut self, root: Label, table: Name, of: Label, text: Option<Label>) -> Outcome {
        self.tree_mut(root)?.parts.push(Part { table, of, text });
        done()
    }

    /// Jobs in quarantine have a board of their own.
    fn board(&self, caller: &Caller) -> Label {
        self.trees[&caller.tree].jobs[&caller.job].quarantine.unwrap_or(caller.tree)
    }

    pub(super) fn set_note(&mut self, text: Label, caller: &Caller) -> Outcome {
        let board = self.board(caller);
        self.tree_mut(caller.tree)?.parts.retain(|part| (part.table, part.of) != ("boards", board));
        self.add_part(caller.tree, "boards", board, Some(text))
    }

    pub(super) fn get_note(&self, caller: &Caller) -> String {
        let text = self.trees[&caller.tree].part("boards", self.board(caller)).and_then(|part| part.text);
        text.map(|text| view::content("board", text)).unwrap_or_default()
    }

    pub fn decided_jobs(&self) -> impl DoubleEndedIterator<Item = Label> {
        self.trees.values().flat_map(|tree| &tree.parts).filter(|part| part.table == "decisions").map(|part| part.of)
    }

    pub(super) fn contest(&mut self, text: Label, job: Label) -> Outcome {
        let root = self.root_of(job).ok_or("job_not_found")?;
        self.trees[&root].part("decisions", job).ok_or("decision_not_found")?;
        self.outbox.push(("decision.contested", job));
        self.add_part(root, "contests", job, Some(text))
    }

    /// Until when a tree's period asks for a held copy.
    fn copy_until(&self, tree: &Tree) -> Option<Instant> {
        let (period, is_closed) = (self.period(tree.agent), !tree.jobs.is_empty() && !tree.is_running());
        Some(tree.started + period * DAY).filter(|&until| is_closed && period > PAYLOAD_LIMIT && self.now < until)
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
        self.add_part(root, "held_copies", root, Some(text))
    }

    pub(super) fn read_copy(&self, member: Name, root: Label) -> Outcome {
        if member == CLERK {
            return Err("permission_denied");
        }
        let tree = self.trees.get(&root).ok_or("copy_not_found")?;
        self.check_open(root)?;
        if self.walls_off_tree(member, tree) || tree.conversation.is_some() {
            return Err("permission_denied");
        }
        let text = tree.part("held_copies", root).and_then(|part| part.text);
        text.map(|text| view::content("copy", text)).ok_or("copy_not_found")
    }

    pub(super) fn put_file(&mut self, label: Label, caller: &Caller) -> Outcome {
        let goes_at = self.now + FILE_GRACE * DAY;
        let file = File { job: caller.job, agent: caller.agent, goes_at, hidden: false, has_bytes: true };
        self.tree_mut(caller.tree)?.files.insert(label, file);
        done()
    }

    pub(super) fn read_file(&mut self, caller: &Caller, label: Label) -> Outcome {
        let file = self.trees[&caller.tree].file(label).ok_or("file_not_found")?;
        self.gather(caller, self.labels_of(caller.tree, file.job));
        Ok(view::content("file", label))
    }

    pub(super) fn delete_file(&mut self, caller: &Caller, label: Label) -> Outcome {
        let tree = self.tree_mut(caller.tree)?;
        tree.file(label).ok_or("file_not_found")?;
        tree.files.entry(label).and_modify(|file| file.hidden = true);
        self.delete_files(|file| file == label);
        done()
    }

    /// Takes the bytes of those of these files that are due and not held.
    pub(super) fn delete_files(&mut self, is_meant: impl Fn(Label) -> bool) {
        let held: Vec<bool> = self.trees.keys().map(|&root| self.is_held(Some(root), &Subjects::new())).collect();
        for (tree, is_held) in self.trees.values_mut().zip(held) {
            for (&label, file) in &mut tree.files {
                file.has_bytes &= is_held || !is_meant(label) || !(file.hidden || file.goes_at <= self.now);
            }
        }
    }
}
