//! A store that counts the rows of each transaction, whatever the library believes it has spent.

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering},
};

use keepfor::{
    Result,
    store::{Commit, LiveTable, Queued, Row, Scan, Stamp, Store, Table, TenantNumber, Transaction, Write},
};

/// Rows read and written. A scan that finds nothing counts as one.
#[derive(Default)]
pub struct Meter {
    most_under_a_lock: AtomicU64,
    total: AtomicU64,
}

impl Meter {
    /// The most that one transaction touched under a writer's lock, since this was last asked.
    pub fn take_most(&self) -> u64 {
        self.most_under_a_lock.swap(0, Ordering::Relaxed)
    }

    /// What all transactions touched, snapshots too, since this was last asked.
    pub fn take_total(&self) -> u64 {
        self.total.swap(0, Ordering::Relaxed)
    }
}

pub struct Metered<S> {
    pub inner: S,
    pub meter: Arc<Meter>,
}

struct Counting<'a> {
    inner: Box<dyn Transaction + 'a>,
    meter: &'a Meter,
    /// Absent on a snapshot.
    under_the_lock: Option<u64>,
}

impl<S: Store> Store for Metered<S> {
    fn read(&self) -> Result<Box<dyn Transaction + '_>> {
        Ok(Box::new(Counting { inner: self.inner.read()?, meter: &self.meter, under_the_lock: None }))
    }

    fn write(&self, tenant: TenantNumber) -> Result<Box<dyn Transaction + '_>> {
        Ok(Box::new(Counting { inner: self.inner.write(tenant)?, meter: &self.meter, under_the_lock: Some(0) }))
    }

    fn catalogue(&self) -> Result<Vec<LiveTable>> {
        self.inner.catalogue()
    }

    fn scrub(&self) -> Result<bool> {
        self.inner.scrub()
    }

    fn stamp(&self) -> Option<Stamp> {
        self.inner.stamp()
    }

    fn has_queue(&self) -> bool {
        self.inner.has_queue()
    }

    fn queue(&self, tenant: TenantNumber, numbered: &'static Table, scans: &[Scan]) -> Result<Queued<'_>> {
        let queued = self.inner.queue(tenant, numbered, scans)?;
        let transaction = Counting { inner: queued.transaction, meter: &self.meter, under_the_lock: Some(0) };
        Ok(Queued { transaction: Box::new(transaction), ..queued })
    }
}

impl Counting<'_> {
    fn count(&mut self, rows: usize) {
        self.meter.total.fetch_add(rows as u64, Ordering::Relaxed);
        if let Some(so_far) = &mut self.under_the_lock {
            *so_far += rows as u64;
            self.meter.most_under_a_lock.fetch_max(*so_far, Ordering::Relaxed);
        }
    }
}

impl Transaction for Counting<'_> {
    fn fetch(&mut self, scans: &[Scan]) -> Result<Vec<Vec<Row>>> {
        self.inner.fetch(scans).inspect(|answers| self.count(answers.iter().map(|rows| rows.len().max(1)).sum()))
    }

    fn apply(&mut self, writes: Vec<Write>) -> Result<()> {
        self.count(writes.len());
        self.inner.apply(writes)
    }

    fn turn(&self) -> Option<u64> {
        self.inner.turn()
    }

    fn commit(self: Box<Self>, how: Commit) -> Result<()> {
        self.inner.commit(how)
    }

    fn commit_if(self: Box<Self>, read: &[(Scan, Vec<Row>)], how: Commit) -> Result<bool> {
        self.inner.commit_if(read, how)
    }

    fn refuse(self: Box<Self>) -> Result<()> {
        self.inner.refuse()
    }
}
