//! The MAC beside each row that decides who reads something. Without the key, such a row cannot be changed or made up.

use std::collections::BTreeMap;

use crate::{
    Error, Result,
    keys::Key,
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
        let mut message = Vec::with_capacity(256);
        message.extend_from_slice(table.name.as_bytes());
        message.push(0);
        for (at, (column, value)) in table.columns.iter().zip(values).enumerate() {
            if matches!(value, Value::Null) {
                continue;
            }
            message.push(at as u8);
            append_briefly(&mut message, if column.cover == Cover::Encrypted { &Value::Null } else { value });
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

/// A value as postcard has it. Every row that is read is hashed, so each byte counts.
fn append_briefly(message: &mut Vec<u8>, value: &Value) {
    let (kind, mut number, bytes) = match value {
        Value::Null => return message.push(0),
        Value::Int(number) => (1, ((number << 1) ^ (number >> 63)).cast_unsigned(), &[][..]),
        Value::Text(text) => (2, text.len() as u64, text.as_bytes()),
        Value::Bytes(bytes) => (3, bytes.len() as u64, &bytes[..]),
    };
    message.push(kind);
    while number >= 0x80 {
        message.push(number as u8 | 0x80);
        number >>= 7;
    }
    message.push(number as u8);
    message.extend_from_slice(bytes);
}

fn without_sealed_bytes(table: &Table, row: &Row) -> Row {
    let is_sealed = |at: usize| table.columns[at].cover == Cover::Encrypted && row[at] != Value::Null;
    (0..row.len()).map(|at| if is_sealed(at) { Value::Bytes(Vec::new()) } else { row[at].clone() }).collect()
}

#[cfg(test)]
mod tests {
    use super::{Value, append_briefly};

    #[test]
    fn a_value_is_hashed_as_postcard_has_it() {
        let numbers = [0, 1, -1, 63, 64, -65, 1 << 50, i64::MAX, i64::MIN].map(Value::Int);
        let others = [Value::Null, Value::Text("é".to_owned()), Value::Bytes(Vec::new()), Value::Bytes(vec![7; 128])];
        for value in numbers.into_iter().chain(others) {
            let mut message = Vec::new();
            append_briefly(&mut message, &value);
            assert_eq!(message, postcard::to_allocvec(&value).unwrap());
        }
    }
}
