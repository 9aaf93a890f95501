//! Adopting an identifier, undoing a link, and requests about strangers.

use super::*;

on_both_stores!(two_customers_of_one_browser_stay_apart, each_side_of_an_undone_link_keeps_what_it_wrote);

const COOKIE: &str = "visitor-17";

impl World {
    fn link(&self, one: &str, other: &str) {
        self.dana.subjects().link(LinkSubjects::new(one, other, "the same person")).unwrap();
    }

    fn unlink(&self, subject: &str) {
        self.dana.subjects().unlink(UnlinkSubject::new(subject, "a mistake")).unwrap();
    }

    fn adopt(&self, person: &str, other: &str) -> Result<()> {
        self.kf.person(person).adopt(Adopt::new(other))
    }
}

fn two_customers_of_one_browser_stay_apart(w: &World) {
    for (person, text) in [(ALICE, "her visit"), (BOB, "his visit")] {
        assert_eq!(given(&w.support(COOKIE)), NOTHING);
        w.write(COOKIE, note(text));
        w.adopt(person, COOKIE).unwrap();
    }
    assert_eq!([ALICE, BOB].map(|person| given(&w.support(person))), [["her visit"], ["his visit"]]);
    w.erase(COOKIE);
    w.erase(ALICE);
    assert_eq!(anyones(&w.chat(&[])), ["his visit"]);
}

#[test]
fn an_adoption_brings_restrictions_and_holds_and_is_replayed() {
    let w = strict();
    w.write(COOKIE, "her visit");
    let (backup, hold) = (w.backup("backup"), w.hold(COOKIE));
    w.restrict(COOKIE);
    w.adopt(ALICE, COOKIE).unwrap();
    for w in [&w.restored(&backup, w.with_ledger()).0, &w] {
        assert!(!w.admits(ALICE, "support") && given(&w.support(COOKIE)).is_empty());
        w.lift(ALICE);
        assert_eq!(given(&w.support(ALICE)), ["her visit"]);
        let erasure = w.erase(ALICE);
        assert_eq!(erasure.status, ErasureStatus::Deferred);
        w.release(hold);
        assert_eq!(w.status_of(&erasure), ErasureStatus::Done);
    }
}

#[test]
fn an_identifier_that_is_linked_a_members_or_being_erased_is_not_adopted() {
    let w = strict();
    w.link(BOB, "his phone");
    write_and_finish(w.job("bookkeeper", "billing", &[CY]), "an invoice");
    w.erase(CY);
    assert_eq!(["his phone", "dana", CY].map(|other| code(w.adopt(ALICE, other))), ["not_adoptable"; 3]);
}

fn each_side_of_an_undone_link_keeps_what_it_wrote(w: &World) {
    w.write(ALICE, note("hers"));
    let preview = w.dana.subjects().preview_link(LinkSubjects::new(ALICE, BOB, "the same?")).unwrap();
    assert!(preview.subject.counts["versions"] == 1 && !preview.other.found && given(&w.support(BOB)).is_empty());
    w.link(ALICE, BOB);
    assert_eq!(w.write(BOB, note("his")).version, 2);
    w.unlink(BOB);
    assert_eq!([ALICE, BOB].map(|person| given(&w.support(person))), [["hers"], ["his"]]);
    w.erase(ALICE);
    assert_eq!(anyones(&w.chat(&[])), ["his"]);
}

#[test]
fn both_sides_keep_restrictions_and_holds_also_after_a_restore() {
    let w = strict().noted();
    let backup = w.backup("backup");
    w.link(ALICE, BOB);
    w.restrict(ALICE);
    let hold = w.hold(ALICE);
    w.unlink(BOB);
    for w in [&w.restored(&backup, w.with_ledger()).0, &w] {
        w.lift(ALICE);
        assert!(w.admits(ALICE, "support") && !w.admits(BOB, "support"));
        let erasure = w.erase(BOB);
        assert_eq!(erasure.status, ErasureStatus::Deferred);
        w.release(hold);
        assert_eq!((w.status_of(&erasure), given(&w.support(ALICE))), (ErasureStatus::Done, vec!["hers".into()]));
    }
}

#[test]
fn what_was_forgotten_after_an_unlink_parted_it_stays_gone_after_a_restore() {
    let w = strict();
    w.write(ALICE, note("hers"));
    let share = |text| {
        w.link(ALICE, BOB);
        let hers = w.support(ALICE).memory().list(List::new()).unwrap().pop().unwrap();
        w.write(BOB, Write::from(text).id(hers.id));
    };
    share("his first");
    w.unlink(BOB);
    share("his second");
    let backup = w.backup("backup");
    w.unlink(BOB);
    let his = w.support(BOB);
    his.memory().forget(Forget::new(his.memory().list(List::new()).unwrap()[0].id)).unwrap();
    w.sweep();
    for w in [&w.restored(&backup, w.with_ledger()).0, &w] {
        assert_eq!([ALICE, BOB].map(|person| given(&w.support(person))), [["hers"], ["his first"]]);
    }
}

#[test]
fn a_second_unlink_does_not_bring_back_the_id_of_a_part_that_was_forgotten() {
    let w = strict();
    let hers = w.write(ALICE, note("hers")).id;
    let parts = ["his first", "his second"].map(|text| {
        w.link(ALICE, BOB);
        w.write(BOB, Write::from(text).id(hers));
        w.unlink(BOB);
        let his = w.support(BOB);
        let part = his.memory().list(List::new()).unwrap()[0].id;
        his.memory().forget(Forget::new(part)).unwrap();
        part
    });
    assert_ne!(parts[0], parts[1]);
}

#[test]
fn an_unlink_parts_a_record_that_named_both_identifiers() {
    let w = strict();
    write_and_finish(w.chat(&[ALICE, BOB]), note("shared"));
    w.link(ALICE, BOB);
    w.write(ALICE, note("hers"));
    w.unlink(BOB);
    assert_eq!(given(&w.support(BOB)), ["shared"]);
    assert_eq!(w.read(ALICE, "note").unwrap(), "hers");
    w.erase(ALICE);
    assert_eq!(anyones(&w.chat(&[])), NOTHING);
}

#[test]
fn an_unlink_parts_what_a_tree_about_both_wrote_and_leaves_it_erasable_by_both() {
    for erased in [ALICE, BOB] {
        let w = strict();
        w.write(ALICE, note("hers"));
        w.link(ALICE, BOB);
        let batch = w.chat(&[]);
        child(&batch, ALICE).memory().write(note("hers again")).unwrap();
        child(&batch, BOB).memory().write(note("his")).unwrap();
        w.unlink(BOB);
        assert_eq!([ALICE, BOB].map(|person| given(&w.support(person))), [["hers again"], ["his"]]);
        assert_eq!(w.erase(erased).status, ErasureStatus::Done);
        assert!(anyones(&w.chat(&[])).is_empty() && w.kf.doctor().unwrap().ok);
    }
}

#[test]
fn a_link_can_be_undone_while_its_erasure_is_deferred() {
    let w = strict();
    write_and_finish(w.job("bookkeeper", "billing", &[ALICE]), "an invoice");
    w.link(ALICE, BOB);
    let erasure = w.erase(ALICE);
    w.write(BOB, "HE came back");
    w.unlink(BOB);
    Copy::own(&w, ALICE).lacks(&["HE came back"]);
    w.erase(ALICE);
    assert_eq!(given(&w.support(BOB)), ["HE came back"]);
    assert_eq!(w.status_of(&erasure), ErasureStatus::Deferred);
    w.sweep_after(8 * 366 * DAY);
    assert_eq!((w.status_of(&erasure), w.count(ALICE, "versions")), (ErasureStatus::Done, 0));
}

#[test]
fn no_request_makes_a_stranger_look_known() {
    let w = strict();
    w.apply(json!({"governance": {"four_eyes": true}}));
    let subjects = w.dana.subjects();
    assert!(!subjects.restrict(RestrictSubject::new(CY, "asked")).unwrap().found);
    assert!(!subjects.object(ObjectToPurpose::new(CY, "marketing", "asked")).unwrap().found);
    assert!(!w.admits(CY, "support") && !Copy::of(&w, CY, true).export.found && !Copy::own(&w, CY).export.found);
    let erasure = w.erase(CY);
    assert!(!erasure.found && !subjects.find(FindSubject::new(CY)).unwrap().found);
    w.omar.changes().approve(ApproveChange::new(erasure.change_id.unwrap(), "checked")).unwrap();
    let listed = w.dana.erasures().list(ListErasures::new()).unwrap().remove(0);
    assert_eq!((listed.status, listed.found, listed.receipt.found), (ErasureStatus::Done, false, false));

    let lifting = subjects.lift(LiftRestriction::new(CY, "settled")).unwrap();
    w.omar.changes().approve(ApproveChange::new(lifting.id, "checked")).unwrap();
    w.write(CY, "now there is something");
    assert!(subjects.find(FindSubject::new(CY)).unwrap().found);
}

#[test]
fn after_an_unlink_a_lift_in_any_spelling_leaves_the_other_side_restricted() {
    for (spelling, usual) in [("Alice <alice@example.com>", ALICE), ("030 901820", "+4930901820")] {
        let w = strict();
        w.apply(json!({"phone_region": "DE"}));
        w.restrict(spelling);
        w.link(BOB, usual);
        w.unlink(usual);
        w.lift(spelling);
        assert_eq!([spelling, usual, BOB].map(|person| w.admits(person, "support")), [true, true, false], "{usual}");
    }
}

#[test]
fn an_unlink_takes_what_was_written_about_one_side_out_of_the_others_own_collection() {
    let w = strict();
    w.link("dana", ALICE);
    write_and_finish(
        w.kf.job(StartJob::new("helper").purpose("support").subject(ALICE).member("dana")).unwrap(),
        "hers",
    );
    let id = w.dana.collections().list(ListInCollection::new()).unwrap()[0].id;
    w.dana.collections().correct(CorrectRecord::new(id, "in Dana's words")).unwrap();
    w.unlink(ALICE);
    assert_eq!(texts(w.dana.collections().list(ListInCollection::new())), ["in Dana's words"]);
    assert_eq!(given(&w.support(ALICE)), ["hers"]);
}

#[test]
fn a_version_that_an_unlink_moves_still_goes_with_the_other_side_if_it_mentions_them() {
    let w = strict();
    w.link(ALICE, BOB);
    w.write(ALICE, note("hers"));
    w.write(BOB, note("his, about her").mentions([ALICE]));
    w.unlink(BOB);
    assert_eq!(given(&w.support(BOB)), ["his, about her"]);
    w.erase(ALICE);
    assert_eq!(given(&w.support(BOB)), NOTHING);
}
