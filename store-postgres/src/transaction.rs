//! Read and write transactions.

use std::{collections::BTreeSet, mem};

use keepfor_core::{
    Error, ErrorKind, Result,
    store::{Action, Commit, Row, Scan, TenantNumber, Transaction, Value, Write},
};

use crate::{
    PostgresStore,
    connection::Answers,
    pool::{Lease, Role, ended},
    requests::{Request, decode},
    schema::{FORMAT, check_format_in},
    session::SYNC_LATER,
};

pub const BEGIN_READ: &str = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY";
/// Each statement sees the latest commits, and so everything that the lock's last holder did.
pub const BEGIN_WRITE: &str = "BEGIN ISOLATION LEVEL READ COMMITTED READ WRITE";
/// A snapshot holds up no one, and an export may pause while its output is consumed.
const PATIENT_WITH_READER: &str = "SET LOCAL idle_in_transaction_session_timeout = '1h'";
/// Writes are sent early once about this many bytes of them wait.
const PENDING_BYTES: usize = 2 << 20;

/// Runs `requests` in the lease's transaction. After a failure the lease is gone.
fn exchange(store: &PostgresStore, lease: &mut Option<Lease>, requests: Vec<Request>) -> Result<Answers> {
    let mut held = lease.take().ok_or_else(ended)?;
    let (held, answers) = store.worker.run(async move {
        let answers = held.exchange(&requests).await?;
        Ok((held, answers))
    })?;
    *lease = Some(held);
    Ok(answers)
}

/// The last answers are those of the scans.
pub fn rows_of(scans: &[Scan], answers: &Answers) -> Result<Vec<Vec<Row>>> {
    let answers = &answers[answers.len() - scans.len()..];
    scans.iter().zip(answers).map(|(scan, rows)| rows.iter().map(|row| decode(scan.table, row, 0)).collect()).collect()
}

pub fn requests_for(scans: &[Scan]) -> Result<Vec<Request>> {
    scans.iter().map(Request::scan).collect()
}

/// Begins with its first fetch, in the same round trip.
pub struct Reading<'a> {
    store: &'a PostgresStore,
    begun: bool,
    lease: Option<Lease>,
}

impl<'a> Reading<'a> {
    pub fn new(store: &'a PostgresStore) -> Self {
        Self { store, begun: false, lease: None }
    }
}

impl Transaction for Reading<'_> {
    fn scrub_means(&self) -> &'static str {
        crate::scrub::MEANING
    }

    fn fetch(&mut self, scans: &[Scan]) -> Result<Vec<Vec<Row>>> {
        let mut requests = requests_for(scans)?;
        if requests.is_empty() {
            return Ok(Vec::new());
        }
        if mem::replace(&mut self.begun, true) {
            return rows_of(scans, &exchange(self.store, &mut self.lease, requests)?);
        }
        requests.splice(0..0, [BEGIN_READ, PATIENT_WITH_READER, FORMAT].map(Request::fixed));
        let (lease, answers) = self.store.run(|pool| pool.begin(Role::Reader, requests))?;
        check_format_in(&answers[2])?;
        self.lease = Some(lease);
        rows_of(scans, &answers)
    }

    fn apply(&mut self, writes: Vec<Write>) -> Result<()> {
        if writes.is_empty() { Ok(()) } else { Err(Error::read_only()) }
    }

    fn commit(self: Box<Self>, _how: Commit) -> Result<()> {
        Ok(())
    }
}

pub struct Writing<'a> {
    store: &'a PostgresStore,
    lease: Option<Lease>,
    locked: BTreeSet<TenantNumber>,
    pending: Vec<Write>,
    pending_bytes: usize,
    wrote: bool,
}

impl<'a> Writing<'a> {
    /// Returns with the lock held, since the caller may take other locks, or the time, before its first fetch.
    pub fn begin(store: &'a PostgresStore, tenant: TenantNumber) -> Result<Self> {
        let requests = vec![Request::fixed(BEGIN_WRITE), Request::lock(tenant), Request::fixed(FORMAT)];
        let (lease, answers) = store.run(|pool| pool.begin(Role::Writer(tenant), requests))?;
        check_format_in(&answers[2])?;
        Ok(Self {
            store,
            lease: Some(lease),
            locked: [tenant].into(),
            pending: Vec::new(),
            pending_bytes: 0,
            wrote: false,
        })
    }

    /// Rows of the store or of another tenant are written only under that tenant's lock, too.
    fn take_pending(&mut self) -> Vec<Request> {
        let writes = mem::take(&mut self.pending);
        self.pending_bytes = 0;
        let unlocked = writes.iter().map(|write| write.tenant).filter(|&tenant| self.locked.insert(tenant));
        let mut requests: Vec<Request> = unlocked.map(Request::lock).collect();
        requests.extend(Request::writes(writes));
        requests
    }

    fn send_pending_and(&mut self, more: Vec<Request>) -> Result<Answers> {
        let mut requests = self.take_pending();
        requests.extend(more);
        exchange(self.store, &mut self.lease, requests)
    }
}

impl Transaction for Writing<'_> {
    fn scrub_means(&self) -> &'static str {
        crate::scrub::MEANING
    }

    fn fetch(&mut self, scans: &[Scan]) -> Result<Vec<Vec<Row>>> {
        if scans.is_empty() {
            return Ok(Vec::new());
        }
        rows_of(scans, &self.send_pending_and(requests_for(scans)?)?)
    }

    fn apply(&mut self, writes: Vec<Write>) -> Result<()> {
        writes.iter().try_for_each(Write::check)?;
        for write in writes {
            self.wrote = true;
            self.pending_bytes += weight(&write.action);
            self.pending.push(write);
            if self.pending_bytes >= PENDING_BYTES {
                self.send_pending_and(Vec::new())?;
            }
        }
        Ok(())
    }

    fn commit(mut self: Box<Self>, how: Commit) -> Result<()> {
        let lease = self.lease.take().ok_or_else(ended)?;
        if !self.wrote {
            return Ok(());
        }
        let mut requests = self.take_pending();
        requests.extend((how == Commit::Unsynced).then(|| Request::fixed(SYNC_LATER)));
        self.store.worker.run(lease.commit(requests)).map_err(unconfirmed)
    }
}

pub fn unconfirmed(error: Error) -> Error {
    match error.kind() {
        ErrorKind::Unavailable => error.at("the commit was not confirmed, and may or may not have happened"),
        _ => error,
    }
}

/// Roughly what a write takes in memory and on the wire.
fn weight(action: &Action) -> usize {
    let of_value = |value: &Value| match value {
        Value::Text(text) => 32 + text.len(),
        Value::Bytes(bytes) => 32 + bytes.len(),
        Value::Null | Value::Int(_) => 32,
    };
    256 + match action {
        Action::Put(values) | Action::Delete { key: values } => values.iter().map(of_value).sum::<usize>(),
        Action::Update { columns, .. } => columns.iter().map(|(_, value)| of_value(value)).sum(),
    }
}
