//! Consent, its withdrawal, and erasures that are limited to one purpose.

use super::*;

on_both_stores!(
    a_purpose_that_requires_consent_runs_only_for_those_who_gave_it,
    a_withdrawal_takes_that_purpose_and_what_was_made_from_it,
    what_a_hold_keeps_stays_hidden_after_a_new_consent,
);

const OFFERS: &str = "marketing";

fn allow_offers(w: &World) {
    w.dana.memory().allow_person(AllowPersonMemory::new("helper", OFFERS, "a newsletter")).unwrap();
}

fn requiring_consent(is_required: bool) -> serde_json::Value {
    let consent = is_required.then_some("required");
    json!({"purposes": {
        "support": {"basis": "contract"}, "billing": {"basis": "contract"}, OFFERS: {"basis": "consent", "consent": consent},
    }})
}

impl World {
    fn consent(&self, person: &str) -> Consent {
        self.kf.person(person).consent(GiveConsent::new(OFFERS).source("the box").notice("version 3")).unwrap()
    }

    fn withdraw(&self, person: &str) -> Erasure {
        self.kf.person(person).withdraw(WithdrawConsent::new(OFFERS)).unwrap()
    }

    fn offers(&self, people: &[&str]) -> Job {
        self.job("helper", OFFERS, people)
    }

    /// Alice and Bob have consented, and each has a support record and a marketing record.
    fn market(&self) -> &Self {
        allow_offers(self);
        self.apply(requiring_consent(true));
        for (person, whose) in [(ALICE, "her"), (BOB, "his")] {
            self.consent(person);
            self.write(person, format!("{whose} order").as_str());
            write_and_finish(self.offers(&[person]), format!("{whose} taste").as_str());
        }
        self
    }

    fn bring_offer(&self, person: &str, purpose: &str) -> u64 {
        let items = [ImportItem::new().subject(person).text("imported")];
        self.dana.memory().import_records(items, Import::new("helper", "move").purpose(purpose)).unwrap().imported
    }
}

fn a_purpose_that_requires_consent_runs_only_for_those_who_gave_it(w: &World) {
    allow_offers(w);
    write_and_finish(w.offers(&[BOB]), "from before");
    w.apply(requiring_consent(true));

    let first = w.consent(ALICE);
    assert_eq!(w.consent(ALICE).id, first.id);
    let start = |people: &[&str]| w.kf.job(StartJob::new("helper").purpose(OFFERS).subjects(people));
    write_and_finish(start(&[ALICE]).unwrap(), "hers");
    assert_eq!([code(start(&[BOB])), code(start(&[ALICE, BOB]))], ["consent_missing"; 2]);
    assert_eq!(code(w.offers(&[ALICE]).child(StartChild::new("helper").subject(BOB))), "consent_missing");
    assert_eq!(code(w.kf.job(StartJob::new("helper").subject(BOB))), "consent_missing", "a job without a purpose");
    assert!(w.admits(BOB, "support"));
    assert_eq!(anyones(&w.offers(&[])), ["hers"]);
    assert_eq!([ALICE, BOB].map(|person| w.bring_offer(person, OFFERS)), [1, 0]);
    Copy::own(w, ALICE).has(&["the box", "version 3"]);

    w.dana.subjects().link(LinkSubjects::new(ALICE, "user-17", "the same account")).unwrap();
    assert!(w.admits("user-17", OFFERS));
    w.erase(ALICE);
    assert!(!w.admits(ALICE, OFFERS) && !w.admits("user-17", OFFERS));
    Copy::of_tenant(w, true).lacks(&["the box"]);
}

#[test]
fn a_gate_asks_for_consent_too() {
    let w = strict();
    w.apply(requiring_consent(true));
    let key = w.dana.gates().issue(IssueGate::new("edge", "new")).unwrap();
    let gate = open_gate(w.data().join("keepfor.db").to_str().unwrap(), &key, None).unwrap();
    let require = || gate.require(Admit::new("helper").subject(ALICE).purpose(OFFERS));
    assert_eq!(code(require()), "consent_missing");
    w.consent(ALICE);
    require().unwrap();
    w.withdraw(ALICE);
    assert_eq!(code(require()), "consent_missing");
}

#[test]
fn requiring_consent_tightens_and_a_withdrawal_waits_for_nobody() {
    let w = strict();
    w.apply(requiring_consent(false));
    w.apply(json!({"governance": {"four_eyes": true}}));
    let waits = |is_required| w.apply(requiring_consent(is_required))[0].status == ChangeStatus::Pending;
    assert!(!waits(true) && waits(false));
    w.consent(ALICE);
    assert_eq!(w.withdraw(ALICE).status, ErasureStatus::Done);
    assert_eq!(code(w.kf.person(ALICE).withdraw(WithdrawConsent::new("support"))), "invalid_input");
}

fn a_withdrawal_takes_that_purpose_and_what_was_made_from_it(w: &World) {
    w.market();
    for (purpose, summary) in [(OFFERS, "all tastes"), ("support", "all orders")] {
        let nightly = w.job("helper", purpose, &[]);
        anyones(&nightly);
        write_and_finish(nightly, summary);
    }
    let (running, chatting) = (w.offers(&[ALICE]), w.support(ALICE));
    let erasure = w.withdraw(ALICE);
    assert_eq!((erasure.status, erasure.receipt.purpose.as_deref()), (ErasureStatus::Done, Some(OFFERS)));
    assert!(verify_receipt(&erasure.receipt, &w.kf.public_key().unwrap()));
    assert!(running.memory().write("later").is_err() && given(&chatting) == ["her order"]);

    let everything = Copy::of_tenant(w, true);
    everything.lacks(&["her taste", "all tastes"]);
    everything.has(&["her order", "all orders", "his taste", "version 3"]);
    w.clock.advance(DAY);
    w.consent(ALICE);
    let history = w.kf.person(ALICE).consents().unwrap();
    assert_eq!(Vec::from_iter(history.iter().map(|it| it.ended_at.is_some())), [true, false]);
    assert_eq!(given(&w.offers(&[ALICE])), NOTHING);
    assert_eq!([OFFERS, "support"].map(|purpose| w.bring_offer(ALICE, purpose)), [0, 1]);
}

fn what_a_hold_keeps_stays_hidden_after_a_new_consent(w: &World) {
    let hold = w.market().hold(ALICE);
    let erasure = w.dana.subjects().erase(EraseSubject::new(ALICE, "objected").purpose(OFFERS)).unwrap();
    assert!(erasure.status == ErasureStatus::Deferred && !w.admits(ALICE, OFFERS));
    w.consent(ALICE);
    write_and_finish(w.offers(&[ALICE]), "her new taste");
    assert_eq!(anyones(&w.offers(&[])), ["her new taste", "his taste"]);
    assert_eq!(sorted(w.kf.person(ALICE).memories()), ["her new taste", "her order"]);
    assert_eq!(w.count(ALICE, "versions"), 3);

    w.release(hold);
    assert_eq!((w.status_of(&erasure), w.count(ALICE, "versions")), (ErasureStatus::Done, 2));
    assert_eq!(given(&w.offers(&[ALICE])), ["her new taste"]);
}

#[test]
fn a_withdrawal_hides_at_once_while_the_ledger_is_away() {
    let w = strict();
    w.market();
    std::fs::rename(w.ledger(), w.path("away")).unwrap();
    let erasure = w.withdraw(ALICE);
    assert!(erasure.status != ErasureStatus::Done && !w.admits(ALICE, OFFERS));
    assert_eq!(sorted(w.kf.person(ALICE).memories()), ["her order"]);
    w.kf.sweep(Sweep::new()).ok();
    assert_eq!(w.count(ALICE, "versions"), 2, "nothing is deleted before its line is written");

    std::fs::rename(w.path("away"), w.ledger()).unwrap();
    w.sweep();
    assert_eq!((w.status_of(&erasure), w.count(ALICE, "versions")), (ErasureStatus::Done, 1));
}

#[test]
fn consents_and_withdrawals_outlive_a_restore() {
    let w = strict();
    let backup = w.market().backup("backup");
    w.withdraw(ALICE);
    w.consent(CY);
    let (restored, _) = w.restored(&backup, w.with_ledger());
    assert_eq!([ALICE, BOB, CY].map(|person| restored.admits(person, OFFERS)), [false, true, true]);
    let everything = Copy::of_tenant(&restored, true);
    everything.lacks(&["her taste"]);
    everything.has(&["her order", "his taste"]);
}

#[test]
fn an_erasure_that_is_not_waited_for_hides_at_once_and_is_finished_later() {
    let w = strict().noted();
    let erasure = w.dana.subjects().erase(EraseSubject::new(ALICE, "asked").wait(false)).unwrap();
    assert_eq!((w.notes(), crate::recovery::kinds_in(&w.ledger()).pop().unwrap()), ([false, true], "erasure".into()));
    let w = w.reopened();
    w.sweep();
    assert_eq!(w.status_of(&erasure), ErasureStatus::Done);
    Copy::of_tenant(&w, true).lacks(&["\"hers\""]);
}

#[test]
fn an_erasure_that_is_not_waited_for_is_finished_without_a_sweep() {
    let w = strict().noted();
    for (person, meanwhile) in [(ALICE, 0), (BOB, 1)] {
        let erasure = w.dana.subjects().erase(EraseSubject::new(person, "asked").wait(false)).unwrap();
        w.clock.advance(meanwhile);
        let is_done = |_| {
            std::thread::sleep(std::time::Duration::from_millis(50));
            w.status_of(&erasure) == ErasureStatus::Done
        };
        assert!((0..160).any(is_done));
    }
}

#[test]
fn a_consent_under_another_notice_is_recorded_again() {
    let w = strict();
    let give = |notice| w.kf.person(ALICE).consent(GiveConsent::new(OFFERS).source("form").notice(notice)).unwrap().id;
    let [first, same, other] = ["of 2030", "of 2030", "of 2031"].map(give);
    assert!(first == same && first != other);
}

on_both_stores!(a_waiting_withdrawal_takes_what_a_tree_had_written_once_its_person_joins_that);

fn a_waiting_withdrawal_takes_what_a_tree_had_written_once_its_person_joins_that(w: &World) {
    let (alice, held, root) = (w.kf.person(ALICE), w.support(ALICE), w.chat(&[]));
    w.dana.holds().place(PlaceHold::new("a dispute").job(held.id())).unwrap();
    root.memory().write("A-DRAFT").unwrap();
    alice.consent(GiveConsent::new("support")).unwrap();
    alice.withdraw(WithdrawConsent::new("support")).unwrap();
    child(&root, ALICE);
    assert_eq!(given(&w.chat(&[])), NOTHING);
    w.sweep();
    Copy::of(w, ALICE, true).lacks(&["A-DRAFT"]);
}

on_both_stores!(withdrawing_again_leaves_what_another_purpose_has_added_to_a_work_record);

fn withdrawing_again_leaves_what_another_purpose_has_added_to_a_work_record(w: &World) {
    let (alice, root) = (w.kf.person(ALICE), w.chat(&[]));
    let withdraw = || {
        alice.consent(GiveConsent::new("support")).unwrap();
        assert_eq!(alice.withdraw(WithdrawConsent::new("support")).unwrap().status, ErasureStatus::Done);
    };
    allow_offers(w);
    let id = w.chat(&[]).memory().write("A-TEMPLATE").unwrap().id;
    root.memory().write(Write::from("A-DRAFT").id(id)).unwrap();
    child(&root, ALICE);
    withdraw();
    let offers = w.kf.job(StartJob::new("helper").subjects([ALICE]).purpose(OFFERS)).unwrap();
    offers.memory().write(Write::from("AN-OFFER").id(id).anyone(true)).unwrap();
    withdraw();
    let everything = Copy::of_tenant(w, true);
    everything.has(&["A-TEMPLATE", "AN-OFFER"]);
    everything.lacks(&["A-DRAFT"]);
}

#[test]
fn a_restore_revives_no_consent_through_an_adopted_identifier_that_was_swept() {
    let (w, adopt) = (strict(), |w: &World, person, other| w.kf.person(person).adopt(Adopt::new(other)).unwrap());
    w.apply(requiring_consent(true));
    w.apply(json!({"retention": {"jobs": "1d", "audit": "1d"}}));
    w.dana.subjects().link(LinkSubjects::new("visitor", "visitor", "a bare identifier")).unwrap();
    adopt(&w, BOB, "visitor");
    let backup = w.backup("backup");
    w.sweep_after(30 * DAY);
    w.withdraw(ALICE);
    w.consent(BOB);
    adopt(&w, ALICE, BOB);
    assert!(!w.admits(ALICE, OFFERS));
    assert!(!w.restored(&backup, w.with_ledger()).0.admits(ALICE, OFFERS));
}

fn erase_for(w: &World, person: &str, purpose: &str) -> Erasure {
    w.dana.subjects().erase(EraseSubject::new(person, "asked").purpose(purpose)).unwrap()
}

#[test]
fn erasing_one_persons_purpose_leaves_anothers_tie_to_a_work_record() {
    let w = strict();
    w.apply(json!({"retention": {"jobs": "30d"}}));
    let write_then_join = |text: &str, person| {
        let root = w.chat(&[]);
        root.memory().write(note(text)).unwrap();
        child(&root, person);
    };
    write_then_join("HIS-WORDS", BOB);
    w.clock.advance(20 * DAY);
    w.chat(&[]).memory().write(note("A-COPY")).unwrap();
    write_then_join("HER-WORDS", ALICE);
    w.sweep_after(11 * DAY);
    erase_for(&w, ALICE, "support");
    Copy::of_tenant(&w, true).has(&["A-COPY"]);
    erase_for(&w, BOB, "support");
    Copy::of_tenant(&w, true).lacks(&["HIS-WORDS", "A-COPY", "HER-WORDS"]);
}

#[test]
fn an_erasure_waits_for_an_earlier_one_only_if_their_purposes_overlap() {
    let w = strict();
    for person in [ALICE, BOB] {
        w.dana.holds().place(PlaceHold::new("a dispute").job(w.support(person).id())).unwrap();
    }
    assert_eq!([erase_for(&w, ALICE, "support").status, w.erase(BOB).status], [ErasureStatus::Deferred; 2]);
    let later = [ALICE, BOB].map(|person| erase_for(&w, person, OFFERS).status);
    assert_eq!(later, [ErasureStatus::Done, ErasureStatus::Deferred]);
}

#[test]
fn an_erasure_that_awaits_approval_says_whether_anything_is_held() {
    let w = strict();
    w.write(ALICE, "a note");
    w.apply(json!({"governance": {"four_eyes": true}}));
    assert_eq!([ALICE, BOB].map(|person| erase_for(&w, person, "support").found), [true, false]);
}
