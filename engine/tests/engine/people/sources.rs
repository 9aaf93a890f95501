//! What a job makes from the memory that it asked for.

use super::*;
use crate::exports::stored;

on_both_stores!(erasing_a_source_takes_what_was_stored_after_the_read, a_source_is_followed_from_tree_to_tree);

/// A job about nobody that has read Alice's note.
fn nightly(w: &World) -> Job {
    let (id, job) = (w.write(ALICE, "her illness").id, w.chat(&[]));
    job.memory().write("before").unwrap();
    text_of(&job, by_id(id).anyone(true)).unwrap();
    job
}

fn erasing_a_source_takes_what_was_stored_after_the_read(w: &World) {
    let (id, job) = (w.write(ALICE, "her illness").id, w.chat(&[]));
    let store = |mark: &str| {
        job.board().set(SetNote::new(mark, mark)).unwrap();
        job.attach(Attach::new("reports", mark)).unwrap();
        let kind = job.memory().write(mark).unwrap().kind;
        (kind, job.files().put(PutFile::new("out", mark)).unwrap().id, job.seal(Seal::new(mark)).unwrap())
    };
    let before = store("EARLY");
    text_of(&job, by_id(id).anyone(true)).unwrap();
    let after = store("DERIVED");
    assert_eq!((before.0, after.0), (Kind::Work, Kind::Person));
    assert_eq!(given(&w.chat(&[])), ["DERIVED", "EARLY"]);
    assert_eq!(given(&w.support(BOB)), ["EARLY"]);
    assert_eq!(w.count(ALICE, "versions"), 2);

    assert_eq!(w.erase(ALICE).status, ErasureStatus::Done);
    assert_eq!(anyones(&w.chat(&[])), ["EARLY"]);
    assert_eq!(code(w.kf.unseal(Unseal::new(after.2))), "erased");
    assert_eq!(code(job.files().read(ReadFile::new(after.1))), "file_not_found");
    assert!(job.board().get(GetNote::new("DERIVED")).unwrap().is_null());
    assert_eq!(&*w.kf.unseal(Unseal::new(before.2)).unwrap(), b"EARLY");
    assert_eq!(&*job.files().read(ReadFile::new(before.1)).unwrap(), b"EARLY");
    assert_eq!(job.board().get(GetNote::new("EARLY")).unwrap(), "EARLY");
    assert_eq!(references::announced(w), ["subject.erase.references DERIVED"]);
    Copy::of_tenant(w, true).lacks(&["DERIVED"]);
    // It still has her text in its own memory.
    assert_eq!([code(job.memory().write("again")), code(job.seal(Seal::new("again")))], ["source_erased"; 2]);
}

fn a_source_is_followed_from_tree_to_tree(w: &World) {
    let (first, his) = (nightly(w), w.write(BOB, "his debt").id);
    let of_her = first.memory().write("of her").unwrap().id;
    text_of(&first, by_id(his).anyone(true)).unwrap();
    let of_both = first.memory().write("of both").unwrap().id;
    for id in [of_her, of_both] {
        let second = w.chat(&[]);
        let text = text_of(&second, by_id(id)).unwrap();
        write_and_finish(second, format!("copy {text}"));
    }
    w.erase(BOB);
    assert_eq!(given(&w.chat(&[])), ["before", "copy of her", "of her"]);
    w.erase(ALICE);
    assert_eq!(given(&w.chat(&[])), ["before"]);
}

#[test]
fn a_source_outlives_the_tree_that_it_came_through() {
    let w = strict();
    let (summary, second) = (write_and_finish(nightly(&w), "summary").id, w.chat(&[]));
    text_of(&second, by_id(summary)).unwrap();
    write_and_finish(second, "copy");
    w.chat(&[]).memory().forget(Forget::new(summary)).unwrap();
    w.apply(json!({"retention": {"jobs": "2d"}}));
    w.clock.advance(DAY);
    let third = w.chat(&[]);
    assert_eq!(given(&third), ["before", "copy"]);
    write_and_finish(third, "copy of the copy");
    w.sweep_after(DAY + DAY / 2);
    assert_eq!(given(&w.chat(&[])), ["copy of the copy"]);
    w.erase(ALICE);
    assert_eq!(given(&w.chat(&[])), NOTHING);
}

#[test]
fn a_restriction_hides_it_and_an_objection_hides_it_from_that_purpose() {
    let w = strict();
    let job = nightly(&w);
    let sealed = job.seal(Seal::new("summary")).unwrap();
    write_and_finish(job, "summary");
    w.restrict(ALICE);
    assert_eq!(anyones(&w.chat(&[])), ["before"]);
    assert_eq!(code(w.kf.unseal(Unseal::new(sealed))), "subject_restricted");
    Copy::of_tenant(&w, true).lacks(&["\"summary"]);
    w.lift(ALICE);
    w.dana.subjects().object(ObjectToPurpose::new(ALICE, "quality", "asked")).unwrap();
    assert_eq!(given(&w.job("helper", "quality", &[])), ["before"]);
    assert_eq!(given(&w.chat(&[])), ["before", "summary"]);
}

#[test]
fn a_hold_on_a_source_keeps_it_hidden_until_the_release() {
    let w = strict();
    write_and_finish(nightly(&w), Write::from("SUMMARY").ends(period("1d")));
    let hold = w.hold(ALICE);
    w.sweep_after(2 * DAY);
    let erasure = w.erase(ALICE);
    assert_eq!((erasure.status, w.count(ALICE, "versions")), (ErasureStatus::Deferred, 2));
    assert_eq!(anyones(&w.chat(&[])), ["before"]);
    Copy::of(&w, ALICE, true).has(&["SUMMARY"]);
    w.release(hold);
    assert_eq!((w.status_of(&erasure), w.count(ALICE, "versions")), (ErasureStatus::Done, 0));
}

#[test]
fn keep_for_defers_only_what_was_reached() {
    let w = strict();
    let books = |people: &[&str]| w.job("bookkeeper", "billing", people);
    let (invoice, his) = (write_and_finish(books(&[ALICE]), "invoice").id, books(&[BOB]));
    his.memory().write("his own").unwrap();
    text_of(&his, by_id(invoice).anyone(true)).unwrap();
    write_and_finish(his, "compared with hers");
    let erasure = w.erase(ALICE);
    assert_eq!((erasure.status, w.count(BOB, "versions")), (ErasureStatus::Deferred, 2));
    assert_eq!(given(&books(&[BOB])), ["his own"]);
}

#[test]
fn what_is_written_after_a_deferred_erasure_does_not_make_them_a_source() {
    let w = strict();
    w.write(ALICE, note("about Bob").mentions([BOB]));
    let hold = w.hold(BOB);
    w.erase(BOB);
    w.write(ALICE, note("about her alone"));
    let job = w.chat(&[]);
    assert_eq!(anyones(&job), ["about her alone"]);
    write_and_finish(job, "summary");
    w.release(hold);
    assert_eq!(given(&w.chat(&[])), ["summary"]);
}

#[test]
fn a_job_with_sources_needs_a_grant_and_changes_no_work_record_unless_it_vouches() {
    let w = strict();
    let (work, job) = (write_and_finish(w.chat(&[]), note("0 tickets")).id, nightly(&w));
    assert_eq!(code(job.memory().write(Write::from("hers").id(work))), "not_own_record");
    assert_ne!(job.memory().write(note("hers")).unwrap().id, work);
    let count = job.memory().write(note("1 ticket").anonymous(true)).unwrap();
    assert_eq!((count.id, count.kind), (work, Kind::Work));
    let writes = w.entries(AuditEntries::new().event("memory.write"));
    assert_eq!(writes.iter().filter(|entry| entry.detail["anonymous"] == true).count(), 1);
    assert_eq!(code(w.support(BOB).memory().write(Write::from("x").anonymous(true))), "invalid_input");

    let review = w.job("helper", "quality", &[]);
    anyones(&review);
    assert_eq!(code(review.memory().write("a finding")), "person_memory_off");
    w.erase(ALICE);
    assert_eq!(w.read(BOB, "note").unwrap(), "1 ticket");
}

#[test]
fn many_trees_are_hidden_and_erased_under_a_small_budget_and_after_a_restore() {
    let w = strict_with(|options| options.row_budget(12));
    let mut last = write_and_finish(nightly(&w), "copy").id;
    // A chain, and a fan.
    for number in 0..30 {
        let job = w.chat(&[]);
        text_of(&job, by_id(last)).unwrap();
        let written = job.memory().write_many(WriteMany::new().writes(["copy"; 3])).unwrap();
        last = if number < 15 { written[0].id } else { last };
    }
    let backup = w.backup("backup");
    w.restrict(ALICE);
    assert_eq!(anyones(&w.chat(&[])), ["before"]);
    assert_eq!(anyones(&w.restored(&backup, w.with_ledger()).0.chat(&[])), ["before"]);
    w.lift(ALICE);
    assert_eq!(given(&w.chat(&[])).len(), 92);

    assert_eq!(rows(&w.erase(ALICE), "versions"), 92);
    for w in [&w, &w.restored(&backup, w.with_ledger()).0] {
        assert_eq!(stored(w)["versions"].len(), 1);
        assert!(w.kf.doctor().unwrap().ok);
    }
}

#[test]
fn a_restriction_hides_it_before_every_tree_is_flagged() {
    let w = strict();
    let (his, hers, first) = (w.write(BOB, "his debt").id, w.write(ALICE, "her illness").id, w.chat(&[]));
    text_of(&first, by_id(his).anyone(true)).unwrap();
    let of_him = first.memory().write("of him").unwrap().id;
    text_of(&first, by_id(hers).anyone(true)).unwrap();
    let mut of_both = write_and_finish(first, "of both").id;
    for job in (0..12).map(|_| w.chat(&[])) {
        text_of(&job, by_id(of_him)).unwrap();
        job.memory().write("of him").unwrap();
        text_of(&job, by_id(of_both)).unwrap();
        of_both = write_and_finish(job, "of both").id;
    }
    let wire = crate::recovery::tripwire::Tripwire::new(std::sync::Arc::new(|| {}));
    let failing = w.beside(|options| wire.open(&w.data(), options.row_budget(12)));
    let is_acknowledged = |step: &u64| {
        wire.arm(*step);
        failing.dana.subjects().restrict(RestrictSubject::new(ALICE, "asked")).is_ok()
    };
    (0..100).find(is_acknowledged).unwrap();
    assert!(stored(&w)["flagged_sources"].len() < 6);
    assert_eq!(given(&w.chat(&[])), ["of him"; 13]);
}

#[test]
fn an_objection_or_a_hold_from_before_the_read_reaches_what_is_made_and_copied() {
    let summary_and_copy = |w: &World| {
        let (summary, second) = (write_and_finish(nightly(w), "summary").id, w.chat(&[]));
        text_of(&second, by_id(summary)).unwrap();
        second.board().set(SetNote::new("note", "copied")).unwrap();
        write_and_finish(second, "copy");
    };
    let w = strict();
    w.dana.subjects().object(ObjectToPurpose::new(ALICE, "quality", "asked")).unwrap();
    summary_and_copy(&w);
    assert_eq!(given(&w.job("helper", "quality", &[])), ["before"]);

    let w = strict();
    let hold = w.hold(ALICE);
    summary_and_copy(&w);
    w.sweep_after(400 * DAY);
    assert_eq!((w.count(ALICE, "versions"), stored(&w)["boards"].len()), (3, 1));
    w.release(hold);
    let left = stored(&w);
    assert_eq!(["versions", "boards", "sources", "flagged_sources"].map(|table| left[table].len()), [0; 4]);
}

#[test]
fn a_source_counts_from_the_first_route_by_which_it_came() {
    for is_direct_first in [true, false] {
        let w = strict();
        let (first, second) = (nightly(&w), w.chat(&[]));
        let (hers, summary) = (w.write(ALICE, "her debt").id, first.memory().write("summary").unwrap().id);
        let mut last = summary;
        for id in if is_direct_first { [hers, summary] } else { [summary, hers] } {
            text_of(&second, by_id(id).anyone(true)).unwrap();
            last = second.memory().write("copy").unwrap().id;
        }
        // A route that leads back where it began.
        text_of(&first, by_id(last)).unwrap();
        assert_eq!(w.count(ALICE, "versions"), 5);
        w.restrict(ALICE);
        assert_eq!(anyones(&w.chat(&[])), ["before"]);
    }
}

#[test]
fn a_tree_keeps_its_sources_when_another_that_read_from_it_goes() {
    let w = strict();
    let (summary, reader) = (write_and_finish(nightly(&w), "summary").id, w.support(CY));
    text_of(&reader, by_id(summary).anyone(true)).unwrap();
    w.erase(CY);
    w.erase(ALICE);
    assert_eq!(anyones(&w.chat(&[])), ["before"]);
}

#[test]
fn a_second_purpose_of_a_known_source_is_noted_too() {
    let w = strict();
    let grant = |purpose| json!({"agent": "helper", "purpose": purpose, "reason": "to help"});
    w.apply(json!({"person_memory": [grant("support"), grant("quality")]}));
    let review = |people| w.job("helper", "quality", people);
    let (rating, order) = (write_and_finish(review(&[ALICE]), "her rating").id, w.write(ALICE, "her order").id);
    let job = review(&[]);
    for (id, text) in [(rating, "of her rating"), (order, "of her order")] {
        text_of(&job, by_id(id).anyone(true)).unwrap();
        job.memory().write(text).unwrap();
    }
    w.dana.subjects().erase(EraseSubject::new(ALICE, "asked").purpose("support")).unwrap();
    assert_eq!(given(&review(&[])), ["of her rating"]);
}

#[test]
fn a_members_own_collection_hides_what_mentions_or_is_made_from_someone_restricted() {
    let w = strict();
    w.write(ALICE, "her illness");
    let job = w.kf.job(StartJob::new("helper").purpose("support").subject("dana").member("dana")).unwrap();
    job.memory().write(Write::from("about Bob").mentions([BOB])).unwrap();
    job.memory().write(note("her own")).unwrap();
    anyones(&job);
    write_and_finish(job, "summary");
    let listed = || sorted(w.dana.collections().list(ListInCollection::new()));
    // An objection flags a source, and closes nothing to a member.
    w.dana.subjects().object(ObjectToPurpose::new(ALICE, "marketing", "asked")).unwrap();
    assert_eq!(listed(), ["about Bob", "her own", "summary"]);
    w.restrict(ALICE);
    assert_eq!(listed(), ["about Bob", "her own"]);
    w.restrict(BOB);
    assert_eq!(listed(), ["her own"]);
}

#[test]
fn a_reply_goes_with_its_source_whether_or_not_its_turn_is_still_stored() {
    for days in [0, 3] {
        let w = strict();
        w.apply(json!({"retention": {"jobs": "2d"}}));
        let (hers, chats) = (w.write(ALICE, "her illness").id, w.dana.conversations());
        let chat = chats.create(CreateConversation::new("Cases")).unwrap().id;
        let turn = chats.turn(StartTurn::new(chat, "helper", "Who is ill?").purpose("support")).unwrap();
        turn.conversation().reply(Reply::new("Let me look")).unwrap();
        text_of(&turn, by_id(hers).anyone(true)).unwrap();
        turn.conversation().reply(Reply::new("She is")).unwrap();
        turn.finish(FinishJob::new()).unwrap();
        w.sweep_after(days * DAY);
        assert_eq!(w.erase(ALICE).status, ErasureStatus::Done);
        let said = chats.messages(ListMessages::new(chat)).unwrap().into_iter().map(|message| message.text);
        assert_eq!(Vec::from_iter(said), ["Who is ill?", "Let me look"], "{days}");
    }
}

#[test]
fn a_receipt_counts_what_was_made_from_a_person_and_the_trees_that_keep_it() {
    let w = strict();
    let [free, held] = [nightly(&w), nightly(&w)];
    for job in [&free, &held] {
        job.memory().write("summary").unwrap();
    }
    w.dana.holds().place(PlaceHold::new("a dispute").job(held.id())).unwrap();
    let erasure = w.erase(ALICE);
    assert_eq!(erasure.receipt.removed_not_shredded, 1);
    assert_eq!(Vec::from_iter(erasure.deferred.iter().map(|deferral| deferral.jobs)), [1]);
}

#[test]
fn an_erasure_goes_on_when_a_derived_tree_goes_with_the_last_version_of_a_batch() {
    for budget in 1..=48 {
        let w = strict_with(|options| options.row_budget(budget));
        w.apply(json!({"retention": {"jobs": "35d", "abandon_after": "30d"}}));
        let [first, second] = [nightly(&w), nightly(&w)];
        w.clock.advance(29 * DAY);
        for (job, text) in [(&second, "A-SUMMARY"), (&first, "ANOTHER"), (&first, "A-THIRD")] {
            job.memory().write(text).unwrap();
        }
        w.sweep_after(7 * DAY);
        assert_eq!(w.erase(ALICE).status, ErasureStatus::Done, "with a budget of {budget}");
        Copy::of_tenant(&w, true).lacks(&["A-SUMMARY", "ANOTHER", "A-THIRD"]);
    }
}
