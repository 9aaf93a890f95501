//! The ledger's size, which every call asks for. While calls keep coming, it is read ahead of them on the network's
//! thread. An answer that is no longer fresh is used only while the server gives no other.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use parking_lot::Mutex;
use tokio::time::{sleep, timeout};

use super::begin;
use crate::{address::Address, errors::Outcome, pool::Pool, transaction::BEGIN_READ, worker::Worker};

const INTERVAL: Duration = Duration::from_millis(250);
/// Less than it takes to fail over, or to put a database back.
const FRESH: Duration = Duration::from_millis(750);
/// The reading ahead stops when no call has asked for this long.
const IDLE: Duration = Duration::from_secs(30);
const PATIENCE: Duration = Duration::from_secs(2);

const SIZE: &str = "SELECT start + length(bytes) FROM keepfor_ledger.chunks ORDER BY start DESC LIMIT 1";

pub struct Watch {
    /// Its own, so that it never waits behind holders of the lock.
    pool: Arc<Pool>,
    patience: Duration,
    known: Mutex<Known>,
}

#[derive(Default)]
struct Known {
    size: Option<u64>,
    /// When the server was asked for that size.
    as_of: Option<Instant>,
    answered_at: Option<Instant>,
    is_failing: bool,
    /// When a call last asked, for as long as the reading ahead goes on.
    wanted_at: Option<Instant>,
}

impl Watch {
    pub fn new(address: Address, timeout: Duration) -> Self {
        Self { pool: Arc::new(Pool::new(address, timeout)), patience: timeout.min(PATIENCE), known: Mutex::default() }
    }

    pub fn size(self: &Arc<Self>, worker: &Worker) -> Option<u64> {
        let mut known = self.known.lock();
        let was_idle = known.wanted_at.replace(Instant::now()).is_none();
        if was_idle {
            worker.spawn(Arc::clone(self).read_ahead());
        }
        // A server that is down must not slow every call.
        if known.as_of.is_some_and(|as_of| as_of.elapsed() < FRESH) || known.is_failing {
            return known.size;
        }
        drop(known);
        worker.run_for(Duration::MAX, Arc::clone(self).read()).ok();
        self.known.lock().size
    }

    pub fn saw(&self, size: u64, as_of: Instant) {
        let mut known = self.known.lock();
        (known.answered_at, known.is_failing) = (Some(Instant::now()), false);
        if known.as_of < Some(as_of) {
            (known.size, known.as_of) = (Some(size), Some(as_of));
        }
    }

    pub fn has_just_answered(&self) -> bool {
        self.known.lock().answered_at.is_some_and(|answered_at| answered_at.elapsed() < FRESH)
    }

    /// Makes the next call ask the server.
    pub fn doubt(&self) {
        self.known.lock().as_of = None;
    }

    async fn read_ahead(self: Arc<Self>) {
        while self.is_wanted() {
            sleep(INTERVAL).await;
            Arc::clone(&self).read().await.ok();
        }
    }

    fn is_wanted(&self) -> bool {
        let mut known = self.known.lock();
        if known.wanted_at.take_if(|wanted_at| wanted_at.elapsed() > IDLE).is_some() {
            known.is_failing = false;
        }
        known.wanted_at.is_some()
    }

    async fn read(self: Arc<Self>) -> Outcome<()> {
        let asked_at = Instant::now();
        let answer = timeout(self.patience, begin(Arc::clone(&self.pool), &[BEGIN_READ, SIZE])).await;
        match answer {
            Ok(Ok((_, rows))) => self.saw(rows.first().map_or(Ok(0i64), |row| row.try_get(0))? as u64, asked_at),
            _ => self.known.lock().is_failing = true,
        }
        Ok(())
    }
}
