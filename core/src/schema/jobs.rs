//! The rows of jobs, of their trees, and of all that goes with a tree.

use serde::{Deserialize, Serialize};

use crate::{
    Id, Lookup, Time,
    store::{Table, table},
    string_enum,
};

string_enum! {
    /// What set a job off. It is recorded, and no rule depends on it.
    Trigger {
        /// A direct call, which is the default.
        Api = "api",
        /// A message in a conversation.
        Chat = "chat",
        /// A request from another system.
        Webhook = "webhook",
        /// Something that happened in the host.
        Event = "event",
        /// One of the host's routines.
        Routine = "routine",
        /// A timer of the host's.
        Schedule = "schedule",
    }
}

string_enum! {
    /// Where a tree is in its life.
    TreeState {
        /// At least one of its jobs is open.
        Running = "running",
        /// All its jobs have finished, or were abandoned.
        Closed = "closed",
        /// A restriction, an objection or an erasure stopped it.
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
        /// Those whom its root named. Absent until it has a child, when they are all of `people`.
        root_people: Option<Vec<Id>> = LookupKey,
        /// Format 1 did not note which of its people the root named.
        root_unknown: Option<bool> = MetadataOnly,
        /// The `seq` of the latest read that gave it a new source.
        sourced_at: Option<i64> = MetadataOnly,
        /// One of its sources has been erased, so it stores nothing more that could be made from them.
        lost_source: Option<bool> = MetadataOnly,
        /// What it made from that source has gone too.
        shredded: Option<bool> = MetadataOnly,
        /// The parts of people that were already being erased when those people joined it, and so do not reach it.
        joined_after: Option<Vec<Id>> = LookupKey,
    }
    key(id)
    index BY_DUE(due)
    authenticated_in(mac)
    register("Whom a run of agents was about, when, and for which purpose", Contract, Delete)
}

table! {
    TreeTieRow in Tenant "tree_subjects" {
        subject: Id = LookupKey,
        tree: Id = MetadataOnly,
        /// Present while the tree runs, so that stopping a subject's jobs reads none that has ended.
        running: Option<bool> = MetadataOnly,
    }
    key(subject, tree)
    index BY_RUNNING(subject, running)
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
        /// Those whom it and its ancestors named, if the root named nobody.
        people: Option<Vec<Id>> = LookupKey,
        /// Those whom a child itself named.
        named: Option<Vec<Id>> = LookupKey,
    }
    key(id)
    index BY_TREE(tree)
    authenticated_in(mac)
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

table! {
    StepRow in Tenant "steps" {
        tree: Id = MetadataOnly,
        job: Id = MetadataOnly,
        seq: i64 = MetadataOnly,
        deed: Vec<u8> = Encrypted,
    }
    key(tree, job, seq)
    register("The names, models and digests of a job's steps; never their arguments", Contract, Delete)
}

table! {
    BoardRow in Tenant "boards" {
        tree: Id = MetadataOnly,
        name: Lookup = LookupKey,
        /// The note's name and value.
        note: Vec<u8> = Encrypted up_to TEXT,
        /// The tree's `sourced_at` when this was written.
        sourced_at: Option<i64> = MetadataOnly,
    }
    key(tree, name)
    register("A job's working notes", Contract, Delete)
}

table! {
    HostReferenceRow in Tenant "host_references" {
        tree: Id = MetadataOnly,
        hash: Lookup = LookupKey,
        reference: Vec<u8> = Encrypted,
        /// The tree's `sourced_at` when this was written.
        sourced_at: Option<i64> = MetadataOnly,
    }
    key(tree, hash)
    register("References to rows in the host's own tables", Contract, Delete)
}

table! {
    DecisionRow in Tenant "decisions" {
        tree: Id = MetadataOnly,
        job: Id = MetadataOnly,
        record: Vec<u8> = Encrypted,
    }
    key(tree, job)
    register("How a decision about a person was reached, as digests, models and roles", LegalObligation, Delete)
}

table! {
    ContestRow in Tenant "contests" {
        tree: Id = MetadataOnly,
        job: Id = MetadataOnly,
        id: Id = MetadataOnly,
        at: Time = MetadataOnly,
        words: Vec<u8> = Encrypted,
    }
    key(tree, job, id)
    index BY_ID(id)
    register("A person's own words in contesting a decision", LegalObligation, Delete)
}

table! {
    CopyRow in Tenant "held_copies" {
        tree: Id = MetadataOnly,
        blob: Vec<u8> = Encrypted up_to BLOB,
    }
    key(tree)
    register("A job's history with its payloads, for as long as its keep-for period runs", LegalObligation, Delete)
}

/// The tables whose key starts with a tree's id, and whose rows go with its jobs.
pub const TREE_PARTS: &[&Table] =
    &[StepRow::TABLE, BoardRow::TABLE, HostReferenceRow::TABLE, DecisionRow::TABLE, ContestRow::TABLE, CopyRow::TABLE];

impl TreeRow {
    pub fn tie_to(&self, subject: Id) -> TreeTieRow {
        TreeTieRow { subject, tree: self.id, running: (self.state == TreeState::Running).then_some(true) }
    }

    pub fn root_agent(&self) -> &str {
        self.agents.first().map_or("", String::as_str)
    }

    /// Those whom its root named, unless format 1 left that unknown.
    pub fn known_root_people(&self) -> Option<&[Id]> {
        self.root_unknown.is_none().then(|| self.root_people.as_deref().unwrap_or(&self.people))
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

impl Job {
    /// Its root's people or, if the root named nobody, those whom it and its ancestors named.
    pub fn people(&self) -> &[Id] {
        self.row.people.as_ref().or(self.tree.root_people.as_ref()).unwrap_or(&self.tree.people)
    }
}

impl JobRow {
    /// Those for whom a child works in particular.
    pub fn works_for(&self) -> Option<Vec<Id>> {
        self.people.clone().or_else(|| self.named.clone())
    }
}
