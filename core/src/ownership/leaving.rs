//! A member's part in an erasure: what is theirs goes, and what they made for the organisation loses its author.

use super::deletion::{Deletable, Outcome};
use crate::{
    Cx, Result,
    schema::{
        erasure::Authored,
        ownership::{ConversationRow, ResourceRow},
    },
};

pub(crate) fn erase_conversation(cx: &mut Cx, conversation: ConversationRow) -> Result<Outcome> {
    conversation.destroy_if_free(cx)
}

/// One of the organisation's is added to `authored`.
pub(crate) fn erase_resource(cx: &mut Cx, mut resource: ResourceRow, authored: &mut Vec<Authored>) -> Result<Outcome> {
    if resource.personal {
        return resource.destroy_if_free(cx);
    }
    if !resource.verdict(cx)?.is_free() {
        return Ok(Outcome::Stays);
    }
    cx.db.update(&mut resource, |row| (row.maker, row.conversation) = (None, None));
    cx.db.touch(ResourceRow::TABLE, 1);
    authored.push(Authored { id: resource.id, kind: resource.kind });
    Ok(Outcome::Gone)
}
