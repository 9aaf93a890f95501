//! How far a hold reaches beyond the jobs that it names.

use keepfor::*;
use serde_json::json;

use crate::support::*;

fn hold(w: &World, target: impl FnOnce(PlaceHold) -> PlaceHold) -> ReleaseHold {
    ReleaseHold::new(w.dana.holds().place(target(PlaceHold::new("dispute"))).unwrap().id, "settled")
}

#[test]
fn a_hold_on_a_person_keeps_what_others_wrote_after_them_but_not_before() {
    let w = World::new();
    let id = w.write(BOB, "before her").id;
    w.write(ALICE, Write::from("hers").id(id));
    ["quoting her", "again"].into_iter().for_each(|text| _ = w.write(BOB, Write::from(text).id(id)));
    let release = hold(&w, |hold| hold.subject(ALICE));

    let erasure = w.erase(BOB);

    assert_eq!((erasure.status, rows(&erasure, "versions")), (ErasureStatus::Deferred, 1));
    w.dana.holds().release(release).unwrap();
    w.sweep();
    let erasure = w.dana.erasures().get(GetErasure::new(erasure.id)).unwrap();
    assert_eq!((erasure.status, rows(&erasure, "versions")), (ErasureStatus::Done, 4));
}

#[test]
fn a_hold_defers_the_erasure_of_a_person_who_has_no_jobs() {
    let w = World::new();
    w.dana.subjects().link(LinkSubjects::new(ALICE, "user 7", "same person")).unwrap();
    let release = hold(&w, |hold| hold.subject(ALICE));
    assert_eq!(w.erase(ALICE).status, ErasureStatus::Deferred);
    w.dana.holds().release(release).unwrap();
    assert_eq!(w.sweep().erasures_finished, 1);
}

#[test]
fn a_hold_on_an_agent_keeps_a_conversation_that_has_outlived_its_jobs() {
    let w = World::new();
    let chats = w.omar.conversations();
    let id = chats.create(CreateConversation::new("Old")).unwrap().id;
    chats.turn(StartTurn::new(id, "helper", "Hello").purpose("support")).unwrap().finish(FinishJob::new()).unwrap();
    w.sweep_after(400 * DAY);
    let release = hold(&w, |hold| hold.agent("helper"));

    chats.delete(DeleteConversation::new(id)).unwrap();

    assert_eq!((w.sweep().deletions_finished, w.count("omar", "trees"), w.count("omar", "messages")), (0, 0, 1));
    w.dana.holds().release(release).unwrap();
    assert_eq!((w.sweep().deletions_finished, w.count("omar", "messages")), (1, 0));
}

#[test]
fn a_hold_on_an_agent_keeps_audit_entries_that_have_outlived_its_jobs() {
    let w = World::new();
    w.apply(json!({"retention": {"jobs": "10d", "audit": "30d"}}));
    ["helper", "scorer"].into_iter().for_each(|agent| _ = write_and_finish(w.about_nobody(agent), "x"));
    w.sweep_after(10 * DAY);
    hold(&w, |hold| hold.agent("helper"));
    w.sweep_after(20 * DAY);
    let writes = w.entries(AuditEntries::new().event("memory.write"));
    assert_eq!(writes.iter().map(|entry| entry.agent.as_deref()).collect::<Vec<_>>(), [Some("helper")]);
}

fn actors_of(w: &World, event: &str) -> Vec<Option<String>> {
    let entries = w.omar.audit().entries(AuditEntries::new().event(event)).unwrap();
    entries.map(|entry| entry.unwrap().actor).collect()
}

#[test]
fn erasing_the_admin_who_placed_a_hold_waits_for_its_release() {
    let w = World::new();
    let release = hold(&w, |hold| hold.agent("scorer"));
    let erasure = w.omar.subjects().erase(EraseSubject::new("dana", "left")).unwrap();
    w.sweep_after(DAY);
    assert_eq!(erasure.status, ErasureStatus::Deferred);
    assert_eq!(w.omar.holds().list(ListHolds::new()).unwrap()[0].reason.as_deref(), Some("dispute"));
    assert_eq!(actors_of(&w, "hold.place"), [Some("dana".to_owned())]);

    w.omar.holds().release(release).unwrap();
    w.sweep();
    assert_eq!(w.omar.erasures().get(GetErasure::new(erasure.id)).unwrap().status, ErasureStatus::Done);
    assert_eq!(actors_of(&w, "hold.place"), [None]);
}

#[test]
fn erasing_an_admin_waits_only_for_a_hold_that_covers_one_of_their_acts() {
    for (held, actor) in [(ALICE, Some("dana".to_owned())), (BOB, None)] {
        let w = World::new();
        w.restrict(ALICE);
        w.omar.holds().place(PlaceHold::new("dispute").subject(held)).unwrap();
        let erasure = w.omar.subjects().erase(EraseSubject::new("dana", "left")).unwrap();
        assert_eq!(erasure.status == ErasureStatus::Deferred, actor.is_some());
        assert_eq!(actors_of(&w, "subject.restrict"), [actor]);
    }
}

#[test]
fn pruning_keeps_the_entry_that_placed_a_live_hold() {
    let w = World::new();
    w.apply(json!({"retention": {"audit": "30d"}}));
    let release = hold(&w, |hold| hold.agent("scorer"));
    w.restrict(ALICE);
    w.about_nobody("helper");
    w.sweep_after(31 * DAY);
    assert_eq!([w.events("hold.place"), w.events("subject.restrict")], [1, 0]);
    w.dana.holds().release(release).unwrap();
    w.sweep();
    assert!(w.events("hold.place") == 0 && w.chain_verifies());
}

#[test]
fn erasing_an_admin_waits_for_a_hold_on_someone_whose_record_they_have_just_corrected() {
    let w = World::new();
    let id = w.write(ALICE, "wrong").id;
    w.omar.holds().place(PlaceHold::new("dispute").subject(ALICE)).unwrap();
    w.dana.subjects().correct(CorrectSubject::new(ALICE, id, "right", "asked")).unwrap();
    assert_eq!(w.omar.subjects().erase(EraseSubject::new("dana", "left")).unwrap().status, ErasureStatus::Deferred);
}

#[test]
fn erasing_an_admin_waits_for_a_hold_on_someone_whom_their_act_names_only_by_a_version() {
    let embedder = |texts: &[String]| Ok(vec![vec![1.0]; texts.len()]);
    let w = World::opened(|dir, options| open(dir, options.policy(POLICY).embedder(embedder)));
    w.write(ALICE, "hers");
    w.omar.holds().place(PlaceHold::new("dispute").subject(ALICE)).unwrap();
    w.dana.memory().reembed(Reembed::new("a new model")).unwrap();
    assert_eq!(w.omar.subjects().erase(EraseSubject::new("dana", "left")).unwrap().status, ErasureStatus::Deferred);
}
