//! The ways out of a ledger that is damaged, lost, or no longer used.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use keepfor_core::{
    Cause, Cx, Entropy, Error, Id, Result, answer, key, limits,
    operations::{Fsync, Mode},
    request,
    schema::{
        ledger::{LedgerRow, LedgerlessRow, MarkRow},
        policy::Permission,
    },
    store::{Commit, query::Query},
    transaction::{audit::NewEntry, db::Db},
};
use serde_json::json;

use super::{Ledger, PATIENCE, syncing::standings};
use crate::{
    disk,
    runtime::{Shared, SystemEntropy},
    transacting::Handle,
};

request! {
    /// Starts a new ledger in place of this process's lost or damaged one, and refills it from the store. Take a new
    /// backup afterwards, since earlier ones demand the old ledger.
    ReplaceLedger {
        /// Why this is done, in words for the audit log.
        reason: String,
    }
}

request! {
    /// Makes the store forget a ledger that no process uses, so that later backups do not demand it.
    RetireLedger {
        /// Its id, as `doctor` lists it, or the name of a machine that `doctor` lists as having no ledger.
        ledger: String,
        /// Why this is done, in words for the audit log.
        reason: String,
    }
}

answer! {
    /// The ledger that took the place of a lost or damaged one.
    ReplacedLedger {
        /// The new ledger's id.
        id: Id,
        /// Where the damaged file now is, or the table with its rows. Absent if it was gone.
        set_aside: Option<PathBuf>,
    }
}

fn authorise(cx: &mut Cx, reason: &str) -> Result<()> {
    cx.require(Permission::Admin)?;
    limits::reason(reason)
}

/// If the ledger turns up again, it is then read whole and given whatever it lacks.
fn forget_marks(shared: &Shared, ledger: Id) -> Result<()> {
    let store = shared.store.get()?;
    for standing in shared.read_store(|db| standings(db, ledger))?.iter().filter(|it| it.held > 0) {
        let mut db = Db::new(store.write(standing.tenant.number)?, standing.tenant.number);
        db.discard::<MarkRow>(key![ledger]);
        db.commit(Commit::Unsynced)?;
    }
    Ok(())
}

fn forget(handle: &Handle, ledgers: &[Id], event: &'static str, reason: &str) -> Result<()> {
    let entry = || NewEntry::new(event).detail(json!({"forgotten": ledgers}));
    ledgers.iter().try_for_each(|&ledger| forget_marks(&handle.shared, ledger))?;
    handle.attempt(Mode::Locked(Fsync::Always), |cx| {
        authorise(cx, reason)?;
        ledgers.iter().for_each(|ledger| cx.db.discard::<LedgerRow>(key![ledger]));
        cx.audit(entry().reason(reason)).map(drop)
    })?;
    handle.shared.audit_in_others(Some(handle.tenant.number), entry);
    Ok(())
}

fn set_aside(path: &Path) -> Result<Option<PathBuf>> {
    // A link is followed, so that the new ledger is on the same storage as the old.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    match path.symlink_metadata() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        Ok(found) if !found.is_file() => {
            let why = "is not a regular file, so it is left alone; open the store with a new ledger path";
            return Err(Error::invalid(format!("{} {why}", path.display())));
        }
        _ => {}
    }
    let aside = disk::with_suffix(&path, &format!(".damaged-{:.8}", Id::random(&SystemEntropy)?.to_string()));
    // An empty file takes its place, which keeps a link to it good.
    let moved = fs::rename(&path, &aside).and_then(|()| disk::create_whole(&path, b""));
    moved.map(|()| Some(aside)).map_err(|error| disk::file_error(&path, &error))
}

/// A crash between any two steps leaves a ledger that is still at fault, or a new one that the next sweep fills.
pub(crate) fn replace(handle: &Handle, request: ReplaceLedger) -> Result<ReplacedLedger> {
    handle.read(|cx| authorise(cx, &request.reason))?;
    let (shared, ledger) = (&handle.shared, Ledger::required(&handle.shared)?);
    // This also applies every line that still verifies.
    let (outcome, had_outage) = ledger.noting_outage(|| ledger.catch_up_reading(shared, true, PATIENCE));
    match outcome {
        Err(error) if error.is(Cause::LedgerUnavailable) && !had_outage => {}
        Err(error) => return Err(error),
        Ok(_) => {
            let why = "the ledger verifies, so it is not replaced; to move it, open the store with a new ledger path";
            return Err(Error::conflict("ledger_sound", why));
        }
    }
    let mut known = shared.read_store(|db| db.rows(Query::<LedgerRow>::all()))?;
    let id = ledger.id().ok();
    known.retain(|row| row.location == ledger.location || Some(row.id) == id);
    let set_aside = match &ledger.path {
        Some(path) => set_aside(path)?,
        None => {
            let mut mark = [0; 4];
            SystemEntropy.fill(&mut mark)?;
            ledger.medium.set_aside(u32::from_be_bytes(mark)).map_err(|error| ledger.fault(error))?.map(PathBuf::from)
        }
    };
    forget(handle, &known.iter().map(|row| row.id).collect::<Vec<_>>(), "ledger.replace", &request.reason)?;
    ledger.sync(shared)?;
    Ok(ReplacedLedger { id: ledger.id()?, set_aside })
}

pub(crate) fn retire(handle: &Handle, request: RetireLedger) -> Result<()> {
    let RetireLedger { ledger: name, reason } = request;
    handle.read(|cx| authorise(cx, &reason))?;
    let (shared, name) = (&handle.shared, name.trim());
    let hosts = shared.read_store(|db| db.rows(Query::<LedgerlessRow>::all()))?;
    if let Some(host) = hosts.iter().find(|row| row.host == name) {
        handle.attempt(Mode::Locked(Fsync::Always), |cx| {
            authorise(cx, &reason)?;
            cx.db.discard::<LedgerlessRow>(key![host.host]);
            cx.audit(NewEntry::new("ledger.retire").reason(reason.as_str()).personal(json!({"host": name}))).map(drop)
        })?;
        shared.audit_in_others(Some(handle.tenant.number), || NewEntry::new("ledger.retire"));
        return Ok(());
    }
    let known = shared.read_store(|db| db.get_many::<LedgerRow>(name.parse::<Id>().ok().map(|id| key![id])))?.pop();
    let known = known.ok_or_else(|| {
        Error::not_found("ledger_not_found", "the store knows no such ledger or machine; `keepfor doctor` lists them")
    })?;
    if shared.ledger.as_ref().is_some_and(|own| own.id().map_or(own.location == known.location, |id| id == known.id)) {
        let why = "this is the process's own ledger; if it is lost or damaged, use `keepfor ledger replace`";
        return Err(Error::conflict("ledger_in_use", why));
    }
    forget(handle, &[known.id], "ledger.retire", &reason)
}
