//! How versions and records go, once `may_delete` allows it.

use std::collections::BTreeSet;

use crate::{
    Cx, Id, Lifetime, Result, Time, jobs,
    schema::{
        memory::{Kind, RecordRow, RecordTieRow, Tie, VersionRow},
        policy::Policy,
    },
    transaction::deletable::{Item, Verdict, may_delete},
};

/// When a version goes, unless something keeps it.
pub(crate) fn goes_at(policy: &Policy, record: &RecordRow, version: &VersionRow) -> Option<Time> {
    let forgotten = record.forgotten.then_some(Time::from_unix_micros(i64::MIN));
    let ended = (version.kind == Kind::Person).then_some(record.ends).and_then(Time::unless_never);
    [forgotten, ended, own_time(policy, version)].into_iter().flatten().min()
}

/// When it goes, whatever becomes of its record.
fn own_time(policy: &Policy, version: &VersionRow) -> Option<Time> {
    let ended = (version.kind == Kind::Person).then_some(version.ends).and_then(Time::unless_never);
    let aged = policy.job_retention.and_then(Lifetime::period).map(|period| version.written_at + period);
    ended.into_iter().chain(aged).min()
}

/// Deletes those of a record's versions that are due and free, and sets when to look at the others. Says how many went.
pub(crate) fn review(cx: &mut Cx, mut record: RecordRow, versions: Vec<VersionRow>) -> Result<u64> {
    let (mut gone, mut trees) = (0, BTreeSet::new());
    for mut version in versions {
        let own_time = own_time(&cx.policy, &version);
        let is_early = own_time.is_none_or(|time| cx.now < time);
        let item = if is_early { Item::EarlyVersion } else { Item::Version };
        let due = match goes_at(&cx.policy, &record, &version) {
            Some(due) if due <= cx.now => match may_delete(cx, item(&version, &record.ties))? {
                Verdict::Free => {
                    delete(cx, &mut record, &version);
                    trees.extend(version.tree);
                    gone += 1;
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
    if gone > 0 && cx.db.first(record.versions())?.is_none() {
        delete_record(cx, &record);
    }
    trees.into_iter().try_for_each(|tree: Id| jobs::removal::release(cx, tree))?;
    Ok(gone)
}

/// Has the sweep look again at versions that a restriction spared, once the tie that brought it is gone.
pub(crate) fn reschedule(cx: &mut Cx, record: &RecordRow) -> Result<()> {
    for mut version in cx.db.rows(record.versions())? {
        let due = goes_at(&cx.policy, record, &version);
        cx.db.update(&mut version, |version| version.due = due);
    }
    Ok(())
}

/// No older version takes the place of the one in force.
fn vacate(cx: &mut Cx, record: &mut RecordRow, version: &VersionRow) {
    if record.in_force == Some(version.seq) {
        cx.db.update(record, |record| record.in_force = None);
    }
}

pub(crate) fn delete(cx: &mut Cx, record: &mut RecordRow, version: &VersionRow) {
    vacate(cx, record, version);
    cx.db.delete(version);
}

pub(crate) fn empty(cx: &mut Cx, record: &mut RecordRow, version: &mut VersionRow) {
    vacate(cx, record, version);
    let due = goes_at(&cx.policy, record, version);
    cx.db.update(version, |it| (it.tree, it.agent, it.import_hash, it.body, it.due) = (None, None, None, None, due));
    cx.db.touch(VersionRow::TABLE, 1);
}

/// Deletes a record that has no versions, and with it the ties that have lasted until now.
pub(crate) fn delete_record(cx: &mut Cx, record: &RecordRow) {
    for &Tie { subject, first } in &record.ties {
        cx.db.delete(&RecordTieRow { subject, record: record.id, first });
    }
    cx.db.delete(record);
}
