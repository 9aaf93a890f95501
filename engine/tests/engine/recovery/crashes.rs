//! Failed commits, killed processes and full disks.

use std::{collections::BTreeSet, fs};

use keepfor::*;
use serde_json::json;

use super::*;
use crate::worker::{STALLED, Worker};

fn erasures_in_ledger(w: &World) -> usize {
    kinds_in(&w.ledger()).iter().filter(|kind| *kind == "erasure").count()
}

/// The erasure of `person` was cut off somewhere. It must have happened whole if it is in the ledger, else not at all.
/// Gives whether it was in the ledger.
fn settle(w: &World, person: &str, lines_before: usize) -> bool {
    let recorded = erasures_in_ledger(w) > lines_before;
    assert_eq!(w.read(person, "note").is_none(), recorded);
    assert!(w.sweep().scrubbed);
    assert_eq!([erasures_in_ledger(w), w.events("subject.erase.done")], [lines_before + usize::from(recorded); 2]);
    recorded
}

/// Some must have been cut off between the ledger and the commit, and so been replayed.
fn assert_every_outcome_was_seen(w: &World, outcomes: BTreeSet<bool>) {
    assert_eq!(outcomes, [false, true].into());
    assert!((1..erasures_in_ledger(w) - 1).contains(&w.events("ledger.replay")));
    assert!(w.kf.doctor().unwrap().ok);
    assert_eq!(w.notes(), [true; 2]);
}

#[test]
fn an_erasure_whose_store_fails_at_any_step_happens_whole_or_not_at_all() {
    let ((w, wire), mut outcomes) = (World::with_notes().wired(), BTreeSet::new());
    for step in 0.. {
        let (person, lines) = (format!("person {step}"), erasures_in_ledger(&w));
        w.write(&person, Write::from("theirs").key("note"));
        wire.arm(step);
        let answer = w.try_erase(&person);
        if !wire.has_tripped() {
            break;
        }
        wire.disarm();
        let recorded = settle(&w, &person, lines);
        match answer {
            Ok(_) => assert!(recorded),
            Err(error) => assert_eq!(error.message().contains("will carry it out"), recorded),
        }
        outcomes.insert(recorded);
    }
    wire.disarm();
    assert_every_outcome_was_seen(&w, outcomes);
}

#[test]
fn an_erasure_whose_process_is_killed_at_any_step_happens_whole_or_not_at_all() {
    let (w, mut outcomes) = (World::with_notes(), BTreeSet::new());
    for step in 0.. {
        let (person, lines) = (format!("person {step}"), erasures_in_ledger(&w));
        w.write(&person, Write::from("theirs").key("note"));
        match Worker::start(json!({"dir": w.data(), "stall_at": step})).erase(&person) {
            Ok(_) => break,
            Err(code) => assert_eq!(code, STALLED),
        }
        outcomes.insert(settle(&w, &person, lines));
    }
    assert_every_outcome_was_seen(&w, outcomes);
}

/// Leaves an erasure in the ledger, but not in the store.
fn fail_the_commit(w: &World, wire: &Tripwire, person: &str) {
    let lines = erasures_in_ledger(w);
    for step in 0.. {
        wire.arm(step);
        assert!(w.try_erase(person).is_err());
        if erasures_in_ledger(w) > lines {
            return wire.disarm();
        }
    }
}

#[test]
fn a_line_that_a_power_cut_left_partly_written_belongs_to_no_erasure() {
    let (w, wire) = World::with_notes().wired();
    let start = fs::read(w.ledger()).unwrap().len();
    fail_the_commit(&w, &wire, ALICE);
    let whole = fs::read(w.ledger()).unwrap();
    for end in (start..whole.len() - 1).step_by(23).chain([whole.len() - 2]) {
        for unwritten in [0, whole.len() - end] {
            fs::write(w.ledger(), [&whole[..end], &vec![0; unwritten]].concat()).unwrap();
            w.sweep();
            assert_eq!(w.count(ALICE, "versions"), 1);
        }
    }
    w.erase(BOB);
    assert_eq!((kinds_in(&w.ledger()), w.notes()), (vec!["tenant".to_owned(), "erasure".to_owned()], [true, false]));
    assert_eq!(w.check("erasure ledger").status, CheckStatus::Ok);
}

#[test]
fn nothing_is_served_while_a_line_whose_commit_failed_cannot_be_applied() {
    let (w, wire) = World::with_notes().wired();
    let job = w.support(ALICE);
    fail_the_commit(&w, &wire, ALICE);
    wire.arm(0);
    assert_eq!([code(job.status()), code(w.kf.admit(Admit::new("helper")))], ["store_behind"; 2]);
    wire.disarm();
    assert_eq!((w.notes(), w.check("erasure ledger").status), ([false, true], CheckStatus::Ok));
}

#[test]
fn a_whole_line_whose_commit_failed_is_applied_before_the_next() {
    let (w, wire) = World::with_notes().wired();
    fail_the_commit(&w, &wire, ALICE);
    // Even without its line end.
    fs::write(w.ledger(), fs::read(w.ledger()).unwrap().trim_ascii_end()).unwrap();
    w.erase(BOB);
    assert_eq!((w.notes(), erasures_in_ledger(&w)), ([false; 2], 2));
    assert_eq!(w.check("erasure ledger").status, CheckStatus::Ok);
}

#[test]
fn a_hold_placed_before_such_a_line_is_applied_also_comes_first_in_a_replay() {
    let w = World::with_notes();
    let backup = w.backup("backup");
    w.kf.close();
    fs::copy(w.data().join("keepfor.db"), w.path("old.db")).unwrap();
    let (w, wire) = w.wired();
    fail_the_commit(&w, &wire, ALICE);
    let unaware = w.beside(|options| open(w.data(), options.no_ledger()));
    unaware.dana.holds().place(PlaceHold::new("lawsuit").subject(ALICE)).unwrap();
    unaware.kf.close();
    w.sweep();
    let is_hidden_but_kept = |w: &World| !w.notes()[0] && w.count(ALICE, "versions") == 1;
    assert!(is_hidden_but_kept(&w) && is_hidden_but_kept(&w.restored(&backup, w.with_ledger()).0));
    w.kf.close();
    fs::copy(w.path("old.db"), w.data().join("keepfor.db")).unwrap();
    assert!(is_hidden_but_kept(&w.reopened()));
}

const FILE_LIMIT: usize = 1 << 20;

/// A process for which the disk is full once a file reaches the limit.
fn cramped(w: &World) -> Worker {
    let script = format!("trap '' XFSZ; ulimit -f {}; exec \"$@\"", FILE_LIMIT / 1024);
    Worker::start_under(&["bash", "-c", &script, "bash"], json!({"dir": w.data()}))
}

/// Nothing is erased, a restriction applies all the same, and the ledger gets its line once it can.
fn assert_only_erasure_stops(w: World, mut worker: Worker, mend: impl FnOnce(&World)) {
    let before = fs::read(w.ledger()).unwrap();
    assert_eq!(worker.erase(ALICE).unwrap_err(), "ledger_unavailable");
    worker.call("actor.subjects.restrict", json!({"subject": BOB, "reason": "asked"})).unwrap();
    assert_ne!(worker.call("kf.doctor", json!({})).unwrap()["checks"][0]["status"], "ok");
    assert_eq!(fs::read(w.ledger()).unwrap(), before);
    mend(&w);
    let w = w.reopened();
    assert!(w.read(ALICE, "note").is_some() && !w.admits(BOB, "support"));
    assert_eq!(kinds_in(&w.ledger()), ["tenant", "restriction"]);
}

#[test]
fn a_ledger_on_a_full_disk_stops_erasure_alone() {
    let w = World::with_notes();
    w.kf.close();
    let mut padded = fs::read(w.ledger()).unwrap();
    padded.resize(FILE_LIMIT - 100, b' ');
    fs::write(w.ledger(), [&padded[..], b"\n"].concat()).unwrap();
    let worker = cramped(&w);
    assert_only_erasure_stops(w, worker, |_| ());
}

#[cfg(unix)]
#[test]
fn an_unwritable_ledger_stops_erasure_alone() {
    use std::os::unix::fs::PermissionsExt;
    let w = World::with_notes();
    let set_mode = |w: &World, mode| fs::set_permissions(w.ledger(), fs::Permissions::from_mode(mode)).unwrap();
    set_mode(&w, 0o400);
    // Root writes anything, unless it gives that right up.
    let launcher: &[&str] = if is_root() { &["setpriv", "--bounding-set=-dac_override"] } else { &["env"] };
    let worker = Worker::start_under(launcher, json!({"dir": w.data()}));
    assert_only_erasure_stops(w, worker, |w| set_mode(w, 0o600));
}

#[test]
fn a_backup_that_fills_the_disk_leaves_the_earlier_one() {
    let w = World::with_notes();
    fs::create_dir(w.path("backups")).unwrap();
    let backup = w.backup("backups/nightly");
    let earlier = fs::read(&backup).unwrap();
    (0..2).for_each(|_| _ = w.write(ALICE, "x".repeat(FILE_LIMIT * 2 / 3)));
    w.kf.close();
    assert_eq!(cramped(&w).call("kf.backup", json!({"path": backup})).unwrap_err(), "file_unavailable");
    assert_eq!((names_in(&w.path("backups")), fs::read(&backup).unwrap()), (vec!["nightly".to_owned()], earlier));
}

#[test]
fn a_killed_restore_leaves_no_store_and_can_be_run_again() {
    let w = World::with_notes();
    let (backup, dir) = (w.backup("backup"), w.path("restored"));
    let request = json!({"backup": backup, "dir": dir, "key": w.key()});
    assert_eq!(Worker::start(json!({"dir": w.data()})).call("stall in a restore", request).unwrap_err(), STALLED);
    assert_eq!(code(open(&dir, Options::new().master_key(w.key()))), "store_not_found");
    restore(&backup, &dir, w.with_ledger()).unwrap();
    assert_eq!(names_in(&dir), [LEDGER, "keepfor.db"]);
}

#[test]
fn an_erasure_that_was_cut_off_skips_nothing_when_the_record_or_tree_that_it_stopped_in_has_gone() {
    let wire = Tripwire::new(Arc::new(|| ()));
    let w = World::new().reopened_with(|dir, options| wire.open(dir, options.row_budget(16)));
    for step in (0..).step_by(3) {
        let [person, other] = ["person", "other"].map(|name| format!("{name} {step}"));
        let [shared, own] = [w.job("helper", "support", &[&person, &other]), w.support(&person)];
        shared.memory().write(Write::from("shared").key("note")).unwrap();
        for job in [&own, &shared] {
            (0..8).for_each(|_| _ = job.memory().write(Write::from("theirs").key("note")).unwrap());
        }
        w.sweep();
        wire.arm(step);
        let answer = w.dana.subjects().erase(EraseSubject::new(&*person, "asked").purpose("support"));
        if !wire.has_tripped() {
            return assert!(answer.is_ok() && step > 20);
        }
        wire.disarm();
        if w.dana.subjects().find(FindSubject::new(&*person)).unwrap().erasures.is_empty() {
            continue;
        }
        w.erase(&*other);
        w.sweep();
        assert_eq!(["versions", "trees"].map(|table| w.count(&*person, table)), [0, 0], "at step {step}");
        let entries = w.entries(AuditEntries::new().subject(&*person));
        assert!(entries.iter().all(|entry| entry.job != Some(own.id())), "at step {step}");
    }
}
