//! The work that falls due, a bounded batch at a time. Each row carries the time at which it is next looked at, so a
//! sweep with nothing to do reads almost nothing.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::json;

use crate::{
    Cx, Id, Result, Time, answer, audit, backlog, erasure,
    jobs::{lifecycle, removal},
    key, memory,
    ownership::deletion::{self, Outcome},
    schema::{
        audit::AuditRow,
        backlog::{TaskKind, TaskRow},
        erasure::{ErasureRow, ErasureStatus},
        jobs::{CopyRow, TreeRow, TreeState},
        memory::{RecordRow, VersionRow},
        ownership::{DeletionKind, DeletionRow},
    },
    store::{
        Stored, Value,
        query::{Bookmark, Query},
    },
    string_enum, subjects,
    transaction::{
        audit::NewEntry,
        deletable::{Item, Verdict, may_delete},
        outbox,
        schedule::{FILES_CURSOR, TREES_CURSOR, VERSIONS_CURSOR},
    },
};

const FINISHED: i64 = -1;

string_enum! {
    /// A part of the sweep that can be run alone.
    SweepPart {
        /// Go on with deferred erasures.
        Erasures = "erasures",
        /// Delete versions that are due, and finish work that other calls left.
        Memory = "memory",
        /// Delete scratch files, and what members deleted under a hold.
        Files = "files",
        /// Close abandoned trees, and delete trees and held copies that are due.
        Jobs = "jobs",
        /// Prune entries that are past the audit log's retention.
        Audit = "audit",
    }
}

impl SweepPart {
    #[doc(hidden)]
    pub const ALL: &[Self] = &[Self::Erasures, Self::Memory, Self::Files, Self::Jobs, Self::Audit];
}

answer! {
    /// What a sweep did or, in a dry run, would do.
    #[derive(Default)]
    Swept {
        /// Deferred erasures that are now done.
        erasures_finished: u64,
        /// Versions of memory that had ended, were forgotten or were past retention.
        versions_deleted: u64,
        /// Of code runs.
        files_deleted: u64,
        /// Conversations, attachments and resources whose deletion had waited for a hold.
        deletions_finished: u64,
        /// Trees that were closed because nobody had finished them in time.
        jobs_abandoned: u64,
        /// Trees, each with all its jobs.
        jobs_deleted: u64,
        /// Held copies whose keep-for period had ended.
        copies_deleted: u64,
        /// Entries past their retention, for which signed gap records now stand.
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
    past_tasks: Bookmark,
}

impl Progress {
    pub fn new(dry_run: bool, swept: Swept) -> Self {
        Self { dry_run, swept, ..Self::default() }
    }

    /// Reviews the next page of rows: of all rows in turn while a rescheduling is under way, else of those that are due.
    /// A review that says it is unfinished gets the same page again. This says whether there may be more.
    fn review_next<T: Scheduled>(
        &mut self,
        cx: &mut Cx,
        review: impl FnOnce(&mut Cx, &mut Swept, Vec<T>) -> Result<bool>,
    ) -> Result<bool> {
        let (stored, size) = (cx.cursor(T::CURSOR)?.unwrap_or(FINISHED), cx.db.page_size(T::table()));
        if stored != FINISHED {
            let position = if self.dry_run { self.rescheduled_to.unwrap_or(0) } else { stored };
            let rows = cx.db.rows(Query::<T>::all().after(Some(T::key_at(position))).limit(size))?;
            let last = rows.last().map(T::position);
            if review(cx, &mut self.swept, rows)? {
                self.rescheduled_to = last.or(self.rescheduled_to);
                cx.set_cursor(T::CURSOR, last.unwrap_or(FINISHED));
            }
            return Ok(last.is_some() || !self.dry_run);
        }
        let due = Query::<T>::by(T::DUE_INDEX, Vec::new()).after(self.after.clone()).at_most(key![cx.believed]);
        let rows = cx.db.rows(due.limit(size))?;
        let Some(last) = rows.last().map(|last| [key![last.due()], last.key()].concat()) else { return Ok(false) };
        if review(cx, &mut self.swept, rows)? {
            self.after = Some(last);
        }
        Ok(true)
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
        SweepPart::Memory => progress.review_next(cx, versions)? || tasks(cx, progress)?,
        SweepPart::Files => progress.review_next(cx, files)?,
        SweepPart::Jobs => progress.review_next(cx, trees)?,
    };
    if progress.swept != before {
        let rows = cx.db.take_touched();
        cx.audit(NewEntry::new("retention.sweep").detail(json!({"part": part, "rows": rows})))?;
    }
    Ok(more)
}

fn erasures(cx: &mut Cx, progress: &mut Progress) -> Result<bool> {
    let rescheduling = TaskRow::new(TaskKind::RescheduleErasures, Id::default(), cx.believed);
    if let Some(task) = cx.db.get(rescheduling.key())?
        && !backlog::resume(cx, task, |_| true)?
    {
        return Ok(true);
    }
    let due = Query::<ErasureRow>::by(ErasureRow::BY_DUE, Vec::new())
        .after(progress.after.clone())
        .at_most(key![cx.believed]);
    let Some(mut row) = cx.db.first(due)? else { return Ok(false) };
    let position = key![row.due, row.id];
    if erasure::advance(cx, &mut row)? {
        let is_done = row.status == ErasureStatus::Done;
        // One that was passed may have waited only for this one.
        progress.after = (progress.dry_run || !is_done).then_some(position);
        progress.swept.erasures_finished += u64::from(is_done);
    }
    Ok(true)
}

fn versions(cx: &mut Cx, swept: &mut Swept, versions: Vec<VersionRow>) -> Result<bool> {
    let mut by_record: BTreeMap<Id, Vec<VersionRow>> = BTreeMap::new();
    versions.into_iter().for_each(|version| by_record.entry(version.record).or_default().push(version));
    let mut tied = BTreeSet::new();
    for mut record in cx.db.get_many::<RecordRow>(by_record.keys().map(|id| key![id]).collect::<Vec<_>>())? {
        let (versions, before) = (by_record.remove(&record.id).unwrap_or_default(), cx.db.touched(VersionRow::TABLE));
        memory::removal::review(cx, &mut record, versions)?;
        let gone = cx.db.touched(VersionRow::TABLE) - before;
        swept.versions_deleted += gone;
        tied.extend(record.ties.iter().filter(|_| gone > 0).map(|tie| tie.subject));
    }
    subjects::unused::release(cx, tied).map(|()| true)
}

/// They come after the versions that are due by themselves, and leave those alone, so that a dry run counts each once.
fn tasks(cx: &mut Cx, progress: &mut Progress) -> Result<bool> {
    let (due, now) = (Query::<TaskRow>::by(TaskRow::BY_DUE, Vec::new()).at_most(key![cx.believed]), cx.believed);
    let is_done = cx.each_row(due, &mut progress.past_tasks, |cx, task| {
        let ties = cx.db.get::<RecordRow>(key![task.target])?.map(|record| record.ties).unwrap_or_default();
        let is_done = backlog::resume(cx, task, |version| version.due.is_none_or(|due| due > now))?;
        subjects::unused::release(cx, ties.iter().map(|tie| tie.subject).collect()).map(|()| is_done)
    })?;
    progress.swept.versions_deleted += cx.db.touched(VersionRow::TABLE);
    Ok(!is_done)
}

fn files(cx: &mut Cx, swept: &mut Swept, rows: Vec<DeletionRow>) -> Result<bool> {
    for row in rows {
        let count =
            if row.kind == DeletionKind::File { &mut swept.files_deleted } else { &mut swept.deletions_finished };
        match deletion::review(cx, row)? {
            Outcome::Unfinished => return Ok(false),
            outcome => *count += u64::from(outcome == Outcome::Gone),
        }
    }
    Ok(true)
}

fn trees(cx: &mut Cx, swept: &mut Swept, trees: Vec<TreeRow>) -> Result<bool> {
    let (mut is_done, mut references, mut tied) = (true, Vec::new(), BTreeSet::new());
    for mut tree in trees.into_iter().filter(|tree| tree.state != TreeState::Swept) {
        let (abandoned_at, was_due) = (tree.started_at + cx.policy.abandon_after, tree.due);
        if tree.state == TreeState::Running {
            if cx.believed < abandoned_at {
                cx.db.update(&mut tree, |tree| tree.due = Some(abandoned_at));
                continue;
            }
            lifecycle::close(cx, &mut tree, TreeState::Closed, "abandoned")?;
            swept.jobs_abandoned += 1;
        }
        let ends = removal::retention_ends(&cx.policy, &tree);
        let has_aged = ends.is_some_and(|ends| ends <= cx.believed);
        let due = match may_delete(cx, Item::Tree(&tree))? {
            Verdict::Held => None,
            Verdict::Kept(kept) => {
                if tree.has_copy {
                    Some(kept.until)
                } else {
                    ends.map(|ends| ends.max(kept.until))
                }
            }
            Verdict::Free(permit) if has_aged => {
                is_done = removal::delete_jobs(cx, &permit, &tree, &mut references)?;
                if !is_done {
                    // Closing it may have moved it behind the place that this sweep has reached.
                    cx.db.update(&mut tree, |tree| tree.due = was_due);
                    break;
                }
                swept.jobs_deleted += 1;
                swept.copies_deleted += u64::from(tree.has_copy);
                cx.db.update(&mut tree, |it| {
                    (it.state, it.has_copy, it.labels, it.due) = (TreeState::Swept, false, None, None)
                });
                removal::release(cx, &permit, tree.id)?;
                tied.extend(tree.about());
                continue;
            }
            Verdict::Free(permit) => {
                if tree.has_copy {
                    cx.db.delete_key(&permit, CopyRow::TABLE, key![tree.id]);
                    cx.db.update(&mut tree, |tree| tree.has_copy = false);
                    swept.copies_deleted += 1;
                }
                ends
            }
        };
        cx.db.update(&mut tree, |tree| tree.due = due);
    }
    outbox::hand_back(cx, None, &references)?;
    subjects::unused::release(cx, tied)?;
    Ok(is_done)
}

fn prune(cx: &mut Cx, progress: &mut Progress) -> Result<bool> {
    let dry_position = progress.rescheduled_to.filter(|_| progress.dry_run);
    progress.rescheduled_to = audit::prune::step(cx, dry_position)?;
    progress.swept.audit_entries_pruned += cx.db.touched(AuditRow::TABLE);
    Ok(progress.rescheduled_to.is_some())
}

/// When this tenant next has work for the sweep.
pub fn next_due(cx: &mut Cx) -> Result<Option<Time>> {
    let is_rescheduling = [cx.cursor(VERSIONS_CURSOR)?, cx.cursor(TREES_CURSOR)?, cx.cursor(FILES_CURSOR)?]
        .iter()
        .flatten()
        .any(|at| *at != FINISHED);
    let times = [
        is_rescheduling.then_some(cx.believed),
        cx.db.first(Query::<VersionRow>::by(VersionRow::BY_DUE, Vec::new()))?.and_then(|row| row.due),
        cx.db.first(Query::<TreeRow>::by(TreeRow::BY_DUE, Vec::new()))?.and_then(|row| row.due),
        cx.db.first(Query::<ErasureRow>::by(ErasureRow::BY_DUE, Vec::new()))?.and_then(|row| row.due),
        cx.db.first(Query::<DeletionRow>::by(DeletionRow::BY_DUE, Vec::new()))?.and_then(|row| row.due),
        cx.db.first(Query::<TaskRow>::by(TaskRow::BY_DUE, Vec::new()))?.map(|row| row.due),
        audit::prune::next_due(cx)?,
    ];
    Ok(times.into_iter().flatten().min())
}

impl Swept {
    /// The sum of all the counts, so zero if there was nothing to do.
    pub fn total(&self) -> u64 {
        let of_jobs = self.jobs_abandoned + self.jobs_deleted + self.copies_deleted;
        let of_files = self.files_deleted + self.deletions_finished;
        self.erasures_finished + self.versions_deleted + of_files + of_jobs + self.audit_entries_pruned
    }
}
