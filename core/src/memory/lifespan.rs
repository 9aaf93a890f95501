//! When a version ends, and how a job renews or forgets a record.

use std::time::Duration;

use super::{
    Written, removal,
    visibility::{Asking, Reader},
    write::{changeable, check_grant},
};
use crate::{
    Cx, Ends, Error, Id, Result, Time, key, request,
    schema::{
        acts::Amendment,
        backlog::{TaskKind, TaskRow},
        memory::{Kind, RecordRow, VersionId, VersionRow},
    },
    store::Stored,
    transaction::audit::NewEntry,
};

request! {
    /// Moves a record's end. It writes no version, and prolongs none that is older than the one in force.
    Renew {
        /// A record that the job may change.
        id: Id,
    }
    optional {
        /// A time, or a period from now; the tenant's default unless given.
        ends: Ends,
    }
    default {
        /// Shorten an end that is past the tenant's longest, instead of refusing it, and never bring an end forward.
        at_most: bool,
    }
    default {
        /// Reach a record of people who are not the job's own.
        anyone: bool,
    }
}

request! {
    /// Hides a record from jobs at once, and deletes it as soon as holds and keep-for allow.
    Forget {
        /// A record that the job may change.
        id: Id,
    }
    default {
        /// Reach a record of people who are not the job's own.
        anyone: bool,
    }
}

request! {
    /// The time on the clock that ends are measured by, which the host may have supplied.
    GetTime {}
}

pub(crate) fn now(cx: &mut Cx, _: GetTime) -> Result<Time> {
    Ok(cx.now)
}

/// A tenant's own default for `work` records, which is also an end that a writer may give.
pub(super) fn own_default(cx: &Cx, kind: Kind) -> Option<Time> {
    cx.policy
        .work_end
        .filter(|_| kind == Kind::Work)
        .map(|end| end.period().map_or(Time::NEVER, |period| cx.now + period))
}

fn latest(cx: &Cx, kind: Kind) -> Time {
    (cx.now + cx.policy.longest_end).max(own_default(cx, kind).unwrap_or_default())
}

fn time_of(cx: &Cx, ends: Option<Ends>, kind: Kind) -> Time {
    match ends {
        Some(Ends::After(period)) => cx.now + period,
        Some(Ends::At(time)) => time,
        None => own_default(cx, kind).unwrap_or(cx.now + cx.policy.default_end),
    }
}

pub(super) fn resolve(cx: &Cx, ends: Option<Ends>, kind: Kind) -> Result<Time> {
    let (time, longest) = (time_of(cx, ends, kind), cx.policy.longest_end);
    if time <= cx.now {
        return Err(Error::invalid("`ends` is in the past; give a later time, or a period such as 30d"));
    }
    if time > latest(cx, kind) {
        return Err(Error::invalid(format!(
            "`ends` is beyond the tenant's longest end of {longest}; give an earlier one"
        )));
    }
    Ok(time)
}

/// Changes a record's end, at which all its `person` versions go. The caller stores the record.
pub(super) fn move_end(cx: &mut Cx, record: &mut RecordRow, ends: Time, has_older_versions: bool) -> Result<()> {
    let (is_person, has_ended) = (record.kind == Kind::Person, record.ends <= cx.now);
    // What has ended must not come back with the record.
    if is_person && has_ended {
        record.ended_through = Some(record.last_number);
    }
    // One task stands for all the older versions, however many they are.
    if is_person && has_older_versions && (ends < record.ends || has_ended) {
        let mut task = TaskRow::new(TaskKind::ReviewRecord, record.id, ends.min(record.ends));
        task.due = cx.db.get::<TaskRow>(task.key())?.map_or(task.due, |earlier| earlier.due.min(task.due));
        cx.db.put(&task);
    }
    // An end that comes forward by moments, as between two machines, is not worth a line.
    if ends + Duration::from_secs(60) < record.ends {
        cx.amend(Amendment::End { record: record.id, ends })?;
    }
    record.ends = ends;
    Ok(())
}

pub(crate) fn renew(cx: &mut Cx, request: Renew) -> Result<Written> {
    let mut reader = Reader::calling(cx, Asking::by_id(request.anyone))?;
    let seen = changeable(cx, &mut reader, request.id)?;
    let mut record = seen.record;
    if seen.version.number != record.last_number || seen.body.is_none() {
        return Err(Error::not_found(
            "record_not_found",
            "the record's newest version is gone, so it cannot be renewed",
        ));
    }
    let kind = record.kind;
    let capped = || Ends::At(time_of(cx, request.ends, kind).min(latest(cx, kind)));
    let ends = if request.at_most {
        resolve(cx, Some(capped()), kind)?.max(record.ends)
    } else {
        resolve(cx, request.ends, kind)?
    };
    if record.kind == Kind::Person && record.purpose.is_some() {
        check_grant(&cx.policy, &reader.job.row.agent, record.purpose.as_deref())?;
    }
    // Under a newer proposal, the version in force is renewed too, or the record would read as empty.
    let in_force =
        reader.see_in_force(cx, record.clone())?.map(|it| it.version.seq).filter(|seq| *seq != seen.version.seq);
    let mut stored = record.clone();
    move_end(cx, &mut record, ends, stored.last_number > 1)?;
    record.relist(cx)?;
    cx.db.update(&mut stored, |stored| stored.clone_from(&record));
    cx.db.note_changed(&record);
    let mut renewed = Vec::new();
    for mut version in
        cx.db.get_many::<VersionRow>(in_force.into_iter().chain([seen.version.seq]).map(|seq| key![seq]))?
    {
        let policy = cx.policy.clone();
        cx.db.update(&mut version, |version| {
            version.ends = ends;
            version.due = removal::goes_at(&policy, &record, version);
        });
        renewed.push(version.id());
    }
    cx.audit(NewEntry::new("memory.renew").job(&reader.job.row).versions(renewed))?;
    Ok(Written { id: record.id, version: record.last_number, kind: record.kind, ends: ends.unless_never() })
}

pub(crate) fn forget(cx: &mut Cx, request: Forget) -> Result<()> {
    let mut reader = Reader::calling(cx, Asking::by_id(request.anyone))?;
    forget_as(cx, &mut reader, request.id)
}

pub(super) fn forget_as(cx: &mut Cx, reader: &mut Reader, id: Id) -> Result<()> {
    let record = changeable(cx, reader, id)?.record;
    forget_for_good(cx, record, NewEntry::new("memory.forget").job(&reader.job.row))
}

/// So that no restore brings it back.
pub(crate) fn forget_for_good(cx: &mut Cx, record: RecordRow, note: NewEntry) -> Result<()> {
    cx.amend(Amendment::Forget(record.id))?;
    forget_now(cx, record, note)
}

/// Brings a record's end forward again, with that of its version in force.
pub(crate) fn end_by(cx: &mut Cx, mut stored: RecordRow, ends: Time) -> Result<()> {
    let mut record = stored.clone();
    move_end(cx, &mut record, ends, true)?;
    record.relist(cx)?;
    for mut version in cx.db.get_many::<VersionRow>(record.in_force.map(|seq| key![seq]))? {
        cx.db.update(&mut version, |version| version.ends = version.ends.min(ends));
    }
    cx.db.update(&mut stored, |stored| *stored = record);
    Ok(())
}

pub(crate) fn forget_now(cx: &mut Cx, mut record: RecordRow, note: NewEntry) -> Result<()> {
    cx.db.update(&mut record, |record| {
        (record.forgotten, record.namespace, record.key_hash) = (true, None, None);
        record.vacate();
    });
    cx.audit(note.versions(vec![VersionId { record: record.id, number: record.last_number }]))?;
    let task = TaskRow::new(TaskKind::ReviewRecord, record.id, cx.believed);
    cx.begin_task(task, |cx, bookmark| removal::review_all(cx, record, bookmark, |_| true))
}
