//! Where the library under test keeps its store, key and ledger, and the clock that it is given.

use std::{
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering},
    },
};

use anyhow::{Context, Result};
use keepfor::{
    CreateTenant, Durability, Keepfor, Options, RestoreOptions, TakeBackup, Time,
    store::{Store, TABLES, memory::MemoryStore},
};
use keepfor_store_postgres::PostgresStore;
use keepfor_store_sqlite::SqliteStore;
use keepfor_test_postgres::Server;
use tempfile::TempDir;

use crate::{
    faults::{Faulty, Trap},
    rows::Rows,
    steps::*,
};

const MASTER_KEY: [u8; 32] = [7; 32];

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
    place: Place,
    copy: Option<Rows>,
}

struct Place {
    backend: Backend,
    /// How many restores there have been. Each has a directory and a ledger of its own.
    generation: u32,
    url: Option<String>,
    memory: Arc<MemoryStore>,
    trap: Arc<Trap>,
    clock: Arc<AtomicI64>,
    server: Option<Arc<Server>>,
    temp: TempDir,
}

impl Place {
    fn dir(&self, generation: u32) -> PathBuf {
        self.temp.path().join(generation.to_string())
    }

    fn ledger(&self, generation: u32) -> PathBuf {
        self.dir(generation).join("erasure-ledger.jsonl")
    }

    fn backup(&self) -> PathBuf {
        self.temp.path().join("backup.tar.gz")
    }

    fn open(&self) -> Result<(Keepfor, Arc<dyn Store>)> {
        let (clock, dir) = (self.clock.clone(), self.dir(self.generation));
        let options = Options::new()
            .policy(serde_json::json!({"members": {"dana": ["admin"]}}))
            .master_key(MASTER_KEY)
            .ledger(self.ledger(self.generation))
            .durability(Durability::Normal)
            .clock(move || Time::from_unix_micros(clock.load(Ordering::SeqCst)));
        Ok(match (&self.url, self.backend) {
            (Some(url), _) => (keepfor::open(&dir, options.store(url))?, Arc::new(PostgresStore::open(url, TABLES)?)),
            (None, Backend::Sqlite) => {
                (keepfor::open(&dir, options)?, Arc::new(SqliteStore::open(&dir.join("keepfor.db"), TABLES)?))
            }
            (None, _) => {
                std::fs::create_dir_all(&dir)?;
                let store = Faulty { store: self.memory.clone(), trap: self.trap.clone() };
                (keepfor::open_store(Box::new(store), options)?, self.memory.clone())
            }
        })
    }
}

impl Site {
    pub fn new(backend: Backend) -> Result<Self> {
        let server = (backend == Backend::Postgres).then(Server::shared);
        let place = Place {
            backend,
            generation: 0,
            url: server.as_ref().map(|server| server.new_database()),
            memory: Arc::new(MemoryStore::with_tables(TABLES)),
            trap: Arc::default(),
            clock: Arc::new(START.into()),
            server,
            temp: tempfile::tempdir()?,
        };
        let (kf, store) = place.open()?;
        for tenant in TENANTS {
            kf.create_tenant(CreateTenant::new(tenant, policy()))?;
        }
        Ok(Self { kf, store, place, copy: None })
    }

    /// Only the store in memory heeds it.
    pub fn trap(&self) -> &Trap {
        &self.place.trap
    }

    pub fn ledger(&self) -> PathBuf {
        self.place.ledger(self.place.generation)
    }

    pub fn advance_to(&self, time: Instant) {
        self.place.clock.fetch_max(time, Ordering::SeqCst);
    }

    pub fn reopen(&mut self) -> Result<()> {
        self.kf.close();
        (self.kf, self.store) = self.place.open()?;
        Ok(())
    }

    pub fn put_back(&mut self, rows: &Rows) -> Result<()> {
        self.kf.close();
        rows.put_back(&*self.store)?;
        self.reopen()
    }

    pub fn save(&mut self, saved: Saved) -> Result<()> {
        match saved {
            Saved::Copy => self.copy = Some(Rows::all(&*self.store)?),
            Saved::Backup => _ = self.kf.backup(TakeBackup::new(self.place.backup()))?,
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
        let place = &mut self.place;
        place.url = place.server.as_ref().map(|server| server.new_database());
        let options = RestoreOptions::new(MASTER_KEY).ledgers((0..=place.generation).map(|it| place.ledger(it)));
        place.generation += 1;
        keepfor::restore(
            place.backup(),
            place.dir(place.generation),
            place.url.iter().fold(options, RestoreOptions::store),
        )?;
        self.reopen()
    }
}
