//! Conversations, which are their owner's alone.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{
    check_title,
    deletion::{self, Deletable},
    open,
};
use crate::{
    Cause, Cx, Error, Id, Result, Time,
    access::{self, Member},
    answer, key, limits, request,
    schema::{
        acts::Amendment,
        backlog::{TaskKind, TaskRow},
        ownership::{ConversationRow, DeletionKind, MessageRow},
    },
    store::query::Bookmark,
    transaction::{
        audit::NewEntry,
        deletable::{Item, Permit, Verdict, may_delete},
    },
};

#[derive(Serialize, Deserialize)]
struct Heading {
    title: String,
    draft: Option<String>,
}

request! {
    /// Starts an empty conversation, which is the member's alone.
    CreateConversation {
        /// For display. It is sealed under the member's key.
        title: String,
    }
}

request! {
    /// One of the member's conversations, without its messages.
    GetConversation {
        /// One of the member's own conversations.
        id: Id,
    }
}

request! {
    /// The member's own, the one with the latest message first.
    ListConversations {}
    optional {
        /// Only those that are archived, or only those that are not.
        archived: bool,
    }
    default {
        /// Those in the trash, in place of the others.
        trashed: bool,
    }
}

request! {
    /// Gives a conversation a new title, unless it is in the trash.
    RenameConversation {
        /// One of the member's own conversations that is not in the trash.
        id: Id,
        /// Replaces the one that it has.
        title: String,
    }
}

request! {
    /// Keeps what the member has typed and not sent. An empty text removes it, and so does the next turn.
    SetDraft {
        /// One of the member's own conversations that is not in the trash.
        id: Id,
        /// Replaces any earlier draft.
        text: String,
    }
}

request! {
    /// Moves a conversation to the trash, where it can be read but not edited. Nothing is deleted.
    TrashConversation {
        /// One of the member's own conversations.
        id: Id,
    }
}

request! {
    /// Brings a conversation back from the trash, unchanged.
    UntrashConversation {
        /// One of the member's own conversations.
        id: Id,
    }
}

request! {
    /// Sets a flag that is independent of the trash.
    ArchiveConversation {
        /// One of the member's own conversations.
        id: Id,
    }
    optional {
        /// True unless given.
        archived: bool,
    }
}

request! {
    /// Hides it at once, and deletes it with its messages and attachments as soon as holds allow. Artifacts stay.
    DeleteConversation {
        /// One of the member's own conversations.
        id: Id,
    }
}

answer! {
    private
    /// A member's exchange with agents, without its messages.
    Conversation {
        /// What the calls under `conversations` take.
        id: Id,
        /// As its owner last set it.
        title: String,
        /// What its owner has typed and not sent.
        draft: Option<String>,
        /// It is in the trash, so it cannot be edited.
        trashed: bool,
        /// A flag for the host to sort by, independent of the trash.
        archived: bool,
        /// When its owner started it.
        created_at: Time,
        /// The time of its latest message.
        updated_at: Time,
    }
}

fn not_found() -> Error {
    Cause::ConversationNotFound.error("this member has no such conversation")
}

impl ConversationRow {
    pub(super) fn of(cx: &mut Cx, owner: Option<Id>, id: Id) -> Result<Self> {
        cx.db.get::<Self>(key![id])?.filter(|row| Some(row.owner) == owner && !row.deleted).ok_or_else(not_found)
    }

    pub(super) fn own(cx: &mut Cx, id: Id) -> Result<Self> {
        let owner = Member::calling(cx)?.subject;
        Self::of(cx, owner, id)
    }

    /// Nothing in the trash can be edited, so that it comes back unchanged.
    pub(super) fn active(cx: &mut Cx, id: Id) -> Result<Self> {
        let trashed = || Error::conflict("conversation_trashed", "this conversation is in the trash; untrash it first");
        Some(Self::own(cx, id)?).filter(|row| !row.trashed).ok_or_else(trashed)
    }

    pub(super) fn note(&self, event: &'static str) -> NewEntry {
        NewEntry::new(event).detail(json!({"conversation": self.id}))
    }

    fn edit(&mut self, cx: &mut Cx, edit: impl FnOnce(&mut Heading)) -> Result<()> {
        let mut heading = open(cx, self, &self.heading)?;
        edit(&mut heading);
        let sealed = cx.seal(self.owner, self, &heading)?;
        cx.db.update(self, |row| row.heading = sealed);
        Ok(())
    }

    pub(super) fn clear_draft(&mut self, cx: &mut Cx) -> Result<()> {
        self.edit(cx, |heading| heading.draft = None)
    }

    pub fn view(&self, cx: &mut Cx) -> Result<Conversation> {
        let (Heading { title, draft }, Self { id, trashed, archived, created_at, updated_at, .. }) =
            (open(cx, self, &self.heading)?, self.clone());
        Ok(Conversation { id, title, draft, trashed, archived, created_at, updated_at })
    }
}

impl Deletable for ConversationRow {
    fn verdict(&self, cx: &mut Cx) -> Result<Verdict> {
        may_delete(cx, Item::Conversation(self))
    }

    fn destroy(self, cx: &mut Cx, permit: &Permit) -> Result<bool> {
        let delete_message = |cx: &mut Cx, message: MessageRow| {
            cx.db.delete(permit, &message);
            if message.sourced_at.is_some() {
                cx.leave_task(&TaskRow::new(TaskKind::DropSources, message.tree, cx.believed));
            }
            Ok(true)
        };
        if !cx
            .each_row(self.attachments(), &mut Bookmark::default(), |cx, attachment| attachment.destroy(cx, permit))?
            || !cx.each_row(self.messages(), &mut Bookmark::default(), delete_message)?
        {
            return Ok(false);
        }
        if self.deleted {
            deletion::strike_off(cx, self.id);
        }
        cx.db.delete(permit, &self);
        Ok(true)
    }
}

pub(crate) fn create(cx: &mut Cx, request: CreateConversation) -> Result<Conversation> {
    check_title("a title", &request.title)?;
    let mut row = ConversationRow {
        id: cx.new_id()?,
        owner: access::enrol_caller(cx)?,
        trashed: false,
        archived: false,
        deleted: false,
        last_message: 0,
        created_at: cx.now,
        updated_at: cx.now,
        heading: Vec::new(),
    };
    row.heading = cx.seal(row.owner, &row, &Heading { title: request.title, draft: None })?;
    cx.db.put(&row);
    cx.audit(row.note("conversation.create"))?;
    row.view(cx)
}

pub(crate) fn get(cx: &mut Cx, request: GetConversation) -> Result<Conversation> {
    ConversationRow::own(cx, request.id)?.view(cx)
}

pub(crate) fn list(cx: &mut Cx, request: ListConversations) -> Result<Vec<Conversation>> {
    let owner = Member::calling(cx)?.subject;
    let mut rows = cx.db.rows_of(owner.map(ConversationRow::owned_by))?;
    rows.retain(|row| {
        !row.deleted && row.trashed == request.trashed && request.archived.is_none_or(|wanted| wanted == row.archived)
    });
    rows.sort_by_key(|row| std::cmp::Reverse((row.updated_at, row.id)));
    rows.iter().map(|row| row.view(cx)).collect()
}

pub(crate) fn rename(cx: &mut Cx, request: RenameConversation) -> Result<Conversation> {
    check_title("a title", &request.title)?;
    let mut row = ConversationRow::active(cx, request.id)?;
    row.edit(cx, |heading| heading.title = request.title)?;
    row.view(cx)
}

pub(crate) fn set_draft(cx: &mut Cx, request: SetDraft) -> Result<()> {
    limits::size("the draft", request.text.len(), limits::TEXT)?;
    let draft = Some(request.text).filter(|text| !text.is_empty());
    ConversationRow::active(cx, request.id)?.edit(cx, |heading| heading.draft = draft)
}

fn flag(cx: &mut Cx, id: Id, set: impl FnOnce(&mut ConversationRow)) -> Result<Conversation> {
    let mut row = ConversationRow::own(cx, id)?;
    cx.db.update(&mut row, set);
    row.view(cx)
}

pub(crate) fn trash(cx: &mut Cx, request: TrashConversation) -> Result<Conversation> {
    let trashed = flag(cx, request.id, |row| row.trashed = true)?;
    cx.amend(Amendment::Trash(request.id)).map(|()| trashed)
}

pub(crate) fn untrash(cx: &mut Cx, request: UntrashConversation) -> Result<Conversation> {
    flag(cx, request.id, |row| row.trashed = false)
}

pub(crate) fn archive(cx: &mut Cx, request: ArchiveConversation) -> Result<Conversation> {
    flag(cx, request.id, |row| row.archived = request.archived.unwrap_or(true))
}

pub(crate) fn delete(cx: &mut Cx, request: DeleteConversation) -> Result<()> {
    let mut row = ConversationRow::own(cx, request.id)?;
    cx.db.update(&mut row, |row| row.deleted = true);
    cx.audit(row.note("conversation.delete"))?;
    deletion::request(cx, DeletionKind::Conversation, row.id)
}
