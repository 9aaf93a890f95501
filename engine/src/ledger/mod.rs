//! This process's erasure ledger: checking it against the store, and appending to it.

pub(crate) mod amendments;
#[cfg(feature = "postgres")]
mod database;
pub(crate) mod health;
pub(crate) mod medium;
pub(crate) mod mending;
pub(crate) mod place;
mod reading;
pub(crate) mod replay;
pub(crate) mod syncing;

use std::{
    io,
    path::Path,
    sync::Arc,
    time::{Duration, Instant},
};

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
use parking_lot::Mutex;
use place::Place;
use reading::Lines;

use crate::runtime::{Shared, SystemEntropy, give_way};

pub(crate) const LEDGER_FILE: &str = "erasure-ledger.jsonl";

/// How long a call waits for another holder of the ledger's lock. It holds no writer's lock meanwhile.
pub(crate) const PATIENCE: Duration = Duration::from_secs(10);
/// For a change that applies without the ledger, and whose line a later call can add.
pub(crate) const SHORT_PATIENCE: Duration = Duration::from_secs(2);
/// Added to the fingerprint of a file whose last line lacks its line end.
const UNTERMINATED: &str = " unterminated";

/// Whether the ledger is broken or stayed locked, which stops erasures but not jobs.
pub(crate) fn is_out_of_use(error: &Error) -> bool {
    error.is(Cause::LedgerUnavailable) || error.is(Cause::LedgerLocked)
}

/// Gives `WouldBlock` once the patience has run out.
fn lock_within(medium: &dyn Medium, to_write: bool, patience: Duration) -> io::Result<Box<dyn Locked + '_>> {
    let started = Instant::now();
    loop {
        match medium.lock(to_write) {
            Err(error) if error.kind() == io::ErrorKind::WouldBlock && started.elapsed() < patience => give_way(),
            outcome => return outcome,
        }
    }
}

pub(crate) struct Ledger {
    pub medium: Box<dyn Medium>,
    keys: LedgerKeys,
    /// Absent for a ledger in memory or in a database.
    pub path: Option<std::path::PathBuf>,
    /// How the store remembers the path: relative inside the data directory, and with the machine on a shared store.
    location: String,
    /// Its id, once it has been read.
    known_as: Mutex<Option<Id>>,
    /// Its size when a call last waited for its lock in vain.
    stuck_at: Mutex<Option<u64>>,
}

/// A ledger as it was found, against what the store knows of it.
struct Survey {
    /// Absent for one that the store has not seen.
    known: Option<LedgerRow>,
    /// The row as it would be once `unknown` is applied.
    found: LedgerRow,
    unknown: Vec<Entry>,

    /// What is wrong after the lines in `unknown`.
    fault: Option<Error>,
}

fn host_name() -> String {
    gethostname::gethostname().to_string_lossy().into_owned()
}

impl Ledger {
    pub fn at(place: Place, dir: &Path, is_shared: bool, keys: &StoreKeys) -> Self {
        match place {
            Place::File(file) => Self::in_file(&file.path, dir, is_shared, keys),
            Place::Database { name, medium } => Self::on(medium, keys, None, name),
        }
    }

    pub fn in_file(path: &Path, dir: &Path, is_shared: bool, keys: &StoreKeys) -> Self {
        let location = match is_shared {
            true => format!("{}:{}", host_name(), path.display()),
            false => path.strip_prefix(dir).unwrap_or(path).display().to_string(),
        };
        Self::on(Box::new(medium::LedgerFile::at(path.to_owned())), keys, Some(path.to_owned()), location)
    }

    pub fn in_memory(keys: &StoreKeys) -> Result<Self> {
        let location = format!("memory {}", Id::random(&SystemEntropy)?);
        Ok(Self::on(Box::new(Mutex::new(Vec::new())), keys, None, location))
    }

    fn on(medium: Box<dyn Medium>, keys: &StoreKeys, path: Option<std::path::PathBuf>, location: String) -> Self {
        Self {
            medium,
            keys: LedgerKeys::of(keys),
            path,
            location,
            known_as: Mutex::default(),
            stuck_at: Mutex::default(),
        }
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

    /// Also says whether the ledger's server was out of reach meanwhile. A fault then need not mean damage.
    fn noting_outage<T>(&self, work: impl FnOnce() -> T) -> (T, bool) {
        let before = self.medium.outages();
        (work(), self.medium.outages() != before)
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

    fn cannot_lock(&self, error: io::Error) -> Error {
        match error.kind() {
            io::ErrorKind::NotFound => self.fault("it has gone from its known path"),
            io::ErrorKind::WouldBlock => Cause::LedgerLocked.error(format!(
                "another process keeps the erasure ledger {} locked. Nothing is erased until it lets go; run `keepfor doctor`",
                self.name()
            )),
            _ => self.fault(error),
        }
    }

    /// Repeats a transaction that appends. Between tries, and outside any writer's lock, it waits for the file's lock or
    /// has the store catch up.
    pub fn when_ready<T>(
        &self,
        shared: &Arc<Shared>,
        patience: Duration,
        mut append: impl FnMut() -> Result<T>,
    ) -> Result<T> {
        let mut deadline = None;
        loop {
            match append() {
                Err(error) if error.is(Cause::LedgerAhead) => _ = self.catch_up_reading(shared, false, patience)?,
                Err(error) if error.is(Cause::LedgerLocked) => {
                    let left = deadline.get_or_insert(Instant::now() + patience).checked_duration_since(Instant::now());
                    match lock_within(&*self.medium, true, left.ok_or(error)?) {
                        Err(error) if error.kind() == io::ErrorKind::NotFound => {
                            self.catch_up_reading(shared, false, patience)?;
                        }
                        lock => drop(lock.map_err(|error| self.cannot_lock(error))?),
                    }
                }
                outcome => return outcome,
            }
        }
    }

    fn known_here(&self, db: &mut Db) -> Result<Option<LedgerRow>> {
        Ok(db.rows(Query::<LedgerRow>::all())?.into_iter().find(|row| row.location == self.location))
    }

    /// The store's row for the ledger, if the file is as it was when that was written.
    fn known_unchanged(&self, file: &mut dyn Locked, db: &mut Db) -> Result<Option<LedgerRow>> {
        let fingerprint = file.fingerprint().map_err(|error| self.fault(error))?;
        let input = file.reader().map_err(|error| self.fault(error))?;
        let id = Lines::new(&self.keys, input).map_err(|error| self.fault(error))?.id;
        Ok(db
            .get::<LedgerRow>(key![id])?
            .filter(|known| known.fingerprint.trim_end_matches(UNTERMINATED) == fingerprint))
    }

    /// `db` must see what was committed before the file was locked.
    fn survey(&self, file: &mut dyn Locked, db: &mut Db, read_whole: bool) -> Result<Survey> {
        if let Some(known) = self.known_unchanged(file, db)?.filter(|_| !read_whole) {
            let found = LedgerRow { location: self.location.clone(), ..known.clone() };
            return Ok(Survey { known: Some(known), found, unknown: Vec::new(), fault: None });
        }
        let fingerprint = file.fingerprint().map_err(|error| self.fault(error))?;
        let input = file.reader().map_err(|error| self.fault(error))?;
        let mut lines = Lines::new(&self.keys, input).map_err(|error| self.fault(error))?;
        let known = db.get::<LedgerRow>(key![lines.id])?;
        if let Some(known) = &known {
            lines.skip_known(known).map_err(|error| self.fault(error))?;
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
        let fingerprint = if lines.unterminated { fingerprint + UNTERMINATED } else { fingerprint };
        let found = LedgerRow {
            id: lines.id,
            location: self.location.clone(),
            lines: count,
            bytes,
            last_mac: mac,
            fingerprint,
        };
        Ok(Survey { known, found, unknown, fault })
    }

    /// Writes and syncs all of the tenant's lines that the ledger lacks, inside a write transaction that then records
    /// their position. Hold the result until that is committed.
    pub fn append_all(&self, db: &mut Db, tenant: Id) -> Result<Box<dyn Locked + '_>> {
        self.append(db, tenant, true).map(|(lock, _)| lock)
    }

    /// Appends one batch of lines, and says whether that was the last. Reading the file or waiting for it would hold up
    /// writers, so it fails instead, and [`Self::when_ready`] does that.
    fn append(&self, db: &mut Db, tenant: Id, must_be_last: bool) -> Result<(Box<dyn Locked + '_>, bool)> {
        let behind = || Cause::LedgerAhead.error("the ledger and the store must first be brought in sync; try again");
        let mut file = match self.medium.lock_at_once() {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Err(behind()),
            file => file.map_err(|error| self.cannot_lock(error))?,
        };
        let known = self.known_unchanged(&mut *file, db)?.ok_or_else(behind)?;
        let mut mark = db.get(key![known.id])?.unwrap_or(MarkRow { ledger: known.id, seq: 0 });
        // A transaction that must be in the ledger has at most three acts, each of which may follow a line of amendments.
        let size = db.page_size(LineRow::TABLE).max(7);
        let lines = db.rows(Query::<LineRow>::all().after(Some(key![mark.seq])).limit(size))?;
        let Some(last) = lines.last() else { return Ok((file, true)) };
        if must_be_last && lines.len() == size {
            return Err(behind());
        }

        let mut text = if known.fingerprint.ends_with(UNTERMINATED) { "\n" } else { "" }.to_owned();
        let mut position =
            Position { lines: known.lines, bytes: known.bytes + text.len() as i64, mac: known.last_mac.clone() };
        for line in &lines {
            text += &self.keys.write_entry(&mut position, &line.entry(&self.keys, tenant)?, &SystemEntropy)?;
        }
        file.write_at(known.bytes as u64, text.as_bytes()).map_err(|error| self.fault(error))?;
        let (fingerprint, Position { lines: count, bytes, mac }) =
            (file.fingerprint().map_err(|error| self.fault(error))?, position);
        db.put(&LedgerRow {
            lines: count,
            bytes,
            last_mac: mac,
            fingerprint,
            location: self.location.clone(),
            ..known
        });
        mark.seq = last.seq;
        db.put(&mark);
        Ok((file, lines.len() < size))
    }

    fn lock_known(&self) -> Result<Box<dyn Locked + '_>> {
        lock_within(&*self.medium, false, PATIENCE).map_err(|error| self.cannot_lock(error))
    }

    /// The id in the file's first line.
    fn id(&self) -> Result<Id> {
        let mut file = self.lock_known()?;
        let input = file.reader().map_err(|error| self.fault(error))?;
        Ok(Lines::new(&self.keys, input).map_err(|error| self.fault(error))?.id)
    }

    /// Locks the ledger for reading. Where the store knows of no ledger and there is none, it starts one.
    fn lock_or_start(&self, shared: &Shared, patience: Duration) -> Result<Box<dyn Locked + '_>> {
        let is_absent = match lock_within(&*self.medium, false, patience) {
            Ok(mut file) => match file.has_no_bytes() {
                Ok(true) => false,
                _ => return Ok(file),
            },
            Err(error) if error.kind() == io::ErrorKind::NotFound => true,
            Err(error) => return Err(self.cannot_lock(error)),
        };
        if shared.read_store(|db| self.known_here(db))?.is_none() {
            let header = self.keys.write_header(&mut Position::default(), Id::random(&SystemEntropy)?)?;
            // An empty file may be a mount point, so it is filled where it is.
            let fill = |mut file: Box<dyn Locked + '_>| match file.has_no_bytes()? {
                true => file.write_at(0, header.as_bytes()),
                false => Ok(()),
            };
            match if is_absent {
                self.medium.create(header.as_bytes())
            } else {
                lock_within(&*self.medium, true, patience).and_then(fill)
            } {
                Err(error) if error.kind() != io::ErrorKind::AlreadyExists => return Err(self.fault(error)),
                _ => {}
            }
        }
        self.lock_known()
    }
}

/// Verifies a ledger for a restore, and gives its id and the lines past those that the store in `db` knows.
pub(crate) fn read_past_known(place: &Place, keys: &StoreKeys, db: &mut Db) -> Result<(Id, Vec<Entry>)> {
    let keys = LedgerKeys::of(keys);
    let mut file = lock_within(place.medium(), false, PATIENCE).map_err(|error| place.error(&error))?;
    let located = |error: Error| error.at(format_args!("the erasure ledger {}", place.name()));
    let mut lines = Lines::new(&keys, file.reader().map_err(|error| place.error(&error))?).map_err(located)?;
    if let Some(known) = db.get::<LedgerRow>(key![lines.id])? {
        lines.skip_known(&known).map_err(located)?;
    }
    let entries = std::iter::from_fn(|| lines.next_entry().transpose()).collect::<Result<_>>().map_err(located)?;
    Ok((lines.id, entries))
}
