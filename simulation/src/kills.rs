//! Kills real processes at random while they share a store, then checks all that each had acknowledged.

use std::{path::Path, process::Command, time::Duration};

use anyhow::Result;
use fastrand::Rng;
use keepfor::Sweep;

use crate::workers::{Worker, check, open};

const WORKERS: usize = 3;
/// Checking the audit chain takes longer as it grows, so a store is left after this many.
const KILLS_PER_STORE: u64 = 25;

/// `program` is the `simulate` binary.
pub fn run(program: &Path, postgres: bool, seed: u64, kills: u64) -> Result<()> {
    let (mut rng, server) = (Rng::with_seed(seed), postgres.then(keepfor_test_postgres::Server::shared));
    for first in (0..kills).step_by(KILLS_PER_STORE as usize) {
        let (temp, url) = (tempfile::tempdir()?, server.as_ref().map(|server| server.new_database()));
        let (dir, url) = (temp.path(), url.as_deref());
        open(dir, url)?.close();
        let start = |rng: &mut Rng| Worker::start(Command::new(program), dir, url, rng.u64(..));
        let mut workers = (0..WORKERS).map(|_| start(&mut rng)).collect::<Result<Vec<_>>>()?;
        let mut logs = Vec::new();
        for _ in first..kills.min(first + KILLS_PER_STORE) {
            logs.push(workers.swap_remove(rng.usize(..WORKERS)).kill(&mut rng)?);
            workers.push(start(&mut rng)?);
        }
        drop(workers);
        let kf = open(dir, url)?;
        // On a shared store a killed sweeper's lease must run out first.
        while kf.sweep(Sweep::new())?.skipped.is_some() {
            std::thread::sleep(Duration::from_millis(200));
        }
        logs.iter().try_for_each(|log| check(&kf, log))?;
        crate::invariants::is_sound(&kf)?;
    }
    Ok(())
}
