//! Telling the sweep that dates have moved.

use crate::{
    Cx, Result, key,
    schema::erasure::{ErasureRow, ErasureStatus},
    store::query::Query,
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
    let now = cx.now;
    for mut erasure in cx.db.rows(Query::<ErasureRow>::by(ErasureRow::BY_STATUS, key![ErasureStatus::Deferred]))? {
        cx.db.update(&mut erasure, |erasure| (erasure.due, erasure.pass) = (Some(now), None));
    }
    Ok(())
}
