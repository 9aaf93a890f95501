use keepfor::{StartJob, Write};
use serde_json::json;

use crate::support::*;

#[test]
fn init_puts_key_and_ledger_where_told_and_never_changes_a_tenant() {
    let site = Site::empty();
    site.put("policy.yaml", POLICY);
    let places = "--master-key-file my.key --ledger my.jsonl";
    assert_eq!(site.json(&format!("init --policy policy.yaml {places}"), 0)["created"], true);
    assert!(site.path("my.key").exists() && !site.path("data/master.key").exists());
    assert!(site.path("my.jsonl").exists() && !site.path("data/erasure-ledger.jsonl").exists());
    assert_eq!(site.json("hold list", 1)["code"], "missing_master_key");

    site.put("policy.yaml", POLICY.replace("6y", "1y"));
    site.run(&format!("{places} init --policy policy.yaml")).exits(0).prints("exists already").says("keepfor apply");
    site.run(&format!("retention keep-for clerk {places}")).prints("clerk 6y - 6y");
}

#[test]
fn a_plan_shows_each_change_and_a_dry_run_makes_none() {
    let site = Site::with_four_eyes();
    site.put("next.yaml", POLICY.replace("6y", "5y").replace("  - {agent: desk, purpose: care}\n", ""));
    site.run("apply next.yaml --dry-run")
        .exits(0)
        .prints("agents clerk: loosens, would wait for a second admin\n before: keep_for: 6y\n after: keep_for: 5y")
        .prints("memory.person desk for care: tightens, would apply at once\n before: on, not shared\n after: off")
        .prints("2 changes: 1 tightening, 1 loosening, 1 would wait");
    assert_eq!(site.json("change list", 0), json!([]));
    site.run("memory settings").prints("desk care");

    site.run("apply next.yaml").exits(2).says("--reason");
    site.run("apply next.yaml --reason review").exits(4).prints("keepfor change approve");
    site.run("memory settings").hides("desk");
    let id = text(&site.json("change list", 0)[0]["id"]).to_owned();
    site.run(&format!("change show {id}")).exits(4);
    site.run(&format!("--as tom change approve {id} --reason agreed")).exits(0);
    site.run("apply next.yaml --reason again").exits(0).prints("Nothing to change");
}

#[test]
fn a_waiting_change_can_be_rejected_or_withdrawn() {
    let site = Site::with_four_eyes();
    for (how, status) in [("--as tom change reject", "rejected"), ("change withdraw", "withdrawn")] {
        let change = site.json("retention keep-for clerk 1y --reason shorter", 4);
        assert_eq!(site.json(&format!("{how} {} --reason no", text(&change["id"])), 0)["status"], status);
    }
    site.run("retention keep-for").prints("clerk 6y - 6y -");
}

#[test]
fn keep_for_rules_are_set_cleared_and_listed() {
    let site = Site::new();
    site.run("retention keep-for clerk 8y --basis tax --reason law").exits(0).prints("tightens");
    site.run("retention keep-for clerk 9y --reason law").exits(0);
    site.run("retention keep-for").prints("clerk 6y 9y 9y tax");
    site.run("retention floor").prints("9y");
    site.run("retention keep-for clerk 9y --no-basis --reason law").exits(0).prints("loosens");
    for incomplete in ["clerk 3y", "clerk --reason x", "--clear --reason x", "clerk 3y --clear --reason x", "nobody"] {
        site.run(&format!("retention keep-for {incomplete}")).exits(2);
    }
    site.run("retention keep-for clerk 6m --reason x").exits(2).says("30d");
    site.run("retention keep-for clerk --clear --reason back").exits(0);

    site.put("clerk.yaml", "name: clerk\nruntime: !host own\npurposes: [books]\nkeep_for: 7 Years\n");
    site.run("plugin install books 2 clerk.yaml --reason upgrade").exits(0).says("from 6y to 7y");
    site.run("retention keep-for").prints("clerk 7y - 7y -");
}

#[test]
fn the_command_in_a_refusal_turns_memory_on() {
    let site = Site::new();
    let job = site.open().job(StartJob::new("desk").subject(MIA).purpose("offers")).unwrap();
    let write = || job.memory().write(Write::from("Likes boots"));
    let refusal = write().unwrap_err();
    site.run(refusal.message().split_once("keepfor ").unwrap().1).exits(0);
    write().unwrap();

    site.run("memory person desk --purpose offers --share agent:clerk --reason handover").exits(0);
    site.run("memory settings").prints("desk offers agent:clerk yes");
    site.run("memory person desk --purpose offers --off --reason ended").exits(0);
    assert!(write().is_err());
}

#[test]
fn ends_and_legal_bases_change_one_at_a_time() {
    let site = Site::new();
    site.run("memory settings set --default-end 30d --reason review").exits(0);
    site.run("memory settings").prints("default end 30d").prints("longest end 366d").prints("desk care");
    site.run("inventory purposes set --legal-basis consent=a=b --reason review").exits(0);
    site.run("inventory purposes").prints("consent a=b").prints("books tax - clerk");
    site.run("inventory purposes set --remove-legal-basis consent --reason review").exits(0);
    site.run("inventory purposes").hides("consent");
}

#[test]
fn a_member_must_be_named_and_permitted() {
    let mut site = Site::new();
    let denied = site.json("hold list --as lea", 1);
    assert_eq!((text(&denied["kind"]), text(&denied["code"])), ("denied", "permission_denied"));
    site.env.retain(|(name, _)| *name != "KEEPFOR_ACTOR");
    site.run("hold list").exits(2).says("--as");
    site.run("hold --as tom list").exits(0);
}

#[test]
fn a_gate_key_is_issued_and_revoked() {
    let site = Site::new();
    let printed = site.run("gate issue edge --reason new").exits(0).out;
    let key: keepfor::Bytes = serde_json::from_value(json!(printed.trim())).unwrap();
    assert!(key.0.len() >= 32);
    assert_eq!(site.json("gate list", 0), json!(["edge"]));
    site.run("gate revoke edge --reason old").exits(0);
    site.run("gate list").prints("No gate keys");
}

#[test]
fn the_audit_log_is_filtered_and_checked_against_a_checkpoint() {
    let site = Site::new();
    let job = site.remember(MIA);
    site.remember("noor@example.org");
    let writes = site.json(&format!("audit list --subject {MIA} --event memory.write"), 0);
    assert_eq!((writes.as_array().unwrap().len(), text(&writes[0]["job"])), (1, job.to_string().as_str()));
    assert_eq!(site.json("audit list --limit 2", 0).as_array().unwrap().len(), 2);
    assert_eq!(site.json("audit list --until 2001-01-01", 4), json!([]));

    let checkpoint = site.run("audit checkpoint").exits(0).out;
    site.put("mine.json", &checkpoint);
    site.run("audit verify --checkpoint mine.json").exits(0);
    site.put("foreign.json", Site::new().run("audit checkpoint").out);
    site.run("audit verify --checkpoint foreign.json").exits(1).prints("does NOT verify");
}

#[test]
fn an_admin_sees_amounts_and_keeps_groups_and_names() {
    let site = Site::new();
    let lea = site.open().acting_as("lea");
    lea.conversations().create(keepfor::CreateConversation::new("My salary")).unwrap();
    let shared = lea.collections().create(keepfor::CreateCollection::new("Handbook")).unwrap();
    site.run("tenant usage").exits(0).prints("lea - 1 (").prints(&shared.id.to_string()).hides("salary");

    site.run("member rename lea Léa --reason spelling").exits(0);
    site.run("member list").prints("lea Léa");
    site.run("group set desk lea tom --reason team").exits(0);
    site.run("group rename desk Front --reason team").exits(0);
    site.run("group list").prints("desk Front lea, tom");
    site.run("group remove desk --reason gone").exits(0);
    site.run("group list").prints("No groups");

    site.run("subject erase lea --reason left --yes").exits(0);
    site.run(&format!("resource hand-over {} tom --reason left", shared.id)).exits(0);
    site.run("tenant usage").prints("collection tom");
}
