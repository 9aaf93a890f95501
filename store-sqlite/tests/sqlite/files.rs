//! Creating and opening, and files that are not sound stores.

use std::fs;
use std::path::Path;
use std::time::Duration;

use keepfor_core::ErrorKind;
use keepfor_core::store::conformance::{Numbered, TABLES, all, commit, numbered, put, read};
use keepfor_core::store::{FORMAT_VERSION, Store};
use keepfor_store_sqlite::SqliteStore;
use tempfile::TempDir;

use crate::{fresh, path_in, run_sql};

const TIMEOUT: Duration = Duration::from_millis(100);

/// A closed store of some hundred pages.
fn filled() -> TempDir {
    let (store, directory) = fresh();
    commit(&store, (0..500).map(|key| put(1, &Numbered { body: Some(vec![7; 900]), ..numbered(key) })).collect())
        .unwrap();
    directory
}

fn assert_refused_and_untouched(path: &Path, code: &str) {
    let before = fs::read(path).unwrap();
    let attempts = [
        SqliteStore::open(path, TABLES),
        SqliteStore::create(path, TABLES),
        SqliteStore::open_read_only(path, TABLES, TIMEOUT),
    ];
    for error in attempts.map(Result::unwrap_err) {
        assert_eq!((error.kind(), error.code()), (ErrorKind::Integrity, code), "{error}");
    }
    assert!(fs::read(path).unwrap() == before);
}

#[test]
fn a_missing_store_is_not_created_by_opening() {
    let directory = TempDir::new().unwrap();
    let path = path_in(&directory);
    for attempt in [SqliteStore::open(&path, TABLES), SqliteStore::open_read_only(&path, TABLES, TIMEOUT)] {
        let error = attempt.unwrap_err();
        assert_eq!((error.kind(), error.code()), (ErrorKind::NotFound, "store_not_found"));
    }
    assert_eq!(fs::read_dir(&directory).unwrap().count(), 0);
    assert_eq!(SqliteStore::open(directory.path(), TABLES).unwrap_err().kind(), ErrorKind::InvalidInput);
    assert_eq!(SqliteStore::create(&path.join("below"), TABLES).unwrap_err().code(), "store_unavailable");
}

#[test]
fn creating_again_keeps_the_rows_and_closing_leaves_one_file() {
    let directory = filled();
    assert_eq!(fs::read_dir(&directory).unwrap().count(), 1);
    let store = SqliteStore::create(&path_in(&directory), TABLES).unwrap();
    assert_eq!(read(&store, all(1, Numbered::TABLE)).unwrap().len(), 500);
    assert_eq!(store.integrity_check().unwrap(), Vec::<String>::new());
}

#[cfg(unix)]
#[test]
fn only_the_owner_can_read_the_files() {
    use std::os::unix::fs::PermissionsExt;
    let (_store, directory) = fresh();
    let modes =
        fs::read_dir(&directory).unwrap().map(|entry| entry.unwrap().metadata().unwrap().permissions().mode() & 0o777);
    assert_eq!(modes.collect::<Vec<_>>(), [0o600; 3]);
}

#[cfg(unix)]
#[test]
fn a_store_works_through_a_link_and_under_any_name() {
    let directory = TempDir::new().unwrap();
    let (path, link) = (directory.path().join("file:é ?mode=memory#"), directory.path().join("link"));
    let store = SqliteStore::create(&path, TABLES).unwrap();
    std::os::unix::fs::symlink(&path, &link).unwrap();
    commit(&SqliteStore::open(&link, TABLES).unwrap(), vec![put(1, &numbered(1))]).unwrap();
    assert_eq!(read(&store, all(1, Numbered::TABLE)).unwrap().len(), 1);
}

#[test]
fn empty_cut_and_overwritten_files_are_damaged() {
    let directory = filled();
    let path = path_in(&directory);
    let whole = fs::read(&path).unwrap();
    let scrambled = [&whole[..100], &[0xAB; 900], &whole[1000..]].concat();
    let cuts =
        [0, 1, 50, 100, 4096, whole.len() / 2, whole.len() - 4096, whole.len() - 1].map(|end| whole[..end].to_vec());
    for content in cuts.into_iter().chain([scrambled, vec![0; whole.len()], b"plain text\n".repeat(500)]) {
        fs::write(&path, content).unwrap();
        assert_refused_and_untouched(&path, "store_damaged");
    }
}

#[test]
fn another_programs_database_is_left_alone() {
    let directory = TempDir::new().unwrap();
    run_sql(&path_in(&directory), "CREATE TABLE orders (id); PRAGMA user_version = 99");
    assert_refused_and_untouched(&path_in(&directory), "store_damaged");
}

#[test]
fn a_newer_format_or_a_missing_part_is_refused() {
    let newer = format!("PRAGMA user_version = {}", FORMAT_VERSION + 1);
    let changes = [
        (newer.as_str(), "newer_format"),
        ("PRAGMA user_version = 0", "store_damaged"),
        ("DROP TABLE link", "store_damaged"),
        ("DROP INDEX numbered__by_end", "store_damaged"),
    ];
    for (sql, code) in changes {
        let directory = filled();
        run_sql(&path_in(&directory), sql);
        assert_refused_and_untouched(&path_in(&directory), code);
    }
}

#[test]
fn a_log_without_its_database_is_not_given_to_a_new_one() {
    let directory = TempDir::new().unwrap();
    fs::write(directory.path().join("store.db-wal"), [1; 64]).unwrap();
    assert_eq!(SqliteStore::create(&path_in(&directory), TABLES).unwrap_err().code(), "store_damaged");
    assert!(!path_in(&directory).exists());
}

#[test]
fn a_bad_page_fails_the_integrity_check_and_the_read() {
    let directory = filled();
    let path = path_in(&directory);
    let mut content = fs::read(&path).unwrap();
    let middle = content.len() / 2 / 4096 * 4096;
    content[middle..middle + 8 * 4096].fill(0xAB);
    fs::write(&path, content).unwrap();
    let store = SqliteStore::open(&path, TABLES).unwrap();
    assert!(!store.integrity_check().unwrap().is_empty());
    assert_eq!(read(&store, all(1, Numbered::TABLE)).unwrap_err().code(), "store_damaged");
}

#[test]
fn the_catalogue_shows_what_others_changed() {
    let (store, directory) = fresh();
    store.catalogue().unwrap();
    run_sql(&path_in(&directory), "CREATE TABLE extra (a, b); ALTER TABLE numbered DROP COLUMN body; ANALYZE");
    let tables = store.catalogue().unwrap();
    assert_eq!((tables.len(), tables[0].name.as_str(), tables[0].columns.join(" ").as_str()), (5, "extra", "a b"));
    assert_eq!(read(&store, all(1, Numbered::TABLE)).unwrap_err().code(), "store_damaged");
}

#[test]
fn a_batch_that_fails_halfway_cannot_be_committed() {
    let (store, directory) = fresh();
    run_sql(
        &path_in(&directory),
        "CREATE TRIGGER refuse BEFORE INSERT ON numbered WHEN new.\"group\" = 'b' BEGIN SELECT raise(FAIL, 'no'); END",
    );
    let mut writer = store.write(1).unwrap();
    writer.apply(vec![put(1, &numbered(1)), put(1, &Numbered { group: "b".into(), ..numbered(2) })]).unwrap_err();
    writer.commit(keepfor_core::store::Commit::Synced).unwrap_err();
    assert!(read(&store, all(1, Numbered::TABLE)).unwrap().is_empty());
}

#[test]
fn a_read_only_store_sees_commits_and_makes_none() {
    let directory = filled();
    let gate = SqliteStore::open_read_only(&path_in(&directory), TABLES, TIMEOUT).unwrap();
    let before = gate.stamp().unwrap();
    commit(&SqliteStore::open(&path_in(&directory), TABLES).unwrap(), vec![put(2, &numbered(1))]).unwrap();
    assert_ne!(gate.stamp().unwrap(), before);
    assert_eq!(read(&gate, all(2, Numbered::TABLE)).unwrap().len(), 1);
    assert_eq!(commit(&gate, vec![put(2, &numbered(2))]).unwrap_err().kind(), ErrorKind::InvalidInput);
    assert_eq!(gate.scrub().unwrap_err().kind(), ErrorKind::InvalidInput);
}

#[test]
fn a_read_only_store_gives_up_on_a_locked_file() {
    let directory = filled();
    let holder = rusqlite::Connection::open(path_in(&directory)).unwrap();
    holder.execute_batch("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE").unwrap();
    let error = SqliteStore::open_read_only(&path_in(&directory), TABLES, TIMEOUT).unwrap_err();
    assert_eq!((error.kind(), error.code()), (ErrorKind::Unavailable, "store_unavailable"));
}

#[test]
fn a_copy_outside_wal_mode_opens_and_has_no_stamp_until_then() {
    let directory = filled();
    run_sql(&path_in(&directory), "PRAGMA journal_mode = DELETE");
    assert_eq!(SqliteStore::open_read_only(&path_in(&directory), TABLES, TIMEOUT).unwrap().stamp(), None);
    let store = SqliteStore::open(&path_in(&directory), TABLES).unwrap();
    commit(&store, vec![put(2, &numbered(1))]).unwrap();
    assert!(store.stamp().is_some());
}
