//! A tenant's keys and policy, as a transaction finds them.

use std::{
    collections::BTreeSet,
    sync::{Arc, OnceLock},
};

use super::{db::Db, ledger_text::LedgerKeys, store_key::StoreKeys};
use crate::{
    Cause, Entropy, Error, Id, Lookup, Result, key,
    keys::{AssociatedData, Key, Signer, from_json, to_json},
    limits,
    schema::{
        policy::{AdmissionRules, Policy},
        tenant_state::{Format, TenantState},
        tenants::{KeyRow, PolicyRow, PolicyVersionRow, TENANT_KEY_SLOT, TenantRow},
    },
    store::{
        Json, TenantNumber,
        query::{Query, scan_of},
    },
};

/// A tenant's keys, and its policy as of one version.
#[derive(Clone)]
pub struct Tenant {
    pub name: String,
    pub uid: Id,
    pub policy_version: Id,
    pub policy: Arc<Policy>,
    pub admission: Arc<AdmissionRules>,
    pub lookup: Key,
    pub(crate) key: Key,
    pub(crate) chain: Key,
    pub(super) rows: Key,
    pub(crate) ledger: LedgerKeys,
    signing: Key,
    member_hashes: OnceLock<BTreeSet<Lookup>>,
}

pub fn not_found() -> Error {
    Cause::TenantNotFound.error("there is no such tenant; check its name, or add it with `keepfor tenant create`")
}

impl Tenant {
    pub(crate) fn new(store: &StoreKeys, row: &TenantRow, key: Key) -> Self {
        Self {
            name: row.name.clone(),
            uid: row.uid.id,
            policy_version: Id::default(),
            policy: Arc::default(),
            admission: Arc::default(),
            lookup: store.derive("keepfor 1 look-up hashes", row.uid.id),
            chain: store.derive("keepfor 1 audit chain", row.uid.id),
            rows: store.derive("keepfor 2 row authentication", row.uid.id),
            ledger: LedgerKeys::of(store),
            signing: store.signing_seed(row.uid.id),
            key,
            member_hashes: OnceLock::new(),
        }
    }

    /// Only its name and its derived keys, which is all that a purge leaves and all that a migration needs.
    pub fn keyless(store: &StoreKeys, row: &TenantRow, entropy: &dyn Entropy) -> Result<Self> {
        Ok(Self::new(store, row, Key::random(entropy)?))
    }

    /// The tenant as this transaction sees it. `known` is reused if the policy has not changed since it was loaded.
    pub fn load(db: &mut Db, store: &StoreKeys, known: Option<Arc<Self>>) -> Result<Arc<Self>> {
        Self::load_with_state(db, store, known).map(|(tenant, _)| tenant)
    }

    pub fn load_with_state(
        db: &mut Db,
        store: &StoreKeys,
        known: Option<Arc<Self>>,
    ) -> Result<(Arc<Self>, TenantState)> {
        let state = state_of(db)?.ok_or_else(not_found)?;
        state.format.check_known()?;
        if state.format != Format::CURRENT {
            let why = "this tenant is not yet migrated to the current format; open the store again, which does that";
            return Err(Cause::NotMigrated.error(why));
        }
        let known = known.filter(|known| known.policy_version == state.policy_version);
        Ok((known.map_or_else(|| Self::read(db, store, &state), Ok)?, state))
    }

    /// The tenant in whichever format it is.
    pub fn read(db: &mut Db, store: &StoreKeys, state: &TenantState) -> Result<Arc<Self>> {
        let missing = || Error::damaged("a tenant lacks its key or policy");
        let row = db.get::<TenantRow>(key![db.tenant()])?.ok_or_else(missing)?;
        let wrapped = db.get::<KeyRow>(key![TENANT_KEY_SLOT])?.ok_or_else(missing)?.wrapped;
        let mut tenant =
            Self::new(store, &row, store.key.unwrap(&wrapped, &AssociatedData::new(row.uid.id, "keys", &[]))?);
        let sealed = db.get::<PolicyRow>(key![0_i64])?.ok_or_else(missing)?.policy;
        tenant.policy = Arc::new(from_json(&tenant.key.open(&tenant.policy_associated_data(state.format), &sealed)?)?);
        tenant.admission = Arc::new(AdmissionRules::of(&tenant.policy));
        tenant.policy_version = state.policy_version;
        Ok(Arc::new(tenant))
    }

    /// It names the format, so that a migrated tenant cannot be passed off as one whose rows still need their MACs.
    fn policy_associated_data(&self, format: Format) -> AssociatedData {
        let row = if let Format::Numbered(number) = format { key![i64::from(number)] } else { Vec::new() };
        AssociatedData::new(self.uid, PolicyRow::TABLE.name, &row)
    }

    pub(crate) fn save_policy(&self, db: &mut Db, policy: &Policy, entropy: &dyn Entropy) -> Result<()> {
        let sealed =
            self.key.seal(Id::default(), &self.policy_associated_data(Format::CURRENT), &to_json(policy)?, entropy)?;
        db.put(&PolicyRow { id: 0, admission: Json(AdmissionRules::of(policy)), policy: sealed });

        Ok(())
    }

    /// Whether its policy, as it was loaded, has a member with this hash.
    pub(crate) fn has_member(&self, hash: Lookup) -> bool {
        let hashes =
            || self.policy.members.keys().map(|member| self.lookup.lookup("person", member.as_bytes())).collect();
        self.member_hashes.get_or_init(hashes).contains(&hash)
    }

    pub fn signer(&self) -> Result<Signer> {
        Signer::new(&self.signing)
    }
}

pub fn is_live(db: &mut Db, number: TenantNumber) -> Result<bool> {
    let scan = scan_of(number, PolicyVersionRow::TABLE, key![0_i64]);
    Ok(db.fetch(vec![scan])?.iter().any(|rows| !rows.is_empty()))
}

/// The newest tenant of that name, which may be purged.
pub fn named(db: &mut Db, name: &str) -> Result<Option<TenantRow>> {
    limits::name("a tenant's name", name)?;
    db.first(Query::by(TenantRow::BY_NAME, key![name.to_owned()]).reverse())
}

pub fn live(db: &mut Db) -> Result<Vec<TenantRow>> {
    let all = db.rows(Query::<TenantRow>::all())?;
    let versions =
        db.fetch(all.iter().map(|row| scan_of(row.number, PolicyVersionRow::TABLE, key![0_i64])).collect())?;
    Ok(all.into_iter().zip(versions).filter(|(_, version)| !version.is_empty()).map(|(row, _)| row).collect())
}

/// `None` for a tenant that is purged.
pub fn state_of(db: &mut Db) -> Result<Option<TenantState>> {
    Ok(db.get::<PolicyVersionRow>(key![0_i64])?.map(|row| row.state))
}
