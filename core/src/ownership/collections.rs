//! Where records are filed, and the calls with which members write and read them.

use std::{cmp::Reverse, collections::VecDeque};

use super::resources::Resource;
use crate::{
    Cx, Ends, Error, Id, Result, Time,
    access::{self, Filing, Member},
    answer, key,
    memory::{
        Record, Written, by_member, lifespan,
        read::audit_read,
        visibility::{Seen, see_as_member},
        write::Write,
    },
    request,
    schema::{
        memory::RecordRow,
        ownership::{ResourceKind, ResourceRow},
    },
    store::query::Bookmark,
    transaction::audit::NewEntry,
};

const KIND: Option<ResourceKind> = Some(ResourceKind::Collection);

request! {
    /// Makes a collection for the organisation. Its readers, and jobs that act for them, read it and write to it.
    CreateCollection {
        /// For display; no rule goes by it.
        name: String,
    }
    lists {
        /// `member:ID`, `group:ID` or `everyone`.
        readers: String,
    }
}

request! {
    /// The organisation's collections that the member may read.
    ListCollections {}
}

request! {
    /// Writes a record that names no agent. With a key it continues the one that a member wrote there under that key.
    WriteInCollection {
        /// What to remember, in words.
        text: String,
    }
    optional {
        /// A name for the record within the collection.
        key: String,
        /// The member's own unless given.
        collection: Id,
        /// Any JSON, whose fields a filter can compare.
        data: serde_json::Value,
        /// A vector of the host's making, for recall to compare.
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
    default {
        /// How many records to skip first.
        offset: u32,
    }
}

request! {
    /// Adds a version to a record. One that an agent wrote keeps its purpose and its readers.
    CorrectRecord {
        /// A record that the member may read.
        id: Id,
        /// The whole text of the new version.
        text: String,
    }
    optional {
        /// As it was, unless given.
        data: serde_json::Value,
        /// A vector for the new text, for recall to compare.
        embedding: Vec<f32>,
    }
}

request! {
    /// Hides a record at once, and deletes it as soon as holds and keep-for allow.
    DeleteRecord {
        /// A record that the member may read. In one of the organisation's collections, only that one's maker deletes.
        id: Id,
    }
}

impl<T: AsRef<str>> From<T> for WriteInCollection {
    fn from(text: T) -> Self {
        Self::new(text.as_ref())
    }
}

answer! {
    private
    /// A place for the organisation's records, with readers of its own.
    Collection {
        /// What a write takes as its `collection`.
        id: Id,
        /// For display; no rule goes by it.
        name: String,
        /// Absent once they are erased.
        maker: Option<String>,
        /// Who reads it besides its maker: `member:ID`, `group:ID` or `everyone`.
        readers: Vec<String>,
        /// When it was first made.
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

/// The first half of a listing, on a snapshot.
pub fn pick(cx: &mut Cx, request: &ListInCollection) -> Result<VecDeque<Id>> {
    let member = Member::calling(cx)?;
    request.collection.map(|id| Filing::shared(cx, Some(&member), id)).transpose()?;
    let mut records = cx.db.rows_of(request.collection.or(member.subject).map(RecordRow::filed_under))?;
    // A runtime's own state is not listed.
    records.retain(|record| record.listed.is_some());
    records.sort_by_key(|record| Reverse(record.in_force));
    let seen = records.iter().filter_map(|record| see_as_member(cx, &member, record).transpose());
    let wanted = request.limit.map_or(usize::MAX, |limit| limit as usize + request.offset as usize);
    let picked = seen.take(wanted).map(|seen| Ok(seen?.record.id)).collect::<Result<Vec<_>>>()?;
    Ok(picked.into_iter().skip(request.offset as usize).collect())
}

/// The second half: checks a batch again, audits it and adds it to `delivered`. Says whether that was the last.
pub fn deliver(cx: &mut Cx, picked: &mut VecDeque<Id>, delivered: &mut Vec<Record>) -> Result<bool> {
    let (member, mut seen) = (Member::calling(cx)?, Vec::new());
    while let Some(id) = picked.pop_front() {
        if let Some(record) = cx.db.get::<RecordRow>(key![id])? {
            seen.extend(see_as_member(cx, &member, &record)?);
        }
        if cx.db.is_spent() {
            break;
        }
    }
    audit_read(cx, NewEntry::new("memory.read"), &seen, &[])?;
    for Seen { record, version, body, .. } in seen {
        delivered.push(version.view(&record, body)?);
    }
    Ok(picked.is_empty())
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
    lifespan::forget_for_good(cx, record, NewEntry::new("memory.forget"))
}

/// For a collection that has gone. Says whether that is done.
pub(crate) fn forget_all(cx: &mut Cx, collection: Id, bookmark: &mut Bookmark) -> Result<bool> {
    cx.each_row(RecordRow::filed_under(collection), bookmark, |cx, record| {
        if !record.forgotten {
            lifespan::forget_now(cx, record, NewEntry::new("memory.forget"))?;
        }
        Ok(true)
    })
}
