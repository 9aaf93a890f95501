//! A little of each simulation, with fixed seeds. `cargo xtask simulate` runs them long.

mod bounded;
mod determinism;
mod outages;

use std::path::Path;

use keepfor_simulation::{
    Backend, Target, faults, kills,
    sequences::{self, Tally},
};

#[test]
fn the_store_in_memory_agrees_with_the_model() -> anyhow::Result<()> {
    (0..10).try_for_each(|seed| sequences::run(Backend::Memory, seed, 120, &mut Tally::new()))
}

#[test]
fn sqlite_agrees_with_the_model() -> anyhow::Result<()> {
    (10..13).try_for_each(|seed| sequences::run(Backend::Sqlite, seed, 120, &mut Tally::new()))
}

#[test]
fn a_failed_storage_call_leaves_nothing_half_done() {
    assert!(faults::run(Target::Storage, 1, 60, 100).unwrap() >= 100);
}

#[test]
fn a_failed_ledger_call_leaves_nothing_half_done() {
    assert!(faults::run(Target::Ledger, 1, 60, 30).unwrap() >= 30);
}

#[test]
fn a_killed_process_loses_nothing_that_it_acknowledged() -> anyhow::Result<()> {
    kills::run(Path::new(env!("CARGO_BIN_EXE_simulate")), false, 1, 6)
}
