//! An erasure ledger in a database of its own, which all machines share. It holds the bytes that a ledger's file would,
//! in rows that are only ever added.

mod locked;
mod size;

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    time::Duration,
};

use keepfor_core::Result;
use keepfor_store_sql::unavailable;
pub use locked::LockedLedger;
use parking_lot::Mutex;
use size::Watch;
use tokio_postgres::{Row, error::SqlState};

use crate::{
    address::Address,
    errors::{Outcome, cause_of},
    pool::{Lease, Pool, Role},
    requests::Request,
    transaction::{BEGIN_READ, BEGIN_WRITE},
    worker::Worker,
};

/// An erasure appends under its tenant's lock, which the store's server takes back after 30 seconds of silence.
const TIMEOUT: Duration = Duration::from_secs(10);

/// The number in this lock and its two siblings spells "kfledger".
const WAIT_FOR_LOCK: &str = "SELECT pg_advisory_xact_lock(x'6b666c6564676572'::bigint)";

/// No row if the schema is missing, and a null if the table is.
const PRESENT: &str = "
    SELECT c.oid FROM pg_namespace AS n LEFT JOIN pg_class AS c ON relnamespace = n.oid AND relname = 'chunks'
    WHERE nspname = 'keepfor_ledger'";

/// The revision stands for a file's time of change: any edit, by anyone, makes the next append verify the whole ledger.
const TABLES: &str = "
    CREATE TABLE keepfor_ledger.chunks (start BIGINT PRIMARY KEY, bytes BYTEA NOT NULL);
    ALTER TABLE keepfor_ledger.chunks ALTER bytes SET STATISTICS 0;
    CREATE TABLE keepfor_ledger.revision (id UUID PRIMARY KEY);
    INSERT INTO keepfor_ledger.revision VALUES (gen_random_uuid());
    CREATE FUNCTION keepfor_ledger.revise() RETURNS trigger LANGUAGE plpgsql
        SECURITY DEFINER SET search_path = pg_catalog, pg_temp
        AS 'BEGIN UPDATE keepfor_ledger.revision SET id = gen_random_uuid(); RETURN NULL; END';
    CREATE TRIGGER revise AFTER INSERT OR UPDATE OR DELETE OR TRUNCATE ON keepfor_ledger.chunks
        FOR EACH STATEMENT EXECUTE FUNCTION keepfor_ledger.revise();";

/// Servers that were cloned share their system identifier, but not the microsecond in which they started.
const SERVER: &str = "SELECT extract(epoch FROM pg_postmaster_start_time())::text";

/// The schema `keepfor_ledger` in one database. Its calls fail as a file's would: with `NotFound` if there is no ledger,
/// and with `WouldBlock` if another holds the lock.
pub struct PostgresLedger {
    name: String,
    timeout: Duration,
    /// Absent once it is closed.
    link: Mutex<Option<Arc<Link>>>,
    outages: AtomicU64,
    process: u32,
}

struct Link {
    pool: Arc<Pool>,
    watch: Arc<Watch>,
    worker: Worker,
}

impl PostgresLedger {
    /// Only checks the URL, since a ledger that is down must not keep a store from opening.
    pub fn new(url: &str, timeout: Option<Duration>) -> Result<Self> {
        let (address, timeout) = (Address::parse(url)?, timeout.unwrap_or(TIMEOUT).min(TIMEOUT));
        let (name, watch) = (address.without_secrets(), Arc::new(Watch::new(Address::parse(url)?, timeout)));
        let link = Link { pool: Arc::new(Pool::new(address, timeout)), watch, worker: Worker::start(timeout)? };
        let link = Mutex::new(Some(Arc::new(link)));
        Ok(Self { name, timeout, link, outages: AtomicU64::new(0), process: std::process::id() })
    }

    /// Its URL, with only the hosts and the database.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// How many bytes it had a moment ago, or when its server last answered.
    pub fn size(&self) -> Option<u64> {
        let link = self.link().ok()?;
        link.watch.size(&link.worker)
    }

    /// How many calls have failed for a reason that says nothing about the ledger's content, such as the network.
    pub fn outages(&self) -> u64 {
        self.outages.load(Ordering::Relaxed)
    }

    /// Makes the tables where there are none, and leaves them empty.
    pub fn create_tables(&self) -> io::Result<()> {
        let pool = Arc::clone(&self.link()?.pool);
        self.run(async move {
            let (mut lease, present) = begin(pool, &[BEGIN_WRITE, WAIT_FOR_LOCK, PRESENT]).await?;
            match present.first().map(|row| row.try_get::<_, Option<u32>>(0)).transpose()? {
                None => lease.run_script(&format!("CREATE SCHEMA keepfor_ledger; {TABLES}")).await?,
                // An administrator may have made the empty schema for a role that cannot.
                Some(None) => lease.run_script(TABLES).await?,
                Some(Some(_)) => {}
            }
            lease.commit(Vec::new()).await
        })
    }

    /// Keeps every other writer out until the result is dropped.
    pub fn lock(&self, to_write: bool) -> io::Result<LockedLedger<'_>> {
        LockedLedger::take(self, to_write)
    }

    /// Whether its server has answered a moment ago, and so is likely to again.
    pub fn has_just_answered(&self) -> bool {
        self.link().is_ok_and(|link| link.watch.has_just_answered())
    }

    /// Moves all rows to a new table beside them, whose name ends in `mark`, and gives that name.
    pub fn set_aside(&self, mark: u32) -> io::Result<String> {
        let (pool, table) = (Arc::clone(&self.link()?.pool), format!("keepfor_ledger.damaged_{mark:08x}"));
        let script = format!("CREATE TABLE {table} AS TABLE keepfor_ledger.chunks; DELETE FROM keepfor_ledger.chunks");
        self.run(async move {
            let (mut lease, _) = begin(pool, &[BEGIN_WRITE, WAIT_FOR_LOCK]).await?;
            lease.run_script(&script).await?;
            lease.commit(Vec::new()).await
        })?;
        Ok(table)
    }

    /// Whether the database at `url` is on this one's server, under whatever name.
    pub fn shares_server_with(&self, url: &str) -> Result<bool> {
        let link = self.link().map_err(unavailable)?;
        let (own, other) = (Arc::clone(&link.pool), Arc::new(Pool::new(Address::parse(url)?, self.timeout)));
        let server = |pool| async move {
            let (_, rows) = begin(pool, &[BEGIN_READ, SERVER]).await?;
            Outcome::Ok(rows.first().map(|row| row.try_get::<_, String>(0)).transpose()?)
        };
        link.worker.run(async move { Ok(server(own).await? == server(other).await?) })
    }

    /// Ends its connections and its thread.
    pub fn close(&self) {
        self.link.lock().take();
    }

    fn link(&self) -> io::Result<Arc<Link>> {
        self.link.lock().clone().ok_or_else(|| io::Error::other("it is closed"))
    }

    fn run<T: Send + 'static>(&self, task: impl Future<Output = Outcome<T>> + Send + 'static) -> io::Result<T> {
        let is_absent = [SqlState::INVALID_CATALOG_NAME, SqlState::UNDEFINED_TABLE];
        let outcome = self.link()?.worker.run(async move {
            match task.await {
                Err(fault) if is_absent.iter().any(|state| fault.is(state)) => {
                    Ok(Err(io::Error::new(io::ErrorKind::NotFound, fault.cause())))
                }
                outcome => outcome.map(Ok),
            }
        });
        outcome.unwrap_or_else(|error| Err(self.outage(cause_of(&error))))
    }

    fn outage(&self, why: impl Into<String>) -> io::Error {
        self.outages.fetch_add(1, Ordering::Relaxed);
        io::Error::other(why.into())
    }
}

impl Drop for PostgresLedger {
    fn drop(&mut self) {
        // In a forked child, closing the connections would end the parent's sessions.
        if self.process != std::process::id() {
            std::mem::forget(self.link.get_mut().take());
        }
    }
}

/// Runs the statements in a new transaction, and returns the rows of the last.
async fn begin(pool: Arc<Pool>, statements: &[&'static str]) -> Outcome<(Lease, Vec<Row>)> {
    let requests = statements.iter().copied().map(Request::fixed).collect();
    let (lease, mut answers) = pool.begin(Role::Reader, requests).await?;
    Ok((lease, answers.pop().unwrap_or_default()))
}
