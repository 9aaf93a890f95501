use keepfor::*;
use serde_json::json;

use crate::support::*;

fn history(w: &World, person: &str, id: Id) -> Vec<String> {
    texts(w.support(person).memory().history(History::new(id)))
}

#[test]
fn later_versions_are_emptied_and_earlier_ones_stay() {
    let w = World::new();
    let id = w.write(BOB, Write::from("his").key("k")).id;
    w.write(ALICE, Write::from("hers").id(id));
    w.write(BOB, Write::from("quoting her").key("k").labels(["health"]));

    let erasure = w.erase(ALICE);

    assert_eq!((rows(&erasure, "versions"), erasure.receipt.removed_not_shredded), (2, 1));
    assert_eq!(history(&w, BOB, id), ["his", "(emptied)", "(emptied)"]);
    let emptied = w.support(BOB).memory().history(History::new(id)).unwrap().remove(2);
    assert!(
        emptied.erased && emptied.labels.is_empty() && emptied.author.is_none() && emptied.state == State::Accepted
    );
    assert_eq!(w.read(BOB, "k"), None);
    assert_eq!(w.write(BOB, Write::from("fresh").key("k")).version, 4);
    assert_eq!(w.read(BOB, "k").unwrap(), "fresh");
}

#[test]
fn the_tie_outlasts_the_persons_own_version_and_job() {
    let w = World::new();
    let id = w.write(ALICE, Write::from("hers").ends(period("366d"))).id;
    w.clock.advance(360 * DAY);
    w.write(BOB, Write::from("copied forward").id(id));
    w.sweep_after(10 * DAY);
    assert_eq!((w.count(ALICE, "trees"), history(&w, BOB, id)), (0, vec!["copied forward".to_owned()]));
    assert!(w.erase(ALICE).found);
    assert_eq!(history(&w, BOB, id), ["(emptied)"]);
}

#[test]
fn a_tree_goes_with_any_of_its_people_even_one_who_joined_late() {
    let w = World::new();
    let root = w.about_nobody("helper");
    let id = root.memory().write("written before she was named").unwrap().id;
    let blob = root.seal(Seal::new(b"queue".to_vec())).unwrap();
    root.child(StartChild::new("helper").subjects([ALICE, BOB])).unwrap();

    w.erase(ALICE);

    assert_eq!(text_of(&w.about_nobody("helper"), by_id(id)), None);
    assert_eq!((code(w.kf.unseal(Unseal::new(blob))), code(root.memory().write("x"))), ("erased", "job_cancelled"));
    assert!(root.cancelled().unwrap());
    assert_eq!(w.count(BOB, "trees"), 0);
}

#[test]
fn orgs_workspaces_and_agents_are_erased_too() {
    for subject in
        [SubjectKind::Org, SubjectKind::Workspace, SubjectKind::Agent].map(|kind| Subject::new(kind, "helper"))
    {
        let w = World::new();
        let written = write_and_finish(w.kf.job(StartJob::new("helper").subject(subject.clone())).unwrap(), "theirs");
        let other = write_and_finish(w.about_nobody("scorer"), "another's").id;
        assert_eq!((written.kind, w.count(subject.clone(), "versions")), (Kind::Work, 1));
        assert!(!w.erase("helper").found, "a person of the same name is someone else");
        assert_eq!(rows(&w.erase(subject), "versions"), 1);
        assert_eq!(text_of(&w.about_nobody("helper"), by_id(written.id)), None);
        assert!(text_of(&w.about_nobody("scorer"), by_id(other)).is_some());
    }
}

#[test]
fn a_receipt_names_no_one_and_verifies_only_unchanged() {
    let w = World::new();
    w.write(ALICE, "hers");
    let request = || EraseSubject::new(ALICE, format!("mail from {ALICE}")).reference("case 114");
    assert_eq!(w.count(ALICE, "versions"), 1);
    let dry = w.dana.subjects().erase(request().dry_run(true)).unwrap();
    assert_eq!(w.count(ALICE, "versions"), 1);
    let erasure = w.dana.subjects().erase(request()).unwrap();

    let key = w.kf.public_key().unwrap();
    assert_eq!((&dry.receipt.tables, verify_receipt(&dry.receipt, &key)), (&erasure.receipt.tables, false));
    assert!(erasure.scrubbed && verify_receipt(&erasure.receipt, &key));
    assert_eq!(w.dana.erasures().get(GetErasure::new(erasure.id)).unwrap(), erasure);
    assert_eq!(erasure.receipt.tables.len(), store::TABLES.len());
    let mut altered = json!(erasure.receipt);
    altered["tables"][0]["rows"] = json!(9);
    assert!(
        !verify_receipt(&altered, &key) && !verify_receipt(&erasure.receipt, &World::new().kf.public_key().unwrap())
    );
    assert!(!json!((&erasure, w.entries(AuditEntries::new()))).to_string().contains("alice"));
    assert!(w.entries(AuditEntries::new().subject(ALICE)).is_empty() && w.chain_verifies());
}

#[test]
fn an_unknown_person_is_recorded_all_the_same() {
    let w = World::new();
    let erasure = w.dana.subjects().erase(EraseSubject::new(ALICE, format!("mail from {ALICE}"))).unwrap();
    assert_eq!((erasure.found, erasure.status), (false, ErasureStatus::Done));
    let found = w.dana.subjects().find(FindSubject::new(ALICE)).unwrap();
    assert_eq!((found.found, found.erasures.len()), (false, 1));
    assert!(!json!(w.entries(AuditEntries::new())).to_string().contains("alice"));
    assert!(std::fs::read_to_string(w.data().join("erasure-ledger.jsonl")).unwrap().contains(&erasure.id.to_string()));
}

#[test]
fn a_deferred_erasure_never_touches_what_comes_later() {
    let w = World::new();
    let invoice = || Write::from("invoice").key("k");
    let billing = w.job("bookkeeper", "billing", &[ALICE]);
    let blob = billing.seal(Seal::new(b"history".to_vec())).unwrap();
    let old = write_and_finish(billing, invoice()).id;
    let (first, second) = (w.erase(ALICE), w.erase(ALICE));
    assert_eq!(
        (first.status, second.status, &first.deferred),
        (ErasureStatus::Deferred, ErasureStatus::Deferred, &second.deferred)
    );
    assert_eq!(code(w.kf.unseal(Unseal::new(blob.clone()))), "erasure_deferred");
    let returned = w.job("bookkeeper", "billing", &[ALICE]);
    assert_eq!((text_of(&returned, "k"), text_of(&returned, by_id(old))), (None, None));
    returned.finish(FinishJob::new()).unwrap();

    w.clock.advance(7 * 366 * DAY - 1);
    w.write(ALICE, Write::from("new").key("k"));
    assert_eq!(w.sweep().erasures_finished, 0);
    assert_eq!(w.sweep_after(1).erasures_finished, 2);
    assert_eq!((code(w.kf.unseal(Unseal::new(blob))), w.read(ALICE, "k").unwrap().as_str()), ("erased", "new"));
    assert_eq!(w.entries(AuditEntries::new().event("subject.erase.done")).len(), 2);
}

#[test]
fn an_erasure_that_is_approved_last_waits_for_one_that_was_asked_for_later() {
    let w = World::new();
    write_and_finish(w.job("bookkeeper", "billing", &[ALICE]), "invoice");
    w.apply(serde_json::json!({"governance": {"four_eyes": true}}));
    let (first, second) = (w.erase(ALICE), w.erase(ALICE));
    for erasure in [second, first] {
        w.omar.changes().approve(ApproveChange::new(erasure.change_id.unwrap(), "checked")).unwrap();
        assert_eq!(w.dana.erasures().get(GetErasure::new(erasure.id)).unwrap().status, ErasureStatus::Deferred);
    }
    assert_eq!(w.sweep_after(7 * 366 * DAY).erasures_finished, 2);
}

#[test]
fn a_childs_period_keeps_its_version_and_the_tree_that_seals_it() {
    let w = World::new();
    let acme = Subject::new(SubjectKind::Org, "acme");
    let root = w.kf.job(StartJob::new("helper").subject(acme.clone())).unwrap();
    write_and_finish(root.child(StartChild::new("bookkeeper")).unwrap(), "invoice");
    write_and_finish(root, "chat");
    w.dana.retention().keep_for(SetKeepFor::new("bookkeeper", period("8y"), "law").basis("accounts")).unwrap();

    let deferred = w.erase(acme.clone()).deferred;

    let until = w.clock.now() + period("8y");
    let expected = json!([{"reason": "keep_for", "agent": "bookkeeper", "period": "8y", "until": until, "jobs": 1, "basis": "accounts"}]);
    assert_eq!(json!(deferred), expected);
    assert_eq!(w.entries(AuditEntries::new().event("subject.erase.deferred"))[0].detail["basis"], "accounts");
    assert_eq!((w.count(acme.clone(), "versions"), w.count(acme.clone(), "trees")), (1, 1));
    w.dana.retention().keep_for(SetKeepFor::new("bookkeeper", period("1d"), "new law")).unwrap();
    assert_eq!(w.sweep_after(DAY).erasures_finished, 1);
    assert!(!w.dana.subjects().find(FindSubject::new(acme)).unwrap().found);
}

#[test]
fn a_large_erasure_is_finished_in_batches() {
    let w = World::new();
    let items = (0..5000).map(|n| ImportItem::new().subject(ALICE).text(n.to_string()));
    w.dana.memory().import_records(items, Import::new("helper", "move").purpose("support")).unwrap();
    let (dana, (report, left_after_batches)) = (w.kf.acting_as("dana"), std::sync::mpsc::channel());
    let left = move || dana.subjects().find(FindSubject::new(ALICE)).unwrap().counts.get("versions").copied();
    let watched = w.kf.with_progress(move |_| report.send(left()).unwrap());

    let erasure = watched.acting_as("dana").subjects().erase(EraseSubject::new(ALICE, "asked")).unwrap();

    assert!(matches!(left_after_batches.try_recv(), Ok(Some(1..5000))));
    assert_eq!((erasure.status, erasure.scrubbed, rows(&erasure, "versions")), (ErasureStatus::Done, true, 5000));
}

#[test]
fn the_hosts_part_stays_open_until_it_is_acknowledged() {
    let w = World::new();
    let job = w.support(ALICE);
    job.attach(Attach::new("tickets", "row 7")).unwrap();
    job.finish(FinishJob::new()).unwrap();
    let erasure = w.erase(ALICE);
    assert_eq!(json!(erasure.receipt.host_tables), json!([{"table": "tickets", "rows": 1, "open": true}]));
    let event = w.kf.events().pending().unwrap().remove(0);
    assert_eq!((event.erasure, event.references[0].r#ref.as_str()), (Some(erasure.id), "row 7"));
    w.kf.events().ack(AckEvent::new(event.id)).unwrap();
    assert!(!w.dana.erasures().get(GetErasure::new(erasure.id)).unwrap().receipt.host_tables[0].open);
}

#[test]
fn an_admin_who_erases_themselves_leaves_no_name_in_the_log() {
    let w = World::new();
    w.restrict(ALICE);
    assert_eq!(w.erase("dana").status, ErasureStatus::Done);
    assert!(w.entries(AuditEntries::new()).iter().all(|entry| entry.actor.is_none()));
    assert!(w.chain_verifies());
}

#[test]
fn a_purge_takes_one_tenant_whole() {
    let w = World::new();
    let other = w.kf.create_tenant(CreateTenant::new("other", POLICY)).unwrap();
    write_and_finish(other.job(StartJob::new("helper").subject(ALICE).purpose("support")).unwrap(), "theirs");
    write_and_finish(w.job("bookkeeper", "billing", &[ALICE]), "invoice");
    assert_eq!(code(w.dana.tenant().purge(PurgeTenant::new("contract ended"))), "keep_for");

    let purge = w.dana.tenant().purge(PurgeTenant::new("contract ended").override_keep_for(true)).unwrap();

    assert!(
        purge.scrubbed && rows(&purge, "versions") == 1 && verify_receipt(&purge.receipt, &w.kf.public_key().unwrap())
    );
    assert_eq!(
        (code(w.kf.job(StartJob::new("helper"))), code(w.kf.admit(Admit::new("helper")))),
        ("tenant_not_found", "tenant_not_found")
    );
    assert_eq!(other.tenants().unwrap(), ["other"]);
    assert_eq!(other.acting_as("dana").subjects().find(FindSubject::new(ALICE)).unwrap().counts["versions"], 1);
    other.create_tenant(CreateTenant::new("default", POLICY)).unwrap();
    other.sweep(Sweep::new()).unwrap();
}

#[test]
fn someone_who_becomes_known_while_their_erasure_waits_is_found() {
    let w = World::new();
    w.apply(serde_json::json!({"governance": {"four_eyes": true}}));
    let asked = w.erase(ALICE);
    w.write(ALICE, "hers");
    w.omar.changes().approve(ApproveChange::new(asked.change_id.unwrap(), "checked")).unwrap();
    assert!(!asked.found && w.dana.erasures().get(GetErasure::new(asked.id)).unwrap().found);
}

#[test]
fn an_erasure_in_small_batches_takes_a_long_conversation_and_counts_a_request() {
    let w = World::opened(|dir, options| open(dir, options.policy(POLICY).row_budget(12)));
    let chats = w.omar.conversations();
    let chat = chats.create(CreateConversation::new("Plans")).unwrap().id;
    for _ in 0..30 {
        chats.turn(StartTurn::new(chat, "helper", "And then?").purpose("support")).unwrap();
    }
    w.dana.requests().open(OpenRequest::new(RequestKind::Erasure, "omar")).unwrap();
    let erasure = w.erase("omar");
    assert_eq!(["messages", "conversations", "requests"].map(|table| rows(&erasure, table)), [30, 1, 1]);
}
