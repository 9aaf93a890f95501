//! Applying ledger lines that the store does not know.

use keepfor_core::{
    Caller, Cx, Result,
    db::{Db, Query},
    key,
    ledger::{Act, Entry, replay},
    store::{Commit, STORE_SCOPE},
    tenants::{self, Tenant, TenantRow},
};

use crate::runtime::{Shared, SystemEntropy};

/// Applies a line unless it is known, or its tenant is purged, and says whether it did. The commit is not synced: the
/// line is still there if it is lost.
pub(crate) fn apply(shared: &Shared, entry: &Entry) -> Result<bool> {
    let store = shared.store.get()?;
    let tenant_of = |db: &mut Db| db.first(Query::<TenantRow>::by(TenantRow::BY_UID, key![entry.tenant_uid]));
    let mut cx = match (shared.read_store(tenant_of)?, &entry.act) {
        (Some(TenantRow { number, .. }), _) => {
            let mut db = Db::new(store.write(number)?, number);
            if !tenants::is_live(&mut db, number)? || replay::is_known(&mut db, entry)? {
                return Ok(false);
            }
            let tenant = Tenant::load(&mut db, &shared.keys, None)?;
            Cx::new(db, tenant, entry.at, &SystemEntropy, Caller::Host)
        }
        (None, Act::Create { .. }) => {
            let mut db = Db::new(store.write(STORE_SCOPE)?, STORE_SCOPE);
            if tenant_of(&mut db)?.is_some() {
                return Ok(false);
            }
            tenants::add(db, &shared.keys, (&entry.tenant, entry.tenant_uid), entry.at, &SystemEntropy)?
        }
        // Only its purge is left of a tenant that this store never had.
        (None, _) => return Ok(false),
    };
    replay::apply(&mut cx, entry)?;
    cx.finish()?.commit(Commit::Unsynced).map(|()| true)
}
