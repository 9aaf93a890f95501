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

    fn pass_on_owed_lines(&self) -> Result<()> {
        if self.tenant.witness.owes_lines() {
            // Beginning a transaction puts back the lines that the database has lost.
            match self.read(|_| Ok(())) {
                Err(error) if error.kind() == ErrorKind::Unavailable => return Err(error),
                _ => self.tenant.witness.set_owes_lines(false),
            }
            self.pass_lines_on();
        }
        Ok(())
    }
}

/// Those of this process, in every tenant. Says whether that is done; what is left stays in the store.
pub(crate) fn log_own(shared: &Arc<Shared>) -> bool {
    let slots = Vec::from_iter(shared.tenants.lock().values().cloned());
    let failed = |tenant: Arc<TenantSlot>| {
        let handle = Handle { shared: shared.clone(), tenant, caller: Caller::Host, progress: None };
        handle
            .log_own_amendments()
            // A purge has taken all that they would have deleted.
            .or_else(|error| if error.is(Cause::TenantNotFound) { Ok(()) } else { Err(error) })
            .and_then(|()| handle.pass_on_owed_lines())
            .inspect_err(|error| shared.warn_of(error, "deletions are applied, but are not yet in the erasure ledger"))
            .is_err()
    };
    slots.into_iter().map(failed).filter(|failed| *failed).count() == 0
}

pub(crate) fn has_own(shared: &Shared) -> bool {
    shared.tenants.lock().values().any(|slot| slot.witness.count_if_unlogged().is_some() || slot.witness.owes_lines())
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
