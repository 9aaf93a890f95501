//! Keeping the ledger and the store in sync, in both directions.

use std::{sync::Arc, time::Duration};

use keepfor_core::{
    Cause, Cx, ErrorKind, Id, Result, key,
    replay::in_order,
    schema::{
        acts::Entry,
        ledger::{LedgerRow, LineRow, MarkRow},
        tenants::TenantRow,
    },
    store::{Commit, Scan, Stored, TenantNumber, query::Query},
    transaction::db::Db,
};

use super::{Ledger, PATIENCE, SHORT_PATIENCE, Survey, replay};
use crate::{
    runtime::{Shared, give_way, in_tenant},
    witness::behind,
};

/// How many of a tenant's lines there are, and how many of them one ledger holds.
pub(super) struct Standing {
    pub tenant: TenantRow,
    pub newest: i64,
    pub held: i64,
}

/// For every tenant, purged ones too.
pub(super) fn standings(db: &mut Db, ledger: Id) -> Result<Vec<Standing>> {
    let scans = [db.scan(Query::<LineRow>::all().reverse().limit(1)), db.scan(Query::<MarkRow>::under(key![ledger]))];
    let mut standings = Vec::new();
    for tenants in db.rows(Query::<TenantRow>::all())?.chunks(250) {
        let of = |tenant: &TenantRow| scans.clone().map(|scan| Scan { tenant: tenant.number, ..scan });
        let mut firsts = db.fetch(tenants.iter().flat_map(of).collect())?.into_iter().map(|mut rows| rows.pop());
        for tenant in tenants {
            let newest = firsts.next().flatten().map(LineRow::from_row).transpose()?.map_or(0, |line| line.seq);
            let held = firsts.next().flatten().map(MarkRow::from_row).transpose()?.map_or(0, |mark| mark.seq);
            standings.push(Standing { tenant: tenant.clone(), newest, held });
        }
    }
    Ok(standings)
}

/// Notes which of one tenant's lines a ledger turned out to have in the store's own order, so that they are not added
/// again.
fn mark_as_held(shared: &Shared, ledger: Id, run: &[Entry]) -> Result<()> {
    let Some(first) = run.first() else { return Ok(()) };
    let Some(number) = shared.read_store(|db| replay::number_of(db, first.tenant_uid))? else { return Ok(()) };
    let held: std::collections::HashSet<_> = run.iter().map(|entry| (entry.seq, entry.id)).collect();
    let store = shared.store.get()?;
    loop {
        let mut db = shared.lock(&*store, number)?;
        let (mut mark, size) =
            (db.get(key![ledger])?.unwrap_or(MarkRow { ledger, seq: 0 }), db.page_size(LineRow::TABLE));
        let page = db.rows(Query::<LineRow>::all().after(Some(key![mark.seq])).limit(size))?;
        let Some(last) = page.iter().take_while(|line| held.contains(&(line.seq, line.id))).last() else {
            return Ok(());
        };
        mark.seq = last.seq;
        db.put(&mark);
        db.commit(Commit::Unsynced)?;
    }
}

/// For calls about the list of tenants, which no tenant's own transaction checks.
pub(crate) fn catch_up_if_behind(shared: &Arc<Shared>) -> Result<()> {
    if let Some(ledger) = &shared.ledger
        && let Some(size) = ledger.size()
        && !shared.read_store(|db| ledger.is_applied(db, size))?
    {
        ledger.catch_up_to(shared, Some(size))?;
    }
    Ok(())
}

impl Ledger {
    /// Applies the lines that the store does not know, as after a failed commit or a database that was put back, and
    /// gives the ledger's id.
    ///
    /// No write transaction is open while the file is locked, so the order of locks is kept.
    pub(super) fn catch_up_reading(&self, shared: &Arc<Shared>, read_whole: bool, patience: Duration) -> Result<Id> {
        let mut file = self.lock_or_start(shared, patience)?;
        let Survey { known, found, unknown, fault, .. } =
            shared.read_store(|db| self.survey(&mut *file, db, read_whole))?;
        *self.known_as.lock() = Some(found.id);
        if !unknown.is_empty() {
            file.sync().map_err(|error| self.fault(error))?;
        }
        drop(file);
        let runs = in_order(unknown.into_iter().chain(replay::parked(shared)?));
        if runs.iter().map(|run| replay::apply_run(shared, run)).sum::<Result<u64>>()? > 0 {
            crate::erasing::scrub(shared)?;
        }
        fault.map_or(Ok(()), Err)?;
        runs.iter().try_for_each(|run| mark_as_held(shared, found.id, run))?;
        let version = |row: &LedgerRow| (row.lines, row.fingerprint.clone(), row.location.clone());
        if known.as_ref().map(version) != Some(version(&found)) {
            shared.write_store(Commit::Synced, |db| {
                // Another process may have caught up, and appended, meanwhile.
                if db.get::<LedgerRow>(key![found.id])?.as_ref().map(version) == known.as_ref().map(version) {
                    db.put(&found);
                }
                Ok(())
            })?;
        }
        Ok(found.id)
    }

    pub fn size(&self) -> Option<u64> {
        self.medium.size()
    }

    /// How many of the tenant's lines it lacks, by what the store knows of it. The ledger itself is not read.
    pub fn lag(&self, cx: &mut Cx) -> Result<u64> {
        let read_id = *self.known_as.lock();
        let id = if read_id.is_some() { read_id } else { self.known_here(&mut cx.db)?.map(|known| known.id) };
        let held = cx.db.get_many::<MarkRow>(id.map(|id| key![id]))?.pop().map_or(0, |mark| mark.seq);
        Ok((cx.last_line()? - held).max(0) as u64)
    }

    /// Whether the database has applied the ledger up to this size.
    pub fn is_applied(&self, db: &mut Db, size: u64) -> Result<bool> {
        let id = *self.known_as.lock();
        Ok(db.get_many::<LedgerRow>(id.map(|id| key![id]))?.pop().is_some_and(|known| known.bytes as u64 >= size))
    }

    /// For a call that has found the database to lack something. A ledger that is broken stops no job, and one that
    /// stays locked is waited for once. False if that has left it unread.
    pub fn catch_up_to(&self, shared: &Arc<Shared>, size: Option<u64>) -> Result<bool> {
        let patience = if *self.stuck_at.lock() == size { Duration::ZERO } else { SHORT_PATIENCE };
        let (outcome, had_outage) = self.noting_outage(|| self.catch_up_reading(shared, false, patience));
        match outcome {
            // Its lines are sound, and can be read again later, so they are not passed over.
            Err(error) if had_outage && error.is(Cause::LedgerUnavailable) => {
                let is_applied = size.map_or(Ok(true), |size| shared.read_store(|db| self.is_applied(db, size)))?;
                if is_applied { Ok(false) } else { Err(behind(error)) }
            }
            Err(error) if error.is(Cause::LedgerLocked) => {
                *self.stuck_at.lock() = size;
                Ok(false)
            }
            Err(error) if error.kind() == ErrorKind::Unavailable && !error.is(Cause::LedgerUnavailable) => {
                Err(behind(error))
            }
            Err(error) if !error.is(Cause::LedgerUnavailable) => Err(error),
            _ => Ok(true),
        }
    }

    /// Adds the lines of one tenant that the ledger lacks.
    pub fn top_up(&self, shared: &Arc<Shared>, number: TenantNumber, tenant: Id, patience: Duration) -> Result<()> {
        let batch = || {
            let store = shared.store.get()?;
            let mut db = shared.lock(&*store, number)?;
            let (_lock, is_last) = self.append(&mut db, tenant, false)?;
            db.commit(Commit::Synced).map(|()| is_last)
        };
        while !self.when_ready(shared, patience, batch)? {
            give_way();
        }
        Ok(())
    }

    /// Gives the store the lines that only the ledger has, and the ledger those that only the store has.
    pub fn sync(&self, shared: &Arc<Shared>) -> Result<()> {
        let id = self.catch_up_reading(shared, false, PATIENCE)?;
        let ahead = shared.read_store(|db| standings(db, id))?.into_iter().filter(|it| it.newest > it.held);
        for tenant in ahead.map(|it| it.tenant) {
            match self
                .top_up(shared, tenant.number, tenant.uid.id, SHORT_PATIENCE)
                .map_err(|error| in_tenant(&tenant.name, error))
            {
                Err(error) if error.kind() == ErrorKind::Integrity => {
                    shared.warn(format!("not in the ledger: {error}"))
                }
                outcome => outcome?,
            }
        }
        Ok(())
    }
}
