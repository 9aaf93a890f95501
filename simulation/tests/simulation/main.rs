//! A little of each simulation, with fixed seeds. `cargo xtask simulate` runs them long.

mod bounded;
mod clients;
mod determinism;
mod outages;

use std::path::Path;

use keepfor_simulation::{
    Backend, Target, clocks, faults, kills,
    marks::{self, Flaw},
    sequences::{self, Tally},
};

#[test]
fn the_store_in_memory_agrees_with_the_model() {
    let mut tally = Tally::new();
    sequences::run_plots(0, &mut tally).unwrap();
    (0..8).for_each(|seed| sequences::run(Backend::Memory, seed, 120, &mut tally).unwrap());
    // These need several steps before them, so a change to the generator could lose them unnoticed.
    for kind in [
        "Job Thread CarryOver",
        "Job People",
        "Job AttachToRecord",
        "Unlink",
        "Propose PhoneRegion",
        "Propose WorkEnd",
        "Propose RequireConsent",
        "Propose EraseFor",
        "Person Withdraw",
        "Person Correct",
        "Person Forget",
        "Rectify",
        "Request Open",
        "Request Extend",
        "Request Close",
        "Batch",
        "PeopleRead",
        "Propose KeepFrom",
    ] {
        assert!(tally.get(kind).is_some_and(|[done, _]| *done > 0), "no {kind}");
    }
    assert!(tally["Job Thread Continue"].iter().all(|count| *count > 0));
}

#[test]
fn sqlite_agrees_with_the_model() -> anyhow::Result<()> {
    (10..13).try_for_each(|seed| sequences::run(Backend::Sqlite, seed, 120, &mut Tally::new()))
}

#[test]
fn no_wrong_clock_deletes_early_or_prolongs_an_end() {
    let (stores, mut tally) = ([Backend::Memory, Backend::Memory, Backend::Memory, Backend::Sqlite], Tally::new());
    (0..).zip(stores).for_each(|(seed, store)| clocks::run(store, seed, 200, &mut tally).unwrap());
    for deed in ["Write", "List", "Renew", "Erase", "Sweep"] {
        for clock in ["behind", "right", "ahead"] {
            let kind = format!("{deed} by a clock that is {clock}");
            assert!(tally.get(&kind).is_some_and(|[done, _]| *done > 0), "no {kind}");
        }
    }
}

#[test]
fn no_marked_text_turns_up_where_it_is_closed() {
    let stores = [Backend::Memory, Backend::Memory, Backend::Memory, Backend::Sqlite];
    let checked: u64 = (0..).zip(stores).map(|(seed, store)| marks::run(store, seed, 200, None).unwrap()).sum();
    assert!(checked > 300, "only {checked} marks were read");
}

#[test]
fn the_marks_show_each_way_of_breaking_the_rules() {
    for flaw in [Flaw::Loose, Flaw::FalseVouching, Flaw::HiddenMention, Flaw::NoCorrection] {
        let error = (0..10).find_map(|seed| marks::run(Backend::Memory, seed, 200, Some(flaw)).err());
        assert!(error.is_some_and(|error| error.root_cause().to_string().starts_with("leak:")), "{flaw:?}");
    }
}

#[test]
fn a_failed_storage_call_leaves_nothing_half_done() {
    assert!(faults::run(Target::Storage, 1, 60, 100, "").unwrap() >= 100);
}

#[test]
fn a_failed_ledger_call_leaves_nothing_half_done() {
    assert!(faults::run(Target::Ledger, 1, 60, 30, "").unwrap() >= 30);
}

#[test]
fn a_withdrawal_hides_at_once_whichever_call_on_the_ledger_fails() {
    assert!(faults::run(Target::Ledger, 1, 40, 1, "Person Withdraw").unwrap() > 1);
}

#[test]
fn a_killed_process_loses_nothing_that_it_acknowledged() -> anyhow::Result<()> {
    kills::run(Path::new(env!("CARGO_BIN_EXE_simulate")), false, 1, 6)
}
