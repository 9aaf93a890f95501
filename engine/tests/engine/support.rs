//! A store on disk with the example policy, a clock to move, and short forms of the common calls.

use std::{
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering},
    },
};

use keepfor::*;
use serde_json::Value;

pub const ALICE: &str = "alice@example.com";
pub const BOB: &str = "bob@example.com";
pub const POLICY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/engine/loose.yaml");
pub const DAY: i64 = 86_400_000_000;

#[derive(Clone)]
pub struct Clock(Arc<AtomicI64>);

impl Default for Clock {
    fn default() -> Self {
        Self(Arc::new("2030-01-01T12:00:00Z".parse::<Time>().unwrap().unix_micros().into()))
    }
}

impl Clock {
    pub fn now(&self) -> Time {
        Time::from_unix_micros(self.0.load(Ordering::SeqCst))
    }

    pub fn advance(&self, micros: i64) {
        self.0.fetch_add(micros, Ordering::SeqCst);
    }

    pub fn options(&self) -> Options {
        let clock = self.clone();
        Options::new().clock(move || clock.now())
    }
}

pub struct World {
    pub kf: Keepfor,
    pub dana: Actor,
    pub omar: Actor,
    pub clock: Clock,
    /// The data directory is `data` inside it.
    pub temp: tempfile::TempDir,
}

impl World {
    pub fn new() -> Self {
        Self::opened(|dir, options| keepfor::open(dir, options.policy(POLICY)))
    }

    /// `open` is given the data directory, and options that have the clock.
    pub fn opened(open: impl FnOnce(&Path, Options) -> Result<Keepfor>) -> Self {
        let (temp, clock) = (tempfile::tempdir().unwrap(), Clock::default());
        let kf = open(&temp.path().join("data"), clock.options()).unwrap();
        Self { dana: kf.acting_as("dana"), omar: kf.acting_as("omar"), kf, clock, temp }
    }

    pub fn data(&self) -> PathBuf {
        self.temp.path().join("data")
    }

    pub fn job(&self, agent: &str, purpose: &str, people: &[&str]) -> Job {
        self.kf.job(StartJob::new(agent).purpose(purpose).subjects(people)).unwrap()
    }

    pub fn support(&self, person: &str) -> Job {
        self.job("helper", "support", &[person])
    }

    pub fn about_nobody(&self, agent: &str) -> Job {
        self.kf.job(StartJob::new(agent)).unwrap()
    }

    /// One finished support job that writes one version.
    pub fn write(&self, person: &str, write: impl Into<Write>) -> Written {
        write_and_finish(self.support(person), write)
    }

    /// The text that a support job reads.
    pub fn read(&self, person: &str, read: impl Into<Read>) -> Option<String> {
        let job = self.support(person);
        let text = text_of(&job, read);
        job.finish(FinishJob::new()).unwrap();
        text
    }

    pub fn erase(&self, subject: impl Into<Subject>) -> Erasure {
        self.dana.subjects().erase(EraseSubject::new(subject, "asked")).unwrap()
    }

    pub fn apply(&self, policy: Value) -> Vec<Change> {
        self.dana.policy().apply(ApplyPolicy::new(policy, "review")).unwrap()
    }

    pub fn sweep(&self) -> SweepReport {
        self.kf.sweep(Sweep::new()).unwrap()
    }

    pub fn sweep_after(&self, micros: i64) -> SweepReport {
        self.clock.advance(micros);
        self.sweep()
    }

    /// How many rows of a table are about a subject.
    pub fn count(&self, subject: impl Into<Subject>, table: &str) -> u64 {
        self.dana.subjects().find(FindSubject::new(subject)).unwrap().counts.get(table).copied().unwrap_or(0)
    }

    pub fn entries(&self, filter: AuditEntries) -> Vec<AuditEntry> {
        self.dana.audit().entries(filter).unwrap().map(Result::unwrap).collect()
    }

    pub fn chain_verifies(&self) -> bool {
        self.dana.audit().verify(VerifyAudit::new()).unwrap().ok
    }
}

pub fn write_and_finish(job: Job, write: impl Into<Write>) -> Written {
    let written = job.memory().write(write).unwrap();
    job.finish(FinishJob::new()).unwrap();
    written
}

pub fn text_of(job: &Job, read: impl Into<Read>) -> Option<String> {
    job.memory().read(read).unwrap().and_then(|record| record.text)
}

pub fn texts(records: Result<Vec<Record>>) -> Vec<String> {
    records.unwrap().into_iter().map(|record| record.text.unwrap_or_else(|| "(emptied)".to_owned())).collect()
}

pub fn rows(erasure: &Erasure, table: &str) -> u64 {
    erasure.receipt.tables.iter().find(|outcome| outcome.table == table).unwrap().rows
}

pub fn by_id(id: Id) -> Read {
    Read::new().id(id)
}

pub fn period(text: &str) -> Period {
    text.parse().unwrap()
}

/// The code of the error that a call must have failed with.
#[track_caller]
pub fn code<T>(result: Result<T>) -> &'static str {
    result.err().expect("the call should have failed").code()
}

#[cfg(unix)]
pub fn mode_of(path: &std::path::Path) -> u32 {
    std::os::unix::fs::MetadataExt::mode(&path.metadata().unwrap()) & 0o777
}

pub fn is_root() -> bool {
    #[cfg(unix)]
    return std::os::unix::fs::MetadataExt::uid(&tempfile::tempfile().unwrap().metadata().unwrap()) == 0;
    #[cfg(not(unix))]
    false
}
