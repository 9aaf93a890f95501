//! The engine on a real PostgreSQL server.

mod fleet;
mod one_process;
mod queue;
mod shared_ledger;
mod statistics;

use std::path::PathBuf;

use keepfor::*;
use serde_json::json;

use crate::{support::*, worker::Worker};

/// A store at `url`, whose key and first ledger are in the data directory.
fn world_at(url: &str) -> World {
    World::opened(|dir, options| open(dir, options.policy(POLICY).store(url).ledger(dir.join(crate::recovery::LEDGER))))
}

impl World {
    fn ledger_of(&self, machine: usize) -> PathBuf {
        self.path(&format!("machine {machine}/ledger.jsonl"))
    }

    /// A process with a directory and a ledger of its own.
    fn machine(&self, url: &str, machine: usize, days_ahead: i64) -> Worker {
        let (dir, ledger) = (self.path(&format!("machine {machine}")), self.ledger_of(machine));
        Worker::start(json!({"dir": dir, "store": url, "key": self.key(), "ledger": ledger, "days_ahead": days_ahead}))
    }

    fn fleet(&self, url: &str) -> [Worker; 4] {
        std::array::from_fn(|machine| self.machine(url, machine, 0))
    }
}
