//! Joining stored identifiers to their usual spelling, after a migration or once a phone region is set.
//!
//! A row keeps its hash, which lines of the ledger name, and is linked to a row under the usual one.

use super::{join_rows, treat_as_one};
use crate::{
    Cx, Lookup, Result,
    schema::{
        erasure::ErasedHashRow,
        identifier::{Subject, SubjectKind},
        subjects::SubjectRow,
    },
    store::query::{Bookmark, Query},
};

/// Says whether that is done.
pub(crate) fn respell(cx: &mut Cx, bookmark: &mut Bookmark) -> Result<bool> {
    cx.each_page(Query::<SubjectRow>::all(), bookmark, |cx, rows| {
        cx.load_keys(rows.iter().map(|row| row.id))?;
        rows.into_iter().try_for_each(|row| join_to_usual(cx, row))
    })
}

/// Replays the joining of a usual spelling and another, which does not make their person known.
pub(crate) fn join_again(cx: &mut Cx, hashes: [Lookup; 2], kind: SubjectKind) -> Result<()> {
    let mut row_of = |hash| cx.live_subject(hash)?.map_or_else(|| cx.new_subject(hash, kind, true), Ok);
    let (usual, mut other) = (row_of(hashes[0])?, row_of(hashes[1])?);
    cx.db.update(&mut other, |other| other.belongs_to = Some(usual.id));
    join_rows(cx, [usual, other], kind, None)
}

fn join_to_usual(cx: &mut Cx, row: SubjectRow) -> Result<()> {
    let Some(identifier) = cx.open_optional::<_, String>(&row, &row.identifier)? else { return Ok(()) };
    let subject = Subject::new(row.kind, identifier);
    let hashes = cx.hashes_of(&subject)?;
    // An adopted row has the hash of no spelling.
    if !hashes.others.contains(&row.hash) {
        return Ok(());
    }
    let Some(erasure) = row.erasure else {
        // That stores nothing new about them, so it does not make them known.
        let group = cx.subject_of_request(&subject)?.link_group;
        let group = cx.link_group(group)?;
        return treat_as_one(cx, &group);
    };
    cx.db.put(&ErasedHashRow { hash: hashes.usual, erasure });
    let mut usual = cx.new_subject(hashes.usual, row.kind, true)?;
    cx.db.update(&mut usual, |usual| (usual.erasure, usual.erased_at_seq) = (row.erasure, row.erased_at_seq));
    cx.merge_link_groups(row.link_group, usual.link_group)?;
    let live = Vec::from_iter(cx.live_subject(hashes.usual)?);
    treat_as_one(cx, &live)
}
