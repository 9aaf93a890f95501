//! The record of a job that decides about a person, and the person's contest of it.

use std::collections::BTreeSet;

use serde_json::json;

use super::{
    digests::DigestView,
    steps::{Activity, Approval, GatedCall, Step},
};
use crate::{
    Cx, Error, Id, Result, Time, answer, jobs, key, limits, request,
    schema::{
        events::Facts,
        identifier::Subject,
        jobs::{ContestRow, DecisionRow, Job, JobFacts, JobRow, StepRow, TreeRow},
        requests::RequestRow,
    },
    store::query::Query,
    transaction::{audit::NewEntry, outbox},
};

answer! {
    private
    /// How a job came to decide about a person. Digests are BLAKE3, in hexadecimal. For a reader without `content` they
    /// are keyed afresh for each answer.
    Decision {
        /// The id that `subjects.contest` takes.
        job: Id,
        /// The name of the agent that decided.
        agent: String,
        /// That of the job's tree.
        purpose: Option<String>,
        /// When the job began.
        started_at: Time,
        /// When the job ended, and this record was written.
        ended_at: Time,
        /// The word that the job ended with.
        outcome: String,
        /// Of the job's input, if it was given one.
        input_digest: Option<String>,
        /// The plugin that brought the agent, if one did.
        plugin: Option<String>,
        /// That plugin's version when the job began.
        plugin_version: Option<String>,
        /// The version of the host's runtime, as the job's starter gave it.
        runtime_version: Option<String>,
        /// On whose authority the job ran, as its starter gave it.
        authority: Option<String>,
        /// The host's rules for tools, as the job's starter named them.
        tool_policy: Option<String>,
        /// How freely the agent could act, as the job's starter gave it.
        autonomy: Option<String>,
        /// What the job noted, in order.
        steps: Vec<Step>,
        /// The tool checks that were answered with `ask` or `deny`.
        gated_calls: Vec<GatedCall>,
        /// How people answered when they were asked.
        approvals: Vec<Approval>,
        /// The roles of those who took part.
        participants: Vec<String>,
        /// What has been said against the decision since.
        contests: Vec<Contest>,
    }
}

answer! {
    private
    /// A person's challenge to a decision.
    Contest {
        /// The `contest` of its event.
        id: Id,
        /// The job that made the decision.
        job: Id,
        /// When it was recorded.
        at: Time,
        /// The person's words, for a reader with `content`.
        reason: Option<String>,
        /// The word that `requests.close` closed it with. Absent while it is open.
        outcome: Option<String>,
    }
}

request! {
    /// The records of the jobs that have decided about a person.
    ListDecisions {
        /// Whom they were about, under any linked identifier.
        subject: Subject,
    }
}

request! {
    /// Records a person's words against a decision, and tells the agent's owner. Nothing is decided again.
    ContestDecision {
        /// A job that has a decision record.
        job_id: Id,
        /// The person's own words, which are erased with the job.
        reason: String,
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
            Activity::Step(step) => steps.push(step),
            Activity::Gated(call) => gated_calls.push(call),
            Activity::Approval(approval) => approvals.push(approval),
            Activity::Sent(_) => {}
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
        let outcome = cx.db.get::<RequestRow>(key![self.id])?.and_then(|request| request.outcome);
        Ok(Contest { id: self.id, outcome, job: self.job, at: self.at, reason })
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
    let trees = cx.reach_of(&request.subject)?.trees(cx)?;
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
    let request = RequestRow::of_contest(cx, &row)?;
    cx.db.put(&request);
    cx.audit(NewEntry::new("decision.contested").job(&job).detail(json!({"contest": row.id})))?;
    let facts = Facts { job: Some(job.id), agent: Some(job.agent), contest: Some(row.id), ..Facts::default() };
    outbox::emit(cx, outbox::DECISION_CONTESTED, facts)?;
    row.view(cx, &mut DigestView::for_caller(cx)?)
}
