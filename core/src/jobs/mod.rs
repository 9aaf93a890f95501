//! Jobs, and the trees that a root job forms with the children that it delegates to.

pub mod admission;
pub mod decisions;
pub mod digests;
pub mod labels;
pub mod lifecycle;
pub mod recipients;
pub(crate) mod removal;
pub mod sealed;
pub mod steps;

use std::collections::BTreeSet;

use crate::{
    Cause, Cx, Error, Id, Result, key,
    schema::{
        jobs::{Job, JobRow, TreeRow, TreeState, TreeTieRow},
        subjects::SubjectRow,
    },
    store::query::Query,
};

impl TreeRow {
    /// A running tree with a new key, and as yet no agent or subject.
    pub(crate) fn new(cx: &mut Cx, purpose: Option<String>) -> Result<Self> {
        Ok(Self {
            id: cx.create_key()?,
            state: TreeState::Running,
            purpose,
            agents: Vec::new(),
            people: Vec::new(),
            aliases: Vec::new(),
            tags: Vec::new(),
            agent_subjects: Vec::new(),
            started_at: cx.now,
            open_jobs: 1,
            has_copy: false,
            conversation: None,
            labels: None,
            due: Some(cx.now + cx.policy.abandon_after),
            root_people: None,
            root_unknown: None,
            sourced_at: None,
            lost_source: None,
            shredded: None,
            joined_after: None,
        })
    }
}

pub(crate) fn cancelled() -> Error {
    Error::refused(
        "job_cancelled",
        "this job was cancelled, by a restriction, an objection or an erasure; stop its work",
    )
}

pub(crate) fn not_found() -> Error {
    Cause::JobNotFound.error("there is no such job; it may have been erased, or deleted by retention")
}

impl Job {
    pub fn load(cx: &mut Cx, id: Id) -> Result<Option<Self>> {
        let Some(row) = cx.db.get::<JobRow>(key![id])? else { return Ok(None) };
        let tree = cx.db.get(key![row.tree])?.ok_or_else(|| Error::damaged("a job has no tree"))?;
        Ok(Some(Self { row, tree }))
    }

    /// The calling job, which may have finished.
    pub(crate) fn uncancelled(cx: &mut Cx) -> Result<Self> {
        let id = cx.job_id()?;
        if let Some(job) = cx.cached.jobs.get(&id).filter(|_| cx.cache_is_current()) {
            return Ok(job.clone());
        }
        let job = Self::load(cx, id)?.filter(|job| job.tree.state != TreeState::Cancelled).ok_or_else(cancelled)?;
        cx.cached.jobs.insert(id, job.clone());
        Ok(job)
    }

    /// The position to store with what it writes now, which could be made from any of its sources.
    pub(crate) fn position(&self) -> Result<Option<i64>> {
        let why = "someone whose memory this job has read is erased, so it stores nothing more; run it again";
        if self.tree.lost_source.is_some() {
            Err(Error::refused("source_erased", why))
        } else {
            Ok(self.tree.sourced_at)
        }
    }

    /// The calling job, if it may still act.
    pub fn running(cx: &mut Cx) -> Result<Self> {
        let job = Self::uncancelled(cx)?;
        if job.row.ended_at.is_some() {
            return Err(Error::refused("job_finished", "this job has ended; start a new one"));
        }
        Ok(job)
    }
}

pub(crate) fn running_trees(cx: &mut Cx, subjects: &[SubjectRow]) -> Result<Vec<TreeRow>> {
    let ties =
        cx.db.rows_of(subjects.iter().map(|row| Query::<TreeTieRow>::by(TreeTieRow::BY_RUNNING, key![row.id])))?;
    let ids: BTreeSet<Id> = ties.iter().map(|tie| tie.tree).collect();
    cx.db.get_many(ids.iter().map(|id| key![id]))
}

pub(crate) fn aliases_of(cx: &mut Cx, people: &[Id]) -> Result<Vec<Id>> {
    let rows = cx.db.get_many::<SubjectRow>(people.iter().map(|id| key![id]))?;
    let link_groups: BTreeSet<Id> = rows.iter().map(|row| row.link_group).collect();
    let linked = cx.db.rows_of(
        link_groups.iter().map(|link_group| Query::<SubjectRow>::by(SubjectRow::BY_LINK_GROUP, key![link_group])),
    )?;
    Ok(linked.iter().map(|row| row.id).filter(|id| !people.contains(id)).collect())
}
