//! A short call that runs beside others of its tenant, in two round trips.
//!
//! 1. It shares the tenant's lock, and takes a [`Ticket`]: the `seq` of its one audit entry.
//! 2. It runs on the [`Mirror`], and keeps its writes to itself.
//! 3. The database waits for every lower ticket, confirms each row that the call read, and commits its writes.
//!
//! So calls commit in the order of their `seq`, and each has read just what it would have read under the lock. Whatever
//! relies on that order, such as an erasure's fence or an index that follows the log, needs to know nothing of this.

use std::{ops::Bound, sync::Arc};

use crate::{
    Cause, Cx, Result, key,
    schema::{
        audit::AuditRow,
        tenants::{KeyRow, PolicyVersionRow},
    },
    store::{
        Commit, Queued, Row, STORE_SCOPE, Scan, Store, Stored, TenantNumber, Transaction, Write, needs_lock,
        query::scan_of, rehearsal::Rehearsal,
    },
    transaction::{audit::Head, db::Db, mirror::Mirror},
};

/// How many keys one ticket may make. Its slots start at so many times its `seq`, so no two tickets share one.
const SLOTS: i64 = 8;

#[derive(Clone, Copy)]
pub struct Ticket {
    pub(super) seq: i64,
    /// Whether others were still ahead of it when it was taken.
    pub(super) has_company: bool,
    next_slot: i64,
}

impl Ticket {
    pub(super) fn take_slot(&mut self) -> Result<i64> {
        self.next_slot += 1;
        Some(self.next_slot - 1).filter(|slot| *slot < (self.seq + 1) * SLOTS).ok_or_else(needs_lock)
    }
}

/// What a queued transaction's context starts with.
pub struct Place {
    ticket: Ticket,
    head: Head,
}

impl Cx<'_> {
    pub fn take_place(&mut self, Place { ticket, head }: Place) {
        (self.ticket, self.audit_head) = (Some(ticket), Some(head));
    }
}

/// With `may_step_aside`, a call that has to fetch rows while others are queued gives its place up, so as to hold nobody
/// up. It then only fills the mirror, and fails with [`Cause::Overtaken`] like one that has read something out of date.
pub fn begin<'a>(
    store: &'a dyn Store,
    tenant: TenantNumber,
    mirror: Arc<Mirror>,
    may_step_aside: bool,
) -> Result<(Db<'a>, Place)> {
    let newest = |table| Scan { reverse: true, limit: 1, ..scan_of(tenant, table, Vec::new()) };
    let state = Scan { limit: 1, ..scan_of(tenant, PolicyVersionRow::TABLE, key![0_i64]) };
    let scans = [state.clone(), newest(AuditRow::TABLE), newest(KeyRow::TABLE)];
    loop {
        let Queued { transaction, number: seq, rows } = store.queue(tenant, AuditRow::TABLE, &scans)?;
        let [state_rows, mut entries, mut keys] = <[Vec<Row>; 3]>::try_from(rows).map_err(|_| needs_lock())?;
        let entry = entries.pop().map(AuditRow::from_row).transpose()?;
        let head = entry.map(|entry| Head { seq: entry.seq, hash: entry.hash }).unwrap_or_default();
        // The number's last holder has committed in the very moment that it was taken.
        if head.seq >= seq {
            continue;
        }
        let last_slot = keys.pop().map(KeyRow::from_row).transpose()?.map_or(0, |key| key.slot);
        let ticket = Ticket { seq, has_company: seq > head.seq + 1, next_slot: (seq * SLOTS).max(last_slot + 1) };
        let is_unused = Scan { lower: Bound::Included(key![seq]), ..newest(AuditRow::TABLE) };
        let tentative = Tentative {
            store,
            mirror,
            transaction,
            stand: if may_step_aside && ticket.has_company { Stand::MayStepAside } else { Stand::Queued },
            state: (state, state_rows),
            read: vec![(is_unused, Vec::new())],
            mirrored_writes: Vec::new(),
        };
        return Ok((Db::new(Box::new(Rehearsal::deferring_to(Box::new(tentative))), tenant), Place { ticket, head }));
    }
}

#[derive(PartialEq)]
enum Stand {
    MayStepAside,
    Queued,
    /// Its transaction is now a snapshot.
    Aside,
}

struct Tentative<'a> {
    store: &'a dyn Store,
    mirror: Arc<Mirror>,
    transaction: Box<dyn Transaction + 'a>,
    stand: Stand,
    /// The tenant's state as of the ticket. Queued calls change only its clock and its count of changed records, which
    /// matter to none that leaves them alone. So it is confirmed only for a call that writes it.
    state: (Scan, Vec<Row>),
    read: Vec<(Scan, Vec<Row>)>,
    mirrored_writes: Vec<Write>,
}

impl Transaction for Tentative<'_> {
    fn fetch(&mut self, scans: &[Scan]) -> Result<Vec<Vec<Row>>> {
        let is_state =
            |scan: &Scan| scan.table.name == PolicyVersionRow::TABLE.name && scan.tenant == self.state.0.tenant;
        let guess = |scan: &Scan| if is_state(scan) { Some(self.state.1.clone()) } else { self.mirror.guess(scan) };
        let guesses = Vec::from_iter(scans.iter().map(guess));
        let unknown =
            Vec::from_iter(scans.iter().zip(&guesses).filter(|(_, it)| it.is_none()).map(|(scan, _)| scan.clone()));
        if self.stand == Stand::MayStepAside && unknown.iter().any(|scan| Mirror::covers(scan.table)) {
            (self.transaction, self.stand) = (self.store.read()?, Stand::Aside);
        }
        let fetched = self.transaction.fetch(&unknown)?;
        unknown.iter().zip(&fetched).for_each(|(scan, rows)| self.mirror.learn(scan, rows));
        let mut fetched = fetched.into_iter();
        let answers =
            Vec::from_iter(guesses.into_iter().map(|guess| guess.or_else(|| fetched.next()).unwrap_or_default()));
        for (scan, rows) in scans.iter().zip(&answers).filter(|(scan, _)| !is_state(scan) && scan.tenant != STORE_SCOPE)
        {
            self.read.push((scan.clone(), rows.clone()));
        }
        Ok(answers)
    }

    fn apply(&mut self, writes: Vec<Write>) -> Result<()> {
        if writes.iter().any(|write| write.tenant != self.state.0.tenant) {
            return Err(needs_lock());
        }
        if writes.iter().any(|write| write.table.name == PolicyVersionRow::TABLE.name) {
            self.read.push(self.state.clone());
        }
        self.mirrored_writes.extend(writes.iter().filter(|write| Mirror::covers(write.table)).cloned());
        if self.stand == Stand::Aside { Ok(()) } else { self.transaction.apply(writes) }
    }

    fn commit(self: Box<Self>, how: Commit) -> Result<()> {
        let Self { store, mirror, transaction, stand, read, mirrored_writes, .. } = *self;
        if stand != Stand::Aside {
            if transaction.commit_if(&read, how)? {
                mirror.follow(mirrored_writes);
                return Ok(());
            }
            let scans =
                Vec::from_iter(read.into_iter().map(|(scan, _)| scan).filter(|scan| Mirror::covers(scan.table)));
            scans.iter().zip(store.read()?.fetch(&scans)?).for_each(|(scan, rows)| mirror.learn(scan, &rows));
        }
        Err(Cause::Overtaken.error("another writer came first"))
    }

    fn refuse(self: Box<Self>) -> Result<()> {
        self.commit(Commit::Unsynced)
    }
}
