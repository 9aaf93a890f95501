//! This process's erasure ledger, and keeping it level with the store in both directions.

mod medium;
pub(crate) mod reading;
pub(crate) mod replay;

use std::{io, path::Path, sync::Arc};

use keepfor_core::{
    Error, Id, Result,
    db::{Db, Query},
    key,
    ledger::{Entry, LedgerKeys, LedgerRow, LedgerlessRow, LineRow, MarkRow, Position},
    store::{Commit, STORE_SCOPE, TenantNumber},
    tenants::{StoreKeys, TenantRow},
};
use medium::{Locked, Medium};
use reading::Lines;

use crate::runtime::{Shared, SystemEntropy};

pub(crate) const LEDGER_FILE: &str = "erasure-ledger.jsonl";
const BEHIND: &str = "ledger_ahead_of_store";
const FAULT: &str = "ledger_unavailable";

pub(crate) struct Ledger {
    medium: Box<dyn Medium>,
    pub keys: LedgerKeys,
    /// Absent for a ledger in memory.
    pub path: Option<std::path::PathBuf>,
    /// How the store remembers the path: relative inside the data directory, and with the machine on a shared store.
    pub place: String,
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
        let place = match is_shared {
            true => format!("{}:{}", host_name(), path.display()),
            false => path.strip_prefix(dir).unwrap_or(path).display().to_string(),
        };
        Self { medium: Box::new(path.to_owned()), keys: LedgerKeys::of(keys), path: Some(path.to_owned()), place }
    }

    pub fn in_memory(keys: &StoreKeys) -> Result<Self> {
        let place = format!("memory {}", Id::random(&SystemEntropy)?);
        Ok(Self {
            medium: Box::new(parking_lot::Mutex::new(Vec::new())),
            keys: LedgerKeys::of(keys),
            path: None,
            place,
        })
    }

    pub fn exists_at(path: &Path) -> bool {
        path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0)
    }

    pub fn required(shared: &Shared) -> Result<&Self> {
        let why =
            "this process has no erasure ledger, so it cannot erase; open the store with one, and see `keepfor doctor`";
        shared.ledger.as_ref().ok_or_else(|| Error::unavailable(FAULT, why))
    }

    pub fn note_absence(shared: &Shared) -> Result<()> {
        let row = LedgerlessRow { host: host_name(), seen_at: shared.now()? };
        shared.write_store(Commit::Unsynced, |db| {
            db.put(&row);
            Ok(())
        })
    }

    /// Whether an append found lines that the store must apply first.
    pub fn is_behind(error: &Error) -> bool {
        error.code() == BEHIND
    }

    pub fn is_fault(error: &Error) -> bool {
        error.code() == FAULT
    }

    fn fault(&self, why: impl std::fmt::Display) -> Error {
        let name = self.path.as_ref().map_or(self.place.clone(), |path| path.display().to_string());
        Error::unavailable(
            FAULT,
            format!(
                "the erasure ledger {name} cannot be used: {why}. Nothing is erased until it is mended; run `keepfor doctor`"
            ),
        )
    }

    fn known_here(&self, db: &mut Db) -> Result<Option<LedgerRow>> {
        Ok(db.rows(Query::<LedgerRow>::all())?.into_iter().find(|row| row.place == self.place))
    }

    /// `db` must see what was committed before the file was locked.
    fn survey(&self, file: &mut dyn Locked, db: &mut Db, read_whole: bool) -> Result<Survey> {
        let fingerprint = file.fingerprint().map_err(|error| self.fault(error))?;
        let input = file.reader().map_err(|error| self.fault(error))?;
        let mut lines = Lines::new(&self.keys, input).map_err(|error| self.fault(error))?;
        let known = db.get::<LedgerRow>(key![lines.id])?;
        match &known {
            Some(known) if known.fingerprint == fingerprint && !read_whole => {
                let found = LedgerRow { place: self.place.clone(), ..known.clone() };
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
        let found =
            LedgerRow { id: lines.id, place: self.place.clone(), lines: count, bytes, last_mac: mac, fingerprint };
        Ok(Survey { known, found, unknown, unterminated: lines.unterminated, fault })
    }

    /// Writes and syncs the tenant's lines that the ledger lacks, inside a write transaction that then records their
    /// position. Hold the result until that is committed.
    pub fn append(&self, db: &mut Db, tenant: Id) -> Result<Box<dyn Locked + '_>> {
        let behind = || Error::unavailable(BEHIND, "the ledger has lines that the store must apply first; try again");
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

    /// Locks the ledger for reading. At a path that the store does not know, it starts a new one.
    fn lock_or_start(&self, shared: &Shared) -> Result<Box<dyn Locked + '_>> {
        match self.medium.lock(false) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            file => return file.map_err(|error| self.fault(error)),
        }
        if shared.read_store(|db| self.known_here(db))?.is_none() {
            let header = self.keys.write_header(&mut Position::default(), Id::random(&SystemEntropy)?)?;
            match self.medium.create(header.as_bytes()) {
                Err(error) if error.kind() != io::ErrorKind::AlreadyExists => return Err(self.fault(error)),
                _ => {}
            }
        }
        self.medium.lock(false).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => self.fault("it has gone from its known path"),
            _ => self.fault(error),
        })
    }

    /// Applies the lines that the store does not know, as after a failed commit or a database that was put back, and
    /// says how many. No transaction is open while the file is locked, so the order of locks is kept.
    pub fn catch_up(&self, shared: &Arc<Shared>) -> Result<u64> {
        self.catch_up_reading(shared, false)
    }

    pub fn catch_up_reading(&self, shared: &Arc<Shared>, read_whole: bool) -> Result<u64> {
        let mut file = self.lock_or_start(shared)?;
        let Survey { known, found, unknown, fault, .. } =
            shared.read_store(|db| self.survey(&mut *file, db, read_whole))?;
        drop(file);
        let mut applied = 0;
        for entry in &unknown {
            applied += u64::from(replay::apply(shared, entry)?);
        }
        if applied > 0 {
            crate::erasing::scrub(shared)?;
        }
        fault.map_or(Ok(()), Err)?;
        let version = |row: &LedgerRow| (row.lines, row.fingerprint.clone(), row.place.clone());
        if known.as_ref().map(version) != Some(version(&found)) {
            shared.write_store(Commit::Synced, |db| {
                // Another process may have caught up, and appended, meanwhile.
                if db.get::<LedgerRow>(key![found.id])?.as_ref().map(version) == known.as_ref().map(version) {
                    db.put(&found);
                }
                Ok(())
            })?;
        }
        self.mark_as_held(shared, found.id, &unknown)?;
        Ok(applied)
    }

    /// Notes which lines the ledger turned out to have in the store's own order, so that they are not added again.
    fn mark_as_held(&self, shared: &Shared, ledger: Id, entries: &[Entry]) -> Result<()> {
        let store = shared.store.get()?;
        for run in entries.chunk_by(|a, b| a.tenant_uid == b.tenant_uid) {
            let tenant =
                shared.read_store(|db| db.first(Query::<TenantRow>::by(TenantRow::BY_UID, key![run[0].tenant_uid])))?;
            let Some(TenantRow { number, .. }) = tenant else { continue };
            let mut db = Db::new(store.write(number)?, number);
            let mut mark = db.get(key![ledger])?.unwrap_or(MarkRow { ledger, seq: 0 });
            for entry in run {
                let next = db.first(Query::<LineRow>::all().after(Some(key![mark.seq])))?;
                mark.seq = next.filter(|line| line.id == entry.id).map_or(mark.seq, |line| line.seq);
            }
            db.put(&mark);
            db.commit(Commit::Unsynced)?;
        }
        Ok(())
    }

    /// Adds the lines of one tenant that the ledger lacks.
    pub fn top_up(&self, shared: &Arc<Shared>, number: TenantNumber, tenant: Id) -> Result<()> {
        loop {
            let store = shared.store.get()?;
            let mut db = Db::new(store.write(number)?, number);
            match self.append(&mut db, tenant) {
                Ok(_lock) => return db.commit(Commit::Synced),
                Err(error) if Self::is_behind(&error) => drop(db),
                Err(error) => return Err(error),
            }
            self.catch_up(shared)?;
        }
    }

    /// The tenants, purged ones too, that have lines which this ledger lacks.
    pub fn tenants_ahead(&self, shared: &Shared) -> Result<Vec<TenantRow>> {
        let mut file = self.lock_or_start(shared)?;
        let input = file.reader().map_err(|error| self.fault(error))?;
        let id = Lines::new(&self.keys, input).map_err(|error| self.fault(error))?.id;
        drop(file);
        let store = shared.store.get()?;
        let mut db = Db::new(store.read()?, STORE_SCOPE);
        let tenants = db.rows(Query::<TenantRow>::all())?;
        let (newest, mark) =
            (db.scan(Query::<LineRow>::all().reverse().limit(1)), db.scan(Query::<MarkRow>::under(key![id])));
        let of = |tenant: &TenantRow| {
            [&newest, &mark].map(|scan| keepfor_core::store::Scan { tenant: tenant.number, ..scan.clone() })
        };
        let answers = db.fetch(tenants.iter().flat_map(of).collect())?;
        let is_ahead = |pair: &[Vec<keepfor_core::store::Row>]| {
            pair[0].first().map(|line| &line[0]) > pair[1].first().map(|mark| &mark[1])
        };
        Ok(tenants
            .into_iter()
            .zip(answers.chunks(2))
            .filter(|(_, pair)| is_ahead(pair))
            .map(|(tenant, _)| tenant)
            .collect())
    }

    /// Gives the store the lines that only the ledger has, and the ledger those that only the store has.
    pub fn bring_level(&self, shared: &Arc<Shared>) -> Result<()> {
        self.catch_up(shared)?;
        self.tenants_ahead(shared)?.iter().try_for_each(|tenant| self.top_up(shared, tenant.number, tenant.uid))
    }
}
