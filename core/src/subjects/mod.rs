//! The people, organisations, workspaces and agents that data is about.

pub mod find;
mod identifier;
pub mod links;
pub mod restrictions;
pub(crate) mod unused;

use std::collections::BTreeSet;

pub use identifier::{OptionalSubject, Subject, SubjectKind, normalise};

use crate::{Cx, Id, Lookup, Result, db::Query, key, store::table};

table! {
    /// One identifier. A person who comes back after an erasure gets a new row, which that erasure never touches.
    SubjectRow in Tenant "subjects" {
        /// Also the id of the subject's key.
        id: Id = LookupKey,
        hash: Lookup = LookupKey,
        kind: SubjectKind = MetadataOnly,
        /// The same for all identifiers that are linked.
        circle: Id = LookupKey,
        /// Absent in a row that a ledger line made, until the identifier is next given.
        identifier: Option<Vec<u8>> = Encrypted,
        /// Set while an erasure of this subject is unfinished. It hides all that was written before `erased_at_seq`.
        erasure: Option<Id> = MetadataOnly,
        erased_at_seq: Option<i64> = MetadataOnly,
    }
    key(id)
    index BY_HASH(hash)
    index BY_CIRCLE(circle)
    index BY_ERASURE(erasure)
    register("Identifiers, such as e-mail addresses and user ids", Contract, Delete)
}

/// Everything that a request about one identifier reaches.
pub struct Reach {
    /// Of the identifier itself and of all that are linked to it.
    pub hashes: BTreeSet<Lookup>,
    /// Rows whose erasure is unfinished included.
    pub rows: Vec<SubjectRow>,
}

impl Reach {
    pub fn live(&self) -> impl Iterator<Item = &SubjectRow> {
        self.rows.iter().filter(|row| row.erasure.is_none())
    }

    pub fn ids(&self) -> BTreeSet<Id> {
        self.rows.iter().map(|row| row.id).collect()
    }
}

impl Cx<'_> {
    pub fn hash_of(&self, subject: &Subject) -> Result<Lookup> {
        subject.hash(&self.tenant.lookup)
    }

    /// `member` is spelt as the policy has it.
    pub(crate) fn hash_of_member(&self, member: &str) -> Lookup {
        self.tenant.lookup.lookup("person", member.as_bytes())
    }

    pub(crate) fn member_hash(&self) -> Option<Lookup> {
        self.member().ok().map(|member| self.hash_of_member(&member))
    }

    /// The calling member's id, with the key that seals what is theirs.
    pub(crate) fn actor(&mut self) -> Result<Option<(Id, String)>> {
        let Ok(member) = self.member() else { return Ok(None) };
        Ok(Some((self.subject_for(&Subject::new(SubjectKind::CloudUser, &member))?.id, member)))
    }

    pub(crate) fn live_subject(&mut self, hash: Lookup) -> Result<Option<SubjectRow>> {
        let rows = self.db.rows(Query::<SubjectRow>::by(SubjectRow::BY_HASH, key![hash]))?;
        Ok(rows.into_iter().find(|row| row.erasure.is_none()))
    }

    /// The subject's row, which is made if they have none.
    pub(crate) fn subject_for(&mut self, subject: &Subject) -> Result<SubjectRow> {
        let mut row = self.subject_for_hash(self.hash_of(subject)?, subject.kind)?;
        if row.identifier.is_none() {
            let sealed = self.seal(row.id, &row, &subject.id.trim())?;
            self.db.update(&mut row, |row| row.identifier = Some(sealed));
        }
        Ok(row)
    }

    pub(crate) fn subject_for_hash(&mut self, hash: Lookup, kind: SubjectKind) -> Result<SubjectRow> {
        if let Some(row) = self.live_subject(hash)? {
            return Ok(row);
        }
        let id = self.create_key()?;
        let row = SubjectRow { id, hash, kind, circle: id, identifier: None, erasure: None, erased_at_seq: None };
        self.db.put(&row);
        Ok(row)
    }

    pub(crate) fn circle(&mut self, circle: Id) -> Result<Vec<SubjectRow>> {
        self.db.rows(Query::by(SubjectRow::BY_CIRCLE, key![circle]))
    }

    pub fn reach(&mut self, hashes: impl IntoIterator<Item = Lookup>) -> Result<Reach> {
        let mut reach = Reach { hashes: BTreeSet::new(), rows: Vec::new() };
        let mut unvisited: Vec<Lookup> = hashes.into_iter().collect();
        let mut circles = BTreeSet::new();
        while let Some(hash) = unvisited.pop() {
            if !reach.hashes.insert(hash) {
                continue;
            }
            for row in self.db.rows(Query::<SubjectRow>::by(SubjectRow::BY_HASH, key![hash]))? {
                if circles.insert(row.circle) {
                    unvisited.extend(self.circle(row.circle)?.iter().map(|linked| linked.hash));
                }
                reach.rows.push(row);
            }
        }
        Ok(reach)
    }
}

/// The identifier of a subject who is not erased.
pub(crate) fn display(cx: &mut Cx, id: Option<Id>) -> Result<Option<Subject>> {
    let Some(row) = cx.db.get_many::<SubjectRow>(id.map(|id| key![id]))?.pop() else { return Ok(None) };
    Ok(cx.open_optional(&row, &row.identifier)?.map(|id: String| Subject::new(row.kind, id)))
}
