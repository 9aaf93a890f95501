//! What `keepfor-engine` leaves alone in a host's build, and that this changes nothing that is stored or signed.

#![allow(clippy::unwrap_used)]

use std::{env, process::Command};

use keepfor_test_host::{check, keeps_key_order, make};
use keepfor_test_postgres::Server;
use tempfile::TempDir;

fn cargo(arguments: &[&str]) -> String {
    let mut cargo = Command::new(env!("CARGO"));
    // Cargo set these for the test. `ring` watches them, so the whole workspace would be built again afterwards.
    for (name, _) in env::vars().filter(|(name, _)| name.starts_with("CARGO_PKG_") || name == "CARGO_MANIFEST_DIR") {
        cargo.env_remove(name);
    }
    let output = cargo.args(arguments).current_dir(env!("CARGO_MANIFEST_DIR")).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Which of the things that a host would notice are in a package's build.
fn effects_of(package: &[&str]) -> Vec<&'static str> {
    let tree = ["tree", "--locked", "--edges=normal", "--prefix=none", "--format={p} {f}", "--package"];
    let tree = cargo(&[&tree, package].concat());
    ["libsqlite3-sys", "preserve_order", "zlib-rs", "arbitrary_precision"]
        .into_iter()
        .filter(|effect| tree.contains(effect))
        .collect()
}

#[test]
fn the_engine_links_no_sqlite_and_keeps_the_hosts_key_order() {
    assert_eq!(effects_of(&["keepfor-engine"]), [""; 0]);
    assert_eq!(effects_of(&["keepfor-engine", "--features=sqlite"]), ["libsqlite3-sys"]);
}

#[test]
fn keepfor_has_what_it_was_released_with() {
    assert_eq!(effects_of(&["keepfor", "--no-default-features"]), ["libsqlite3-sys", "preserve_order", "zlib-rs"]);
}

#[test]
#[ignore = "it builds the engine a second time; `cargo xtask test rust` runs it"]
fn each_build_opens_and_verifies_what_the_other_made() {
    assert!(keeps_key_order());
    let server = Server::start();
    let alone = |step: &[&str]| cargo(&[&["run", "--locked", "--package=keepfor-test-host", "--"], step].concat());

    let (dir, url) = (TempDir::new().unwrap(), server.new_database());
    alone(&["make", dir.path().to_str().unwrap(), &url]);
    check(dir.path(), &url, &server.new_database()).unwrap();

    let (dir, url) = (TempDir::new().unwrap(), server.new_database());
    make(dir.path(), &url).unwrap();
    alone(&["check", dir.path().to_str().unwrap(), &url, &server.new_database()]);
}
