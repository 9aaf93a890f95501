//! What an erasure says that it did and waits for, and who may ask.

use keepfor::*;
use serde_json::json;

use crate::support::*;

fn waits_for(erasure: &Erasure) -> Vec<(DeferralReason, &str, u64)> {
    let mut all: Vec<_> =
        erasure.deferred.iter().map(|it| (it.reason, it.agent.as_deref().unwrap(), it.jobs)).collect();
    all.sort_by_key(|&(_, agent, jobs)| (agent, jobs));
    all
}

#[test]
fn deferrals_are_counted_for_each_reason_and_agent() {
    let w = World::new();
    w.dana.retention().keep_for(SetKeepFor::new("helper", period("1y"), "law")).unwrap();
    w.write(ALICE, "chat");
    let billing = [(); 3].map(|()| w.job("bookkeeper", "billing", &[ALICE]).id());
    w.dana.holds().place(PlaceHold::new("dispute").job(billing[0])).unwrap();
    let (kept, held) = (DeferralReason::KeepFor, DeferralReason::LegalHold);
    assert_eq!(waits_for(&w.erase(ALICE)), [(held, "bookkeeper", 1), (kept, "bookkeeper", 2), (kept, "helper", 1)]);
}

#[test]
fn a_held_tree_is_listed_once_under_its_root_agent() {
    let w = World::new();
    let acme = Subject::new(SubjectKind::Org, "acme");
    let root = w.kf.job(StartJob::new("helper").subject(acme.clone())).unwrap();
    write_and_finish(root.child(StartChild::new("scorer")).unwrap(), "score");
    w.dana.holds().place(PlaceHold::new("dispute").job(root.id())).unwrap();
    assert_eq!(waits_for(&w.erase(acme)), [(DeferralReason::LegalHold, "helper", 1)]);
}

#[test]
fn a_deferral_is_audited_when_it_is_new_and_not_on_each_pass() {
    let w = World::new();
    let job = w.job("bookkeeper", "billing", &[ALICE]).id();
    w.erase(ALICE);
    let audited_after_a_pass = || {
        let other = w.dana.holds().place(PlaceHold::new("dispute").agent("scorer")).unwrap().id;
        w.dana.holds().release(ReleaseHold::new(other, "settled")).unwrap();
        w.sweep();
        w.entries(AuditEntries::new().event("subject.erase.deferred")).len()
    };
    assert_eq!(audited_after_a_pass(), 1);
    w.dana.holds().place(PlaceHold::new("dispute").job(job)).unwrap();
    assert_eq!(audited_after_a_pass(), 2);
}

#[test]
fn only_other_peoples_versions_count_as_not_shredded() {
    let w = World::new();
    let id = w.write(ALICE, "hers").id;
    ["quoting her", "again"].into_iter().for_each(|text| _ = w.write(BOB, Write::from(text).id(id)));
    assert_eq!(w.erase(ALICE).receipt.removed_not_shredded, 2);
}

#[test]
fn steps_count_as_audit_rows_and_a_restriction_is_counted_though_it_stays() {
    let w = World::new();
    let (hers, _) = (w.support(ALICE), w.support(BOB));
    ["plan", "answer"].into_iter().for_each(|step| hers.step(RecordStep::new(step)).unwrap());
    let [with_steps, without] = [ALICE, BOB].map(|person| w.erase(person));
    assert_eq!(rows(&with_steps, "audit"), rows(&without, "audit") + 2);

    w.dana.subjects().restrict(RestrictSubject::new("carol", "asked")).unwrap();
    assert_eq!([rows(&w.erase("carol"), "restrictions"), rows(&without, "restrictions")], [1, 0]);
}

#[test]
fn whoever_may_find_erase_or_audit_reads_erasures() {
    let w = World::new();
    let others = [("finder", "subjects.find"), ("eraser", "subjects.erase"), ("auditor", "audit")];
    let mut members = json!({"dana": ["admin"], "omar": []});
    others.iter().for_each(|(member, permission)| members[member] = json!([permission]));
    w.apply(json!({"members": members}));
    let id = w.erase(ALICE).id;
    for (member, _) in others {
        assert_eq!(w.kf.acting_as(member).erasures().list(ListErasures::new()).unwrap()[0].id, id);
    }
    let erasures = w.omar.erasures();
    let refusals = [code(erasures.get(GetErasure::new(id))), code(erasures.list(ListErasures::new()))];
    assert_eq!(refusals, ["permission_denied"; 2]);
}
