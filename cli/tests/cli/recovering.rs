use std::fs;

use crate::support::*;

const RESTORE: &str = "--dir new restore backup.tar.gz --master-key-file data/master.key";

#[test]
fn a_restore_does_not_bring_an_erased_person_back() {
    let site = Site::new();
    site.remember(MIA);
    site.remember("noor@example.org");
    site.run("backup backup.tar.gz").exits(0).prints("1 tenant");
    site.run(&format!("subject erase {MIA} --reason asked --yes")).exits(0);

    site.run("--dir new restore backup.tar.gz").exits(2).says("--master-key-file");
    site.run(RESTORE).exits(1).says("--allow-missing-ledger");
    let restore = format!("{RESTORE} --erasure-ledger data/erasure-ledger.jsonl");
    assert!(site.json(&restore, 0)["replayed"].as_u64().unwrap() >= 1);
    site.run(&restore).exits(1);
    let restored = "--dir new --master-key-file data/master.key";
    site.run(&format!("{restored} subject find {MIA}")).exits(4);
    site.run(&format!("{restored} subject find noor@example.org")).exits(0);
    site.run(&format!("{restored} doctor")).exits(0);

    site.run(&format!("{} --allow-missing-ledger", RESTORE.replace("new", "risky"))).exits(0).says("may be back");
}

#[test]
fn doctor_fails_on_a_lost_ledger_and_its_advice_mends_it() {
    let site = Site::new();
    site.run("subject erase nobody --reason asked --yes").exits(4);
    assert_eq!(site.json("doctor", 0)["ok"], true);
    fs::remove_file(site.path("data/erasure-ledger.jsonl")).unwrap();
    site.run("doctor").exits(1).prints("FAIL erasure ledger").prints("`keepfor ledger replace`");
    let lost = site.json("ledger replace --reason lost", 0);
    site.run("doctor").exits(0);

    site.run(&format!("ledger retire {} --reason unused", text(&lost["id"]))).says("own ledger");
    site.run(&format!("ledger retire {} --reason unused --ledger next.jsonl", text(&lost["id"]))).exits(0);
}

#[test]
fn a_warning_that_comes_after_opening_is_printed_once_and_names_nobody() {
    let site = Site::new();
    site.remember(MIA);
    fs::remove_file(site.path("data/erasure-ledger.jsonl")).unwrap();
    let ran = site.run(&format!("subject restrict {MIA} --reason asked --json")).exits(0);
    let lines = Vec::from_iter(ran.err.lines());
    assert!(lines.len() == 2 && lines[0].starts_with("warning: the erasure ledger"), "{ran:?}");
    assert!(lines[1].starts_with("warning: a change is applied, but is not yet in the erasure ledger: "), "{ran:?}");
    assert!(!ran.err.contains(MIA) && !ran.err.contains("ines") && !ran.out.contains("warning"), "{ran:?}");
}

#[test]
fn after_a_rotation_only_the_new_key_opens_the_store() {
    let site = Site::new();
    let old = site.json("key rotate", 0);
    site.run("hold list").exits(0);
    assert_eq!(
        site.json(&format!("hold list --master-key-file {}", text(&old["old_key_file"])), 1)["code"],
        "wrong_master_key"
    );
    site.run("key rotate --new-key-file next.key").exits(0).prints("next.key");
    site.run("hold list").exits(1);
    site.run("hold list --master-key-file next.key").exits(0);
}

#[test]
fn a_store_whose_only_tenant_is_purged_can_be_looked_after_and_given_another() {
    let site = Site::new();
    site.remember(MIA);
    site.run("tenant purge --reason ended --yes").exits(0);
    site.run("init --policy policy.yaml").exits(2).says("keepfor tenant create");
    assert_eq!(site.json("tenant list", 0), serde_json::json!([]));
    for command in ["sweep", "doctor", "backup backup.tar.gz"] {
        site.run(command).exits(0);
    }
    site.run("tenant create default --policy policy.yaml").exits(0);
    site.run(&format!("subject find {MIA}")).exits(4);
}

#[test]
fn a_key_from_a_pipe_is_not_called_out_of_date() {
    let site = Site::empty();
    let key = "3c".repeat(32);
    site.put("master.key", &key);
    site.put("policy.yaml", POLICY);
    site.run("init --policy policy.yaml --master-key-file master.key").exits(0);
    Ran::of(&mut site.command("doctor --master-key-file /dev/stdin"), &key).exits(0).prints("ok master key");
}
