//! The rows of what members and the organisation own.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{
    Id, Lookup, Time, key,
    store::{Json, query::Query, table},
    string_enum,
};

table! {
    ConversationRow in Tenant "conversations" {
        id: Id = MetadataOnly,
        /// Their key seals it, with its messages and attachments.
        owner: Id = LookupKey,
        trashed: bool = MetadataOnly,
        archived: bool = MetadataOnly,
        deleted: bool = MetadataOnly,
        last_message: u32 = MetadataOnly,
        created_at: Time = MetadataOnly,
        updated_at: Time = MetadataOnly,
        /// Its title and its draft.
        heading: Vec<u8> = Encrypted up_to TEXT,
    }
    key(id)
    index BY_OWNER(owner)
    authenticated_in(mac)
    register("Members' conversations, with their titles and unsent drafts", Contract, Delete)
}

impl ConversationRow {
    pub fn owned_by(subject: Id) -> Query<Self> {
        Query::by(Self::BY_OWNER, key![subject])
    }

    pub fn messages(&self) -> Query<MessageRow> {
        Query::under(key![self.id])
    }

    pub fn attachments(&self) -> Query<AttachmentRow> {
        Query::by(AttachmentRow::BY_CONVERSATION, key![self.id])
    }
}

string_enum! {
    /// Who said a message.
    Speaker {
        /// The conversation's owner.
        Member = "member",
        /// A job of the turn, in reply.
        Agent = "agent",
    }
}

table! {
    MessageRow in Tenant "messages" {
        conversation: Id = MetadataOnly,
        number: u32 = MetadataOnly,
        speaker: Speaker = MetadataOnly,
        /// The turn.
        tree: Id = MetadataOnly,
        agent: String = MetadataOnly,
        at: Time = MetadataOnly,
        body: Vec<u8> = Encrypted up_to TEXT,
        /// The tree's `sourced_at` when this was written.
        sourced_at: Option<i64> = MetadataOnly,
    }
    key(conversation, number)
    index BY_TREE(tree)
    register("What members and agents said in conversations", Contract, Delete)
}

impl MessageRow {
    pub fn of_turn(tree: Id) -> Query<Self> {
        Query::by(Self::BY_TREE, key![tree])
    }
}

table! {
    AttachmentRow in Tenant "attachments" {
        id: Id = MetadataOnly,
        conversation: Id = MetadataOnly,
        size: u32 = MetadataOnly,
        attached_at: Time = MetadataOnly,
        deleted: bool = MetadataOnly,
        name: Vec<u8> = Encrypted,
    }
    key(id)
    index BY_CONVERSATION(conversation)
    authenticated_in(mac)
    register("The names and sizes of files that members added to conversations", Contract, Delete)
}

string_enum! {
    /// Whether a job's file still has its bytes.
    FileState {
        /// It can be read, and saved as an artifact.
        Stored = "stored",
        /// Its job deleted it, and a hold keeps its bytes.
        Hidden = "hidden",
        /// Its bytes and name are gone. The row stays until its job goes.
        Deleted = "deleted",
    }
}

table! {
    FileRow in Tenant "files" {
        id: Id = MetadataOnly,
        /// The hash of the id that the job was given. Knowing that id lets a member save the file, so it is not stored.
        ticket: Lookup = LookupKey,
        tree: Id = MetadataOnly,
        job: Id = MetadataOnly,
        agent: String = MetadataOnly,
        state: FileState = MetadataOnly,
        size: u32 = MetadataOnly,
        created_at: Time = MetadataOnly,
        name: Option<Vec<u8>> = Encrypted,
        /// The tree's `sourced_at` when this was written.
        sourced_at: Option<i64> = MetadataOnly,
    }
    key(id)
    index BY_TICKET(ticket)
    index BY_TREE(tree)
    authenticated_in(mac)
    register("The names and sizes of files that jobs produced", Contract, Delete)
}

impl FileRow {
    pub fn of_tree(tree: Id) -> Query<Self> {
        Query::by(Self::BY_TREE, key![tree])
    }
}

/// Who reads something besides its maker. It holds only stable ids, so no renaming changes it.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Readers {
    pub(crate) everyone: bool,
    pub(crate) groups: BTreeSet<String>,
    /// Subject rows, which lead to nobody after an erasure.
    pub(crate) members: BTreeSet<Id>,
}

impl Readers {
    /// Leaves out whoever the other does not name.
    pub(crate) fn narrow_to(&mut self, other: Self) {
        if self.everyone {
            *self = other;
        } else if !other.everyone {
            self.groups.retain(|group| other.groups.contains(group));
            self.members.retain(|member| other.members.contains(member));
        }
    }
}

string_enum! {
    /// The sorts of thing that a member can make and share.
    ResourceKind {
        /// An agent as the host defines it, apart from those in the policy.
        Agent = "agent",
        /// The definition of something that an agent can do.
        Skill = "skill",
        /// Saved instructions for a model.
        Prompt = "prompt",
        /// The definition of a link to another system.
        Connector = "connector",
        /// A place for records. It has no definition.
        Collection = "collection",
        /// A job's file that a member saved. It has files in place of a definition.
        Artifact = "artifact",
    }
}

table! {
    ResourceRow in Tenant "resources" {
        id: Id = MetadataOnly,
        kind: ResourceKind = MetadataOnly,
        /// Its maker's alone. Any other is the organisation's.
        personal: bool = MetadataOnly,
        /// Absent once they are erased.
        maker: Option<Id> = LookupKey,
        /// Its owner's key if it is personal, else one of its own.
        key_id: Id = MetadataOnly,
        readers: Json<Readers> = LookupKey,
        /// Where an artifact was made.
        conversation: Option<Id> = MetadataOnly,
        last_version: u32 = MetadataOnly,
        created_at: Time = MetadataOnly,
        deleted: bool = MetadataOnly,
        name: Vec<u8> = Encrypted,
    }
    key(id)
    index BY_KIND(kind)
    index BY_MAKER(maker)
    authenticated_in(mac)
    register("Members' personal resources, and who made and who reads the organisation's", Contract, Delete)
}

impl ResourceRow {
    pub fn made_by(subject: Id) -> Query<Self> {
        Query::by(Self::BY_MAKER, key![subject])
    }

    pub fn versions(&self) -> Query<ResourceVersionRow> {
        Query::under(key![self.id])
    }
}

table! {
    ResourceVersionRow in Tenant "resource_versions" {
        resource: Id = MetadataOnly,
        number: u32 = MetadataOnly,
        content: Id = MetadataOnly,
        size: u32 = MetadataOnly,
        saved_at: Time = MetadataOnly,
        /// The run that produced an artifact's file, so that a hold on it covers the artifact.
        tree: Option<Id> = MetadataOnly,
        agent: Option<String> = MetadataOnly,
        details: Vec<u8> = Encrypted,
    }
    key(resource, number)
    index BY_CONTENT(content)
    authenticated_in(mac)
    register("The versions of resources and artifacts, with their files' names", Contract, Delete)
}

table! {
    ContentRow in Tenant "contents" {
        /// That of its file or attachment, or the one that its version names.
        id: Id = MetadataOnly,
        blob: Vec<u8> = Encrypted up_to BLOB,
    }
    key(id)
    register("The bytes of files, attachments and artifacts, and the definitions of resources", Contract, Delete)
}

string_enum! {
    /// Which table a pending deletion is about.
    DeletionKind {
        /// A job's scratch file.
        File = "file",
        /// A file in a conversation.
        Attachment = "attachment",
        /// A conversation, with its messages and attachments.
        Conversation = "conversation",
        /// A resource, a collection or an artifact.
        Resource = "resource",
    }
}

table! {
    DeletionRow in Tenant "pending_deletions" {
        /// That of the thing itself.
        id: Id = MetadataOnly,
        kind: DeletionKind = MetadataOnly,
        /// Absent under a hold, whose release has everything looked at again.
        due: Option<Time> = MetadataOnly,
    }
    key(id)
    index BY_DUE(due)
    register("Which files, and which things that a member deleted, are still stored", Contract, Delete)
}
