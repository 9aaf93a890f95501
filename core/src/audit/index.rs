//! The index from subjects, jobs, records and events to entries. It lies outside the chain, so that an erasure can
//! remove it, and it is filled in batches, so that an audited read writes one row.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    Cx, Id, Result, key,
    schema::{
        audit::{AuditIndexRow, AuditRow, Cited},
        jobs::TreeRow,
        memory::{RecordRow, Tie},
        subjects::SubjectRow,
    },
    store::{Numbered, query::Query},
};

const CURSOR: &str = "audit.indexed";
/// How many of the next entry's versions are indexed. Format 1 listed even the longest read in its entry.
const PART_CURSOR: &str = "audit.indexed.part";
const ENTRIES_AT_ONCE: usize = 100;

/// Common events are found faster by reading the log than through an index.
pub(super) fn target_of_event(cx: &Cx, event: &str) -> Option<Id> {
    let common = matches!(event, "memory.read" | "memory.write" | "job.start" | "job.step" | "job.finish");
    (!common).then(|| Id(cx.tenant.lookup.lookup("event", event.as_bytes()).0))
}

pub fn indexed_up_to(cx: &mut Cx) -> Result<i64> {
    Ok(cx.cursor(CURSOR)?.unwrap_or(0))
}

/// Indexes new entries until the budget is spent, and says whether that was all of them.
pub fn catch_up(cx: &mut Cx) -> Result<bool> {
    let (mut done, mut skipped) = (indexed_up_to(cx)?, cx.cursor(PART_CURSOR)?.unwrap_or(0) as usize);
    loop {
        let size = cx.db.page_size(AuditRow::TABLE).min(ENTRIES_AT_ONCE);
        let entries = cx.db.rows(Query::<AuditRow>::all().after(Some(key![done])).limit(size))?;
        let mut rest = &entries[..];
        while !rest.is_empty() {
            let parts = parts_of(rest, skipped, cx.db.page_size(AuditIndexRow::TABLE));
            let subjects = Subjects::of(cx, &parts)?;
            for part in parts {
                index(cx, &part, &subjects);
                (done, skipped, rest) = match part.is_last {
                    true => (part.entry.seq, 0, &rest[1..]),
                    false => (done, skipped + part.cited.len(), rest),
                };
                if cx.db.is_spent() {
                    break;
                }
            }
            if cx.db.is_spent() {
                break;
            }
        }
        let is_done = rest.is_empty() && entries.len() < size;
        if !entries.is_empty() {
            cx.set_cursor(CURSOR, done);
            cx.set_cursor(PART_CURSOR, skipped as i64);
        }
        if is_done || cx.db.is_spent() {
            return Ok(is_done);
        }
    }
}

/// An entry, with some of what it lists.
struct Part<'e> {
    entry: &'e AuditRow,
    cited: &'e [Cited],
    is_last: bool,
}

/// The first entries, up to so many versions in all.
fn parts_of(entries: &[AuditRow], mut skipped: usize, mut room: usize) -> Vec<Part<'_>> {
    let mut parts = Vec::new();
    for entry in entries {
        let all = entry.versions.as_deref().unwrap_or_default().get(std::mem::take(&mut skipped)..).unwrap_or_default();
        let cited = &all[..all.len().min(room)];
        parts.push(Part { entry, cited, is_last: cited.len() == all.len() });
        room -= cited.len();
        if room == 0 {
            break;
        }
    }
    parts
}

/// Whom some entries' trees and records are about.
struct Subjects {
    of_trees: BTreeMap<Id, Vec<Id>>,
    of_records: BTreeMap<Id, Vec<Tie>>,
    /// A tree or record can outlast the erasure of one of its subjects.
    existing: BTreeSet<Id>,
}

impl Subjects {
    fn of(cx: &mut Cx, parts: &[Part]) -> Result<Self> {
        let trees: BTreeSet<Id> = parts.iter().filter_map(|part| part.entry.tree).collect();
        let trees = cx.db.get_many::<TreeRow>(trees.iter().map(|id| key![id]))?;
        let of_trees: BTreeMap<Id, Vec<Id>> = trees.iter().map(|tree| (tree.id, tree.about().collect())).collect();
        let records: BTreeSet<Id> = parts.iter().flat_map(|part| part.cited).map(|cited| cited.target()).collect();
        let records = cx.db.get_many::<RecordRow>(records.iter().map(|id| key![id]))?;
        let of_records: BTreeMap<Id, Vec<Tie>> = records.into_iter().map(|record| (record.id, record.ties)).collect();
        let tied = of_records.values().flatten().map(|tie| tie.subject);
        let named: BTreeSet<Id> = of_trees.values().flatten().copied().chain(tied).collect();
        let existing = cx.db.get_many::<SubjectRow>(named.iter().map(|id| key![id]))?;
        Ok(Self { of_trees, of_records, existing: existing.iter().map(|row| row.id).collect() })
    }
}

fn index(cx: &mut Cx, Part { entry, cited, .. }: &Part, subjects: &Subjects) {
    let of_tree = entry.tree.and_then(|tree| subjects.of_trees.get(&tree));
    let mut targets: BTreeSet<Id> = of_tree.into_iter().flatten().copied().collect();
    for (record, number) in cited.iter().map(Numbered::parts) {
        let ties = subjects.of_records.get(&record).into_iter().flatten();
        targets.extend(ties.filter(|tie| tie.first <= number).map(|tie| tie.subject));
    }
    targets.retain(|subject| subjects.existing.contains(subject));
    targets.extend(cited.iter().map(|cited| cited.target()));
    targets.extend([entry.tree, entry.job, target_of_event(cx, &entry.event)].into_iter().flatten());
    targets.into_iter().for_each(|target| cx.db.put(&AuditIndexRow { target, seq: entry.seq }));
}
