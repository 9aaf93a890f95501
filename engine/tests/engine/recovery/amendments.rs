//! What is deleted, corrected or closed in the course of ordinary work stays so in a store that has gone back.

use keepfor::*;
use serde_json::json;

use super::*;

/// Checks that what `is_there` finds is gone after the deed, and stays gone however the store goes back to before that.
#[track_caller]
fn stays_gone<T>(make: impl Fn(&World) -> T, deed: impl Fn(&World, &T), is_there: impl Fn(&World, &T) -> bool) {
    let w = World::opened(|dir, options| open(dir, options.policy(POLICY).log_only_when_needed()));
    let made = make(&w);
    let backup = w.backup("backup");
    w.copy_database();
    assert!(is_there(&w, &made), "at first");
    deed(&w, &made);
    assert!(!is_there(&w, &made), "after the deed");
    w.put_copy_back();
    assert!(!is_there(&w, &made), "in a database that went back before the ledger had it");
    w.kf.close();
    let (restored, answer) = w.restored(&backup, w.with_ledger());
    assert!(!is_there(&restored, &made), "after a restore");
    assert!(restored.kf.doctor().unwrap().ok && answer.warnings.is_empty());
    assert!(answer.not_restored.contains("contests"));
}

fn note(w: &World) -> Id {
    w.write(ALICE, Write::from("hers").key("note").namespace(["diary"])).id
}

fn reads_note(w: &World, _: &Id) -> bool {
    w.read(ALICE, Read::from("note").namespace(["diary"])).is_some()
}

fn forget(w: &World, id: &Id) {
    w.support(ALICE).memory().forget(Forget::new(*id)).unwrap();
}

fn resumed(w: &World, job: Id) -> Job {
    w.kf.resume(ResumeJob::new(job)).unwrap()
}

#[test]
fn a_forgotten_or_cleared_record_stays_gone() {
    let is_stored = |w: &World, id: &Id| reads_note(w, id) || w.count(ALICE, "versions") > 0;
    stays_gone(note, forget, is_stored);
    stays_gone(note, |w, _| _ = w.support(ALICE).memory().clear(Clear::new().namespace(["diary"])).unwrap(), is_stored);
}

#[test]
fn a_retired_record_stays_retired_and_an_end_stays_brought_forward() {
    stays_gone(note, |w, id| _ = w.write(ALICE, Write::new().id(*id).state(State::Retired)), reads_note);
    let shorten = |w: &World, id: &Id| _ = w.support(ALICE).memory().renew(Renew::new(*id).ends(period("1d"))).unwrap();
    stays_gone(note, shorten, |w, id| {
        w.clock.advance(2 * DAY);
        let is_read = reads_note(w, id);
        w.clock.advance(-2 * DAY);
        is_read
    });
}

#[test]
fn what_a_member_corrected_or_deleted_is_not_read_again() {
    let write = |w: &World| w.omar.collections().write(WriteInCollection::from("wrong").key("city")).unwrap().id;
    let is_read = |w: &World, id: &Id| {
        let job = w.kf.job(StartJob::new("helper").member("omar")).unwrap();
        let listed = texts(w.omar.collections().list(ListInCollection::new()));
        listed.into_iter().chain(text_of(&job, "city")).chain(text_of(&job, by_id(*id))).any(|text| text == "wrong")
    };
    stays_gone(write, |w, id| _ = w.omar.collections().correct(CorrectRecord::new(*id, "right")).unwrap(), is_read);
    stays_gone(write, |w, id| w.omar.collections().delete(DeleteRecord::new(*id)).unwrap(), is_read);
}

#[test]
fn a_conversation_stays_trashed_or_deleted_and_an_attachment_detached() {
    let chat = |w: &World| w.omar.conversations().create(CreateConversation::new("private")).unwrap().id;
    let is_listed = |w: &World, _: &Id| !w.omar.conversations().list(ListConversations::new()).unwrap().is_empty();
    stays_gone(chat, |w, id| _ = w.omar.conversations().trash(TrashConversation::new(*id)).unwrap(), is_listed);
    let is_stored = |w: &World, _: &Id| w.count("omar", "conversations") > 0;
    stays_gone(chat, |w, id| w.omar.conversations().delete(DeleteConversation::new(*id)).unwrap(), is_stored);
    stays_gone(
        |w| w.omar.conversations().attach(AddAttachment::new(chat(w), "scan.pdf", "bytes")).unwrap().id,
        |w, id| w.omar.conversations().detach(DeleteAttachment::new(*id)).unwrap(),
        |w, id| w.omar.conversations().read_attachment(ReadAttachment::new(*id)).is_ok(),
    );
}

#[test]
fn a_jobs_file_and_note_stay_deleted() {
    let start = |w: &World| {
        let job = w.support(ALICE);
        job.board().set(SetNote::new("plan", json!("call her"))).unwrap();
        (job.id(), job.files().put(PutFile::new("chart.png", "bytes")).unwrap().id)
    };
    stays_gone(
        start,
        |w, &(job, file)| resumed(w, job).files().delete(DeleteFile::new(file)).unwrap(),
        |w, &(job, file)| resumed(w, job).files().read(ReadFile::new(file)).is_ok(),
    );
    stays_gone(
        start,
        |w, &(job, _)| resumed(w, job).board().set(SetNote::new("plan", Value::Null)).unwrap(),
        |w, &(job, _)| !resumed(w, job).board().get(GetNote::new("plan")).unwrap().is_null(),
    );
}

#[test]
fn a_removed_reader_stays_removed_and_a_deleted_resource_deleted() {
    let share = |w: &World| {
        let prompt = CreateResource::new(ResourceKind::Prompt, "pay", json!("salaries")).readers(["member:priya"]);
        w.omar.resources().create(prompt).unwrap().id
    };
    let is_shared = |w: &World, id: &Id| w.kf.acting_as("priya").resources().get(GetResource::new(*id)).is_ok();
    stays_gone(share, |w, id| w.omar.resources().set_readers(SetReaders::new(*id, Vec::new())).unwrap(), is_shared);
    stays_gone(share, |w, id| w.omar.resources().delete(DeleteResource::new(*id)).unwrap(), is_shared);
}

#[test]
fn a_subject_who_joined_a_tree_still_reaches_what_it_wrote() {
    let start = |w: &World| {
        let job = w.support(BOB);
        job.memory().write("Bob complained about Alice").unwrap();
        job.id()
    };
    let join = |w: &World, job: &Id| _ = resumed(w, *job).child(StartChild::new("helper").subject(ALICE)).unwrap();
    stays_gone(start, join, |w, _| {
        rows(&w.dana.subjects().erase(EraseSubject::new(ALICE, "asked").dry_run(true)).unwrap(), "versions") == 0
    });
}

#[test]
fn someone_whom_the_backup_knows_only_from_a_request_is_found_once_they_have_joined_a_tree_or_consented() {
    let start = |w: &World| {
        w.dana.requests().open(OpenRequest::new(RequestKind::Access, ALICE)).unwrap();
        w.support(BOB).id()
    };
    let is_unknown = |w: &World, _: &Id| !w.dana.subjects().find(FindSubject::new(ALICE)).unwrap().found;
    let join = |w: &World, job: &Id| _ = resumed(w, *job).child(StartChild::new("helper").subject(ALICE)).unwrap();
    stays_gone(start, join, is_unknown);
    stays_gone(start, |w, _| _ = w.kf.person(ALICE).consent(GiveConsent::new("support")).unwrap(), is_unknown);
}

#[test]
fn a_change_that_was_turned_down_cannot_be_approved() {
    let ask = |w: &World| {
        w.apply(json!({"governance": {"four_eyes": true}}));
        w.erase(ALICE).change_id.unwrap()
    };
    let is_pending = |w: &World, _: &Id| !w.omar.changes().pending().unwrap().is_empty();
    stays_gone(ask, |w, id| _ = w.omar.changes().reject(RejectChange::new(*id, "no")).unwrap(), is_pending);
    stays_gone(ask, |w, id| _ = w.dana.changes().withdraw(WithdrawChange::new(*id, "no")).unwrap(), is_pending);
}

#[test]
fn a_deletion_reaches_the_ledger_before_each_of_these() {
    let calls: [fn(&World); 5] = [
        |w| w.restrict(BOB),
        |w| _ = w.backup("backup"),
        |w| _ = w.sweep(),
        |w| w.kf.close(),
        // As after the death of the process that deleted.
        |w| _ = open(w.data(), w.clock.options()).unwrap(),
    ];
    for call in calls {
        let w = World::opened(|dir, options| open(dir, options.policy(POLICY).log_only_when_needed()));
        [note(&w), w.write(ALICE, "another").id].iter().for_each(|id| forget(&w, id));
        assert_eq!(kinds_in(&w.ledger()), ["tenant"]);
        call(&w);
        assert_eq!(kinds_in(&w.ledger())[..2], ["tenant", "deletions"]);
        assert!(!kinds_in(&w.ledger())[2..].contains(&"deletions".to_owned()));
    }
}

#[test]
fn a_deletion_reaches_the_ledger_by_itself() {
    let w = World::new();
    forget(&w, &note(&w));
    wait_until(|| fs::read_to_string(w.ledger()).unwrap().contains("deletions"));
}

#[test]
fn a_replayed_deletion_obeys_the_hold_that_came_before_it_and_not_one_that_came_after() {
    let w = World::new();
    let [earlier, later] = ["earlier", "later"].map(|text| w.write(ALICE, text).id);
    let backup = w.backup("backup");
    forget(&w, &earlier);
    w.dana.holds().place(PlaceHold::new("lawsuit").subject(ALICE)).unwrap();
    forget(&w, &later);
    w.kf.close();
    let (restored, _) = w.restored(&backup, w.with_ledger());
    assert_eq!((restored.read(ALICE, by_id(later)), restored.count(ALICE, "versions")), (None, 1));
}
