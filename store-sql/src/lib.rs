//! The SQL of keepfor's stores, built from its table declarations. Values are always parameters.

#![warn(missing_docs)]

mod schema;
mod select;
mod write;

use std::fmt::Display;

use keepfor_core::Error;
use keepfor_core::store::Table;

pub use schema::{check_complete, check_format, check_whole, index_name, live_tables};
pub use select::ScanShape;
pub use write::{WriteShape, insert_many};

/// The PostgreSQL schema that holds keepfor's tables, apart from the host's.
pub const POSTGRES_SCHEMA: &str = "keepfor";

/// The error of a store that may work again later.
pub fn unavailable(cause: impl Display) -> Error {
    Error::unavailable("store_unavailable", format!("the store cannot be used now: {cause}"))
}

/// Which database the SQL is written for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// Parameters are `?1`, and a key of one integer is packed into the rowid.
    Sqlite,
    /// Parameters are `$1`, and the tables are in [`POSTGRES_SCHEMA`].
    Postgres,
}

impl Dialect {
    /// The column that holds `tenant << 40 | key` and is the table's rowid, if there is one.
    pub fn packed_key(self, table: &Table) -> Option<usize> {
        table.int_key().filter(|_| self == Self::Sqlite)
    }

    fn table_name(self, table: &Table) -> String {
        self.qualified(table.name)
    }

    fn qualified(self, name: &str) -> String {
        match self {
            Self::Sqlite => quote(name),
            Self::Postgres => format!("{}.{}", quote(POSTGRES_SCHEMA), quote(name)),
        }
    }

    /// The conditions under which a row is in an index. A query repeats them so that it can use the index.
    ///
    /// PostgreSQL has no `INDEXED BY`, and with few rows or skewed ones it picks indexes that read a whole tenant.
    /// So each index has a condition of its own, always true, which keeps every other query away from it.
    fn index_conditions(self, table: &Table, index: usize) -> Vec<String> {
        let nullable = table.indexes[index].columns.iter().copied().filter(|&column| table.columns[column].nullable);
        let mut conditions: Vec<_> = names(table, nullable).iter().map(|name| format!("{name} IS NOT NULL")).collect();
        if self == Self::Postgres {
            conditions.push(format!("{TENANT} <> -{}", index + 1));
        }
        conditions
    }

    /// How a column is sorted. An index holds no null, but on PostgreSQL it declares them first and the primary key
    /// last, which keeps the index's queries away from the primary key.
    fn direction(self, indexed: bool, reverse: bool) -> &'static str {
        match (self == Self::Postgres && indexed, reverse) {
            (true, false) => " NULLS FIRST",
            (true, true) => " DESC NULLS LAST",
            (false, false) => "",
            (false, true) => " DESC",
        }
    }

    /// Parameters count from 1.
    fn parameter(self, number: usize) -> String {
        match self {
            Self::Sqlite => format!("?{number}"),
            Self::Postgres => format!("${number}"),
        }
    }
}

const TENANT: &str = "\"tenant\"";

fn quote(identifier: &str) -> String {
    format!("\"{}\"", identifier.replace('"', "\"\""))
}

fn names(table: &Table, columns: impl IntoIterator<Item = usize>) -> Vec<String> {
    columns.into_iter().map(|column| quote(table.columns[column].name)).collect()
}

fn tenant_and(table: &Table, columns: impl IntoIterator<Item = usize>) -> Vec<String> {
    [vec![TENANT.to_owned()], names(table, columns)].concat()
}
