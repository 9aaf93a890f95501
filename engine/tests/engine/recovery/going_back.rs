//! A database that goes back while handles are open on it.

use std::process::Command;

use keepfor::*;
use serde_json::json;

use super::*;

impl World {
    pub fn copy_database(&self) {
        copy_pages(&self.data().join("keepfor.db"), &self.path("copy.db"));
    }

    pub fn put_copy_back(&self) {
        copy_pages(&self.path("copy.db"), &self.data().join("keepfor.db"));
    }

    /// As another process would be, with no thread of its own.
    fn second(&self, options: impl FnOnce(Options) -> Options) -> Self {
        self.beside(|given| open(self.data(), options(given.log_only_when_needed())))
    }
}

fn copy_pages(from: &Path, to: &Path) {
    let script = "import sqlite3, sys; sqlite3.connect(sys.argv[1]).backup(sqlite3.connect(sys.argv[2]))";
    assert!(Command::new("python3").args(["-c", script]).args([from, to]).status().unwrap().success());
}

#[test]
fn whichever_call_comes_first_finds_the_erasure_the_restriction_and_the_hold() {
    let calls: [fn(&World) -> bool; 4] = [
        |w| w.read(ALICE, "note").is_none(),
        |w| !w.admits("carol", "support"),
        |w| w.erase(BOB).status == ErasureStatus::Deferred,
        |w| w.sweep_after(100 * DAY).versions_deleted == 0,
    ];
    for (number, is_right) in calls.into_iter().enumerate() {
        for is_the_one_who_acted in [true, false] {
            let w = World::with_notes();
            let idle = w.second(|options| options);
            assert!(idle.admits("carol", "support"));
            w.copy_database();
            w.erase(ALICE);
            w.restrict("carol");
            w.dana.holds().place(PlaceHold::new("lawsuit").subject(BOB)).unwrap();
            w.put_copy_back();
            assert!(is_right(if is_the_one_who_acted { &w } else { &idle }), "{number} {is_the_one_who_acted}");
            assert_eq!((w.count(ALICE, "versions"), w.count(BOB, "versions")), (0, 1));
            assert!(w.kf.doctor().unwrap().ok);
        }
    }
}

#[test]
fn a_gate_fails_until_a_process_has_applied_what_it_saw() {
    let w = World::new();
    let key = w.dana.gates().issue(IssueGate::new("edge", "r")).unwrap();
    let gate = open_gate(w.data(), &key, None).unwrap();
    let admits = || gate.admit(Admit::new("helper").subject(BOB).purpose("support")).map(|it| it.allowed);
    w.copy_database();
    w.restrict(BOB);
    assert!(!admits().unwrap());
    w.put_copy_back();
    assert_eq!([code(admits()), code(admits())], ["store_behind"; 2]);
    w.sweep();
    assert!(!admits().unwrap());
}

#[test]
fn a_process_puts_back_the_lines_that_it_saw_and_no_ledger_has() {
    let w = World::new();
    let unledgered = w.second(Options::no_ledger);
    w.copy_database();
    unledgered.restrict(BOB);
    assert!(!w.admits(BOB, "support"));
    unledgered.kf.close();
    w.put_copy_back();
    assert!(!w.admits(BOB, "support"));
    assert_eq!(kinds_in(&w.ledger()), ["tenant", "restriction"]);
}

#[test]
fn a_process_that_cannot_put_back_all_that_it_saw_fails_until_another_has() {
    let w = World::new();
    let unledgered = w.second(Options::no_ledger);
    w.copy_database();
    (0..20).for_each(|number| w.restrict(&format!("person {number}")));
    assert!(!unledgered.admits("person 0", "support"));
    w.put_copy_back();
    assert_eq!(code(unledgered.kf.admit(Admit::new("helper"))), "store_behind");
    assert_eq!(code(unledgered.kf.job(StartJob::new("helper"))), "store_behind");
    w.sweep();
    assert!(!unledgered.admits("person 0", "support"));
}

#[test]
fn a_line_that_the_database_failed_to_pass_on_reaches_the_ledger_with_no_further_call() {
    let (w, wire) = World::new().wired();
    w.copy_database();
    let is_acknowledged = |step| {
        wire.arm(step);
        let answer = w.dana.subjects().restrict(RestrictSubject::new(BOB, "asked"));
        w.put_copy_back();
        answer.is_ok()
    };
    assert!((0..20).any(is_acknowledged));
    assert_eq!(kinds_in(&w.ledger()), ["tenant"]);
    wire.disarm();
    wait_until(|| fs::read_to_string(w.ledger()).unwrap().contains("restriction"));
}

#[test]
fn only_the_deletions_that_were_lost_are_done_again() {
    let w = World::new();
    let own = w.second(|options| options);
    let (job, id) = (own.support(ALICE), own.write(ALICE, "hers").id);
    for note in [json!("first"), Value::Null, json!("second")] {
        job.board().set(SetNote::new("plan", note)).unwrap();
    }
    w.copy_database();
    job.memory().forget(Forget::new(id)).unwrap();
    w.put_copy_back();
    assert_eq!((text_of(&job, by_id(id)), job.board().get(GetNote::new("plan")).unwrap()), (None, json!("second")));
}

#[test]
fn a_lost_change_of_readers_does_not_undo_a_later_one() {
    let w = World::new();
    let own = w.second(|options| options);
    let prompt = CreateResource::new(ResourceKind::Prompt, "pay", json!("salaries"));
    let id = w.omar.resources().create(prompt.readers(["member:priya", "member:dana"])).unwrap().id;
    w.copy_database();
    own.omar.resources().set_readers(SetReaders::new(id, vec!["member:priya".to_owned()])).unwrap();
    w.put_copy_back();
    w.omar.resources().set_readers(SetReaders::new(id, Vec::new())).unwrap();
    assert_eq!(code(own.kf.acting_as("priya").resources().get(GetResource::new(id))), "resource_not_found");
}

#[test]
fn a_purged_tenant_stays_purged() {
    let w = World::with_notes();
    w.copy_database();
    w.dana.tenant().purge(PurgeTenant::new("contract ended")).unwrap();
    w.put_copy_back();
    assert_eq!(code(w.kf.job(StartJob::new("helper"))), "tenant_not_found");
}

#[test]
fn a_tenant_that_is_younger_than_the_database_is_found_and_not_made_twice() {
    let w = World::new();
    w.copy_database();
    let acme = w.beside(|_| w.kf.create_tenant(CreateTenant::new("acme", POLICY)));
    acme.restrict(BOB);
    w.put_copy_back();
    assert_eq!(code(w.kf.create_tenant(CreateTenant::new("acme", POLICY))), "tenant_exists");
    w.put_copy_back();
    assert_eq!(w.kf.tenants().unwrap().len(), 2);
    w.put_copy_back();
    assert!(!w.beside(|_| w.kf.tenant("acme")).admits(BOB, "support"));
}

#[test]
fn a_lost_deletion_reaches_the_ledger_even_if_the_database_also_lacks_the_record() {
    let w = World::new();
    let own = w.second(|options| options);
    w.copy_database();
    let id = own.write(ALICE, "hers").id;
    let backup = w.backup("backup");
    own.support(ALICE).memory().forget(Forget::new(id)).unwrap();
    w.put_copy_back();
    own.kf.close();
    assert_eq!(w.restored(&backup, w.with_ledger()).0.count(ALICE, "versions"), 0);
}
