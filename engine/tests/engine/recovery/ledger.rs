//! A ledger that is damaged, lost, moved or ahead of its database.

use std::{fs, time::Instant};

use keepfor::*;
use serde_json::json;

use super::*;

type Damage = fn(&mut Vec<String>);

const DAMAGES: [(&str, Damage); 8] = [
    ("altered", |lines| lines[2] = lines[2].replace("\"seq\":2", "\"seq\":7")),
    ("last altered", |lines| lines[4] = lines[4].replace("\"seq\":4", "\"seq\":7").trim_end().to_owned()),
    ("removed", |lines| _ = lines.remove(2)),
    ("reordered", |lines| lines.swap(2, 3)),
    ("repeated", |lines| lines.push(lines[4].clone())),
    ("last removed", |lines| _ = lines.pop()),
    ("known line cut off", |lines| lines[4].truncate(60)),
    ("emptied", Vec::clear),
];

fn damage(w: &World, how: Damage) {
    let mut lines = fs::read_to_string(w.ledger()).unwrap().split_inclusive('\n').map(str::to_owned).collect();
    how(&mut lines);
    fs::write(w.ledger(), lines.concat()).unwrap();
}

fn with_three_erasures() -> World {
    let w = World::with_notes();
    ["carol", "dev", "erin"].into_iter().for_each(|person| _ = w.erase(person));
    w
}

#[test]
fn damage_behind_an_open_handle_stops_erasures_and_restores_until_it_is_undone() {
    let w = with_three_erasures();
    let backup = w.backup("backup");
    for (name, how) in DAMAGES {
        let sound = fs::read(w.ledger()).unwrap();
        damage(&w, how);
        let error = w.try_erase(ALICE).unwrap_err();
        assert!(error.code() == "ledger_unavailable" && error.message().contains("doctor"), "{name}: {error}");
        assert_eq!(code(w.dana.tenant().purge(PurgeTenant::new("leaving"))), "ledger_unavailable", "{name}");
        assert_eq!((w.notes(), w.check("erasure ledger").status), ([true; 2], CheckStatus::Fail), "{name}");
        assert_eq!(w.beside(|options| open(w.data(), options)).kf.warnings().len(), 1, "{name}");
        assert_eq!(w.restore_error(&backup, w.with_ledger().allow_missing_ledger(true)).code(), "ledger_damaged");
        fs::write(w.ledger(), sound).unwrap();
        assert_eq!(w.check("erasure ledger").status, CheckStatus::Ok, "{name}");
    }
    assert!(w.erase(ALICE).found);
}

#[test]
fn what_an_editor_does_to_a_ledger_is_harmless() {
    let w = with_three_erasures();
    let edits: [Damage; 3] = [
        |lines| *lines = vec![format!("\u{feff}{}", lines.concat().replace('\n', "\r\n\r\n"))],
        |lines| lines.push("  ".to_owned()),
        |lines| *lines = vec![lines.concat().trim_end().to_owned()],
    ];
    for how in edits {
        damage(&w, how);
        w.erase(ALICE);
        assert_eq!(w.check("erasure ledger").status, CheckStatus::Ok);
    }
}

#[test]
fn an_approval_still_waits_while_the_ledger_is_gone() {
    let w = World::with_notes();
    w.apply(json!({"governance": {"four_eyes": true}}));
    let approval = ApproveChange::new(w.erase(ALICE).change_id.unwrap(), "checked");
    fs::rename(w.ledger(), w.path("away")).unwrap();
    let w = w.reopened();
    assert_eq!(code(w.omar.changes().approve(approval.clone())), "ledger_unavailable");
    assert!(!w.ledger().exists() && w.dana.changes().pending().unwrap().len() == 1);
    fs::rename(w.path("away"), w.ledger()).unwrap();
    w.omar.changes().approve(approval).unwrap();
    assert_eq!(w.notes(), [false, true]);
}

#[test]
fn a_damaged_ledger_is_set_aside_and_refilled() {
    for (name, how) in DAMAGES {
        let w = World::with_notes();
        let earlier = w.backup("earlier");
        [ALICE, "dev", "erin"].into_iter().for_each(|person| _ = w.erase(person));
        assert_eq!(code(w.dana.ledgers().replace(ReplaceLedger::new("tidying"))), "ledger_sound");
        damage(&w, how);
        w.restrict("frank");
        let damaged = fs::read(w.ledger()).unwrap();
        assert_eq!(code(w.kf.acting_as("priya").ledgers().replace(ReplaceLedger::new("mine"))), "permission_denied");
        let replaced = w.dana.ledgers().replace(ReplaceLedger::new("bad sector")).unwrap();
        assert_eq!(fs::read(replaced.set_aside.unwrap()).unwrap(), damaged, "{name}");
        assert_eq!(kinds_in(&w.ledger()), ["tenant", "erasure", "erasure", "erasure", "restriction"], "{name}");
        assert!(w.kf.doctor().unwrap().ok && w.events("ledger.replace") == 1);

        let later = w.backup("later");
        w.erase(BOB);
        assert_eq!(w.restored(&later, w.with_ledger()).0.notes(), [false; 2]);
        assert_eq!(w.restore_error(&earlier, w.with_ledger()).code(), "ledger_missing");
        assert_eq!(w.restored(&earlier, w.with_ledger().allow_missing_ledger(true)).0.notes(), [false; 2]);
    }
}

#[test]
fn a_lost_ledger_is_replaced_but_what_is_not_a_file_is_left_alone() {
    let w = with_three_erasures();
    fs::remove_file(w.ledger()).unwrap();
    fs::create_dir(w.ledger()).unwrap();
    assert_eq!(code(w.try_erase(ALICE)), "ledger_unavailable");
    assert_eq!(code(w.dana.ledgers().replace(ReplaceLedger::new("lost"))), "invalid_input");
    fs::remove_dir(w.ledger()).unwrap();
    assert_eq!(w.dana.ledgers().replace(ReplaceLedger::new("lost")).unwrap().set_aside, None);
    assert!(w.erase(ALICE).found && kinds_in(&w.ledger()).len() == 5);
}

#[test]
fn a_new_path_starts_a_ledger_and_the_old_one_is_demanded_until_it_is_retired() {
    let w = with_three_erasures();
    let (old, new) = (w.ledger(), w.path("new.jsonl"));
    fs::write(&new, "").unwrap();
    let w = w.reopened_with(|dir, options| open(dir, options.ledger(&new)));
    assert_eq!(kinds_in(&new), kinds_in(&old));
    let (backup, only_new) = (w.backup("backup"), RestoreOptions::new(w.key()).ledgers([&new]));
    w.erase(ALICE);
    assert_eq!(w.restore_error(&backup, only_new.clone()).code(), "ledger_missing");
    assert_eq!(w.restored(&backup, only_new.clone().ledgers([&old])).0.notes(), [false, true]);

    let id_of = |path| fs::read_to_string(path).unwrap().split('"').nth(5).unwrap().to_owned();
    let (old_id, header) = (id_of(&old), fs::read_to_string(&old).unwrap().lines().next().unwrap().to_owned());
    fs::remove_file(&old).unwrap();
    let check = w.check("other ledgers");
    assert!(check.status == CheckStatus::Warn && check.found.contains(&old_id));
    let retire = |ledger: &str| w.dana.ledgers().retire(RetireLedger::new(ledger, "disk scrapped"));
    assert_eq!([code(retire(&id_of(&new))), code(retire("unheard of"))], ["ledger_in_use", "ledger_not_found"]);
    retire(&old_id).unwrap();
    assert!(w.restored(&w.backup("backup"), only_new).1.warnings.is_empty() && w.events("ledger.retire") == 1);

    // If a stale copy turns up after all, it is not trusted to hold what it once did.
    fs::write(&old, header).unwrap();
    let w = w.reopened();
    assert_eq!(kinds_in(&w.ledger()), kinds_in(&new));
}

#[test]
fn a_ledger_that_is_moved_stays_the_same_ledger() {
    let w = with_three_erasures();
    let moved = w.path("moved.jsonl");
    fs::rename(w.ledger(), &moved).unwrap();
    let w = w.reopened_with(|dir, options| open(dir, options.ledger(&moved)));
    let backup = w.backup("backup");
    w.erase(ALICE);
    assert_eq!(w.restored(&backup, RestoreOptions::new(w.key()).ledgers([&moved])).1.replayed, 1);
}

#[test]
fn an_old_database_that_is_copied_back_catches_up_once() {
    let w = World::with_notes();
    w.kf.close();
    fs::copy(w.data().join("keepfor.db"), w.path("old.db")).unwrap();
    let w = w.reopened();
    let erasure = w.erase(ALICE).id;
    w.restrict("carol");
    w.kf.close();
    fs::copy(w.path("old.db"), w.data().join("keepfor.db")).unwrap();
    let w = w.reopened();
    assert!(w.notes() == [false, true] && !w.admits("carol", "support"));
    assert!(w.dana.erasures().get(GetErasure::new(erasure)).unwrap().scrubbed);

    w.write(ALICE, Write::from("back by choice").key("note"));
    let w = w.reopened();
    assert_eq!((w.notes(), w.events("ledger.replay"), kinds_in(&w.ledger()).len()), ([true; 2], 2, 3));
}

#[test]
fn a_replayed_purge_reaches_a_ledger_that_holds_the_tenants_earlier_lines() {
    let w = World::new();
    let second = |options: Options| open(w.data(), options.ledger(w.path("second.jsonl")));
    w.kf.create_tenant(CreateTenant::new("acme", POLICY)).unwrap();
    w.beside(second).kf.close();
    w.kf.close();
    fs::copy(w.data().join("keepfor.db"), w.path("old.db")).unwrap();
    let purging = w.beside(|options| open(w.data(), options.tenant("acme")));
    purging.dana.tenant().purge(PurgeTenant::new("leaving")).unwrap();
    purging.kf.close();
    fs::copy(w.path("old.db"), w.data().join("keepfor.db")).unwrap();
    assert_eq!(w.beside(|options| open(w.data(), options)).kf.tenants().unwrap(), ["default"]);
    w.beside(second);
    assert_eq!(kinds_in(&w.path("second.jsonl")), ["tenant", "tenant", "purge"]);
}

#[test]
fn another_stores_ledger_is_never_written_or_applied() {
    let (w, other) = (World::with_notes(), with_three_erasures());
    let (backup, theirs) = (w.backup("backup"), fs::read(other.ledger()).unwrap());
    assert_eq!(w.restore_error(&backup, w.with_ledger().ledgers([other.ledger()])).code(), "ledger_damaged");
    let w = w.reopened_with(|dir, options| open(dir, options.ledger(other.ledger())));
    assert_eq!((code(w.try_erase(ALICE)), fs::read(other.ledger()).unwrap()), ("ledger_unavailable", theirs));
    assert_eq!(code(open(w.data(), Options::new().ledger(w.data().join("keepfor.db")))), "invalid_input");
}

#[test]
#[ignore = "a measurement: run it with --ignored --nocapture"]
fn the_cost_of_opening_and_of_an_erasure_as_the_ledger_grows() {
    let [short, long] = [10, 100_000].map(|lines| {
        let w = World::new();
        let mut missing = lines - 1;
        while missing > 0 {
            // Each changed wording is a line, and one call can make many.
            let batch = missing.min(500);
            let mut bases: serde_json::Map<_, _> =
                (0..batch).map(|n| (format!("b{n}"), json!(format!("w{missing}")))).collect();
            bases.extend(["contract", "consent", "accounts"].map(|id| (id.to_owned(), json!("kept"))));
            missing -= w.apply(json!({"legal_bases": bases})).len().min(missing);
        }
        w.apply(json!({"legal_bases": {"contract": "kept", "consent": "kept", "accounts": "kept"}}));
        w.sweep();
        w
    });
    let mut times = <[[Vec<_>; 2]; 2]>::default();
    let lines = [&short, &long].map(|w| kinds_in(&w.ledger()).len());
    for _ in 0..21 {
        for (w, [openings, erasures]) in [&short, &long].into_iter().zip(&mut times) {
            w.write(ALICE, "hers");
            let started = Instant::now();
            assert!(w.erase(ALICE).found);
            erasures.push(started.elapsed());
            let started = Instant::now();
            let other = open(w.data(), w.clock.options()).unwrap();
            openings.push(started.elapsed());
            other.close();
        }
    }
    for (lines, mut times) in lines.into_iter().zip(times) {
        times.iter_mut().for_each(|times| times.sort());
        println!("{lines} lines: median opening {:?}, erasure {:?}", times[0][10], times[1][10]);
    }
}
