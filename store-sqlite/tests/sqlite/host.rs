//! A host that uses the same copy of SQLite as keepfor does.

#![cfg(target_os = "linux")]
#![allow(unsafe_code)]

use std::ffi::CStr;
use std::path::Path;
use std::process::Stdio;
use std::{fs, iter, ptr};

use keepfor_core::store::Store;
use keepfor_core::store::conformance::{Numbered, TABLES, all, commit, numbered, put, read};
use keepfor_store_sqlite::SqliteStore;
use rusqlite::{Connection, ffi};

use crate::{fresh, path_in};

/// The default layer's name, and the address of each system call that it makes.
fn default_layer() -> (String, Vec<Option<usize>>) {
    // SAFETY: these are the layer's own methods, and the names that it gives.
    unsafe {
        let vfs = ffi::sqlite3_vfs_find(ptr::null());
        let after = |name| Some((*vfs).xNextSystemCall.unwrap()(vfs, name)).filter(|next| !next.is_null());
        let calls = iter::successors(after(ptr::null()), |name| after(*name));
        let addresses = calls.map(|name| (*vfs).xGetSystemCall.unwrap()(vfs, name).map(|call| call as usize));
        (CStr::from_ptr((*vfs).zName).to_string_lossy().into_owned(), addresses.collect())
    }
}

#[test]
#[ignore = "run by the next test, in a process that has opened no store yet"]
fn child() {
    let before = default_layer();
    let (store, _directory) = fresh();
    commit(&store, vec![put(1, &numbered(1))]).unwrap();
    assert!(before.1.len() > 10 && default_layer() == before);
}

#[test]
fn its_system_calls_stay_as_they_were() {
    let mut child = crate::this_command();
    assert!(child.args(["--ignored", "--exact", "host::child"]).stdout(Stdio::null()).status().unwrap().success());
}

fn descriptors_below(directory: &Path) -> usize {
    let targets = fs::read_dir("/proc/self/fd").unwrap().filter_map(|link| fs::read_link(link.ok()?.path()).ok());
    targets.filter(|target| target.starts_with(directory)).count()
}

#[test]
fn its_locks_on_our_file_outlast_our_connections() {
    let (store, directory) = fresh();
    let host = Connection::open(path_in(&directory)).unwrap();
    host.execute_batch("BEGIN; SELECT count(*) FROM numbered").unwrap();
    drop(store);
    let mut open = Vec::new();
    for key in 0..5 {
        let store = SqliteStore::open(&path_in(&directory), TABLES).unwrap();
        commit(&store, vec![put(1, &numbered(key))]).unwrap();
        assert!(!store.scrub().unwrap(), "the host is still reading");
        drop(store);
        open.push(descriptors_below(directory.path()));
    }
    assert_eq!(host.query_one("SELECT count(*) FROM numbered", [], |row| row.get(0)), Ok(0));
    assert_eq!(open[1], open[4]);

    drop(host);
    drop(SqliteStore::open(&path_in(&directory), TABLES).unwrap());
    assert_eq!(descriptors_below(directory.path()), 0);
}

#[test]
fn our_locks_outlast_its_connections_and_descriptors() {
    let (store, directory) = fresh();
    let mut writer = store.write(1).unwrap();
    writer.apply(vec![put(1, &numbered(1))]).unwrap();
    for _ in 0..2 {
        let host = Connection::open(path_in(&directory)).unwrap();
        host.busy_timeout(std::time::Duration::ZERO).unwrap();
        let refusal = host.execute_batch("BEGIN IMMEDIATE").unwrap_err();
        assert_eq!(refusal.sqlite_error_code(), Some(rusqlite::ErrorCode::DatabaseBusy));
        drop(host);
        assert_eq!(
            fs::read_dir(&directory).unwrap().filter(|file| fs::read(file.as_ref().unwrap().path()).is_ok()).count(),
            3
        );
    }
    writer.commit(keepfor_core::store::Commit::Synced).unwrap();
    assert_eq!(read(&store, all(1, Numbered::TABLE)).unwrap().len(), 1);
}
