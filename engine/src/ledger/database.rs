//! A ledger in a PostgreSQL database, as a medium.

use std::{
    io::{self, BufRead},
    time::Duration,
};

use keepfor_core::Result;
use keepfor_store_postgres::{LockedLedger, PostgresLedger};

use super::{
    PATIENCE, lock_within,
    medium::{Locked, Medium},
    place::Place,
};

pub(super) fn open(url: &str, timeout: Option<Duration>) -> Result<Place> {
    let ledger = PostgresLedger::new(url, timeout)?;
    Ok(Place::Database { name: ledger.name().to_owned(), medium: Box::new(ledger) })
}

impl Medium for PostgresLedger {
    fn create(&self, header: &[u8]) -> io::Result<()> {
        self.create_tables()?;
        let mut ledger = lock_within(self, true, PATIENCE)?;
        if ledger.has_no_bytes()? { ledger.write_at(0, header) } else { Err(io::ErrorKind::AlreadyExists.into()) }
    }

    fn lock(&self, to_write: bool) -> io::Result<Box<dyn Locked + '_>> {
        Ok(Box::new(Self::lock(self, to_write)?))
    }

    /// A server that may have gone silent is waited for as a taken lock is, outside the tenant's.
    fn lock_at_once(&self) -> io::Result<Box<dyn Locked + '_>> {
        if self.has_just_answered() { Medium::lock(self, true) } else { Err(io::ErrorKind::WouldBlock.into()) }
    }

    fn size(&self) -> Option<u64> {
        Self::size(self)
    }

    fn outages(&self) -> u64 {
        Self::outages(self)
    }

    fn set_aside(&self, mark: u32) -> io::Result<Option<String>> {
        match Self::set_aside(self, mark) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            table => table.map(Some),
        }
    }

    fn shares_server_with(&self, url: &str) -> Result<bool> {
        Self::shares_server_with(self, url)
    }

    fn close(&self) {
        Self::close(self);
    }
}

impl Locked for LockedLedger<'_> {
    fn reader(&mut self) -> io::Result<Box<dyn BufRead + '_>> {
        Ok(Self::reader(self))
    }

    fn fingerprint(&self) -> io::Result<String> {
        Ok(Self::fingerprint(self))
    }

    fn write_at(&mut self, offset: u64, bytes: &[u8]) -> io::Result<()> {
        self.append(offset, bytes)
    }
}
