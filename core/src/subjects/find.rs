//! What is held about a subject, without any content.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    Reach, Subject, SubjectKind, SubjectRow,
    restrictions::{Restriction, RestrictionRow},
};
use crate::{
    Cx, Id, Result, answer,
    audit::{AuditRow, RefRow},
    db::{Query, scan_of},
    erasure::{self, Deferral, Erasure},
    jobs::{self, JobRow, TreeRow, TreeTieRow},
    key,
    memory::{RecordRow, RecordTieRow, VersionRow},
    ownership::holdings::Holdings,
    request,
    retention::holds::{self, Hold},
    store::Table,
};

request! { FindSubject { subject: Subject } }

answer! {
    Found {
        /// Whether anything is held. Restrictions and erasures alone, which are kept under a hash, do not count.
        found: bool,
        /// Rows by table.
        counts: BTreeMap<String, u64>,
        /// Restrictions and objections, live and lifted.
        restrictions: Vec<Restriction>,
        holds: Vec<Hold>,
        erasures: Vec<Erasure>,
        /// What unfinished erasures still wait for.
        deferred: Vec<Deferral>,
    }
}

impl Reach {
    pub fn trees(&self, cx: &mut Cx) -> Result<BTreeSet<Id>> {
        let ties = cx.db.rows_of(self.rows.iter().map(|row| Query::<TreeTieRow>::under(key![row.id])))?;
        Ok(ties.iter().map(|tie| tie.tree).collect())
    }

    /// Each record that an erasure would reach, with the first version that it would.
    pub fn records(&self, cx: &mut Cx) -> Result<BTreeMap<Id, u32>> {
        let mut records = BTreeMap::new();
        let mut reach = |record, first: u32| {
            _ = records.entry(record).and_modify(|known| *known = first.min(*known)).or_insert(first)
        };
        for tie in cx.db.rows_of(self.rows.iter().map(|row| Query::<RecordTieRow>::under(key![row.id])))? {
            reach(tie.record, tie.first);
        }
        // An agent is tied to its trees alone, which spares every write a row.
        if self.rows.iter().any(|row| row.kind == SubjectKind::Agent) {
            for tree in self.trees(cx)? {
                for version in cx.db.rows(Query::<VersionRow>::by(VersionRow::BY_TREE, key![tree]))? {
                    reach(version.record, version.number);
                }
            }
        }
        Ok(records)
    }

    pub fn restrictions(&self, cx: &mut Cx) -> Result<Vec<Restriction>> {
        let rows = cx.db.rows_of(self.hashes.iter().map(|hash| Query::<RestrictionRow>::under(key![hash])))?;
        let distinct: BTreeMap<Id, RestrictionRow> = rows.into_iter().map(|row| (row.id, row)).collect();
        distinct.values().map(|row| row.view(cx)).collect()
    }
}

pub(crate) fn find(cx: &mut Cx, request: FindSubject) -> Result<Found> {
    let reach = cx.reach([cx.hash_of(&request.subject)?])?;
    let mut counts = BTreeMap::new();
    let mut count = |table: &Table, rows: usize| {
        if rows > 0 {
            *counts.entry(table.name.to_owned()).or_default() += rows as u64;
        }
    };
    count(SubjectRow::TABLE, reach.rows.len());
    let trees = reach.trees(cx)?;
    count(TreeRow::TABLE, trees.len());
    for tree in &trees {
        count(JobRow::TABLE, cx.db.rows(Query::<JobRow>::by(JobRow::BY_TREE, key![tree]))?.len());
        let scans = jobs::TREE_PARTS.iter().map(|table| scan_of(cx.db.tenant(), table, key![tree])).collect();
        jobs::TREE_PARTS.iter().zip(cx.db.fetch(scans)?).for_each(|(table, rows)| count(table, rows.len()));
    }
    for (record, first) in reach.records(cx)? {
        count(RecordRow::TABLE, 1);
        let versions = Query::<VersionRow>::by(VersionRow::BY_RECORD, key![record]).at_least(key![first]);
        count(VersionRow::TABLE, cx.db.rows(versions)?.len());
    }
    let holdings = Holdings::of(cx, &reach.ids(), trees.iter().copied())?;
    crate::register::TABLES.iter().for_each(|table| count(table, holdings.keys(table).len()));
    let entries = cx.db.rows_of(reach.rows.iter().map(|row| Query::<RefRow>::under(key![row.id])))?;
    count(AuditRow::TABLE, entries.iter().map(|entry| entry.seq).collect::<BTreeSet<_>>().len());
    let restrictions = reach.restrictions(cx)?;
    count(RestrictionRow::TABLE, restrictions.len());
    let erasures = erasure::of_hashes(cx, &reach.hashes)?;
    Ok(Found {
        found: !reach.rows.is_empty(),
        counts,
        restrictions,
        holds: holds::covering(cx, &reach, &trees)?,
        deferred: erasures.iter().flat_map(|erasure| erasure.deferred.clone()).collect(),
        erasures,
    })
}
