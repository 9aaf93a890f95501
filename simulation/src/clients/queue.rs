//! A store that counts what goes through its queue, and can spoil that.

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering},
};

use keepfor::{
    Result,
    store::{Commit, LiveTable, Queued, Row, Scan, Store, Table, TenantNumber, Transaction, Write},
};
use keepfor_store_postgres::PostgresStore;

use super::{Flaw, Summary};

#[derive(Default)]
pub struct Counts {
    queued: AtomicU64,
    overtaken: AtomicU64,
}

impl Counts {
    pub fn add_to(&self, summary: &mut Summary) {
        summary.queued += self.queued.load(Ordering::Relaxed);
        summary.overtaken += self.overtaken.load(Ordering::Relaxed);
    }
}

pub struct Watched<T> {
    pub inner: T,
    pub counts: Arc<Counts>,
    pub flaw: Option<Flaw>,
}

impl Store for Watched<PostgresStore> {
    fn read(&self) -> Result<Box<dyn Transaction + '_>> {
        self.inner.read()
    }

    fn write(&self, tenant: TenantNumber) -> Result<Box<dyn Transaction + '_>> {
        self.inner.write(tenant)
    }

    fn catalogue(&self) -> Result<Vec<LiveTable>> {
        self.inner.catalogue()
    }

    fn scrub(&self) -> Result<bool> {
        self.inner.scrub()
    }

    fn has_queue(&self) -> bool {
        self.inner.has_queue()
    }

    fn queue(&self, tenant: TenantNumber, numbered: &'static Table, scans: &[Scan]) -> Result<Queued<'_>> {
        let queued = self.inner.queue(tenant, numbered, scans)?;
        let transaction = Watched { inner: queued.transaction, counts: self.counts.clone(), flaw: self.flaw };
        Ok(Queued { transaction: Box::new(transaction), ..queued })
    }
}

impl Transaction for Watched<Box<dyn Transaction + '_>> {
    fn fetch(&mut self, scans: &[Scan]) -> Result<Vec<Vec<Row>>> {
        self.inner.fetch(scans)
    }

    fn apply(&mut self, writes: Vec<Write>) -> Result<()> {
        self.inner.apply(writes)
    }

    fn commit(self: Box<Self>, how: Commit) -> Result<()> {
        self.inner.commit(how)
    }

    fn commit_if(self: Box<Self>, read: &[(Scan, Vec<Row>)], how: Commit) -> Result<bool> {
        // The first only says that its place in the audit log is free.
        let read = if self.flaw == Some(Flaw::NoValidation) { &read[..1] } else { read };
        let is_committed = self.inner.commit_if(read, how)?;
        (if is_committed { &self.counts.queued } else { &self.counts.overtaken }).fetch_add(1, Ordering::Relaxed);
        Ok(is_committed)
    }

    fn refuse(self: Box<Self>) -> Result<()> {
        self.inner.refuse()
    }
}
