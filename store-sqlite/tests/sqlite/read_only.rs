//! A reader in another process, whose user may read the store and nothing more. Only root can start one.

#![cfg(target_os = "linux")]

use std::fs::{self, Permissions};
use std::io::{self, BufRead, BufReader, Write};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, ChildStderr, Command, Stdio};
use std::time::Duration;

use keepfor_core::Result;
use keepfor_core::store::Store;
use keepfor_core::store::conformance::{Numbered, TABLES, all, commit, fetch, numbered, put, read};
use keepfor_store_sqlite::SqliteStore;
use tempfile::TempDir;

use crate::{path_in, run_sql};

const NOBODY: u32 = 65534;

/// Answers each line, which is a tenant's number, with how many rows it has. After `begin`, in one transaction.
fn serve(path: &Path) -> Result<()> {
    let store = SqliteStore::open_read_only(path, TABLES, Duration::from_secs(2))?;
    let mut transaction = None;
    for line in io::stdin().lines().map(io::Result::unwrap) {
        let Ok(tenant) = line.parse() else {
            transaction = Some(store.read()?);
            continue;
        };
        let rows = match &mut transaction {
            Some(transaction) => fetch(&mut **transaction, all(tenant, Numbered::TABLE)),
            None => read(&store, all(tenant, Numbered::TABLE)),
        };
        eprintln!("{}", rows?.len());
    }
    Ok(())
}

#[test]
#[ignore = "run by the other tests, in a process of its own"]
fn child() {
    if let Some(Err(error)) = std::env::var_os("CHILD_STORE").map(|path| serve(path.as_ref())) {
        eprintln!("{error}");
    }
}

struct Reader(Child, BufReader<ChildStderr>);

impl Reader {
    fn of(directory: &TempDir) -> Self {
        // This name reaches the program through directories that the user may not enter.
        let mut command = Command::new("/proc/self/exe");
        command.args(["--ignored", "--exact", "--nocapture", "read_only::child"]).uid(NOBODY).gid(NOBODY);
        command.env("CHILD_STORE", path_in(directory));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let answers = BufReader::new(child.stderr.take().unwrap());
        Self(child, answers)
    }

    fn ask(&mut self, lines: &str) -> String {
        // One that could not open the store has said why, and gone.
        let _ = writeln!(self.0.stdin.as_ref().unwrap(), "{lines}");
        (&mut self.1).lines().next().unwrap().unwrap()
    }
}

impl Drop for Reader {
    fn drop(&mut self) {
        self.0.wait().unwrap();
    }
}

fn set_mode(path: &Path, mode: u32) {
    fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
}

/// Opens the store, adds a row and closes it.
fn add(directory: &TempDir, tenant: u32, key: i64) {
    commit(&SqliteStore::create(&path_in(directory), TABLES).unwrap(), vec![put(tenant, &numbered(key))]).unwrap();
}

/// A closed store with one row, which all may read.
fn closed(directory_mode: u32) -> Option<TempDir> {
    let directory = TempDir::with_prefix("a ?#%é ").unwrap();
    if directory.path().metadata().unwrap().uid() != 0 {
        println!("skipped a reader of another user: only root can start one");
        return None;
    }
    add(&directory, 1, 0);
    set_mode(directory.path(), directory_mode);
    set_mode(&path_in(&directory), 0o644);
    Some(directory)
}

#[test]
fn it_opens_with_no_writer_makes_no_file_and_sees_each_later_writer() {
    for directory in [0o755, 0o777].into_iter().filter_map(closed) {
        let mut reader = Reader::of(&directory);
        assert_eq!((reader.ask("1"), fs::read_dir(&directory).unwrap().count()), ("1".to_owned(), 1));
        for key in 1..4 {
            add(&directory, 1, key);
            assert_eq!(reader.ask("1"), (key + 1).to_string());
        }
        let store = SqliteStore::open(&path_in(&directory), TABLES).unwrap();
        commit(&store, vec![put(1, &numbered(4))]).unwrap();
        assert!(store.scrub().unwrap());
        assert_eq!([reader.ask("1"), Reader::of(&directory).ask("1")], ["5"; 2]);
    }
}

#[test]
fn a_writer_that_comes_during_a_transaction_never_splits_it() {
    for (written_tenant, expected) in [(2, "1"), (1, "a writer opened it during this read")] {
        let Some(directory) = closed(0o755) else { return };
        let mut reader = Reader::of(&directory);
        assert_eq!(reader.ask("begin\n1"), "1");
        add(&directory, written_tenant, 1);
        let answer = reader.ask("2");
        assert!(answer.contains(expected), "{answer}");
    }
}

#[test]
fn it_misses_no_commit_while_writers_come_and_go() {
    let Some(directory) = closed(0o755) else { return };
    std::thread::scope(|scope| {
        let writers = scope.spawn(|| (0..150).for_each(|key| add(&directory, 2, key)));
        for key in 1..40 {
            let mut reader = Reader::of(&directory);
            assert_eq!(reader.ask("1"), key.to_string());
            add(&directory, 1, key);
            assert_eq!(reader.ask("1"), (key + 1).to_string());
        }
        writers.join().unwrap();
    });
}

#[test]
fn it_follows_a_file_that_takes_the_stores_place() {
    let (Some(directory), Some(restored)) = (closed(0o755), closed(0o755)) else { return };
    let mut reader = Reader::of(&directory);
    assert_eq!(reader.ask("1"), "1");
    add(&restored, 1, 1);
    fs::rename(path_in(&restored), path_in(&directory)).unwrap();
    assert_eq!(reader.ask("1"), "2");
}

#[test]
fn it_keeps_no_writer_out_of_a_copy_without_a_log() {
    let Some(directory) = closed(0o755) else { return };
    run_sql(&path_in(&directory), "PRAGMA journal_mode = DELETE");
    let mut reader = Reader::of(&directory);
    assert_eq!(reader.ask("1"), "1");
    add(&directory, 1, 1);
    assert_eq!(reader.ask("1"), "2");
}

#[test]
fn an_error_names_the_file_that_is_in_the_way() {
    let Some(directory) = closed(0o755) else { return };
    let index = directory.path().join("store.db-shm");
    let store = SqliteStore::open(&path_in(&directory), TABLES).unwrap();
    commit(&store, vec![put(1, &numbered(1))]).unwrap();
    let refusal_has = |words: String| {
        let answer = Reader::of(&directory).ask("1");
        assert!(answer.contains(&words), "{answer}");
    };
    set_mode(&index, 0o600);
    refusal_has(format!("may not read {}", index.display()));
    fs::remove_file(&index).unwrap();
    refusal_has(format!("{} is missing", index.display()));
    set_mode(&path_in(&directory), 0o600);
    refusal_has(format!("may not read {}", path_in(&directory).display()));
}
