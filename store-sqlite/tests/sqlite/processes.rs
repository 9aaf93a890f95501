//! Several processes on one file. Each child is this test binary, running `child` alone.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use keepfor_core::store::conformance::{Numbered, TABLES, all, commit, fetch, numbered, put, read};
use keepfor_core::store::{Commit, Store, Stored};
use keepfor_store_sqlite::SqliteStore;
use tempfile::TempDir;

use crate::{fresh, path_in};

fn append(store: &SqliteStore, how: Commit) {
    let mut writer = store.write(1).unwrap();
    let count = fetch(&mut *writer, all(1, Numbered::TABLE)).unwrap().len();
    writer.apply(vec![put(1, &numbered(count as i64))]).unwrap();
    writer.commit(how).unwrap();
}

#[test]
#[ignore = "run by the other tests, in a process of its own"]
fn child() {
    let (Ok(path), Ok(task)) = (std::env::var("CHILD_STORE"), std::env::var("CHILD_TASK")) else { return };
    let store = SqliteStore::create(Path::new(&path), TABLES).unwrap();
    for step in task.split(' ') {
        match step {
            "append" => append(&store, Commit::Synced),
            "scrub" => assert!(store.scrub().unwrap()),
            "overfill" => {
                // The larger one fails while it is applied, and the smaller one as it commits.
                for length in [40 << 20, 4 << 20] {
                    let large = Numbered { body: Some(vec![7; length]), ..numbered(99) };
                    let error = commit(&store, vec![put(1, &numbered(98)), put(1, &large)]).unwrap_err();
                    assert_eq!(error.code(), "store_unavailable");
                }
            }
            "die" => {
                append(&store, Commit::Unsynced);
                let mut unfinished = store.write(1).unwrap();
                unfinished.apply(vec![put(1, &numbered(99))]).unwrap();
                std::process::exit(0);
            }
            _ => unreachable!(),
        }
    }
}

fn start(directory: &TempDir, task: &str) -> Child {
    spawn(&mut crate::this_command(), directory, task)
}

fn spawn(command: &mut Command, directory: &TempDir, task: &str) -> Child {
    command
        .args(["--ignored", "--exact", "--nocapture", "processes::child"])
        .env("CHILD_STORE", path_in(directory))
        .env("CHILD_TASK", task)
        .stdout(Stdio::null())
        .spawn()
        .unwrap()
}

fn finish(mut child: Child) {
    assert!(child.wait().unwrap().success());
}

#[test]
fn racing_creators_share_one_store_and_lose_no_write() {
    for _ in 0..5 {
        let directory = TempDir::new().unwrap();
        [(); 6].map(|()| start(&directory, &["append"; 10].join(" "))).into_iter().for_each(finish);
        let store = SqliteStore::open(&path_in(&directory), TABLES).unwrap();
        assert_eq!(read(&store, all(1, Numbered::TABLE)).unwrap().len(), 60);
        assert_eq!(std::fs::read_dir(&directory).unwrap().count(), 3);
    }
}

#[test]
fn an_unsynced_commit_outlives_its_process_and_an_open_transaction_does_not() {
    let directory = TempDir::new().unwrap();
    finish(start(&directory, "die"));
    let store = SqliteStore::open(&path_in(&directory), TABLES).unwrap();
    assert_eq!(read(&store, all(1, Numbered::TABLE)).unwrap().len(), 1);
}

#[test]
fn a_commit_by_another_process_gives_a_new_stamp() {
    let (store, directory) = fresh();
    let mut seen = BTreeSet::from([store.stamp().unwrap()]);
    for task in ["append", "append scrub", "append scrub", "scrub append", "die", "append scrub"] {
        finish(start(&directory, task));
        assert!(seen.insert(store.stamp().unwrap()), "{task}");
    }
}

#[test]
fn no_stamp_returns_when_the_log_starts_again() {
    let (store, directory) = fresh();
    let mut seen = BTreeSet::new();
    for round in 0..300_u32 {
        commit(&store, vec![put(1, &Numbered { body: Some(vec![(round % 2) as u8; 200_000]), ..numbered(1) })])
            .unwrap();
        assert!(seen.insert(store.stamp().unwrap()));
    }
    let log = std::fs::metadata(directory.path().join("store.db-wal")).unwrap();
    assert!(log.len() < 100 * 200_000, "the log never started again");
}

#[test]
fn a_tables_stamp_outlasts_only_this_processs_commits_to_other_tables() {
    let (store, directory) = fresh();
    let other = TABLES.iter().find(|table| table.name != Numbered::TABLE.name).unwrap();
    let stamps = || (store.stamp_of(Numbered::TABLE).unwrap(), store.stamp_of(other).unwrap());
    let (mut seen, mut last) = (BTreeSet::from([stamps().0]), stamps().1);
    for task in ["append", "scrub append", "die"] {
        for _ in 0..3 {
            append(&store, Commit::Unsynced);
            assert!(seen.insert(stamps().0));
            assert_eq!(stamps().1, last);
        }
        finish(start(&directory, task));
        assert!(seen.insert(stamps().0), "{task}");
        assert_ne!(std::mem::replace(&mut last, stamps().1), last, "{task}");
    }
}

#[test]
fn the_stamp_stays_while_nothing_is_committed() {
    let (store, _directory) = fresh();
    append(&store, Commit::Synced);
    let before = store.stamp().unwrap();
    read(&store, all(1, Numbered::TABLE)).unwrap();
    store.write(1).unwrap().commit(Commit::Synced).unwrap();
    let mut writer = store.write(1).unwrap();
    writer.apply(vec![put(1, &numbered(5))]).unwrap();
    assert_eq!(store.stamp(), Some(before));
    drop(writer);
    assert_eq!(store.stamp(), Some(before));
}

#[cfg(unix)]
#[test]
fn a_write_that_finds_no_room_fails_whole_and_the_next_one_works() {
    let directory = TempDir::new().unwrap();
    let mut limited = Command::new("sh");
    limited.args(["-c", r#"trap '' XFSZ; ulimit -f 2000; exec "$0" "$@""#]).args(crate::this_program());
    finish(spawn(&mut limited, &directory, "append overfill append"));
    let store = SqliteStore::open(&path_in(&directory), TABLES).unwrap();
    assert_eq!(read(&store, all(1, Numbered::TABLE)).unwrap().len(), 2);
    assert!(store.integrity_check().unwrap().is_empty());
}

#[test]
fn turns_follow_each_other_until_another_process_commits() {
    let (store, directory) = fresh();
    let turn = || store.write(1).unwrap().turn().unwrap();
    let first = turn();
    append(&store, Commit::Unsynced);
    assert_eq!(turn(), first + 2);
    for task in ["append", "append scrub", "scrub append", "die"] {
        let before = turn();
        finish(start(&directory, task));
        assert!(turn() > before + 1, "{task}");
    }
}

/// From a part of a page to more than the cache holds, when SQLite writes pages early and writes some of them again.
#[test]
fn another_process_finds_commits_of_every_size_whole() {
    let (store, directory) = fresh();
    let row = |number: i64, length: usize| Numbered { body: Some(vec![length as u8; length]), ..numbered(number) };
    let lengths = [1, 2001, 59_001, 61_001, 63_001, 200_001, 40_000_001];
    for (number, length) in (0..).zip(lengths) {
        commit(&store, vec![put(1, &row(number, 7)), put(1, &row(number, length + 1)), put(1, &row(number, length))])
            .unwrap();
        // Without the index, SQLite reads the log afresh and checks each frame, as after a crash.
        let copy = TempDir::new().unwrap();
        let files = ["store.db", "store.db-wal"].map(|name| directory.path().join(name));
        assert!(Command::new("cp").args(files).arg(copy.path()).status().unwrap().success());
        let recovered = SqliteStore::open(&path_in(&copy), TABLES).unwrap();
        let expected: Vec<_> = (0..=number).zip(lengths).map(|(number, length)| row(number, length).to_row()).collect();
        assert!(read(&recovered, all(1, Numbered::TABLE)).unwrap() == expected, "{length}");
    }
}
