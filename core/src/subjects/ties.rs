//! What leads from a subject to their trees, their records and the audit entries about them.

use std::collections::{BTreeMap, BTreeSet};

use super::sources;

use crate::{
    Cx, Id, Result, key,
    keys::key_id_of,
    schema::{
        audit::{AuditIndexRow, AuditRow},
        backlog::{TaskKind, TaskRow},
        erasure::ErasureRow,
        identifier::SubjectKind,
        jobs::{TreeRow, TreeTieRow},
        memory::{Kind, RecordRow, RecordTieRow, Tie, VersionRow, WorkTie},
        subjects::SubjectRow,
    },
    store::{
        Stored,
        query::{Bookmark, Query},
    },
    transaction::{batches::FollowUp, deletable::Permit, subjects::Reach},
};

impl Reach {
    pub fn trees(&self, cx: &mut Cx) -> Result<BTreeSet<Id>> {
        let ties = cx.db.rows_of(self.rows.iter().map(|row| Query::<TreeTieRow>::under(key![row.id])))?;
        Ok(ties.iter().map(|tie| tie.tree).collect())
    }

    /// Each record that an erasure would reach, with the first version that it would.
    pub fn records(&self, cx: &mut Cx) -> Result<BTreeMap<Id, u32>> {
        let mut records = BTreeMap::new();
        let mut reach = |record, first: u32| {
            _ = records.entry(record).and_modify(|known| *known = first.min(*known)).or_insert(first)
        };
        for tie in cx.db.rows_of(self.rows.iter().map(|row| Query::<RecordTieRow>::under(key![row.id])))? {
            reach(tie.record, tie.first);
        }
        // An agent is tied to its trees alone, which spares every write a row.
        if self.rows.iter().any(|row| row.kind == SubjectKind::Agent) {
            for tree in self.trees(cx)? {
                for version in cx.db.rows(Query::<VersionRow>::by(VersionRow::BY_TREE, key![tree]))? {
                    reach(version.record, version.number);
                }
            }
        }
        Ok(records)
    }
}

impl RecordRow {
    /// Ties a subject from this version on, and says whether that is new. The caller stores the record.
    pub(crate) fn tie(&mut self, cx: &mut Cx, subject: Id, first: u32) -> bool {
        match self.ties.iter_mut().find(|tie| tie.subject == subject) {
            Some(tie) if tie.first <= first => return false,
            Some(tie) => tie.first = first,
            None => self.ties.push(Tie { subject, first }),
        }
        cx.db.put(&RecordTieRow { subject, record: self.id, first });
        true
    }

    /// Notes the purpose of a tree that tied a subject to a `work` version, and says whether that is new.
    pub(crate) fn tie_work(&mut self, subject: Id, purpose: Option<&str>, first: u32) -> bool {
        let Some(purpose) = purpose else { return false };
        let ties = &mut self.work_ties.get_or_insert_default().0;
        match ties.iter_mut().find(|tie| tie.subject == subject && tie.purpose == purpose) {
            Some(tie) if tie.first <= first => return false,
            Some(tie) => tie.first = first,
            None => ties.push(WorkTie { subject, purpose: purpose.to_owned(), first }),
        }
        true
    }

    /// Call this after taking ties away.
    pub(crate) fn drop_loose_work_ties(&mut self) {
        if let Some(work) = &mut self.work_ties {
            work.0.retain(|it| self.ties.iter().any(|tie| tie.subject == it.subject));
        }
    }
}

/// Ties a subject to all that a tree has written so far.
pub(crate) fn tie_versions(cx: &mut Cx, tree: Id, subject: Id, bookmark: &mut Bookmark) -> Result<bool> {
    let purpose = cx.db.get::<TreeRow>(key![tree])?.and_then(|tree| tree.purpose);
    cx.each_row(Query::<VersionRow>::by(VersionRow::BY_TREE, key![tree]), bookmark, |cx, version| {
        let Some(mut record) = cx.db.get::<RecordRow>(key![version.record])? else { return Ok(true) };
        let is_new = version.kind == Kind::Work && record.tie_work(subject, purpose.as_deref(), version.number);
        if record.tie(cx, subject, version.number) || is_new {
            cx.db.put(&record);
            cx.db.note_changed(&record);
        }
        Ok(true)
    })
}

/// Makes a tree's audit entries so far lead to a subject.
fn tie_entries(cx: &mut Cx, tree: Id, subject: Id, bookmark: &mut Bookmark) -> Result<bool> {
    cx.each_row(Query::<AuditIndexRow>::under(key![tree]), bookmark, |cx, entry| {
        cx.db.put(&AuditIndexRow { target: subject, seq: entry.seq });
        Ok(true)
    })
}

fn tie(cx: &mut Cx, task: &TaskRow, bookmark: &mut Bookmark) -> Result<bool> {
    let work = if task.kind == TaskKind::TieVersions { tie_versions } else { tie_entries };
    work(cx, task.tree, task.target, bookmark)
}

/// For a subject who has just joined a tree.
pub(crate) fn tie_newcomer(cx: &mut Cx, tree: Id, subject: Id) -> Result<()> {
    // An erasure of one of their purposes that is waiting may now reach more.
    let waiting = cx.parts_of([subject])?;
    for mut erasure in cx.db.get_many::<ErasureRow>(waiting.iter().map(|part| key![part.erasure]))? {
        let now = cx.believed;
        cx.db.update(&mut erasure, |erasure| erasure.due = Some(erasure.due.map_or(now, |due| due.min(now))));
    }
    [TaskKind::TieVersions, TaskKind::TieEntries].into_iter().try_for_each(|kind| {
        let task = TaskRow { tree, ..TaskRow::new(kind, subject, cx.believed) };
        cx.begin_task(task.clone(), |cx, bookmark| tie(cx, &task, bookmark))
    })
}

/// Goes on with a task that ties or flags a subject. Any other needs nothing here.
pub(crate) fn resume(cx: &mut Cx, task: TaskRow) -> Result<bool> {
    let subject = task.target;
    match task.kind {
        TaskKind::FlagSource => cx.resume_task(task, |cx, _| sources::spread(cx, subject)),
        TaskKind::TieVersions | TaskKind::TieEntries => {
            cx.resume_task(task.clone(), |cx, bookmark| tie(cx, &task, bookmark))
        }
        _ => Ok(true),
    }
}

/// Has the subjects' ties finished before this call returns, since they are what hides their data.
pub(crate) fn hasten(cx: &mut Cx, subjects: &[SubjectRow]) -> Result<()> {
    let tasks = cx.db.rows_of(subjects.iter().map(|row| Query::<TaskRow>::under(key![row.id])))?;
    let tasks = tasks.iter().filter(|task| matches!(task.kind, TaskKind::TieVersions | TaskKind::TieEntries));
    cx.follow_ups.extend(tasks.map(|task| FollowUp::Task(task.key())));
    Ok(())
}

/// Stops the audit entries of a tree that is going from leading to these subjects. A member's own acts go on naming
/// them until their key goes, and a hold that is placed before then must find those.
pub(crate) fn detach(
    cx: &mut Cx,
    permit: &Permit,
    tree: Id,
    subjects: &BTreeSet<Id>,
    bookmark: &mut Bookmark,
) -> Result<bool> {
    cx.each_page(Query::<AuditIndexRow>::under(key![tree]), bookmark, |cx, entries| {
        let keys = entries.iter().flat_map(|entry| subjects.iter().map(|subject| key![subject, entry.seq]));
        let found = cx.db.get_many::<AuditIndexRow>(keys)?;
        let acts = cx.db.get_many::<AuditRow>(found.iter().map(|it| key![it.seq]))?;
        let acts = BTreeSet::from_iter(acts.iter().filter_map(|it| Some((key_id_of(it.actor.as_deref()?)?, it.seq))));
        found.iter().filter(|it| !acts.contains(&(it.target, it.seq))).for_each(|it| cx.db.delete(permit, it));
        Ok(())
    })
}
