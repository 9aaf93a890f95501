//! Changes that wait for a second admin: listing, approving and turning them down.

use serde_json::json;

use crate::{
    Cx, Error, Id, Result, erasure,
    governance::changes::{self, Change, Edit, Proposal},
    key, limits,
    ownership::resources,
    purge::{self, Purge, Survey},
    request, restrictions,
    retention::holds,
    schema::{
        acts::Amendment,
        policy::Permission,
        tenants::{ChangeRow, ChangeStatus},
    },
    store::query::Query,
    transaction::audit::NewEntry,
};

request! {
    /// The changes that wait for a second admin.
    PendingChanges {}
}

request! {
    /// A change that waits or once did. Anyone but its requester needs `governance`.
    GetChange {
        /// The id that the call which asked for the change gave.
        change_id: Id,
    }
}

request! {
    /// Applies a waiting change, as an admin other than its requester.
    ApproveChange {
        /// The `id` of a change that still waits.
        change_id: Id,
        /// Why this is done, in words for the audit log.
        reason: String,
    }
}

request! {
    /// Turns a waiting change down, as an admin.
    RejectChange {
        /// The `id` of a change that still waits.
        change_id: Id,
        /// Why this is done, in words for the audit log.
        reason: String,
    }
}

request! {
    /// Takes back one's own waiting change.
    WithdrawChange {
        /// The `id` of a change that still waits.
        change_id: Id,
        /// Why this is done, in words for the audit log.
        reason: String,
    }
}

pub(crate) fn pending(cx: &mut Cx, _: PendingChanges) -> Result<Vec<Change>> {
    let rows = cx.db.rows(Query::<ChangeRow>::by(ChangeRow::BY_STATUS, key![ChangeStatus::Pending]))?;
    rows.iter().map(|row| row.view(cx)).collect()
}

fn row(cx: &mut Cx, id: Id) -> Result<ChangeRow> {
    cx.db.get(key![id])?.ok_or_else(|| Error::not_found("change_not_found", "no change with that id has had to wait"))
}

pub(crate) fn get(cx: &mut Cx, request: GetChange) -> Result<Change> {
    let row = row(cx, request.change_id)?;
    if row.requester_hash != cx.member_hash() {
        cx.require(Permission::Governance)?;
    }
    row.view(cx)
}

fn waiting(cx: &mut Cx, id: Id, reason: &str) -> Result<ChangeRow> {
    limits::reason(reason)?;
    let row = row(cx, id)?;
    if row.status != ChangeStatus::Pending {
        return Err(Error::conflict("change_decided", format!("this change no longer waits: it was {}", row.status)));
    }
    Ok(row)
}

fn decide(cx: &mut Cx, row: &mut ChangeRow, status: ChangeStatus, event: &'static str, reason: &str) -> Result<Change> {
    cx.db.update(row, |row| row.status = status);
    let change = row.view(cx)?;
    let about = row.about.filter(|_| change.subject.is_some());
    // If the subject is erased, the reason may still name them, so it is dropped.
    let reason = (about == row.about).then_some(reason);
    cx.audit(NewEntry::new(event).about(about).reason(reason).detail(json!({"change": row.id, "kind": change.kind})))?;
    Ok(change)
}

/// What an approval has begun, and the engine sees through.
pub enum Begun {
    Nothing,
    Erasure(Id),
    Batch,
    Purge(Purge),
}

pub fn approve(cx: &mut Cx, request: &ApproveChange, survey: &Survey) -> Result<(Change, Begun)> {
    cx.member()?;
    let mut row = waiting(cx, request.change_id, &request.reason)?;
    if row.requester_hash == cx.member_hash() {
        return Err(Error::refused(
            "own_change",
            "the member who asked for a change cannot approve it; another admin must",
        ));
    }
    cx.require(Permission::Admin)?;
    let Proposal { edit, precondition, .. } = row.proposal(cx)?;
    let requester = cx.policy.members.keys().find(|member| Some(cx.hash_of_member(member)) == row.requester_hash);
    let may_still_ask =
        row.requester_hash.is_none() || requester.is_some_and(|member| cx.policy.permits(member, edit.permission()));
    let unmoved = match &edit {
        Edit::Set(setting) => setting.precondition(&cx.policy) == precondition,
        Edit::Lift { restrictions, purpose } => restrictions::are_all_there_is(cx, restrictions, purpose)?,
        Edit::Release { hold } => holds::is_live(cx, *hold)?,
        Edit::Erase { .. } | Edit::EraseMany { .. } => edit
            .erasures()
            .iter()
            .try_fold(true, |all, id| Ok::<_, Error>(all && erasure::reaches_only_those_asked(cx, *id)?))?,
        Edit::HandOver { .. } | Edit::Purge { .. } => true,
    };
    if !unmoved || !may_still_ask {
        let why = if unmoved { "its requester has lost the permission for it" } else { "its target has changed" };
        return Err(Error::conflict("stale_change", format!("this change is stale: {why}; reject it, and ask again")));
    }
    match &edit {
        Edit::Set(setting) => setting.check(&cx.policy)?,
        Edit::Purge { override_keep_for, .. } => purge::check(cx, *override_keep_for, survey)?,
        _ => {}
    }
    let change = decide(cx, &mut row, ChangeStatus::Applied, "change.approve", &request.reason)?;
    let about = row.about.filter(|_| change.subject.is_some());
    let (id, reason, mut begun) = (row.id, change.reason.as_deref(), Begun::Nothing);
    match edit {
        Edit::Set(setting) => changes::store(cx, setting, Some(id), reason)?,
        Edit::Lift { restrictions, purpose } => restrictions::lift_now(cx, restrictions, purpose, id, about, reason)?,
        Edit::Release { hold } => holds::release_now(cx, hold, id, reason)?,
        Edit::HandOver { resource, to } => resources::hand_over_now(cx, resource, to, id, reason)?,
        Edit::EraseMany { .. } => begun = Begun::Batch,
        Edit::Erase { erasure, .. } => begun = erasure::approved(cx, erasure).map(|()| Begun::Erasure(erasure))?,
        Edit::Purge { id, reference, .. } => {
            let mut purge = Purge::new(cx, id, reference, Some(row.id));
            begun = purge.begin(cx).map(|()| Begun::Purge(purge))?;
        }
    }
    Ok((change, begun))
}

fn turn_down(
    cx: &mut Cx,
    mut row: ChangeRow,
    status: ChangeStatus,
    event: &'static str,
    reason: &str,
) -> Result<Change> {
    row.proposal(cx)?.edit.erasures().iter().try_for_each(|id| erasure::rejected(cx, *id))?;
    cx.amend(Amendment::TurnDown { change: row.id, status })?;
    decide(cx, &mut row, status, event, reason)
}

/// For a change that a restore has brought back as pending.
pub(crate) fn turn_down_again(cx: &mut Cx, change: Id, status: ChangeStatus) -> Result<()> {
    let Some(mut row) = cx.db.get::<ChangeRow>(key![change])?.filter(|row| row.status == ChangeStatus::Pending) else {
        return Ok(());
    };
    row.proposal(cx)?.edit.erasures().iter().try_for_each(|id| erasure::rejected(cx, *id))?;
    cx.db.update(&mut row, |row| row.status = status);
    Ok(())
}

pub(crate) fn reject(cx: &mut Cx, request: RejectChange) -> Result<Change> {
    let row = waiting(cx, request.change_id, &request.reason)?;
    turn_down(cx, row, ChangeStatus::Rejected, "change.reject", &request.reason)
}

pub(crate) fn withdraw(cx: &mut Cx, request: WithdrawChange) -> Result<Change> {
    let row = waiting(cx, request.change_id, &request.reason)?;
    if row.requester_hash != cx.member_hash() {
        return Err(Error::denied("only the member who asked for a change can withdraw it; an admin can reject it"));
    }
    turn_down(cx, row, ChangeStatus::Withdrawn, "change.withdraw", &request.reason)
}
