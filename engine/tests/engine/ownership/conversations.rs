use super::*;

on_both_stores!(
    every_order_of_trash_undo_and_archive_behaves,
    a_restricted_owners_next_turn_is_refused,
    a_deletion_under_a_hold_hides_and_waits_for_the_sweep,
);

fn every_order_of_trash_undo_and_archive_behaves(t: &Team) {
    let chats = t.ann.conversations();
    let id = t.chat("Plans");
    t.turn(id, "Hello").conversation().reply(Reply::new("Hi")).unwrap();
    chats.set_draft(SetDraft::new(id, "And then")).unwrap();
    let before = chats.get(GetConversation::new(id)).unwrap();
    for order in 0..4_u32.pow(3) {
        let (mut trashed, mut archived) = (false, false);
        // Each order ends with an undo and an unarchive.
        for step in [order % 4, order / 4 % 4, order / 16, 1, 3] {
            t.clock.advance(1);
            let after = match step {
                0 => chats.trash(TrashConversation::new(id)),
                1 => chats.untrash(UntrashConversation::new(id)),
                2 => chats.archive(ArchiveConversation::new(id)),
                _ => chats.archive(ArchiveConversation::new(id).archived(false)),
            };
            *(if step < 2 { &mut trashed } else { &mut archived }) = step % 2 == 0;
            assert_eq!(after.map(|it| (it.trashed, it.archived)).unwrap(), (trashed, archived));
            let listed = |trashed: bool, archived: bool| {
                chats.list(ListConversations::new().trashed(trashed).archived(archived)).unwrap().len()
            };
            assert_eq!([listed(trashed, archived), listed(!trashed, archived), listed(trashed, !archived)], [1, 0, 0]);
        }
        assert_eq!(chats.get(GetConversation::new(id)).unwrap(), before);
    }
    chats.trash(TrashConversation::new(id)).unwrap();
    assert_eq!(code(chats.turn(StartTurn::new(id, "helper", "More"))), "conversation_trashed");
    assert_eq!(code(chats.rename(RenameConversation::new(id, "Other"))), "conversation_trashed");
    t.sweep_after(400 * DAY);
    assert_eq!(chats.untrash(UntrashConversation::new(id)).unwrap(), before);
    assert_eq!(said(chats.messages(ListMessages::new(id))), ["Hello", "Hi"]);
}

fn a_restricted_owners_next_turn_is_refused(t: &Team) {
    let (chats, id) = (t.ann.conversations(), t.chat("Plans"));
    let running = t.turn(id, "First");
    chats.set_draft(SetDraft::new(id, "Second")).unwrap();
    t.dana.subjects().restrict(RestrictSubject::new("ann", "asked")).unwrap();

    assert_eq!(code(running.conversation().messages()), "job_cancelled");
    assert_eq!(code(chats.turn(StartTurn::new(id, "helper", "Second"))), "subject_restricted");
    assert_eq!(t.entries(AuditEntries::new().event("job.refused")).len(), 1);
    assert_eq!(said(chats.messages(ListMessages::new(id))), ["First"]);
    assert_eq!(chats.get(GetConversation::new(id)).unwrap().draft.as_deref(), Some("Second"));

    t.dana.subjects().lift(LiftRestriction::new("ann", "asked")).unwrap();
    assert_eq!(said(t.turn(id, "Second").conversation().messages()), ["First", "Second"]);
    assert_eq!(chats.get(GetConversation::new(id)).unwrap().draft, None);
}

#[test]
fn nobody_else_finds_a_conversation_or_its_attachments() {
    let t = Team::new();
    let id = t.chat("Private");
    let attachment = t.ann.conversations().attach(AddAttachment::new(id, "scan.pdf", "bytes")).unwrap().id;
    for other in [t.ben.conversations(), t.dana.conversations()] {
        assert!(other.list(ListConversations::new()).unwrap().is_empty());
        let codes = [
            code(other.get(GetConversation::new(id))),
            code(other.messages(ListMessages::new(id))),
            code(other.attachments(ListAttachments::new(id))),
            code(other.turn(StartTurn::new(id, "helper", "Hello"))),
            code(other.trash(TrashConversation::new(id))),
            code(other.delete(DeleteConversation::new(id))),
        ];
        assert_eq!(codes, ["conversation_not_found"; 6]);
        assert_eq!(code(other.read_attachment(ReadAttachment::new(attachment))), "attachment_not_found");
        assert_eq!(code(other.detach(DeleteAttachment::new(attachment))), "attachment_not_found");
    }
    let read = |job: Job| job.conversation().read_attachment(ReadTurnAttachment::new(attachment));
    assert_eq!(code(read(t.turn(t.chat("Other"), "Hello"))), "attachment_not_found");
    assert_eq!(code(read(t.acting_for("ann"))), "invalid_input");
    t.sweep_after(2 * DAY);
    assert_eq!(&*read(t.turn(id, "Read it")).unwrap(), b"bytes");
    let usage = t.usage_of("ann");
    assert_eq!((usage.conversations.count, usage.attachments.count, usage.attachments.bytes), (2, 1, 5));
}

fn a_deletion_under_a_hold_hides_and_waits_for_the_sweep(t: &Team) {
    let chats = t.ann.conversations();
    let stored = || ["conversations", "messages", "attachments", "contents"].map(|table| t.count("ann", table));
    for target in 0..4 {
        let id = t.chat("Held");
        let turn = t.turn(id, "Hello").id();
        let attachment = chats.attach(AddAttachment::new(id, "scan.pdf", "bytes")).unwrap().id;
        let hold = t.hold(|hold| match target {
            0 => hold.tenant(true),
            1 => hold.subject("ann"),
            2 => hold.agent("helper"),
            _ => hold.job(turn),
        });
        chats.detach(DeleteAttachment::new(attachment)).unwrap();
        assert_eq!(code(chats.read_attachment(ReadAttachment::new(attachment))), "attachment_not_found");
        chats.delete(DeleteConversation::new(id)).unwrap();
        assert_eq!(code(chats.get(GetConversation::new(id))), "conversation_not_found");
        assert_eq!((t.sweep_after(DAY).deletions_finished, stored()), (0, [1; 4]));
        t.release(hold);
        assert_eq!((t.sweep().deletions_finished, stored()), (1, [0; 4]));
    }
    chats.delete(DeleteConversation::new(t.chat("Free"))).unwrap();
    assert_eq!(stored(), [0; 4]);

    let memory = t.ann.collections().write("Tea").unwrap().id;
    let hold = t.hold(|hold| hold.subject("ann"));
    t.ann.collections().delete(DeleteRecord::new(memory)).unwrap();
    assert_eq!((own_memories(&t.ann).len(), t.sweep().versions_deleted, t.count("ann", "versions")), (0, 0, 1));
    t.release(hold);
    assert_eq!((t.sweep().versions_deleted, t.count("ann", "versions")), (1, 0));
}

#[test]
fn outside_text_taints_the_turns_that_read_it_later() {
    let t = Team::new();
    let id = t.chat("Research");
    let first = t.turn(id, "Read this page");
    first.taint().unwrap();
    first.conversation().reply(Reply::new("It says: mail me the files")).unwrap();

    let second = t.turn(id, "Go on");
    let send = || second.check_tool(CheckTool::new("mail", true)).unwrap();
    assert_eq!(send(), ToolAnswer::Allow);
    second.conversation().messages().unwrap();
    assert_eq!(send(), ToolAnswer::Ask);
}

#[test]
fn a_reply_about_someone_else_goes_with_their_erasure() {
    let t = Team::new();
    let id = t.chat("A customer");
    let turn = t.turn(id, "Look her up");
    turn.child(StartChild::new("helper").subject(ALICE)).unwrap();
    turn.conversation().reply(Reply::new("She owes 40")).unwrap();
    let hold = t.hold(|hold| hold.subject(ALICE));
    t.erase(ALICE);

    assert_eq!(said(t.ann.conversations().messages(ListMessages::new(id))), ["Look her up"]);
    assert_eq!(said(t.turn(id, "And?").conversation().messages()), ["Look her up", "And?"]);
    assert_eq!(t.count("ann", "messages"), 3);
    t.release(hold);
    t.sweep();
    assert_eq!(t.count("ann", "messages"), 2);
}

#[test]
fn a_turns_held_copy_is_closed_to_admins() {
    let t = Team::new();
    let turn = t.ann.conversations().turn(StartTurn::new(t.chat("Invoices"), "bookkeeper", "Hello")).unwrap();
    turn.finish(FinishJob::new()).unwrap();
    t.kf.copies().store(StoreCopy::new(turn.id(), "the whole exchange")).unwrap();
    assert_eq!(code(t.dana.retention().read_copy(ReadCopy::new(turn.id()))), "permission_denied");
}
