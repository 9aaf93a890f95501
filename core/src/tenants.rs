//! Adding a tenant.

use std::sync::Arc;

use crate::{
    Caller, Cause, Cx, Entropy, Id, Result, Time,
    governance::{apply, file::PolicyFile},
    keys::{AssociatedData, Key},
    limits,
    schema::{
        acts::Act,
        policy::Policy,
        tenant_state::{Format, Tagged, TenantState},
        tenants::{KeyRow, PolicyVersionRow, TENANT_KEY_SLOT, TenantRow},
    },
    store::query::Query,
    transaction::{
        audit::NewEntry,
        db::Db,
        store_key::StoreKeys,
        tenant::{Tenant, is_live, named},
    },
};

/// Adds a tenant with an empty policy. `db` is a write transaction of the store's scope, and moves to the tenant.
pub fn add<'a>(
    mut db: Db<'a>,
    store: &StoreKeys,
    (name, uid): (&str, Id),
    now: Time,
    entropy: &'a dyn Entropy,
) -> Result<Cx<'a>> {
    if let Some(existing) = named(&mut db, name)?
        && is_live(&mut db, existing.number)?
    {
        return Err(Cause::TenantExists.error("a tenant of that name exists; change it with `keepfor apply`"));
    }
    let number = db.first(Query::<TenantRow>::all().reverse())?.map_or(0, |last| last.number) + 1;
    limits::count("tenants", number as usize, (1 << 23) - 1)?;
    let row = TenantRow { number, name: name.to_owned(), uid: Tagged::current(uid), created_at: now };
    db.put(&row);
    db.switch_to(number);
    let key = Key::random(entropy)?;
    let wrapped = store.key.wrap(&key, &AssociatedData::new(uid, "keys", &[]), entropy)?;
    db.put(&KeyRow { slot: TENANT_KEY_SLOT, id: uid, wrapped });
    let (newest_line, clock, record_changes) = Default::default();
    db.put(&PolicyVersionRow {
        id: 0,
        state: TenantState {
            policy_version: uid,
            format: Format::CURRENT,
            newest_line,
            clock,
            record_changes,
            restrictions_version: uid,
        },
    });
    Ok(Cx::new(db, Arc::new(Tenant::new(store, &row, key)), now, entropy, Caller::Host))
}

/// Gives a tenant that was just added its first policy.
pub fn create(cx: &mut Cx, file: &PolicyFile) -> Result<()> {
    let (policy, waiting) = apply::first_policy(file)?;
    cx.record(Act::Create { policy: Box::new(policy.clone()) })?;
    adopt(cx, policy)?;
    apply::propose_waiting(cx, waiting)
}

pub(crate) fn adopt(cx: &mut Cx, policy: Policy) -> Result<()> {
    cx.policy = Arc::new(policy);
    cx.audit(NewEntry::new("tenant.create")).map(drop)
}
