//! Where records are filed, and the calls with which members write and read them.

use super::resources::Resource;
use crate::{
    Cx, Ends, Error, Id, Result, Time,
    access::{self, Filing, Member},
    answer, key,
    memory::{
        Record, Written, by_member, lifespan,
        namespaces::STATE_LABEL,
        visibility::{Seen, see_as_member},
        write::Write,
    },
    request,
    schema::{
        memory::RecordRow,
        ownership::{ResourceKind, ResourceRow},
    },
    transaction::audit::NewEntry,
};

const KIND: Option<ResourceKind> = Some(ResourceKind::Collection);

request! {
    /// Makes a collection for the organisation. Its readers, and jobs that act for them, read it and write to it.
    CreateCollection { name: String }
    lists { /** `member:ID`, `group:ID` or `everyone`. */ readers: String }
}
request! {
    /// The organisation's collections that the member may read.
    ListCollections {}
}
request! {
    /// Writes a record that names no agent. With a key it continues the one that a member wrote there under that key.
    WriteInCollection { text: String }
    optional {
        key: String,
        /// The member's own unless given.
        collection: Id,
        data: serde_json::Value,
        embedding: Vec<f32>,
        /// A period or a time. Unless given, there is none in their own collection, and the tenant's default in others.
        ends: Ends,
    }
}
request! {
    /// Versions in force, newest first.
    ListInCollection {}
    optional {
        /// The member's own unless given.
        collection: Id,
        /// All unless given.
        limit: u32,
    }
    default { offset: u32 }
}
request! {
    /// Adds a version to a record. One that an agent wrote keeps its purpose and its readers.
    CorrectRecord { id: Id, text: String }
    optional {
        /// As it was, unless given.
        data: serde_json::Value,
        embedding: Vec<f32>,
    }
}
request! {
    /// Hides a record at once, and deletes it as soon as holds and keep-for allow.
    DeleteRecord { id: Id }
}

impl<T: AsRef<str>> From<T> for WriteInCollection {
    fn from(text: T) -> Self {
        Self::new(text.as_ref())
    }
}

answer! {
    private
    Collection {
        id: Id,
        name: String,
        /// Absent once they are erased.
        maker: Option<String>,
        readers: Vec<String>,
        created_at: Time,
    }
}

fn view(cx: &mut Cx, row: &ResourceRow) -> Result<Collection> {
    let Resource { id, name, maker, readers, created_at, .. } = row.view(cx)?;
    Ok(Collection { id, name, maker, readers, created_at })
}

pub(crate) fn create(cx: &mut Cx, request: CreateCollection) -> Result<Collection> {
    let row = ResourceRow::create(cx, ResourceKind::Collection, &request.name, false, &request.readers)?;
    view(cx, &row)
}

pub(crate) fn available(cx: &mut Cx, _: ListCollections) -> Result<Vec<Collection>> {
    let member = Member::calling(cx)?;
    ResourceRow::all_readable(cx, &member, KIND)?.iter().map(|row| view(cx, row)).collect()
}

pub(crate) fn write(cx: &mut Cx, request: WriteInCollection) -> Result<Written> {
    let WriteInCollection { text, key, collection, data, embedding, ends } = request;
    let own = access::enrol_caller(cx)?;
    let member = Member::calling(cx)?;
    let filing = collection.map_or(Ok(Filing::own(own)), |id| Filing::shared(cx, Some(&member), id))?;
    by_member::write(cx, filing, Write { text: Some(text), key, data, embedding, ends, ..Write::new() })
}

fn is_runtime_state(seen: &Seen) -> bool {
    seen.body.as_ref().and_then(|body| body.namespace.first()).is_some_and(|label| label == STATE_LABEL)
}

pub(crate) fn list(cx: &mut Cx, request: ListInCollection) -> Result<Vec<Record>> {
    let member = Member::calling(cx)?;
    request.collection.map(|id| Filing::shared(cx, Some(&member), id)).transpose()?;
    let mut records = cx.db.rows_of(request.collection.or(member.subject).map(RecordRow::filed_under))?;
    records.sort_by_key(|record| std::cmp::Reverse(record.in_force));
    let wanted = request.limit.map_or(usize::MAX, |limit| limit as usize + request.offset as usize);
    let mut seen = Vec::new();
    for record in &records {
        if seen.len() < wanted {
            seen.extend(see_as_member(cx, &member, record)?.filter(|it| !is_runtime_state(it)));
        }
    }
    let seen = seen.split_off(seen.len().min(request.offset as usize));
    cx.audit(NewEntry::new("memory.read").versions(seen.iter().map(|it| it.version.id()).collect()))?;
    seen.into_iter().map(|it| it.version.view(&it.record, it.body)).collect()
}

fn readable(cx: &mut Cx, id: Id) -> Result<Seen> {
    let (member, record) = (Member::calling(cx)?, cx.db.get::<RecordRow>(key![id])?);
    let seen = record.map(|record| see_as_member(cx, &member, &record)).transpose()?.flatten();
    seen.ok_or_else(|| Error::not_found("record_not_found", "there is no such record that this member may read"))
}

pub(crate) fn correct(cx: &mut Cx, request: CorrectRecord) -> Result<Written> {
    let CorrectRecord { id, text, data, embedding } = request;
    let seen = readable(cx, id)?;
    by_member::correct(cx, seen, Write { text: Some(text), data, embedding, ..Write::new() })
}

pub(crate) fn delete(cx: &mut Cx, request: DeleteRecord) -> Result<()> {
    let record = readable(cx, request.id)?.record;
    record.collection.filter(|_| !record.personal).map(|id| ResourceRow::changeable(cx, id, KIND)).transpose()?;
    lifespan::forget_now(cx, record, NewEntry::new("memory.forget"))
}

/// For a collection that is going.
pub(super) fn forget_all(cx: &mut Cx, collection: Id) -> Result<()> {
    let records = cx.db.rows(RecordRow::filed_under(collection))?.into_iter().filter(|record| !record.forgotten);
    records.into_iter().try_for_each(|record| lifespan::forget_now(cx, record, NewEntry::new("memory.forget")))
}
