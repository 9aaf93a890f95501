//! What every store asks of a scan or a write, so that all of them refuse the same things.

use std::ops::Bound;

use super::{Action, ColumnType, Scan, Table, TenantNumber, Value, Write};
use crate::{Error, Result};

impl Table {
    /// How many bits a key of one `Int` column may use.
    pub const INT_KEY_BITS: u32 = 40;

    /// The key's column, if the key is one `Int`.
    pub fn int_key(&self) -> Option<usize> {
        match *self.key {
            [column] if self.columns[column].ty == ColumnType::Int => Some(column),
            _ => None,
        }
    }

    /// [`Table::order`] without an allocation.
    pub fn ordering(&self, index: Option<usize>) -> impl Iterator<Item = usize> + Clone {
        let leading = index.and_then(|index| self.indexes.get(index)).map_or(&[][..], |index| index.columns);
        leading.iter().chain(self.key.iter().filter(|column| !leading.contains(column))).copied()
    }

    fn misfit(&self, what: &str) -> Error {
        Error::invalid(format!("{what} does not fit the table {}", self.name))
    }

    fn check_tenant(&self, tenant: TenantNumber) -> Result<()> {
        if tenant >> (63 - Self::INT_KEY_BITS) == 0 { Ok(()) } else { Err(self.misfit("the tenant's number")) }
    }

    fn check_value(&self, column: Option<usize>, value: &Value) -> Result<()> {
        let column = column.and_then(|column| self.columns.get(column)).ok_or_else(|| self.misfit("an extra value"))?;
        match (value, column.ty) {
            (Value::Int(_), ColumnType::Int) | (Value::Bytes(_), ColumnType::Bytes) => Ok(()),
            (Value::Text(text), ColumnType::Text) if !text.contains('\0') => Ok(()),
            (Value::Null, _) if column.nullable => Ok(()),
            _ => Err(self.misfit(&format!("the value for {}", column.name))),
        }
    }

    fn check_key(&self, key: &[Value]) -> Result<()> {
        if key.len() != self.key.len() {
            return Err(self.misfit("the key"));
        }
        self.key.iter().zip(key).try_for_each(|(&column, value)| self.check_value(Some(column), value))
    }
}

impl Scan {
    /// Refuses a scan that does not fit its table.
    pub fn check(&self) -> Result<()> {
        let table = self.table;
        table.check_tenant(self.tenant)?;
        if self.index.is_some_and(|index| index >= table.indexes.len()) {
            return Err(table.misfit("the index"));
        }
        let mut columns = table.ordering(self.index);
        self.prefix.iter().try_for_each(|value| table.check_value(columns.next(), value))?;
        for bound in self.bounds() {
            if bound.contains(&Value::Null) {
                return Err(table.misfit("a null in a bound"));
            }
            let mut columns = columns.clone();
            bound.iter().try_for_each(|value| table.check_value(columns.next(), value))?;
        }
        Ok(())
    }

    /// The values of the lower and of the upper bound. An absent bound has none.
    pub fn bounds(&self) -> [&[Value]; 2] {
        [&self.lower, &self.upper].map(|bound| match bound {
            Bound::Included(values) | Bound::Excluded(values) => values.as_slice(),
            Bound::Unbounded => &[],
        })
    }
}

impl Write {
    /// Refuses a write that does not fit its table.
    pub fn check(&self) -> Result<()> {
        let table = self.table;
        table.check_tenant(self.tenant)?;
        match &self.action {
            Action::Put(row) => {
                if row.len() != table.columns.len() {
                    return Err(table.misfit("the row"));
                }
                row.iter().enumerate().try_for_each(|(column, value)| table.check_value(Some(column), value))?;
                match table.int_key().map(|column| &row[column]) {
                    Some(Value::Int(key)) if key >> Table::INT_KEY_BITS != 0 => Err(table.misfit("the key")),
                    _ => Ok(()),
                }
            }
            Action::Update { key, columns } => {
                table.check_key(key)?;
                let ascending = columns.is_sorted_by(|left, right| left.0 < right.0);
                if !ascending || columns.iter().any(|(column, _)| table.key.contains(column)) {
                    return Err(table.misfit("the list of columns"));
                }
                columns.iter().try_for_each(|(column, value)| table.check_value(Some(*column), value))
            }
            Action::Delete { key } => table.check_key(key),
        }
    }
}

impl Error {
    /// The answer to a write in a read transaction, or to a store that was opened for reading.
    pub fn read_only() -> Self {
        Self::invalid("the store is open here for reading only")
    }

    /// The answer to a store whose format version is above [`FORMAT_VERSION`](super::FORMAT_VERSION).
    pub fn newer_store(found: i64) -> Self {
        let known = super::FORMAT_VERSION;
        Self::integrity(
            "newer_format",
            format!("the store has format {found} and this keepfor reads {known}; upgrade keepfor"),
        )
    }
}
