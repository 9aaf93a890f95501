//! Migrating a store of an earlier format as it is opened or restored. The steps are the core's.

use keepfor_core::{
    Caller, Cx, ErrorKind, Result, migration,
    schema::{register::TABLES, tenant_state::Format, tenants::TenantRow},
    store::{Commit, FORMAT_VERSION},
    transaction::{
        store_key::StoreKeys,
        tenant::{self, Tenant},
    },
};

use crate::runtime::{Shared, SystemEntropy, in_tenant};

/// Does nothing to a store that is current. A tenant that is damaged stays as it is, with a warning, and holds up no other.
pub(crate) fn migrate(shared: &Shared, advance: &dyn Fn(u64)) -> Result<()> {
    if shared.read_store(StoreKeys::row)?.is_some_and(|row| row.format < FORMAT_VERSION) {
        shared.store.get()?.upgrade(TABLES)?;
        shared.write_store(Commit::Synced, migration::tag_store)?;
    }
    let tenants = shared.read_store(migration::unfinished)?;
    // All are tagged first, so that a process of the earlier release stops in every tenant at once.
    tenants.iter().try_for_each(|tenant| shared.write_keyless(tenant, Commit::Unsynced, migration::tag_tenant))?;
    for tenant in &tenants {
        match fill(shared, tenant, advance).map_err(|error| in_tenant(&tenant.name, error)) {
            Err(error) if error.kind() == ErrorKind::Integrity => shared.warn(format!("not migrated: {error}")),
            outcome => outcome?,
        }
    }
    Ok(())
}

/// Its commits are not synced: one that is lost is simply made again.
fn fill(shared: &Shared, tenant: &TenantRow, advance: &dyn Fn(u64)) -> Result<()> {
    let (store, mut known) = (shared.store.get()?, None);
    loop {
        let (now, mut db) = (shared.now()?, shared.lock(&*store, tenant.number)?);
        let Some(state) = tenant::state_of(&mut db)?.filter(|state| state.format == Format::Migrating) else {
            return Ok(());
        };
        let loaded = known.take().map_or_else(|| Tenant::read(&mut db, &shared.keys, &state), Ok)?;
        let mut cx = Cx::new(db, known.insert(loaded).clone(), now, &SystemEntropy, Caller::Host);
        let (is_done, rows) = (migration::step(&mut cx)?, cx.db.spent());
        cx.finish()?.commit(Commit::Unsynced)?;
        advance(rows);
        if is_done {
            return Ok(());
        }
    }
}
