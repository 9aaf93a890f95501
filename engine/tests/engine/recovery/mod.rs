//! The ledger, backups, restores, rotation and `doctor`.

mod amendments;
mod archives;
mod clocks;
mod crashes;
mod doctor;
mod going_back;
mod key_command;
mod ledger;
mod replaying;
mod restoring;
mod rotation;
mod tampering;
pub mod tripwire;

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use keepfor::*;
use serde_json::Value;
use tripwire::Tripwire;

use crate::support::*;

pub const LEDGER: &str = "erasure-ledger.jsonl";

impl World {
    /// Alice's note is "hers", and Bob's "his".
    pub fn with_notes() -> Self {
        Self::new().noted()
    }

    pub fn noted(self) -> Self {
        self.write(ALICE, Write::from("hers").key("note"));
        self.write(BOB, Write::from("his").key("note"));
        self
    }

    /// Whether Alice's note, and Bob's, can be read.
    pub fn notes(&self) -> [bool; 2] {
        [ALICE, BOB].map(|person| self.read(person, "note").is_some())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.temp.path().join(name)
    }

    pub fn key(&self) -> PathBuf {
        self.data().join("master.key")
    }

    pub fn ledger(&self) -> PathBuf {
        self.data().join(LEDGER)
    }

    /// Another handle, with the same clock.
    pub fn beside(&self, open: impl FnOnce(Options) -> Result<Keepfor>) -> Self {
        let kf = open(self.clock.options()).unwrap();
        let (clock, temp) = (self.clock.clone(), tempfile::tempdir().unwrap());
        Self { dana: kf.acting_as("dana"), omar: kf.acting_as("omar"), kf, clock, temp }
    }

    pub fn reopened(self) -> Self {
        self.reopened_with(|dir, options| open(dir, options))
    }

    pub fn reopened_with(self, open: impl FnOnce(&Path, Options) -> Result<Keepfor>) -> Self {
        self.kf.close();
        let other = self.beside(|options| open(&self.data(), options));
        Self { temp: self.temp, ..other }
    }

    pub fn wired(self) -> (Self, Tripwire) {
        let wire = Tripwire::new(Arc::new(|| ()));
        (self.reopened_with(|dir, options| wire.open(dir, options)), wire)
    }

    pub fn backup(&self, name: &str) -> PathBuf {
        self.kf.backup(TakeBackup::new(self.path(name))).unwrap().path
    }

    pub fn with_ledger(&self) -> RestoreOptions {
        RestoreOptions::new(self.key()).ledgers([self.ledger()])
    }

    /// Restores into the data directory of a new world, and gives that a copy of this one's key.
    pub fn restored(&self, backup: &Path, options: RestoreOptions) -> (Self, Restored) {
        let mut answer = None;
        let world = Self::opened(|dir, _| {
            answer = Some(restore(backup, dir, options)?);
            assert_eq!(names_in(dir), [LEDGER, "keepfor.db"]);
            fs::copy(self.key(), dir.join("master.key")).unwrap();
            open(dir, self.clock.options())
        });
        (Self { clock: self.clock.clone(), ..world }, answer.unwrap())
    }

    /// The error of a restore that must fail and leave nothing.
    #[track_caller]
    pub fn restore_error(&self, backup: &Path, options: RestoreOptions) -> Error {
        let error = restore(backup, self.path("new/place"), options).unwrap_err();
        assert!(!self.path("new").exists());
        error
    }

    #[track_caller]
    pub fn check(&self, name: &str) -> Check {
        self.kf.doctor().unwrap().checks.into_iter().find(|check| check.name == name).unwrap()
    }

    pub fn try_erase(&self, person: &str) -> Result<Erasure> {
        self.dana.subjects().erase(EraseSubject::new(person, "asked"))
    }

    pub fn restrict(&self, person: &str) {
        self.dana.subjects().restrict(RestrictSubject::new(person, "asked")).unwrap();
    }

    pub fn admits(&self, person: &str, purpose: &str) -> bool {
        self.kf.admit(Admit::new("helper").subject(person).purpose(purpose)).unwrap().allowed
    }

    pub fn events(&self, event: &str) -> usize {
        self.entries(AuditEntries::new().event(event)).len()
    }
}

pub fn names_in(dir: &Path) -> Vec<String> {
    let mut names: Vec<_> =
        fs::read_dir(dir).unwrap().map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

/// The kind of each line after the header.
pub fn kinds_in(ledger: &Path) -> Vec<String> {
    let kind = |line| serde_json::from_str::<Value>(line).unwrap()["kind"].as_str().map(str::to_owned);
    fs::read_to_string(ledger).unwrap().lines().filter(|line| !line.trim().is_empty()).filter_map(kind).collect()
}

/// Runs SQL on a database in another process, as an operator's shell would.
pub fn run_sql(dir: &Path, sql: &str) {
    let script = "import sqlite3, sys; sqlite3.connect('keepfor.db').executescript(sys.argv[1])";
    assert!(
        std::process::Command::new("python3").args(["-c", script, sql]).current_dir(dir).status().unwrap().success()
    );
}

/// For what another thread does by itself.
#[track_caller]
pub fn wait_until(is_done: impl Fn() -> bool) {
    let mut pauses = (0..6000).map(|_| std::thread::sleep(std::time::Duration::from_millis(10)));
    assert!(pauses.any(|()| is_done()));
}
