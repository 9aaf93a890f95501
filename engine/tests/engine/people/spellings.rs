//! Spellings of one identifier are one person, also in what was stored before that was so.

use super::*;

on_both_stores!(a_request_in_any_spelling_reaches_the_person);

fn a_request_in_any_spelling_reaches_the_person(w: &World) {
    for (stored, asked) in [
        ("+12025550143", "+1 (202) 555-0143"),
        ("ann@example.com", "Ann Lee <ＡＮＮ@example.com>\u{200b}"),
        ("ann@xn--bcher-kva.example", "mailto:ann@bücher.example"),
        ("123e4567-e89b-12d3-a456-426614174000", "123E4567-E89B-12D3-A456-426614174000"),
    ] {
        w.write(stored, "x");
        w.restrict(asked);
        assert!(!w.admits(stored, "support"), "{asked}");
        assert_eq!(rows(&w.erase(asked), "versions"), 1, "{asked}");
    }
    w.write(ALICE, "hers");
    assert!(!w.erase("alice+shop@example.com").found && !w.erase("a.lice@example.com").found);
}

#[test]
fn a_phone_region_joins_what_was_stored_under_a_national_number() {
    let w = strict_with(|options| options.row_budget(12));
    for spelling in ["030 901820", "+49 30 901820", "30901820", "040 428310"] {
        w.write(spelling, spelling);
    }
    w.restrict("040 428310");
    assert_eq!(given(&w.support("+4930901820")), ["+49 30 901820"]);
    w.apply(json!({"phone_region": "DE"}));
    assert!(!w.admits("+4940428310", "support"));
    assert_eq!(given(&w.support("(030) 90 18 20")), ["+49 30 901820", "030 901820"]);
    w.erase("+4930901820");
    assert_eq!(anyones(&w.chat(&[])), ["30901820"]);
}

#[test]
fn a_hold_and_a_restriction_on_a_national_number_reach_its_person_after_a_restore() {
    let w = strict();
    w.write("+4930901820", "hers");
    let backup = w.backup("backup");
    w.hold("030 901820");
    w.restrict("030 901820");
    w.apply(json!({"phone_region": "DE"}));
    let (w, _) = w.restored(&backup, w.with_ledger());
    assert!(!w.admits("+4930901820", "support"));
    assert_eq!((w.erase("+4930901820").status, w.count("+4930901820", "versions")), (ErasureStatus::Deferred, 1));
}

fn with_a_hold_known_by_its_hash() -> World {
    let w = strict();
    let backup = w.backup("backup");
    w.hold("030 901820");
    let (w, _) = w.restored(&backup, w.with_ledger());
    w.apply(json!({"phone_region": "DE"}));
    w
}

#[test]
fn a_hold_that_a_restore_knows_by_its_hash_alone_keeps_what_is_later_stored_under_that_spelling() {
    let w = with_a_hold_known_by_its_hash();
    w.write("030 901820", "hers");
    w.sweep_after(800 * DAY);
    assert_eq!(w.count("+4930901820", "versions"), 1);
}

#[test]
fn a_consent_under_a_spelling_that_was_joined_in_passing_is_replayed_for_its_person() {
    let w = with_a_hold_known_by_its_hash();
    let backup = w.backup("backup");
    for purpose in ["support", "quality"] {
        w.kf.person("030 901820").consent(GiveConsent::new(purpose)).unwrap();
    }
    let (w, _) = w.restored(&backup, w.with_ledger());
    assert_eq!(w.kf.person("+4930901820").consents().unwrap().len(), 2);
}

#[test]
fn no_unlink_parts_two_spellings_that_a_restore_has_joined_again() {
    let w = strict();
    w.write("030 901820", "hers");
    let backup = w.backup("backup");
    w.apply(json!({"phone_region": "DE"}));
    w.dana.subjects().link(LinkSubjects::new("+4930901820", BOB, "the same person")).unwrap();
    let (w, _) = w.restored(&backup, w.with_ledger());
    w.dana.subjects().unlink(UnlinkSubject::new("+4930901820", "a mistake")).unwrap();
    assert_eq!([BOB, "+4930901820"].map(|person| given(&w.support(person)).len()), [0, 1]);
}

#[test]
fn what_format_1_stored_under_one_spelling_is_reached_by_the_others() {
    let w = of_format_1("spellings");
    for (asked, stored) in [("+12025550143", "+1 202-555-0143"), ("<ann@example.com>", "Ann <ann@example.com>")] {
        assert_eq!([asked, stored].map(|spelling| given(&w.support(spelling)).len()), [2, 2], "{asked}");
        assert_eq!(rows(&w.erase(asked), "versions"), 2, "{asked}");
    }
    assert!(anyones(&w.chat(&[])).is_empty() && w.kf.doctor().unwrap().ok);
}

#[test]
fn what_format_1_restricted_held_or_erased_stays_so_in_every_spelling() {
    let w = of_format_1("spellings");
    assert!(!w.admits("quiet@example.com", "support") && !w.admits("quiet@example.com\u{200b}", "support"));
    w.lift("quiet@example.com");
    assert_eq!(given(&w.support("quiet@example.com")).len(), 1);

    for spelling in ["late@example.com", "<late@example.com>"] {
        assert_eq!(w.count(spelling, "versions"), 0);
    }
    for spelling in ["held@example.com", "mailto:held@example.com"] {
        let found = w.dana.subjects().find(FindSubject::new(spelling)).unwrap();
        assert_eq!((found.counts["versions"], found.holds.len(), found.erasures.len()), (1, 1, 1), "{spelling}");
        assert_eq!(given(&w.support(spelling)), NOTHING);
    }
    w.release(w.dana.holds().list(ListHolds::new()).unwrap()[0].id);
    assert_eq!(w.count("held@example.com", "versions"), 0);
}
