//! What applying a ledger's lines reports, and the lines that it must not apply.

use std::{fs, sync::Arc};

use keepfor::*;

use super::*;

#[test]
fn a_replayed_erasure_says_whether_the_backup_had_the_person() {
    let w = World::new();
    w.dana.subjects().link(LinkSubjects::new(ALICE, "user 7", "same person")).unwrap();
    let backup = w.backup("backup");
    let erasures = [ALICE, BOB].map(|person| w.erase(person).id);
    let (r, _) = w.restored(&backup, w.with_ledger());
    assert_eq!(erasures.map(|id| r.dana.erasures().get(GetErasure::new(id)).unwrap().found), [true, false]);
}

#[test]
fn the_line_that_creates_a_tenant_counts_as_replayed() {
    let w = World::new();
    let backup = w.backup("backup");
    w.beside(|_| w.kf.create_tenant(CreateTenant::new("acme", POLICY))).restrict(BOB);
    let (_, answer) = w.restored(&backup, w.with_ledger());
    assert_eq!((answer.replayed, answer.tenants), (2, 2));
}

#[test]
fn the_purge_of_a_tenant_that_the_backup_never_had_applies_nothing() {
    let w = World::new();
    let backup = w.backup("backup");
    let brief = w.kf.create_tenant(CreateTenant::new("brief", POLICY)).unwrap();
    brief.acting_as("dana").tenant().purge(PurgeTenant::new("leaving")).unwrap();
    let second = w.path("second.jsonl");
    w.beside(|options| open(w.data(), options.ledger(&second)));
    assert_eq!(kinds_in(&second), ["tenant", "purge"]);

    let (_, answer) = w.restored(&backup, RestoreOptions::new(w.key()).ledgers([second]).allow_missing_ledger(true));
    assert_eq!((answer.replayed, answer.tenants), (0, 1));
}

#[test]
fn a_read_that_fails_during_a_replay_loses_no_tenant() {
    let w = World::new();
    w.kf.close();
    let (database, old) = (w.data().join("keepfor.db"), w.path("old.db"));
    fs::copy(&database, &old).unwrap();
    let w = w.reopened();
    w.kf.create_tenant(CreateTenant::new("acme", POLICY)).unwrap();
    w.kf.close();
    for read in 0.. {
        fs::copy(&old, &database).unwrap();
        let wire = Tripwire::new(Arc::new(|| ()));
        wire.fail_read(read);
        drop(wire.open(&w.data(), w.clock.options()));
        assert_eq!(open(w.data(), w.clock.options()).unwrap().tenants().unwrap(), ["default", "acme"], "read {read}");
        if !wire.has_tripped() {
            return assert!(read > 0);
        }
    }
}

#[test]
fn a_mac_in_capitals_is_an_alteration() {
    let w = World::new();
    let backup = w.backup("backup");
    w.erase(ALICE);
    let text = fs::read_to_string(w.ledger()).unwrap();
    let (rest, mac) = text.rsplit_once(':').unwrap();
    fs::write(w.ledger(), format!("{rest}:{}", mac.to_uppercase())).unwrap();
    assert_eq!(w.restore_error(&backup, w.with_ledger()).code(), "ledger_damaged");
}

#[test]
fn asking_again_after_a_restore_waits_for_the_replayed_erasure() {
    let w = World::new();
    write_and_finish(w.job("bookkeeper", "billing", &[ALICE]), "invoice");
    let backup = w.backup("backup");
    (0..10).for_each(|_| _ = w.write(BOB, "lost with the restore"));
    w.erase(ALICE);
    let (restored, _) = w.restored(&backup, w.with_ledger());
    assert_eq!(restored.erase(ALICE).status, ErasureStatus::Deferred);
    assert_eq!(restored.sweep_after(7 * 366 * DAY).erasures_finished, 2);
}
