//! The statements that change rows.

use keepfor_core::store::{ColumnType, Table};

use crate::{Dialect, names, tenant_and};

/// All that decides a write's statement, cheap to hash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WriteShape {
    table: usize,
    change: Change,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Change {
    Put,
    PutMany,
    /// One bit for each column. [`Dialect::schema`] asks that a table have few enough.
    Update(u128),
    Delete,
}

impl WriteShape {
    /// The shape of [`Dialect::insert`].
    pub fn put(table: &'static Table) -> Self {
        Self { table: std::ptr::from_ref(table).addr(), change: Change::Put }
    }

    /// The shape of [`insert_many`].
    pub fn put_many(table: &'static Table) -> Self {
        Self { change: Change::PutMany, ..Self::put(table) }
    }

    /// None if there is no column to set.
    pub fn update(table: &'static Table, columns: impl Iterator<Item = usize>) -> Option<Self> {
        let mask = columns.fold(0, |mask, column| mask | 1 << column);
        (mask != 0).then_some(Self { change: Change::Update(mask), ..Self::put(table) })
    }

    /// The shape of [`Dialect::delete`].
    pub fn delete(table: &'static Table) -> Self {
        Self { change: Change::Delete, ..Self::put(table) }
    }
}

impl Dialect {
    /// Adds a row. Its parameters are the tenant and the row.
    ///
    /// If the key is taken, PostgreSQL replaces the row. SQLite changes nothing, and the caller then updates: a
    /// statement that can abort halfway would make it copy every page that the statement touches.
    pub fn insert(self, table: &Table) -> String {
        let columns = tenant_and(table, 0..table.columns.len());
        let values: Vec<String> = (1..=columns.len()).map(|number| self.parameter(number)).collect();
        let target = format!("INTO {} ({}) VALUES ({})", self.table_name(table), columns.join(", "), values.join(", "));
        match self {
            Self::Sqlite => format!("INSERT OR FAIL {target} ON CONFLICT DO NOTHING"),
            Self::Postgres => format!("INSERT {target} {}", self.replace_on_conflict(table)),
        }
    }

    /// Sets at least one column. Its parameters are the new values, the tenant (unless the key is packed) and the key.
    pub fn update(self, table: &Table, columns: &[usize]) -> String {
        let verb = if self == Self::Sqlite { "UPDATE OR FAIL" } else { "UPDATE" };
        let changes = self.equations(names(table, columns.iter().copied()), 1).join(", ");
        let key = self.equations(self.primary_key(table), columns.len() + 1).join(" AND ");
        format!("{verb} {} SET {changes} WHERE {key}", self.table_name(table))
    }

    /// Its parameters are the tenant (unless the key is packed) and the key.
    pub fn delete(self, table: &Table) -> String {
        let key = self.equations(self.primary_key(table), 1).join(" AND ");
        format!("DELETE FROM {} WHERE {key}", self.table_name(table))
    }

    fn replace_on_conflict(self, table: &Table) -> String {
        let rest = names(table, (0..table.columns.len()).filter(|column| !table.key.contains(column)));
        let changes: Vec<String> = rest.iter().map(|name| format!("{name} = excluded.{name}")).collect();
        let action = if changes.is_empty() { "NOTHING".into() } else { format!("UPDATE SET {}", changes.join(", ")) };
        format!("ON CONFLICT ({}) DO {action}", self.primary_key(table).join(", "))
    }

    fn equations(self, names: Vec<String>, first: usize) -> Vec<String> {
        names.iter().zip(first..).map(|(name, number)| format!("{name} = {}", self.parameter(number))).collect()
    }
}

/// PostgreSQL's [`Dialect::insert`] for rows with distinct keys: each parameter is an array of one column's values.
pub fn insert_many(table: &Table) -> String {
    let dialect = Dialect::Postgres;
    let types = [ColumnType::Int].into_iter().chain(table.columns.iter().map(|column| column.ty));
    let arrays: Vec<String> =
        types.zip(1..).map(|(ty, number)| format!("${number}::{}[]", dialect.type_name(ty))).collect();
    let (name, columns) = (dialect.table_name(table), tenant_and(table, 0..table.columns.len()).join(", "));
    format!(
        "INSERT INTO {name} ({columns}) SELECT * FROM unnest({}) {}",
        arrays.join(", "),
        dialect.replace_on_conflict(table)
    )
}
