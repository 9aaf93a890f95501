//! Applying a ledger line that the store does not know, through the code of the original operation.

use serde_json::json;

use super::{Act, Entry, LineRow};
use crate::{
    Cx, Result,
    audit::Note,
    db::{Db, Query},
    erasure,
    governance::changes,
    key,
    retention::holds,
    subjects::{links, restrictions},
    tenants::{self, purge},
};

pub fn is_known(db: &mut Db, entry: &Entry) -> Result<bool> {
    Ok(db.first(Query::<LineRow>::by(LineRow::BY_ID, key![entry.id]))?.is_some())
}

/// Applies the line as of its own time, so that it decides as the original did, whatever the clock says now. Gives
/// its place in this store's order. A line that creates a tenant needs the context from [`tenants::add`].
pub fn apply(cx: &mut Cx, entry: &Entry) -> Result<i64> {
    (cx.replaying, cx.now) = (true, entry.at);
    match entry.act.clone() {
        Act::Create { policy } => tenants::adopt(cx, *policy)?,
        Act::Set { setting, change } => {
            changes::settle(cx, change)?;
            changes::store(cx, setting, change, None)?;
        }
        Act::Restrict { hashes, purpose } => _ = restrictions::place(cx, entry.id, &hashes, purpose, None)?,
        Act::Lift { restrictions, purpose, change } => {
            changes::settle(cx, Some(change))?;
            restrictions::lift_now(cx, restrictions, purpose, change, None, None)?;
        }
        Act::Link { hashes, kind } => links::join(cx, hashes, kind, None)?,
        Act::Hold { target } => _ = holds::place_now(cx, entry.id, target, None)?,
        Act::Release { hold, change } => {
            changes::settle(cx, Some(change))?;
            holds::release_now(cx, hold, change, None)?;
        }
        Act::Erase { hashes, reference } => erasure::replay(cx, entry.id, hashes, reference)?,
        Act::Finish { erasure } => erasure::run_to_rest(cx, erasure)?,
        Act::Purge {} => _ = purge::carry_out(cx, entry.id, None, None)?,
    }
    if !matches!(entry.act, Act::Purge {}) {
        cx.audit(Note::new("ledger.replay").detail(json!({"kind": entry.act.kind(), "line": entry.seq})))?;
    }
    Ok(cx.keep_line(entry.clone())?.seq)
}
