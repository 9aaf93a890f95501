//! The officer's and the auditor's pages, with each command run as it stands.

use std::{env, path::Path};

use keepfor::{CheckTool, FinishJob, StartJob, Write};
use serde_json::Value;

use crate::{outsider, support::*};

const ALICE: &str = "alice@example.com";

const SHOP: &str = "\
isolation: strict
members: {dana: [admin, content], omar: [admin], ruth: [audit]}
legal_bases: {contract: The customer agreement, consent: The newsletter box}
purposes:
  support: {basis: contract}
  marketing: {basis: consent, consent: required}
  billing: {basis: contract}
  profiling: {basis: contract}
agents:
  - {name: helper, purposes: [support, marketing, profiling], decides_about_subject: true}
  - {name: bookkeeper, purposes: [billing], keep_for: 7y}
person_memory:
  - {agent: helper, purpose: support}
  - {agent: helper, purpose: profiling}
  - {agent: bookkeeper, purpose: billing}
retention: {jobs: 365d, audit: forever}
";

fn shop(actor: &str) -> Site {
    let mut site = Site::empty().init(SHOP);
    let built = Path::new(env!("CARGO_BIN_EXE_keepfor")).with_file_name("");
    site.env.push(("PATH", format!("{}:{}", built.display(), env::var("PATH").unwrap())));
    site.env.push(("KEEPFOR_ACTOR", actor.to_owned()));
    let kf = site.open();
    for (agent, purpose, subject) in [
        ("bookkeeper", "billing", "bob@example.com"),
        ("helper", "support", "carol@example.com"),
        ("helper", "support", "dave@example.com"),
        ("helper", "profiling", ALICE),
        ("helper", "support", "user-1842"),
        ("helper", "support", ALICE),
    ] {
        let job = kf.job(StartJob::new(agent).subject(subject).purpose(purpose)).unwrap();
        job.memory().write(Write::from("Lives in Leith").key("town")).unwrap();
        job.memory().read("town").unwrap();
        job.check_tool(CheckTool::new("send_mail", true).host("mail.example.net")).unwrap();
        job.finish(FinishJob::new()).unwrap();
    }
    site
}

fn blocks<'p>(page: &'p str, language: &str) -> Vec<&'p str> {
    let fenced = page.split("```").skip(1).step_by(2);
    fenced.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
}

/// The id that a word in capitals stands for, which an earlier command has shown the reader.
fn id_for(site: &Site, word: &str) -> Option<String> {
    let (listing, field) = match word {
        "REQUEST" => ("request list --open", "id"),
        "RECORD" => ("person memories alice@example.com", "id"),
        "JOB" => ("subject decisions alice@example.com", "job"),
        "HOLD" => ("hold list", "id"),
        "ERASURE" => ("erasure list", "id"),
        _ => return None,
    };
    Some(text(&site.json(listing, 0).as_array().unwrap().last().unwrap()[field]).to_owned())
}

/// Answers each question with yes, and gives all that was printed.
fn follow<'p>(site: &Site, lines: impl Iterator<Item = &'p str>) -> String {
    let run = |line: &str| {
        let words = line.split(' ').map(|word| id_for(site, word).unwrap_or_else(|| word.to_owned()));
        let ran = Ran::of(site.program("/bin/sh").args(["-ec", &Vec::from_iter(words).join(" ")]), "yes\n");
        assert_eq!(ran.code, 0, "{line}: {ran:#?}");
        ran.out
    };
    lines.map(run).collect()
}

#[test]
fn the_officers_guide_answers_every_kind_of_request() {
    let (site, page) = (shop("dana"), include_str!("../../../docs/requests.md"));
    site.put("requests.yaml", blocks(page, "yaml")[0]);
    site.put("leavers.csv", blocks(page, "csv")[0]);
    let printed = follow(&site, blocks(page, "sh").into_iter().flat_map(str::lines));
    assert!(printed.contains("mail.example.net") && printed.contains("Lives in Leeds"));

    let requests = site.json("request list", 0);
    let requests = requests.as_array().unwrap();
    for kind in ["access", "correction", "restriction", "objection", "erasure", "contest"] {
        let request = requests.iter().find(|it| it["kind"] == kind).unwrap();
        assert!(request["outcome"].is_string() && request["due"].is_string(), "{request}");
        assert!(kind == "contest" || request["actions"] != Value::Array(Vec::new()), "{request}");
    }
    for erased in [ALICE, "user-1842", "carol@example.com"] {
        site.run(&format!("subject find {erased}")).exits(4);
    }
    assert_eq!(std::fs::read_to_string(site.path("affected.txt")).unwrap(), "dave@example.com\n");
    assert!(site.unzip("invoices.zip").iter().any(|(_, content)| content.contains("Lives in Leith")));
}

#[test]
fn the_auditors_guide_needs_only_the_audit_permission() {
    let (site, page) = (shop("ruth"), include_str!("../../../docs/audit.md"));
    site.run(&format!("--as dana subject erase {ALICE} --reason asked --yes")).exits(0);
    let has_go = outsider::build_verifier(&site);
    let lines = blocks(page, "sh").into_iter().flat_map(str::lines);
    // The program is built already, with the module from Debian in place of a download.
    let lines = lines.filter(|line| !line.contains("go build") && (has_go || !line.starts_with("./verify")));
    let printed = follow(&site, lines);
    assert!(printed.contains("It begins with all that the earlier checkpoint signed") && printed.contains("is leaf"));
    assert_eq!(printed.contains("consistency: "), has_go);
}
