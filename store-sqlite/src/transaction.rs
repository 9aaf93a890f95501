//! Read and write transactions.

use keepfor_core::store::{Commit, Row, Scan, Store, Transaction, Write};
use keepfor_core::{Error, Result};
use parking_lot::FairMutexGuard;

use crate::SqliteStore;
use crate::connection::Connection;
use crate::errors::{DISTURBED, unavailable};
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
    let mut answers = Vec::with_capacity(scans.len());
    for scan in scans {
        scan.check()?;
        answers.push(connection.statements.scan(&connection.sqlite, scan)?);
    }
    Ok(answers)
}

pub struct Reading<'a> {
    store: &'a SqliteStore,
    /// Present until it goes back to the pool.
    connection: Option<Connection>,
    /// What it has asked and was given while it read the database file alone.
    at_rest: (Vec<Scan>, Vec<Vec<Row>>),
}

fn begin_reading(connection: &mut Connection) -> Result<()> {
    connection.run("BEGIN")?;
    connection.check_format()
}

impl<'a> Reading<'a> {
    pub fn begin(store: &'a SqliteStore) -> Result<Self> {
        let (connection, ()) = store.reader_after(begin_reading)?;
        Ok(Self { store, connection: Some(connection), at_rest: Default::default() })
    }

    /// After a writer has come, goes on through the log, if that gives the same rows for all that was read so far.
    fn follow_writer(&mut self) -> Result<()> {
        let _locked = self.connection.take();
        let (scans, rows) = &self.at_rest;
        let read_again =
            |connection: &mut Connection| begin_reading(connection).and_then(|()| fetch(connection, scans));
        let (connection, again) = self.store.reader_after(read_again)?;
        if again != *rows {
            return Err(unavailable(DISTURBED));
        }
        self.connection = Some(connection);
        Ok(())
    }
}

impl Transaction for Reading<'_> {
    fn scrub_means(&self) -> &'static str {
        crate::folding::SCRUB_MEANS
    }

    fn fetch(&mut self, scans: &[Scan]) -> Result<Vec<Vec<Row>>> {
        loop {
            let connection = self.connection.as_mut().ok_or_else(ended)?;
            let rows = fetch(connection, scans);
            if !connection.is_at_rest() {
                return rows;
            } else if connection.is_current() {
                return rows.inspect(|rows| {
                    self.at_rest.0.extend_from_slice(scans);
                    self.at_rest.1.extend_from_slice(rows);
                });
            }
            self.follow_writer()?;
        }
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
        if let Some(mut connection) = self.connection.take()
            && connection.roll_back().is_ok()
        {
            self.store.return_reader(connection);
        }
    }
}

pub struct Writing<'a> {
    connection: FairMutexGuard<'a, Connection>,
    store: &'a SqliteStore,
    log: &'a Log,
    turn: u64,
    written: Vec<&'static str>,
    /// Only then is the commit sure to reach the log, since SQLite leaves out a page that has not changed.
    has_added_rows: bool,
    /// Set when a batch stopped halfway.
    broken: bool,
}

impl<'a> Writing<'a> {
    pub fn begin(mut connection: FairMutexGuard<'a, Connection>, store: &'a SqliteStore, log: &'a Log) -> Result<Self> {
        // In case the last writer's rollback failed.
        connection.roll_back()?;
        let is_last_commit_ours = || store.stamp().is_some_and(|now| store.own_commits.lock().end_at(now));
        let (turn, follows_another) = connection.begin_writing(is_last_commit_ours)?;
        let writing = Self { connection, store, log, turn, written: Vec::new(), has_added_rows: false, broken: false };
        log.secure(follows_another).map(|()| writing)
    }

    /// Runs statements that are not a scan or a write, and commits.
    pub fn alter<T>(mut self, how: Commit, work: impl FnOnce(&rusqlite::Connection) -> Result<T>) -> Result<T> {
        let answer = work(&self.connection()?.sqlite)?;

        Box::new(self).commit(how).map(|()| answer)
    }

    fn connection(&mut self) -> Result<&mut Connection> {
        ensure_open(&self.connection)?;
        if self.broken { Err(ended()) } else { Ok(&mut self.connection) }
    }
}

impl Transaction for Writing<'_> {
    fn scrub_means(&self) -> &'static str {
        crate::folding::SCRUB_MEANS
    }

    fn fetch(&mut self, scans: &[Scan]) -> Result<Vec<Vec<Row>>> {
        fetch(self.connection()?, scans)
    }

    fn apply(&mut self, writes: Vec<Write>) -> Result<()> {
        writes.iter().try_for_each(Write::check)?;
        let connection = self.connection()?;
        let apply = |added: bool, write| Ok(connection.statements.write(&connection.sqlite, write)? || added);
        let outcome = writes.iter().try_fold(false, apply);
        for write in &writes {
            if !self.written.contains(&write.table.name) {
                self.written.push(write.table.name);
            }
        }
        self.broken = outcome.is_err();
        outcome.map(|added| self.has_added_rows |= added)
    }

    fn commit(mut self: Box<Self>, how: Commit) -> Result<()> {
        let before = self.store.stamp().filter(|_| self.has_added_rows);
        self.connection()?.commit()?;
        if let Some((before, after)) = before.zip(self.store.stamp()) {
            self.store.own_commits.lock().add(before, after, &self.written);
        }
        // Even without a write of its own, its answer may rest on a commit that is not synced yet.
        let (store, log, ticket) = (self.store, self.log, (how == Commit::Synced).then(|| self.log.request()));
        drop(self);
        ticket.map_or(Ok(()), |ticket| log.sync(ticket))?;
        // The commit stands, and the next one tries again.
        store.keep_log_short().ok();
        Ok(())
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
