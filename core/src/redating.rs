//! Dating again what was written by a clock that was over a year ahead, once the clock has come back.
//!
//! The true time lay between the time that was trusted then and now. Ends run from the first, so none is prolonged, and
//! keep-for periods run from the second, so none is shortened.

use serde_json::json;

use crate::{
    Cx, Id, Result,
    audit::prune,
    key, memory,
    schema::{
        backlog::{TaskKind, TaskRow},
        jobs::{JobRow, TreeRow},
        ownership::FileRow,
        tenant_state::Provisional,
    },
    store::query::{Bookmark, Query},
    transaction::{audit::NewEntry, clock::LEEWAY, schedule},
};

/// Does one batch, and says whether that was the last. `passed` is how far it has come among records and trees.
pub fn step(cx: &mut Cx, passed: &mut [Bookmark; 2]) -> Result<bool> {
    let Some(Provisional { earliest, latest }) = cx.misdated()? else { return Ok(true) };
    // A clock that is still doubted may come back further, so what it has dated stays noted.
    let is_doubted = cx.is_provisional();
    if !is_doubted {
        *passed = Default::default();
    }
    for (kind, passed) in [TaskKind::RedateRecord, TaskKind::RedateTree].into_iter().zip(passed) {
        let redate = |cx: &mut Cx, task: TaskRow| {
            let (id, written) = (task.tree, task.due);
            if is_doubted && written <= cx.now + LEEWAY {
                return Ok(true);
            }
            let is_done = cx.resume_task(task, |cx, bookmark| match kind {
                _ if written <= cx.now + LEEWAY => Ok(true),
                TaskKind::RedateRecord => memory::redating::redate(cx, id, (written, earliest.min(cx.now)), bookmark),
                _ => redate_tree(cx, id, bookmark),
            })?;
            if is_done && is_doubted && kind == TaskKind::RedateTree {
                cx.db.put(&TaskRow { tree: id, ..TaskRow::new(kind, Id::default(), cx.now) });
            }
            Ok(is_done)
        };
        if !cx.each_row(Query::under(key![Id::default(), kind]), passed, redate)? {
            return Ok(false);
        }
    }
    cx.change_state(|state| state.clock.provisional = None)?;
    prune::note_all_written(cx)?;
    schedule::reschedule(cx)?;
    cx.audit(NewEntry::new("retention.clock.redate").detail(json!({"from": latest}))).map(|_| true)
}

fn redate_tree(cx: &mut Cx, id: Id, bookmark: &mut Bookmark) -> Result<bool> {
    let now = cx.now;
    let Some(mut tree) = cx.db.get::<TreeRow>(key![id])? else { return Ok(true) };
    cx.db.update(&mut tree, |tree| tree.started_at = tree.started_at.min(now));
    for mut file in cx.db.rows_of(bookmark.0.is_none().then(|| FileRow::of_tree(id)))? {
        cx.db.update(&mut file, |file| file.created_at = file.created_at.min(now));
    }
    cx.each_row(Query::<JobRow>::by(JobRow::BY_TREE, key![id]), bookmark, |cx, mut job| {
        cx.db.update(&mut job, |job| {
            (job.started_at, job.ended_at) = (job.started_at.min(now), job.ended_at.map(|at| at.min(now)))
        });
        Ok(true)
    })
}
