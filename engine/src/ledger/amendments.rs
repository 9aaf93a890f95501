//! Moving the amendments that wait in the store into lines, and so into the ledger.

use std::sync::Arc;

use keepfor_core::{
    Caller, Cause, ErrorKind, Result,
    operations::Fsync,
    schema::{ledger::AmendmentRow, tenants::TenantRow},
    store::{
        Scan,
        query::{Query, scan_of},
    },
};

use crate::{
    runtime::{Shared, TenantSlot, in_tenant},
    transacting::Handle,
};

impl Handle {
    /// All of the tenant's, whichever process made them.
    fn log_amendments(&self) -> Result<()> {
        let made = self.tenant.witness.count_if_unlogged();
        self.as_host().in_batches(Fsync::Later, |cx| cx.log_amendments(cx.db.page_size(AmendmentRow::TABLE)))?;
        self.tenant.witness.release(made.unwrap_or_default());
        Ok(())
    }

    /// The same, if this process has any among them.
    pub(crate) fn log_own_amendments(&self) -> Result<()> {
        let Some(made) = self.tenant.witness.count_if_unlogged() else { return Ok(()) };
        self.log_amendments().inspect_err(|error| {
            if error.is(Cause::TenantNotFound) {
                self.tenant.witness.release(made);
            }
        })
    }
}

/// Those of this process, in every tenant. Says whether that is done; what is left stays in the store.
pub(crate) fn log_own(shared: &Arc<Shared>) -> bool {
    let slots = Vec::from_iter(shared.tenants.lock().values().cloned());
    let failed = |tenant: Arc<TenantSlot>| {
        let outcome =
            Handle { shared: shared.clone(), tenant, caller: Caller::Host, progress: None }.log_own_amendments();
        outcome
            .inspect_err(|error| tracing::warn!(%error, "deletions are applied, but are not yet in the erasure ledger"))
            .is_err()
    };
    slots.into_iter().map(failed).filter(|failed| *failed).count() == 0
}

pub(crate) fn has_own(shared: &Shared) -> bool {
    shared.tenants.lock().values().any(|slot| slot.witness.count_if_unlogged().is_some())
}

/// Those of every process, including one that has died.
pub(crate) fn log_all(shared: &Arc<Shared>) -> Result<()> {
    log_own(shared);
    let waiting = shared.read_store(|db| {
        let tenants = db.rows(Query::<TenantRow>::all())?;
        let first = |tenant: &TenantRow| Scan { limit: 1, ..scan_of(tenant.number, AmendmentRow::TABLE, Vec::new()) };
        let firsts = db.fetch(tenants.iter().map(first).collect())?;
        Ok(Vec::from_iter(
            tenants.into_iter().zip(firsts).filter(|(_, rows)| !rows.is_empty()).map(|(tenant, _)| tenant),
        ))
    })?;
    for tenant in waiting {
        match shared.numbered(tenant.number).and_then(|handle| handle.log_amendments()) {
            Err(error) if error.kind() == ErrorKind::Unavailable && !error.is(Cause::NotMigrated) => return Err(error),
            Err(error) if !error.is(Cause::TenantNotFound) => {
                shared.warn(format!("not in the ledger: {}", in_tenant(&tenant.name, error)))
            }
            _ => {}
        }
    }
    Ok(())
}
