//! The index from subjects, jobs, records and events to entries. It lies outside the chain, so that an erasure can
//! remove it, and it is filled in batches, so that an audited read writes one row.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    Cx, Id, Result, key,
    schema::{
        audit::{AuditIndexRow, AuditRow},
        jobs::TreeRow,
        memory::{RecordRow, Tie, VersionId},
        subjects::SubjectRow,
    },
    store::query::Query,
};

const CURSOR: &str = "audit.indexed";
const BATCH: usize = 2000;

/// Common events are found faster by reading the log than through an index.
pub(super) fn target_of_event(cx: &Cx, event: &str) -> Option<Id> {
    let common = matches!(event, "memory.read" | "memory.write" | "job.start" | "job.step" | "job.finish");
    (!common).then(|| Id(cx.tenant.lookup.lookup("event", event.as_bytes()).0))
}

pub fn indexed_up_to(cx: &mut Cx) -> Result<i64> {
    Ok(cx.cursor(CURSOR)?.unwrap_or(0))
}

/// Indexes one batch of new entries, and says whether that was all of them.
pub fn catch_up(cx: &mut Cx) -> Result<bool> {
    let done = indexed_up_to(cx)?;
    let entries = cx.db.rows(Query::<AuditRow>::all().after(Some(key![done])).limit(BATCH))?;
    let Some(last) = entries.last() else { return Ok(true) };
    let records_of = |entry: &AuditRow| entry.versions.clone().unwrap_or_default();

    let trees: BTreeSet<Id> = entries.iter().filter_map(|entry| entry.tree).collect();
    let trees = cx.db.get_many::<TreeRow>(trees.iter().map(|id| key![id]))?;
    let trees: BTreeMap<Id, Vec<Id>> = trees.iter().map(|tree| (tree.id, tree.about().collect())).collect();
    let records: BTreeSet<Id> = entries.iter().flat_map(records_of).map(|version| version.record).collect();
    let records = cx.db.get_many::<RecordRow>(records.iter().map(|id| key![id]))?;
    let ties: BTreeMap<Id, Vec<Tie>> = records.into_iter().map(|record| (record.id, record.ties)).collect();
    // A tree or record can outlast the erasure of one of its subjects.
    let named: BTreeSet<Id> =
        trees.values().flatten().copied().chain(ties.values().flatten().map(|tie| tie.subject)).collect();
    let existing = cx.db.get_many::<SubjectRow>(named.iter().map(|id| key![id]))?;
    let existing: BTreeSet<Id> = existing.iter().map(|row| row.id).collect();

    let mut refs = BTreeSet::new();
    for entry in &entries {
        let mut subjects: Vec<Id> = entry.tree.and_then(|tree| trees.get(&tree)).cloned().unwrap_or_default();
        for VersionId { record, number } in records_of(entry) {
            refs.insert((record, entry.seq));
            subjects.extend(
                ties.get(&record).into_iter().flatten().filter(|tie| tie.first <= number).map(|tie| tie.subject),
            );
        }
        subjects.retain(|subject| existing.contains(subject));
        let others = [entry.tree, entry.job, target_of_event(cx, &entry.event)];
        refs.extend(subjects.into_iter().chain(others.into_iter().flatten()).map(|target| (target, entry.seq)));
    }
    refs.into_iter().for_each(|(target, seq)| cx.db.put(&AuditIndexRow { target, seq }));
    cx.set_cursor(CURSOR, last.seq);
    Ok(entries.len() < BATCH)
}
