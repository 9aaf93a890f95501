//! Finding a subject's rows from an identifier, and what restricts them.

use std::collections::BTreeSet;

use super::db::Db;
use crate::{
    Cx, Id, Lookup, Result, key,
    schema::{
        identifier::{Subject, SubjectKind},
        subjects::{RestrictionRow, SubjectRow},
    },
    store::query::Query,
};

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
        let row = SubjectRow { id, hash, kind, link_group: id, identifier: None, erasure: None, erased_at_seq: None };
        self.db.put(&row);
        Ok(row)
    }

    pub(crate) fn link_group(&mut self, link_group: Id) -> Result<Vec<SubjectRow>> {
        self.db.rows(Query::by(SubjectRow::BY_LINK_GROUP, key![link_group]))
    }

    pub fn reach(&mut self, hashes: impl IntoIterator<Item = Lookup>) -> Result<Reach> {
        let mut reach = Reach { hashes: BTreeSet::new(), rows: Vec::new() };
        let mut unvisited: Vec<Lookup> = hashes.into_iter().collect();
        let mut link_groups = BTreeSet::new();
        while let Some(hash) = unvisited.pop() {
            if !reach.hashes.insert(hash) {
                continue;
            }
            for row in self.db.rows(Query::<SubjectRow>::by(SubjectRow::BY_HASH, key![hash]))? {
                if link_groups.insert(row.link_group) {
                    unvisited.extend(self.link_group(row.link_group)?.iter().map(|linked| linked.hash));
                }
                reach.rows.push(row);
            }
        }
        Ok(reach)
    }
}

/// What a subject has asked for, and that is not lifted.
#[derive(Clone, PartialEq)]
pub enum Block {
    Restriction,
    /// To this purpose.
    Objection(String),
}

pub(crate) fn blocks_in(rows: impl IntoIterator<Item = RestrictionRow>) -> Vec<Block> {
    let live = rows.into_iter().filter(|row| row.lifted_at.is_none());
    live.map(|row| row.purpose.map_or(Block::Restriction, Block::Objection)).collect()
}

pub(crate) fn blocks_on(db: &mut Db, hashes: impl IntoIterator<Item = Lookup>) -> Result<Vec<Block>> {
    Ok(blocks_in(db.rows_of(hashes.into_iter().map(|hash| Query::under(key![hash])))?))
}

pub(crate) fn is_restricted(db: &mut Db, hashes: impl IntoIterator<Item = Lookup>) -> Result<bool> {
    Ok(blocks_on(db, hashes)?.contains(&Block::Restriction))
}
