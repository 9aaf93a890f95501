//! References on records, and the events that hand them back.

use super::*;

on_both_stores!(a_records_reference_comes_back_by_every_route);

/// Takes each event's type with each of its references.
pub fn announced(w: &World) -> Vec<String> {
    let mut found = Vec::new();
    for event in w.kf.events().claim(ClaimEvents::new("test")).unwrap() {
        found.extend(event.references.iter().map(|it| format!("{} {}", event.r#type, it.r#ref)));
        w.kf.events().ack(AckEvent::new(event.id)).unwrap();
    }
    found.sort();
    found
}

fn mirrored(job: Job, write: Write, row: &str) -> Id {
    let id = job.memory().write(write).unwrap().id;
    job.attach(Attach::new("vectors", row).record(id)).unwrap();
    job.finish(FinishJob::new()).unwrap();
    id
}

fn a_records_reference_comes_back_by_every_route(w: &World) {
    let forgotten = mirrored(w.support(ALICE), "x".into(), "forgotten");
    mirrored(w.support(ALICE), Write::from("x").namespace(["drafts"]), "cleared");
    mirrored(w.support(ALICE), Write::from("x").ends(period("1d")), "ended");
    mirrored(w.support(ALICE), Write::from("x").mentions([BOB]), "mention");
    let hers = mirrored(w.support(ALICE), "x".into(), "erased");
    let nightly = w.chat(&[]);
    text_of(&nightly, by_id(hers).anyone(true)).unwrap();
    mirrored(nightly, "x".into(), "derived");
    assert_eq!(code(w.support(CY).attach(Attach::new("vectors", "x").record(hers))), "record_not_found");
    assert_eq!(announced(w), NOTHING);

    w.support(ALICE).memory().forget(Forget::new(forgotten)).unwrap();
    w.support(ALICE).memory().clear(Clear::new().namespace(["drafts"])).unwrap();
    w.sweep_after(2 * DAY);
    assert_eq!(announced(w), ["cleared", "ended", "forgotten"].map(|row| format!("retention.references {row}")));
    w.erase(BOB);
    assert_eq!(announced(w), ["subject.erase.references mention"]);
    w.erase(ALICE);
    assert_eq!(announced(w), ["subject.erase.references derived", "subject.erase.references erased"]);
}

#[test]
fn a_correction_hands_back_the_reference() {
    let w = strict();
    w.apply(json!({"members": {"dana": ["admin"], "omar": ["admin"], ALICE: []}}));
    let job = w.kf.job(StartJob::new("helper").purpose("support").subject(ALICE).member(ALICE)).unwrap();
    let id = mirrored(job, "Lyons".into(), "stale");
    w.kf.acting_as(ALICE).collections().correct(CorrectRecord::new(id, "Lyon")).unwrap();
    assert_eq!(announced(&w), ["memory.correct.references stale"]);
}

#[test]
fn a_restriction_an_objection_and_their_lifting_are_announced() {
    let w = strict_with(|options| options.row_budget(12));
    let (job, nightly) = (w.support(ALICE), w.chat(&[]));
    job.attach(Attach::new("tickets", "of the job")).unwrap();
    mirrored(job, "x".into(), "of the record");
    anyones(&nightly);
    mirrored(nightly, "x".into(), "derived");
    mirrored(w.support(BOB), "x".into(), "his");
    let all =
        |kind: &str| ["derived", "of the job", "of the record"].map(|row| format!("subject.{kind}.references {row}"));

    w.restrict(ALICE);
    assert_eq!(announced(&w), all("restrict"));
    w.lift(ALICE);
    assert_eq!(announced(&w), all("restrict.lift"));
    w.dana.subjects().object(ObjectToPurpose::new(ALICE, "marketing", "asked")).unwrap();
    assert_eq!(announced(&w), NOTHING);
    w.dana.subjects().object(ObjectToPurpose::new(ALICE, "support", "asked")).unwrap();
    assert_eq!(announced(&w), all("object"));
    w.dana.subjects().lift(LiftRestriction::new(ALICE, "settled").purpose("support")).unwrap();
    assert_eq!(announced(&w), all("object.lift"));
}
