//! Jobs, and the trees that a root job forms with the children that it delegates to.

pub mod admission;
pub mod labels;
pub mod lifecycle;
pub(crate) mod removal;
pub mod sealed;
pub mod steps;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{
    Cx, Error, Id, Result, Time,
    db::Query,
    decisions::{ContestRow, DecisionRow},
    key,
    retention::copies::CopyRow,
    store::{Table, table},
    subjects::SubjectRow,
    words,
};

words! {
    Trigger { Api = "api", Chat = "chat", Webhook = "webhook", Event = "event", Routine = "routine", Schedule = "schedule" }
}

words! {
    TreeState {
        Running = "running",
        Closed = "closed",
        Cancelled = "cancelled",
        /// Its jobs are gone. The row and key stay while a version is sealed under them.
        Swept = "swept",
    }
}

table! {
    TreeRow in Tenant "trees" {
        /// Also the id of its key, and of its root job.
        id: Id = MetadataOnly,
        state: TreeState = MetadataOnly,
        purpose: Option<String> = MetadataOnly,
        /// The root's comes first.
        agents: Vec<String> = MetadataOnly,
        people: Vec<Id> = LookupKey,
        /// Other identifiers of the same people.
        aliases: Vec<Id> = LookupKey,
        /// Orgs and workspaces.
        tags: Vec<Id> = LookupKey,
        agent_subjects: Vec<Id> = MetadataOnly,
        started_at: Time = MetadataOnly,
        open_jobs: u32 = MetadataOnly,
        has_copy: bool = MetadataOnly,
        /// The conversation that it is a turn of.
        conversation: Option<Id> = MetadataOnly,
        labels: Option<Vec<u8>> = Encrypted,
        /// When the sweep next looks at it.
        due: Option<Time> = MetadataOnly,
    }
    key(id)
    index BY_DUE(due)
    register("Whom a run of agents was about, when, and for which purpose", Contract, Delete)
}

table! {
    TreeTieRow in Tenant "tree_subjects" {
        subject: Id = LookupKey,
        tree: Id = MetadataOnly,
    }
    key(subject, tree)
    register("Which runs were about a subject", Contract, Delete)
}

table! {
    JobRow in Tenant "jobs" {
        id: Id = MetadataOnly,
        tree: Id = MetadataOnly,
        parent: Option<Id> = MetadataOnly,
        agent: String = MetadataOnly,
        trigger: Trigger = MetadataOnly,
        /// The subject row of the member that it acts for.
        member: Option<Id> = LookupKey,
        /// The quarantine job that gathers its labels in place of the tree.
        quarantine: Option<Id> = MetadataOnly,
        labels: Option<Vec<u8>> = Encrypted,
        started_at: Time = MetadataOnly,
        ended_at: Option<Time> = MetadataOnly,
        outcome: Option<String> = MetadataOnly,
        facts: Option<Vec<u8>> = Encrypted,
    }
    key(id)
    index BY_TREE(tree)
    register("Each run of an agent, its outcome and a digest of its input", Contract, Delete)
}

/// What a job's starter said, for its decision record.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct JobFacts {
    pub input_digest: Option<String>,
    pub plugin: Option<(String, String)>,
    pub runtime_version: Option<String>,
    pub authority: Option<String>,
    pub tool_policy: Option<String>,
    pub autonomy: Option<String>,
}

/// The tables whose key starts with a tree's id, and whose rows go with its jobs.
pub const TREE_PARTS: &[&Table] = &[
    steps::StepRow::TABLE,
    sealed::BoardRow::TABLE,
    sealed::AttachmentRow::TABLE,
    DecisionRow::TABLE,
    ContestRow::TABLE,
    CopyRow::TABLE,
];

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
        })
    }

    pub fn root_agent(&self) -> &str {
        self.agents.first().map_or("", String::as_str)
    }

    /// The subjects that were named.
    pub fn about(&self) -> impl Iterator<Item = Id> {
        self.people.iter().chain(&self.tags).copied()
    }

    /// Every subject whose erasure or hold reaches the tree.
    pub fn subjects(&self) -> impl Iterator<Item = Id> {
        self.about().chain(self.agent_subjects.iter().copied())
    }
}

/// A job with its tree.
#[derive(Clone)]
pub struct Job {
    pub row: JobRow,
    pub tree: TreeRow,
}

pub(crate) fn cancelled() -> Error {
    Error::refused(
        "job_cancelled",
        "this job was cancelled, by a restriction, an objection or an erasure; stop its work",
    )
}

pub(crate) fn not_found() -> Error {
    Error::not_found("job_not_found", "there is no such job; it may have been erased, or deleted by retention")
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
        if let Some(job) = cx.jobs.get(&id).filter(|_| cx.copies_are_current()) {
            return Ok(job.clone());
        }
        let job = Self::load(cx, id)?.filter(|job| job.tree.state != TreeState::Cancelled).ok_or_else(cancelled)?;
        cx.jobs.insert(id, job.clone());
        Ok(job)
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
    let ties = cx.db.rows_of(subjects.iter().map(|row| Query::<TreeTieRow>::under(key![row.id])))?;
    let ids: Vec<Id> = ties.iter().map(|tie| tie.tree).collect::<BTreeSet<_>>().into_iter().collect();
    let mut running = Vec::new();
    for page in ids.chunks(1000) {
        let trees = cx.db.get_many::<TreeRow>(page.iter().map(|id| key![id]))?;
        running.extend(trees.into_iter().filter(|tree| tree.state == TreeState::Running));
    }
    Ok(running)
}

pub(crate) fn aliases_of(cx: &mut Cx, people: &[Id]) -> Result<Vec<Id>> {
    let rows = cx.db.get_many::<SubjectRow>(people.iter().map(|id| key![id]))?;
    let circles: BTreeSet<Id> = rows.iter().map(|row| row.circle).collect();
    let linked =
        cx.db.rows_of(circles.iter().map(|circle| Query::<SubjectRow>::by(SubjectRow::BY_CIRCLE, key![circle])))?;
    Ok(linked.iter().map(|row| row.id).filter(|id| !people.contains(id)).collect())
}
