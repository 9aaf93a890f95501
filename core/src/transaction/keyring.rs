//! The key hierarchy. The master key wraps one store key, which wraps each tenant's key, which wraps a random key for
//! each tree and subject. A key that must be destroyable is never derived.

use std::collections::BTreeSet;

use super::deletable::Permit;
use crate::{
    Cx, Error, Id, Result, key,
    keys::{AssociatedData, Key, from_json, key_id_of, to_json},
    schema::tenants::{KeyRow, TENANT_KEY_SLOT},
    store::{Stored, query::Query},
};

impl Cx<'_> {
    /// Makes a key. Its id also serves as the id of the tree or subject that it belongs to.
    pub(crate) fn create_key(&mut self) -> Result<Id> {
        let slot = match &mut self.ticket {
            Some(ticket) => ticket.take_slot()?,
            None => self.db.first(Query::<KeyRow>::all().reverse())?.map_or(TENANT_KEY_SLOT, |last| last.slot) + 1,
        };
        let (id, key) = (Id::new(slot, self.entropy)?, Key::random(self.entropy)?);
        let wrapped = self.tenant.key.wrap(&key, &self.associated_data(KeyRow::TABLE, key![id]), self.entropy)?;
        self.db.put(&KeyRow { slot, id, wrapped });
        self.keys.insert(id, Some(key));
        Ok(id)
    }

    /// Keys are remembered only by a transaction that knows them to be alive: see [`crate::TransactionCache`].
    fn key(&mut self, id: Id) -> Result<Option<&Key>> {
        self.load_keys([id])?;
        Ok(self.keys.get(&id).and_then(Option::as_ref))
    }

    /// Fetches those that are not yet known, in one round trip.
    pub(crate) fn load_keys(&mut self, ids: impl IntoIterator<Item = Id>) -> Result<()> {
        let unknown: BTreeSet<Id> = ids.into_iter().filter(|id| !self.keys.contains_key(id)).collect();
        if unknown.is_empty() {
            return Ok(());
        }
        for row in self.db.get_many::<KeyRow>(unknown.iter().map(|id| key![id.sequence()]))? {
            if unknown.contains(&row.id) {
                let key = self.tenant.key.unwrap(&row.wrapped, &self.associated_data(KeyRow::TABLE, key![row.id]))?;
                self.keys.insert(row.id, Some(key));
            }
        }
        unknown.into_iter().for_each(|id| _ = self.keys.entry(id).or_default());
        Ok(())
    }

    pub(crate) fn destroy_key(&mut self, permit: &Permit, id: Id) -> Result<()> {
        if let Some(row) = self.db.get::<KeyRow>(key![id.sequence()])?.filter(|row| row.id == id) {
            self.db.delete(permit, &row);
        }
        self.keys.insert(id, None);
        Ok(())
    }

    pub(crate) fn associated_data(&self, table: &crate::store::Table, row: Vec<crate::store::Value>) -> AssociatedData {
        AssociatedData::new(self.tenant.uid, table.name, &row)
    }

    pub(crate) fn seal_at(&mut self, key: Id, associated: &AssociatedData, plain: &[u8]) -> Result<Vec<u8>> {
        let entropy = self.entropy;
        self.key(key)?.ok_or_else(Error::erased)?.seal(key, associated, plain, entropy)
    }

    /// `None` once the key is destroyed.
    pub(crate) fn open_at(&mut self, associated: &AssociatedData, sealed: &[u8]) -> Result<Option<Vec<u8>>> {
        let id = key_id_of(sealed).ok_or_else(|| Error::damaged("a sealed value has no header"))?;
        self.key(id)?.map(|key| key.open(associated, sealed)).transpose()
    }

    /// Seals a value as JSON, for one row alone.
    pub(crate) fn seal<T: Stored>(&mut self, key: Id, row: &T, value: &impl serde::Serialize) -> Result<Vec<u8>> {
        self.seal_at(key, &self.associated_data(T::table(), row.key()), &to_json(value)?)
    }

    pub(crate) fn open<T: Stored, V: serde::de::DeserializeOwned>(
        &mut self,
        row: &T,
        sealed: &[u8],
    ) -> Result<Option<V>> {
        self.open_at(&self.associated_data(T::table(), row.key()), sealed)?.map(|plain| from_json(&plain)).transpose()
    }

    pub(crate) fn open_optional<T: Stored, V: serde::de::DeserializeOwned>(
        &mut self,
        row: &T,
        sealed: &Option<Vec<u8>>,
    ) -> Result<Option<V>> {
        sealed.as_ref().map_or(Ok(None), |sealed| self.open(row, sealed))
    }
}
