//! What waits to be deleted: a file for the end of its grace period, and anything that a hold covers.

use crate::{
    Cx, Id, Result, Time, key,
    schema::{
        acts::Amendment,
        ownership::{AttachmentRow, ConversationRow, DeletionKind, DeletionRow, FileRow, FileState, ResourceRow},
    },
    store::Stored,
    transaction::{
        batches::FollowUp,
        deletable::{Permit, Verdict},
    },
};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Outcome {
    Gone,
    Stays,
    /// The budget is spent, and some of it is left.
    Unfinished,
}

pub(super) trait Deletable: Stored {
    fn goes_at(&self, cx: &Cx) -> Time {
        cx.believed
    }

    fn verdict(&self, cx: &mut Cx) -> Result<Verdict>;

    /// Deletes it with its parts, and with its row here if it has one. Says whether that is done.
    fn destroy(self, cx: &mut Cx, permit: &Permit) -> Result<bool>;

    fn destroy_if_free(self, cx: &mut Cx) -> Result<Outcome> {
        let Some(permit) = self.verdict(cx)?.permit() else { return Ok(Outcome::Stays) };
        Ok(if self.destroy(cx, &permit)? { Outcome::Gone } else { Outcome::Unfinished })
    }
}

/// Deletes something that is already hidden as soon as holds allow, which is usually now.
pub(super) fn request(cx: &mut Cx, kind: DeletionKind, id: Id) -> Result<()> {
    cx.amend(Amendment::Delete(kind, id))?;
    let row = DeletionRow { id, kind, due: Some(cx.believed) };
    cx.db.put(&row);
    if review(cx, row)? == Outcome::Unfinished {
        cx.follow_ups.push(FollowUp::Deletion(id));
    }
    Ok(())
}

pub(super) fn strike_off(cx: &mut Cx, id: Id) {
    cx.db.discard::<DeletionRow>(key![id]);
}

/// Deletes the thing if it is due and free, or sets when to look again.
pub(crate) fn review(cx: &mut Cx, row: DeletionRow) -> Result<Outcome> {
    match row.kind {
        DeletionKind::File => review_as::<FileRow>(cx, row),
        DeletionKind::Attachment => review_as::<AttachmentRow>(cx, row),
        DeletionKind::Conversation => review_as::<ConversationRow>(cx, row),
        DeletionKind::Resource => review_as::<ResourceRow>(cx, row),
    }
}

fn review_as<T: Deletable>(cx: &mut Cx, mut row: DeletionRow) -> Result<Outcome> {
    // An attachment may have gone with its conversation, earlier in the same batch.
    let Some(thing) = cx.db.get::<T>(key![row.id])? else { return Ok(Outcome::Stays) };
    let later = Some(thing.goes_at(cx)).filter(|due| *due > cx.believed);
    let outcome = if later.is_none() { thing.destroy_if_free(cx)? } else { Outcome::Stays };
    if outcome == Outcome::Stays {
        cx.db.update(&mut row, |row| row.due = later);
    }
    Ok(outcome)
}

/// Hides and deletes something again that a restore has brought back.
pub(crate) fn request_again(cx: &mut Cx, kind: DeletionKind, id: Id) -> Result<()> {
    fn hide<T: Stored>(cx: &mut Cx, id: Id, hide: impl FnOnce(&mut T)) -> Result<bool> {
        Ok(cx.db.get::<T>(key![id])?.map(|mut row| cx.db.update(&mut row, hide)).is_some())
    }
    let is_back = match kind {
        DeletionKind::File => {
            let is_stored = cx.db.get::<FileRow>(key![id])?.is_some_and(|file| file.state == FileState::Stored);
            is_stored && hide(cx, id, |file: &mut FileRow| file.state = FileState::Hidden)?
        }
        DeletionKind::Attachment => hide(cx, id, |row: &mut AttachmentRow| row.deleted = true)?,
        DeletionKind::Conversation => hide(cx, id, |row: &mut ConversationRow| row.deleted = true)?,
        DeletionKind::Resource => hide(cx, id, |row: &mut ResourceRow| row.deleted = true)?,
    };
    if is_back { request(cx, kind, id) } else { Ok(()) }
}
