//! What follows an erasure's first commit: its further batches, and the scrub.

use std::{sync::Arc, time::Duration};

use keepfor_core::{
    Id, Result,
    approvals::ApproveChange,
    erasure::{self, EraseSubject, Erasure},
    governance::changes::Change,
    operations::{Fsync, Mode, Operation},
    purge::PurgeTenant,
    schema::erasure::{ErasureRow, ErasureStatus},
};

use crate::runtime::{Handle, Shared};

/// Lets a writer in another process take the lock between two batches.
pub(crate) fn give_way() {
    std::thread::sleep(Duration::from_millis(1));
}

pub(crate) fn erase(handle: &Handle, request: EraseSubject) -> Result<Erasure> {
    let begun = handle.transact(Mode::Locked(Fsync::Always), request.dry_run, |cx| request.clone().run(cx))?;
    if request.dry_run || begun.status == ErasureStatus::Pending {
        return Ok(begun);
    }
    Ok(see_through(handle, begun.id).unwrap_or(begun))
}

/// The erasure is committed and hides everything, so a failure here is left to the sweep, and is not the caller's.
fn see_through(handle: &Handle, id: Id) -> Option<Erasure> {
    let host = handle.as_host();
    let rest = || {
        let go_on = |cx: &mut keepfor_core::Cx| {
            let mut row = ErasureRow::load(cx, id)?;
            Ok(row.pass.is_some() && !erasure::advance(cx, &mut row, erasure::BATCH)?)
        };
        while host.transact(Mode::Locked(Fsync::Always), false, go_on)? {
            handle.advance_progress(erasure::BATCH);
            give_way();
        }
        scrub_for(&handle.shared, std::slice::from_ref(&host))?;
        host.read(|cx| ErasureRow::load(cx, id)?.view(cx, false))
    };
    rest().inspect_err(|error| tracing::warn!(%error, "an erasure is committed; the sweep will finish it")).ok()
}

/// Clears the store's files of what was deleted, unless a reader is in the way.
pub(crate) fn scrub(shared: &Arc<Shared>) -> Result<bool> {
    scrub_for(shared, &shared.every_tenant()?)
}

pub(crate) fn scrub_for(shared: &Shared, tenants: &[Handle]) -> Result<bool> {
    let waiting = tenants.iter().map(|tenant| tenant.read(erasure::unscrubbed)).collect::<Result<Vec<_>>>()?;
    if !shared.store.get()?.scrub()? {
        return Ok(false);
    }
    for (tenant, erasures) in tenants.iter().zip(waiting).filter(|(_, erasures)| !erasures.is_empty()) {
        tenant.attempt(Mode::Locked(Fsync::Later), false, |cx| erasure::mark_scrubbed(cx, &erasures))?;
    }
    Ok(true)
}

pub(crate) fn purge(handle: &Handle, request: PurgeTenant) -> Result<Erasure> {
    let purge = handle.transact(Mode::Locked(Fsync::Always), request.dry_run, |cx| request.clone().run(cx))?;
    if !request.dry_run && purge.status == ErasureStatus::Done && scrub_for(&handle.shared, &[]) == Ok(true) {
        return purge.into_scrubbed(&handle.tenant.known().signer()?);
    }
    Ok(purge)
}

pub(crate) fn approve(handle: &Handle, request: ApproveChange) -> Result<Change> {
    let change = handle.run(request)?;
    match (change.kind.as_str(), &change.target) {
        ("subject.erase", Some(erasure)) => _ = see_through(handle, erasure.parse()?),
        ("tenant.purge", _) => _ = scrub_for(&handle.shared, &[]),
        _ => {}
    }
    Ok(change)
}
