//! Reading one record, and the audit entry that every read gets before its caller has the answer.

use std::collections::BTreeMap;

use super::{
    Record, hash_key, hash_namespace,
    visibility::{Asking, Reader, Seen},
};
use crate::{
    Cx, Error, Id, Result,
    audit::sets::{self, Listed},
    jobs::labels,
    key, request,
    schema::{
        audit::Cited,
        identifier::OptionalSubject,
        jobs::Job,
        memory::{Kind, RecordRow},
    },
    store::query::Bookmark,
    transaction::audit::NewEntry,
};

request! {
    /// The version in force, by key or by id.
    Read {}
    optional {
        /// The key that it was written with. Give this or `id`.
        key: String,
        /// The record's id, in place of a key.
        id: Id,
    }
    lists {
        /// The whole namespace that the key is in, not a prefix.
        namespace: String,
    }
    default {
        /// The own records of one of the tree's people, in place of those that the job is given.
        of: OptionalSubject,
        /// Reach a record of people who are not the job's own.
        anyone: bool,
    }
}

impl<T: AsRef<str>> From<T> for Read {
    fn from(key: T) -> Self {
        Self::new().key(key.as_ref())
    }
}

request! {
    /// Every version that the job may see, oldest first.
    History {
        /// The record's id. One that the job may not read has no versions.
        id: Id,
    }
    default {
        /// Reach a record of people who are not the job's own.
        anyone: bool,
    }
}

/// Completes a read's entry with what it returned, and appends it. The entry leads to `own` subjects through its tree.
pub(crate) fn audit_read(cx: &mut Cx, entry: NewEntry, seen: &[Seen], own: &[Id]) -> Result<()> {
    let listed = |Seen { record, version, .. }: &Seen| {
        let ties = record.ties.iter().filter(|tie| tie.first <= version.number && !own.contains(&tie.subject));
        Listed { cited: Cited::Version(version.id()), subjects: ties.map(|tie| tie.subject).collect() }
    };
    let cited = sets::cite(cx, seen.iter().map(listed).collect())?;
    cx.audit(entry.citing(cited)).map(drop)
}

/// Audits a read and adds its labels to the job's, and only then gives out the versions.
pub(super) fn hand_over(cx: &mut Cx, reader: &mut Reader, seen: Vec<Seen>) -> Result<Vec<Record>> {
    let read = seen.iter().flat_map(|seen| &seen.body).flat_map(|body| body.labels.iter().cloned()).collect();
    labels::gather(cx, &mut reader.job, read)?;
    reader.sources_of(&seen).add_to(cx, &mut reader.job.tree)?;
    audit_read(cx, NewEntry::new("memory.read").job(&reader.job.row), &seen, &Vec::from_iter(reader.job.tree.about()))?;
    let strangers = match reader.asking {
        Asking::Anyone if seen.len() > 1 => {
            cx.identifiers_of(seen.iter().flat_map(|it| reader.may_name(&it.record, &it.version)).collect())?
        }
        _ => BTreeMap::new(),
    };
    let view = |Seen { record, version, body, score }| {
        let name = |id| strangers.get(&id).cloned().map_or_else(|| cx.identifier_of(id), Ok).transpose();
        let mut subjects =
            reader.may_name(&record, &version).into_iter().filter_map(name).collect::<Result<Vec<_>>>()?;
        subjects.sort();
        subjects.dedup();
        Ok(Record { score, subjects, ..version.view(&record, body)? })
    };
    seen.into_iter().map(view).collect()
}

/// `person` wins over `work`, then the record of exactly the job's people if only that is its to change, then the latest.
pub(super) fn by_key(cx: &mut Cx, reader: &mut Reader, namespace: &[String], key: &str) -> Result<Option<Seen>> {
    let (namespace, key) = (hash_namespace(cx, namespace)?, hash_key(cx, key)?);
    let mut best = None;
    // A job about people usually finds what it wants under them.
    let is_about_people = !reader.people.is_nobody();
    let first = reader
        .partitions_of_people()
        .chain((!is_about_people).then(|| reader.partitions_of_work()).into_iter().flatten());
    let records = RecordRow::with_key(cx, first, &namespace, key)?;
    keep_best(cx, reader, records, &mut best)?;
    if is_about_people && best.as_ref().is_none_or(|seen| seen.version.kind != Kind::Person) {
        let records = RecordRow::with_key(cx, reader.partitions_of_work(), &namespace, key)?;
        keep_best(cx, reader, records, &mut best)?;
    }
    Ok(best)
}

fn keep_best(cx: &mut Cx, reader: &mut Reader, records: Vec<RecordRow>, best: &mut Option<Seen>) -> Result<()> {
    for record in records {
        let Some(seen) = reader.see_in_force(cx, record)? else { continue };
        let rank = |seen: &Seen| (seen.version.kind, reader.may_change(&seen.record), seen.version.seq);
        if best.as_ref().is_none_or(|best| rank(best) < rank(&seen)) {
            *best = Some(seen);
        }
    }
    Ok(())
}

pub(crate) fn read(cx: &mut Cx, request: Read) -> Result<Option<Record>> {
    let job = Job::running(cx)?;
    let otherwise = if request.id.is_some() { Asking::ById } else { Asking::Unasked };
    // Anyone's records of a key are searched on a snapshot first, so only the job's own are left to look at.
    let asking = Asking::from_arguments(cx, &job, &request.of, request.anyone && request.id.is_some(), otherwise)?;
    let mut reader = Reader::new(cx, job, asking)?;
    let best = match (&request.key, request.id) {
        (None, Some(id)) => match cx.db.get::<RecordRow>(key![id])? {
            Some(record) => reader.see_in_force(cx, record)?,
            None => None,
        },
        (Some(key), None) => by_key(cx, &mut reader, &request.namespace, key)?,
        _ => return Err(Error::invalid("read by key or by id: give one of them")),
    };
    if request.anyone {
        reader.asking = Asking::Anyone;
    }
    Ok(hand_over(cx, &mut reader, best.into_iter().collect())?.pop())
}

/// Adds a batch of versions to `history`, and says whether that was the last.
pub fn history(cx: &mut Cx, request: &History, bookmark: &mut Bookmark, history: &mut Vec<Record>) -> Result<bool> {
    let (mut reader, mut seen, mut is_done) = (Reader::calling(cx, Asking::by_id(request.anyone))?, Vec::new(), true);
    if let Some(record) = cx.db.get::<RecordRow>(key![request.id])? {
        is_done = cx.each_row(record.versions(), bookmark, |cx, version| {
            seen.extend(reader.see(cx, record.clone(), version)?);
            Ok(true)
        })?;
    }
    history.extend(hand_over(cx, &mut reader, seen)?);
    Ok(is_done)
}
