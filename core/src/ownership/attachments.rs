//! Files that a member adds to a conversation. They last as long as it does.

use super::{
    check_title,
    deletion::{self, Deletable},
    open, turns,
};
use crate::{
    Bytes, Cause, Cx, Error, Id, Result, Time, answer, contents, key, request,
    schema::ownership::{AttachmentRow, ConversationRow, DeletionKind},
    transaction::deletable::{Permit, Verdict},
};

request! {
    /// Adds a file to one of the member's conversations, for its turns to read.
    AddAttachment {
        /// The conversation's.
        id: Id,
        /// The file's name, for display.
        name: String,
        /// Up to 64 MiB.
        data: Bytes,
    }
}

request! {
    /// The files in one of the member's conversations, without their bytes.
    ListAttachments {
        /// The conversation's.
        id: Id,
    }
}

request! {
    /// The bytes of a file in one of the member's conversations.
    ReadAttachment {
        /// The attachment's own `id`, not the conversation's.
        attachment_id: Id,
    }
}

request! {
    /// Hides it at once, and deletes it as soon as holds allow.
    DeleteAttachment {
        /// The attachment's own `id`, not the conversation's.
        attachment_id: Id,
    }
}

request! {
    /// The attachments of the conversation that this job is a turn of.
    ListTurnAttachments {}
}

request! {
    /// The bytes of a file in the conversation that this job is a turn of. The read is audited.
    ReadTurnAttachment {
        /// The attachment's own `id`, not the conversation's.
        attachment_id: Id,
    }
}

answer! {
    private
    /// A file that a member has added to a conversation.
    Attachment {
        /// What `read_attachment` and `detach` take.
        id: Id,
        /// As the member gave it.
        name: String,
        /// In bytes.
        size: u32,
        /// When the member added it.
        attached_at: Time,
    }
}

fn not_found() -> Error {
    Error::not_found("attachment_not_found", "this member has no such attachment")
}

impl AttachmentRow {
    fn load(cx: &mut Cx, id: Id) -> Result<Self> {
        cx.db.get::<Self>(key![id])?.filter(|row| !row.deleted).ok_or_else(not_found)
    }

    pub fn view(&self, cx: &mut Cx) -> Result<Attachment> {
        Ok(Attachment {
            id: self.id,
            name: open(cx, self, &self.name)?,
            size: self.size,
            attached_at: self.attached_at,
        })
    }
}

impl Deletable for AttachmentRow {
    fn verdict(&self, cx: &mut Cx) -> Result<Verdict> {
        let conversation = cx.db.get::<ConversationRow>(key![self.conversation])?;
        conversation.ok_or_else(|| Error::damaged("an attachment has no conversation"))?.verdict(cx)
    }

    fn destroy(self, cx: &mut Cx, permit: &Permit) -> Result<bool> {
        contents::delete(cx, permit, self.id);
        if self.deleted {
            deletion::strike_off(cx, self.id);
        }
        cx.db.delete(permit, &self);
        Ok(true)
    }
}

fn all_of(cx: &mut Cx, conversation: &ConversationRow) -> Result<Vec<Attachment>> {
    cx.db.rows(conversation.attachments())?.iter().filter(|row| !row.deleted).map(|row| row.view(cx)).collect()
}

/// Another member's attachment is as absent as one that never was.
fn as_absent(error: Error) -> Error {
    if error.is(Cause::ConversationNotFound) { not_found() } else { error }
}

pub(crate) fn add(cx: &mut Cx, request: AddAttachment) -> Result<Attachment> {
    check_title("an attachment's name", &request.name)?;
    let (conversation, id) = (ConversationRow::active(cx, request.id)?, cx.new_id()?);
    let (size, attached_at) = (contents::put(cx, id, conversation.owner, &request.data)?, cx.now);
    let mut row =
        AttachmentRow { id, conversation: conversation.id, size, attached_at, deleted: false, name: Vec::new() };
    row.name = cx.seal(conversation.owner, &row, &request.name)?;
    cx.db.put(&row);
    cx.audit(conversation.note("conversation.attach"))?;
    row.view(cx)
}

pub(crate) fn list(cx: &mut Cx, request: ListAttachments) -> Result<Vec<Attachment>> {
    let conversation = ConversationRow::own(cx, request.id)?;
    all_of(cx, &conversation)
}

pub(crate) fn read(cx: &mut Cx, request: ReadAttachment) -> Result<Bytes> {
    let row = AttachmentRow::load(cx, request.attachment_id)?;
    ConversationRow::own(cx, row.conversation).map_err(as_absent)?;
    contents::read(cx, row.id)
}

pub(crate) fn delete(cx: &mut Cx, request: DeleteAttachment) -> Result<()> {
    let mut row = AttachmentRow::load(cx, request.attachment_id)?;
    let conversation = ConversationRow::active(cx, row.conversation).map_err(as_absent)?;
    cx.db.update(&mut row, |row| row.deleted = true);
    cx.audit(conversation.note("conversation.detach"))?;
    deletion::request(cx, DeletionKind::Attachment, row.id)
}

pub(crate) fn list_for_turn(cx: &mut Cx, _: ListTurnAttachments) -> Result<Vec<Attachment>> {
    let (_, conversation) = turns::calling(cx)?;
    all_of(cx, &conversation)
}

pub(crate) fn read_for_turn(cx: &mut Cx, request: ReadTurnAttachment) -> Result<Bytes> {
    let (job, conversation) = turns::calling(cx)?;
    let row = Some(AttachmentRow::load(cx, request.attachment_id)?).filter(|row| row.conversation == conversation.id);
    let id = row.ok_or_else(not_found)?.id;
    cx.audit(conversation.note("conversation.read").job(&job.row).detail(serde_json::json!({"attachment": id})))?;
    contents::read(cx, id)
}
