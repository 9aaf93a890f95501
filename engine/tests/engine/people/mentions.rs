//! A passing mention, and what a person's own bundle has of other people's jobs.

use super::*;

on_both_stores!(erasing_someone_mentioned_takes_that_record_and_no_more);

fn chat_that_mentions_bob(w: &World) {
    let chat = w.support(ALICE);
    for write in [note("first"), note("BROTHER is ill").mentions([BOB]), note("he is better"), "HER CARD".into()] {
        chat.memory().write(write).unwrap();
    }
    chat.finish(FinishJob::new()).unwrap();
}

fn erasing_someone_mentioned_takes_that_record_and_no_more(w: &World) {
    chat_that_mentions_bob(w);
    assert_eq!(given(&w.support(BOB)), NOTHING);
    w.restrict(BOB);
    assert_eq!(given(&w.support(ALICE)), ["HER CARD"]);
    w.lift(BOB);
    let id = w.support(ALICE).memory().read("note").unwrap().unwrap().id;
    assert_eq!(w.erase(BOB).status, ErasureStatus::Done);
    assert_eq!(given(&w.support(ALICE)), ["HER CARD"]);
    assert_eq!(texts(w.support(ALICE).memory().history(History::new(id))), ["first", "(emptied)", "(emptied)"]);
}

#[test]
fn a_deferred_erasure_of_someone_mentioned_hides_no_more_in_either_mode() {
    for w in [strict(), World::new()] {
        chat_that_mentions_bob(&w);
        w.hold(BOB);
        assert_eq!((w.erase(BOB).status, w.count(BOB, "versions")), (ErasureStatus::Deferred, 2));
        assert_eq!(given(&w.support(ALICE)), ["HER CARD"]);
    }
}

#[test]
fn an_own_bundle_has_only_what_was_written_for_them() {
    for w in [strict(), World::new()] {
        chat_that_mentions_bob(&w);
        let chat = w.support(ALICE);
        let for_him = child(&chat, BOB);
        for (job, mark) in [(&chat, "ROOT"), (&for_him, "CHILD")] {
            job.memory().write(format!("{mark}-TEXT")).unwrap();
            job.files().put(PutFile::new("out", format!("{mark}-FILE"))).unwrap();
        }
        chat.board().set(SetNote::new("plan", "ROOT-NOTE")).unwrap();
        chat.attach(Attach::new("tickets", "ROOT-ROW")).unwrap();
        let of_the_root = ["ROOT-TEXT", "ROOT-FILE", "ROOT-NOTE", "ROOT-ROW", "BROTHER"];

        let own = Copy::own(&w, BOB);
        own.has(&["CHILD-TEXT", "CHILD-FILE"]);
        own.lacks(&of_the_root);
        assert!(own.export.left_out.iter().any(|it| it.reason == LeftOutReason::AboutOthers));
        Copy::of(&w, BOB, true).has(&of_the_root);
        Copy::own(&w, ALICE).has(&of_the_root);
    }
}

#[test]
fn an_own_bundle_lists_what_is_derived_without_its_text() {
    let (w, summary) = (strict(), "SUMMARY of both");
    w.write(ALICE, "hers");
    let his = w.support(BOB);
    anyones(&his);
    write_and_finish(his, summary);
    for person in [ALICE, BOB] {
        let own = Copy::own(&w, person);
        own.lacks(&[summary]);
        assert_eq!(own.rows("versions").iter().filter(|row| row["derived"] == true).count(), 1);
    }
}
