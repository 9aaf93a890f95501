//! keepfor's store for many machines: the schema `keepfor` in a PostgreSQL database.
//!
//! Calls block. The network is driven by a thread of the store's own, so they are safe inside an async runtime.

#![warn(missing_docs)]

mod address;
mod connection;
mod errors;
mod ledger;
mod pool;
mod queue;
mod requests;
mod schema;
mod scrub;
mod session;
mod statistics;
mod tls;
mod transaction;
mod waiting;
mod worker;

use std::{fmt, sync::Arc, time::Duration};

use address::Address;
use errors::Outcome;
use keepfor_core::{
    Error, Result,
    store::{LiveTable, Queued, Scan, Store, Table, TenantNumber, Transaction},
};
pub use ledger::{LockedLedger, PostgresLedger};
use pool::Pool;
use transaction::{Reading, Writing};
pub use waiting::{interrupt_when, is_interrupted};
use worker::Worker;

/// The server's limit on one statement.
const STATEMENT_TIMEOUT: Duration = Duration::from_secs(60);
/// How long a call waits for a server that says nothing.
const CALL_TIMEOUT: Duration = STATEMENT_TIMEOUT.saturating_add(Duration::from_secs(5));

/// A pool of connections to one database. It reconnects by itself.
///
/// A URL is libpq's, `postgres://user:password@host:port/database?sslmode=verify-full&sslrootcert=ca.pem`, and may
/// also set `pool_size`, the most connections to hold (16, of which writers get at most half). libpq's variables and
/// files add to it.
pub struct PostgresStore {
    pool: Arc<Pool>,
    seating: Arc<queue::Seating>,
    read_only: bool,
    worker: Worker,
}

impl PostgresStore {
    /// Opens the store, first making its tables if the database has none. Several processes may try at once.
    pub fn create(url: &str, tables: &'static [&'static Table]) -> Result<Self> {
        Self::create_with_timeout(url, tables, None)
    }

    /// Like [`Self::create`], where any wait for the server that lasts `timeout` fails its call.
    pub fn create_with_timeout(
        url: &str,
        tables: &'static [&'static Table],
        timeout: Option<Duration>,
    ) -> Result<Self> {
        let store = Self::new(url, timeout)?;
        store.run(move |pool| schema::create(pool, tables))?;
        Ok(store)
    }

    /// Opens an existing store. One that is missing, incomplete or newer than this version is an error.
    pub fn open(url: &str, tables: &'static [&'static Table]) -> Result<Self> {
        Self::open_with_timeout(url, tables, None)
    }

    /// Like [`Self::open`], where any wait for the server that lasts `timeout` fails its call.
    pub fn open_with_timeout(url: &str, tables: &'static [&'static Table], timeout: Option<Duration>) -> Result<Self> {
        Self::new(url, timeout)?.verified(tables)
    }

    /// Opens an existing store with a role that may only read. Any call that lasts `timeout`, even this one, fails.
    pub fn open_read_only(url: &str, tables: &'static [&'static Table], timeout: Duration) -> Result<Self> {
        Self { read_only: true, ..Self::new(url, Some(timeout))? }.verified(tables)
    }

    /// How often scans, writes and transactions have waited for the server. Making a connection is not counted.
    pub fn round_trips(&self) -> u64 {
        self.pool.round_trips()
    }

    fn new(url: &str, timeout: Option<Duration>) -> Result<Self> {
        let pool = Pool::new(Address::parse(url)?, timeout.unwrap_or(STATEMENT_TIMEOUT));
        let worker = Worker::start(timeout.unwrap_or(CALL_TIMEOUT))?;
        Ok(Self { pool: Arc::new(pool), seating: Arc::default(), read_only: false, worker })
    }

    fn verified(self, tables: &'static [&'static Table]) -> Result<Self> {
        self.run(move |pool| schema::open(pool, tables))?;
        Ok(self)
    }

    fn run<T, F>(&self, task: impl FnOnce(Arc<Pool>) -> F) -> Result<T>
    where
        T: Send + 'static,
        F: Future<Output = Outcome<T>> + Send + 'static,
    {
        self.worker.run(task(Arc::clone(&self.pool)))
    }

    fn ensure_writable(&self) -> Result<()> {
        if self.read_only { Err(Error::read_only()) } else { Ok(()) }
    }
}

impl Store for PostgresStore {
    fn read(&self) -> Result<Box<dyn Transaction + '_>> {
        Ok(Box::new(Reading::new(self)))
    }

    fn write(&self, tenant: TenantNumber) -> Result<Box<dyn Transaction + '_>> {
        self.ensure_writable()?;
        Ok(Box::new(Writing::begin(self, tenant)?))
    }

    fn has_queue(&self) -> bool {
        !self.read_only
    }

    fn queue(&self, tenant: TenantNumber, numbered: &'static Table, scans: &[Scan]) -> Result<Queued<'_>> {
        self.ensure_writable()?;
        queue::join(self, tenant, numbered, scans)
    }

    fn catalogue(&self) -> Result<Vec<LiveTable>> {
        self.run(schema::catalogue)
    }

    fn upgrade(&self, tables: &'static [&'static Table]) -> Result<()> {
        self.ensure_writable()?;
        // Making an index reads its whole table.
        self.worker.run_for(Duration::MAX, schema::upgrade(Arc::clone(&self.pool), tables))
    }

    /// True once no earlier snapshot is open on the store's tables. Dead rows stay on the server's disk regardless.
    fn scrub(&self) -> Result<bool> {
        self.ensure_writable()?;
        self.run(scrub::outlast_readers)
    }
}

impl fmt::Debug for PostgresStore {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("PostgresStore").field("read_only", &self.read_only).finish_non_exhaustive()
    }
}
