use serde_json::json;

use crate::support::*;

fn check(content: impl AsRef<[u8]>) -> Ran {
    let site = Site::empty();
    site.put("p.yaml", content);
    site.run("check p.yaml")
}

#[test]
fn a_policy_reads_the_same_however_it_was_saved() {
    let site = Site::new();
    let saved = [
        format!("\u{feff}{POLICY}").into_bytes(),
        POLICY.replace('\n', "\r\n").into_bytes(),
        POLICY.replace('\n', "  \n\n").into_bytes(),
        utf16(POLICY),
        format!("---\n{POLICY}---\n# nothing more\n").into_bytes(),
        format!("{POLICY}governance:\nmemory:\n").into_bytes(),
        POLICY.replace("6y", "6 Years").into_bytes(),
        POLICY.replace("care: {", "care: &sale {").replace("offers: {basis: terms}", "offers: *sale").into_bytes(),
    ];
    for content in saved {
        site.put("saved.yaml", content);
        site.run("check saved.yaml --strict").exits(0);
        site.run("apply saved.yaml --dry-run").exits(0).prints("Nothing to change");
    }
}

#[test]
fn names_that_look_like_other_things_stay_names() {
    let site = Site::empty().init(
        "members: {010: [admin]}\nlegal_bases: {NO: 1.50}\npurposes: {010: {basis: NO}}\n\
         agents: [{name: 1e3, purposes: [010]}]\nperson_memory: [{agent: 1e3, purpose: 010}]\n",
    );
    site.run("--as 010 inventory purposes").exits(0).prints("010 NO - 1e3").prints("NO 1.50");
}

#[test]
fn every_fault_has_its_file_line_and_cause() {
    let edits = [
        ("  lea: []", "  lea: []\n  tom: []", 5, "already given on line 3"),
        ("  lea: []", "  7: []\n  '7': []", 5, "duplicate key"),
        ("  lea: []", "  Lea@example.org: []\n  lea@example.org: []", 5, "duplicate"),
        ("  lea: []", "\tlea: []", 4, "tab"),
        ("  lea: []", "  lea:\u{a0}[]", 4, "space"),
        ("  lea: []", "  lea: [root]", 4, "subjects.find"),
        ("  lea: []", "  lea:", 4, "`[]` for none"),
        ("The tax code", "Tax: part 2", 7, "in quotes"),
        ("  lea: []", "  lea: audit", 4, "a list"),
        ("admin", "audit", 1, "needs an admin"),
        ("The tax code", "' '", 7, "needs its wording"),
        ("The tax code", "!env TAX", 7, "!env"),
        ("legal_bases", "legal_basis", 5, "legal_bases"),
        ("jobs: 2y", "jobs: 6 months", 13, "30d"),
        ("jobs: 2y", "jobs:", 13, "`jobs` has no value"),
        ("jobs: 2y", "keep_for: {ghost: 1y}", 13, "`ghost`"),
        ("jobs: 2y", "keep_for:\n    clerk: {period: 9y, basis: whim}", 14, "`whim`"),
        ("subject: true", "subject: yes", 18, "`true` or `false`"),
        ("name: clerk", "name: desk", 19, "duplicate"),
        ("keep_for: 6y", "keep-for: 6y", 21, "`keep_for`"),
        ("keep_for: 6y", "keep_for:", 21, "`keep_for` has no value"),
        ("agent: clerk", "agent: clerc", 24, "`clerc`"),
        ("purpose: books", "purpose: care", 24, "does not declare"),
        ("agent: clerk, purpose: books", "agent: desk, purpose: care", 24, "duplicate"),
        ("purpose: books", "purpose: books, share: ['agent:ghost']", 24, "`ghost`"),
        ("  - {agent", "  # - {agent", 22, "`person_memory: []`"),
        ("person_memory:", "---\nperson_memory:", 23, "second YAML document"),
        ("person_memory:", "labels:\n  secret:\n    hosts:\nperson_memory:", 24, "`hosts: []`"),
        ("person_memory:", "memory:\n  default_end: 2y\nperson_memory:", 23, "longest_end"),
        ("person_memory:", "register:\n  bases: {nope: contract}\nperson_memory:", 23, "`nope`"),
    ];
    for (old, new, line, cause) in edits {
        check(POLICY.replace(old, new)).exits(2).says(&format!("p.yaml: line {line}: ")).says(cause).hides("lea@");
    }
}

#[test]
fn all_faults_come_at_once_and_init_creates_nothing() {
    let site = Site::empty();
    site.put("p.yaml", POLICY.replace("admin", "audit").replace("agent: ", "agent: x"));
    for line in ["check p.yaml", "init --policy p.yaml"] {
        site.run(line).exits(2).says("line 1: ").says("line 23: ").says("line 24: ");
    }
    assert!(!site.path("data").exists());
}

#[test]
fn apply_names_the_line_too() {
    let site = Site::new();
    site.put("part.yaml", "person_memory:\n  - {agent: desk, purpose: care}\n  - {agent: ghost, purpose: care}\n");
    site.run("check part.yaml").exits(0).says("cannot create one");
    site.run("apply part.yaml --reason more").exits(2).says("part.yaml: line 3: ").says("`ghost`");
}

#[test]
fn a_file_that_is_no_policy_says_what_it_is() {
    check("").exits(2).says("empty");
    check("# later\n").exits(2).says("empty");
    check("- a\n- b\n").exits(2).says("line 1: expected keys");
    check(b"members:\n  ren\xe9: [admin]\n").exits(2).says("line 2: this is not UTF-8");
    check("#".repeat(1 << 21)).exits(2).says("1 MiB");
    check(format!("name: a\nx: {}{}", "[".repeat(100), "]".repeat(100))).exits(2).says("64 levels");
    let doubling = |level: usize| format!("k{level}: &a{level} [{}]\n", vec![format!("*a{}", level - 1); 9].join(", "));
    check(format!("name: a\nk0: &a0 x\n{}", (1..12).map(doubling).collect::<String>())).exits(2).says("aliases");
    Site::empty().run("check missing.yaml").exits(2).says("missing.yaml");
}

#[test]
fn what_is_probably_not_meant_is_a_warning_with_its_line() {
    let edits = [
        ("offers: {basis: terms}", "offers: {basis: term}", 10, "`term`"),
        ("offers: {basis: terms}", "offers: {reads: [car]}", 10, "`car`"),
        ("[care, offers]", "[care, offer]", 17, "`offer`"),
        ("keep_for: 6y", "owner: nobody", 21, "owner"),
        ("  audit: forever\n", "", 12, "retention.audit"),
        ("audit: forever", "audit: forever\n  keep_for: {clerk: 1y}", 15, "asks for 6y"),
        ("purpose: books", "purpose: books, share: ['project:x']", 24, "no agent is in"),
        ("  tom: [admin]\n  lea: []", "governance: {four_eyes: true}", 3, "only one"),
        ("person_memory:", "labels:\n  secret: {withhold_from: [dsk]}\nperson_memory:", 23, "`dsk`"),
    ];
    let site = Site::empty();
    for (old, new, line, cause) in edits {
        site.put("p.yaml", POLICY.replace(old, new));
        site.run("check p.yaml").exits(0).says(&format!("warning: p.yaml: line {line}: ")).says(cause);
        site.run("check p.yaml --strict").exits(1);
    }
}

#[test]
fn a_definition_may_have_the_hosts_keys_but_no_near_miss() {
    check("name: clerk\nruntime: {kind: own}\nkeep_for: 6y\n").exits(0);
    check("name: clerk\nkeepFor: 6y\n").exits(2).says("line 2: ").says("`keep_for`");
    check("name: clerk\nkeep_for:\n").exits(2).says("line 2: ");
    check("keep_for: 6y\nname: ' clerk'\n").exits(2).says("line 2: ");
    check("keep_for: 6y\n").exits(2).says("`name`");
}

#[test]
fn the_published_schema_is_current() {
    let printed = Site::empty().run("schema").exits(0).out;
    assert!(printed == include_str!("../../../docs/policy.schema.json"), "run: cargo xtask codegen");
}

#[test]
fn the_manual_has_a_clean_policy_and_every_key() {
    let manual = include_str!("../../../docs/policy.md");
    let example = manual.split("```yaml\n").nth(1).unwrap().split("```").next().unwrap();
    let site = Site::empty().init(example);
    assert_eq!(site.json("check policy.yaml", 0), json!({"ok": true, "warnings": []}));

    let schema = keepfor::policy_schema();
    for shape in schema["$defs"].as_object().unwrap().values().chain([&schema]) {
        for key in shape["properties"].as_object().into_iter().flat_map(|keys| keys.keys()) {
            assert!(manual.contains(&format!("{key}`")) || example.contains(&format!("{key}:")), "{key}");
        }
    }
}
