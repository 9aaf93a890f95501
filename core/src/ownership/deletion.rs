//! What waits to be deleted: a file for the end of its grace period, and anything that a hold covers.

use crate::{
    Cx, Id, Result, Time, key,
    schema::ownership::{AttachmentRow, ConversationRow, DeletionKind, DeletionRow, FileRow, ResourceRow},
    store::Stored,
    transaction::deletable::Verdict,
};

pub(super) trait Deletable: Stored {
    fn goes_at(&self, cx: &Cx) -> Time {
        cx.now
    }

    fn verdict(&self, cx: &mut Cx) -> Result<Verdict>;

    /// Deletes it with its parts, and with its row here if it has one.
    fn destroy(self, cx: &mut Cx) -> Result<()>;

    /// Says whether it went.
    fn destroy_if_free(self, cx: &mut Cx) -> Result<bool> {
        let is_free = self.verdict(cx)? == Verdict::Free;
        if is_free {
            self.destroy(cx)?;
        }
        Ok(is_free)
    }
}

/// Deletes something that is already hidden as soon as holds allow, which is usually now.
pub(super) fn request(cx: &mut Cx, kind: DeletionKind, id: Id) -> Result<()> {
    let row = DeletionRow { id, kind, due: Some(cx.now) };
    cx.db.put(&row);
    review(cx, row).map(drop)
}

pub(super) fn strike_off(cx: &mut Cx, id: Id) {
    cx.db.delete_key(DeletionRow::TABLE, key![id]);
}

/// Deletes the thing if it is due and free, or sets when to look again. Says whether it went.
pub(crate) fn review(cx: &mut Cx, row: DeletionRow) -> Result<bool> {
    match row.kind {
        DeletionKind::File => review_as::<FileRow>(cx, row),
        DeletionKind::Attachment => review_as::<AttachmentRow>(cx, row),
        DeletionKind::Conversation => review_as::<ConversationRow>(cx, row),
        DeletionKind::Resource => review_as::<ResourceRow>(cx, row),
    }
}

fn review_as<T: Deletable>(cx: &mut Cx, mut row: DeletionRow) -> Result<bool> {
    // An attachment may have gone with its conversation, earlier in the same batch.
    let Some(thing) = cx.db.get::<T>(key![row.id])? else { return Ok(false) };
    let later = Some(thing.goes_at(cx)).filter(|due| *due > cx.now);
    if later.is_none() && thing.destroy_if_free(cx)? {
        return Ok(true);
    }
    cx.db.update(&mut row, |row| row.due = later);
    Ok(false)
}
