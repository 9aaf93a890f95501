//! Counts and sizes, which is all that an admin sees of what members own.

use crate::{
    Cx, Id, Result,
    access::name_of,
    answer, request,
    schema::{
        memory::RecordRow,
        ownership::{ConversationRow, ResourceKind, ResourceRow},
    },
    store::query::Query,
};

request! {
    /// How much each member, and the organisation, has stored. What a hold keeps after its deletion counts too.
    GetUsage {}
}

answer! {
    /// How much is stored of one sort of thing.
    #[derive(Default, Copy)]
    Amount {
        /// How many there are.
        count: u64,
        /// Their size together. Records and messages count as they are stored, sealed.
        bytes: u64,
    }
}

answer! {
    private
    /// How much one member has stored of their own.
    MemberUsage {
        /// Their id in the policy.
        member: String,
        /// The records in their own collection, with all versions.
        memories: Amount,
        /// Their messages and drafts included.
        conversations: Amount,
        /// The files in their conversations.
        attachments: Amount,
        /// Personal ones.
        resources: Amount,
    }
}

answer! {
    private
    /// One thing of the organisation's.
    ResourceUsage {
        /// What `resources.hand_over` takes.
        id: Id,
        /// What sort of thing it is.
        kind: ResourceKind,
        /// Absent once they are erased.
        maker: Option<String>,
        /// Its versions, or a collection's records.
        stored: Amount,
    }
}

answer! {
    private
    /// Counts and sizes, which is all that an admin sees of what members own.
    Usage {
        /// One entry for each member in the policy.
        members: Vec<MemberUsage>,
        /// One entry for each resource, collection and artifact that is not personal.
        organisation: Vec<ResourceUsage>,
    }
}

impl Amount {
    fn add(&mut self, bytes: u64) {
        (self.count, self.bytes) = (self.count + 1, self.bytes + bytes);
    }
}

fn in_collection(cx: &mut Cx, collection: Id) -> Result<Amount> {
    let mut amount = Amount::default();
    for record in cx.db.rows(RecordRow::filed_under(collection))? {
        amount.add(cx.db.rows(record.versions())?.iter().flat_map(|it| &it.body).map(|body| body.len() as u64).sum());
    }
    Ok(amount)
}

fn in_resource(cx: &mut Cx, resource: &ResourceRow) -> Result<Amount> {
    let mut amount = Amount::default();
    if resource.kind == ResourceKind::Collection {
        return in_collection(cx, resource.id);
    }
    cx.db.rows(resource.versions())?.iter().for_each(|version| amount.add(version.size.into()));
    Ok(amount)
}

fn of_member(cx: &mut Cx, member: &str) -> Result<MemberUsage> {
    let [mut memories, mut conversations, mut attachments, mut resources] = [Amount::default(); 4];
    if let Some(owner) = cx.live_subject(cx.hash_of_member(member))? {
        memories = in_collection(cx, owner.id)?;
        for conversation in cx.db.rows(ConversationRow::owned_by(owner.id))? {
            let said: usize = cx.db.rows(conversation.messages())?.iter().map(|message| message.body.len()).sum();
            conversations.add((conversation.heading.len() + said) as u64);
            cx.db.rows(conversation.attachments())?.iter().for_each(|it| attachments.add(it.size.into()));
        }
        for resource in cx.db.rows(ResourceRow::made_by(owner.id))?.iter().filter(|row| row.personal) {
            resources.add(in_resource(cx, resource)?.bytes);
        }
    }
    Ok(MemberUsage { member: member.to_owned(), memories, conversations, attachments, resources })
}

pub(crate) fn usage(cx: &mut Cx, _: GetUsage) -> Result<Usage> {
    let members = cx.policy.clone().members.keys().map(|member| of_member(cx, member)).collect::<Result<_>>()?;
    let mut organisation = Vec::new();
    for row in cx.db.rows(Query::<ResourceRow>::all())?.iter().filter(|row| !row.personal) {
        let (maker, stored) = (name_of(cx, row.maker)?, in_resource(cx, row)?);
        organisation.push(ResourceUsage { id: row.id, kind: row.kind, maker, stored });
    }
    Ok(Usage { members, organisation })
}
