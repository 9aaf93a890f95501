//! The people whose memory a job could read, so that batch work can be one job for each.

use std::collections::BTreeSet;

use serde_json::json;

use super::visibility::{Asking, Reader};
use crate::{
    Cx, Id, Result, key, request,
    schema::{
        memory::{Kind, RecordRow, RecordTieRow},
        subjects::SubjectRow,
    },
    store::query::Query,
    transaction::audit::NewEntry,
};

request! {
    /// For a job about nobody, the people whose memory it could read with `anyone`. Any other job gets its own people.
    /// Whoever is restricted, or objects to the job's purpose, is left out.
    ListPeople {}
    optional {
        /// The `next` of the page before.
        after: Id,
    }
}

/// One page, chosen on a snapshot.
pub struct Page {
    people: Vec<Id>,
    pub next: Option<Id>,
}

pub fn pick(cx: &mut Cx, after: Option<Id>, size: usize) -> Result<Page> {
    let mut reader = Reader::calling(cx, Asking::Anyone)?;
    if !reader.people.is_nobody() {
        let own: BTreeSet<Id> = reader.people.ids().filter_map(|id| reader.people.as_named(id)).collect();
        let people: Vec<Id> = own.into_iter().filter(|id| Some(*id) > after).take(size).collect();
        return Ok(Page { next: people.get(size - 1).copied(), people });
    }
    let rows = cx.db.rows(Query::<SubjectRow>::all().after(after.map(|id| key![id])).limit(size))?;
    let mut people = Vec::new();
    for row in rows.iter().filter(|row| row.kind.is_person() && row.erasure.is_none()) {
        // A person with several identifiers is listed once, by the first that they go by.
        let group = cx.link_group(row.link_group)?;
        let first = group.iter().find(|it| it.belongs_to.is_none() && it.identifier.is_some());
        if first.is_some_and(|first| first.id == row.id)
            && !reader.is_closed(cx, row.id)?
            && has_memory(cx, &mut reader, &group)?
        {
            people.push(row.id);
        }
    }
    Ok(Page { people, next: rows.get(size - 1).map(|row| row.id) })
}

fn has_memory(cx: &mut Cx, reader: &mut Reader, identifiers: &[SubjectRow]) -> Result<bool> {
    for subject in identifiers.iter().map(|row| row.id) {
        let mut after = None;
        while let ties @ [.., last] =
            &cx.db.rows(Query::<RecordTieRow>::under(key![subject]).reverse().after(after).limit(8))?[..]
        {
            after = Some(key![last.record]);
            for record in cx.db.get_many::<RecordRow>(ties.iter().map(|tie| key![tie.record]))? {
                if record.listed.is_some()
                    && record.people.contains(&subject)
                    && reader.see_in_force(cx, record.clone())?.is_some_and(|seen| seen.version.kind == Kind::Person)
                {
                    return Ok(true);
                }
            }
        }
    }
    Ok(false)
}

/// Checks each of them again, and audits whom it names.
pub fn deliver(cx: &mut Cx, page: &Page) -> Result<Vec<String>> {
    let (mut reader, mut named, mut identifiers) = (Reader::calling(cx, Asking::Anyone)?, Vec::new(), Vec::new());
    let still_there = cx.db.get_many::<SubjectRow>(page.people.iter().map(|id| key![id]))?;
    reader.meet(cx, still_there.iter().map(|row| row.id))?;
    for row in still_there {
        if !reader.is_closed(cx, row.id)?
            && !reader.lacks_consent(cx, &[row.id])?
            && let Some(identifier) = cx.identifier_of(row.id)?
        {
            named.push(row.id);
            identifiers.push(identifier);
        }
    }
    cx.audit(NewEntry::new("memory.people").job(&reader.job.row).detail(json!({"people": named.len()})).about(named))?;
    Ok(identifiers)
}
