//! Keeping the ledger and the store in sync, in both directions.

use std::sync::Arc;

use keepfor_core::{
    Cause, Id, Result, key,
    replay::in_order,
    schema::{
        acts::Entry,
        ledger::{LedgerRow, LineRow, MarkRow},
        tenants::TenantRow,
    },
    store::{Commit, Scan, Stored, TenantNumber, query::Query},
    transaction::db::Db,
};

use super::{Ledger, Survey, replay};
use crate::runtime::Shared;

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
    let mut db = Db::new(store.write(number)?, number);
    let mut mark = db.get(key![ledger])?.unwrap_or(MarkRow { ledger, seq: 0 });
    loop {
        let page = db.rows(Query::<LineRow>::all().after(Some(key![mark.seq])).limit(1000))?;
        let Some(last) = page.iter().take_while(|line| held.contains(&(line.seq, line.id))).last() else { break };
        mark.seq = last.seq;
    }
    db.put(&mark);
    db.commit(Commit::Unsynced)
}

impl Ledger {
    /// Applies the lines that the store does not know, as after a failed commit or a database that was put back, and
    /// gives the ledger's id.
    pub fn catch_up(&self, shared: &Arc<Shared>) -> Result<Id> {
        self.catch_up_reading(shared, false)
    }

    /// No write transaction is open while the file is locked, so the order of locks is kept.
    pub(super) fn catch_up_reading(&self, shared: &Arc<Shared>, read_whole: bool) -> Result<Id> {
        let mut file = self.lock_or_start(shared)?;
        let Survey { known, found, unknown, fault, .. } =
            shared.read_store(|db| self.survey(&mut *file, db, read_whole))?;
        drop(file);
        let runs = in_order(unknown);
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

    /// Adds the lines of one tenant that the ledger lacks.
    pub fn top_up(&self, shared: &Arc<Shared>, number: TenantNumber, tenant: Id) -> Result<()> {
        loop {
            let store = shared.store.get()?;
            let mut db = Db::new(store.write(number)?, number);
            match self.append(&mut db, tenant) {
                Ok(_lock) => return db.commit(Commit::Synced),
                Err(error) if error.is(Cause::LedgerAhead) => drop(db),
                Err(error) => return Err(error),
            }
            self.catch_up(shared)?;
        }
    }

    /// Gives the store the lines that only the ledger has, and the ledger those that only the store has.
    pub fn sync(&self, shared: &Arc<Shared>) -> Result<()> {
        let id = self.catch_up(shared)?;
        let ahead = shared.read_store(|db| standings(db, id))?.into_iter().filter(|it| it.newest > it.held);
        ahead.map(|it| it.tenant).try_for_each(|tenant| self.top_up(shared, tenant.number, tenant.uid))
    }
}
