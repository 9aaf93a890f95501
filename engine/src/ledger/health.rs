//! What `doctor` finds out about ledgers. It changes nothing.

use std::path::{Path, PathBuf};

use keepfor_core::{
    Cause, Id, Result, key,
    schema::ledger::{LedgerRow, LedgerlessRow, LineRow},
    store::query::Query,
    transaction::db::Db,
};

use super::{Ledger, PATIENCE, Survey, host_name, lock_within, syncing::standings};
use crate::{doctor::Finding, runtime::Shared, stores};

const MEND: &str = "Put it back if you have it whole. Otherwise run `keepfor ledger replace`, which sets it aside \
                    and refills a new one from the store, and take a new backup.";
const REACH: &str = "See to the ledger's server, and to this role's rights there. The ledger itself may well be sound.";
const SYNC: &str = "Run `keepfor sweep` with this ledger.";

/// This process's own ledger, read whole.
pub(crate) fn own(shared: &Shared) -> Result<Finding> {
    let Some(ledger) = &shared.ledger else {
        return Ok(Finding::warn(
            "this process has none, so it cannot erase or purge",
            "Open the store with a ledger.",
        ));
    };
    let survey =
        || ledger.lock_known().and_then(|mut file| shared.read_store(|db| ledger.survey(&mut *file, db, true)));
    let (surveyed, had_outage) = ledger.noting_outage(survey);
    let Survey { found, unknown, .. } = match surveyed {
        Ok(Survey { fault: Some(error), .. }) | Err(error) => {
            if error.is(Cause::LedgerLocked) {
                return Ok(locked(ledger));
            }
            if !error.is(Cause::LedgerUnavailable) {
                return Err(error);
            }
            let advice = if had_outage { REACH } else { MEND };
            return Ok(Finding::fail(error.message().trim_end_matches("; run `keepfor doctor`"), advice));
        }
        Ok(survey) => survey,
    };
    let name = ledger.name();
    if let Err(error) = lock_within(&*ledger.medium, true, PATIENCE) {
        if error.kind() == std::io::ErrorKind::WouldBlock {
            return Ok(locked(ledger));
        }
        let advice = "Make it writable for this process, or open the store with a new ledger path.";
        return Ok(Finding::fail(format!("{name} cannot be written: {error}"), advice));
    }
    if !unknown.is_empty() {
        return Ok(Finding::fail(format!("{name} has lines that the store has not applied: {}", unknown.len()), SYNC));
    }
    let advice = format!("{SYNC} If its disk is full, free some space first.");
    Ok(match lacking(shared, ledger, found.id)? {
        (0, _) => Finding::ok(format!("{name} verifies and is up to date; lines: {}", found.lines)),
        (lines, false) => Finding::warn(format!("{name} lacks lines that the store has: {lines}"), advice),
        (lines, true) => Finding::fail(format!("{name} lacks the newest erasure; lines lacking: {lines}"), advice),
    })
}

fn locked(ledger: &Ledger) -> Finding {
    let tools = if ledger.path.is_some() { "`lslocks` or `lsof`" } else { "the advisory locks in `pg_locks`" };
    Finding::fail(
        format!("another process keeps {} locked", ledger.name()),
        format!("Find that process, with {tools}, and end it."),
    )
}

/// How many of the store's lines a ledger lacks, and whether an erasure or purge is among them.
fn lacking(shared: &Shared, ledger: &Ledger, id: Id) -> Result<(u64, bool)> {
    let (store, mut count, mut destroys) = (shared.store.get()?, 0, false);
    for mut standing in shared.read_store(|db| standings(db, id))? {
        while standing.held < standing.newest {
            let next = Query::<LineRow>::all().after(Some(key![standing.held])).limit(1000);
            let lines = Db::new(store.read()?, standing.tenant.number).rows(next)?;
            standing.held = lines.last().map_or(standing.newest, |line| line.seq);
            for line in lines {
                destroys |= line.entry(&ledger.keys, standing.tenant.uid.id)?.act.destroys();
                count += 1;
            }
        }
    }
    Ok((count, destroys))
}

/// Where a known ledger should be, if that is on this machine.
fn local_path(shared: &Shared, known: &LedgerRow) -> Option<PathBuf> {
    match (&shared.location.dir, &shared.location.database) {
        _ if stores::is_url(&known.location) => None,
        (Some(_), None) => Some(known.location.strip_prefix(&host_name())?.strip_prefix(':')?.into()),
        (dir, _) => Some(dir.as_deref().unwrap_or(Path::new("")).join(&known.location)),
    }
}

/// Every other ledger that a restore of today's backup would demand.
pub(crate) fn others(shared: &Shared) -> Result<Finding> {
    let own_id = shared.ledger.as_ref().and_then(|ledger| ledger.id().ok());
    let mut others = shared.read_store(|db| db.rows(Query::<LedgerRow>::all()))?;
    let is_here = |known: &LedgerRow| shared.ledger.as_ref().is_some_and(|ledger| ledger.location == known.location);
    others.retain(|known| own_id.map_or(!is_here(known), |id| id != known.id));
    let is_gone =
        |known: &&LedgerRow| is_here(known) || local_path(shared, known).is_some_and(|path| !Ledger::exists_at(&path));
    let name = |known: &LedgerRow| format!("{} ({})", known.id, known.location);
    let gone: Vec<_> = others.iter().filter(is_gone).map(name).collect();
    Ok(if !gone.is_empty() {
        let advice = "Put each back. If one is gone for good, run `keepfor ledger retire ID`, and take a new backup.";
        Finding::warn(format!("a restore would demand these, which are gone: {}", gone.join(", ")), advice)
    } else if others.is_empty() {
        Finding::ok("the store knows of no other")
    } else {
        Finding::ok(format!("a restore also needs {}", others.iter().map(name).collect::<Vec<_>>().join(", ")))
    })
}

pub(crate) fn ledgerless(shared: &Shared) -> Result<Finding> {
    let hosts = shared.read_store(|db| db.rows(Query::<LedgerlessRow>::all()))?;
    let hosts: Vec<_> = hosts.iter().map(|row| format!("{} (last at {})", row.host, row.seen_at)).collect();
    if hosts.is_empty() {
        return Ok(Finding::ok("every process has named a ledger"));
    }
    Ok(Finding::warn(
        format!("a process opened the store with no ledger on {}", hosts.join(", ")),
        "It cannot erase, nor notice a database that was put back. Give it a ledger, then clear this with `keepfor \
         ledger retire HOST`.",
    ))
}
