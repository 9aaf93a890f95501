//! The one permanent key of a store. The master key only wraps it, so rotation touches one row.

use super::db::Db;
use crate::{
    Cause, Entropy, Error, Id, Result, key,
    keys::{AssociatedData, Key, Signer},
    schema::tenants::{StoreRow, TenantRow},
    store::{FORMAT_VERSION, query::Query},
};

#[derive(Clone)]
pub struct StoreKeys {
    pub uid: Id,
    pub(crate) key: Key,
}

impl StoreKeys {
    pub fn create(db: &mut Db, master: &Key, entropy: &dyn Entropy) -> Result<Self> {
        let keys = Self { uid: Id::random(entropy)?, key: Key::random(entropy)? };
        keys.wrap_under(db, master, entropy)?;
        Ok(keys)
    }

    pub fn wrap_under(&self, db: &mut Db, master: &Key, entropy: &dyn Entropy) -> Result<()> {
        let wrapped_key = master.wrap(&self.key, &AssociatedData::new(self.uid, "store", &[]), entropy)?;
        db.put(&StoreRow { id: 0, format: FORMAT_VERSION, uid: self.uid, wrapped_key });
        Ok(())
    }

    /// `None` for a store that was never set up.
    pub fn row(db: &mut Db) -> Result<Option<StoreRow>> {
        let row = db.get(key![0_i64])?;
        if row.is_none() && db.first(Query::<TenantRow>::all())?.is_some() {
            return Err(Error::damaged("it has tenants, but no key"));
        }
        Ok(row)
    }

    pub fn unlock(row: &StoreRow, master: &Key) -> Result<Self> {
        if row.format > FORMAT_VERSION {
            return Err(Error::integrity("newer_format", "a newer keepfor wrote this store; upgrade to open it"));
        }
        let key = master.unwrap(&row.wrapped_key, &AssociatedData::new(row.uid, "store", &[])).map_err(|_| {
            Cause::WrongMasterKey.error("this master key does not open the store; give the one that it has now")
        })?;
        Ok(Self { uid: row.uid, key })
    }

    pub fn derive(&self, context: &str, owner: Id) -> Key {
        self.key.derive(context, owner)
    }

    pub(super) fn signing_seed(&self, tenant: Id) -> Key {
        self.derive("keepfor 1 signatures", tenant)
    }

    /// Derived, so that a purge's receipt can still be checked.
    pub fn signer(&self, tenant: Id) -> Result<Signer> {
        Signer::new(&self.signing_seed(tenant))
    }
}
