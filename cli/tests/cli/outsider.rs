//! Our evidence, checked by Go's `sumdb/tlog` and `sumdb/note` through the example for auditors.

use std::{env, fs, io::Write as _, path::Path, process::Command};

use serde_json::{Value, json};

use crate::{evidence::*, support::*};

/// Where Debian's golang-golang-x-mod-dev puts the module.
const GOPATH: &str = "/usr/share/gocode";

/// Puts the example's program in the site, as `verify`. Says whether this machine can.
pub fn build_verifier(site: &Site) -> bool {
    if Command::new("go").arg("version").output().is_err() || !Path::new(GOPATH).join("src/golang.org/x/mod").exists() {
        assert!(env::var_os("CI").is_none(), "CI must have golang-go and golang-golang-x-mod-dev");
        // Written past the test harness, which hides what a passing test prints.
        std::io::stderr().write_all(b"skipped the outside verifier: there is no Go with golang.org/x/mod\n").unwrap();
        return false;
    }
    let mut build = Command::new("go");
    build
        .args(["build", "-o"])
        .arg(site.path("verify"))
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/go"));
    let built = build.envs([("GOPATH", GOPATH), ("GO111MODULE", "off")]).output().unwrap();
    assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
    true
}

fn verify(site: &Site, flags: &str) -> Ran {
    let key = fs::read_to_string(site.path("key")).unwrap();
    Ran::of(site.program(site.path("verify").to_str().unwrap()).args(["-key", &key]).args(flags.split(' ')), "")
}

#[test]
fn go_verifies_evidence_with_pruned_stretches_and_rejects_edits() {
    let site = pruned();
    if !build_verifier(&site) {
        return;
    }
    let first = site.json("audit evidence first.zip", 0);
    site.remember("noor@example.org");
    let evidence = site.json("audit evidence second.zip", 0);
    let counts = format!("has {} leaves, {} pruned", evidence["leaves"], evidence["pruned"]);
    verify(&site, "-evidence second.zip -earlier old.json").exits(0).prints(&counts).prints("consistency");
    let begins = format!("begins with the {} leaves", first["leaves"]);
    verify(&site, "-evidence second.zip -earlier first.zip").exits(0).prints(&begins);
    verify(&site, "-evidence first.zip -earlier second.zip").exits(1).prints("no consistency");

    edit_log(&site, "second.zip", |lines| {
        let is_pruned = Vec::from_iter(lines.iter().map(|line| line["leaves"].is_u64()));
        assert!(is_pruned.chunk_by(|a, b| a == b).count() >= 4, "held leaves lie between two pruned stretches");
    });
    verify(&site, "-evidence edited.zip").exits(0);
    edit_log(&site, "second.zip", |lines| change_a_leaf(lines));
    verify(&site, "-evidence edited.zip").exits(1).prints("do not give the root");
    edit_log(&site, "second.zip", drop_a_leaf);
    verify(&site, "-evidence edited.zip").exits(1).prints("and the file has");
    edit_log(&site, "second.zip", |lines| reorder_leaves(lines));
    verify(&site, "-evidence edited.zip").exits(1).prints("do not give the root");
    edit_log(&site, "second.zip", |lines| lines[0]["hash"] = lines[1]["hash"].clone());
    verify(&site, "-evidence edited.zip").exits(1).prints("do not give the root");

    site.put("key", Site::new().run("public-key").out);
    verify(&site, "-evidence second.zip").exits(1).prints("not signed with this key");
}

#[test]
fn go_verifies_a_receipts_proof_and_rejects_any_other() {
    let site = pruned();
    if !build_verifier(&site) {
        return;
    }
    let [mine, other] = [MIA, "customer-7"].map(|subject| {
        let erase = format!("subject erase {subject} --reference Löschung\u{2028}<№7>\"\\😀 --reason asked --yes");
        site.json(&format!("erasure show {} --proof", text(&site.json(&erase, 0)["id"])), 0)
    });
    site.run("audit evidence all.zip").exits(0);
    let edited = |edit: &dyn Fn(&mut Value)| {
        let mut erasure = mine.clone();
        edit(&mut erasure);
        site.put("receipt.json", erasure.to_string());
        verify(&site, "-receipt receipt.json -evidence all.zip")
    };
    edited(&|_| {}).exits(0).prints(&format!("is leaf {} of", mine["proof"]["index"])).prints("consistency");
    edited(&|it| it["receipt"]["reference"] = json!("case-8")).exits(1).prints("receipt is not signed");
    edited(&|it| it["proof"] = other["proof"].clone()).exits(1).prints("not of this receipt's erasure");
    edited(&|it| it["proof"]["leaf"] = other["proof"]["leaf"].clone()).exits(1).prints("no inclusion");
    edited(&|it| it["proof"]["hashes"].as_array_mut().unwrap().reverse()).exits(1).prints("no inclusion");
}

#[test]
fn go_finds_a_history_that_the_keys_holder_has_rewritten() {
    let site = audited();
    if !build_verifier(&site) {
        return;
    }
    copy_store(&site);
    site.run("--dir twin hold place --agent desk --reason shown").exits(0);
    site.save("--dir twin audit checkpoint", "shown.json");
    site.remember("noor@example.org");
    site.run("audit evidence rewritten.zip").exits(0);
    verify(&site, "-evidence rewritten.zip").exits(0);
    verify(&site, "-evidence rewritten.zip -earlier shown.json").exits(1).prints("no consistency");
}
