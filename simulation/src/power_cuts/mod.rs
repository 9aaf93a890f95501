//! Cuts the power under processes that share a SQLite store, then checks all that each had acknowledged.

mod ext4;
mod layer;

use std::{
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result};
use fastrand::Rng;
use keepfor::Sweep;

use crate::workers::{Worker, check, open};
pub use ext4::Ext4;
pub use layer::Layer;

/// Between these the store is opened only by workers, so each finds it as the last cut left it.
const CUTS_PER_STORE: u64 = 10;

/// Somewhere to keep a store, where what was not synced can be lost.
pub trait Disk {
    /// Where data directories go.
    fn root(&self) -> PathBuf;

    /// Follows this store from now on. It is closed, and all of it counts as synced.
    fn follow(&mut self, dir: &Path) -> Result<()>;

    /// Has a process write through this disk.
    fn attach(&self, _: &mut Command) {}

    /// Makes the next sync fail, if this disk can.
    fn fail_next_sync(&self) -> Result<()> {
        Ok(())
    }

    /// No process has the store open.
    fn cut_power(&mut self, rng: &mut Rng) -> Result<()>;
}

/// `program` is the `simulate` binary.
pub fn run(program: &Path, disk: &mut dyn Disk, seed: u64, cuts: u64) -> Result<()> {
    let mut rng = Rng::with_seed(seed);
    for first in (0..cuts).step_by(CUTS_PER_STORE as usize) {
        let (dir, mut logs) = (disk.root().join(first.to_string()), Vec::new());
        open(&dir, None)?.close();
        disk.follow(&dir)?;
        for _ in first..cuts.min(first + CUTS_PER_STORE) {
            logs.extend(work_for_a_while(program, disk, &dir, &mut rng)?);
            disk.cut_power(&mut rng)?;
        }
        let kf = open(&dir, None)?;
        kf.sweep(Sweep::new())?;
        logs.iter().try_for_each(|log| check(&kf, log)).with_context(|| format!("in the store of cut {first}"))?;
        crate::invariants::is_sound(&kf)?;
        kf.close();
        std::fs::remove_dir_all(dir)?;
    }
    Ok(())
}

fn work_for_a_while(program: &Path, disk: &dyn Disk, dir: &Path, rng: &mut Rng) -> Result<Vec<String>> {
    let start = |rng: &mut Rng| {
        let mut command = Command::new(program);
        disk.attach(command.arg("--on-bad-disk"));
        // An odd seed has no large person, who would only slow it down.
        Worker::start(command, dir, None, rng.u64(..) | 1)
    };
    let (mut watched, mut logs) = (start(rng)?, Vec::new());
    let other = rng.bool().then(|| start(rng)).transpose()?;
    watched.wait_for_lines(rng.u32(..16))?;
    if rng.bool() {
        disk.fail_next_sync()?;
        watched.wait_for_lines(rng.u32(..4))?;
    }
    // A process that opens the store afresh has seen no failure.
    if rng.u32(..4) == 0 {
        logs.push(watched.kill_now()?);
        watched = start(rng)?;
    }
    logs.push(watched.kill(rng)?);
    logs.extend(other.map(Worker::kill_now).transpose()?);
    Ok(logs)
}

fn run_program(command: &mut Command) -> Result<()> {
    let output = command.output().with_context(|| format!("{command:?}"))?;
    anyhow::ensure!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr).trim());
    Ok(())
}
