//! What follows an erasure's commits: the scrub of the store's files.

use std::sync::Arc;

use keepfor_core::{
    Id, Result,
    erasure::{self, EraseSubject, Erasure},
    operations::{Fsync, Operation},
    schema::erasure::{ErasureRow, ErasureStatus},
};

use crate::{runtime::Shared, transacting::Handle};

pub(crate) fn erase(handle: &Handle, request: EraseSubject) -> Result<Erasure> {
    let begun = handle.govern(request.dry_run, |cx| request.clone().run(cx))?;
    if request.dry_run || begun.status == ErasureStatus::Pending {
        return Ok(begun);
    }
    Ok(see_through(handle, begun.id).unwrap_or(begun))
}

/// The erasure is committed and hides everything, so a failure here is left to the sweep, and is not the caller's.
pub(crate) fn see_through(handle: &Handle, id: Id) -> Option<Erasure> {
    let host = handle.as_host();
    let rest = scrub_for(&handle.shared, std::slice::from_ref(&host))
        .and_then(|_| host.read(|cx| ErasureRow::load(cx, id)?.view(cx, false)));
    rest.inspect_err(|error| tracing::warn!(%error, "an erasure is committed; the sweep will finish it")).ok()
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
