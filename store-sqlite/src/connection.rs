//! One connection and its settings.

use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use keepfor_core::Result;
use rusqlite::OpenFlags;
use rusqlite::config::DbConfig;

use crate::at_rest::{self, AtRest};
use crate::errors::{Translate, unavailable};
use crate::gather::Gatherer;
use crate::statements::Statements;

/// The log is folded into the database when it has this many pages.
pub const CHECKPOINT_PAGES: u32 = 4000;
/// Short, so that a waiting process finds the gap between two transactions of a busy one.
const BUSY_SLEEP: Duration = Duration::from_micros(100);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Read,
    Write,
}

pub struct Connection {
    /// Dropped before `sqlite`, which could not close otherwise.
    pub statements: Statements,
    pub sqlite: rusqlite::Connection,
    /// The last write transaction's turn, and the `data_version` that it began with.
    last_write: (u64, i64),
    /// Present if it reads the database file alone.
    at_rest: Option<AtRest>,
    /// Dropped after `sqlite`, which points to it.
    gatherer: Option<Gatherer>,
}

fn open_file(name: &Path, flags: OpenFlags) -> Result<rusqlite::Connection> {
    let flags = flags | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    #[cfg(all(target_os = "linux", target_pointer_width = "64"))]
    if let Some(vfs) = crate::vfs::name() {
        return rusqlite::Connection::open_with_flags_and_vfs(name, flags, vfs).translate();
    }
    #[cfg(unix)]
    crate::fork::disown_inherited_locks()?;
    rusqlite::Connection::open_with_flags(name, flags).translate()
}

impl Connection {
    /// Never creates a file.
    pub fn open(path: &Path, access: Access, patience: Duration) -> Result<Self> {
        let mode = match access {
            Access::Read => OpenFlags::SQLITE_OPEN_READ_ONLY,
            Access::Write => OpenFlags::SQLITE_OPEN_READ_WRITE,
        };
        Self::set_up(open_file(path, mode)?, access, patience)
    }

    /// One that reads the database file alone. See [`at_rest`].
    pub fn open_at_rest(path: &Path, patience: Duration) -> Result<Option<Self>> {
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
        let sqlite = open_file(Path::new(&at_rest::uri(path)), flags)?;
        let Some(at_rest) = AtRest::lock(path, &sqlite, patience)? else { return Ok(None) };
        // Beside a writer, the file alone may look damaged.
        let connection =
            if at_rest.holds() { Self::set_up(sqlite, Access::Read, patience) } else { Ok(Self::of(sqlite)) };
        match connection {
            Err(_) if !at_rest.holds() => Ok(None),
            connection => Ok(Some(Self { at_rest: Some(at_rest), ..connection? })),
        }
    }

    pub fn is_at_rest(&self) -> bool {
        self.at_rest.is_some()
    }

    /// False if it reads the database file alone, and that may no longer be the whole store.
    pub fn is_current(&self) -> bool {
        self.at_rest.as_ref().is_none_or(AtRest::holds)
    }

    fn of(sqlite: rusqlite::Connection) -> Self {
        Self { sqlite, statements: Statements::default(), last_write: (0, -1), at_rest: None, gatherer: None }
    }

    fn set_up(sqlite: rusqlite::Connection, access: Access, patience: Duration) -> Result<Self> {
        // A larger cache slows the writer: after it has split a page, SQLite's commit goes through all of it.
        let cache_kib = if access == Access::Write { 12 * 1024 } else { 4 * 1024 };

        // A plan that depends on bound values would be made again on each call.
        sqlite.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true).translate()?;
        // Otherwise the quoted name of a missing column would be read as a text.
        sqlite.set_db_config(DbConfig::SQLITE_DBCONFIG_DQS_DML, false).translate()?;
        let mut connection = Self::of(sqlite);
        connection.set_patience(patience)?;
        let settings = format!(
            "PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY; PRAGMA foreign_keys = OFF;
             PRAGMA synchronous = NORMAL; PRAGMA checkpoint_fullfsync = ON;
             PRAGMA wal_autocheckpoint = {CHECKPOINT_PAGES}; PRAGMA cache_size = -{cache_kib};"
        );
        connection.sqlite.execute_batch(&settings).translate()?;
        // A read takes the first locks.
        connection.sqlite.execute_batch("PRAGMA schema_version").translate()?;
        Ok(connection)
    }

    /// Sets how long a statement waits for a lock.
    pub fn set_patience(&mut self, patience: Duration) -> Result<()> {
        let mut since = Instant::now();
        let keep_waiting = move |attempts: i32| {
            if attempts == 0 {
                since = Instant::now();
            }
            thread::sleep(BUSY_SLEEP);
            since.elapsed() < patience
        };
        self.sqlite.busy_handler(Some(keep_waiting)).translate()
    }

    /// Puts the database in WAL mode if it is not, and opens the log, which then exists until this connection closes.
    pub fn start_log(&mut self) -> Result<()> {
        let mode: String = self.sqlite.query_row("PRAGMA journal_mode = WAL", [], |row| row.get(0)).translate()?;
        if mode != "wal" {
            return Err(unavailable("its file system does not support SQLite's write-ahead log"));
        }
        self.sqlite.execute_batch("PRAGMA schema_version").translate()?;
        let page_size: u32 = self.sqlite.pragma_query_value(None, "page_size", |row| row.get(0)).translate()?;
        self.gatherer = self.gatherer.take().or_else(|| Gatherer::put_on(&self.sqlite, page_size as usize));
        Ok(())
    }

    /// Folds the log into the database and cuts it to nothing. False if a lock was in the way.
    pub fn empty_log(&self) -> Result<bool> {
        self.sqlite
            .query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0).map(|busy: bool| !busy))
            .translate()
    }

    /// Folds in what no reader is in the way of. Gives the log's pages and how many of them are folded, unless another
    /// process is doing the same.
    pub fn fold_log(&self) -> Result<Option<(u32, u32)>> {
        let counts = |row: &rusqlite::Row| Ok((row.get::<_, i64>(1)?, row.get::<_, i64>(2)?));
        let (pages, folded) = self.sqlite.query_row("PRAGMA wal_checkpoint(PASSIVE)", [], counts).translate()?;
        Ok(pages.try_into().ok().zip(folded.try_into().ok()))
    }

    pub fn run(&mut self, sql: &'static str) -> Result<()> {
        self.number(sql).map(drop)
    }

    fn number(&mut self, sql: &'static str) -> Result<i64> {
        self.statements.run(&self.sqlite, sql)
    }

    /// Refuses a store that a later release has migrated since it was opened.
    pub fn check_format(&mut self) -> Result<()> {
        keepfor_store_sql::check_format(self.number("PRAGMA user_version")?)
    }

    /// Begins a write transaction, and gives its turn and whether another connection has committed. If so, a turn is left out.
    /// SQLite is asked only if the caller cannot tell, under the lock, that the last commit is this connection's.
    pub fn begin_writing(&mut self, is_last_commit_ours: impl FnOnce() -> bool) -> Result<(u64, bool)> {
        #[cfg(all(target_os = "linux", target_pointer_width = "64"))]
        crate::vfs::beginning_to_write(|| self.run("BEGIN IMMEDIATE"))?;
        #[cfg(not(all(target_os = "linux", target_pointer_width = "64")))]
        self.run("BEGIN IMMEDIATE")?;
        let (turn, before) = self.last_write;
        let version = if is_last_commit_ours() { Ok(before) } else { self.number("PRAGMA data_version") };
        // Only another connection can have changed the format.
        let checked = |version| if version == before { Ok(version) } else { self.check_format().map(|()| version) };
        let version = version.and_then(checked).inspect_err(|_| _ = self.roll_back())?;
        self.last_write = (turn + if version == before { 1 } else { 2 }, version);
        Ok((self.last_write.0, version != before))
    }

    pub fn commit(&mut self) -> Result<()> {
        let mut commit = || self.statements.run(&self.sqlite, "COMMIT").map(drop);
        match &self.gatherer {
            Some(gatherer) => gatherer.during(commit),
            None => commit(),
        }
    }

    /// Ends the transaction, if there is one.
    pub fn roll_back(&mut self) -> Result<()> {
        if self.sqlite.is_autocommit() { Ok(()) } else { self.run("ROLLBACK") }
    }
}
