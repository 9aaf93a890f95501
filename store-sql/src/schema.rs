//! Tables and indexes.

use keepfor_core::schema::format_1;
use std::collections::BTreeSet;

use keepfor_core::store::{Column, ColumnType, FORMAT_VERSION, Index, LiveTable, Table};
use keepfor_core::{Error, Result};

use crate::{Dialect, TENANT, names, quote, tenant_and};

/// An index's name in the database, where tables and indexes share one namespace.
pub fn index_name(table: &Table, index: &Index) -> String {
    format!("{}__{}", table.name, index.name.to_lowercase())
}

/// Refuses a database that lacks one of the tables or their indexes, given the names of all that it has.
pub fn check_complete(tables: &[&Table], present: &BTreeSet<String>) -> Result<()> {
    let mut expected = tables.iter().flat_map(|table| {
        [table.name.to_owned()].into_iter().chain(table.indexes.iter().map(|index| index_name(table, index)))
    });
    expected
        .find(|name| !present.contains(name))
        .map_or(Ok(()), |name| Err(Error::damaged(format!("{name} is missing"))))
}

/// [`check_complete`] for a database of any format that this release opens. One of format 1 must have that format's
/// tables, since an upgrade would make a lost one again empty.
pub fn check_whole(format: i64, tables: &[&Table], present: &BTreeSet<String>) -> Result<()> {
    check_format(format)?;
    if format == FORMAT_VERSION {
        return check_complete(tables, present);
    }
    let mut expected = format_1::tables().filter(|old| tables.iter().any(|table| table.name == old.name));
    expected
        .find(|old| !present.contains(&old.name))
        .map_or(Ok(()), |old| Err(Error::damaged(format!("{} is missing", old.name))))
}

/// Refuses a format that this release can neither use nor migrate.
pub fn check_format(found: i64) -> Result<()> {
    match found {
        1..=FORMAT_VERSION => Ok(()),
        ..1 => Err(Error::damaged("its format version is unknown")),
        _ => Err(Error::newer_store(found)),
    }
}

impl Dialect {
    /// The script that creates the tables, each of at most 128 columns, and their indexes.
    pub fn schema(self, tables: &[&Table]) -> String {
        let statements = tables.iter().flat_map(|table| {
            let indexes = (0..table.indexes.len()).map(|index| self.create_index(table, index));
            [self.create_table(table)].into_iter().chain(indexes)
        });
        statements.map(|statement| statement + ";\n").collect()
    }

    pub(crate) fn type_name(self, ty: ColumnType) -> &'static str {
        match (self, ty) {
            (Self::Sqlite, ColumnType::Int) => "INTEGER",
            (Self::Sqlite, ColumnType::Bytes) => "BLOB",
            (Self::Postgres, ColumnType::Int) => "BIGINT",
            (Self::Postgres, ColumnType::Bytes) => "BYTEA",
            (_, ColumnType::Text) => "TEXT",
        }
    }

    /// The statements that take a database to the declared schema, given its tables and the names of all that it has.
    /// Each can be committed by itself. They keep every row, and drop only indexes of ours that are no longer declared.
    pub fn upgrade(self, tables: &[&Table], live: &[LiveTable], present: &BTreeSet<String>) -> Result<Vec<String>> {
        let mut statements = Vec::new();
        for table in tables {
            if let Some(live) = live.iter().find(|live| live.name == table.name) {
                for column in table.columns.iter().filter(|column| !live.columns.iter().any(|name| name == column.name))
                {
                    if format_1::tables()
                        .any(|old| old.name == table.name && old.columns.iter().any(|name| name == column.name))
                    {
                        return Err(Error::damaged(format!("{}.{} is missing", table.name, column.name)));
                    }
                    statements.push(format!(
                        "ALTER TABLE {} ADD COLUMN {}",
                        self.table_name(table),
                        self.define_column(column)
                    ));
                }
            } else {
                statements.push(self.create_table(table));
            }
            let indexes: Vec<String> = table.indexes.iter().map(|index| index_name(table, index)).collect();
            let missing = (0..indexes.len()).filter(|&index| !present.contains(&indexes[index]));
            statements.extend(missing.map(|index| self.create_index(table, index)));
            let ours = present.iter().filter(|name| name.starts_with(&format!("{}__by_", table.name)));
            statements.extend(
                ours.filter(|name| !indexes.contains(name)).map(|name| format!("DROP INDEX {}", self.qualified(name))),
            );
        }
        Ok(statements)
    }

    fn define_column(self, column: &Column) -> String {
        let collation = if (self, column.ty) == (Self::Postgres, ColumnType::Text) { " COLLATE \"C\"" } else { "" };
        let constraint = if column.nullable { "" } else { " NOT NULL" };
        format!("{} {}{collation}{constraint}", quote(column.name), self.type_name(column.ty))
    }

    fn create_table(self, table: &Table) -> String {
        let mut parts = vec![format!("{TENANT} {} NOT NULL", self.type_name(ColumnType::Int))];
        parts.extend(table.columns.iter().map(|column| self.define_column(column)));
        parts.push(format!("PRIMARY KEY ({})", self.primary_key(table).join(", ")));
        let options = match (self, self.packed_key(table)) {
            (Self::Sqlite, Some(_)) => " STRICT",
            (Self::Sqlite, None) => " STRICT, WITHOUT ROWID",
            (Self::Postgres, _) => "",
        };
        format!("CREATE TABLE {} ({}){options}", self.table_name(table), parts.join(", "))
    }

    pub(crate) fn primary_key(self, table: &Table) -> Vec<String> {
        let mut key = tenant_and(table, table.key.iter().copied());
        if self.packed_key(table).is_some() {
            key.remove(0);
        }
        key
    }

    fn create_index(self, table: &Table, position: usize) -> String {
        let index = &table.indexes[position];
        let mut order = table.order(Some(position));
        // SQLite ends every index entry with the rowid anyway.
        order.pop_if(|last| Some(*last) == self.packed_key(table));
        let conditions = self.index_conditions(table, position);
        let partial =
            if conditions.is_empty() { String::new() } else { format!(" WHERE {}", conditions.join(" AND ")) };
        let columns: Vec<_> = names(table, order).into_iter().map(|name| name + self.direction(true, false)).collect();
        let columns = [vec![TENANT.to_owned()], columns].concat().join(", ");
        format!("CREATE INDEX {} ON {} ({columns}){partial}", quote(&index_name(table, index)), self.table_name(table))
    }
}

/// Groups the names of tables and columns, in the order in which a database's catalogue gave them.
pub fn live_tables(columns: impl IntoIterator<Item = (String, String)>) -> Vec<LiveTable> {
    let mut tables: Vec<LiveTable> = Vec::new();
    for (name, column) in columns {
        match tables.last_mut().filter(|table| table.name == name) {
            Some(table) => table.columns.push(column),
            None => tables.push(LiveTable { name, columns: vec![column] }),
        }
    }
    tables
}
