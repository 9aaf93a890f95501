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
