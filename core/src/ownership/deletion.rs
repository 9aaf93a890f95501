//! What waits to be deleted: a file for the end of its grace period, and anything that a hold covers.

use crate::{
    Cx, Id, Result, Time, key,
    schema::ownership::{AttachmentRow, ConversationRow, DeletionKind, DeletionRow, FileRow, ResourceRow},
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
        cx.now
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
    let row = DeletionRow { id, kind, due: Some(cx.now) };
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
    let later = Some(thing.goes_at(cx)).filter(|due| *due > cx.now);
    let outcome = if later.is_none() { thing.destroy_if_free(cx)? } else { Outcome::Stays };
    if outcome == Outcome::Stays {
        cx.db.update(&mut row, |row| row.due = later);
    }
    Ok(outcome)
}
