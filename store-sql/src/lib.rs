//! The SQL of keepfor's stores, built from its table declarations. Values are always parameters.

mod schema;
mod select;
mod write;

use keepfor_core::store::Table;

pub use schema::{index_name, live_tables};
pub use select::ScanShape;
pub use write::WriteShape;

/// The PostgreSQL schema that holds keepfor's tables, apart from the host's.
pub const POSTGRES_SCHEMA: &str = "keepfor";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    Sqlite,
    Postgres,
}

impl Dialect {
    /// The column that holds `tenant << 40 | key` and is the table's rowid, if there is one.
    pub fn packed_key(self, table: &Table) -> Option<usize> {
        table.int_key().filter(|_| self == Self::Sqlite)
    }

    fn table_name(self, table: &Table) -> String {
        match self {
            Self::Sqlite => quote(table.name),
            Self::Postgres => format!("{}.{}", quote(POSTGRES_SCHEMA), quote(table.name)),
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

/// The conditions under which a row is in an index. A query repeats them so that it can use the index.
fn not_null(table: &Table, indexed: &[usize]) -> Vec<String> {
    let nullable = indexed.iter().copied().filter(|&column| table.columns[column].nullable);
    names(table, nullable).iter().map(|name| format!("{name} IS NOT NULL")).collect()
}
