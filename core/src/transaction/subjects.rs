//! Finding a subject's rows from an identifier, and what restricts them.

use std::collections::{BTreeMap, BTreeSet};

use super::{db::Db, holds::Holds};
use crate::{
    Cx, Id, Lookup, Result, key, limits,
    schema::{
        acts::Act,
        identifier::{Hashes, Subject, SubjectKind},
        memory::GroupRow,
        retention::HoldRow,
        subjects::{RestrictionRow, SubjectRow},
        tenant_state::Format,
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

    /// Whether anything is held, besides the requests themselves.
    pub fn is_known(&self) -> bool {
        self.rows.iter().any(|row| row.only_requested.is_none())
    }

    pub fn ids(&self) -> BTreeSet<Id> {
        self.rows.iter().map(|row| row.id).collect()
    }
}

impl Cx<'_> {
    pub fn hashes_of(&self, subject: &Subject) -> Result<Hashes> {
        subject.hashes(&self.tenant.lookup, self.policy.phone_region)
    }

    /// Of every spelling of each.
    pub(crate) fn hashes_of_all<'s>(&self, subjects: impl Iterator<Item = &'s Subject>) -> Result<Vec<Lookup>> {
        Ok(subjects.map(|subject| self.hashes_of(subject)).collect::<Result<Vec<_>>>()?.into_iter().flatten().collect())
    }

    pub fn reach_of(&mut self, subject: &Subject) -> Result<Reach> {
        self.reach(self.hashes_of(subject)?)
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

    /// The subject's row, which is made if they have none. The caller is about to store something about them.
    pub(crate) fn subject_for(&mut self, subject: &Subject) -> Result<SubjectRow> {
        self.row_for(subject, false)
    }

    /// The same for a request or a hold, which does not make an unknown subject known.
    pub(crate) fn subject_of_request(&mut self, subject: &Subject) -> Result<SubjectRow> {
        self.row_for(subject, true)
    }

    /// A spelling that has a row of its own goes on using it, linked to the row of the usual spelling.
    fn row_for(&mut self, subject: &Subject, is_request: bool) -> Result<SubjectRow> {
        let hashes = self.hashes_of(subject)?;
        let usual = self.named_row(hashes.usual, subject, is_request)?;
        let mut given = None;
        for hash in hashes.others {
            let has_row = self.tenant.has_member(hash) || self.live_subject(hash)?.is_some();
            // A hold that a restore has replayed may be under a spelling that has no row.
            if has_row || self.db.first(HoldRow::live_on(hash))?.is_some() {
                let mut row = self.named_row(hash, subject, is_request)?;
                if row.link_group != usual.link_group {
                    self.db.update(&mut row, |row| row.belongs_to = Some(usual.id));
                    self.merge_link_groups(usual.link_group, row.link_group)?;
                    (row.link_group, self.holds) = (usual.link_group, Holds::default());
                    self.record_spelling([hashes.usual, hash], subject.kind)?;
                }
                given = given.or(has_row.then_some(row));
            }
        }
        Ok(given.unwrap_or(usual))
    }

    /// A replay cannot tell that two hashes are spellings of one. A migration is not replayed, but done again.
    fn record_spelling(&mut self, hashes: [Lookup; 2], kind: SubjectKind) -> Result<()> {
        let is_migrated = self.state()?.is_some_and(|state| state.format == Format::CURRENT);
        if is_migrated { self.record(Act::Link { hashes, kind, is_spelling: true }) } else { Ok(()) }
    }

    fn named_row(&mut self, hash: Lookup, subject: &Subject, is_request: bool) -> Result<SubjectRow> {
        let mut row = match self.live_subject(hash)? {
            Some(row) => row,
            None => self.new_subject(hash, subject.kind, is_request)?,
        };
        if row.identifier.is_none() || (row.only_requested.is_some() && !is_request) {
            let sealed = row.identifier.clone().map_or_else(|| self.seal(row.id, &row, &subject.id.trim()), Ok)?;
            self.db.update(&mut row, |row| {
                (row.identifier, row.only_requested) = (Some(sealed), row.only_requested.filter(|_| is_request))
            });
        }
        Ok(row)
    }

    /// Gives the rows of both groups as one. Admission looks under one hash alone, so each restriction is copied to all.
    pub(crate) fn merge_link_groups(&mut self, into: Id, other: Id) -> Result<Vec<SubjectRow>> {
        for mut row in self.link_group(other)? {
            self.db.update(&mut row, |row| row.link_group = into);
        }
        let group = self.link_group(into)?;
        limits::count("identifiers for one subject", group.len(), limits::SUBJECTS)?;
        let theirs = self.db.rows_of(group.iter().map(|row| Query::<RestrictionRow>::under(key![row.hash])))?;
        for restriction in theirs.into_iter().map(|row| (row.id, row)).collect::<BTreeMap<_, _>>().values() {
            group.iter().for_each(|row| self.db.put(&RestrictionRow { hash: row.hash, ..restriction.clone() }));
        }
        self.share_consents(&group)?;
        Ok(group)
    }

    /// The identifier to show for a row: that of the person who adopted it, if anyone has.
    pub(crate) fn identifier_of(&mut self, id: Id) -> Result<Option<String>> {
        if let Some(known) = self.cached.identifiers.get(&id).filter(|_| self.cache_is_current()) {
            return Ok(known.clone());
        }
        let row = self.db.get::<SubjectRow>(key![id])?;
        let identifier = row.map(|row| self.identifier_in(&row)).transpose()?.flatten();
        self.cached.identifiers.insert(id, identifier.clone());
        Ok(identifier)
    }

    /// The same for many rows, without a round trip for each.
    pub(crate) fn identifiers_of(&mut self, ids: BTreeSet<Id>) -> Result<BTreeMap<Id, Option<String>>> {
        let rows = self.db.get_many::<SubjectRow>(ids.iter().map(|id| key![id]))?;
        self.load_keys(rows.iter().map(|row| row.id))?;
        rows.iter().map(|row| Ok((row.id, self.identifier_in(row)?))).collect()
    }

    fn identifier_in(&mut self, row: &SubjectRow) -> Result<Option<String>> {
        match row.belongs_to {
            Some(owner) if owner != row.id => self.identifier_of(owner),
            _ => self.open_optional(row, &row.identifier),
        }
    }

    /// The groups that have records, and that any of these identifiers is in.
    pub(crate) fn groups_of(&mut self, subjects: &[Id]) -> Result<Vec<GroupRow>> {
        if let Some(known) = self.cached.groups.get(subjects).filter(|_| self.cache_is_current()) {
            return Ok(known.clone());
        }
        let groups: Vec<GroupRow> = self.db.rows_of(subjects.iter().map(|subject| Query::under(key![subject])))?;
        self.cached.groups.insert(subjects.to_vec(), groups.clone());
        Ok(groups)
    }

    /// Like [`Self::subject_for`], where only the hash is at hand.
    pub(crate) fn subject_for_hash(&mut self, hash: Lookup, kind: SubjectKind) -> Result<SubjectRow> {
        let mut row = self.live_subject(hash)?.map_or_else(|| self.new_subject(hash, kind, false), Ok)?;
        self.db.update(&mut row, |row| row.only_requested = None);
        Ok(row)
    }

    pub(crate) fn new_subject(&mut self, hash: Lookup, kind: SubjectKind, only_requested: bool) -> Result<SubjectRow> {
        let (id, only_requested) = (self.create_key()?, only_requested.then_some(true));
        let row = SubjectRow {
            id,
            hash,
            kind,
            link_group: id,
            identifier: None,
            erasure: None,
            erased_at_seq: None,
            belongs_to: None,
            only_requested,
            part_of: None,
            purpose: None,
        };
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
