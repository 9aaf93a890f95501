//! What a restore brings back, and what it must not.

use std::{
    fs,
    sync::atomic::{AtomicBool, AtomicUsize, Ordering},
};

use keepfor::*;
use serde_json::json;

use super::*;

#[test]
fn a_restore_erases_again_and_touches_nothing_of_the_old_store() {
    let w = World::with_notes();
    let job = w.support(ALICE);
    let blob = job.seal(Seal::new(b"queued".to_vec())).unwrap();
    let (backup, erasure) = (w.backup("backup"), w.erase(ALICE));
    let ledger = fs::read(w.ledger()).unwrap();

    let (restored, answer) = w.restored(&backup, w.with_ledger());
    assert_eq!((answer.replayed, answer.tenants, answer.taken_at, answer.warnings), (1, 1, w.clock.now(), vec![]));
    assert_eq!((restored.notes(), code(restored.kf.unseal(Unseal::new(blob)))), ([false, true], "erased"));
    let again = restored.dana.erasures().get(GetErasure::new(erasure.id)).unwrap();
    assert!(again.scrubbed && verify_receipt(&again.receipt, &w.kf.public_key().unwrap()));
    assert_eq!(restored.entries(AuditEntries::new().event("store.restore"))[0].detail["replayed"], 1);
    assert_eq!(kinds_in(&restored.ledger()), kinds_in(&w.ledger()));

    restored.erase(BOB);
    assert!(restored.kf.doctor().unwrap().ok && restored.check("other ledgers").status == CheckStatus::Ok);
    assert_eq!((fs::read(w.ledger()).unwrap(), w.notes()), (ledger, [false, true]));
}

#[test]
fn a_missing_ledger_needs_the_flag_and_gives_a_warning() {
    let w = World::with_notes();
    let (backup, without) = (w.backup("backup"), RestoreOptions::new(w.key()));
    w.erase(ALICE);
    for options in [without.clone(), w.with_ledger().ledgers([w.path("mistyped")])] {
        assert!(w.restore_error(&backup, options).message().contains("allow_missing_ledger"));
    }
    let (restored, answer) = w.restored(&backup, without.allow_missing_ledger(true));
    assert!(restored.notes() == [true; 2] && answer.warnings[0].contains("may be back"));
}

#[test]
fn a_restore_never_overwrites_but_goes_on_with_a_ledger_that_outlived_its_database() {
    let w = World::with_notes();
    let backup = w.backup("backup");
    w.erase(ALICE);
    assert_eq!(code(restore(&backup, w.data(), w.with_ledger())), "store_exists");
    w.kf.close();
    let log = w.data().join("keepfor.db-wal");
    fs::rename(w.data().join("keepfor.db"), &log).unwrap();
    assert_eq!(code(restore(&backup, w.data(), w.with_ledger())), "store_exists");
    fs::remove_file(log).unwrap();
    let ledger = fs::read(w.ledger()).unwrap();
    assert_eq!(restore(&backup, w.data(), RestoreOptions::new(w.key())).unwrap().replayed, 1);
    let w = w.reopened();
    assert_eq!((w.notes(), fs::read(w.ledger()).unwrap()), ([false, true], ledger));
    assert!(w.erase(BOB).found && w.kf.doctor().unwrap().ok);
}

#[test]
fn protections_made_after_the_backup_survive() {
    let w = World::with_notes();
    w.write("carol", "hers");
    w.restrict("lifted");
    let released = w.dana.holds().place(PlaceHold::new("inquiry").tenant(true)).unwrap().id;
    let backup = w.backup("backup");

    let subjects = w.dana.subjects();
    subjects.lift(LiftRestriction::new("lifted", "settled")).unwrap();
    w.dana.holds().release(ReleaseHold::new(released, "closed")).unwrap();
    w.dana.holds().place(PlaceHold::new("lawsuit").subject(ALICE)).unwrap();
    w.erase(ALICE);
    subjects.link(LinkSubjects::new("carol", "user 7", "same person")).unwrap();
    w.erase("user 7");
    w.restrict("dev");
    subjects.link(LinkSubjects::new("dev", "user 8", "same person")).unwrap();
    subjects.object(ObjectToPurpose::new(BOB, "marketing", "asked")).unwrap();
    w.dana.retention().keep_for(SetKeepFor::new("helper", period("3y"), "law")).unwrap();
    fs::write(w.path("agent.yaml"), "name: auditor\nkeep_for: 10y\n").unwrap();
    w.dana.plugins().install(InstallPlugin::new("audit", "1", "new").definitions([w.path("agent.yaml")])).unwrap();
    let gate_key = w.dana.gates().issue(IssueGate::new("edge", "new")).unwrap();
    w.apply(json!({"members": {"dana": ["admin", "content"], "omar": ["admin"]}}));
    w.apply(json!({"governance": {"four_eyes": true}}));

    let (r, _) = w.restored(&backup, w.with_ledger());
    assert_eq!(["lifted", "dev", "user 8", BOB].map(|person| r.admits(person, "support")), [true, false, false, true]);
    assert!(!r.admits(BOB, "marketing") && open_gate(r.data(), &gate_key, None).is_ok());
    assert_eq!(r.dana.retention().periods().unwrap(), w.dana.retention().periods().unwrap());
    assert_eq!(code(r.kf.acting_as("priya").subjects().find(FindSubject::new(BOB))), "permission_denied");
    assert_eq!(r.erase("anyone").status, ErasureStatus::Pending);
    assert_eq!(r.dana.holds().list(ListHolds::new()).unwrap().len(), 1);
    r.sweep_after(400 * DAY);
    assert_eq!([ALICE, BOB, "carol"].map(|person| r.count(person, "versions")), [1, 1, 0]);
    assert!(r.chain_verifies());
}

#[test]
fn lines_apply_in_the_tenants_order_whatever_the_clock_said() {
    let w = World::with_notes();
    let backup = w.backup("backup");
    w.dana.retention().keep_for(SetKeepFor::new("helper", period("3y"), "law")).unwrap();
    w.clock.advance(-5 * DAY);
    w.erase(ALICE);
    let (r, _) = w.restored(&backup, w.with_ledger());
    assert_eq!((r.notes(), r.count(ALICE, "versions")), ([false, true], 1));
}

#[test]
fn a_deferral_that_has_finished_stays_finished() {
    let w = World::new();
    write_and_finish(w.job("bookkeeper", "billing", &[ALICE]), "invoice");
    let before = w.backup("before");
    let erasure = w.erase(ALICE).id;
    let during = w.backup("during");
    let state =
        |w: &World| (w.dana.erasures().get(GetErasure::new(erasure)).unwrap().status, w.count(ALICE, "versions"));
    assert_eq!(state(&w.restored(&before, w.with_ledger()).0), (ErasureStatus::Deferred, 1));
    assert_eq!(w.sweep_after(7 * 366 * DAY).erasures_finished, 1);
    for backup in [before, during] {
        assert_eq!(state(&w.restored(&backup, w.with_ledger()).0), (ErasureStatus::Done, 0));
    }
}

#[test]
fn a_restore_deletes_nothing_by_the_system_clock() {
    let w = World::new();
    w.clock.advance(-9000 * DAY);
    w.write(BOB, Write::from("his").key("note"));
    write_and_finish(w.job("bookkeeper", "billing", &[ALICE]), "invoice");
    let backup = w.backup("backup");
    w.erase(ALICE);
    let (r, _) = w.restored(&backup, w.with_ledger());
    assert_eq!((r.notes(), r.count(ALICE, "versions")), ([false, true], 1));
}

#[test]
fn a_clock_that_the_erasure_doubted_is_not_believed_by_its_replay() {
    let w = World::opened(|dir, _| {
        let long_ago = Clock::default();
        long_ago.advance(-9000 * DAY);
        open(dir, long_ago.options().policy(POLICY))
    });
    write_and_finish(w.job("bookkeeper", "billing", &[ALICE]), "invoice");
    let backup = w.backup("backup");
    let w = w.reopened_with(|dir, _| open(dir, Options::new()));
    assert_eq!(w.erase(ALICE).status, ErasureStatus::Deferred);
    assert_eq!(w.restored(&backup, w.with_ledger()).0.count(ALICE, "versions"), 1);
}

#[test]
fn an_erasure_that_was_approved_after_the_backup_no_longer_waits() {
    let w = World::with_notes();
    w.apply(json!({"governance": {"four_eyes": true}}));
    let change = w.erase(ALICE).change_id.unwrap();
    let backup = w.backup("backup");
    w.omar.changes().approve(ApproveChange::new(change, "checked")).unwrap();
    let (r, _) = w.restored(&backup, w.with_ledger());
    assert!(r.notes() == [false, true] && r.dana.changes().pending().unwrap().is_empty());
}

#[test]
fn tenants_that_were_purged_or_made_after_the_backup_stay_so() {
    let w = World::new();
    let create = |w: &World, name: &str| w.beside(|_| w.kf.create_tenant(CreateTenant::new(name, POLICY)));
    let (acme, gone) = (create(&w, "acme").noted(), create(&w, "gone").noted());
    let second = w.beside(|options| open(w.data(), options.ledger(w.path("second.jsonl"))));
    let backup = w.backup("backup");
    for tenant in [acme, gone, create(&w, "brief")] {
        tenant.dana.tenant().purge(PurgeTenant::new("leaving")).unwrap();
    }
    // The second ledger learns of the new `acme` before it learns that the old one is purged.
    create(&second, "acme").restrict(BOB);

    let (r, answer) = w.restored(&backup, RestoreOptions::new(w.key()).ledgers([w.path("second.jsonl"), w.ledger()]));
    assert_eq!((r.kf.tenants().unwrap(), answer.warnings), (vec!["default".to_owned(), "acme".to_owned()], vec![]));
    let acme = r.beside(|_| r.kf.tenant("acme"));
    assert!(acme.read(ALICE, "note").is_none() && !acme.admits(BOB, "support") && r.kf.doctor().unwrap().ok);

    let lacking = RestoreOptions::new(w.key()).ledgers([w.path("second.jsonl")]).allow_missing_ledger(true);
    assert!(w.restored(&backup, lacking).1.warnings[0].contains("another tenant named `acme`"));
}

#[test]
fn two_ledgers_are_merged_and_each_line_is_applied_once() {
    let w = World::with_notes();
    let other = w.path("second.jsonl");
    let second = w.beside(|options| open(w.data(), options.ledger(&other)));
    let backup = w.backup("backup");
    second.dana.holds().place(PlaceHold::new("lawsuit").subject(BOB)).unwrap();
    w.erase(BOB);
    second.erase(ALICE);
    assert_eq!(w.restore_error(&backup, w.with_ledger()).code(), "ledger_missing");
    for ledgers in [[w.ledger(), other.clone(), w.ledger()], [other.clone(), w.ledger(), other.clone()]] {
        let (r, answer) = w.restored(&backup, RestoreOptions::new(w.key()).ledgers(ledgers));
        assert_eq!((answer.replayed, r.notes(), r.count(BOB, "versions")), (3, [false; 2], 1));
    }
    assert_eq!(w.check("erasure ledger").status, CheckStatus::Fail);
    w.sweep();
    assert_eq!((kinds_in(&w.ledger()), w.check("erasure ledger").status), (kinds_in(&other), CheckStatus::Ok));
}

#[test]
fn a_second_restore_repeats_no_erasure() {
    let w = World::with_notes();
    let first_backup = w.backup("backup");
    w.erase(ALICE);
    let (first, _) = w.restored(&first_backup, w.with_ledger());
    first.write(ALICE, Write::from("back by choice").key("note"));
    let second_backup = first.backup("backup");
    first.erase(BOB);

    for options in [first.with_ledger(), first.with_ledger().ledgers([w.ledger()])] {
        let (second, answer) = first.restored(&second_backup, options);
        assert_eq!((answer.replayed, second.notes(), second.events("store.restore")), (1, [true, false], 2));
    }
    let (again, answer) = w.restored(&first_backup, first.with_ledger().ledgers([w.ledger()]));
    assert_eq!((answer.replayed, again.notes()), (2, [false; 2]));
}

#[test]
fn a_backup_under_writers_and_erasures_is_one_moment() {
    let w = World::new();
    let (stop, written) = (AtomicBool::new(false), AtomicUsize::new(0));
    let backups: Vec<_> = std::thread::scope(|scope| {
        let (w, stop, written) = (&w, &stop, &written);
        scope.spawn(move || {
            for n in (0..).take_while(|_| !stop.load(Ordering::SeqCst)) {
                w.write(BOB, Write::from(n.to_string()).key("note"));
                written.store(n + 1, Ordering::SeqCst);
            }
        });
        scope.spawn(move || {
            while !stop.load(Ordering::SeqCst) {
                w.write(ALICE, Write::from("hers").key("note"));
                w.erase(ALICE);
            }
        });
        // Each page waits a little, so that commits fall between them.
        let slow = w.kf.with_progress(|_| std::thread::sleep(std::time::Duration::from_millis(3)));
        let take = |n| (written.load(Ordering::SeqCst), slow.backup(TakeBackup::new(w.path(&format!("backup {n}")))));
        let backups = (0..3).map(take).collect();
        stop.store(true, Ordering::SeqCst);
        backups
    });
    for (acknowledged, backup) in backups {
        let (r, _) = w.restored(&backup.unwrap().path, w.with_ledger());
        let versions = r.count(BOB, "versions");
        assert!(versions >= acknowledged as u64 && (versions..=versions + 1).contains(&r.count(BOB, "jobs")));
        assert_eq!(r.read(BOB, "note"), versions.checked_sub(1).map(|last| last.to_string()));
        assert!(r.read(ALICE, "note").is_none() && r.kf.doctor().unwrap().ok);
    }
}

#[test]
fn a_hand_over_is_replayed_if_the_backup_has_the_resource() {
    let w = World::new();
    w.apply(serde_json::json!({"members": {"dana": ["admin"], "ann": [], "ben": []}}));
    let too_early = w.backup("first");
    let prompt = CreateResource::new(ResourceKind::Prompt, "greeting", "Say hello.").personal(false);
    let prompt = w.kf.acting_as("ann").resources().create(prompt).unwrap().id;
    let backup = w.backup("second");
    w.erase("ann");
    w.dana.resources().hand_over(HandOverResource::new(prompt, "ben", "she left")).unwrap();

    let maker_in = |backup| {
        let (restored, _) = w.restored(backup, w.with_ledger());
        assert!(restored.kf.doctor().unwrap().ok);
        restored.kf.acting_as("ben").resources().get(GetResource::new(prompt)).map(|found| found.maker)
    };
    assert_eq!(maker_in(&backup).unwrap().unwrap(), "ben");
    assert_eq!(code(maker_in(&too_early)), "resource_not_found");
}
