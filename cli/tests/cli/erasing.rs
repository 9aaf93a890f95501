use std::time::{Duration, SystemTime};

use keepfor::{Options, StartJob};
use serde_json::json;

use crate::support::*;

#[test]
fn an_erasure_shows_what_goes_and_needs_a_yes() {
    let site = Site::new();
    site.remember(MIA);
    site.remember("noor@example.org");
    let erase = format!("subject erase {MIA} --reason asked");
    for answer in ["", "\n", "no\n", "yesterday\n"] {
        Ran::of(&mut site.command(&erase), answer).exits(1).says("versions").says("nothing was changed");
    }
    site.run(&format!("subject erase {MIA} --dry-run")).exits(0).prints("versions 1 delete");
    site.run(&format!("subject find {MIA}")).exits(0).prints("versions 1");
    assert_eq!(site.json("erasure list", 0), json!([]));

    Ran::of(&mut site.command(&erase), "Yes\r\n").exits(0).prints("is done");
    site.run(&format!("subject find {MIA}")).exits(4).prints("Nothing is held");
    site.run("subject find noor@example.org").exits(0).prints("versions 1");
    site.run("audit verify").exits(0);
}

#[test]
fn with_json_the_question_stays_out_of_the_answer() {
    let site = Site::new();
    site.remember(MIA);
    let ran =
        Ran::of(&mut site.command(&format!("--json subject erase {MIA} --reason asked")), "y\n").exits(0).says("[y/N]");
    assert_eq!(serde_json::from_str::<serde_json::Value>(&ran.out).unwrap()["status"], "done");
}

#[test]
fn erasing_someone_unknown_is_recorded_but_a_mistyped_place_is_bad_input() {
    let site = Site::new();
    let erasure = site.json("subject erase nobody --reason asked --yes", 4);
    assert_eq!(site.json("erasure list", 0)[0]["id"], erasure["id"]);
    site.run("subject erase nobody --reason asked --yes --tenant defualt").exits(2).says("no tenant `defualt`");
    site.run("subject erase nobody --reason asked --yes --dir dta").exits(2).says("keepfor init");
    assert!(!site.path("dta").exists());
}

#[test]
fn a_receipt_verifies_without_a_store_in_every_form() {
    let site = Site::new();
    site.remember(MIA);
    site.put("rehearsal.json", site.json(&format!("subject erase {MIA} --dry-run"), 0).to_string());
    let erasure = site.json(&format!("subject erase {MIA} --reason asked --reference case-7 --yes"), 0);
    let key = site.run("public-key").out;
    site.put("key.txt", &key);
    site.put("key.json", utf16(&site.run("public-key --json").out));
    site.put("whole.json", erasure.to_string());
    site.put("bare.json", utf16(&format!("{:#}", erasure["receipt"]).replace('\n', "\r\n")));
    std::fs::remove_dir_all(site.path("data")).unwrap();

    for (receipt, key) in [("whole.json", key.trim()), ("bare.json", "key.txt"), ("whole.json", "key.json")] {
        site.run(&format!("verify {receipt} --public-key {key}")).exits(0).prints("reference case-7");
    }
    site.put("altered.json", erasure.to_string().replace("case-7", "case-8"));
    site.run("verify altered.json --public-key key.txt").exits(1).prints("does NOT verify");
    site.run(&format!("verify whole.json --public-key {}", Site::new().run("public-key").out.trim())).exits(1);
    site.put("twice.json", erasure["receipt"].to_string().replacen('{', r#"{"reference":"case-8","#, 1));
    site.run("verify twice.json --public-key key.txt").exits(2).says("duplicate key");
    site.run("verify rehearsal.json --public-key key.txt").exits(2).says("dry run");
    site.run("verify whole.json --public-key abc").exits(2).says("64 hexadecimal digits");
}

#[test]
fn a_hold_defers_an_erasure_until_the_sweep_after_its_release() {
    let site = Site::new();
    site.remember(MIA);
    let hold = site.json(&format!("hold place --subject {MIA} --reason lawsuit"), 0);
    site.run("hold list").exits(0).prints(MIA).prints("lawsuit");
    site.run(&format!("subject erase {MIA} --dry-run")).exits(0).prints("when it comes free");
    let erasure = site.json(&format!("subject erase {MIA} --reason asked --yes"), 0);
    let show = format!("erasure show {}", text(&erasure["id"]));
    site.run(&show).exits(0).prints("legal_hold");
    assert_eq!(site.json("tenant purge --reason closing --yes", 1)["code"], "legal_hold");

    site.run(&format!("hold release {} --reason settled", text(&hold["id"]))).exits(0);
    site.run("hold list").prints("No holds");
    assert_eq!(site.json("sweep --dry-run", 0)["erasures_finished"], 1);
    site.run("erasure list --open").prints("deferred");
    site.run("sweep").exits(0).prints("erasures finished 1");
    assert_eq!(site.json(&show, 0)["status"], "done");
    site.run(&format!("hold release {} --reason typo", text(&erasure["id"]))).exits(4).says("keepfor hold list");
}

#[test]
fn under_four_eyes_an_erasure_and_a_purge_wait() {
    let site = Site::with_four_eyes();
    site.remember(MIA);
    site.put("key", site.run("public-key").out);
    let erasure = site.json(&format!("subject erase {MIA} --reason asked --yes"), 4);
    let approve = format!("change approve {} --reason fine", text(&erasure["change_id"]));
    site.run("--as tom change list").exits(0).prints(MIA).prints("asked by ines");
    assert_eq!(site.json(&approve, 1)["code"], "own_change");
    site.run(&format!("subject find {MIA}")).exits(0);
    site.run(&format!("{approve} --as tom")).exits(0).prints("is done");
    site.run(&format!("subject find {MIA}")).exits(4);

    let purge = site.json("tenant purge --reason closing --yes", 4);
    let approved = site.json(&format!("change approve {} --reason fine --as tom", text(&purge["change_id"])), 0);
    site.put("approved.json", approved.to_string());
    site.run("verify approved.json --public-key key").exits(0).prints("kind purge");
}

#[test]
fn a_purge_asks_hands_over_its_receipt_and_leaves_other_tenants() {
    let site = Site::new();
    remember(&site.open(), "clerk", "books", MIA);
    site.run("tenant create north --policy policy.yaml").exits(0);
    site.run("tenant create north --policy policy.yaml").exits(1).says("keepfor apply");
    site.run("tenant purge --reason closing --yes").exits(1).says("--override-keep-for");
    site.run("tenant purge --reason closing --override-keep-for").exits(1).says("Purge the tenant `default`?");
    assert_eq!(site.json("tenant list", 0), json!(["default", "north"]));

    let purged = site.run("tenant purge --reason closing --override-keep-for --yes").exits(0);
    site.put("receipt.json", purged.out.lines().last().unwrap());
    site.run(&format!("verify receipt.json --public-key {}", purged.err.split_whitespace().last().unwrap())).exits(0);
    assert_eq!(site.json("tenant list", 0), json!(["north"]));
    site.run("sweep").exits(0);
}

#[test]
fn without_its_ledger_nothing_is_erased() {
    let site = Site::new();
    site.remember(MIA);
    site.run("subject erase other --reason asked --yes").exits(4);
    let erase = format!("subject erase {MIA} --reason asked --yes");
    assert_eq!(site.json(&format!("{erase} --no-ledger"), 3)["code"], "ledger_unavailable");
    std::fs::remove_file(site.path("data/erasure-ledger.jsonl")).unwrap();
    site.run(&erase).exits(3).says("keepfor doctor");
    site.run(&format!("subject find {MIA}")).exits(0).says("warning: ");
    site.run("sweep --ledger other.jsonl --no-ledger").exits(2);
}

#[test]
fn a_sweep_after_a_clock_jump_fails_and_names_the_way_out() {
    let site = Site::empty();
    site.put("policy.yaml", POLICY);
    let then = SystemTime::now() - Duration::from_secs(500 * 86_400);
    let options = Options::new().policy(site.path("policy.yaml")).clock(move || then.into());
    let kf = keepfor::open(site.path("data"), options).unwrap();
    remember(&kf, "desk", "care", MIA);
    kf.sweep(keepfor::Sweep::new()).unwrap();

    site.run("sweep").exits(1).says("keepfor clock confirm --reason");
    assert_eq!(site.json("sweep", 1)["skipped"], "clock_jump");
    site.run("clock confirm --reason checked").exits(0);
    site.run("sweep --only memory").exits(0).prints("versions deleted 1");
}

#[test]
fn restrictions_objections_links_and_contests_reach_the_engine() {
    let site = Site::new();
    let decided = site.remember(MIA);
    let kf = site.open();
    let start = |purpose| kf.job(StartJob::new("desk").subject(MIA).purpose(purpose)).map_err(|error| error.code());
    let running = start("care").unwrap();

    site.run(&format!("subject link {MIA} u-17 --reason same")).exits(0);
    site.run("subject restrict u-17 --reason disputed").exits(0).prints("1 running job cancelled");
    assert_eq!(start("care").unwrap_err(), "subject_restricted");
    let claimed = site.json("event claim worker", 0);
    assert_eq!(claimed[0]["job"], running.id().to_string());
    site.run(&format!("event ack {}", text(&claimed[0]["id"]))).exits(0);
    site.run("event list").prints("No events");
    site.run(&format!("subject restrict {MIA} --lift --reason settled")).exits(0);

    site.run(&format!("subject object {MIA} --purpose offers --reason letter")).exits(0);
    assert_eq!(start("offers").unwrap_err(), "purpose_objected");
    site.run(&format!("subject find {MIA}")).prints("disputed").prints("letter");
    site.run(&format!("subject object {MIA} --purpose offers --lift --reason withdrawn")).exits(0);
    assert!(start("offers").is_ok());

    site.run(&format!("subject decisions {MIA}")).exits(0).prints(&decided.to_string());
    site.run(&format!("subject decisions {MIA} --kind org")).exits(4);
    site.run(&format!("subject contest {decided} --reason unfair")).exits(0);
    site.run("event list").prints("decision.contested");
}
