//! The host in `with-sqlx`, which is a workspace of its own.

#![allow(clippy::unwrap_used)]

use std::{path::Path, process::Command};

use keepfor_test_postgres::Server;
use tempfile::TempDir;

fn cargo(arguments: &[&str]) -> String {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("with-sqlx"));
    let output = cargo.args(arguments).env("CARGO_TARGET_DIR", env!("CARGO_TARGET_TMPDIR")).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn the_engine_resolves_beside_sqlx_whose_sqlite_is_the_only_one() {
    let users = cargo(&["tree", "--invert=libsqlite3-sys", "--depth=1", "--prefix=none"]);
    assert!(users.contains("sqlx-sqlite v0.8") && !users.contains("rusqlite"), "{users}");
}

#[test]
#[ignore = "it builds sqlx, and the engine a second time"]
fn the_engine_runs_beside_sqlx() {
    let (server, folder) = (Server::start(), TempDir::new().unwrap());
    cargo(&["run", "--", folder.path().to_str().unwrap(), &server.new_database()]);
}
