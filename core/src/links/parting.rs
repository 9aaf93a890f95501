//! Undoing a link. Each side keeps what was written under it, and both keep the restrictions and holds.

use super::renew_aliases;
use crate::{
    Cx, Error, Id, Lookup, Result, key,
    keys::key_id_of,
    limits,
    memory::splitting,
    request,
    schema::{
        acts::Act,
        backlog::{TaskKind, TaskRow},
        identifier::Subject,
        retention::{HoldRow, Target},
        subjects::{ConsentRow, RestrictionRow, SubjectRow},
    },
    store::{Json, query::Query},
    transaction::{
        audit::NewEntry,
        deletable::{Item, permit_for},
        holds::Holds,
    },
};

request! {
    /// Takes an identifier out of its links, with what it has adopted. Each side keeps what was written under it, and
    /// both keep the restrictions and holds until those are lifted.
    UnlinkSubject {
        /// The identifier that leaves.
        subject: Subject,
        /// Why, for the audit log.
        reason: String,
    }
}

pub(crate) fn unlink(cx: &mut Cx, request: UnlinkSubject) -> Result<()> {
    limits::reason(&request.reason)?;
    let (act, mut parted) = (Id::random(cx.entropy)?, false);
    for hash in cx.hashes_of(&request.subject)? {
        parted = parted || part(cx, act, hash, Some(&request.reason))?;
    }
    if parted { Ok(()) } else { Err(Error::not_found("link_not_found", "that identifier is linked to no other")) }
}

/// False if the identifier is not linked.
pub(crate) fn part(cx: &mut Cx, act: Id, hash: Lookup, reason: Option<&str>) -> Result<bool> {
    let (mut leaving, mut staying, mut tasks) = (Vec::new(), Vec::new(), Vec::new());
    // Rows whose erasure is deferred still join what is stored under their identifiers later, so they are parted too.
    for named in cx.db.rows(Query::<SubjectRow>::by(SubjectRow::BY_HASH, key![hash]))? {
        let owner = named.belongs_to.unwrap_or(named.id);
        let (own, others): (Vec<_>, Vec<_>) =
            cx.link_group(named.link_group)?.into_iter().partition(|row| row.belongs_to.unwrap_or(row.id) == owner);
        let Some(stays_as) = others.first().map(|row| row.id) else { continue };
        for (side, rows, link_group, other) in
            [(&mut leaving, own, owner, stays_as), (&mut staying, others, stays_as, owner)]
        {
            for mut row in rows {
                cx.db.update(&mut row, |row| row.link_group = link_group);
                let task = TaskRow::new(TaskKind::SplitRecords, row.id, cx.believed);
                let task = TaskRow { tree: other, act: Some(act), ..task };
                tasks.extend(row.erasure.is_none().then_some(task));
                side.push(row);
            }
        }
    }
    if staying.is_empty() {
        return Ok(false);
    }
    part_restrictions(cx, act, &leaving, &staying)?;
    part_consents(cx, &leaving, &staying)?;
    part_consents(cx, &staying, &leaving)?;
    continue_holds(cx, act, &leaving, &staying)?;
    continue_holds(cx, act, &staying, &leaving)?;
    let mut group = [leaving, staying].concat();
    group.retain(|row| row.erasure.is_none());
    group.sort_by_key(|row| row.hash != hash);
    renew_aliases(cx, &group)?;
    // As for an erasure, a reason that no key of theirs could seal is dropped.
    let reason = reason.filter(|_| !group.is_empty());
    cx.audit(NewEntry::new("subject.unlink").about(group.iter().map(|row| row.id)).reason(reason))?;
    cx.record_as(act, Act::Unlink { hash })?;
    for task in tasks {
        cx.begin_task(task.clone(), |cx, bookmark| splitting::take_back(cx, &task, bookmark))?;
    }
    Ok(true)
}

/// One side gets each restriction under an id of its own, so that lifting it for one person lifts it for no other.
fn part_restrictions(cx: &mut Cx, act: Id, leaving: &[SubjectRow], staying: &[SubjectRow]) -> Result<()> {
    let permit = permit_for(cx, Item::Remnant)?;
    for restriction in cx.db.rows_of(leaving.iter().map(|row| Query::<RestrictionRow>::under(key![row.hash])))? {
        let reason_key = restriction.reason.as_deref().and_then(key_id_of);
        let id = cx.derived_id(act, &restriction.id.0);
        let reason =
            restriction.view(cx)?.reason.zip(reason_key.filter(|key| leaving.iter().any(|row| row.id == *key)));
        let associated = cx.associated_data(RestrictionRow::TABLE, key![id]);
        let reason = reason.map(|(reason, key)| cx.seal_at(key, &associated, reason.as_bytes())).transpose()?;
        // A reason stays with the side that it was given for.
        for mut other in cx.db.get_many::<RestrictionRow>(
            staying.iter().filter(|_| reason.is_some()).map(|row| key![row.hash, restriction.id]),
        )? {
            cx.db.update(&mut other, |other| other.reason = None);
        }
        cx.db.delete(&permit, &restriction);
        cx.db.put(&RestrictionRow { id, reason, ..restriction });
        // A hash without a row could be either side's, and lifting under it must not reach the other.
        for stray in cx.db.rows(Query::<RestrictionRow>::by(RestrictionRow::BY_ID, key![restriction.id]))? {
            if leaving.iter().chain(staying).all(|row| row.hash != stray.hash) {
                let id = cx.derived_id(act, &[stray.id.0, stray.hash.0].concat());
                cx.db.delete(&permit, &stray);
                cx.db.put(&RestrictionRow { id, reason: None, ..stray });
            }
        }
    }
    Ok(())
}

fn continue_holds(cx: &mut Cx, act: Id, held: &[SubjectRow], others: &[SubjectRow]) -> Result<()> {
    let Some(other) = others.iter().min_by_key(|row| (row.belongs_to, row.hash)) else { return Ok(()) };
    for hold in cx.db.rows_of(held.iter().map(|row| HoldRow::live_on(row.hash)))? {
        let original = hold.continues.unwrap_or(hold.id);
        let theirs = cx.db.rows_of(others.iter().map(|row| HoldRow::live_on(row.hash)))?;
        if theirs.iter().all(|it| it.continues.unwrap_or(it.id) != original) {
            let (id, target, covers) =
                (cx.derived_id(act, &hold.id.0), Json(Target::Subject(other.hash)), Some(other.hash));
            cx.db.put(&HoldRow { id, target, covers, continues: Some(original), reason: None, ..hold });
        }
    }
    cx.holds = Holds::default();
    Ok(())
}

/// A side keeps only the consents that were given under its own identifiers.
fn part_consents(cx: &mut Cx, side: &[SubjectRow], other: &[SubjectRow]) -> Result<()> {
    let permit = permit_for(cx, Item::Remnant)?;
    let consents = ConsentRow::under(&mut cx.db, side.iter().map(|row| row.hash))?;
    consents.iter().filter(|it| other.iter().any(|row| row.id == it.subject)).for_each(|it| cx.db.delete(&permit, it));
    Ok(())
}
