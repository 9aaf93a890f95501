//! A purge's transactions, and an approval's, since that may be of a purge.

use std::collections::BTreeSet;

use keepfor_core::{
    Cause, Cx, Id, Result,
    approvals::{self, ApproveChange, Begun},
    erasure::Erasure,
    governance::changes::Change,
    key,
    purge::{self, Purge, PurgeTenant, Survey},
    schema::{erasure::ErasureStatus, tenants::TenantRow},
    store::{Commit, TenantNumber, query::Query},
    transaction::tenant,
};
use serde_json::json;

use crate::{
    erasing,
    runtime::{Shared, give_way},
    transacting::Handle,
};

/// Runs a transaction that may purge, again whenever it first needs a newer survey of what is kept.
fn with_survey<T>(handle: &Handle, dry_run: bool, work: impl Fn(&mut Cx, &Survey) -> Result<T>) -> Result<T> {
    let mut survey = Survey::default();
    loop {
        match handle.govern(dry_run, |cx| work(cx, &survey)) {
            Err(error) if error.is(Cause::SurveyStale) => handle.read(|cx| survey.update(cx))?,
            outcome => return outcome,
        }
    }
}

/// Deletes what is left of a purged tenant. Without a purge to count it in, it is one that another process began.
pub(crate) fn finish(shared: &Shared, number: TenantNumber, mut purge: Option<&mut Purge>) -> Result<()> {
    let row = shared.read_store(|db| db.get::<TenantRow>(key![number]))?.ok_or_else(tenant::not_found)?;
    let mut batch = |cx: &mut Cx| match &mut purge {
        Some(purge) => purge.resume(cx),
        None => Purge::new(cx, Id::default(), None, None).resume(cx),
    };
    while !shared.write_keyless(&row, Commit::Unsynced, &mut batch)? && !shared.is_closing() {
        give_way();
    }
    Ok(())
}

/// The purged tenants that still have rows.
pub(crate) fn unfinished(shared: &Shared) -> Result<Vec<TenantRow>> {
    shared.read_store(|db| {
        let live: BTreeSet<TenantNumber> = tenant::live(db)?.iter().map(|row| row.number).collect();
        let mut unfinished = Vec::new();
        for row in db.rows(Query::<TenantRow>::all())?.into_iter().filter(|row| !live.contains(&row.number)) {
            db.switch_to(row.number);
            unfinished.extend(purge::is_unfinished(db)?.then_some(row));
        }
        Ok(unfinished)
    })
}

/// The tenant's key is gone, so a failure here is left to the sweep, and is not the caller's.
fn see_through(handle: &Handle, mut purge: Purge) -> Result<Erasure> {
    let shared = &handle.shared;
    if purge.status == ErasureStatus::Deferred
        && let Err(error) = finish(shared, handle.tenant.number, Some(&mut purge))
    {
        shared.warn_of(&error, "a purge is committed; the sweep will finish it");
        purge.status = ErasureStatus::Deferred;
    }
    let scrubbed = purge.status == ErasureStatus::Done && erasing::scrub_for(shared, &[]) == Ok(true);
    purge.view(&handle.tenant.known(), shared.now()?, scrubbed)
}

pub(crate) fn purge(handle: &Handle, request: PurgeTenant) -> Result<Erasure> {
    let begun = with_survey(handle, request.dry_run, |cx, survey| purge::purge(cx, &request, survey))?;
    if request.dry_run {
        begun.view(&handle.tenant.known(), handle.shared.now()?, false)
    } else {
        see_through(handle, begun)
    }
}

pub(crate) fn approve(handle: &Handle, request: ApproveChange) -> Result<Change> {
    let (mut change, begun) = with_survey(handle, false, |cx, survey| approvals::approve(cx, &request, survey))?;
    match begun {
        Begun::Nothing => {}
        Begun::Batch => {
            let rest = erasing::proceed_with_all(handle)
                .and_then(|()| erasing::scrub_for(&handle.shared, &[handle.as_host()]));
            rest.map_err(|error| {
                error.at("the batch is approved, and the next sweep with a ledger carries out the rest")
            })?;
        }
        Begun::Erasure(erasure) => _ = erasing::see_through(handle, erasure),
        // No row is left to fetch the receipt from.
        Begun::Purge(purge) => change.after = json!(see_through(handle, purge)?.receipt),
    }
    Ok(change)
}
