//! The store's own key, and its tenants.

pub mod purge;
mod store_key;

use std::sync::Arc;

pub use store_key::{StoreKeys, StoreRow};

use crate::{
    Caller, Cx, Entropy, Error, Id, Result, Time,
    db::{Db, Query},
    governance::{Policy, PolicyFile, apply},
    jobs::admission::AdmissionRules,
    key,
    keys::{Key, KeyRow, Place, Signer, TENANT_KEY_SLOT, from_json, to_json},
    ledger, limits,
    store::{Json, TenantNumber, table},
};

table! {
    TenantRow in Store "tenants" {
        number: u32 = MetadataOnly,
        name: String = MetadataOnly,
        /// Random, so that a ledger line never reaches another tenant of the same name.
        uid: Id = MetadataOnly,
        created_at: Time = MetadataOnly,
    }
    key(number)
    index BY_NAME(name)
    index BY_UID(uid)
    register("None", NotApplicable, NotApplicable)
}

table! {
    /// The small row that every transaction reads, to learn whether its copy of the policy is current. A tenant
    /// without one is purged.
    StampRow in Tenant "policy_stamps" {
        id: i64 = MetadataOnly,
        stamp: Id = MetadataOnly,
    }
    key(id)
    register("None", NotApplicable, NotApplicable)
}

table! {
    PolicyRow in Tenant "policies" {
        id: i64 = MetadataOnly,
        /// What a gate needs, which can decrypt nothing.
        admission: Json<AdmissionRules> = MetadataOnly,
        policy: Vec<u8> = Encrypted,
    }
    key(id)
    register("The ids of members, with their permissions, for as long as the policy names them", Contract, NotApplicable)
}

/// A tenant's keys, and its policy as of one stamp.
#[derive(Clone)]
pub struct Tenant {
    pub name: String,
    pub uid: Id,
    pub stamp: Id,
    pub policy: Arc<Policy>,
    pub admission: Arc<AdmissionRules>,
    pub lookup: Key,
    pub(crate) key: Key,
    pub(crate) chain: Key,
    pub(crate) ledger: ledger::LedgerKeys,
    signing: Key,
}

pub fn not_found() -> Error {
    Error::not_found(
        "tenant_not_found",
        "there is no such tenant; check its name, or add it with `keepfor tenant create`",
    )
}

impl Tenant {
    fn new(store: &StoreKeys, row: &TenantRow, key: Key) -> Self {
        Self {
            name: row.name.clone(),
            uid: row.uid,
            stamp: Id::default(),
            policy: Arc::default(),
            admission: Arc::default(),
            lookup: store.derive("keepfor 1 look-up hashes", row.uid),
            chain: store.derive("keepfor 1 audit chain", row.uid),
            ledger: ledger::LedgerKeys::of(store),
            signing: store.signing_seed(row.uid),
            key,
        }
    }

    /// What is left of a purged tenant: its name and its derived keys. No transaction loads it.
    pub fn purged(store: &StoreKeys, row: &TenantRow, entropy: &dyn Entropy) -> Result<Self> {
        Ok(Self::new(store, row, Key::random(entropy)?))
    }

    /// The tenant as this transaction sees it. `known` is reused if the policy has not changed since it was loaded.
    pub fn load(db: &mut Db, store: &StoreKeys, known: Option<Arc<Self>>) -> Result<Arc<Self>> {
        let stamp = db.get::<StampRow>(key![0_i64])?.ok_or_else(not_found)?.stamp;
        if let Some(known) = known.filter(|known| known.stamp == stamp) {
            return Ok(known);
        }
        let missing = || Error::damaged("a tenant lacks its key or policy");
        let row = db.get::<TenantRow>(key![db.tenant()])?.ok_or_else(missing)?;
        let wrapped = db.get::<KeyRow>(key![TENANT_KEY_SLOT])?.ok_or_else(missing)?.wrapped;
        let mut tenant = Self::new(store, &row, store.key.unwrap(&wrapped, &Place::new(row.uid, "keys", &[]))?);
        let sealed = db.get::<PolicyRow>(key![0_i64])?.ok_or_else(missing)?.policy;
        tenant.policy = Arc::new(from_json(&tenant.key.open(&tenant.policy_place(), &sealed)?)?);
        tenant.admission = Arc::new(AdmissionRules::of(&tenant.policy));
        tenant.stamp = stamp;
        Ok(Arc::new(tenant))
    }

    fn policy_place(&self) -> Place {
        Place::new(self.uid, PolicyRow::TABLE.name, &[])
    }

    pub(crate) fn save_policy(&self, db: &mut Db, policy: &Policy, entropy: &dyn Entropy) -> Result<()> {
        let sealed = self.key.seal(Id::default(), &self.policy_place(), &to_json(policy)?, entropy)?;
        db.put(&PolicyRow { id: 0, admission: Json(AdmissionRules::of(policy)), policy: sealed });
        db.put(&StampRow { id: 0, stamp: Id::random(entropy)? });
        Ok(())
    }

    pub fn signer(&self) -> Result<Signer> {
        Signer::new(&self.signing)
    }
}

pub fn is_live(db: &mut Db, number: TenantNumber) -> Result<bool> {
    let scan = crate::db::scan_of(number, StampRow::TABLE, key![0_i64]);
    Ok(db.fetch(vec![scan])?.iter().any(|rows| !rows.is_empty()))
}

/// The newest tenant of that name, which may be purged.
pub fn named(db: &mut Db, name: &str) -> Result<Option<TenantRow>> {
    limits::name("a tenant's name", name)?;
    db.first(Query::by(TenantRow::BY_NAME, key![name.to_owned()]).reverse())
}

pub fn live(db: &mut Db) -> Result<Vec<TenantRow>> {
    let all = db.rows(Query::<TenantRow>::all())?;
    let stamps =
        db.fetch(all.iter().map(|row| crate::db::scan_of(row.number, StampRow::TABLE, key![0_i64])).collect())?;
    Ok(all.into_iter().zip(stamps).filter(|(_, stamp)| !stamp.is_empty()).map(|(row, _)| row).collect())
}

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
        return Err(Error::conflict("tenant_exists", "a tenant of that name exists; change it with `keepfor apply`"));
    }
    let number = db.first(Query::<TenantRow>::all().reverse())?.map_or(0, |last| last.number) + 1;
    limits::count("tenants", number as usize, (1 << 23) - 1)?;
    let row = TenantRow { number, name: name.to_owned(), uid, created_at: now };
    db.put(&row);
    db.switch_to(number);
    let key = Key::random(entropy)?;
    let wrapped = store.key.wrap(&key, &Place::new(uid, "keys", &[]), entropy)?;
    db.put(&KeyRow { slot: TENANT_KEY_SLOT, id: uid, wrapped });
    Ok(Cx::new(db, Arc::new(Tenant::new(store, &row, key)), now, entropy, Caller::Host))
}

/// Gives a tenant that was just added its first policy.
pub fn found(cx: &mut Cx, file: &PolicyFile) -> Result<()> {
    let (policy, waiting) = apply::first_policy(file)?;
    cx.record(ledger::Act::Create { policy: Box::new(policy.clone()) })?;
    adopt(cx, policy)?;
    apply::propose_waiting(cx, waiting)
}

pub(crate) fn adopt(cx: &mut Cx, policy: Policy) -> Result<()> {
    cx.policy = Arc::new(policy);
    cx.audit(crate::audit::Note::new("tenant.create")).map(drop)
}
