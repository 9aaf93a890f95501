//! Taking apart a record that two identifiers wrote while they were linked.
//!
//! A keyed write under one continues the other's record. Once the link is undone, the first must not read the second's
//! text there, so the second's versions move to a record of their own with the same key.

use std::collections::BTreeSet;

use serde_json::json;

use super::{people, references, removal};
use crate::{
    Cx, Id, Result, key,
    schema::{
        backlog::{TaskKind, TaskRow},
        memory::{RecordRow, RecordTieRow, State, Tie, VersionRow},
        subjects::SubjectRow,
    },
    store::query::{Bookmark, Query},
    transaction::{
        audit::NewEntry,
        deletable::{Item, permit_for},
    },
};

/// Moves what a subject wrote out of the records of a link group. Says whether that is done.
pub(crate) fn take_back(cx: &mut Cx, task: &TaskRow, bookmark: &mut Bookmark) -> Result<bool> {
    let (subject, act) = (task.target, task.act.unwrap_or_default());
    let others: Vec<Id> = cx.link_group(task.tree)?.iter().map(|row| row.id).collect();
    cx.each_row(Query::<RecordTieRow>::under(key![subject]), bookmark, |cx, tie| {
        let Some(record) = cx.db.get::<RecordRow>(key![tie.record])? else { return Ok(true) };
        if record.people.iter().any(|it| others.contains(it)) {
            split(cx, act, record, subject, &others)?;
        } else if record.people.contains(&subject) && is_in_a_collection_of(&others, &record) {
            take_out_of_collection(cx, act, record, subject)?;
        }
        Ok(true)
    })
}

/// A job that acts for a member files there what it writes about anyone who is linked to them.
fn is_in_a_collection_of(members: &[Id], record: &RecordRow) -> bool {
    record.personal && record.collection.is_some_and(|owner| members.contains(&owner))
}

/// What the member wrote in it stays in their collection, so that is parted from it first.
fn take_out_of_collection(cx: &mut Cx, act: Id, record: RecordRow, subject: Id) -> Result<()> {
    let (id, owner) = (record.id, record.collection.unwrap_or_default());
    let link_group = cx.db.get::<SubjectRow>(key![subject])?.map_or(subject, |row| row.link_group);
    let own = Vec::from_iter(cx.link_group(link_group)?.iter().map(|row| row.id));
    split(cx, act, record, owner, &own)?;
    if let Some(mut rest) = cx.db.get::<RecordRow>(key![id])? {
        cx.db.update(&mut rest, |rest| (rest.collection, rest.personal) = (None, false));
    }
    Ok(())
}

/// The first of these versions that mentioned the subject or has a tree about them, which their erasure must still reach.
fn first_naming(cx: &mut Cx, versions: &[VersionRow], tie: &Tie) -> Result<Option<u32>> {
    for version in versions {
        let tree = version.tree.map(|tree| cx.settled_tree(tree)).transpose()?.flatten();
        let is_mentioned = version.mentions.iter().flatten().any(|it| *it == tie.subject);
        if version.number == tie.first
            || is_mentioned
            || tree.is_some_and(|tree| tree.about().any(|it| it == tie.subject))
        {
            return Ok(Some(version.number));
        }
    }
    Ok(None)
}

/// A replay must arrive at the same id, since later lines of the ledger may forget or correct the part. Another
/// unlink must not, even once this part has gone.
fn id_of_part(cx: &mut Cx, act: Id, whole: Id, subject: Id) -> Result<Id> {
    let mut id = cx.derived_id(act, &[whole.0, subject.0].concat());
    while cx.db.get::<RecordRow>(key![id])?.is_some() {
        id = cx.derived_id(id, &subject.0);
    }
    Ok(id)
}

fn split(cx: &mut Cx, act: Id, mut stored: RecordRow, subject: Id, others: &[Id]) -> Result<()> {
    let (mut moved, mut kept) = (Vec::new(), Vec::new());
    for version in cx.db.rows(stored.versions())? {
        let tree = version.tree.map(|tree| cx.settled_tree(tree)).transpose()?.flatten();
        // A child may have brought the other identifier into the tree, and the version is still its writer's.
        let is_theirs = tree.is_some_and(|tree| {
            let named = [&tree.root_people, &version.written_for].into_iter().flatten().find(|it| !it.is_empty());
            let under = named.unwrap_or(&tree.people);
            under.contains(&subject) && !under.iter().any(|it| others.contains(it))
        });
        (if is_theirs { &mut moved } else { &mut kept }).push(version);
    }
    let Some(first) = moved.first().map(|version| version.number) else { return Ok(()) };
    let permit = permit_for(cx, Item::Remnant)?;
    let people = Vec::from_iter(BTreeSet::from_iter(
        stored.people.iter().map(|it| if others.contains(it) { subject } else { *it }),
    ));
    let (id, partition) = (id_of_part(cx, act, stored.id, subject)?, people::open_partition(cx, &people)?);
    let (collection, personal) =
        if is_in_a_collection_of(others, &stored) { (None, false) } else { (stored.collection, stored.personal) };
    let mut theirs = RecordRow {
        id,
        partition,
        people,
        ties: Vec::new(),
        has_references: None,
        collection,
        personal,
        ..stored.clone()
    };
    let mut rest = stored.clone();
    for tie in &stored.ties {
        let from =
            if others.contains(&tie.subject) { first_naming(cx, &moved, tie)? } else { Some(tie.first.max(first)) };
        if let Some(from) = from {
            theirs.tie(cx, tie.subject, from);
        }
    }
    rest.ties.retain(|tie| tie.subject != subject);
    cx.db.delete(&permit, &RecordTieRow { subject, record: rest.id, first });
    for tie in stored.ties.iter().filter(|tie| tie.subject == subject) {
        if let Some(from) = first_naming(cx, &kept, tie)? {
            rest.tie(cx, subject, from);
        }
    }

    for version in &mut moved {
        let (body, mut resealed) =
            (version.open(cx)?.unwrap_or_default(), VersionRow { record: id, ..version.clone() });
        resealed.seal(cx, version.tree.unwrap_or_default(), &body)?;
        cx.db.update(version, |version| *version = resealed);
    }
    for (record, versions) in [(&mut theirs, &moved), (&mut rest, &kept)] {
        let decided = versions.iter().rfind(|version| version.state != State::Proposed);
        // If the version in force had gone, no older one takes its place.
        let may_stand = |version: &&VersionRow| {
            stored.in_force.is_some() && version.state == State::Accepted && version.body.is_some()
        };
        record.in_force = decided.filter(may_stand).map(|version| version.seq);
        record.drop_loose_work_ties();
        record.relist(cx)?;
    }
    cx.db.put(&theirs);
    [&theirs, &rest].into_iter().for_each(|record| cx.db.note_changed(record));
    references::hand_back_corrected(cx, &mut rest)?;
    if kept.is_empty() {
        removal::delete_record(cx, &permit, &mut rest)?;
    } else {
        cx.db.update(&mut stored, |stored| *stored = rest);
    }
    if theirs.last_number > 1 {
        cx.db.put(&TaskRow::new(TaskKind::ReviewRecord, id, theirs.ends));
    }
    cx.audit(
        NewEntry::new("memory.split").versions(moved.iter().map(VersionRow::id)).detail(json!({"from": stored.id})),
    )
    .map(drop)
}
