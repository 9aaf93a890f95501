//! A store and a ledger whose nth call fails.

use std::{
    io::{self, BufRead},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use keepfor::{
    Error, LedgerMedium, LockedLedger,
    store::{Commit, LiveTable, Queued, Row, Scan, Stamp, Store, Table, TenantNumber, Transaction, Write},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Storage,
    Ledger,
}

/// How much of a commit or an append is there after it has reported failure.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remains {
    Nothing,
    Half,
    All,
}

#[derive(Clone, Copy, Debug)]
pub struct Fault {
    pub target: Target,
    /// Which call from now, from 1.
    pub call: u32,
    pub remains: Remains,
}

#[derive(Default)]
struct State {
    armed: Option<Fault>,
    /// Set once a call has failed, to what that kind of call can leave.
    sprung: Option<&'static [Remains]>,
}

#[derive(Default)]
pub struct Trap(Mutex<State>);

impl Trap {
    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn arm(&self, fault: Fault) {
        *self.state() = State { armed: Some(fault), sprung: None };
    }

    /// Lets every later call pass. If one has failed, it gives the other things that this call could have left.
    pub fn disarm(&self) -> Option<&'static [Remains]> {
        let mut state = self.state();
        state.armed = None;
        state.sprung
    }

    /// Counts a call, and says what remains of it if it must fail.
    fn spring(&self, target: Target, could_leave: &'static [Remains]) -> Option<Remains> {
        let mut state = self.state();
        let fault = state.armed.as_mut().filter(|fault| fault.target == target)?;
        fault.call -= 1;
        let fault = state.armed.take_if(|fault| fault.call == 0)?;
        state.sprung = Some(could_leave);
        Some(fault.remains)
    }

    fn pass_storage(&self) -> keepfor::Result<()> {
        self.spring(Target::Storage, &[]).map_or(Ok(()), |_| Err(injected()))
    }

    fn pass_commit<T>(&self, commit: impl FnOnce() -> keepfor::Result<T>) -> keepfor::Result<T> {
        match self.spring(Target::Storage, &[Remains::All]) {
            None => commit(),
            Some(Remains::All) => commit().and(Err(injected())),
            Some(_) => Err(injected()),
        }
    }

    fn pass_ledger(&self) -> io::Result<()> {
        self.spring(Target::Ledger, &[]).map_or(Ok(()), |_| Err(io::Error::other(injected())))
    }
}

fn injected() -> Error {
    Error::unavailable("injected", "the simulation failed this call")
}

pub struct Faulty<T> {
    pub inner: T,
    pub trap: Arc<Trap>,
}

impl<T> Faulty<T> {
    fn around<U>(&self, inner: U) -> Box<Faulty<U>> {
        Box::new(Faulty { inner, trap: self.trap.clone() })
    }
}

impl<S: Store> Store for Faulty<Arc<S>> {
    fn read(&self) -> keepfor::Result<Box<dyn Transaction + '_>> {
        self.trap.pass_storage()?;
        Ok(self.around(self.inner.read()?))
    }

    fn write(&self, tenant: TenantNumber) -> keepfor::Result<Box<dyn Transaction + '_>> {
        self.trap.pass_storage()?;
        Ok(self.around(self.inner.write(tenant)?))
    }

    fn catalogue(&self) -> keepfor::Result<Vec<LiveTable>> {
        self.trap.pass_storage().and_then(|()| self.inner.catalogue())
    }

    fn scrub(&self) -> keepfor::Result<bool> {
        self.trap.pass_storage().and_then(|()| self.inner.scrub())
    }

    fn stamp(&self) -> Option<Stamp> {
        self.inner.stamp()
    }

    fn has_queue(&self) -> bool {
        self.inner.has_queue()
    }

    fn queue(&self, tenant: TenantNumber, numbered: &'static Table, scans: &[Scan]) -> keepfor::Result<Queued<'_>> {
        self.trap.pass_storage()?;
        let queued = self.inner.queue(tenant, numbered, scans)?;
        Ok(Queued { transaction: self.around(queued.transaction), ..queued })
    }
}

impl Transaction for Faulty<Box<dyn Transaction + '_>> {
    fn fetch(&mut self, scans: &[Scan]) -> keepfor::Result<Vec<Vec<Row>>> {
        self.trap.pass_storage().and_then(|()| self.inner.fetch(scans))
    }

    fn apply(&mut self, writes: Vec<Write>) -> keepfor::Result<()> {
        self.trap.pass_storage().and_then(|()| self.inner.apply(writes))
    }

    fn turn(&self) -> Option<u64> {
        self.inner.turn()
    }

    fn commit(self: Box<Self>, how: Commit) -> keepfor::Result<()> {
        let Self { inner, trap } = *self;
        trap.pass_commit(|| inner.commit(how))
    }

    fn commit_if(self: Box<Self>, read: &[(Scan, Vec<Row>)], how: Commit) -> keepfor::Result<bool> {
        let Self { inner, trap } = *self;
        trap.pass_commit(|| inner.commit_if(read, how))
    }

    fn refuse(self: Box<Self>) -> keepfor::Result<()> {
        self.inner.refuse()
    }
}

impl LedgerMedium for Faulty<Box<dyn LedgerMedium>> {
    fn size(&self) -> Option<u64> {
        self.inner.size()
    }

    fn create(&self, header: &[u8]) -> io::Result<()> {
        self.trap.pass_ledger().and_then(|()| self.inner.create(header))
    }

    fn lock(&self, to_write: bool) -> io::Result<Box<dyn LockedLedger + '_>> {
        self.trap.pass_ledger()?;
        Ok(self.around(self.inner.lock(to_write)?))
    }
}

impl LockedLedger for Faulty<Box<dyn LockedLedger + '_>> {
    fn reader(&mut self) -> io::Result<Box<dyn BufRead + '_>> {
        self.trap.pass_ledger().and_then(|()| self.inner.reader())
    }

    fn fingerprint(&self) -> io::Result<String> {
        self.trap.pass_ledger().and_then(|()| self.inner.fingerprint())
    }

    fn write_at(&mut self, offset: u64, bytes: &[u8]) -> io::Result<()> {
        let landed = match self.trap.spring(Target::Ledger, &[Remains::Half, Remains::All]) {
            None => return self.inner.write_at(offset, bytes),
            Some(Remains::Nothing) => 0,
            Some(Remains::Half) => bytes.len() / 2,
            Some(Remains::All) => bytes.len(),
        };
        self.inner.write_at(offset, &bytes[..landed]).and(Err(io::Error::other(injected())))
    }
}
