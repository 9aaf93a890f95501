//! A SQLite store that breaks at a chosen step of its write transactions.

use std::{
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering},
    },
};

use keepfor::{
    Error, Keepfor, Options, Result,
    store::{Commit, LiveTable, Row, Scan, Store, TABLES, TenantNumber, Transaction, Write},
};
use keepfor_store_sqlite::SqliteStore;

/// The steps are: having begun, each batch of writes, and just before and after a commit.
#[derive(Clone)]
pub struct Tripwire {
    steps_left: Arc<AtomicI64>,
    reads_left: Arc<AtomicI64>,
    on_trip: Arc<dyn Fn() + Send + Sync>,
}

impl Tripwire {
    pub fn new(on_trip: Arc<dyn Fn() + Send + Sync>) -> Self {
        Self { steps_left: Arc::new(i64::MAX.into()), reads_left: Arc::new(i64::MAX.into()), on_trip }
    }

    /// Opens the store in a data directory, with the key and the ledger that are there.
    pub fn open(&self, dir: &Path, options: Options) -> Result<Keepfor> {
        let store = Wired(SqliteStore::open(&dir.join("keepfor.db"), TABLES)?, self.clone());
        let options = options.master_key(dir.join("master.key")).ledger(dir.join("erasure-ledger.jsonl"));
        keepfor::open_store(Box::new(store), options)
    }

    /// That step fails, and so does every later one.
    pub fn arm(&self, step: u64) {
        self.steps_left.store(step as i64, Ordering::SeqCst);
    }

    /// That read of the write transactions fails, and nothing else.
    pub fn fail_read(&self, read: u64) {
        self.reads_left.store(read as i64, Ordering::SeqCst);
    }

    pub fn disarm(&self) {
        self.steps_left.store(i64::MAX, Ordering::SeqCst);
    }

    pub fn has_tripped(&self) -> bool {
        self.steps_left.load(Ordering::SeqCst) < 0 || self.reads_left.load(Ordering::SeqCst) < 0
    }

    fn step(&self) -> Result<()> {
        if self.steps_left.fetch_sub(1, Ordering::SeqCst) > 0 {
            return Ok(());
        }
        (self.on_trip)();
        Err(Error::unavailable("store_unavailable", "tripped"))
    }
}

struct Wired<T>(T, Tripwire);

impl Store for Wired<SqliteStore> {
    fn read(&self) -> Result<Box<dyn Transaction + '_>> {
        self.0.read()
    }

    fn write(&self, tenant: TenantNumber) -> Result<Box<dyn Transaction + '_>> {
        let transaction = self.0.write(tenant)?;
        self.1.step()?;
        Ok(Box::new(Wired(transaction, self.1.clone())))
    }

    fn catalogue(&self) -> Result<Vec<LiveTable>> {
        self.0.catalogue()
    }

    fn upgrade(&self, tables: &'static [&'static keepfor::store::Table]) -> Result<()> {
        self.1.step()?;
        self.0.upgrade(tables)?;
        self.1.step()
    }

    fn scrub(&self) -> Result<bool> {
        self.0.scrub()
    }
}

impl Transaction for Wired<Box<dyn Transaction + '_>> {
    fn fetch(&mut self, scans: &[Scan]) -> Result<Vec<Vec<Row>>> {
        if self.1.reads_left.fetch_sub(1, Ordering::SeqCst) == 0 {
            return Err(Error::unavailable("store_unavailable", "tripped"));
        }
        self.0.fetch(scans)
    }

    fn apply(&mut self, writes: Vec<Write>) -> Result<()> {
        self.1.step().and_then(|()| self.0.apply(writes))
    }

    fn commit(self: Box<Self>, how: Commit) -> Result<()> {
        self.1.step()?;
        self.0.commit(how)?;
        self.1.step()
    }
}
