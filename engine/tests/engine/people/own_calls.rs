//! What a person does for themselves, and corrections.

use super::*;

on_both_stores!(a_person_reaches_their_own_memory_alone, no_route_gives_what_was_corrected);

fn a_person_reaches_their_own_memory_alone(w: &World) {
    let hers = w.write(ALICE, "her order").id;
    write_and_finish(w.job("bookkeeper", "billing", &[ALICE]), "her invoice");
    let shared = write_and_finish(w.chat(&[ALICE, BOB]), "their trip").id;
    let his = w.write(BOB, Write::from("his sister").mentions([ALICE])).id;
    w.restrict(ALICE);

    let alice = w.kf.person(ALICE);
    let listed = alice.memories().unwrap();
    let shown = Vec::from_iter(listed.iter().map(|it| (it.text.as_deref().unwrap(), it.purpose.as_deref().unwrap())));
    assert_eq!(shown, [("their trip", "support"), ("her invoice", "billing"), ("her order", "support")]);
    assert!(listed.iter().all(|it| it.ends.is_some() && it.subjects == [ALICE]));
    for (id, refusal) in [(shared, "not_own_record"), (his, "record_not_found")] {
        assert_eq!(code(alice.correct(CorrectMine::new(id, "changed"))), refusal);
        assert_eq!(code(alice.forget(ForgetMine::new(id))), refusal);
    }
    alice.forget(ForgetMine::new(hers)).unwrap();
    assert_eq!(sorted(alice.memories()), ["her invoice", "their trip"]);
    assert_eq!(sorted(w.kf.person(CY).memories()), NOTHING);

    let objections = [(); 2].map(|()| w.kf.person(BOB).object(ObjectMyself::new("marketing")).unwrap().id);
    assert!(objections[0] == objections[1] && !w.admits(BOB, "marketing") && w.admits(BOB, "support"));
    w.dana.subjects().correct(CorrectSubject::new(ALICE, shared, "their walk", "she asked")).unwrap();
    assert_eq!(sorted(w.kf.person(BOB).memories()), ["his sister", "their walk"]);
}

fn no_route_gives_what_was_corrected(w: &World) {
    w.write(ALICE, note("Lions"));
    let wrong = note("Lyons").data(json!({"city": "Lyons"})).labels(["address"]).embedding(vec![1.0, 0.0]);
    let written = w.write(ALICE, wrong.mentions([BOB]).ends(period("30d")));
    w.clock.advance(DAY);
    let corrected = w.kf.person(ALICE).correct(CorrectMine::new(written.id, "Lyon")).unwrap();
    assert_eq!((corrected.version, corrected.ends), (3, written.ends));

    let job = w.support(ALICE);
    let record = job.memory().read("note").unwrap().unwrap();
    assert_eq!(
        (record.text.as_deref(), record.data, record.labels),
        (Some("Lyon"), json!(null), vec!["address".to_owned()])
    );
    assert_eq!(texts(job.memory().history(History::new(written.id))), ["Lyon"]);
    assert_eq!(texts(job.memory().recall(Recall::new().embedding(vec![1.0, 0.0]))), NOTHING);
    Copy::of_tenant(w, true).lacks(&["Lions", "Lyons"]);
    w.erase(BOB);
    assert_eq!(w.read(ALICE, "note"), None, "it still mentions him");
}

#[test]
fn a_hold_or_keep_for_keeps_the_wrong_text_out_of_sight() {
    let w = strict();
    let billing = || w.job("bookkeeper", "billing", &[ALICE]);
    let (held, kept) = (w.write(ALICE, note("Lyons")).id, write_and_finish(billing(), note("40 euros")).id);
    let hold = w.hold(ALICE);
    w.kf.person(ALICE).correct(CorrectMine::new(held, "Lyon")).unwrap();
    w.dana.subjects().correct(CorrectSubject::new(ALICE, kept, "4 euros", "she asked")).unwrap();
    assert_eq!(texts(w.support(ALICE).memory().history(History::new(held))), ["Lyon"]);
    assert_eq!(texts(billing().memory().history(History::new(kept))), ["4 euros"]);
    assert_eq!(w.count(ALICE, "versions"), 4);
    w.release(hold);
    assert_eq!(w.count(ALICE, "versions"), 3);
    let by_priya = w.kf.acting_as("priya").subjects().correct(CorrectSubject::new(ALICE, held, "x", "mine"));
    assert_eq!(code(by_priya), "permission_denied");
}

#[test]
fn a_restore_brings_back_nothing_that_was_corrected_or_forgotten() {
    let w = strict();
    let (wrong, forgotten) = (w.write(ALICE, note("Lyons")).id, w.write(ALICE, "asthma").id);
    w.write(ALICE, "tea");
    let backup = w.backup("backup");
    w.kf.person(ALICE).correct(CorrectMine::new(wrong, "Lyon")).unwrap();
    w.kf.person(ALICE).forget(ForgetMine::new(forgotten)).unwrap();
    w.kf.log_deletions().unwrap();
    let (restored, _) = w.restored(&backup, w.with_ledger());
    assert_eq!(given(&restored.support(ALICE)), ["tea"]);
    Copy::of_tenant(&restored, true).lacks(&["Lyons", "asthma"]);
}

#[test]
fn a_person_is_shown_a_record_until_the_instant_of_its_end() {
    let w = strict();
    w.write(ALICE, Write::from("hers").ends(period("1d")));
    let shown = [DAY - 1, 1].map(|micros| {
        w.clock.advance(micros);
        w.kf.person(ALICE).memories().unwrap().len()
    });
    assert_eq!(shown, [1, 0]);
}
