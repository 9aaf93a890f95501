use std::{
    fs,
    time::{Duration, SystemTime},
};

use keepfor::{Bytes, Options, Sweep};
use serde_json::{Value, json};

use crate::support::*;

const RESTORE: &str =
    "--dir new restore backup.tar.gz --master-key-file data/master.key --erasure-ledger data/erasure-ledger.jsonl";
const RESTORED: &str = "--dir new --master-key-file data/master.key";

/// With its public key in `key`.
pub fn audited() -> Site {
    let site = Site::new();
    site.save("public-key", "key");
    site.remember(MIA);
    site
}

/// A log whose first few hundred entries are pruned, but for those under a hold. `old.json` is a checkpoint among them.
pub fn pruned() -> Site {
    let site = Site::empty();
    site.put("policy.yaml", POLICY.replace("audit: forever", "audit: 30d"));
    let then = SystemTime::now() - Duration::from_secs(100 * 86_400);
    let options = Options::new().policy(site.path("policy.yaml")).clock(move || then.into());
    let kf = keepfor::open(site.path("data"), options.durability(keepfor::Durability::Normal)).unwrap();
    for number in 0..100 {
        remember(&kf, "desk", "care", &format!("customer-{number}"));
        if number == 20 {
            site.put("old.json", json!(kf.acting_as("ines").audit().checkpoint().unwrap()).to_string());
        }
    }
    drop(kf);
    site.run("hold place --subject customer-50 --reason claim").exits(0);
    site.open().sweep(Sweep::new()).unwrap();
    site.save("public-key", "key");
    site.remember(MIA);
    site
}

pub fn edit_log(site: &Site, from: &str, edit: impl FnOnce(&mut Vec<Value>)) {
    site.repack(from, "edited.zip", |files| {
        let log = &mut files.iter_mut().find(|(name, _)| name == "log.jsonl").unwrap().1;
        let mut lines = Vec::from_iter(log.lines().map(|line| serde_json::from_str(line).unwrap()));
        edit(&mut lines);
        *log = lines.iter().map(|line| format!("{line}\n")).collect();
    });
}

fn leaf_of(line: &Value) -> Option<String> {
    serde_json::from_value::<Bytes>(line["leaf"].clone()).ok().map(|leaf| String::from_utf8(leaf.0).unwrap())
}

fn last_write(lines: &[Value]) -> usize {
    lines.iter().rposition(|line| leaf_of(line).is_some_and(|leaf| leaf.contains("memory.write"))).unwrap()
}

pub fn change_a_leaf(lines: &mut [Value]) {
    let at = last_write(lines);
    lines[at]["leaf"] = json!(Bytes(leaf_of(&lines[at]).unwrap().replace("desk", "clerk").into_bytes()));
}

pub fn drop_a_leaf(lines: &mut Vec<Value>) {
    lines.remove(last_write(lines));
}

pub fn reorder_leaves(lines: &mut [Value]) {
    let at = last_write(lines);
    lines.swap(at - 1, at);
}

/// A copy of the data directory in `twin`, which the master key's holder can give another history.
pub fn copy_store(site: &Site) {
    fs::create_dir(site.path("twin")).unwrap();
    for entry in fs::read_dir(site.path("data")).unwrap().map(Result::unwrap) {
        fs::copy(entry.path(), site.path("twin").join(entry.file_name())).unwrap();
    }
}

#[test]
fn verify_says_which_document_it_was_given() {
    let site = audited();
    site.run(&format!("subject export {MIA} export --content")).exits(0);
    site.save(&format!("subject erase {MIA} --reason asked --yes --json"), "receipt");
    site.save("audit checkpoint", "checkpoint");
    site.run("audit evidence evidence --as lea").exits(1);
    site.save("audit evidence evidence --json", "answer");
    site.run("audit evidence evidence").exits(2).says("already exists");
    let note = site.unzip("evidence").remove(0).1;
    site.put("note", utf16(&note.replace('\n', "\r\n")));
    site.put("mac", note.replace('\n', "\r"));
    fs::remove_dir_all(site.path("data")).unwrap();

    let other_key = Site::new().run("public-key").out;
    let kinds = ["export", "receipt", "checkpoint", "evidence"].map(|kind| (kind, kind));
    for (file, kind) in
        kinds.into_iter().chain([("note", "checkpoint"), ("mac", "checkpoint"), ("answer", "checkpoint")])
    {
        let verify = format!("verify {file} --public-key key");
        site.run(&verify).exits(0).prints(&format!("The {kind} "));
        assert_eq!(site.json(&verify, 0)["kind"], kind);
        let forged = site.run(&format!("verify {file} --public-key {}", other_key.trim()));
        forged.exits(1).prints(&format!("This {kind} does NOT verify"));
    }
    site.run("verify checkpoint --public-key key").prints("not been compared").hides("verifies");
    site.run("verify evidence --public-key key").prints("compared with no earlier checkpoint");
    site.run("verify receipt --public-key key --checkpoint note").exits(2).says("goes with evidence");
    site.run("verify evidence --public-key key --checkpoint receipt").exits(2).says("neither a checkpoint");
    site.put("changed", note.replacen('\n', "\n1", 1));
    site.run("verify changed --public-key key").exits(1).prints("altered");
    site.run("verify evidence --public-key key --checkpoint changed")
        .exits(1)
        .prints("the earlier checkpoint was altered");
}

#[test]
fn evidence_is_compared_with_whatever_was_kept() {
    let site = audited();
    site.save("audit checkpoint", "checkpoint.json");
    site.run("audit evidence first.zip").exits(0);
    site.put("note", site.unzip("first.zip").remove(0).1);
    let erasure = site.json(&format!("subject erase {MIA} --reason asked --yes"), 0);
    site.save(&format!("erasure show {} --proof --json", text(&erasure["id"])), "receipt.json");
    site.remember("noor@example.org");
    site.run("audit evidence second.zip").exits(0);

    for kept in ["checkpoint.json", "first.zip", "note", "receipt.json"] {
        site.run(&format!("verify second.zip --public-key key --checkpoint {kept}")).exits(0).prints("begins with all");
        site.run(&format!("audit verify --checkpoint {kept}")).exits(0).prints("begins with all");
    }
    site.run("audit verify").exits(0).prints("compared with no checkpoint");
    site.run("verify first.zip --public-key key --checkpoint second.zip").exits(1).prints("the later of the two");
}

#[test]
fn evidence_that_was_edited_does_not_verify() {
    let site = pruned();
    assert!(site.json("audit evidence whole.zip", 0)["pruned"].as_u64().unwrap() > 256);
    let verify = "verify edited.zip --public-key key --checkpoint old.json";
    site.repack("whole.zip", "edited.zip", |files| files[1].1 = files[1].1.replace('\n', "\r\n\r\n"));
    site.run(verify).exits(0);
    let edits: [fn(&mut Vec<Value>); 5] = [
        |lines| change_a_leaf(lines),
        drop_a_leaf,
        |lines| reorder_leaves(lines),
        |lines| lines[0]["leaves"] = json!(3),
        |lines| lines.push(lines[lines.len() - 1].clone()),
    ];
    for edit in edits {
        edit_log(&site, "whole.zip", edit);
        assert_eq!(site.json(verify, 1)["code"], "evidence_altered");
    }
    site.repack("whole.zip", "edited.zip", |files| files.push(("summary.txt".into(), "All is well".into())));
    site.run(verify).exits(1).prints("a file besides");
    site.put("edited.zip", &fs::read(site.path("whole.zip")).unwrap()[..300]);
    site.run(verify).exits(1).prints("not a whole zip");
}

#[test]
fn a_proof_counts_only_for_its_own_erasure() {
    let site = audited();
    site.remember("noor@example.org");
    let [mine, other] = [MIA, "noor@example.org"].map(|subject| {
        let erasure = site.json(&format!("subject erase {subject} --reason asked --yes"), 0);
        site.json(&format!("erasure show {} --proof", text(&erasure["id"])), 0)
    });
    let with_proof = |proof: Value| {
        site.put("receipt.json", json!({"receipt": mine["receipt"], "proof": proof}).to_string());
        site.run("verify receipt.json --public-key key")
    };
    with_proof(mine["proof"].clone()).exits(0).prints(&format!("leaf {} of the audit log", mine["proof"]["index"]));
    with_proof(Value::Null).exits(0).hides("leaf");
    with_proof(other["proof"].clone()).exits(1).prints("its proof does not show");
    let mut moved = mine["proof"].clone();
    moved["index"] = json!(0);
    with_proof(moved).exits(1);
    with_proof(json!({"index": 3})).exits(2).says("incomplete");
}

#[test]
fn a_restore_is_called_a_restore() {
    let site = audited();
    site.save("audit checkpoint", "before.json");
    site.run("backup backup.tar.gz").exits(0);
    site.remember("noor@example.org");
    site.run("audit evidence lost.zip").exits(0);
    site.run(RESTORE).exits(0);
    site.run(&format!("{RESTORED} audit evidence new.zip")).exits(0);

    let in_store = |kept: &str| site.run(&format!("{RESTORED} audit verify --checkpoint {kept}"));
    let offline = |kept: &str| site.run(&format!("verify new.zip --public-key key --checkpoint {kept}"));
    for verify in [&in_store as &dyn Fn(&str) -> Ran, &offline] {
        verify("before.json").exits(0).prints("restored from a backup");
        verify("lost.zip").exits(1).prints("restored from a backup that is older").hides("NOT").hides("verifies");
    }
    assert_eq!(site.json("verify lost.zip --public-key key --checkpoint new.zip", 1)["code"], "not_comparable");
}

#[test]
fn a_restore_does_not_excuse_another_history_before_its_backup() {
    let site = audited();
    copy_store(&site);
    site.run("--dir twin hold place --agent desk --reason shown").exits(0);
    site.save("--dir twin audit checkpoint", "shown.json");
    site.remember("noor@example.org");
    site.run("audit evidence forked.zip").exits(0);
    site.run("backup backup.tar.gz").exits(0);
    site.run(RESTORE).exits(0);
    site.run(&format!("{RESTORED} audit evidence new.zip")).exits(0);

    for file in ["forked.zip", "new.zip"] {
        assert_eq!(
            site.json(&format!("verify {file} --public-key key --checkpoint shown.json"), 1)["code"],
            "log_forked"
        );
    }
    for store in ["--dir data", RESTORED] {
        site.run(&format!("{store} audit verify --checkpoint shown.json")).exits(1).prints("does NOT verify");
    }
}

#[test]
fn a_checkpoint_is_still_compared_once_its_entries_are_pruned() {
    let site = pruned();
    site.run("audit evidence whole.zip").exits(0);
    let old: Value = serde_json::from_slice(&fs::read(site.path("old.json")).unwrap()).unwrap();
    site.put("note", text(&old["note"]));
    site.run("audit verify --checkpoint note").exits(0);
    site.run("verify whole.zip --public-key key --checkpoint note").exits(0);
}

#[test]
fn a_checkpoint_of_the_first_release_is_genuine_and_is_compared_where_it_can_be() {
    let (site, sample) = (Site::empty(), concat!(env!("CARGO_MANIFEST_DIR"), "/../engine/tests/format-1"));
    fs::create_dir(site.path("data")).unwrap();
    for name in ["keepfor.db", "master.key", "erasure-ledger.jsonl"] {
        fs::copy(format!("{sample}/{name}"), site.path("data").join(name)).unwrap();
    }
    let facts: Value = serde_json::from_slice(&fs::read(format!("{sample}/facts.json")).unwrap()).unwrap();
    site.put("key", text(&facts["public_key"]));
    site.put("old.json", facts["checkpoint"].to_string());
    site.put("receipt.json", fs::read(format!("{sample}/receipt.json")).unwrap());
    site.run("verify receipt.json --public-key key").exits(0);
    site.run("verify old.json --public-key key").exits(0).prints("seq 88");
    site.run("--as dana audit verify --checkpoint old.json").exits(0);
    site.run("--as dana audit evidence all.zip").exits(0);
    site.run("verify all.zip --public-key key --checkpoint old.json").exits(1).prints("could not be compared");
}

#[test]
fn the_people_whose_data_was_read_are_listed_from_the_start_of_a_day() {
    let site = audited();
    let kf = site.open();
    remember(&kf, "clerk", "books", "noor@example.org");
    let [job, _] = [("desk", "care", MIA), ("clerk", "books", "noor@example.org")].map(|(agent, purpose, subject)| {
        let job = kf.job(keepfor::StartJob::new(agent).subject(subject).purpose(purpose)).unwrap();
        assert!(job.memory().read("contact").unwrap().is_some());
        job.id()
    });
    let reads = site.json("audit list --event memory.read", 0);
    let day = &text(&reads[0]["at"])[..10];
    assert_eq!(site.json(&format!("audit list --event memory.read --since {day}"), 0), reads);
    site.run(&format!("audit export reads.jsonl --event memory.read --since {day}")).exits(0);
    assert_eq!(fs::read_to_string(site.path("reads.jsonl")).unwrap().lines().count(), 2);

    assert_eq!(
        site.run(&format!("audit people --agent desk --since {day} --until {day}")).exits(0).out,
        format!("{MIA}\n")
    );
    assert_eq!(site.json(&format!("audit people --job {job}"), 0), json!([MIA]));
    assert_eq!(site.json("audit people", 0).as_array().unwrap().len(), 2);
    assert_eq!(site.json("audit people --member tom", 4), json!([]));
    assert_eq!(site.json("audit people --until 2001-01-01", 4), json!([]));
    site.run("audit people --agent dsek").exits(2);
    site.run("audit people --member tmo").exits(2);
}
