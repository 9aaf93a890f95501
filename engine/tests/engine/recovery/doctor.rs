//! Each thing that `doctor` finds, and its way out.

use std::fs;

use keepfor::*;
use serde_json::json;

use super::*;

/// The checks that are not well, each of which must give advice.
fn findings(w: &World) -> Vec<String> {
    let diagnosis = w.kf.doctor().unwrap();
    assert!(diagnosis.checks.iter().all(|check| check.advice.is_empty() == (check.status == CheckStatus::Ok)));
    assert_eq!(diagnosis.ok, diagnosis.checks.iter().all(|check| check.status != CheckStatus::Fail));
    let unwell = diagnosis.checks.iter().filter(|check| check.status != CheckStatus::Ok);
    unwell.map(|check| format!("{} {}", check.status, check.name)).collect()
}

fn apart(dir: &Path, options: Options) -> Result<Keepfor> {
    open(dir, options.master_key(dir.with_file_name("key")).ledger(dir.with_file_name(LEDGER)))
}

fn well_kept() -> World {
    World::opened(|dir, options| apart(dir, options.policy(POLICY))).noted()
}

#[test]
fn a_fresh_store_only_warns() {
    let w = World::opened(|dir, options| open(dir, options.policy(json!({"members": {"dana": ["admin"]}}))));
    assert_eq!(findings(&w), ["warn ledger location", "warn master key", "warn retention", "warn isolation"]);
    assert!(findings(&well_kept()).is_empty());
    assert!(findings(&World::opened(|_, options| open_in_memory(options.policy(POLICY)))).is_empty());
    w.kf.close();
    assert_eq!(code(w.kf.doctor()), "closed");
}

#[test]
fn a_process_without_a_ledger_is_reported_until_an_admin_clears_it() {
    let w = well_kept();
    let without = w.beside(|options| open(w.data(), options.master_key(w.path("key")).no_ledger()));
    assert_eq!(code(without.try_erase(ALICE)), "ledger_unavailable");
    assert_eq!(findings(&without), ["warn erasure ledger", "warn processes without a ledger"]);
    assert_eq!(findings(&w), ["warn processes without a ledger"]);
    let host = gethostname::gethostname().into_string().unwrap();
    w.dana.ledgers().retire(RetireLedger::new(host, "it has one now")).unwrap();
    assert!(findings(&w).is_empty());
}

#[test]
fn overdue_work_an_unscrubbed_erasure_and_a_doubted_clock_are_warnings() {
    let w = well_kept();
    w.clock.advance(91 * DAY);
    assert_eq!(findings(&w), ["warn overdue work"]);
    w.sweep();

    let reader = keepfor_store_sqlite::SqliteStore::open(&w.data().join("keepfor.db"), store::TABLES).unwrap();
    let mut snapshot = store::Store::read(&reader).unwrap();
    snapshot.fetch(&[keepfor_core::store::query::scan_of(0, store::TABLES[0], Vec::new())]).unwrap();
    w.erase(ALICE);
    assert_eq!(findings(&w), ["warn scrubbing"]);
    drop(snapshot);
    w.sweep();
    assert!(findings(&w).is_empty());

    w.sweep_after(-9000 * DAY);
    let w = w.reopened_with(|dir, _| apart(dir, Options::new()));
    assert_eq!(w.check("clock").status, CheckStatus::Warn);
    w.dana.retention().confirm_clock(ConfirmClock::new("it is right")).unwrap();
    assert_eq!(w.check("clock").status, CheckStatus::Ok);
}

#[test]
fn what_was_done_to_the_database_behind_keepfors_back_fails() {
    let w = well_kept();
    w.kf.create_tenant(CreateTenant::new("acme", POLICY)).unwrap();
    run_sql(&w.data(), "create table notes (text); update audit set event = 'job.start' where tenant = 2");
    assert_eq!(findings(&w), ["fail register", "fail audit chain"]);
    assert!(w.check("audit chain").found.contains("`acme`") && w.check("register").found.contains("`notes`"));

    run_sql(&w.data(), "delete from store");
    assert_eq!(code(apart(&w.data(), Options::new().policy(POLICY))), "store_damaged");
}

#[test]
fn a_damaged_page_fails() {
    let w = well_kept();
    w.kf.close();
    let database = w.data().join("keepfor.db");
    let mut bytes = fs::read(&database).unwrap();
    let page = bytes.chunks_mut(2048).rfind(|page| page.windows(9).any(|window| window == b"job.start")).unwrap();
    page[..100].fill(0xff);
    fs::write(&database, bytes).unwrap();
    assert!(findings(&w.reopened_with(apart)).contains(&"fail database".to_owned()));
}
