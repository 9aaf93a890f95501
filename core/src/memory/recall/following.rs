//! Bringing an index up to a snapshot.
//!
//! A record with a new version in force has a later place in listings than all that the index has seen. Every other
//! change is in the log of changed records.

use std::collections::BTreeMap;

use super::index::{Followed, Index, MOST_ENTRIES};
use crate::{
    Cx, Id, Result, key,
    schema::{
        audit::AuditRow,
        memory::{Changed, RecordRow, VersionRow},
        subjects::SubjectRow,
    },
    store::query::{Bookmark, Query},
    transaction::audit::Head,
};

/// Stands for all partitions together, which is what a job that asks for anyone searches.
pub(super) const WHOLE_TENANT: Id = Id([0xfe; 16]);

impl Followed {
    pub fn up_to(cx: &mut Cx, turn: u64) -> Result<Self> {
        let Head { seq, hash } = cx.head()?.clone();
        Ok(Self { seq, hash, record_changes: cx.newest_record_change()?, turn })
    }

    /// Whether a snapshot that is not behind it has the same past. An entry that was pruned since counts too.
    pub fn leads_to(&self, cx: &mut Cx) -> Result<bool> {
        Ok(cx.db.get::<AuditRow>(key![self.seq])?.is_none_or(|entry| entry.hash == self.hash))
    }
}

impl Index {
    fn listed_after(&self, position: i64) -> Query<RecordRow> {
        Query::by(RecordRow::BY_LISTED, key![self.partition]).at_least(key![position + 1])
    }

    fn written_after(seq: i64) -> Query<VersionRow> {
        Query::all().at_least(key![seq.max(0) + 1])
    }

    pub fn lacks_versions(&self, cx: &mut Cx) -> Result<bool> {
        Ok(match self.partition {
            WHOLE_TENANT => cx.db.first(Self::written_after(self.followed.seq))?.is_some(),
            _ => cx.db.first(self.listed_after(self.followed.seq))?.is_some(),
        })
    }

    pub fn concerns(&self, changed: &Changed) -> bool {
        self.has(changed.record)
            || self.partition == WHOLE_TENANT
            || changed.partition_tag == Changed::tag_of(self.partition)
    }

    /// Adds what is listed after a position. False if that takes it past so many bytes, and it is then incomplete.
    pub fn add_after(&mut self, cx: &mut Cx, position: i64, most_bytes: usize) -> Result<bool> {
        let fits = |index: &Self| index.bytes() <= most_bytes && index.size() < MOST_ENTRIES;
        let (size, mut bookmark) = (cx.db.page_size(RecordRow::TABLE), Bookmark::default());
        while fits(self) {
            let (count, records) = if self.partition == WHOLE_TENANT {
                let query = Self::written_after(position);
                let versions = cx.db.rows(query.clone().after(bookmark.0).limit(size))?;
                bookmark = versions.last().map(|last| query.bookmark_at(last)).unwrap_or_default();
                let records = cx.db.get_many::<RecordRow>(versions.iter().map(|version| key![version.record]))?;
                let in_force =
                    records.into_iter().zip(&versions).filter(|(record, version)| record.in_force == Some(version.seq));
                (versions.len(), in_force.map(|(record, _)| record).collect())
            } else {
                let query = self.listed_after(position);
                let records = cx.db.rows(query.clone().after(bookmark.0).limit(size))?;
                bookmark = records.last().map(|last| query.bookmark_at(last)).unwrap_or_default();
                (records.len(), records)
            };
            self.take_in(cx, records)?;
            if count < size {
                return Ok(fits(self));
            }
        }
        Ok(false)
    }

    /// Says whether it had any of them.
    pub fn read_again(&mut self, cx: &mut Cx, records: &[Id]) -> Result<bool> {
        let had_any = records.iter().any(|record| self.has(*record));
        for page in records.chunks(500) {
            page.iter().for_each(|record| self.remove(*record));
            let records = cx.db.get_many(page.iter().map(|id| key![id]))?;
            self.take_in(cx, records)?;
        }
        Ok(had_any)
    }

    /// What an erasure has hidden stays out, even while something keeps it in the store.
    fn take_in(&mut self, cx: &mut Cx, mut records: Vec<RecordRow>) -> Result<()> {
        records.retain(|record| record.listed.is_some() && [WHOLE_TENANT, record.partition].contains(&self.partition));
        let versions = cx.db.get_many::<VersionRow>(records.iter().map(|record| key![record.in_force]))?;
        cx.load_keys(versions.iter().filter_map(|version| version.tree))?;
        let (mut reached, mut subjects) = (Vec::new(), BTreeMap::new());
        for (record, version) in records.iter().zip(&versions).filter(|(record, version)| record.id == version.record) {
            let ties =
                record.ties.iter().filter(|tie| tie.first <= version.number).map(|tie| (tie.subject, version.seq));
            let sources = cx.flagged_sources(version.tree, version.sourced_at)?.into_iter().map(|source| (source, 0));
            let about: Vec<(Id, i64)> = ties.chain(sources).collect();
            subjects.extend(about.iter().map(|(subject, _)| (*subject, None)));
            reached.push((record, version, about));
        }
        let rows = cx.db.get_many::<SubjectRow>(subjects.keys().map(|id| key![id]))?;
        cx.parts_of(subjects.keys().copied())?;
        subjects.extend(rows.iter().map(|row| (row.id, row.erased_at_seq)));
        for (record, version, about) in reached {
            let is_erased = about.iter().any(|(subject, seq)| subjects[subject] >= Some(*seq))
                || cx.is_withdrawn(record, version)?;
            match if is_erased { None } else { version.open(cx)? } {
                Some(body) => self.add(cx, record, version, &body)?,
                None => self.remove(record.id),
            }
        }
        Ok(())
    }
}
