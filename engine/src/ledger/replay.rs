//! Applying ledger lines that the store does not know.

use keepfor_core::{
    Caller, Cause, Cx, Id, Result, key, replay,
    schema::{
        acts::{Act, Entry},
        tenants::TenantRow,
    },
    store::{Commit, STORE_SCOPE, TenantNumber, query::Query},
    tenants,
    transaction::{
        db::Db,
        tenant::{self, Tenant},
    },
};

use crate::runtime::{Shared, SystemEntropy};

pub(super) fn number_of(db: &mut Db, tenant: Id) -> Result<Option<TenantNumber>> {
    Ok(db.first(Query::<TenantRow>::by(TenantRow::BY_UID, key![tenant]))?.map(|row| row.number))
}

/// Applies those of one tenant's lines that it does not know, and says how many. The commits are not synced: the lines
/// are still there if they are lost.
pub(crate) fn apply_run(shared: &Shared, run: &[Entry]) -> Result<u64> {
    let Some(first) = run.first() else { return Ok(0) };
    let mut applied = 0;
    if shared.read_store(|db| number_of(db, first.tenant_uid))?.is_none() {
        applied += u64::from(create_tenant(shared, first)?);
    }
    let Some(number) = shared.read_store(|db| number_of(db, first.tenant_uid))? else { return Ok(0) };
    let store = shared.store.get()?;
    for page in run.chunks(500) {
        let unknown = replay::unknown(&mut Db::new(store.read()?, number), page)?;
        for entry in unknown {
            let mut db = Db::new(store.write(number)?, number);
            if !tenant::is_live(&mut db, number)? {
                return Ok(applied);
            }
            // Another process may be applying the same lines.
            if !replay::unknown(&mut db, std::slice::from_ref(entry))?.is_empty() {
                let tenant = Tenant::load(&mut db, &shared.keys, None)?;
                commit(Cx::new(db, tenant, entry.at, &SystemEntropy, Caller::Host), entry)?;
                applied += 1;
            }
        }
    }
    Ok(applied)
}

/// False if there is nothing to create, as when only its purge is left of a tenant that this store never had.
fn create_tenant(shared: &Shared, entry: &Entry) -> Result<bool> {
    let store = shared.store.get()?;
    let mut db = Db::new(store.write(STORE_SCOPE)?, STORE_SCOPE);
    if !matches!(entry.act, Act::Create { .. }) || number_of(&mut db, entry.tenant_uid)?.is_some() {
        return Ok(false);
    }
    match tenants::add(db, &shared.keys, (&entry.tenant, entry.tenant_uid), entry.at, &SystemEntropy) {
        // The store holds nothing of that tenant, so its lines have nothing to reach.
        Err(error) if error.is(Cause::TenantExists) => {
            shared.warn(format!(
                "a ledger has lines of another tenant named `{}` than the store's, which were not applied; if the \
                 store's was purged, the ledger with that purge is missing",
                entry.tenant
            ));
            Ok(false)
        }
        cx => commit(cx?, entry).map(|()| true),
    }
}

fn commit(mut cx: Cx, entry: &Entry) -> Result<()> {
    replay::apply(&mut cx, entry)?;
    cx.finish()?.commit(Commit::Unsynced)
}
