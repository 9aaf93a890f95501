//! Making, recognising and listing the store's tables.
//!
//! Two tables are the store's own and hold only numbers: `_format`, with the format version, and `_locks`, with one
//! row for each tenant's writers to lock.

use std::collections::BTreeSet;
use std::sync::Arc;

use keepfor_core::store::{FORMAT_VERSION, LiveTable, Table};
use keepfor_core::{Cause, Error};
use keepfor_store_sql::{Dialect, check_format, check_whole, live_tables};
use tokio_postgres::Row;
use tokio_postgres::error::SqlState;

use crate::errors::Outcome;
use crate::pool::{Lease, Pool, Role};
use crate::requests::Request;
use crate::statistics;
use crate::transaction::{BEGIN_READ, BEGIN_WRITE};

/// Queues creators, which have no row to lock yet. The number spells "keepfor".
const CREATORS_LOCK: &str = "SELECT pg_advisory_xact_lock(x'6b656570666f72'::bigint)";
pub const FORMAT: &str = "SELECT max(version) FROM keepfor._format";

/// No row if the schema is missing, and one null if it is empty.
const RELATIONS: &str = "
    SELECT relname::text FROM pg_namespace AS n LEFT JOIN pg_class ON relnamespace = n.oid WHERE nspname = 'keepfor'";
const COLUMNS: &str = "
    SELECT relname::text, attname::text
    FROM pg_namespace AS n JOIN pg_class AS c ON relnamespace = n.oid JOIN pg_attribute ON attrelid = c.oid
    WHERE nspname = 'keepfor' AND relkind IN ('r', 'p', 'm', 'f') AND NOT relispartition
        AND relname NOT IN ('_format', '_locks') AND attnum > 0 AND NOT attisdropped
    ORDER BY relname, attnum";

fn not_found(cause: &str) -> Error {
    Cause::StoreNotFound.error(format!("there is no store at that URL: {cause}"))
}

/// Runs the statements in a new transaction, and returns the rows of the last.
async fn begin(pool: Arc<Pool>, statements: &[&'static str]) -> Outcome<(Lease, Vec<Row>)> {
    let (lease, mut answers) =
        pool.begin(Role::Reader, statements.iter().copied().map(Request::fixed).collect()).await?;
    Ok((lease, answers.pop().unwrap_or_default()))
}

/// Like [`begin`], for a store that may never have been made.
async fn first_contact(pool: Arc<Pool>, statements: &[&'static str]) -> Outcome<(Lease, Vec<Row>)> {
    match begin(pool, statements).await {
        Err(fault) if fault.is(&SqlState::INVALID_CATALOG_NAME) => Err(not_found("the database does not exist").into()),
        outcome => outcome,
    }
}

fn names(relations: &[Row]) -> BTreeSet<String> {
    relations.iter().filter_map(|row| row.try_get(0).ok()).collect()
}

pub async fn create(pool: Arc<Pool>, tables: &[&Table]) -> Outcome<()> {
    let (mut lease, relations) = first_contact(pool, &[BEGIN_WRITE, CREATORS_LOCK, RELATIONS]).await?;
    let present = names(&relations);
    if !present.is_empty() {
        return verify(lease, tables, &present).await;
    }
    let encoding = "SELECT 1 WHERE current_setting('server_encoding') IN ('UTF8', 'SQL_ASCII')";
    if lease.exchange(&[Request::fixed(encoding)]).await?.concat().is_empty() {
        return Err(Error::invalid("the database's encoding must be UTF8").into());
    }
    // An administrator may have made the empty schema for a role that cannot.
    let schema = if relations.is_empty() { "CREATE SCHEMA keepfor;" } else { "" };
    let script = format!(
        "{schema}
         CREATE TABLE keepfor._format (version BIGINT PRIMARY KEY);
         INSERT INTO keepfor._format VALUES ({FORMAT_VERSION});
         CREATE TABLE keepfor._locks (tenant BIGINT PRIMARY KEY);
         {}{}",
        Dialect::Postgres.schema(tables),
        statistics::never_sample(tables)
    );
    lease.run_script(&script).await?;
    lease.commit(Vec::new()).await
}

pub async fn open(pool: Arc<Pool>, tables: &[&Table]) -> Outcome<()> {
    let (lease, relations) = first_contact(pool, &[BEGIN_READ, RELATIONS]).await?;
    let present = names(&relations);
    if present.is_empty() {
        return Err(not_found("the database has no tables in the schema keepfor").into());
    }
    verify(lease, tables, &present).await
}

async fn verify(mut lease: Lease, tables: &[&Table], present: &BTreeSet<String>) -> Outcome<()> {
    if !present.contains("_format") {
        return Err(Error::damaged("the schema keepfor is not a keepfor store").into());
    }
    let format = format_in(&lease.exchange(&[Request::fixed(FORMAT)]).await?.concat());
    Ok(check_whole(format, tables, present)?)
}

fn format_in(rows: &[Row]) -> i64 {
    rows.first().and_then(|row| row.try_get(0).ok()).unwrap_or(0)
}

/// Refuses a store that a later release has migrated since it was opened, given the answer to [`FORMAT`].
pub fn check_format_in(rows: &[Row]) -> keepfor_core::Result<()> {
    check_format(format_in(rows))
}

/// Each statement has a transaction of its own, so none waits for a table while it holds another, and an upgrade that
/// is cut short goes on where it stopped.
pub async fn upgrade(pool: Arc<Pool>, tables: &[&Table]) -> Outcome<()> {
    loop {
        let statements = [BEGIN_WRITE, "SET LOCAL statement_timeout = 0", CREATORS_LOCK, RELATIONS];
        let (mut lease, relations) = begin(Arc::clone(&pool), &statements).await?;
        let live = tables_in(&lease.exchange(&[Request::fixed(COLUMNS)]).await?.concat())?;
        // Samples go first, since dropping them makes a column's indexes again.
        let next = statistics::next_to_clear(&mut lease, tables).await?;
        let next = next.or(Dialect::Postgres.upgrade(tables, &live, &names(&relations))?.into_iter().next());
        let last = format!("UPDATE keepfor._format SET version = {FORMAT_VERSION} WHERE version < {FORMAT_VERSION}");
        match lease.run_script(next.as_ref().unwrap_or(&last)).await {
            Err(fault) if fault.is(&SqlState::INSUFFICIENT_PRIVILEGE) => {
                let why =
                    "it needs a migration, so open it once as the role that owns the schema keepfor and its tables";
                return Err(keepfor_store_sql::unavailable(why).into());
            }
            outcome => outcome?,
        }
        lease.commit(Vec::new()).await?;
        if next.is_none() {
            return Ok(());
        }
    }
}

pub async fn catalogue(pool: Arc<Pool>) -> Outcome<Vec<LiveTable>> {
    tables_in(&begin(pool, &[BEGIN_READ, COLUMNS]).await?.1)
}

fn tables_in(rows: &[Row]) -> Outcome<Vec<LiveTable>> {
    let columns = rows.iter().map(|row| Ok((row.try_get(0)?, row.try_get(1)?)));
    Ok(live_tables(columns.collect::<Outcome<Vec<_>>>()?))
}
