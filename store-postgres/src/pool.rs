//! Lends connections.

use std::{
    collections::HashMap,
    sync::{
        Arc, Weak,
        atomic::{AtomicU64, Ordering},
    },
    time::Duration,
};

use keepfor_core::store::TenantNumber;
use keepfor_store_sql::unavailable;
use parking_lot::Mutex;
use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore, oneshot},
    time::timeout,
};

use crate::{
    address::Address,
    connection::{Answers, Connection},
    errors::Outcome,
    requests::Request,
};

/// How long a call waits for its turn among this process's threads.
const QUEUE_TIMEOUT: Duration = Duration::from_secs(30);

/// How many of one tenant's groups of queued calls may be on their way. With more, each group would be smaller, and the
/// server would spend its time on their transactions.
const MOST_GROUPS: usize = 3;

#[derive(Clone, Copy)]
pub enum Role {
    Reader,
    Writer(TenantNumber),
    /// A group of calls in the tenant's queue, beside others.
    Queued(TenantNumber),
}

pub struct Pool {
    address: Address,
    statement_timeout: Duration,
    idle: Mutex<Vec<Connection>>,
    /// Neither may take all the connections, so that writers who wait for locks never hold up admission.
    readers: Arc<Semaphore>,
    writers: Arc<Semaphore>,
    connections: Arc<Semaphore>,
    /// A tenant's writers wait here first, so that a busy tenant leaves a connection to the others. One that needs the
    /// tenant's lock takes every permit.
    tenants: Mutex<HashMap<TenantNumber, Weak<Semaphore>>>,
    /// Bounds the attempts that callers have given up on.
    handshakes: Arc<Semaphore>,
    round_trips: AtomicU64,
}

impl Pool {
    pub fn new(address: Address, statement_timeout: Duration) -> Self {
        Self {
            readers: Arc::new(Semaphore::new(address.pool_size.div_ceil(2))),
            writers: Arc::new(Semaphore::new(most_writers(&address))),
            connections: Arc::new(Semaphore::new(address.pool_size)),
            handshakes: Arc::new(Semaphore::new(address.pool_size)),
            address,
            statement_timeout,
            idle: Mutex::default(),
            tenants: Mutex::default(),
            round_trips: AtomicU64::new(0),
        }
    }

    pub fn round_trips(&self) -> u64 {
        self.round_trips.load(Ordering::Relaxed)
    }

    /// Takes a connection and runs `requests`, which begin a transaction and change nothing.
    pub async fn begin(self: Arc<Self>, role: Role, requests: Vec<Request>) -> Outcome<(Lease, Answers)> {
        self.reserve(role).await?.begin(requests).await
    }

    /// Waits until a connection may be taken.
    pub async fn reserve(self: Arc<Self>, role: Role) -> Outcome<Lease> {
        let mut permits = Vec::new();
        if let Role::Writer(tenant) | Role::Queued(tenant) = role {
            let count = if let Role::Writer(_) = role { self.writers_of_one_tenant() } else { 1 };
            permits.push(acquire_many(self.queue_of(tenant), count).await?);
        }
        permits.push(acquire(Arc::clone(if let Role::Reader = role { &self.readers } else { &self.writers })).await?);
        permits.push(acquire(Arc::clone(&self.connections)).await?);
        Ok(Lease { connection: None, in_transaction: true, pool: self, _permits: permits })
    }

    fn writers_of_one_tenant(&self) -> usize {
        most_writers(&self.address).saturating_sub(1).clamp(1, MOST_GROUPS)
    }

    fn queue_of(&self, tenant: TenantNumber) -> Arc<Semaphore> {
        let mut tenants = self.tenants.lock();
        tenants.retain(|_, queue| queue.strong_count() > 0);
        tenants.get(&tenant).and_then(Weak::upgrade).unwrap_or_else(|| {
            let queue = Arc::new(Semaphore::new(self.writers_of_one_tenant()));
            tenants.insert(tenant, Arc::downgrade(&queue));
            queue
        })
    }

    fn take_idle(&self) -> Option<Connection> {
        let mut idle = self.idle.lock();
        idle.retain(|connection| !connection.client.is_closed());
        idle.pop()
    }

    fn keep(&self, connection: Connection) {
        let mut idle = self.idle.lock();
        if idle.len() < self.address.pool_size {
            idle.push(connection);
        }
    }

    /// Goes on if the caller gives up, or a timeout shorter than a handshake would never see a connection again.
    async fn connect(self: &Arc<Self>) -> Outcome<Connection> {
        let pool = Arc::clone(self);
        let permit = acquire(Arc::clone(&self.handshakes)).await?;
        let (sender, receiver) = oneshot::channel();
        tokio::spawn(async move {
            let opened = Connection::open(&pool.address, pool.statement_timeout).await;
            if let Err(Ok(unwanted)) = sender.send(opened) {
                pool.keep(unwanted);
            }
            drop(permit);
        });
        receiver.await.map_err(unavailable)?
    }
}

fn most_writers(address: &Address) -> usize {
    address.pool_size / 2
}

async fn acquire(queue: Arc<Semaphore>) -> Outcome<OwnedSemaphorePermit> {
    acquire_many(queue, 1).await
}

async fn acquire_many(queue: Arc<Semaphore>, count: usize) -> Outcome<OwnedSemaphorePermit> {
    let permit = timeout(QUEUE_TIMEOUT, queue.acquire_many_owned(count as u32)).await.ok().and_then(Result::ok);
    Ok(permit.ok_or_else(|| unavailable("other threads held it for too long"))?)
}

/// A connection in a transaction. Dropping it rolls back and returns the connection.
pub struct Lease {
    connection: Option<Connection>,
    in_transaction: bool,
    pool: Arc<Pool>,
    _permits: Vec<OwnedSemaphorePermit>,
}

impl Lease {
    /// As [`Pool::begin`], for a lease that was only reserved.
    pub async fn begin(mut self, requests: Vec<Request>) -> Outcome<(Self, Answers)> {
        if let Some(connection) = self.pool.take_idle() {
            self.connection = Some(connection);
            match self.exchange(&requests).await {
                // It died while it was idle, and nothing has been done that a second try would repeat.
                Err(fault) if fault.ended_the_connection() => {}
                outcome => return outcome.map(|answers| (self, answers)),
            }
        }
        self.connection = Some(self.pool.connect().await?);
        let answers = self.exchange(&requests).await?;
        Ok((self, answers))
    }

    pub async fn exchange(&mut self, requests: &[Request]) -> Outcome<Answers> {
        // Taken out meanwhile, so that a connection whose call failed or was abandoned is closed and not lent again.
        let mut connection = self.connection.take().ok_or_else(ended)?;
        let answers = connection.exchange(requests, &self.pool.round_trips).await?;
        self.connection = Some(connection);
        Ok(answers)
    }

    /// Runs statements that have no parameters and no rows.
    pub async fn run_script(&mut self, script: &str) -> Outcome<()> {
        let connection = self.connection.take().ok_or_else(ended)?;
        connection.client.batch_execute(script).await?;
        self.connection = Some(connection);
        Ok(())
    }

    /// Runs `requests` and commits, in one round trip.
    pub async fn commit(self, requests: Vec<Request>) -> Outcome<()> {
        self.commit_with_answers(requests).await.map(drop)
    }

    pub async fn commit_with_answers(mut self, mut requests: Vec<Request>) -> Outcome<Answers> {
        requests.push(Request::fixed("COMMIT"));
        let answers = self.exchange(&requests).await?;
        self.in_transaction = false;
        Ok(answers)
    }
}

pub fn ended() -> keepfor_core::Error {
    unavailable("an earlier error ended the transaction")
}

impl Drop for Lease {
    fn drop(&mut self) {
        if let Some(connection) = self.connection.take() {
            if self.in_transaction {
                connection.roll_back();
            }
            self.pool.keep(connection);
        }
    }
}
