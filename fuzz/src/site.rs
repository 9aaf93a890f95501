//! A store with some of everything, which each input gets as new.

use std::{
    fs,
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering},
    },
};

use keepfor::{
    Keepfor, Options, Result, Time,
    store::{STORE_SCOPE, Store},
};
use keepfor_core::{
    keys::Key,
    transaction::{db::Db, store_key::StoreKeys},
};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{journal::Journal, script::Script};

pub const MASTER_KEY: [u8; 32] = [7; 32];

/// Days since the start of 2030.
#[derive(Clone, Default)]
pub struct Clock(Arc<AtomicI64>);

impl Clock {
    pub fn advance(&self, days: u16) {
        self.0.fetch_add(days.into(), Ordering::Relaxed);
    }

    pub fn options(&self) -> Options {
        let (days, start) = (self.0.clone(), 21_915);
        let now = move || Time::from_unix_micros((start + days.load(Ordering::Relaxed)).saturating_mul(86_400_000_000));
        // A thread that logs deletions by itself would write during whichever call is being watched.
        Options::new().master_key(MASTER_KEY).clock(now).log_only_when_needed()
    }
}

pub struct Site {
    pub store: Journal,
    pub clock: Clock,
    /// The ledger that goes with the store.
    pub ledger: Vec<u8>,
    /// The ledger after `site/later.calls`, of which the store knows nothing.
    pub later_ledger: Vec<u8>,
    /// The answers that `site/first.calls` kept.
    pub kept: Value,
    folder: TempDir,
}

thread_local!(static SITE: Site = Site::new());

pub fn visit<T>(work: impl FnOnce(&Site) -> T) -> T {
    SITE.with(|site| {
        site.reset();
        work(site)
    })
}

impl Site {
    fn new() -> Self {
        let (store, clock, folder) = (Journal::new(), Clock::default(), tempfile::tempdir().unwrap());
        let mut site = Self { store, clock, ledger: Vec::new(), later_ledger: Vec::new(), kept: json!({}), folder };
        let policy = site.write("policy.yaml", include_bytes!("../site/policy.yaml"));
        let mut script = site.script_on(site.open_with(site.clock.options().policy(policy)).unwrap());
        script.run(include_str!("../site/first.calls"));
        site.store.settle();
        (site.ledger, site.kept) = (fs::read(site.ledger_path()).unwrap(), script.kept.clone());
        script.run(include_str!("../site/later.calls"));
        site.later_ledger = fs::read(site.ledger_path()).unwrap();
        site
    }

    fn reset(&self) {
        self.store.rewind();
        self.clock.0.store(0, Ordering::Relaxed);
        fs::remove_dir_all(self.folder.path()).and_then(|()| fs::create_dir(self.folder.path())).unwrap();
        fs::write(self.ledger_path(), &self.ledger).unwrap();
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, content: &[u8]) -> PathBuf {
        fs::write(self.path(name), content).map(|()| self.path(name)).unwrap()
    }

    pub fn ledger_path(&self) -> PathBuf {
        self.path("ledger.jsonl")
    }

    fn open_with(&self, options: Options) -> Result<Keepfor> {
        keepfor::open_store(Box::new(self.store.clone()), options.ledger(self.ledger_path()))
    }

    pub fn open(&self) -> Result<Keepfor> {
        self.open_with(self.clock.options())
    }

    pub fn script_on(&self, kf: Keepfor) -> Script {
        Script::new(kf, self.kept.clone(), self.clock.clone(), self.folder.path())
    }

    /// With these a check signs what it has edited, to reach the code behind a MAC.
    pub fn keys(&self) -> StoreKeys {
        let row = StoreKeys::row(&mut Db::new(self.store.read().unwrap(), STORE_SCOPE)).unwrap().unwrap();
        StoreKeys::unlock(&row, &Key::from_bytes(&MASTER_KEY).unwrap()).unwrap()
    }
}

/// The audit chains and the ledger verify, and nothing else fails `doctor`.
#[track_caller]
pub fn assert_sound(kf: &Keepfor) {
    let diagnosis = kf.doctor().unwrap();
    assert!(diagnosis.ok, "{diagnosis:#?}");
}
