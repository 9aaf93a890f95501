//! Read and write transactions.

use keepfor_core::store::{Commit, Row, Scan, Transaction, Write};
use keepfor_core::{Error, Result};
use parking_lot::FairMutexGuard;

use crate::SqliteStore;
use crate::connection::Connection;
use crate::errors::unavailable;
use crate::log::Log;

/// SQLite rolls back by itself after some errors, and would then commit each further statement alone.
fn ensure_open(connection: &Connection) -> Result<()> {
    if connection.sqlite.is_autocommit() { Err(ended()) } else { Ok(()) }
}

fn ended() -> Error {
    unavailable("an earlier error ended the transaction")
}

fn fetch(connection: &mut Connection, scans: &[Scan]) -> Result<Vec<Vec<Row>>> {
    ensure_open(connection)?;
    scans.iter().map(|scan| scan.check().and_then(|()| connection.statements.scan(&connection.sqlite, scan))).collect()
}

pub struct Reading<'a> {
    store: &'a SqliteStore,
    /// Present until it goes back to the pool.
    connection: Option<Connection>,
}

impl<'a> Reading<'a> {
    pub fn begin(store: &'a SqliteStore) -> Result<Self> {
        let connection = store.take_reader()?;
        connection.run("BEGIN")?;
        connection.check_format()?;
        Ok(Self { store, connection: Some(connection) })
    }
}

impl Transaction for Reading<'_> {
    fn fetch(&mut self, scans: &[Scan]) -> Result<Vec<Vec<Row>>> {
        fetch(self.connection.as_mut().ok_or_else(ended)?, scans)
    }

    fn apply(&mut self, writes: Vec<Write>) -> Result<()> {
        if writes.is_empty() { Ok(()) } else { Err(Error::read_only()) }
    }

    fn commit(self: Box<Self>, _how: Commit) -> Result<()> {
        Ok(())
    }
}

impl Drop for Reading<'_> {
    fn drop(&mut self) {
        if let Some(connection) = self.connection.take().filter(|connection| connection.roll_back().is_ok()) {
            self.store.return_reader(connection);
        }
    }
}

pub struct Writing<'a> {
    connection: FairMutexGuard<'a, Connection>,
    log: &'a Log,
    turn: u64,
    wrote: bool,
    /// Set when a batch stopped halfway.
    broken: bool,
}

impl<'a> Writing<'a> {
    pub fn begin(mut connection: FairMutexGuard<'a, Connection>, log: &'a Log) -> Result<Self> {
        // In case the last writer's rollback failed.
        connection.roll_back()?;
        let turn = connection.begin_writing()?;
        Ok(Self { connection, log, turn, wrote: false, broken: false })
    }

    /// Runs statements that are not a scan or a write, and commits.
    pub fn alter<T>(mut self, how: Commit, work: impl FnOnce(&rusqlite::Connection) -> Result<T>) -> Result<T> {
        let answer = work(&self.connection()?.sqlite)?;
        self.wrote = true;
        Box::new(self).commit(how).map(|()| answer)
    }

    fn connection(&mut self) -> Result<&mut Connection> {
        ensure_open(&self.connection)?;
        if self.broken { Err(ended()) } else { Ok(&mut self.connection) }
    }
}

impl Transaction for Writing<'_> {
    fn fetch(&mut self, scans: &[Scan]) -> Result<Vec<Vec<Row>>> {
        fetch(self.connection()?, scans)
    }

    fn apply(&mut self, writes: Vec<Write>) -> Result<()> {
        writes.iter().try_for_each(Write::check)?;
        let connection = self.connection()?;
        let outcome = writes.iter().try_for_each(|write| connection.statements.write(&connection.sqlite, write));
        self.wrote |= !writes.is_empty();
        self.broken = outcome.is_err();
        outcome
    }

    fn commit(mut self: Box<Self>, how: Commit) -> Result<()> {
        self.connection()?.commit()?;
        let log = self.log;
        let ticket = match how {
            Commit::Unsynced => return Ok(()),
            Commit::Synced if self.wrote => log.request(),
            // Its answer may rest on another thread's commit whose sync has not ended yet.
            Commit::Synced => log.latest_request(),
        };
        drop(self);
        log.sync(ticket)
    }

    fn turn(&self) -> Option<u64> {
        Some(self.turn)
    }
}

impl Drop for Writing<'_> {
    fn drop(&mut self) {
        // The next writer tries again, and reports a failure.
        self.connection.roll_back().ok();
    }
}
