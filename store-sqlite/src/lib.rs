//! keepfor's embedded store: one SQLite file, which threads and processes may share.
//!
//! On Linux its locks survive whatever else the process does with the files. On macOS a host must not open the database
//! or its `-shm` file itself: closing any descriptor of a file drops every lock that the process holds on it.

#![warn(missing_docs)]

mod at_rest;
mod connection;
mod errors;
mod file;
mod folding;
#[cfg(unix)]
mod fork;
mod gather;
mod log;
mod own_commits;
mod prepared;
mod stamp;
mod statements;
mod transaction;
#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
mod vfs;

use std::fmt;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use keepfor_core::store::{Commit, LiveTable, Stamp, Store, Table, TenantNumber, Transaction};
use keepfor_core::{Error, ErrorKind, Result};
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
    /// This process may read the files, but not write or make them.
    lacks_write_access: bool,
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
        if access == Access::Read && at_rest::lacks_write_access(&path) {
            return Self::connect_without_write_access(path, tables, patience);
        }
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
        Ok(Self {
            path,
            patience,
            lacks_write_access: false,
            readers: Mutex::new(readers),
            header,
            own_commits: Mutex::default(),
            writer,
        })
    }

    /// It has no stamp, since nothing says that writers keep an index current that it cannot write to.
    fn connect_without_write_access(path: PathBuf, tables: &[&Table], patience: Duration) -> Result<Self> {
        if !keepfor_platform::may_read(&path) {
            return Err(unavailable(format_args!("this user may not read {}", path.display())));
        }
        let store = Self {
            path,
            patience,
            lacks_write_access: true,
            readers: Mutex::default(),
            header: None,
            own_commits: Mutex::default(),
            writer: None,
        };
        let (first, ()) = store.reader_after(|first| file::verify(&store.path, &first.sqlite, tables))?;
        store.return_reader(first);
        Ok(store)
    }

    /// SQLite's own check of every page and index. Returns the faults found, so nothing for a sound file.
    pub fn integrity_check(&self) -> Result<Vec<String>> {
        // A new connection, so that the pages come from the file and not from a cache.
        let connection = self.new_reader()?;
        let mut faults = Vec::new();
        let outcome = connection.sqlite.pragma_query(None, "integrity_check", |row| {
            faults.extend(Some(row.get::<_, String>(0)?).filter(|line| line != "ok"));
            Ok(())
        });
        match outcome.translate() {
            Err(error) if error.kind() == ErrorKind::Integrity => faults.push(error.to_string()),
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

    fn new_reader(&self) -> Result<Connection> {
        let alone = self.lacks_write_access.then(|| Connection::open_at_rest(&self.path, self.patience));
        match alone.transpose()?.flatten() {
            Some(alone) if alone.is_current() => Ok(alone),
            // Its lock keeps the log from being deleted until the other has opened it.
            _locked => Connection::open(&self.path, Access::Read, self.patience),
        }
    }

    /// A connection to read from, on which `begin` has been run.
    fn reader_after<T>(&self, begin: impl Fn(&mut Connection) -> Result<T>) -> Result<(Connection, T)> {
        let attempt = || {
            let idle = self.readers.lock().pop();
            let mut connection = idle.filter(Connection::is_current).map_or_else(|| self.new_reader(), Ok)?;
            let answer = begin(&mut connection);
            if connection.is_current() { Ok((connection, answer?)) } else { Err(unavailable(errors::DISTURBED)) }
        };
        if !self.lacks_write_access {
            return attempt();
        }
        // A writer that is just opening has the log's files half made, and this reader cannot finish them.
        let started = Instant::now();
        loop {
            match attempt() {
                Err(error) if error.kind() != ErrorKind::Unavailable => return Err(error),
                Err(_) if started.elapsed() < self.patience => std::thread::sleep(Duration::from_millis(2)),
                outcome => return outcome.map_err(|error| at_rest::obstacle(&self.path).unwrap_or(error)),
            }
        }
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
        let (connection, tables) = self.reader_after(|connection| file::catalogue(&connection.sqlite).translate())?;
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
