//! Going on with work that an earlier transaction left.

use crate::{
    Cx, Result, erasure, key,
    links::spellings,
    memory::{removal, splitting},
    ownership::{
        collections,
        deletion::{self, Outcome},
    },
    restrictions::announcing,
    schema::{
        backlog::{TaskKind, TaskRow},
        memory::VersionRow,
    },
    subjects::{sources, ties},
    transaction::{batches::FollowUp, schedule},
};

/// Does one batch, and leaves what remains to follow again.
pub fn follow_up(cx: &mut Cx, work: FollowUp) -> Result<()> {
    let is_done = match &work {
        FollowUp::Task(key) => cx.db.get(key.clone())?.map_or(Ok(true), |task| resume(cx, task, |_| true))?,
        FollowUp::Deletion(id) => {
            cx.db.get(key![id])?.map(|row| deletion::review(cx, row)).transpose()? != Some(Outcome::Unfinished)
        }
        FollowUp::Erasure(id) => erasure::resume(cx, *id)?,
    };
    cx.follow_ups.extend((!is_done).then_some(work));
    Ok(())
}

/// A review looks only at the versions that are wanted.
pub(crate) fn resume(cx: &mut Cx, task: TaskRow, is_wanted: impl Fn(&VersionRow) -> bool) -> Result<bool> {
    let target = task.target;
    match task.kind {
        TaskKind::ReviewRecord => cx.resume_task(task, |cx, bookmark| {
            cx.db.get(key![target])?.map_or(Ok(true), |record| removal::review_all(cx, record, bookmark, is_wanted))
        }),
        TaskKind::ForgetCollection => {
            cx.resume_task(task, |cx, bookmark| collections::forget_all(cx, target, bookmark))
        }
        TaskKind::TieVersions | TaskKind::TieEntries | TaskKind::FlagSource | TaskKind::FlagFurther => {
            ties::resume(cx, task)
        }
        TaskKind::DropSources => cx.resume_task(task, |cx, _| sources::drop_of(cx, target)),
        TaskKind::AnnounceTrees | TaskKind::AnnounceDerived | TaskKind::AnnounceRecords => announcing::resume(cx, task),
        TaskKind::SplitRecords => {
            cx.resume_task(task.clone(), |cx, bookmark| splitting::take_back(cx, &task, bookmark))
        }
        TaskKind::Respell => cx.resume_task(task, spellings::respell),
        TaskKind::RescheduleErasures => cx.resume_task(task, schedule::reschedule_erasures),
        // Their date has come, so the clock was right.
        TaskKind::RedateRecord | TaskKind::RedateTree => cx.resume_task(task, |_, _| Ok(true)),
        // A migration does these itself. Here one could only be made up, to have altered rows authenticated.
        TaskKind::MigrateRecords | TaskKind::MigrateTrees | TaskKind::MigrateHolds | TaskKind::MigrateMacs => {
            cx.resume_task(task, |_, _| Ok(true))
        }
    }
}
