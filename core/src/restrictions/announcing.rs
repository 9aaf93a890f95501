//! Telling the host which of its own rows a restriction or an objection reaches, when that is placed or lifted.

use std::collections::BTreeSet;

use crate::{
    Cx, Id, Result, key,
    schema::{
        backlog::{TaskKind, TaskRow},
        events::{Facts, HostReference},
        jobs::{HostReferenceRow, TreeTieRow},
        memory::{RecordReferenceRow, RecordRow, RecordTieRow, VersionRow},
        sources::FlaggedSourceRow,
        subjects::{RestrictionRow, SubjectRow},
    },
    store::{
        Stored,
        query::{Bookmark, Query},
    },
    subjects::ties,
    transaction::outbox,
};

pub(crate) fn begin(cx: &mut Cx, restriction: Id, subjects: &[SubjectRow]) -> Result<()> {
    let mut kinds = Vec::new();
    if cx.db.first(Query::<HostReferenceRow>::all())?.is_some() {
        kinds.extend([TaskKind::AnnounceTrees, TaskKind::AnnounceDerived]);
    }
    if cx.db.first(Query::<RecordReferenceRow>::all())?.is_some() {
        kinds.extend([TaskKind::AnnounceRecords, TaskKind::AnnounceDerived]);
    }
    for (subject, &kind) in
        subjects.iter().flat_map(|subject| BTreeSet::from_iter(&kinds).into_iter().map(move |kind| (subject, kind)))
    {
        let task = TaskRow { tree: restriction, ..TaskRow::new(kind, subject.id, cx.believed) };
        // A link starts these for each of its restrictions and identifiers, so the later ones may have to wait.
        cx.begin_task(task.clone(), |cx, bookmark| Ok(!cx.db.is_spent() && announce(cx, &task, bookmark)?))?;
    }
    Ok(())
}

pub(crate) fn resume(cx: &mut Cx, task: TaskRow) -> Result<bool> {
    cx.resume_task(task.clone(), |cx, bookmark| announce(cx, &task, bookmark))
}

/// The references that one batch has found.
struct Reached {
    /// Of an objection.
    purpose: Option<String>,
    references: Vec<HostReference>,
}

impl Reached {
    /// An objection reaches what was written for its purpose, or is read for it.
    fn concerns(&self, cx: &Cx, written_for: &Option<String>) -> bool {
        let Some(objected) = &self.purpose else { return true };
        let reads = |other: &String| cx.policy.purposes.get(objected).is_some_and(|it| it.reads.contains(other));
        written_for.as_ref().is_none_or(|other| other == objected || reads(other))
    }

    fn add_of_tree(&mut self, cx: &mut Cx, tree: Id, since: Option<i64>) -> Result<()> {
        if cx.settled_tree(tree)?.is_some_and(|tree| self.concerns(cx, &tree.purpose)) {
            for row in
                cx.db.rows(Query::<HostReferenceRow>::under(key![tree]))?.iter().filter(|row| row.sourced_at >= since)
            {
                self.references.extend(cx.open::<_, HostReference>(row, &row.reference)?);
            }
        }
        Ok(())
    }

    fn add_of_record(&mut self, cx: &mut Cx, record: Id) -> Result<()> {
        let record = cx
            .db
            .get::<RecordRow>(key![record])?
            .filter(|it| it.has_references.is_some() && self.concerns(cx, &it.purpose));
        for row in cx.db.rows_of(record.map(|record| Query::<RecordReferenceRow>::under(key![record.id])))? {
            self.references.extend(cx.open::<_, HostReference>(&row, &row.reference)?);
        }
        Ok(())
    }
}

/// Each batch is one event, and says how the restriction stands now.
fn announce(cx: &mut Cx, task: &TaskRow, bookmark: &mut Bookmark) -> Result<bool> {
    let Some(restriction) = cx.db.first(Query::<RestrictionRow>::by(RestrictionRow::BY_ID, key![task.tree]))? else {
        return Ok(true);
    };
    let (subject, mut reached) = (task.target, Reached { purpose: restriction.purpose, references: Vec::new() });
    let is_done = match task.kind {
        TaskKind::AnnounceTrees => cx.each_row(Query::<TreeTieRow>::under(key![subject]), bookmark, |cx, tie| {
            reached.add_of_tree(cx, tie.tree, None).map(|()| true)
        })?,
        TaskKind::AnnounceRecords => {
            cx.each_row(Query::<RecordTieRow>::under(key![subject]), bookmark, |cx, tie| {
                reached.add_of_record(cx, tie.record).map(|()| true)
            })?
        }
        _ => {
            let flags = Query::<FlaggedSourceRow>::by(FlaggedSourceRow::BY_SUBJECT, key![subject]);
            let has_flags = cx
                .db
                .get::<TaskRow>(TaskRow::new(TaskKind::FlagSource, subject, cx.believed).key())?
                .map_or(Ok(true), |flagging| ties::resume(cx, flagging))?;
            has_flags
                && cx.each_row(flags, bookmark, |cx, flag| {
                    let versions = cx.db.rows(Query::<VersionRow>::by(VersionRow::BY_TREE, key![flag.tree]))?;
                    let records: BTreeSet<Id> =
                        versions.iter().filter(|it| it.sourced_at >= Some(flag.since)).map(|it| it.record).collect();
                    records.into_iter().try_for_each(|record| reached.add_of_record(cx, record))?;
                    reached.add_of_tree(cx, flag.tree, Some(flag.since)).map(|()| true)
                })?
        }
    };
    let kind = match (reached.purpose.is_some(), restriction.lifted_at.is_some()) {
        (false, false) => "subject.restrict.references",
        (false, true) => "subject.restrict.lift.references",
        (true, false) => "subject.object.references",
        (true, true) => "subject.object.lift.references",
    };
    outbox::emit_references(cx, kind, Facts { purpose: reached.purpose, ..Facts::default() }, &reached.references)?;
    Ok(is_done)
}
