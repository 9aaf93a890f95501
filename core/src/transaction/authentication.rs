//! The MAC beside each row that decides who reads something. Without the key, such a row cannot be changed or made up.

use std::collections::BTreeMap;

use crate::{
    Error, Result,
    keys::{Key, append_value},
    store::{Cover, Row, Table, Value},
};

pub(super) struct Authenticator {
    key: Key,
    /// Off for a migration, whose rows have no MAC yet, and for a purge, which nothing may stop.
    pub checks: bool,
    /// The rows as this transaction has left them. A caller may update its own, older copy of one.
    written: BTreeMap<(&'static str, Vec<Value>), Row>,
}

impl Authenticator {
    pub fn new(key: Key) -> Self {
        Self { key, checks: true, written: BTreeMap::new() }
    }

    /// A sealed value authenticates itself, so only its presence counts. Nulls are left out, so that a later format
    /// can add columns.
    fn mac(&self, table: &Table, values: &[Value]) -> [u8; 16] {
        let mut message = Vec::with_capacity(512);
        message.extend_from_slice(table.name.as_bytes());
        message.push(0);
        for (at, (column, value)) in table.columns.iter().zip(values).enumerate() {
            if matches!(value, Value::Null) {
                continue;
            }
            message.push(at as u8);
            append_value(&mut message, if column.cover == Cover::Encrypted { &Value::Null } else { value });
        }
        let hash = self.key.mac(&message);
        std::array::from_fn(|at| hash.as_bytes()[at])
    }

    pub fn is_genuine(&self, table: &Table, row: &[Value]) -> bool {
        let Some(at) = table.mac_column() else { return true };
        let Some(Value::Bytes(stored)) = row.get(at) else { return false };
        subtle::ConstantTimeEq::ct_eq(&stored[..], &self.mac(table, &row[..at])).into()
    }

    pub fn check(&self, table: &Table, rows: &[Row]) -> Result<()> {
        if !self.checks || rows.iter().all(|row| self.is_genuine(table, row)) {
            return Ok(());
        }
        let why = format!("a row of `{}` was changed other than through keepfor; run `keepfor doctor`", table.name);
        Err(Error::integrity("row_altered", why))
    }

    /// Fills in the MAC of a whole row that is about to be stored.
    pub fn sign(&mut self, table: &'static Table, row: &mut Row) {
        if let Some(at) = table.mac_column() {
            row[at] = Value::Bytes(self.mac(table, &row[..at]).to_vec());
            self.written.insert((table.name, table.key_of(row)), without_sealed_bytes(table, row));
        }
    }

    /// Adds the MAC to the columns that an update sets. `updated` is the caller's copy of the row, with those set.
    pub fn sign_update(&mut self, table: &'static Table, updated: Row, columns: &mut Vec<(usize, Value)>) {
        let Some(at) = table.mac_column() else { return };
        let mut row = match self.written.remove(&(table.name, table.key_of(&updated))) {
            Some(mut latest) => {
                columns.iter().for_each(|(column, value)| latest[*column] = value.clone());
                latest
            }
            None => updated,
        };
        self.sign(table, &mut row);
        columns.push((at, row.swap_remove(at)));
    }
}

fn without_sealed_bytes(table: &Table, row: &Row) -> Row {
    let is_sealed = |at: usize| table.columns[at].cover == Cover::Encrypted && row[at] != Value::Null;
    (0..row.len()).map(|at| if is_sealed(at) { Value::Bytes(Vec::new()) } else { row[at].clone() }).collect()
}
