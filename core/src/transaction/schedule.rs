//! Telling the sweep that dates have moved.

use crate::{
    Cx, Id, Result, key,
    schema::{
        backlog::{TaskKind, TaskRow},
        erasure::{ErasureRow, ErasureStatus},
    },
    store::query::{Bookmark, Query},
};

pub(crate) const VERSIONS_CURSOR: &str = "reschedule.versions";
pub(crate) const TREES_CURSOR: &str = "reschedule.trees";
pub(crate) const FILES_CURSOR: &str = "reschedule.files";
pub(crate) const PRUNED_CURSOR: &str = "audit.pruned";

/// Has the next sweep look at everything again, because a period or a hold has changed.
pub(crate) fn reschedule(cx: &mut Cx) -> Result<()> {
    for cursor in [VERSIONS_CURSOR, TREES_CURSOR, FILES_CURSOR, PRUNED_CURSOR] {
        cx.set_cursor(cursor, 0);
    }
    cx.begin_task(TaskRow::new(TaskKind::RescheduleErasures, Id::default(), cx.believed), reschedule_erasures)
}

pub(crate) fn reschedule_erasures(cx: &mut Cx, bookmark: &mut Bookmark) -> Result<bool> {
    let (deferred, now) = (Query::<ErasureRow>::by(ErasureRow::BY_STATUS, key![ErasureStatus::Deferred]), cx.believed);
    cx.each_row(deferred, bookmark, |cx, mut erasure| {
        cx.db.update(&mut erasure, |erasure| (erasure.due, erasure.pass) = (Some(now), None));
        Ok(true)
    })
}
