//! This process's erasure ledger: checking it against the store, and appending to it.

pub(crate) mod health;
pub(crate) mod medium;
pub(crate) mod mending;
mod reading;
pub(crate) mod replay;
mod syncing;

use std::{io, path::Path};

use keepfor_core::{
    Cause, Error, Id, Result, key,
    schema::{
        acts::Entry,
        ledger::{LedgerRow, LedgerlessRow, LineRow, MarkRow},
    },
    store::{Commit, query::Query},
    transaction::{
        db::Db,
        ledger_text::{LedgerKeys, Position},
        store_key::StoreKeys,
    },
};
use medium::{Locked, Medium};
use reading::Lines;

use crate::{
    disk,
    runtime::{Shared, SystemEntropy},
};

pub(crate) const LEDGER_FILE: &str = "erasure-ledger.jsonl";

pub(crate) struct Ledger {
    medium: Box<dyn Medium>,
    keys: LedgerKeys,
    /// Absent for a ledger in memory.
    pub path: Option<std::path::PathBuf>,
    /// How the store remembers the path: relative inside the data directory, and with the machine on a shared store.
    location: String,
}

/// A ledger as it was found, against what the store knows of it.
struct Survey {
    /// Absent for one that the store has not seen.
    known: Option<LedgerRow>,
    /// The row as it would be once `unknown` is applied.
    found: LedgerRow,
    unknown: Vec<Entry>,
    unterminated: bool,
    /// What is wrong after the lines in `unknown`.
    fault: Option<Error>,
}

fn host_name() -> String {
    gethostname::gethostname().to_string_lossy().into_owned()
}

impl Ledger {
    pub fn in_file(path: &Path, dir: &Path, is_shared: bool, keys: &StoreKeys) -> Self {
        let location = match is_shared {
            true => format!("{}:{}", host_name(), path.display()),
            false => path.strip_prefix(dir).unwrap_or(path).display().to_string(),
        };
        Self { medium: Box::new(path.to_owned()), keys: LedgerKeys::of(keys), path: Some(path.to_owned()), location }
    }

    pub fn in_memory(keys: &StoreKeys) -> Result<Self> {
        let location = format!("memory {}", Id::random(&SystemEntropy)?);
        Ok(Self {
            medium: Box::new(parking_lot::Mutex::new(Vec::new())),
            keys: LedgerKeys::of(keys),
            path: None,
            location,
        })
    }

    pub fn wrapped(self, wrap: &dyn Fn(Box<dyn Medium>) -> Box<dyn Medium>) -> Self {
        Self { medium: wrap(self.medium), ..self }
    }

    pub fn exists_at(path: &Path) -> bool {
        path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0)
    }

    pub fn required(shared: &Shared) -> Result<&Self> {
        let why =
            "this process has no erasure ledger, so it cannot erase; open the store with one, and see `keepfor doctor`";
        shared.ledger.as_ref().ok_or_else(|| Cause::LedgerUnavailable.error(why))
    }

    pub fn note_absence(shared: &Shared) -> Result<()> {
        let row = LedgerlessRow { host: host_name(), seen_at: shared.now()? };
        shared.write_store(Commit::Unsynced, |db| {
            db.put(&row);
            Ok(())
        })
    }

    fn name(&self) -> String {
        self.path.as_ref().map_or(self.location.clone(), |path| path.display().to_string())
    }

    fn fault(&self, why: impl std::fmt::Display) -> Error {
        let name = self.name();
        Cause::LedgerUnavailable.error(
            format!(
                "the erasure ledger {name} cannot be used: {why}. Nothing is erased until it is mended; run `keepfor doctor`"
            ),
        )
    }

    fn known_here(&self, db: &mut Db) -> Result<Option<LedgerRow>> {
        Ok(db.rows(Query::<LedgerRow>::all())?.into_iter().find(|row| row.location == self.location))
    }

    /// `db` must see what was committed before the file was locked.
    fn survey(&self, file: &mut dyn Locked, db: &mut Db, read_whole: bool) -> Result<Survey> {
        let fingerprint = file.fingerprint().map_err(|error| self.fault(error))?;
        let input = file.reader().map_err(|error| self.fault(error))?;
        let mut lines = Lines::new(&self.keys, input).map_err(|error| self.fault(error))?;
        let known = db.get::<LedgerRow>(key![lines.id])?;
        match &known {
            Some(known) if known.fingerprint == fingerprint && !read_whole => {
                let found = LedgerRow { location: self.location.clone(), ..known.clone() };
                return Ok(Survey {
                    known: Some(known.clone()),
                    found,
                    unknown: Vec::new(),
                    unterminated: false,
                    fault: None,
                });
            }
            Some(known) => lines.skip_known(known).map_err(|error| self.fault(error))?,
            None => {}
        }
        let mut unknown = Vec::new();
        let fault = loop {
            match lines.next_entry() {
                Ok(Some(entry)) => unknown.push(entry),
                Ok(None) => break None,
                Err(error) => break Some(self.fault(error)),
            }
        };
        let Position { lines: count, bytes, mac } = lines.position;
        // Without its line end the file must be read again next time, to learn that.
        let fingerprint = if lines.unterminated { String::new() } else { fingerprint };
        let found = LedgerRow {
            id: lines.id,
            location: self.location.clone(),
            lines: count,
            bytes,
            last_mac: mac,
            fingerprint,
        };
        Ok(Survey { known, found, unknown, unterminated: lines.unterminated, fault })
    }

    /// Writes and syncs the tenant's lines that the ledger lacks, inside a write transaction that then records their
    /// position. Hold the result until that is committed.
    pub fn append(&self, db: &mut Db, tenant: Id) -> Result<Box<dyn Locked + '_>> {
        let behind = || Cause::LedgerAhead.error("the ledger has lines that the store must apply first; try again");
        let mut file = match self.medium.lock(true) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Err(behind()),
            file => file.map_err(|error| self.fault(error))?,
        };
        let Survey { known, found, unknown, unterminated, fault } = self.survey(&mut *file, db, false)?;
        if known.is_none() || !unknown.is_empty() {
            return Err(behind());
        }
        fault.map_or(Ok(()), Err)?;
        let mut position =
            Position { lines: found.lines, bytes: found.bytes + i64::from(unterminated), mac: found.last_mac.clone() };
        let (mut text, mut offset) = (if unterminated { "\n" } else { "" }.to_owned(), found.bytes);
        let mut mark = db.get(key![found.id])?.unwrap_or(MarkRow { ledger: found.id, seq: 0 });
        loop {
            let lines = db.rows(Query::<LineRow>::all().after(Some(key![mark.seq])).limit(1000))?;
            let Some(last) = lines.last() else { break };
            mark.seq = last.seq;
            for line in &lines {
                text += &self.keys.write_entry(&mut position, &line.entry(&self.keys, tenant)?, &SystemEntropy)?;
            }
            file.write_at(offset as u64, std::mem::take(&mut text).as_bytes()).map_err(|error| self.fault(error))?;
            offset = position.bytes;
        }
        if offset != found.bytes {
            let fingerprint = file.fingerprint().map_err(|error| self.fault(error))?;
            db.put(&LedgerRow {
                lines: position.lines,
                bytes: position.bytes,
                last_mac: position.mac,
                fingerprint,
                ..found
            });
            db.put(&mark);
        }
        Ok(file)
    }

    fn lock_known(&self) -> Result<Box<dyn Locked + '_>> {
        self.medium.lock(false).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => self.fault("it has gone from its known path"),
            _ => self.fault(error),
        })
    }

    /// The id in the file's first line.
    fn id(&self) -> Result<Id> {
        let mut file = self.lock_known()?;
        let input = file.reader().map_err(|error| self.fault(error))?;
        Ok(Lines::new(&self.keys, input).map_err(|error| self.fault(error))?.id)
    }

    /// Locks the ledger for reading. Where the store knows of no ledger and there is none, it starts one.
    fn lock_or_start(&self, shared: &Shared) -> Result<Box<dyn Locked + '_>> {
        let is_absent = match self.medium.lock(false) {
            Ok(mut file) => match file.has_no_bytes() {
                Ok(true) => false,
                _ => return Ok(file),
            },
            Err(error) if error.kind() == io::ErrorKind::NotFound => true,
            Err(error) => return Err(self.fault(error)),
        };
        if shared.read_store(|db| self.known_here(db))?.is_none() {
            let header = self.keys.write_header(&mut Position::default(), Id::random(&SystemEntropy)?)?;
            // An empty file may be a mount point, so it is filled where it is.
            let fill = |mut file: Box<dyn Locked + '_>| match file.has_no_bytes()? {
                true => file.write_at(0, header.as_bytes()),
                false => Ok(()),
            };
            match if is_absent { self.medium.create(header.as_bytes()) } else { self.medium.lock(true).and_then(fill) }
            {
                Err(error) if error.kind() != io::ErrorKind::AlreadyExists => return Err(self.fault(error)),
                _ => {}
            }
        }
        self.lock_known()
    }
}

/// Verifies a ledger for a restore, and gives its id and the lines past those that the store in `db` knows.
pub(crate) fn read_past_known(path: &Path, keys: &StoreKeys, db: &mut Db) -> Result<(Id, Vec<Entry>)> {
    let (keys, medium) = (LedgerKeys::of(keys), path.to_owned());
    disk::check_not_database(path)?;
    let mut file = Medium::lock(&medium, false).map_err(|error| disk::file_error(path, &error))?;
    let located = |error: Error| error.at(format_args!("the erasure ledger {}", path.display()));
    let mut lines =
        Lines::new(&keys, file.reader().map_err(|error| disk::file_error(path, &error))?).map_err(located)?;
    if let Some(known) = db.get::<LedgerRow>(key![lines.id])? {
        lines.skip_known(&known).map_err(located)?;
    }
    let entries = std::iter::from_fn(|| lines.next_entry().transpose()).collect::<Result<_>>().map_err(located)?;
    Ok((lines.id, entries))
}
