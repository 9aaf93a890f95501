//! Whose data a tree has read.

use super::*;

impl Tenant {
    /// Those who must be listed. The log may know of more, such as the people of versions that have gone.
    pub(super) fn people_read_by(&self, root: Label) -> Vec<Name> {
        let reads = self.trees.get(&root).into_iter().flat_map(|tree| &tree.reads);
        let recent = reads.filter(|read| self.now < read.at + AUDIT_RETENTION * DAY);
        let people = recent.filter_map(|read| {
            let record = self.records.get(&read.record)?;
            let version = record.versions.iter().find(|it| it.turn == read.version && it.text.is_some())?;
            Some(record.reachers_and_sources(version))
        });
        let unerased = people.flatten().map(|id| &self.subjects[id]).filter(|it| it.erasure.is_none());
        unerased.filter(|it| it.can_be_named && is_person(it.name)).map(|it| it.name).collect()
    }

    /// Drops those whom the library is free to list. Anyone who is erased, or of whom nothing was ever held, stays in.
    pub(super) fn without_the_optional(&self, root: Label, listed: &str) -> String {
        let required = self.roll_of(self.people_read_by(root).into_iter());
        let is_optional = |name: &str| {
            let is_there = |it: &Subject| self.roll_of([it.name].into_iter()) == name && it.erasure.is_none();
            let is_member = MEMBERS.contains(&name) || [ADMINS[0], ADMINS[1], WARDEN, CLERK].contains(&name);
            !required.split(';').any(|it| it == name) && (is_member || self.subjects.iter().any(is_there))
        };
        let listed = self.roll_of(listed.split_terminator(';'));
        one_each(listed.split_terminator(';').filter(|name| !is_optional(name)))
    }

    pub(super) fn people_read(&self, root: Label) -> String {
        one_each(self.roll_of(self.people_read_by(root).into_iter()).split_terminator(';'))
    }
}

fn one_each<'n>(names: impl Iterator<Item = &'n str>) -> String {
    Vec::from_iter(BTreeSet::from_iter(names)).join(";")
}
