//! Where the library under test keeps its store, key and ledger, and the clock that it is given.

use std::{
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering},
    },
    time::SystemTime,
};

use anyhow::{Context, Result, ensure};
use keepfor::{
    CreateTenant, Durability, Keepfor, Options, ReplaceLedger, RestoreOptions, RotateMasterKey, Sweep, TakeBackup,
    Time,
    store::{Store, TABLES, memory::MemoryStore},
};
use keepfor_store_postgres::PostgresStore;
use keepfor_store_sqlite::SqliteStore;
use keepfor_test_postgres::Server;
use tempfile::TempDir;

use crate::{
    meter::{Meter, Metered},
    rows::Rows,
    steps::*,
    traps::{Faulty, Trap},
};

/// With this budget, most erasures, sweeps and replays of a sequence take several commits.
pub const SMALL_BUDGET: u64 = 24;
/// How far a transaction may go past it: its last piece of work, and what one request's own size costs. An
/// erasure's first commit costs most, and grows with the person's linked identifiers.
const OVERRUN: u64 = 400;
/// A link announces each restriction for each identifier.
const PER_LINK: u64 = 600;
const PER_ANNOUNCED: u64 = 150;
/// Cancelling is not batched, so each tree that a step stops may add this many.
const PER_STOPPED_TREE: u64 = 15;

type MasterKey = [u8; 32];

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Backend {
    Memory,
    Sqlite,
    Postgres,
}

pub struct Site {
    /// The tenant `default`, which no step touches.
    pub kf: Keepfor,
    /// The same store, for looking at its rows.
    pub store: Arc<dyn Store>,
    setup: Setup,
    copy: Option<Snapshot>,
    /// The master key of the backup's day.
    backup_key: MasterKey,
}

/// A copy of the database, with the master key of its day.
pub struct Snapshot(Rows, MasterKey);

struct Setup {
    backend: Backend,
    /// How many restores there have been. Each has a directory and a ledger of its own.
    generation: u32,
    key: MasterKey,
    url: Option<String>,
    memory: Arc<MemoryStore>,
    trap: Arc<Trap>,
    meter: Arc<Meter>,
    row_budget: Option<u64>,
    clock: Arc<AtomicI64>,
    server: Option<Arc<Server>>,
    temp: TempDir,
}

impl Setup {
    fn dir(&self, generation: u32) -> PathBuf {
        self.temp.path().join(generation.to_string())
    }

    fn ledger(&self, generation: u32) -> PathBuf {
        self.dir(generation).join("erasure-ledger.jsonl")
    }

    fn backup(&self) -> PathBuf {
        self.temp.path().join("backup.tar.gz")
    }

    fn true_clock(&self) -> Options {
        let clock = self.clock.clone();
        Options::new().clock(move || Time::from_unix_micros(clock.load(Ordering::SeqCst)))
    }

    fn open(&self) -> Result<(Keepfor, Arc<dyn Store>)> {
        self.open_with(self.true_clock())
    }

    fn complete(&self, options: Options) -> Options {
        let options = options
            .policy(serde_json::json!({"members": {"dana": ["admin"]}}))
            .master_key(self.key)
            .ledger(self.ledger(self.generation))
            .durability(Durability::Normal)
            .log_only_when_needed()
            .index_from(2);
        self.row_budget.into_iter().fold(options, Options::row_budget)
    }

    fn open_with(&self, options: Options) -> Result<(Keepfor, Arc<dyn Store>)> {
        let (dir, options) = (self.dir(self.generation), self.complete(options));
        Ok(match (&self.url, self.backend) {
            (Some(url), _) => (keepfor::open(&dir, options.store(url))?, Arc::new(PostgresStore::open(url, TABLES)?)),
            (None, Backend::Sqlite) => {
                (keepfor::open(&dir, options)?, Arc::new(SqliteStore::open(&dir.join("keepfor.db"), TABLES)?))
            }
            (None, _) => {
                std::fs::create_dir_all(&dir)?;
                let store = Faulty { inner: self.memory.clone(), trap: self.trap.clone() };
                let store = Metered { inner: store, meter: self.meter.clone() };
                let trap = self.trap.clone();
                let options = options.wrap_ledger(move |inner| Box::new(Faulty { inner, trap: trap.clone() }));
                (keepfor::open_store(Box::new(store), options)?, self.memory.clone())
            }
        })
    }
}

impl Site {
    pub fn new(backend: Backend, row_budget: Option<u64>) -> Result<Self> {
        let server = (backend == Backend::Postgres).then(Server::shared);
        let setup = Setup {
            backend,
            generation: 0,
            key: [7; 32],
            url: server.as_ref().map(|server| server.new_database()),
            memory: Arc::new(MemoryStore::with_tables(TABLES)),
            trap: Arc::default(),
            meter: Arc::default(),
            row_budget,
            clock: Arc::new(START.into()),
            server,
            temp: tempfile::tempdir()?,
        };
        let (kf, store) = setup.open()?;
        for tenant in TENANTS {
            kf.create_tenant(CreateTenant::new(tenant, policy()))?;
        }
        Ok(Self { kf, store, backup_key: setup.key, setup, copy: None })
    }

    /// Only the store in memory heeds it.
    pub fn trap(&self) -> &Trap {
        &self.setup.trap
    }

    /// Fails if a transaction since the last check went far past its budget. Only the store in memory is metered.
    pub fn check_budget(&self, stopped_trees: u64, linked_restrictions: Option<u64>) -> Result<()> {
        let (most, budget) = (self.setup.meter.take_most(), self.setup.row_budget);
        let linking = linked_restrictions.map_or(0, |count| PER_LINK + count * PER_ANNOUNCED);
        ensure!(
            budget.is_none_or(|budget| most <= budget + OVERRUN + stopped_trees * PER_STOPPED_TREE + linking),
            "one transaction touched {most} rows under the lock"
        );
        Ok(())
    }

    pub fn ledger(&self) -> PathBuf {
        self.setup.ledger(self.setup.generation)
    }

    /// Differs after a write to the ledger's file.
    pub fn ledger_mark(&self) -> Result<(u64, SystemTime)> {
        let file = self.ledger().metadata()?;
        Ok((file.len(), file.modified()?))
    }

    /// A path for a file that one step needs.
    pub fn scratch(&self) -> PathBuf {
        self.setup.temp.path().join("scratch")
    }

    pub fn now(&self) -> Instant {
        self.setup.clock.load(Ordering::SeqCst)
    }

    /// Deletions reach the ledger within a second, so before any time passes here.
    pub fn advance_to(&self, time: Instant) -> Result<()> {
        self.kf.log_deletions()?;
        self.setup.clock.fetch_max(time, Ordering::SeqCst);
        Ok(())
    }

    /// Another process, whose system clock is ahead of the true time by as many days as `error` has at the moment.
    pub fn process_off_by(&self, error: Arc<AtomicI64>) -> Result<Keepfor> {
        let clock = self.setup.clock.clone();
        let time = move || Time::from_unix_micros(clock.load(Ordering::SeqCst) + error.load(Ordering::SeqCst) * DAY);
        Ok(self.setup.open_with(Options::new().clock(time).doubt_clock())?.0)
    }

    /// Another process with the true time. On PostgreSQL it reaches its store through `wrap`.
    pub fn client(&self, pool_size: usize, wrap: impl FnOnce(PostgresStore) -> Box<dyn Store>) -> Result<Keepfor> {
        let Some(url) = &self.setup.url else { return Ok(self.setup.open()?.0) };
        let store = PostgresStore::open(&format!("{url}?pool_size={pool_size}"), TABLES)?;
        Ok(keepfor::open_store(wrap(store), self.setup.complete(self.setup.true_clock()))?)
    }

    pub fn sweep_off_by(&self, days: Days) -> Result<()> {
        self.kf.log_deletions()?;
        // A clock that is behind finds forgotten records due and no erasure, and would hand back references in another event.
        if days < 0 {
            self.kf.sweep(Sweep::new())?;
        }
        let other = self.process_off_by(Arc::new(days.into()))?;
        other.sweep(Sweep::new())?;
        other.close();
        self.kf.sweep(Sweep::new())?;
        Ok(())
    }

    pub fn reopen(&mut self) -> Result<()> {
        self.kf.close();
        (self.kf, self.store) = self.setup.open()?;
        Ok(())
    }

    /// Afterwards exactly one of the two keys opens the store, and it is the new one unless the call failed.
    pub fn rotate_key(&mut self) -> Result<keepfor::Result<()>> {
        let (old, new) = (self.setup.key, self.setup.key.map(|byte| byte.wrapping_add(1)));
        let answer = self.kf.rotate_master_key(RotateMasterKey::new().key(new.to_vec())).map(drop);
        self.setup.trap.disarm();
        let opening = [old, new].into_iter().filter(|&key| {
            self.setup.key = key;
            self.setup.open().is_ok_and(|(kf, _)| kf.tenants().is_ok())
        });
        let opening: Vec<MasterKey> = opening.collect();
        ensure!(opening == [new] || (answer.is_err() && opening == [old]), "after a rotation, the wrong keys open");
        self.setup.key = opening[0];
        Ok(answer)
    }

    pub fn replace_ledger(&self) -> Result<()> {
        std::fs::remove_file(self.ledger())?;
        self.kf.acting_as(ADMINS[0]).ledgers().replace(ReplaceLedger::new("it was lost"))?;
        Ok(())
    }

    pub fn snapshot(&self) -> Result<Snapshot> {
        Ok(Snapshot(Rows::all(&*self.store)?, self.setup.key))
    }

    pub fn put_back(&mut self, Snapshot(rows, key): &Snapshot) -> Result<()> {
        self.kf.close();
        self.setup.key = *key;
        rows.put_back(&*self.store)?;
        self.reopen()
    }

    pub fn save(&mut self, saved: Saved) -> Result<()> {
        match saved {
            Saved::Copy => self.copy = Some(self.snapshot()?),
            Saved::Backup => {
                self.kf.backup(TakeBackup::new(self.setup.backup()))?;
                self.backup_key = self.setup.key;
            }
        }
        Ok(())
    }

    /// Puts the copy back under the open handle, unless it needs another master key.
    pub fn fail_over(&mut self) -> Result<()> {
        match &self.copy {
            Some(Snapshot(rows, key)) if *key == self.setup.key => rows.put_back(&*self.store)?,
            _ => return self.recover(Saved::Copy),
        }
        // Any call of a tenant's brings it up to date, but the checks look at its rows first.
        for tenant in TENANTS {
            match self.kf.tenant(tenant).and_then(|kf| kf.events().pending()) {
                Err(error) if error.code() != "tenant_not_found" => return Err(error.into()),
                _ => {}
            }
        }
        Ok(())
    }

    pub fn recover(&mut self, saved: Saved) -> Result<()> {
        if saved == Saved::Copy {
            let rows = self.copy.take().context("no copy was made")?;
            self.put_back(&rows)?;
            self.copy = Some(rows);
            return Ok(());
        }
        self.kf.log_deletions()?;
        let setup = &mut self.setup;
        setup.url = setup.server.as_ref().map(|server| server.new_database());
        setup.key = self.backup_key;
        let options = RestoreOptions::new(setup.key).ledgers((0..=setup.generation).map(|it| setup.ledger(it)));
        setup.generation += 1;
        keepfor::restore(
            setup.backup(),
            setup.dir(setup.generation),
            setup.url.iter().fold(options, RestoreOptions::store),
        )?;
        self.reopen()
    }
}
