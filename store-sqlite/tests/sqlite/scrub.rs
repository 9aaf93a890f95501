//! What deleted rows leave in the files.

use std::collections::BTreeSet;
use std::process::Command;

use keepfor_core::store::Store;
use keepfor_core::store::conformance::{Numbered, all, commit, delete, fetch, numbered, put};
use tempfile::TempDir;

use crate::fresh;

fn secret(key: i64) -> Numbered {
    Numbered { body: Some(format!("secret-{key:06}{}", "-".repeat(47)).into_bytes()), ..numbered(key) }
}

/// Another process reads the files, since closing one here would drop SQLite's locks.
fn secrets_in(directory: &TempDir) -> BTreeSet<i64> {
    let found = Command::new("grep").args(["-rhoaE", "secret-[0-9]{6}"]).arg(directory.path()).output().unwrap();
    String::from_utf8(found.stdout).unwrap().lines().map(|line| line["secret-".len()..].parse().unwrap()).collect()
}

#[test]
fn a_scrub_leaves_no_deleted_row_and_says_when_a_reader_is_in_the_way() {
    let (store, directory) = fresh();
    for batch in 0..20 {
        commit(&store, (batch * 500..(batch + 1) * 500).map(|key| put(1, &secret(key))).collect()).unwrap();
    }
    let (gone, kept): (BTreeSet<i64>, BTreeSet<i64>) = (0..10_000).partition(|key| key % 7 == 0);

    let mut reader = store.read().unwrap();
    fetch(&mut *reader, all(1, Numbered::TABLE)).unwrap();
    commit(&store, gone.iter().map(|&key| delete(1, &secret(key))).collect()).unwrap();
    assert!(!store.scrub().unwrap());
    assert!(secrets_in(&directory).is_superset(&gone));

    drop(reader);
    assert!(store.scrub().unwrap());
    assert!(secrets_in(&directory) == kept);
}
