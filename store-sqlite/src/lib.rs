//! keepfor's embedded store: one SQLite file, which threads and processes may share.
//!
//! On Linux its locks survive whatever else the process does with the files. On other systems a host must not open the
//! database or its `-shm` file itself: closing any descriptor of a file drops every lock that the process holds on it.

#![warn(missing_docs)]

mod connection;
mod errors;
mod file;
mod folding;
#[cfg(unix)]
mod fork;
mod gather;
mod locks;
mod log;
mod own_commits;
mod stamp;
mod statements;
mod transaction;

use std::fmt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use keepfor_core::store::{Commit, LiveTable, Stamp, Store, Table, TenantNumber, Transaction};
use keepfor_core::{Error, Result};
use parking_lot::{FairMutex, Mutex};

use connection::{Access, Connection};
use errors::{Translate, unavailable};
use log::Log;
use own_commits::OwnCommits;
use stamp::IndexHeader;
use transaction::{Reading, Writing};

/// How long a call waits for other writers.
const PATIENCE: Duration = Duration::from_secs(30);

const IDLE_READERS: usize = 16;

/// An open SQLite file, with a pool of readers and at most one connection that writes.
pub struct SqliteStore {
    path: PathBuf,
    patience: Duration,
    readers: Mutex<Vec<Connection>>,
    header: Option<IndexHeader>,
    own_commits: Mutex<OwnCommits>,
    /// Dropped last, since only a connection that can write folds the log into the database as it closes.
    writer: Option<Writer>,
}

struct Writer {
    log: Log,
    connection: FairMutex<Connection>,
    watch: Mutex<Option<folding::Watch>>,
}

impl SqliteStore {
    /// Opens the store at `path`, first making it if there is no file. Several processes may try at once.
    pub fn create(path: &Path, tables: &'static [&'static Table]) -> Result<Self> {
        file::create_if_missing(path, tables)?;
        Self::open(path, tables)
    }

    /// Opens an existing store. One that is missing, damaged or newer than this version is an error.
    pub fn open(path: &Path, tables: &'static [&'static Table]) -> Result<Self> {
        Self::connect(path, tables, Access::Write, PATIENCE)
    }

    /// Opens an existing store for reading. A call that finds it locked for `timeout` fails.
    pub fn open_read_only(path: &Path, tables: &'static [&'static Table], timeout: Duration) -> Result<Self> {
        Self::connect(path, tables, Access::Read, timeout)
    }

    fn connect(path: &Path, tables: &[&Table], access: Access, patience: Duration) -> Result<Self> {
        let path = file::locate(path)?;
        let mut first = Connection::open(&path, access, patience)?;
        file::verify(&path, &first.sqlite, tables)?;
        let (writer, readers) = match access {
            Access::Write => {
                first.start_log()?;
                (
                    Some(Writer { log: Log::open(&path)?, connection: FairMutex::new(first), watch: Mutex::default() }),
                    Vec::new(),
                )
            }
            Access::Read => (None, vec![first]),
        };
        let header = IndexHeader::map(Connection::open(&path, Access::Read, patience)?.sqlite)?;
        Ok(Self { path, patience, readers: Mutex::new(readers), header, own_commits: Mutex::default(), writer })
    }

    /// SQLite's own check of every page and index. Returns the faults found, so nothing for a sound file.
    pub fn integrity_check(&self) -> Result<Vec<String>> {
        // A new connection, so that the pages come from the file and not from a cache.
        let connection = Connection::open(&self.path, Access::Read, self.patience)?;
        let mut faults = Vec::new();
        let outcome = connection.sqlite.pragma_query(None, "integrity_check", |row| {
            faults.extend(Some(row.get::<_, String>(0)?).filter(|line| line != "ok"));
            Ok(())
        });
        match outcome.translate() {
            Err(error) if error.kind() == keepfor_core::ErrorKind::Integrity => faults.push(error.to_string()),
            other => other?,
        }
        Ok(faults)
    }

    fn writer(&self) -> Result<&Writer> {
        self.writer.as_ref().ok_or_else(Error::read_only)
    }

    fn begin_writing(&self) -> Result<Writing<'_>> {
        let writer = self.writer()?;
        let connection = writer.connection.try_lock_for(self.patience).ok_or_else(|| unavailable(errors::LOCKED))?;
        Writing::begin(connection, self, &writer.log)
    }

    fn take_reader(&self) -> Result<Connection> {
        let idle = self.readers.lock().pop();
        idle.map_or_else(|| Connection::open(&self.path, Access::Read, self.patience), Ok)
    }

    fn return_reader(&self, connection: Connection) {
        let mut idle = self.readers.lock();
        if idle.len() < IDLE_READERS {
            idle.push(connection);
        }
    }
}

impl Store for SqliteStore {
    fn read(&self) -> Result<Box<dyn Transaction + '_>> {
        Ok(Box::new(Reading::begin(self)?))
    }

    fn write(&self, _tenant: TenantNumber) -> Result<Box<dyn Transaction + '_>> {
        Ok(Box::new(self.begin_writing()?))
    }

    fn catalogue(&self) -> Result<Vec<LiveTable>> {
        let connection = self.take_reader()?;
        let tables = file::catalogue(&connection.sqlite).translate()?;
        self.return_reader(connection);
        Ok(tables)
    }

    fn upgrade(&self, tables: &'static [&'static Table]) -> Result<()> {
        self.begin_writing()?.alter(Commit::Synced, |sqlite| file::upgrade(sqlite, tables))
    }

    fn shrink(&self) -> Result<bool> {
        self.begin_writing()?.alter(Commit::Unsynced, file::shrink)
    }

    fn faults(&self) -> Result<Option<Vec<String>>> {
        self.integrity_check().map(Some)
    }

    fn scrub(&self) -> Result<bool> {
        let writer = self.writer()?;
        if !self.empty_log()? {
            return Ok(false);
        }
        // Otherwise a power cut could bring the old log back.
        writer.log.sync(writer.log.request()).map(|()| true)
    }

    fn stamp(&self) -> Option<Stamp> {
        self.header.as_ref()?.read()
    }

    fn stamp_of(&self, table: &Table) -> Option<Stamp> {
        self.stamp().map(|now| self.own_commits.lock().stamp_of(table.name, now))
    }
}

impl fmt::Debug for SqliteStore {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("SqliteStore").field("path", &self.path).finish_non_exhaustive()
    }
}
