use super::*;

on_both_stores!(an_erasure_under_a_hold_hides_at_once_and_the_member_starts_afresh);

const OWNED: [&str; 7] =
    ["conversations", "messages", "attachments", "resources", "resource_versions", "contents", "versions"];

/// Gives Ann one of everything, and gives the ids of her conversation and of a collection that she made.
fn settle_in(t: &Team) -> (Id, Id) {
    let (chat, collection) = (t.chat("Plans"), t.collection(&["group:g1"]));
    t.turn(chat, "Hello").finish(FinishJob::new()).unwrap();
    t.ann.conversations().attach(AddAttachment::new(chat, "scan.pdf", "bytes")).unwrap();
    t.ann.collections().write(WriteInCollection::from("Tea").key("drink")).unwrap();
    t.ann.collections().write(WriteInCollection::from("Refunds take a week").collection(collection)).unwrap();
    t.ann.resources().create(CreateResource::new(ResourceKind::Agent, "Mine", json!({})).personal(true)).unwrap();
    (chat, collection)
}

fn an_erasure_under_a_hold_hides_at_once_and_the_member_starts_afresh(t: &Team) {
    let (chat, collection) = settle_in(t);
    let (stored, running) = (|| OWNED.map(|table| t.count("ann", table)), t.acting_for("ann"));
    assert_eq!(stored(), [1, 1, 1, 2, 1, 2, 1]);
    let hold = t.hold(|hold| hold.subject("ann"));
    let erasure = t.erase("ann");
    assert_eq!((erasure.status, stored()), (ErasureStatus::Deferred, [1, 1, 1, 2, 1, 2, 1]));
    assert!(
        erasure.deferred.iter().all(|it| it.reason == DeferralReason::LegalHold && it.agent.as_deref() != Some(""))
    );

    assert_eq!(code(t.ann.conversations().get(GetConversation::new(chat))), "conversation_not_found");
    assert_eq!((text_of(&running, "drink"), text_of(&t.acting_for("ann"), "drink")), (None, None));
    assert_eq!(
        t.ann.resources().list(ListResources::new()).unwrap().iter().map(|it| it.id).collect::<Vec<_>>(),
        [collection]
    );
    assert_eq!(t.ben.collections().available().unwrap()[0].maker, None);
    t.ann.collections().write(WriteInCollection::from("Coffee").key("drink")).unwrap();
    let new_chat = t.chat("Anew");

    t.release(hold);
    assert_eq!(t.sweep().swept.erasures_finished, 1);
    assert_eq!((stored(), own_memories(&t.ann)), ([1, 0, 0, 0, 0, 0, 1], strings(&["Coffee"])));
    assert_eq!(t.ann.conversations().get(GetConversation::new(new_chat)).unwrap().title, "Anew");
    assert_eq!(
        texts(t.ben.collections().list(ListInCollection::new().collection(collection))),
        ["Refunds take a week"]
    );
    let receipt = t.dana.erasures().get(GetErasure::new(erasure.id)).unwrap().receipt;
    assert_eq!(receipt.authorship_removed.iter().map(|it| it.id).collect::<Vec<_>>(), [collection]);
    assert!(verify_receipt(&receipt, &t.kf.public_key().unwrap()) && t.chain_verifies());
}

#[test]
fn an_erasure_by_a_linked_address_reaches_all_and_a_dry_run_nothing() {
    let t = Team::new();
    settle_in(&t);
    t.dana.subjects().link(LinkSubjects::new("ann", "ann@example.com", "same person")).unwrap();
    let job = t.kf.job(StartJob::new("helper").purpose("support").subject("ann@example.com").member("ann")).unwrap();
    write_and_finish(job, "Works late");
    let rehearsal = t.dana.subjects().erase(EraseSubject::new("ann@example.com", "asked").dry_run(true)).unwrap();
    assert_eq!(
        (rehearsal.receipt.authorship_removed.len(), own_memories(&t.ann)),
        (1, strings(&["Works late", "Tea"]))
    );
    assert_eq!(t.erase("ann@example.com").status, ErasureStatus::Done);
    assert!(!t.dana.subjects().find(FindSubject::new("ann")).unwrap().found);
}

#[test]
fn an_erased_reader_is_no_longer_named() {
    let t = Team::new();
    let id = t.collection(&["member:cat", "member:ben"]);
    t.erase("cat");
    assert_eq!(t.ann.resources().get(GetResource::new(id)).unwrap().readers, ["member:ben"]);
    assert_eq!(code(t.cat.resources().get(GetResource::new(id))), "resource_not_found");
}

#[test]
fn a_database_that_is_put_back_forgets_an_erased_member_and_keeps_a_groups_change() {
    let t = Team::new();
    let (chat, collection) = settle_in(&t);
    let (database, copy) = (t.data().join("keepfor.db"), t.temp.path().join("copy.db"));
    let reopen = || keepfor::open(t.data(), t.clock.options()).unwrap();
    t.kf.close();
    std::fs::copy(&database, &copy).unwrap();
    let kf = reopen();
    kf.acting_as("dana").subjects().erase(EraseSubject::new("ann", "asked")).unwrap();
    kf.acting_as("dana").groups().set(SetGroup::new("g1", strings(&["cat"]), "reshuffle")).unwrap();
    kf.close();
    std::fs::copy(&copy, &database).unwrap();

    let kf = reopen();
    assert_eq!(code(kf.acting_as("ann").conversations().get(GetConversation::new(chat))), "conversation_not_found");
    assert!(!kf.acting_as("dana").subjects().find(FindSubject::new("ann")).unwrap().found);
    let get = |member| kf.acting_as(member).resources().get(GetResource::new(collection));
    assert_eq!((get("cat").unwrap().maker, code(get("ben"))), (None, "resource_not_found"));
}

#[test]
fn a_hold_placed_while_a_members_erasure_waits_keeps_their_name_in_the_jobs_that_have_gone() {
    let t = Team::new();
    t.dana.retention().keep_for(SetKeepFor::new("scorer", period("30d"), "tax")).unwrap();
    t.kf.job(StartJob::new("scorer").subject("ann")).unwrap();
    let turn = t.turn(t.chat("Plans"), "Hello").id();
    // The index of the audit log catches up.
    t.sweep();
    assert_eq!(t.erase("ann").status, ErasureStatus::Deferred);
    let hold = t.hold(|hold| hold.agent("helper"));
    let is_named = || t.entries(AuditEntries::new().job(turn)).iter().any(|it| it.actor.as_deref() == Some("ann"));
    assert_eq!((t.sweep_after(31 * DAY).swept.erasures_finished, is_named()), (0, true));
    t.release(hold);
    assert_eq!((t.sweep().swept.erasures_finished, is_named()), (1, false));
}
