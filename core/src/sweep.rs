//! The work that falls due, a bounded batch at a time. Each row carries the time at which it is next looked at, so a
//! sweep with nothing to do reads almost nothing.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::json;

use crate::{
    Cx, Id, Result, Time, answer, audit, erasure,
    jobs::{lifecycle, removal},
    key, memory,
    ownership::deletion,
    schema::{
        audit::AuditRow,
        erasure::{ErasureRow, ErasureStatus},
        jobs::{CopyRow, TreeRow, TreeState},
        memory::{RecordRow, VersionRow},
        ownership::{DeletionKind, DeletionRow},
    },
    store::{Stored, Value, query::Query},
    string_enum, subjects,
    transaction::{
        audit::NewEntry,
        deletable::{Item, Verdict, may_delete},
        outbox,
        schedule::{FILES_CURSOR, TREES_CURSOR, VERSIONS_CURSOR},
    },
};

const BATCH: usize = 500;
const FINISHED: i64 = -1;

string_enum! { SweepPart { Erasures = "erasures", Memory = "memory", Files = "files", Jobs = "jobs", Audit = "audit" } }

impl SweepPart {
    #[doc(hidden)]
    pub const ALL: &[Self] = &[Self::Erasures, Self::Memory, Self::Files, Self::Jobs, Self::Audit];
}

answer! {
    #[derive(Default)]
    /// What a sweep did or, in a dry run, would do.
    Swept {
        erasures_finished: u64,
        versions_deleted: u64,
        /// Of code runs.
        files_deleted: u64,
        /// Conversations, attachments and resources whose deletion had waited for a hold.
        deletions_finished: u64,
        jobs_abandoned: u64,
        /// Trees, each with all its jobs.
        jobs_deleted: u64,
        copies_deleted: u64,
        audit_entries_pruned: u64,
    }
}

/// Where one part of a sweep stands between two batches.
#[derive(Clone, Default)]
pub struct Progress {
    /// A dry run's batches are rolled back, so it cannot go by the stored cursors.
    pub dry_run: bool,
    pub swept: Swept,
    rescheduled_to: Option<i64>,
    after: Option<Vec<Value>>,
}

impl Progress {
    pub fn new(dry_run: bool, swept: Swept) -> Self {
        Self { dry_run, swept, ..Self::default() }
    }

    /// The next rows to look at: all rows in turn while a rescheduling is under way, else those that are due.
    fn next_rows<T: Scheduled>(&mut self, cx: &mut Cx) -> Result<Vec<T>> {
        let stored = cx.cursor(T::CURSOR)?.unwrap_or(FINISHED);
        if stored != FINISHED {
            let position = if self.dry_run { self.rescheduled_to.unwrap_or(0) } else { stored };
            let rows = cx.db.rows(Query::<T>::all().after(Some(T::key_at(position))).limit(BATCH))?;
            self.rescheduled_to = rows.last().map(T::position);
            cx.set_cursor(T::CURSOR, self.rescheduled_to.unwrap_or(FINISHED));
            if !rows.is_empty() || self.dry_run {
                return Ok(rows);
            }
        }
        let rows = cx.db.rows(
            Query::<T>::by(T::DUE_INDEX, Vec::new()).after(self.after.take()).at_most(key![cx.now]).limit(BATCH),
        )?;
        self.after = rows.last().map(|last| [key![last.due()], last.key()].concat());
        Ok(rows)
    }
}

trait Scheduled: Stored {
    const CURSOR: &str;
    const DUE_INDEX: usize;
    fn due(&self) -> Option<Time>;
    fn position(&self) -> i64;
    fn key_at(position: i64) -> Vec<Value>;
}

impl Scheduled for VersionRow {
    const CURSOR: &str = VERSIONS_CURSOR;
    const DUE_INDEX: usize = Self::BY_DUE;
    fn due(&self) -> Option<Time> {
        self.due
    }
    fn position(&self) -> i64 {
        self.seq
    }
    fn key_at(position: i64) -> Vec<Value> {
        key![position]
    }
}

impl Scheduled for TreeRow {
    const CURSOR: &str = TREES_CURSOR;
    const DUE_INDEX: usize = Self::BY_DUE;
    fn due(&self) -> Option<Time> {
        self.due
    }
    fn position(&self) -> i64 {
        self.id.sequence()
    }
    fn key_at(position: i64) -> Vec<Value> {
        last_id_at(position)
    }
}

impl Scheduled for DeletionRow {
    const CURSOR: &str = FILES_CURSOR;
    const DUE_INDEX: usize = Self::BY_DUE;
    fn due(&self) -> Option<Time> {
        self.due
    }
    fn position(&self) -> i64 {
        self.id.sequence()
    }
    fn key_at(position: i64) -> Vec<Value> {
        last_id_at(position)
    }
}

fn last_id_at(sequence: i64) -> Vec<Value> {
    key![Id(((sequence as u128) << 88 | u128::MAX >> 40).to_be_bytes())]
}

/// Does one batch of a part, and says whether there may be more. The audit index must have caught up first, since it
/// learns from trees and records whom an entry is about.
pub fn step(cx: &mut Cx, part: SweepPart, progress: &mut Progress) -> Result<bool> {
    let before = progress.swept.clone();
    let more = match part {
        SweepPart::Erasures => return erasures(cx, progress),
        SweepPart::Audit => return prune(cx, progress),
        SweepPart::Memory => versions(cx, progress)?,
        SweepPart::Files => files(cx, progress)?,
        SweepPart::Jobs => trees(cx, progress)?,
    };
    if progress.swept != before {
        let rows = cx.db.take_touched();
        cx.audit(NewEntry::new("retention.sweep").detail(json!({"part": part, "rows": rows})))?;
    }
    Ok(more)
}

fn erasures(cx: &mut Cx, progress: &mut Progress) -> Result<bool> {
    let due =
        Query::<ErasureRow>::by(ErasureRow::BY_DUE, Vec::new()).after(progress.after.clone()).at_most(key![cx.now]);
    let Some(mut row) = cx.db.first(due)? else { return Ok(false) };
    let position = key![row.due, row.id];
    let budget = if progress.dry_run { u64::MAX } else { erasure::BATCH };
    if erasure::advance(cx, &mut row, budget)? {
        let is_done = row.status == ErasureStatus::Done;
        // One that was passed may have waited only for this one.
        progress.after = (progress.dry_run || !is_done).then_some(position);
        progress.swept.erasures_finished += u64::from(is_done);
    }
    Ok(true)
}

fn versions(cx: &mut Cx, progress: &mut Progress) -> Result<bool> {
    let mut by_record: BTreeMap<Id, Vec<VersionRow>> = BTreeMap::new();
    for version in progress.next_rows::<VersionRow>(cx)? {
        by_record.entry(version.record).or_default().push(version);
    }
    let (more, mut tied) = (!by_record.is_empty(), BTreeSet::new());
    for record in cx.db.get_many::<RecordRow>(by_record.keys().map(|id| key![id]).collect::<Vec<_>>())? {
        let versions = by_record.remove(&record.id).unwrap_or_default();
        let ties = record.ties.clone();
        let gone = memory::removal::review(cx, record, versions)?;
        progress.swept.versions_deleted += gone;
        tied.extend(ties.iter().filter(|_| gone > 0).map(|tie| tie.subject));
    }
    subjects::unused::release(cx, tied)?;
    Ok(more)
}

fn files(cx: &mut Cx, progress: &mut Progress) -> Result<bool> {
    let rows = progress.next_rows::<DeletionRow>(cx)?;
    let (more, swept) = (!rows.is_empty(), &mut progress.swept);
    for row in rows {
        let count =
            if row.kind == DeletionKind::File { &mut swept.files_deleted } else { &mut swept.deletions_finished };
        *count += u64::from(deletion::review(cx, row)?);
    }
    Ok(more)
}

fn trees(cx: &mut Cx, progress: &mut Progress) -> Result<bool> {
    let trees = progress.next_rows::<TreeRow>(cx)?;
    let (more, mut references, mut tied) = (!trees.is_empty(), Vec::new(), BTreeSet::new());
    for mut tree in trees.into_iter().filter(|tree| tree.state != TreeState::Swept) {
        let abandoned_at = tree.started_at + cx.policy.abandon_after;
        if tree.state == TreeState::Running {
            if cx.now < abandoned_at {
                cx.db.update(&mut tree, |tree| tree.due = Some(abandoned_at));
                continue;
            }
            lifecycle::close(cx, &mut tree, TreeState::Closed, "abandoned")?;
            progress.swept.jobs_abandoned += 1;
        }
        let ends = removal::retention_ends(&cx.policy, &tree);
        let has_aged = ends.is_some_and(|ends| ends <= cx.now);
        let due = match may_delete(cx, Item::Tree(&tree))? {
            Verdict::Held => None,
            Verdict::Kept(kept) => {
                if tree.has_copy {
                    Some(kept.until)
                } else {
                    ends.map(|ends| ends.max(kept.until))
                }
            }
            Verdict::Free if has_aged => {
                references.extend(removal::delete_jobs(cx, &tree)?);
                progress.swept.jobs_deleted += 1;
                progress.swept.copies_deleted += u64::from(tree.has_copy);
                cx.db.update(&mut tree, |it| {
                    (it.state, it.has_copy, it.labels, it.due) = (TreeState::Swept, false, None, None)
                });
                removal::release(cx, tree.id)?;
                tied.extend(tree.about());
                continue;
            }
            Verdict::Free => {
                if tree.has_copy {
                    cx.db.delete_key(CopyRow::TABLE, key![tree.id]);
                    cx.db.update(&mut tree, |tree| tree.has_copy = false);
                    progress.swept.copies_deleted += 1;
                }
                ends
            }
        };
        cx.db.update(&mut tree, |tree| tree.due = due);
    }
    outbox::hand_back(cx, None, &references)?;
    subjects::unused::release(cx, tied)?;
    Ok(more)
}

fn prune(cx: &mut Cx, progress: &mut Progress) -> Result<bool> {
    let dry_position = progress.rescheduled_to.filter(|_| progress.dry_run);
    progress.rescheduled_to = audit::prune::step(cx, dry_position)?;
    progress.swept.audit_entries_pruned += cx.db.take_touched().get(AuditRow::TABLE.name).copied().unwrap_or(0);
    Ok(progress.rescheduled_to.is_some())
}

/// When this tenant next has work for the sweep.
pub fn next_due(cx: &mut Cx) -> Result<Option<Time>> {
    let is_rescheduling = [cx.cursor(VERSIONS_CURSOR)?, cx.cursor(TREES_CURSOR)?, cx.cursor(FILES_CURSOR)?]
        .iter()
        .flatten()
        .any(|at| *at != FINISHED);
    let times = [
        is_rescheduling.then_some(cx.now),
        cx.db.first(Query::<VersionRow>::by(VersionRow::BY_DUE, Vec::new()))?.and_then(|row| row.due),
        cx.db.first(Query::<TreeRow>::by(TreeRow::BY_DUE, Vec::new()))?.and_then(|row| row.due),
        cx.db.first(Query::<ErasureRow>::by(ErasureRow::BY_DUE, Vec::new()))?.and_then(|row| row.due),
        cx.db.first(Query::<DeletionRow>::by(DeletionRow::BY_DUE, Vec::new()))?.and_then(|row| row.due),
        audit::prune::next_due(cx)?,
    ];
    Ok(times.into_iter().flatten().min())
}

impl Swept {
    pub fn total(&self) -> u64 {
        let of_jobs = self.jobs_abandoned + self.jobs_deleted + self.copies_deleted;
        let of_files = self.files_deleted + self.deletions_finished;
        self.erasures_finished + self.versions_deleted + of_files + of_jobs + self.audit_entries_pruned
    }
}
