//! Doing again what was deleted, corrected or closed, in a database that has gone back to before that.

use std::collections::VecDeque;

use crate::{
    Cx, Error, Id, Result, Time, approvals,
    jobs::lifecycle,
    key,
    memory::{correcting, lifespan, references, removal},
    ownership::deletion,
    schema::{
        acts::{Act, Amendment},
        jobs::BoardRow,
        ledger::{AmendmentRow, LineRow},
        memory::{RecordRow, VersionRow},
        ownership::{ConversationRow, ResourceRow},
    },
    store::{Json, Stored, query::Query},
    transaction::{
        audit::NewEntry,
        deletable::{Item, permit_for},
        ledger::Noted,
    },
};

/// Those of a ledger's line. A backup has the effect of any that were still waiting in it, and these come first.
pub(crate) fn replay(cx: &mut Cx, amendments: Vec<Amendment>) -> Result<()> {
    let mut waiting = cx.db.rows(Query::<AmendmentRow>::all().limit(amendments.len()))?.into_iter().peekable();
    for amendment in amendments {
        match waiting.next_if(|row| row.amendment.0 == amendment) {
            Some(row) => cx.db.discard::<AmendmentRow>(row.key()),
            None => apply(cx, amendment)?,
        }
    }
    Ok(())
}

/// Applies those of a process's own amendments that are neither waiting nor in a line.
pub fn apply_lost(cx: &mut Cx, made: Vec<Noted>) -> Result<()> {
    let Some(after_line) = made.iter().map(|noted| noted.after_line).min() else { return Ok(()) };
    let mut present = VecDeque::new();
    for line in cx.db.rows(Query::<LineRow>::all().at_least(key![after_line + 1]))? {
        if let Act::Amend { amendments } = line.entry(&cx.tenant.ledger, cx.tenant.uid)?.act {
            present.extend(amendments);
        }
    }
    present.extend(cx.db.rows(Query::<AmendmentRow>::all())?.into_iter().map(|row| row.amendment.0));
    let mut lost = Vec::new();
    for Noted { amendment, .. } in made {
        match present.iter().position(|it| *it == amendment) {
            Some(at) => _ = present.remove(at),
            None => lost.push(amendment),
        }
    }
    for mut amendment in lost {
        // Another process has set the readers too, perhaps later, and whom it removed must stay removed.
        if let Amendment::Readers { resource, readers } = &mut amendment
            && present.iter().any(|it| matches!(it, Amendment::Readers { resource: other, .. } if other == resource))
            && let Some(row) = cx.db.get::<ResourceRow>(key![*resource])?
        {
            readers.narrow_to(row.readers.0);
        }
        cx.replaying = true;
        apply(cx, amendment.clone())?;
        cx.replaying = false;
        // Even if it found nothing, since a backup may be younger than this database.
        cx.amend(amendment)?;
    }
    Ok(())
}

/// What it names may be younger than the database, or gone already.
fn apply(cx: &mut Cx, amendment: Amendment) -> Result<()> {
    let record =
        |cx: &mut Cx, id: Id| Ok::<_, Error>(cx.db.get::<RecordRow>(key![id])?.filter(|record| !record.forgotten));
    match amendment {
        Amendment::Forget(id) => {
            record(cx, id)?.map_or(Ok(()), |record| lifespan::forget_now(cx, record, NewEntry::new("memory.forget")))
        }
        Amendment::End { record: id, ends } => record(cx, id)?
            .filter(|record| ends < record.ends)
            .map_or(Ok(()), |record| lifespan::end_by(cx, record, ends)),
        Amendment::Delete(kind, id) => deletion::request_again(cx, kind, id),
        Amendment::Join { tree, hash, kind } => lifecycle::join_again(cx, tree, hash, kind),
        Amendment::TurnDown { change, status } => approvals::turn_down_again(cx, change, status),
        Amendment::Supersede { record: id, number, at } => {
            record(cx, id)?.map_or(Ok(()), |record| supersede(cx, record, number, at))
        }
        Amendment::Correct { record: id, through, at } => {
            record(cx, id)?.map_or(Ok(()), |record| correcting::again(cx, record, through, at))
        }
        Amendment::ImportGone { identity, subject } => removal::block_import(cx, identity, subject),
        Amendment::Trash(id) => update(cx, id, |row: &mut ConversationRow| row.trashed = true),
        Amendment::Readers { resource, readers } => {
            update(cx, resource, |row: &mut ResourceRow| row.readers = Json(readers))
        }
        Amendment::RemoveNote { tree, name } => {
            let permit = permit_for(cx, Item::Note)?;
            cx.db.delete_key(&permit, BoardRow::TABLE, key![tree, name]);
            Ok(())
        }
    }
}

fn update<T: Stored>(cx: &mut Cx, id: Id, change: impl FnOnce(&mut T)) -> Result<()> {
    cx.db.get::<T>(key![id]).map(|row| row.map_or((), |mut row| cx.db.update(&mut row, change)))
}

/// The text that replaced a version is lost, so the record is left with none in force.
fn supersede(cx: &mut Cx, mut stored: RecordRow, number: u32, at: Time) -> Result<()> {
    let in_force = cx.db.get_many::<VersionRow>(stored.in_force.map(|seq| key![seq]))?.pop();
    if in_force.is_some_and(|version| version.number < number && version.written_at <= at) {
        let mut record = stored.clone();
        references::hand_back_corrected(cx, &mut record)?;
        record.vacate();
        cx.db.update(&mut stored, |stored| *stored = record);
    }
    Ok(())
}
