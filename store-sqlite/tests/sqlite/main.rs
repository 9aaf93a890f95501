#![allow(clippy::unwrap_used)]

mod files;
mod host;
mod plans;
mod processes;
mod read_only;
mod readers;
mod scrub;

use std::path::{Path, PathBuf};

use keepfor_core::store::conformance::TABLES;
use keepfor_store_sqlite::SqliteStore;
use tempfile::TempDir;

/// The words that start this program again. `platform/cross.sh` names an emulator.
fn this_program() -> Vec<std::ffi::OsString> {
    std::env::var_os("KEEPFOR_EMULATOR").into_iter().chain([std::env::current_exe().unwrap().into()]).collect()
}

fn this_command() -> std::process::Command {
    let mut command = std::process::Command::new(&this_program()[0]);
    command.args(&this_program()[1..]);
    command
}

fn path_in(directory: &TempDir) -> PathBuf {
    directory.path().join("store.db")
}

fn fresh() -> (SqliteStore, TempDir) {
    let directory = TempDir::new().unwrap();
    (SqliteStore::create(&path_in(&directory), TABLES).unwrap(), directory)
}

fn run_sql(path: &Path, sql: &str) {
    rusqlite::Connection::open(path).unwrap().execute_batch(sql).unwrap();
}

mod conformance {
    keepfor_core::conformance_tests!(super::fresh());
}
