//! What ordinary work deletes, corrects or closes, which a restore must not undo either.

use super::{references::CORRECTED, *};

#[derive(Clone, PartialEq)]
pub(super) enum Amendment {
    Forget(Label),
    /// A record's version with this number, written then, corrected or retired the one in force.
    Supersede(Label, u32, Instant),
    /// A record's versions up to this number were corrected then.
    Correct(Label, u32, Instant),
    End(Label, Instant),
    Trash(Label),
    DeleteConversation(Label),
    Detach(Label),
    DeleteFile(Label),
    DeleteResource(Label),
    /// With the birth of the member whom they name.
    Share(Label, Readers, Option<Birth>),
    Join(Label, Name),
    /// No import brings back the item with this text.
    ImportGone(Label),
}

impl Tenant {
    pub(super) fn amend(&mut self, amendment: Amendment) {
        self.enact(Line::Amend(amendment));
    }

    /// Notes what a new version or a renewal is about to take from a record.
    pub(super) fn note_replacement(&mut self, label: Label, ends: Instant, supersedes: bool) {
        let Some(record) = self.records.get(&label) else { return };
        let superseded = supersedes.then_some(Amendment::Supersede(label, record.last + 1, self.now));
        let shortened = (ends.saturating_add(60_000_000) < record.ends).then_some(Amendment::End(label, ends));
        self.lines.extend(shortened.into_iter().chain(superseded).map(Line::Amend));
    }

    /// After a restore, what it names may be missing.
    pub(super) fn carry_out(&mut self, amendment: Amendment) {
        let now = self.now;
        match amendment {
            Amendment::Forget(label) if self.records.get(&label).is_some_and(|it| !it.forgotten) => {
                self.forget_all(&[label]);
            }
            Amendment::Forget(_) => {}
            Amendment::Supersede(label, number, at) => {
                let is_older =
                    |it: &&mut Record| it.in_force().is_some_and(|it| it.number < number && it.written <= at);
                if let Some(record) = self.records.get_mut(&label).filter(is_older) {
                    record.decided = 0;
                    self.outbox.extend(record.hand_back(CORRECTED));
                }
            }
            Amendment::Correct(label, through, at) => self.rectify_again(label, through, at),
            Amendment::End(label, ends) => {
                if let Some(record) = self.records.get_mut(&label).filter(|it| !it.forgotten && ends < it.ends) {
                    record.move_end(ends, now);
                    let in_force = record.in_force().map(|version| version.number);
                    let versions = record.versions.iter_mut().filter(|it| Some(it.number) == in_force);
                    versions.for_each(|version| version.ends = version.ends.min(ends));
                }
            }
            Amendment::Trash(label) => _ = self.conversations.entry(label).and_modify(|it| it.trashed = true),
            Amendment::DeleteConversation(label) => {
                self.conversations.entry(label).and_modify(|it| it.deleted = true);
                self.delete_conversations(|it, _| it == label);
            }
            Amendment::Detach(label) => {
                let conversations = self.conversations.values_mut();
                conversations.filter_map(|it| it.attachments.get_mut(&label)).for_each(|deleted| *deleted = true);
                self.delete_attachments(|it| it == label);
            }
            Amendment::DeleteFile(label) => {
                self.trees.values_mut().filter_map(|it| it.files.get_mut(&label)).for_each(|file| file.hidden = true);
                self.delete_files(|it| it == label);
            }
            Amendment::DeleteResource(label) => {
                self.resources.entry(label).and_modify(|it| it.deleted = true);
                self.delete_resources(|it, _| it == label);
            }
            Amendment::Share(label, readers, birth) => {
                let named = self.subjects.iter().position(|it| Some(it.birth) == birth);
                self.resources.entry(label).and_modify(|it| (it.readers, it.named) = (readers, named));
            }
            Amendment::Join(root, name) if self.trees.contains_key(&root) => self.welcome(root, name),
            Amendment::Join(..) => {}
            Amendment::ImportGone(text) => _ = self.imported.insert(text),
        }
    }

    /// Erasing a newcomer would take the tree's key, so they are tied to what it has already written.
    fn welcome(&mut self, root: Label, name: Name) {
        let (id, purpose) = (self.introduce(name), self.trees[&root].purpose.filter(|_| is_person(name)));
        let newcomers = Subjects::from_iter(purpose.map(|purpose| self.facet(id, purpose)).into_iter().chain([id]));
        // What the tree wrote for its purpose before an unfinished erasure of that is now within its reach too.
        let waiting = Subjects::from_iter(self.waiting_facets(id, purpose));
        self.trees.entry(root).and_modify(|tree| {
            tree.subjects.extend(&newcomers);
            tree.people.extend(is_person(name).then_some(id));
        });
        for (label, mut record) in self.records.clone().into_iter().filter(|_| !is_agent(name)) {
            let first = record.versions.iter().find(|it| it.tree == root && it.text.is_some());
            let Some(first) = first.map(|first| first.number) else { continue };
            record.tie(&newcomers | &waiting, first);

            self.records.insert(label, record);
            self.tie_facets(label);
        }
    }
}
