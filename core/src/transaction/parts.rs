//! What an erasure that is limited to one purpose reaches.
//!
//! While it is unfinished, a row in `subjects` stands for that purpose's part of the person. The row is marked as erased,
//! like the person's own in a whole erasure, so it hides what it reaches and is flagged as a source in the same way.
//!
//! Say that Ann withdraws from marketing, and consents again while a hold keeps the old data. The part reaches her
//! marketing trees and records from before. It reaches neither her support records nor her new marketing ones.

use crate::{
    Cx, Id, Result, key,
    schema::{
        jobs::TreeRow,
        memory::{Kind, RecordRow, VersionRow},
        subjects::SubjectRow,
    },
    store::query::Query,
};

impl SubjectRow {
    /// The subject that it is, or is a part of.
    pub(crate) fn whole(&self) -> Id {
        self.part_of.unwrap_or(self.id)
    }

    /// Whether erasing it takes a tree. Ids are keys' ids, which grow with time.
    pub(crate) fn reaches_tree(&self, tree: &TreeRow) -> bool {
        let was_there = tree.id < self.id && tree.joined_after.iter().flatten().all(|part| *part != self.id);
        let is_in_part = self.part_of.is_none() || (tree.purpose == self.purpose && was_there);
        is_in_part && tree.subjects().any(|subject| subject == self.whole())
    }
}

impl Cx<'_> {
    /// The parts of these subjects whose erasure is unfinished.
    pub(crate) fn parts_of(&mut self, subjects: impl IntoIterator<Item = Id>) -> Result<Vec<SubjectRow>> {
        if !self.cache_is_current() {
            self.cached.parts.clear();
        }
        let subjects = Vec::from_iter(subjects);
        let unknown = Vec::from_iter(subjects.iter().copied().filter(|id| !self.cached.parts.contains_key(id)));
        let found = self.db.each_of(unknown.iter().map(|id| Query::by(SubjectRow::BY_WHOLE, key![id])))?;
        self.cached.parts.extend(unknown.into_iter().zip(found));
        Ok(subjects.iter().flat_map(|id| &self.cached.parts[id]).cloned().collect())
    }

    /// A tree's subjects, with those of their erased parts that reach it.
    pub(crate) fn subjects_and_parts(&mut self, tree: &TreeRow) -> Result<Vec<Id>> {
        let parts = self.parts_of(tree.people.iter().copied().filter(|_| tree.purpose.is_some()))?;
        Ok(tree.subjects().chain(parts.iter().filter(|part| part.reaches_tree(tree)).map(|part| part.id)).collect())
    }

    /// The number of the first of a record's versions that erasing a subject, or a part of one, reaches.
    pub(crate) fn first_reached(&mut self, subject: &SubjectRow, record: &RecordRow) -> Result<Option<u32>> {
        let Some(tie) = record.ties.iter().find(|tie| tie.subject == subject.whole()) else { return Ok(None) };
        if subject.part_of.is_none() || record.purpose == subject.purpose {
            return Ok(Some(tie.first));
        }
        // A tree may have written `work` versions before the person joined it. Those come before any `person` version.
        let mut noted = record.work_ties.iter().flat_map(|ties| &ties.0);
        let noted = noted.find(|it| it.subject == tie.subject && Some(&it.purpose) == subject.purpose.as_ref());
        let noted = noted.map(|it| it.first.max(tie.first));
        if noted == Some(tie.first) {
            return Ok(noted);
        }
        // Format 1 noted no purpose with a tie.
        let (mut first, mut after) = (None, tie.first.checked_sub(1).map(|number| key![number]));
        while first.is_none()
            && let Some(version) = self.db.first(record.versions().after(after))?.filter(|it| it.kind == Kind::Work)
        {
            let tree = version.tree.map(|tree| self.settled_tree(tree)).transpose()?.flatten();
            first = tree.is_some_and(|tree| subject.reaches_tree(&tree)).then_some(version.number);
            after = Some(key![version.number]);
        }
        Ok(first.into_iter().chain(noted).min())
    }

    /// The newest `seq` at which an erased part hides this version, or zero.
    pub(crate) fn withdrawn_up_to(&mut self, record: &RecordRow, version: &VersionRow) -> Result<i64> {
        let has_no_parts = |subject| self.cached.parts.get(subject).is_some_and(Vec::is_empty);
        if record.ties.iter().all(|tie| has_no_parts(&tie.subject)) && self.cache_is_current() {
            return Ok(0);
        }
        let mut hidden = 0;
        for part in
            self.parts_of(record.ties.iter().filter(|tie| tie.first <= version.number).map(|tie| tie.subject))?
        {
            if self.first_reached(&part, record)?.is_some_and(|first| first <= version.number) {
                hidden = hidden.max(part.erased_at_seq.unwrap_or(0));
            }
        }
        Ok(hidden)
    }

    pub(crate) fn is_withdrawn(&mut self, record: &RecordRow, version: &VersionRow) -> Result<bool> {
        Ok(version.seq <= self.withdrawn_up_to(record, version)?)
    }

    /// Whether a record is only kept after an erasure of its purpose by one of its people, and so is as good as gone.
    pub(crate) fn is_only_kept(&mut self, record: &RecordRow) -> Result<bool> {
        let mut parts = self.parts_of(record.people.iter().copied())?;
        parts.retain(|part| part.purpose == record.purpose);
        let newest = if parts.is_empty() { None } else { self.db.first(record.versions().reverse())? };
        Ok(newest.is_some_and(|it| it.body.is_some() && parts.iter().any(|part| Some(it.seq) <= part.erased_at_seq)))
    }

    /// The row of a flagged source, if that is a part.
    pub(crate) fn as_part(&mut self, subject: Id) -> Result<Option<SubjectRow>> {
        Ok(self.db.get::<SubjectRow>(key![subject])?.filter(|row| row.part_of.is_some()))
    }
}
