//! Short readers that overlap, so that there is never a moment without one.

use std::thread;
use std::time::Duration;

use keepfor_core::store::Store;
use keepfor_core::store::conformance::{Numbered, TABLES, all, commit, fetch, numbered, put};
use keepfor_store_sqlite::SqliteStore;
use tempfile::TempDir;

use crate::{fresh, path_in};

/// Each read begins before the one before it ends.
fn among_readers<T: Send>(directory: &TempDir, work: impl FnOnce() -> T + Send) -> T {
    let other = SqliteStore::open(&path_in(directory), TABLES).unwrap();
    let begin = || {
        let mut reader = other.read().unwrap();
        fetch(&mut *reader, all(2, Numbered::TABLE)).unwrap();
        reader
    };
    let mut reader = begin();
    thread::scope(|scope| {
        let worker = scope.spawn(work);
        while !worker.is_finished() {
            thread::sleep(Duration::from_millis(40));
            drop(std::mem::replace(&mut reader, begin()));
        }
        worker.join().unwrap()
    })
}

fn log_size(directory: &TempDir) -> u64 {
    directory.path().join("store.db-wal").metadata().unwrap().len()
}

#[test]
fn they_prevent_no_scrub() {
    let (store, directory) = fresh();
    commit(&store, vec![put(1, &numbered(1))]).unwrap();
    // A busy machine can make a read long.
    assert!(among_readers(&directory, || (0..5).any(|_| store.scrub().unwrap())));
    assert_eq!(log_size(&directory), 0);
}

#[test]
fn the_log_does_not_grow_with_all_that_is_written() {
    const ROW: usize = 200_000;
    let (store, directory) = fresh();
    let write = |round: usize| {
        commit(&store, vec![put(1, &Numbered { body: Some(vec![round as u8; ROW]), ..numbered(1) })]).unwrap();
        log_size(&directory)
    };
    let largest = among_readers(&directory, || (0..2000).map(write).max().unwrap());
    assert!(largest < 1000 * ROW as u64, "{largest}");
}
