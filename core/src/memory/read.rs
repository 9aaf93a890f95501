//! Reading one record, and the audit entry that every read gets before its caller has the answer.

use super::{
    Record, hash_key, hash_namespace,
    visibility::{Reader, Seen},
};
use crate::{
    Cx, Error, Id, Result,
    jobs::labels,
    key, request,
    schema::memory::{Kind, RecordRow},
    transaction::audit::NewEntry,
};

request! {
    /// The version in force, by key or by id.
    Read {}
    optional { key: String, id: Id }
    lists { namespace: String }
}

impl<T: AsRef<str>> From<T> for Read {
    fn from(key: T) -> Self {
        Self::new().key(key.as_ref())
    }
}

request! {
    /// Every version that the job may see, oldest first.
    History { id: Id }
}

/// Audits a read, and adds its labels to the job's.
pub(super) fn note_read(cx: &mut Cx, reader: &mut Reader, seen: &[Seen]) -> Result<()> {
    let read = seen.iter().flat_map(|seen| &seen.body).flat_map(|body| body.labels.iter().cloned()).collect();
    labels::gather(cx, &mut reader.job, read)?;
    let versions = seen.iter().map(|seen| seen.version.id()).collect();
    cx.audit(NewEntry::new("memory.read").job(&reader.job.row).versions(versions)).map(drop)
}

/// Notes a read, and only then gives out the versions.
pub(super) fn hand_over(cx: &mut Cx, reader: &mut Reader, seen: Vec<Seen>) -> Result<Vec<Record>> {
    note_read(cx, reader, &seen)?;
    seen.into_iter()
        .map(|seen| Ok(Record { score: seen.score, ..seen.version.view(&seen.record, seen.body)? }))
        .collect()
}

/// `person` wins over `work`, then the latest.
fn by_key(cx: &mut Cx, reader: &mut Reader, namespace: &[String], key: &str) -> Result<Option<Seen>> {
    let (namespace, key) = (hash_namespace(cx, namespace)?, hash_key(cx, key)?);
    let mut found = Vec::new();
    // A job about people usually finds what it wants under them.
    let is_about_people = !reader.job.tree.people.is_empty();
    let first = reader.partitions_of_people().chain(reader.partitions_of_work().filter(|_| !is_about_people));
    let records = RecordRow::with_key(cx, first, &namespace, key)?;
    add_own(cx, reader, records, &mut found)?;
    if is_about_people && found.iter().all(|seen| seen.version.kind != Kind::Person) {
        let records = RecordRow::with_key(cx, reader.partitions_of_work(), &namespace, key)?;
        add_own(cx, reader, records, &mut found)?;
    }
    Ok(found.into_iter().max_by_key(|seen| (seen.version.kind, seen.version.seq)))
}

fn add_own(cx: &mut Cx, reader: &mut Reader, records: Vec<RecordRow>, found: &mut Vec<Seen>) -> Result<()> {
    for record in &records {
        found.extend(reader.see_in_force(cx, record)?.filter(|seen| reader.is_own(record, seen.version.kind)));
    }
    Ok(())
}

pub(crate) fn read(cx: &mut Cx, request: Read) -> Result<Option<Record>> {
    let mut reader = Reader::calling(cx)?;
    let best = match (&request.key, request.id) {
        (None, Some(id)) => match cx.db.get::<RecordRow>(key![id])? {
            Some(record) => reader.see_in_force(cx, &record)?,
            None => None,
        },
        (Some(key), None) => by_key(cx, &mut reader, &request.namespace, key)?,
        _ => return Err(Error::invalid("read by key or by id: give one of them")),
    };
    Ok(hand_over(cx, &mut reader, best.into_iter().collect())?.pop())
}

pub(crate) fn history(cx: &mut Cx, request: History) -> Result<Vec<Record>> {
    let mut reader = Reader::calling(cx)?;
    let mut seen = Vec::new();
    if let Some(record) = cx.db.get::<RecordRow>(key![request.id])? {
        for version in cx.db.rows(record.versions())? {
            seen.extend(reader.see(cx, &record, version)?);
        }
    }
    hand_over(cx, &mut reader, seen)
}
