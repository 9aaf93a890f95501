use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc,
    },
    time::Duration,
};

use keepfor::{
    store::{LiveTable, Store, TenantNumber, Transaction, memory},
    *,
};
use serde_json::json;

use crate::support::*;

fn restrict(w: &World, person: &str) -> Restricted {
    w.dana.subjects().restrict(RestrictSubject::new(person, "asked")).unwrap()
}

fn refusal(kf: &Keepfor, request: Admit) -> Option<String> {
    kf.admit(request).unwrap().code
}

#[test]
fn a_restriction_counts_at_once_in_every_handle_and_gate() {
    let w = World::new();
    let elsewhere = open(w.data(), w.clock.options()).unwrap();
    let gate = open_gate(w.data(), &w.dana.gates().issue(IssueGate::new("edge", "webhooks")).unwrap(), None).unwrap();
    let hers = || Admit::new("helper").subject(ALICE);
    let running = elsewhere.job(StartJob::new("helper").subjects([BOB, ALICE])).unwrap();
    let (told, hear) = mpsc::channel();
    running.on_cancel(move || told.send(()).unwrap()).unwrap();
    for _ in 0..2 {
        assert!(elsewhere.require(hers()).is_ok() && gate.require(hers()).is_ok());
    }

    assert_eq!(restrict(&w, "Alice@Example.com").cancelled, 1);

    assert_eq!([code(elsewhere.require(hers())), code(gate.require(hers()))], ["subject_restricted"; 2]);
    assert_eq!(code(running.step(RecordStep::new("next"))), "job_cancelled");
    hear.recv_timeout(Duration::from_secs(30)).unwrap();
    assert_eq!(code(w.support(BOB).child(StartChild::new("helper").subject(ALICE))), "subject_restricted");
    assert_eq!(w.entries(AuditEntries::new().event("job.refused").subject(ALICE)).len(), 1);
    assert_eq!(w.entries(AuditEntries::new().event("subject.restrict.applied"))[0].detail["cancelled"], 1);
    w.dana.gates().revoke(RevokeGate::new("edge", "leaked")).unwrap();
    assert_eq!(code(gate.admit(Admit::new("helper"))), "gate_revoked");
}

struct Unreadable(memory::MemoryStore, Arc<AtomicBool>);

impl Store for Unreadable {
    fn read(&self) -> Result<Box<dyn Transaction + '_>> {
        if self.1.load(Ordering::SeqCst) { Err(Error::unavailable("store_unavailable", "down")) } else { self.0.read() }
    }
    fn write(&self, tenant: TenantNumber) -> Result<Box<dyn Transaction + '_>> {
        self.read()?;
        self.0.write(tenant)
    }
    fn catalogue(&self) -> Result<Vec<LiveTable>> {
        self.0.catalogue()
    }
    fn scrub(&self) -> Result<bool> {
        self.0.scrub()
    }
}

#[test]
fn a_store_that_cannot_be_read_admits_nobody() {
    let is_down = Arc::new(AtomicBool::new(false));
    let store = Box::new(Unreadable(memory::MemoryStore::new(), is_down.clone()));
    let kf = open_store(store, Options::new().policy(POLICY).master_key([7; 32])).unwrap();
    assert_eq!(refusal(&kf, Admit::new("helper").subject(ALICE)), None);
    is_down.store(true, Ordering::SeqCst);
    assert_eq!(code(kf.admit(Admit::new("helper").subject(ALICE))), "store_unavailable");
    assert_eq!(code(kf.job(StartJob::new("helper").subject(ALICE))), "store_unavailable");
}

#[test]
fn no_job_reads_what_erasing_a_restricted_person_would_reach() {
    let w = World::new();
    let id = w.write(BOB, "his").id;
    let hers = w.support(ALICE);
    let blob = hers.seal(Seal::new(b"bytes".to_vec())).unwrap();
    let reuse = ReuseJob::new(hers.id(), Reuse::EvalCase);
    write_and_finish(hers, Write::from("hers").id(id));
    w.kf.reuse(reuse.clone()).unwrap();
    w.write(BOB, Write::from("quoting her").id(id));
    let history = || texts(w.support(BOB).memory().history(History::new(id))).len();

    restrict(&w, ALICE);
    assert_eq!(
        (history(), w.read(BOB, by_id(id)), code(w.kf.unseal(Unseal::new(blob.clone())))),
        (1, None, "subject_restricted")
    );
    assert_eq!(code(w.kf.reuse(reuse)), "subject_restricted");
    assert!(w.support(BOB).memory().recall(Recall::from("hers quoting").anyone(true)).unwrap().is_empty());
    w.dana.subjects().lift(LiftRestriction::new(ALICE, "resolved")).unwrap();
    assert_eq!((history(), w.kf.unseal(Unseal::new(blob)).is_ok()), (3, true));
    assert!(w.dana.subjects().find(FindSubject::new(ALICE)).unwrap().restrictions[0].lifted_at.is_some());
}

#[test]
fn an_objection_stops_its_purpose_alone() {
    let w = World::new();
    let id = w.write(ALICE, "hers").id;
    let (named, other) = (w.support(ALICE), w.job("helper", "quality", &[ALICE]));
    w.dana.subjects().object(ObjectToPurpose::new(ALICE, "support", "asked")).unwrap();
    assert_eq!((named.cancelled(), other.cancelled()), (Ok(true), Ok(false)));
    assert_eq!(refusal(&w.kf, Admit::new("helper").subject(ALICE)).unwrap(), "purpose_objected");
    assert_eq!(w.read(BOB, by_id(id)), None);
    let open_ended = w.kf.job(StartJob::new("bookkeeper").subject(ALICE)).unwrap();
    assert_eq!(code(open_ended.child(StartChild::new("helper"))), "purpose_objected");
    assert_eq!(code(w.dana.subjects().object(ObjectToPurpose::new(ALICE, "suport", "typo"))), "invalid_input");
}

#[test]
fn a_link_reaches_what_came_before_and_after_and_restrictions_outlive_erasure() {
    let w = World::new();
    let first = w.write("user-7", Write::from("before").key("k")).id;
    w.dana.subjects().object(ObjectToPurpose::new("old@example.com", "marketing", "asked")).unwrap();
    let selling = w.job("helper", "marketing", &[ALICE]);
    w.dana.subjects().link(LinkSubjects::new(ALICE, "user-7", "same")).unwrap();
    w.dana.subjects().link(LinkSubjects::new("old@example.com", "user-7", "moved")).unwrap();
    assert!(selling.cancelled().unwrap());
    assert_eq!(w.read(ALICE, "k").unwrap(), "before");
    assert_eq!(w.write(ALICE, Write::from("after").key("k")).id, first);

    w.erase("old@example.com");

    for name in [ALICE, "user-7", "old@example.com"] {
        assert!(!w.dana.subjects().find(FindSubject::new(name)).unwrap().found);
        assert_eq!(
            refusal(&w.kf, Admit::new("helper").subject(name).purpose("marketing")).unwrap(),
            "purpose_objected"
        );
    }
    w.dana.subjects().lift(LiftRestriction::new(ALICE, "came back").purpose("marketing")).unwrap();
    assert_eq!(refusal(&w.kf, Admit::new("helper").subject("user-7").purpose("marketing")), None);
}

#[test]
fn cancellations_wait_in_the_outbox_and_a_claim_runs_out() {
    let w = World::new();
    let job = w.support(ALICE);
    restrict(&w, ALICE);
    let report = || w.kf.report_started(ReportStarted::new("helper", ALICE, "run-9"));
    w.clock.advance(120_000_000);
    assert_eq!(report(), Ok(true));
    w.clock.advance(1);
    assert_eq!(code(report()), "subject_restricted");

    let claim = |consumer| w.kf.events().claim(ClaimEvents::new(consumer).lease(60)).unwrap();
    let claimed = claim("first");
    assert_eq!(
        (claimed[0].job, claimed[1].reference.as_deref(), claim("second").len()),
        (Some(job.id()), Some("run-9"), 0)
    );
    w.kf.events().ack(AckEvent::new(claimed[0].id)).unwrap();
    w.clock.advance(60_000_000);
    assert_eq!((claim("second").len(), w.kf.events().pending().unwrap().len()), (1, 1));
}

#[test]
fn a_decision_record_has_digests_roles_and_gated_calls_however_the_job_ends() {
    let w = World::new();
    let job =
        w.kf.job(StartJob::new("scorer").subject(ALICE).member("priya").input("abc").autonomy("supervised")).unwrap();
    job.step(RecordStep::new("score").input("abc").model("large").fallback("small")).unwrap();
    job.taint().unwrap();
    assert_eq!(job.check_tool(CheckTool::new("mail", true)).unwrap(), ToolAnswer::Ask);
    job.approval(RecordApproval::new("mail", false).role("supervisor")).unwrap();
    restrict(&w, ALICE);
    w.omar.subjects().contest(ContestDecision::new(job.id(), "WRONG")).unwrap();

    let decision = |reader: &Actor| reader.subjects().decisions(ListDecisions::new(ALICE)).unwrap().remove(0);
    let (plain, keyed) = (decision(&w.dana), decision(&w.omar));
    assert!(plain.input_digest.as_ref().unwrap().starts_with("6437b3ac38465133"), "the BLAKE3 test vector for abc");
    assert_eq!((plain.outcome.as_str(), plain.gated_calls.len(), plain.approvals[0].approved), ("cancelled", 1, false));
    assert_eq!(plain.participants, ["agent", "requester", "subject", "supervisor"]);
    assert_eq!((plain.contests[0].reason.as_deref(), &keyed.contests[0].reason), (Some("WRONG"), &None));
    assert!(keyed.input_digest == keyed.steps[0].input_digest && keyed.input_digest != decision(&w.omar).input_digest);
    let logged =
        json!(w.omar.audit().entries(AuditEntries::new()).unwrap().map(Result::unwrap).collect::<Vec<_>>()).to_string();
    assert!(!logged.contains("6437b3ac") && !logged.contains("WRONG") && !json!(plain).to_string().contains("priya"));
    assert_eq!(w.kf.events().pending().unwrap()[1].owner.as_deref(), Some("omar"));
}

#[test]
fn labels_flow_through_a_tree_but_not_out_of_quarantine() {
    let w = World::new();
    w.apply(
        json!({"labels": {"health": {"hosts": ["*.clinic.test"], "model": "local", "withhold_from": ["bookkeeper"]}}}),
    );
    write_and_finish(
        w.about_nobody("helper"),
        Write::from("diagnosis").key("k").labels(["health"]).scope(Scope::Tenant),
    );
    let root = w.about_nobody("helper");
    let send = |job: &Job, host| job.check_tool(CheckTool::new("post", true).host(host)).unwrap();

    let quarantined = root.child(StartChild::new("helper").quarantine(true)).unwrap();
    text_of(&quarantined, "k").unwrap();
    let below = quarantined.child(StartChild::new("helper")).unwrap();
    below.taint().unwrap();
    assert_eq!((send(&below, "a.clinic.test"), send(&root, "any.test")), (ToolAnswer::Deny, ToolAnswer::Allow));

    text_of(&root.child(StartChild::new("scorer")).unwrap(), "k").unwrap();
    assert_eq!(
        ["a.clinic.test", "any.test", "any.test/.clinic.test"].map(|host| send(&root, host)),
        [ToolAnswer::Allow, ToolAnswer::Deny, ToolAnswer::Deny]
    );
    assert_eq!(root.choose_model(ChooseModel::new("cloud")).unwrap(), "local");
    let copy = root.memory().write(Write::from("summary").scope(Scope::Tenant)).unwrap().id;
    assert_eq!(text_of(&w.about_nobody("bookkeeper"), by_id(copy)), None);
}

#[test]
fn a_wall_binds_agents_and_readers_with_content() {
    let w = World::new();
    w.apply(json!({"labels": {"board": {"wall": {"agents": ["scorer"], "members": ["omar"]}}}}));
    write_and_finish(w.about_nobody("scorer"), Write::from("minutes").key("k").labels(["board"]).scope(Scope::Tenant));
    let acting_for = |member| w.kf.job(StartJob::new("scorer").subject(ALICE).member(member).input("abc")).unwrap();
    assert_eq!((text_of(&w.about_nobody("helper"), "k"), text_of(&acting_for("priya"), "k")), (None, None));
    let inside = acting_for("omar");
    text_of(&inside, "k").unwrap();
    inside.finish(FinishJob::new()).unwrap();
    let digest = w.dana.subjects().decisions(ListDecisions::new(ALICE)).unwrap().remove(0).input_digest.unwrap();
    assert!(!digest.starts_with("6437b3ac"));
}

#[test]
fn sealed_bytes_that_were_altered_or_are_another_tenants_do_not_pass_for_erased() {
    let w = World::new();
    let blob = w.support(ALICE).seal(Seal::new(b"bytes".to_vec())).unwrap();
    for at in 0..blob.len() {
        let mut altered = blob.to_vec();
        altered[at] ^= 1;
        assert!(matches!(code(w.kf.unseal(Unseal::new(altered))), "sealed_value_altered" | "invalid_input"));
    }
    let other = w.kf.create_tenant(CreateTenant::new("other", POLICY)).unwrap();
    assert_eq!(code(other.unseal(Unseal::new(blob))), "sealed_value_altered");
}

#[test]
fn another_persons_job_cannot_have_a_restricted_version_deleted() {
    let deletions: [fn(Job, Id); 2] = [
        |job, id| job.memory().forget(Forget::new(id)).unwrap(),
        |job, id| _ = write_and_finish(job, Write::from("brief").id(id).ends(period("1d"))),
    ];
    for delete in deletions {
        let w = World::new();
        let id = w.write(BOB, "his").id;
        w.write(ALICE, Write::from("hers").id(id));
        restrict(&w, ALICE);
        delete(w.support(BOB), id);
        w.sweep_after(2 * DAY);
        assert_eq!(w.count(ALICE, "versions"), 1);
        w.dana.subjects().lift(LiftRestriction::new(ALICE, "resolved")).unwrap();
        w.sweep();
        assert_eq!(w.count(ALICE, "versions"), 0);
    }
}
