//! What follows an erasure's commits: the scrub of the store's files.

use std::{collections::BTreeMap, sync::Arc};

use keepfor_core::{
    Id, Result, backlog,
    erasure::{self, EraseSubject, Erasure, GetErasure, withdrawal, withdrawal::WithdrawConsent},
    operations::{Fsync, Mode, Operation},
    schema::erasure::{ErasureRow, ErasureStatus},
    transaction::batches::FollowUp,
};

use crate::{export::evidence, runtime::Shared, transacting::Handle};

pub(crate) const UNFINISHED: &str = "an erasure is committed; the sweep will finish it";

pub(crate) fn erase(handle: &Handle, request: EraseSubject) -> Result<Erasure> {
    let begun = handle.govern(request.dry_run, |cx| request.clone().run(cx))?;
    if request.dry_run || begun.status == ErasureStatus::Pending {
        return Ok(begun);
    }
    if request.wait == Some(false) {
        handle.shared.background.finish_erasure_soon(handle, begun.id);
        return Ok(begun);
    }
    Ok(see_through(handle, begun.id).unwrap_or(begun))
}

/// Goes on with erasures that only hid. The sweep does whatever this cannot.
pub(crate) fn finish(shared: &Arc<Shared>, erasures: Vec<(Handle, Id)>) {
    let mut tenants = BTreeMap::new();
    for (host, id) in erasures.into_iter().take_while(|_| !shared.is_closing()) {
        match host.attempt(Mode::Locked(Fsync::Later), |cx| backlog::follow_up(cx, FollowUp::Erasure(id))) {
            Ok(()) => _ = tenants.insert(host.tenant.number, host),
            Err(error) => shared.warn_of(&error, UNFINISHED),
        }
    }
    if !tenants.is_empty() && !shared.is_closing() {
        _ = scrub_for(shared, &Vec::from_iter(tenants.into_values())).inspect_err(|it| shared.warn_of(it, UNFINISHED));
    }
}

pub(crate) fn withdraw(handle: &Handle, request: WithdrawConsent) -> Result<Erasure> {
    let hidden = handle.run(request)?;
    let proceeded = handle.as_host().govern(false, |cx| withdrawal::proceed(cx, hidden.id));
    let proceeded =
        proceeded.inspect_err(|error| handle.shared.warn_of(error, "a withdrawal is hidden; the sweep will delete it"));
    Ok(proceeded.ok().and_then(|()| see_through(handle, hidden.id)).unwrap_or(hidden))
}

/// Goes on with each erasure that needs only its line in the ledger.
pub(crate) fn proceed_with_all(handle: &Handle) -> Result<()> {
    let host = handle.as_host();
    for id in host.read(withdrawal::ready)?.into_iter().take_while(|_| !host.shared.is_closing()) {
        host.govern(false, |cx| withdrawal::proceed(cx, id))?;
        handle.advance_progress(1);
    }
    Ok(())
}

pub(crate) fn get(handle: &Handle, request: GetErasure) -> Result<Erasure> {
    let (id, wants_proof) = (request.erasure_id, request.proof);
    let erasure = handle.run(request)?;
    if wants_proof { evidence::with_whole_tree(handle, |cx| erasure::with_proof(cx, id)) } else { Ok(erasure) }
}

/// The erasure is committed and hides everything, so a failure here is left to the sweep, and is not the caller's.
pub(crate) fn see_through(handle: &Handle, id: Id) -> Option<Erasure> {
    let host = handle.as_host();
    let rest = scrub_for(&handle.shared, std::slice::from_ref(&host))
        .and_then(|_| host.read(|cx| ErasureRow::load(cx, id)?.view(cx, false)));
    rest.inspect_err(|error| handle.shared.warn_of(error, UNFINISHED)).ok()
}

/// Clears the store's files of what was deleted, unless a reader is in the way.
pub(crate) fn scrub(shared: &Arc<Shared>) -> Result<bool> {
    let mut sound = Vec::new();
    shared.each_tenant(|tenant| tenant.read(erasure::unscrubbed).map(|_| sound.push(tenant)))?;
    scrub_for(shared, &sound)
}

pub(crate) fn scrub_for(shared: &Shared, tenants: &[Handle]) -> Result<bool> {
    let waiting = tenants.iter().map(|tenant| tenant.read(erasure::unscrubbed)).collect::<Result<Vec<_>>>()?;
    if !shared.store.get()?.scrub()? {
        return Ok(false);
    }
    for (tenant, mut erasures) in tenants.iter().zip(waiting).filter(|(_, erasures)| !erasures.is_empty()) {
        tenant.in_batches(Fsync::Later, |cx| erasure::mark_scrubbed(cx, &mut erasures))?;
    }
    Ok(true)
}
