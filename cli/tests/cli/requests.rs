use keepfor::{Attach, CheckTool, StartJob};
use serde_json::json;

use crate::support::*;

fn with_deadlines() -> Site {
    let policy = POLICY.replace("offers: {basis: terms}", "offers: {basis: terms, consent: required}");
    Site::empty().init(&format!("{policy}  - {{agent: desk, purpose: offers}}\nrequests: {{due: 1 month}}\n"))
}

fn record_of(site: &Site, subject: &str) -> String {
    text(&site.json(&format!("person memories {subject}"), 0)[0]["id"]).to_owned()
}

#[test]
fn a_request_is_opened_falls_due_is_extended_and_is_closed() {
    let site = with_deadlines();
    site.remember(MIA);
    let opened = site.json(&format!("request open access {MIA} --received 2025-01-31 --reference case-1"), 0);
    let id = text(&opened["id"]);
    site.run("request list --overdue").exits(0).prints(&format!("access OVERDUE 2025-01-31 2025-02-28 case-1 {MIA}"));
    site.run("report report.html").exits(0).prints("1 overdue request");
    site.run("doctor").exits(0).prints("warn requests");

    site.run(&format!("request extend {id} --until 2025-02-01 --reason busy")).exits(2).says("later");
    site.run(&format!("request extend {id} --until 2999-01-31 --reason busy")).exits(0).prints("2999-01-31 (extended)");
    site.run("request list --overdue").prints("No requests");
    for act in ["export {} a.zip --content", "restrict {} --reason asked", "object {} --purpose care --reason asked"] {
        site.run(&format!("subject {} --reference case-1", act.replace("{}", MIA))).exits(0);
    }
    let shown = site.run(&format!("request show {id}")).exits(0).prints("extended because busy");
    shown.prints("subject.export").prints("subject.restrict").prints("subject.object");

    let close = format!("request close {id} --outcome answered --reason sent");
    site.run(&format!("{close} --as lea")).exits(1);
    site.run(&close).exits(0).prints("closed: answered");
    site.run(&close).exits(1).says("already closed");
    assert_eq!(site.json("request list --open", 0), json!([]));
    site.run(&format!("request open erasure {MIA} --received 2999-01-01")).exits(2).says("future");
    site.run(&format!("request show {}", "0".repeat(32))).exits(4);
    Site::new().run(&format!("request open access {MIA}")).exits(0).says("never falls due");
}

#[test]
fn consent_is_given_listed_and_withdrawn() {
    let site = with_deadlines();
    site.remember(MIA);
    let kf = site.open();
    let start = || kf.job(StartJob::new("desk").subject(MIA).purpose("offers")).map(drop).map_err(|error| error.code());
    assert_eq!(start(), Err("consent_missing"));
    site.run(&format!("person consents {MIA}")).exits(4);
    site.run(&format!("person consent {MIA} --purpose offers --source form --notice v3")).exits(0);
    remember(&kf, "desk", "offers", MIA);
    site.run(&format!("subject find {MIA}")).prints("- form v3").prints("versions 2");

    let withdraw = format!("person withdraw {MIA} --purpose offers");
    site.run(&withdraw).exits(1).says("nothing was changed");
    assert_eq!(start(), Ok(()));
    site.run(&format!("{withdraw} --yes")).exits(0).prints("limited to the purpose `offers`");
    assert_eq!(start(), Err("consent_missing"));
    assert!(site.json(&format!("person consents {MIA}"), 0)[0]["ended_at"].is_string());
    site.run(&format!("person memories {MIA}")).prints("care").hides("offers");
    site.run(&format!("person withdraw {MIA} --purpose care --yes")).exits(2).says("can object");
}

#[test]
fn a_person_corrects_forgets_objects_and_exports_only_what_is_theirs() {
    let mut site = Site::new();
    site.env.retain(|(name, _)| *name != "KEEPFOR_ACTOR");
    [MIA, "noor"].into_iter().for_each(|subject| _ = site.remember(subject));
    let record = record_of(&site, MIA);
    site.run(&format!("person correct noor {record} Never")).exits(4);
    site.run(&format!("person forget noor {record} --yes")).exits(4);
    site.run(&format!("person correct {MIA} {record} Evenings --data {{")).exits(2).says("JSON");
    site.run(&format!(r#"person correct {MIA} {record} Evenings --data {{"after":18}}"#)).exits(0);
    site.run(&format!("person memories {MIA}")).exits(0).prints(r#"Evenings {"after":18}"#).hides("noon");
    site.run(&format!("person export {MIA} mine.zip")).exits(0);
    assert!(site.unzip("mine.zip").iter().any(|(_, content)| content.contains("Evenings")));

    site.run(&format!("person object {MIA} --purpose offers")).exits(0);
    let refusal = site.open().job(StartJob::new("desk").subject(MIA).purpose("offers")).unwrap_err();
    assert_eq!(refusal.code(), "purpose_objected");
    site.run(&format!("person forget {MIA} {record}")).exits(1);
    site.run(&format!("person forget {MIA} {record} --yes")).exits(0);
    site.run(&format!("person memories {MIA}")).exits(4);
    site.run("person memories noor").exits(0).prints("Call before noon");
}

#[test]
fn an_officers_correction_replaces_every_earlier_text() {
    let site = Site::new();
    site.remember(MIA);
    let record = record_of(&site, MIA);
    let correct = format!("subject correct {MIA} {record} Evenings --reference case-2 --reason letter");
    site.run(&format!("{correct} --as lea")).exits(1);
    site.run(&correct).exits(0).prints("version 2");
    let job = site.open().job(StartJob::new("desk").subject(MIA).purpose("care")).unwrap();
    let history = job.memory().history(keepfor::History::new(record.parse::<keepfor::Id>().unwrap())).unwrap();
    assert_eq!(Vec::from_iter(history.into_iter().filter_map(|it| it.text)), ["Evenings"]);
}

#[test]
fn an_erasure_takes_one_purpose_or_leaves_its_deletion_to_the_sweep() {
    let site = Site::new();
    site.remember(MIA);
    site.run("memory person desk --purpose offers --reason mailing").exits(0);
    remember(&site.open(), "desk", "offers", MIA);
    site.run(&format!("subject erase {MIA} --purpose ofers --reason asked --yes")).exits(2).says("offers");
    let erase = format!("subject erase {MIA} --purpose offers --reason asked");
    Ran::of(&mut site.command(&erase), "y\n").exits(0).says("for `offers`?");
    site.run(&format!("person memories {MIA}")).exits(0).prints("care").hides("offers");

    site.run(&format!("subject erase {MIA} --no-wait --reason asked --yes")).exits(0).prints("is in force");
    site.run(&format!("person memories {MIA}")).exits(4);
    site.run("sweep").exits(0);
    site.run("erasure list --open").prints("No erasures");
    site.run(&format!("subject find {MIA}")).exits(4);
}

#[test]
fn an_erasure_is_open_until_the_host_has_done_its_part() {
    let site = Site::new();
    site.save("public-key", "key");
    let job = site.open().job(StartJob::new("desk").subject(MIA).purpose("care")).unwrap();
    job.attach(Attach::new("tickets", "t-1")).unwrap();
    job.finish(keepfor::FinishJob::new()).unwrap();
    let mut erasure = site.json(&format!("subject erase {MIA} --reason asked --yes"), 0);
    let show = format!("erasure show {}", text(&erasure["id"]));
    site.run(&show).prints("is open").hides("is done.");
    for list in ["erasure list", "erasure list --open", &format!("subject find {MIA}")] {
        site.run(list).prints("open, with the host");
    }
    erasure["open"] = json!(false);
    site.put("receipt.json", erasure.to_string());
    site.run("verify receipt.json --public-key key").exits(0).prints("It is open").prints("status done");

    for event in site.json("event list", 0).as_array().unwrap() {
        site.run(&format!("event ack {}", text(&event["id"]))).exits(0);
    }
    site.run("erasure list").hides("open");
    site.save(&format!("{show} --json"), "receipt.json");
    assert_eq!(site.json("verify receipt.json --public-key key", 0)["open"], false);
}

#[test]
fn find_lists_recipients() {
    let site = Site::new();
    let job = site.open().job(StartJob::new("desk").subject(MIA).purpose("care")).unwrap();
    (0..2).for_each(|_| _ = job.check_tool(CheckTool::new("send_mail", true).host("mail.example.net")).unwrap());
    site.run(&format!("subject find {MIA}")).exits(0).prints("mail.example.net send_mail 2");
}

#[test]
fn a_holds_reason_is_exported_only_on_request() {
    let site = Site::new();
    site.remember(MIA);
    site.run(&format!("hold place --subject {MIA} --reason counsel-advises")).exits(0);
    site.run(&format!("subject export {MIA} a.zip --content")).exits(0).prints("hold_reason");
    site.run(&format!("subject export {MIA} b.zip --content --hold-reasons")).exits(0).hides("hold_reason");
    let has_reason = |name| site.unzip(name).iter().any(|(_, content)| content.contains("counsel-advises"));
    assert_eq!(["a.zip", "b.zip"].map(has_reason), [false, true]);
}

#[test]
fn what_an_agent_must_keep_counts_from_the_years_end_and_can_be_exported() {
    let site = Site::new();
    site.run("retention keep-for clerk --keep-from year_end").exits(2);
    site.run("retention keep-for clerk 6y --keep-from year_end --reason law").exits(0).prints("tightens");
    site.run("retention keep-for").prints("clerk 6y 6y 6y - year_end");
    remember(&site.open(), "clerk", "books", MIA);
    let erasure = site.json(&format!("subject erase {MIA} --reason asked --yes"), 0);
    assert_eq!(&text(&erasure["deferred"][0]["until"])[4..8], "-01-");

    site.run("subject export clerk --kind agent books.zip --content").exits(0).prints("versions 1");
    assert!(site.unzip("books.zip").iter().any(|(_, content)| content.contains("Call before noon")));
    site.run("subject export clerc --kind agent typo.zip --content").exits(4);
}

#[test]
fn a_strict_doctor_fails_on_warnings() {
    let mut site = Site::new();
    site.run("doctor").exits(0).prints("warn ");
    assert_eq!(site.json("doctor --strict", 1)["ok"], false);

    site = Site::empty();
    site.env.extend([("KEEPFOR_MASTER_KEY_FILE", "my.key".to_owned()), ("KEEPFOR_LEDGER", "my.jsonl".to_owned())]);
    let site = site.init(&format!("{POLICY}isolation: strict\n"));
    site.run("sweep").exits(0);
    site.run("doctor --strict").exits(0).prints("last sweep: it ran at");
}
