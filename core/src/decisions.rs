//! The record of a job that decides about a person, and the person's contest of it.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Map, Value, json};

use crate::{
    Cx, Error, Id, Result, Time, answer,
    audit::Note,
    db::Query,
    events::{self, Facts},
    governance::Permission,
    jobs::{
        self, Job, JobFacts, JobRow, TreeRow, labels,
        steps::{Approval, Deed, GatedCall, Step, StepRow},
    },
    key,
    keys::Key,
    limits, request,
    store::table,
    subjects::Subject,
};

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
    register("A person's own words in contesting a decision", LegalObligation, Delete)
}

answer! {
    private
    /// Digests are BLAKE3, in hexadecimal. For a reader without `content` they are keyed afresh for each answer.
    Decision {
        job: Id,
        agent: String,
        purpose: Option<String>,
        started_at: Time,
        ended_at: Time,
        outcome: String,
        input_digest: Option<String>,
        plugin: Option<String>,
        plugin_version: Option<String>,
        runtime_version: Option<String>,
        authority: Option<String>,
        tool_policy: Option<String>,
        autonomy: Option<String>,
        steps: Vec<Step>,
        gated_calls: Vec<GatedCall>,
        approvals: Vec<Approval>,
        /// The roles of those who took part.
        participants: Vec<String>,
        contests: Vec<Contest>,
    }
}

answer! {
    private
    Contest {
        id: Id,
        job: Id,
        at: Time,
        /// The person's words, for a reader with `content`.
        reason: Option<String>,
    }
}

request! { ListDecisions { subject: Subject } }
request! {
    /// Records a person's words against a decision, and tells the agent's owner. Nothing is decided again.
    ContestDecision { job_id: Id, reason: String }
}

/// How one answer or copy shows digests, and whose content it may show.
pub struct DigestView {
    key: Key,
    content: bool,
    /// The member whom walls bind. A person's own bundle has none.
    reader: Option<String>,
    open_trees: BTreeMap<Id, bool>,
}

impl DigestView {
    pub fn new(cx: &Cx, content: bool) -> Result<Self> {
        Ok(Self { key: Key::random(cx.entropy)?, content, reader: cx.member().ok(), open_trees: BTreeMap::new() })
    }

    pub(crate) fn for_caller(cx: &Cx) -> Result<Self> {
        Self::new(cx, cx.holds_permission(Permission::Content))
    }

    /// Whether the reader sees the tree's content, and so its plain digests. A conversation's turn is its owner's alone.
    pub fn opens(&mut self, cx: &mut Cx, tree: Id) -> Result<bool> {
        Ok(self.passes_walls(cx, tree)?
            && (self.reader.is_none() || cx.settled_tree(tree)?.is_none_or(|tree| tree.conversation.is_none())))
    }

    fn passes_walls(&mut self, cx: &mut Cx, tree: Id) -> Result<bool> {
        let has_walls = self.content && cx.policy.labels.values().any(|label| label.wall.is_some());
        let Some(reader) = self.reader.as_ref().filter(|_| has_walls) else { return Ok(self.content) };
        if let Some(is_open) = self.open_trees.get(&tree) {
            return Ok(*is_open);
        }
        let labels = labels::of_tree(cx, tree)?;
        Ok(*self.open_trees.entry(tree).or_insert(cx.policy.opens_to(reader, &labels)))
    }

    pub fn rewrite<'d>(
        &mut self,
        cx: &mut Cx,
        tree: Id,
        digests: impl IntoIterator<Item = &'d mut String>,
    ) -> Result<()> {
        let mut digests = digests.into_iter().peekable();
        if digests.peek().is_some() && !self.opens(cx, tree)? {
            digests.for_each(|digest| *digest = self.key.mac(digest.as_bytes()).to_string());
        }
        Ok(())
    }

    /// Rewrites the fields whose names end in `_digest`.
    pub fn rewrite_fields(&mut self, cx: &mut Cx, tree: Id, fields: &mut Map<String, Value>) -> Result<()> {
        let digests = fields.iter_mut().filter_map(|(name, value)| match value {
            Value::String(digest) if name.ends_with("_digest") => Some(digest),
            _ => None,
        });
        self.rewrite(cx, tree, digests)
    }
}

/// Writes the record of a job that has just ended, if it needs one.
pub(crate) fn record(cx: &mut Cx, job: &JobRow, tree: &TreeRow) -> Result<()> {
    if tree.people.is_empty() || !cx.policy.agents.get(&job.agent).is_some_and(|agent| agent.decides_about_subject) {
        return Ok(());
    }
    let facts: JobFacts = cx.open_optional(job, &job.facts)?.unwrap_or_default();
    let (mut steps, mut gated_calls, mut approvals) = (Vec::new(), Vec::new(), Vec::new());
    for row in cx.db.rows(Query::<StepRow>::under(key![tree.id, job.id]))? {
        match cx.open(&row, &row.deed)?.ok_or_else(Error::erased)? {
            Deed::Step(step) => steps.push(step),
            Deed::Gated(call) => gated_calls.push(call),
            Deed::Approval(approval) => approvals.push(approval),
        }
    }
    let mut participants = BTreeSet::from(["agent".to_owned(), "subject".to_owned()]);
    participants.extend(job.member.map(|_| "requester".to_owned()));
    participants.extend(approvals.iter().map(|it: &Approval| it.role.clone().unwrap_or_else(|| "approver".to_owned())));
    let (plugin, plugin_version) = facts.plugin.unzip();
    let decision = Decision {
        job: job.id,
        agent: job.agent.clone(),
        purpose: tree.purpose.clone(),
        started_at: job.started_at,
        ended_at: cx.now,
        outcome: job.outcome.clone().unwrap_or_default(),
        input_digest: facts.input_digest,
        plugin,
        plugin_version,
        runtime_version: facts.runtime_version,
        authority: facts.authority,
        tool_policy: facts.tool_policy,
        autonomy: facts.autonomy,
        steps,
        gated_calls,
        approvals,
        participants: participants.into_iter().collect(),
        contests: Vec::new(),
    };
    let mut row = DecisionRow { tree: tree.id, job: job.id, record: Vec::new() };
    row.record = cx.seal(tree.id, &row, &decision)?;
    cx.db.put(&row);
    Ok(())
}

impl ContestRow {
    pub fn view(&self, cx: &mut Cx, view: &mut DigestView) -> Result<Contest> {
        let reason = if view.passes_walls(cx, self.tree)? { cx.open(self, &self.words)? } else { None };
        Ok(Contest { id: self.id, job: self.job, at: self.at, reason })
    }
}

impl DecisionRow {
    pub fn view(&self, cx: &mut Cx, view: &mut DigestView) -> Result<Decision> {
        let mut decision: Decision = cx.open(self, &self.record)?.ok_or_else(Error::erased)?;
        let of_steps =
            decision.steps.iter_mut().flat_map(|step| step.input_digest.iter_mut().chain(&mut step.output_digest));
        view.rewrite(cx, self.tree, decision.input_digest.iter_mut().chain(of_steps))?;
        for contest in cx.db.rows(Query::<ContestRow>::under(key![self.tree, self.job]))? {
            decision.contests.push(contest.view(cx, view)?);
        }
        Ok(decision)
    }
}

pub(crate) fn list(cx: &mut Cx, request: ListDecisions) -> Result<Vec<Decision>> {
    let trees = cx.reach([cx.hash_of(&request.subject)?])?.trees(cx)?;
    let mut view = DigestView::for_caller(cx)?;
    let rows = cx.db.rows_of(trees.iter().map(|tree| Query::<DecisionRow>::under(key![tree])))?;
    rows.iter().map(|row| row.view(cx, &mut view)).collect()
}

pub(crate) fn contest(cx: &mut Cx, request: ContestDecision) -> Result<Contest> {
    limits::reason(&request.reason)?;
    let Job { row: job, tree } = Job::load(cx, request.job_id)?.ok_or_else(jobs::not_found)?;
    if cx.db.get::<DecisionRow>(key![tree.id, job.id])?.is_none() {
        let why = "this job has no decision record: it still runs, is about nobody, or its agent does not decide about people";
        return Err(Error::not_found("decision_not_found", why));
    }
    let mut row = ContestRow { tree: tree.id, job: job.id, id: cx.new_id()?, at: cx.now, words: Vec::new() };
    row.words = cx.seal(tree.id, &row, &request.reason)?;
    cx.db.put(&row);
    cx.audit(Note::new("decision.contested").job(&job).detail(json!({"contest": row.id})))?;
    let facts = Facts { job: Some(job.id), agent: Some(job.agent), contest: Some(row.id), ..Facts::default() };
    events::emit(cx, events::DECISION_CONTESTED, facts)?;
    row.view(cx, &mut DigestView::for_caller(cx)?)
}
