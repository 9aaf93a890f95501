//! Keeping sealed and look-up values out of the planner's statistics. A sample there would outlive its row, and a
//! wrapped key beside a sealed text is enough to read it.

use keepfor_core::store::{Column, ColumnType, Cover, Table};
use keepfor_store_sql::live_tables;

use crate::errors::Outcome;
use crate::pool::Lease;
use crate::requests::Request;

const SAMPLED: &str = "
    SELECT relname::text, attname::text
    FROM pg_namespace AS n JOIN pg_class AS c ON relnamespace = n.oid JOIN pg_attribute ON attrelid = c.oid
    WHERE nspname = 'keepfor' AND relkind = 'r' AND attnum > 0 AND attstattarget IS DISTINCT FROM 0
    ORDER BY relname";

fn private_columns(table: &Table) -> impl Iterator<Item = &Column> {
    table.columns.iter().filter(|column| column.cover != Cover::MetadataOnly)
}

fn alter(table: &Table, changes: impl Iterator<Item = String>) -> Option<String> {
    let changes = Vec::from_iter(changes).join(", ");
    (!changes.is_empty()).then(|| format!("ALTER TABLE keepfor.\"{}\" {changes};", table.name))
}

fn unsampled(column: &Column) -> String {
    format!("ALTER \"{}\" SET STATISTICS 0", column.name)
}

/// For tables that were just made.
pub fn never_sample(tables: &[&Table]) -> String {
    tables.iter().filter_map(|table| alter(table, private_columns(table).map(unsampled))).collect()
}

/// A statement for the next table that the server still samples, if there is one. Only a change of type drops the
/// samples that it has, and a change to the same type rewrites no row.
pub async fn next_to_clear(lease: &mut Lease, tables: &[&Table]) -> Outcome<Option<String>> {
    let rows = lease.exchange(&[Request::fixed(SAMPLED)]).await?.concat();
    let pairs = rows.iter().map(|row| Ok((row.try_get(0)?, row.try_get(1)?)));
    let sampled = live_tables(pairs.collect::<Outcome<Vec<_>>>()?);
    let cleared = |column: &Column| {
        let same_type = match column.ty {
            ColumnType::Int => "BIGINT",
            ColumnType::Text => "TEXT COLLATE \"C\"",
            ColumnType::Bytes => "BYTEA",
        };
        format!("ALTER \"{}\" TYPE {same_type}, {}", column.name, unsampled(column))
    };
    Ok(tables.iter().find_map(|table| {
        let live = sampled.iter().find(|live| live.name == table.name)?;
        alter(table, private_columns(table).filter(|it| live.columns.iter().any(|name| name == it.name)).map(cleared))
    }))
}
