//! What a person is shown of the memory about them, and how they have some of it forgotten.

use std::{cmp::Reverse, collections::BTreeSet};

use serde_json::json;

use super::visibility::see_for_person;
use crate::{
    Cx, Error, Id, Result, key,
    memory::{Record, lifespan, read::audit_read, visibility::Seen},
    request,
    schema::{
        identifier::Subject,
        memory::{RecordRow, RecordTieRow},
    },
    store::query::{Bookmark, Query},
    transaction::audit::NewEntry,
};

request! {
    /// What is remembered about the person, across agents and purposes, newest first. Each record has its purpose and
    /// its end. It leaves out what was made from other people's data, or written for someone else.
    ListMemories {}
}

request! {
    /// Hides one of the person's own records at once, and deletes it as soon as holds and keep-for allow.
    ForgetMine {
        /// A record that is about them and nobody else.
        id: Id,
    }
}

pub(super) fn ids_of(cx: &mut Cx, person: &Subject) -> Result<Vec<Id>> {
    Ok(cx.reach_of(person)?.live().map(|row| row.id).collect())
}

/// Chooses on a snapshot. The newest comes last.
pub fn pick(cx: &mut Cx) -> Result<Vec<Id>> {
    let (ids, mut picked) = (ids_of(cx, &cx.person()?)?, BTreeSet::new());
    for id in &ids {
        cx.each_page(Query::<RecordTieRow>::under(key![id]), &mut Bookmark::default(), |cx, ties| {
            let records = cx.db.get_many::<RecordRow>(ties.iter().map(|tie| key![tie.record]))?;
            picked.extend(records.iter().filter_map(|record| Some((record.listed.and(record.in_force)?, record.id))));
            Ok(())
        })?;
    }
    Ok(picked.into_iter().map(|(_, record)| record).collect())
}

/// Checks and audits a batch, adds it to `delivered`, and says whether that was the last.
pub fn deliver(cx: &mut Cx, picked: &mut Vec<Id>, delivered: &mut Vec<Record>) -> Result<bool> {
    let person = cx.person()?;
    let (ids, mut seen) = (ids_of(cx, &person)?, Vec::new());
    let page = picked.split_off(picked.len().saturating_sub(cx.db.page_size(RecordRow::TABLE)));
    for record in cx.db.get_many::<RecordRow>(page.iter().map(|id| key![id]))? {
        seen.extend(see_for_person(cx, &ids, &record, false)?);
    }
    seen.sort_by_key(|seen| Reverse(seen.version.seq));
    if !seen.is_empty() {
        audit_read(cx, NewEntry::new("subject.memories").about(ids.clone()), &seen, &ids)?;
    }
    for Seen { record, version, body, .. } in seen {
        delivered.push(Record { subjects: vec![person.id.trim().to_owned()], ..version.view(&record, body)? });
    }
    Ok(picked.is_empty())
}

/// A record that a person may correct or forget, or that an officer may correct for them.
pub(super) fn changeable(cx: &mut Cx, ids: &[Id], id: Id, is_reviewed: bool) -> Result<Seen> {
    let record = cx.db.get::<RecordRow>(key![id])?;
    let seen = record.map(|record| see_for_person(cx, ids, &record, is_reviewed)).transpose()?.flatten();
    let seen = seen.ok_or_else(|| Error::not_found("record_not_found", "there is no such record about this person"))?;
    if !is_reviewed && !seen.record.people.iter().all(|person| ids.contains(person)) {
        return Err(Error::refused(
            "not_own_record",
            "this record is about others too, so only an officer can correct it",
        ));
    }
    Ok(seen)
}

pub(crate) fn forget(cx: &mut Cx, request: ForgetMine) -> Result<()> {
    let ids = ids_of(cx, &cx.person()?)?;
    let record = changeable(cx, &ids, request.id, false)?.record;
    lifespan::forget_for_good(cx, record, NewEntry::new("memory.forget").about(ids).detail(json!({"by": "person"})))
}
