//! What one open store counts for one tenant. A call that succeeds takes no lock here.

use std::{
    collections::BTreeMap,
    sync::{
        OnceLock,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use parking_lot::Mutex;

use super::{
    calls::{CallNumber, Outcome},
    stats::Timing,
};
use crate::api::PATHS;

const SLOW: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(crate) struct Timer {
    count: AtomicU64,
    nanoseconds: AtomicU64,
    slow: AtomicU64,
}

impl Timer {
    fn add(&self, took: Duration) {
        self.count.fetch_add(1, Relaxed);
        self.nanoseconds.fetch_add(took.as_nanos() as u64, Relaxed);
        if took >= SLOW {
            self.slow.fetch_add(1, Relaxed);
        }
    }

    pub fn time<T>(&self, work: impl FnOnce() -> T) -> T {
        let started = Instant::now();
        let answer = work();
        self.add(started.elapsed());
        answer
    }

    pub(super) fn read(&self) -> Timing {
        let seconds = Duration::from_nanos(self.nanoseconds.load(Relaxed)).as_secs_f64();
        Timing { count: self.count.load(Relaxed), seconds, slow: self.slow.load(Relaxed) }
    }
}

#[derive(Default)]
pub(super) struct Codes(Mutex<BTreeMap<&'static str, u64>>);

impl Codes {
    fn add(&self, code: &'static str) {
        *self.0.lock().entry(code).or_default() += 1;
    }

    pub fn read(&self) -> BTreeMap<String, u64> {
        self.0.lock().iter().map(|(code, count)| ((*code).to_owned(), *count)).collect()
    }
}

#[derive(Default)]
pub(crate) struct Counters {
    /// Made by the first call, since a sweep visits many tenants that this process never serves.
    calls: OnceLock<Box<[Timer]>>,
    pub lock_waits: Timer,
    pub(super) refusals: Codes,
    pub(super) failures: Codes,
}

impl Counters {
    pub(super) fn add_call(&self, number: CallNumber, took: Duration) {
        self.calls.get_or_init(|| PATHS.iter().map(|_| Timer::default()).collect())[number.0].add(took);
    }

    pub(super) fn add_code(&self, outcome: Outcome) {
        match outcome {
            Outcome::Ok => {}
            Outcome::Refused(code) => self.refusals.add(code),
            Outcome::Failed(code) => self.failures.add(code),
        }
    }

    /// Those that have been made.
    pub(super) fn calls(&self) -> BTreeMap<String, Timing> {
        let timings = self.calls.get().into_iter().flatten().map(Timer::read);
        let made = PATHS.iter().zip(timings).filter(|(_, timing)| timing.count > 0);
        made.map(|(path, timing)| ((*path).to_owned(), timing)).collect()
    }
}
