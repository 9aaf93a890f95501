//! Rotating the master key.

use std::{fs, process::Command};

use keepfor::*;

use super::*;

fn opens_with(w: &World, key: impl Into<MasterKey>) -> bool {
    match open(w.data(), w.clock.options().master_key(key)) {
        Ok(_) => true,
        Err(error) => error.code() != "wrong_master_key" && panic!("{error}"),
    }
}

#[test]
fn everything_still_verifies_and_each_backup_needs_the_key_of_its_day() {
    let w = World::with_notes();
    let other_handle = w.beside(|options| open(w.data(), options));
    let (before, receipt) = (w.backup("before"), w.erase("carol").receipt);
    let rotation = w.kf.rotate_master_key(RotateMasterKey::new()).unwrap();
    let old_key = rotation.old_key_file.unwrap();
    assert!(rotation.scrubbed && opens_with(&w, w.key()) && !opens_with(&w, old_key.clone()));

    let after = other_handle.backup("after");
    other_handle.erase(ALICE);
    let w = w.reopened();
    assert!(verify_receipt(&receipt, &w.kf.public_key().unwrap()) && w.kf.doctor().unwrap().ok);
    assert_eq!((w.notes(), w.events("store.key.rotate")), ([false, true], 1));

    let with_old = RestoreOptions::new(old_key.clone()).ledgers([w.ledger()]);
    assert_eq!(w.restore_error(&before, w.with_ledger()).code(), "wrong_master_key");
    assert_eq!(w.restore_error(&after, with_old.clone()).code(), "wrong_master_key");
    assert_eq!(w.restored(&after, w.with_ledger()).0.notes(), [false, true]);
    assert_eq!(restore(&before, w.path("earlier"), with_old).unwrap().replayed, 2);
    assert_eq!(w.beside(|options| open(w.path("earlier"), options.master_key(old_key))).notes(), [false, true]);
}

#[test]
fn a_key_that_is_given_is_used_and_no_file_is_overwritten() {
    let w = World::new();
    let (first, rotate) = (fs::read(w.key()).unwrap(), |request| w.kf.rotate_master_key(request));
    let refused = [
        RotateMasterKey::new().key_file(w.key()),
        RotateMasterKey::new().key(vec![1; 31]),
        RotateMasterKey::new().key(vec![1; 32]).key_file(w.path("new.key")),
    ];
    assert_eq!(refused.map(|request| code(rotate(request))), ["invalid_input"; 3]);
    assert!(rotate(RotateMasterKey::new().key_file(w.ledger())).is_err() && opens_with(&w, w.key()));

    rotate(RotateMasterKey::new().key_file(w.path("new.key"))).unwrap();
    assert!(opens_with(&w, w.path("new.key")) && w.check("master key").found.contains("no longer opens"));
    assert_eq!(code(rotate(RotateMasterKey::new())), "wrong_master_key");
    rotate(RotateMasterKey::new().key(vec![1; 32])).unwrap();
    assert!(opens_with(&w, [1; 32]) && !opens_with(&w, w.path("new.key")));
    assert_eq!(fs::read(w.key()).unwrap(), first);
}

#[test]
fn a_rotation_that_stops_at_any_point_leaves_a_store_that_opens() {
    for committed in [false, true] {
        let w = World::with_notes();
        let (first, next) = (fs::read(w.key()).unwrap(), w.data().join("master.key.next"));
        fs::write(&next, [9; 32]).unwrap();
        if committed {
            w.kf.rotate_master_key(RotateMasterKey::new().key_file(&next)).unwrap();
        }
        let w = w.reopened();
        assert!(w.notes() == [true; 2] && w.check("master key").found.contains("interrupted"));
        assert!(restore(w.backup("backup"), w.path("restored"), w.with_ledger()).is_ok());
        let old = w.kf.rotate_master_key(RotateMasterKey::new()).unwrap().old_key_file.unwrap();
        assert_eq!((fs::read(old).unwrap(), fs::read(w.key()).unwrap(), next.exists()), (first, vec![9; 32], false));
        assert!(opens_with(&w, [9; 32]));
    }
    for step in 0.. {
        let (w, wire) = World::new().wired();
        wire.arm(step);
        let finished = w.kf.rotate_master_key(RotateMasterKey::new().key_file(w.path("new.key"))).is_ok();
        assert_ne!(opens_with(&w, w.key()), opens_with(&w, w.path("new.key")));
        if finished {
            break;
        }
    }
}

#[test]
fn the_old_wrapping_leaves_the_files() {
    let w = World::with_notes();
    let python = |script: &str| {
        String::from_utf8(Command::new("python3").args(["-c", script]).current_dir(w.data()).output().unwrap().stdout)
    };
    let wrapped = python(
        "import sqlite3; print(*sqlite3.connect('keepfor.db').execute('select hex(wrapped_key) from store').fetchone())",
    );
    let search = format!(
        "import glob; print(any(bytes.fromhex('{}')[33:65] in open(name, 'rb').read() for name in glob.glob('*')))",
        wrapped.unwrap().trim()
    );
    assert_eq!(python(&search).unwrap(), "True\n");
    w.kf.rotate_master_key(RotateMasterKey::new()).unwrap();
    assert_eq!(python(&search).unwrap(), "False\n");
}
