//! How versions and records go, once `may_delete` allows it.

use std::collections::BTreeSet;

use super::{people, references};
use crate::{
    Cx, Id, Lifetime, Lookup, Result, Time, jobs, key,
    schema::{
        acts::Amendment,
        backlog::{TaskKind, TaskRow},
        memory::{ImportedRow, Kind, RecordRow, RecordTieRow, Tie, VersionRow},
        policy::Policy,
        subjects::SubjectRow,
    },
    store::{Stored, query::Bookmark},
    transaction::{
        deletable::{Item, Permit, Verdict, may_delete},
        outbox,
    },
};

/// When a version goes, unless something keeps it.
pub(crate) fn goes_at(policy: &Policy, record: &RecordRow, version: &VersionRow) -> Option<Time> {
    let forgotten = record.forgotten.then_some(Time::from_unix_micros(i64::MIN));
    let ended = (version.kind == Kind::Person).then_some(record.ends).and_then(Time::unless_never);
    [forgotten, ended, own_time(policy, record, version)].into_iter().flatten().min()
}

/// When it goes, whatever becomes of its record.
fn own_time(policy: &Policy, record: &RecordRow, version: &VersionRow) -> Option<Time> {
    let ended = (version.kind == Kind::Person).then_some(record.end_of(version)).and_then(Time::unless_never);
    let aged = policy.job_retention.and_then(Lifetime::period).map(|period| version.written_at + period);
    ended.into_iter().chain(aged).min()
}

/// Deletes those of these versions that are due and free, and sets when to look at the others.
pub(crate) fn review(cx: &mut Cx, record: &mut RecordRow, versions: Vec<VersionRow>) -> Result<()> {
    let (mut stored, mut trees, mut last_permit) = (record.clone(), BTreeSet::new(), None);
    for mut version in versions {
        let own_time = own_time(&cx.policy, record, &version);
        let is_early = own_time.is_none_or(|time| cx.believed < time);
        let item = if is_early { Item::EarlyVersion } else { Item::Version };
        let goes_at = goes_at(&cx.policy, record, &version);
        if goes_at.is_some_and(|due| due <= cx.believed) {
            remember_import(cx, record, &version)?;
        }
        let due = match goes_at {
            Some(due) if due <= cx.believed => match may_delete(cx, item(&version, &record.ties))? {
                Verdict::Free(permit) => {
                    if record.in_force == Some(version.seq) {
                        references::release(cx, &permit, record)?;
                    }
                    delete(cx, &permit, record, &version);
                    trees.extend(version.tree);
                    last_permit = Some(permit);
                    continue;
                }
                Verdict::Kept(kept) => Some(kept.until),
                // Releasing a hold or lifting a restriction has everything looked at again.
                Verdict::Held => own_time.filter(|_| is_early),
            },
            later => later,
        };
        cx.db.update(&mut version, |version| version.due = due);
    }
    let Some(permit) = last_permit else { return Ok(()) };
    match cx.db.first(record.versions())? {
        Some(_) => cx.db.update(&mut stored, |stored| stored.clone_from(record)),
        None => delete_record(cx, &permit, record)?,
    }
    let references = std::mem::take(&mut cx.released_references);
    outbox::hand_back(cx, None, &references)?;
    trees.into_iter().try_for_each(|tree| jobs::removal::release(cx, &permit, tree))
}

/// Reviews those of a record's versions that are wanted, and says whether that is done.
pub(crate) fn review_all(
    cx: &mut Cx,
    mut record: RecordRow,
    bookmark: &mut Bookmark,
    is_wanted: impl Fn(&VersionRow) -> bool,
) -> Result<bool> {
    cx.each_page(record.versions(), bookmark, |cx, versions| {
        review(cx, &mut record, versions.into_iter().filter(&is_wanted).collect())
    })
}

/// The caller stores the record.
pub(crate) fn delete(cx: &mut Cx, permit: &Permit, record: &mut RecordRow, version: &VersionRow) {
    if record.in_force == Some(version.seq) {
        record.vacate();
    }
    if !record.forgotten {
        cx.db.note_changed(record);
    }
    cx.db.delete(permit, version);
}

/// Leaves only a version's number and state. The caller stores the record.
pub(crate) fn empty(cx: &mut Cx, _: &Permit, record: &mut RecordRow, version: &mut VersionRow) {
    if record.in_force == Some(version.seq) {
        record.vacate();
    }
    let due = goes_at(&cx.policy, record, version);
    cx.db.update(version, |it| {
        (it.tree, it.agent, it.import_hash, it.body, it.due) = (None, None, None, None, due);
        (it.sourced_at, it.writer_people, it.written_for, it.mentions) = (None, None, None, None);
    });
    cx.db.touch(VersionRow::TABLE, 1);
    cx.db.note_changed(record);
}

/// Deletes a record that has no versions, and with it the ties that have lasted until now.
pub(crate) fn delete_record(cx: &mut Cx, permit: &Permit, record: &mut RecordRow) -> Result<()> {
    references::release(cx, permit, record)?;
    for &Tie { subject, first } in &record.ties {
        cx.db.delete(permit, &RecordTieRow { subject, record: record.id, first });
    }
    if record.last_number > 1 {
        cx.db.discard::<TaskRow>(TaskRow::new(TaskKind::ReviewRecord, record.id, cx.believed).key());
    }
    cx.db.delete(permit, record);
    people::close_partition(cx, permit, record)
}

/// Sees to it that no import brings back an item whose version is going, even after a restore.
fn remember_import(cx: &mut Cx, record: &RecordRow, version: &VersionRow) -> Result<()> {
    let Some(identity) = version.import_hash else { return Ok(()) };
    let subject = match cx.db.get::<ImportedRow>(key![identity])? {
        Some(item) => item.subject,
        // Format 1 knew an item only by its version.
        None => {
            cx.db.get_many::<SubjectRow>(record.ties.first().map(|tie| key![tie.subject]))?.pop().map(|row| row.hash)
        }
    };
    // An older edition may go while the item lives on.
    let is_over = record.corrected_through.is_some() || (record.kind == Kind::Person && record.ends <= cx.believed);
    if is_over || record.in_force.is_none_or(|seq| seq == version.seq) {
        cx.amend(Amendment::ImportGone { identity, subject })?;
    }
    block_import(cx, identity, subject)
}

pub(crate) fn block_import(cx: &mut Cx, identity: Lookup, subject: Option<Lookup>) -> Result<()> {
    if cx.db.get::<ImportedRow>(key![identity])?.is_none() {
        cx.db.put(&ImportedRow { identity, subject, record: Id::default(), editions: Vec::new() });
    }
    Ok(())
}
