//! Starting, delegating, finishing and cancelling.

use std::{collections::BTreeSet, time::Duration};

use serde_json::json;

use super::{
    admission, decisions, labels, removal,
    steps::{Payload, digest},
};
use crate::{
    Cx, Error, Id, Lookup, Result, Time, answer, key, limits, request,
    schema::{
        acts::Amendment,
        events::Facts,
        identifier::{OptionalSubject, Subject, SubjectKind, normalise},
        jobs::{Job, JobFacts, JobRow, TreeRow, TreeState, Trigger},
        subjects::{ConsentRow, RestrictionRow, SubjectRow},
    },
    store::query::Query,
    subjects::ties,
    transaction::{
        audit::NewEntry,
        db::Db,
        outbox,
        subjects::{blocks_in, blocks_on},
    },
};

request! {
    /// Starts a root job, if admission allows it.
    StartJob {
        /// The name of an agent in the policy.
        agent: String,
    }
    optional {
        /// What the job is for; one that the agent declares.
        purpose: String,
        /// What set the job off; `api` unless given.
        trigger: Trigger,
        /// The member that it acts for.
        member: String,
        /// Only its digest is kept.
        input: Payload,
        /// The version of the host's runtime, for the decision record.
        runtime_version: String,
        /// On whose authority the job runs, for the decision record.
        authority: String,
        /// The host's name for its rules on tools, for the decision record.
        tool_policy: String,
        /// How freely the agent may act, for the decision record.
        autonomy: String,
    }
    default {
        /// Whom the job is about. A bare identifier is a person's.
        subject: OptionalSubject,
    }
    lists {
        /// Further subjects, for a job about several.
        subjects: Subject,
    }
}

request! {
    /// Starts a job in the same tree. Subjects that it names pass admission and join the tree.
    StartChild {
        /// The name of an agent in the policy.
        agent: String,
    }
    optional {
        /// Only its digest is kept.
        input: Payload,
    }
    default {
        /// Whom the job is about. A bare identifier is a person's.
        subject: OptionalSubject,
        /// Its labels do not flow up, and it may send nothing out.
        quarantine: bool,
    }
    lists {
        /// Further subjects, for a job about several.
        subjects: Subject,
    }
}

request! {
    /// Gives a handle on a job that any process has started.
    ResumeJob {
        /// The `id` of a root job or of a child.
        job_id: Id,
    }
}

request! {
    /// Ends the job. For one that has already finished it changes nothing.
    FinishJob {}
    optional {
        /// `completed` unless given.
        outcome: String,
    }
}

request! {
    /// The job as the store has it now.
    GetJobStatus {}
}

request! {
    /// Tells keepfor of a job that was started without it. If that job should not have started, its cancellation goes
    /// to the outbox.
    ReportStarted {
        /// The name of an agent in the policy.
        agent: String,
        /// Whom the job is about.
        subject: Subject,
        /// The host's own id for the job. It must name nobody.
        reference: String,
    }
    optional {
        /// What the job is for; one that the agent declares.
        purpose: String,
    }
}

answer! {
    /// Where a job stands, and what it has gathered.
    JobStatus {
        /// What `resume` takes, in any process.
        id: Id,
        /// The id of the tree's root job.
        root: Id,
        /// The name of the agent that it is a run of.
        agent: String,
        /// The one that its whole tree shares.
        purpose: Option<String>,
        /// When it was admitted.
        started_at: Time,
        /// Absent while it runs.
        outcome: Option<String>,
        /// A restriction, an objection or an erasure has stopped its tree.
        cancelled: bool,
        /// Those gathered from what was read, with `tainted` after outside text.
        labels: Vec<String>,
    }
}

impl Job {
    fn status(&self, cx: &mut Cx) -> Result<JobStatus> {
        Ok(JobStatus {
            id: self.row.id,
            root: self.tree.id,
            agent: self.row.agent.clone(),
            purpose: self.tree.purpose.clone(),
            started_at: self.row.started_at,
            outcome: self.row.outcome.clone(),
            cancelled: self.tree.state == TreeState::Cancelled,
            labels: labels::of(cx, self)?.into_iter().collect(),
        })
    }
}

/// Audits a refusal, and has the transaction committed for it.
fn refuse(cx: &mut Cx, refusal: Error, agent: &str, trigger: Trigger, hashes: &[Lookup]) -> Result<Error> {
    let mut note = NewEntry::new("job.refused").detail(json!({"code": refusal.code(), "trigger": trigger}));
    if cx.policy.agents.contains_key(agent) {
        note = note.agent(agent);
    }
    for &hash in hashes {
        note = note.about(cx.live_subject(hash)?.map(|row| row.id));
    }
    cx.audit(note)?;
    cx.commit_refusal = true;
    Ok(refusal)
}

/// Adds an agent and subjects to a tree, and gives the subjects that were not in it. The caller stores the tree.
fn join<'s>(
    cx: &mut Cx,
    tree: &mut TreeRow,
    agent: &str,
    subjects: impl Iterator<Item = &'s Subject>,
) -> Result<Vec<SubjectRow>> {
    let mut rows = subjects.map(|subject| cx.subject_for(subject)).collect::<Result<Vec<_>>>()?;
    if !tree.agents.iter().any(|known| known == agent) {
        tree.agents.push(agent.to_owned());
        rows.push(cx.subject_for(&Subject::new(SubjectKind::Agent, agent))?);
    }
    add_subjects(cx, tree, rows)
}

/// Gives those that are new to the tree.
fn add_subjects(cx: &mut Cx, tree: &mut TreeRow, rows: Vec<SubjectRow>) -> Result<Vec<SubjectRow>> {
    let (mut joined, people_before) = (Vec::new(), tree.people.len());
    for row in rows {
        let list = match row.kind {
            SubjectKind::Agent => &mut tree.agent_subjects,
            kind if kind.is_person() => &mut tree.people,
            _ => &mut tree.tags,
        };
        if !list.contains(&row.id) {
            list.push(row.id);
            cx.db.put(&tree.tie_to(row.id));
            joined.push(row);
        }
    }
    limits::count("subjects in a tree", tree.about().count(), limits::SUBJECTS)?;
    // Only a tree that has had a child can be older than an erasure that came before one of its people did.
    if tree.root_people.is_some() && tree.purpose.is_some() {
        for part in cx.parts_of(joined.iter().filter(|row| row.kind.is_person()).map(|row| row.id))? {
            tree.joined_after.get_or_insert_default().push(part.id);
        }
    }
    if tree.people.len() > people_before {
        tree.people.sort();
        tree.aliases = super::aliases_of(cx, &tree.people)?;
    }
    Ok(joined)
}

/// Makes a tree and its root job without asking admission, which is the caller's duty. It is not yet stored.
pub(crate) fn new_root<'s>(
    cx: &mut Cx,
    agent: &str,
    purpose: Option<String>,
    subjects: impl Iterator<Item = &'s Subject>,
) -> Result<Job> {
    let mut tree = TreeRow::new(cx, purpose)?;
    let id = tree.id;
    join(cx, &mut tree, agent, subjects)?;
    let row = JobRow {
        id,
        tree: id,
        parent: None,
        agent: agent.to_owned(),
        trigger: Trigger::Api,
        member: None,
        quarantine: None,
        labels: None,
        started_at: cx.now,
        ended_at: None,
        outcome: None,
        facts: None,
        people: None,
        named: None,
    };
    Ok(Job { row, tree })
}

fn begin(cx: &mut Cx, job: &mut Job, mut facts: JobFacts) -> Result<JobStatus> {
    facts.plugin = cx.policy.agents.get(&job.row.agent).and_then(|agent| agent.plugin.clone());
    job.row.facts = (facts != JobFacts::default()).then(|| cx.seal(job.tree.id, &job.row, &facts)).transpose()?;
    cx.db.put(&job.row);
    let detail = json!({"purpose": job.tree.purpose, "trigger": job.row.trigger, "parent": job.row.parent});
    cx.audit(NewEntry::new("job.start").job(&job.row).detail(detail))?;
    job.status(cx)
}

pub(crate) fn start(cx: &mut Cx, request: StartJob) -> Result<JobStatus> {
    let StartJob { agent, purpose, trigger, member, input, runtime_version, authority, tool_policy, autonomy, .. } =
        request;
    let subjects = admission::named(&request.subject, &request.subjects)?;
    for fact in [&runtime_version, &authority, &tool_policy, &autonomy].into_iter().flatten() {
        limits::size("a fact for the decision record", fact.len(), limits::NAME)?;
    }
    let member = member.as_deref().map(normalise).transpose()?;
    if member.as_ref().is_some_and(|member| !cx.policy.members.contains_key(member)) {
        return Err(Error::denied("the job's member is not in the tenant's policy; add them under `members`"));
    }
    let trigger = trigger.unwrap_or(Trigger::Api);
    let hashes = cx.hashes_of_all(subjects.clone())?;
    let blocks = blocks_on(&mut cx.db, hashes.iter().copied())?;
    let (tenant, rules) = (cx.tenant.clone(), cx.tenant.admission.clone());
    let people = rules.people_among(&tenant.lookup, subjects.clone())?;
    let consent = rules.decide_consent(&mut cx.db, &agent, purpose.as_deref(), &people)?;
    if let Err(refusal) = rules.decide(&agent, purpose.as_deref(), false, blocks.iter()).and(consent) {
        return Err(refuse(cx, refusal, &agent, trigger, &hashes)?);
    }
    let mut job = new_root(cx, &agent, purpose, subjects)?;
    job.row.trigger = trigger;
    job.row.member =
        member.map(|id| cx.subject_for(&Subject::new(SubjectKind::CloudUser, id))).transpose()?.map(|row| row.id);
    cx.db.put(&job.tree);
    let input_digest = input.as_ref().map(digest).transpose()?;
    begin(cx, &mut job, JobFacts { input_digest, plugin: None, runtime_version, authority, tool_policy, autonomy })
}

pub(crate) fn child(cx: &mut Cx, request: StartChild) -> Result<JobStatus> {
    let parent = Job::running(cx)?;
    let subjects = admission::named(&request.subject, &request.subjects)?;
    let mut hashes = cx.hashes_of_all(subjects.clone())?;
    let newcomers = blocks_on(&mut cx.db, hashes.iter().copied())?;
    let present = cx.db.get_many::<SubjectRow>(parent.tree.about().map(|id| key![id]))?;
    hashes.extend(present.iter().map(|row| row.hash));
    let everyone = blocks_on(&mut cx.db, hashes.iter().copied())?;
    let (rules, purpose) = (cx.tenant.admission.clone(), parent.tree.purpose.as_deref());
    let new_people = rules.people_among(&cx.tenant.lookup, subjects.clone())?;
    let people = present.iter().filter(|row| row.kind.is_person()).map(|row| vec![row.hash]).chain(new_people.clone());
    let consent = rules.decide_consent(&mut cx.db, &request.agent, purpose, &Vec::from_iter(people))?;
    let mut decision = rules.decide(&request.agent, purpose, true, everyone.iter()).and(consent);
    // A newcomer also becomes a subject of the jobs that already run.
    for agent in parent.tree.agents.iter().filter(|agent| rules.agents.contains_key(*agent)) {
        let consent = rules.decide_consent(&mut cx.db, agent, purpose, &new_people)?;
        decision = decision.and(rules.decide(agent, purpose, true, newcomers.iter())).and(consent);
    }
    if let Err(refusal) = decision {
        return Err(refuse(cx, refusal, &request.agent, parent.row.trigger, &hashes)?);
    }
    let mut tree = TreeRow { open_jobs: parent.tree.open_jobs + 1, ..parent.tree.clone() };
    let root_people = tree.root_people.get_or_insert_with(|| parent.tree.people.clone()).clone();
    let mut named = BTreeSet::new();
    for subject in subjects.clone().filter(|subject| subject.kind.is_person()) {
        named.insert(cx.subject_for(subject)?.id);
    }
    let people = root_people.is_empty().then(|| Vec::from_iter(&named | &parent.people().iter().copied().collect()));
    for subject in join(cx, &mut tree, &request.agent, subjects)? {
        welcome(cx, tree.id, &subject)?;
    }
    cx.db.put(&tree);
    let (id, agent, started_at) = (cx.new_id()?, request.agent, cx.now);
    let mut row = JobRow {
        id,
        agent,
        started_at,
        parent: Some(parent.row.id),
        labels: None,
        people,
        named: Some(Vec::from_iter(named)),
        ..parent.row.clone()
    };
    if request.quarantine {
        let inherited = labels::of(cx, &parent)?;
        (row.quarantine, row.labels) = (Some(id), Some(cx.seal(tree.id, &row, &inherited)?));
    }
    let facts: JobFacts = cx.open_optional(&parent.row, &parent.row.facts)?.unwrap_or_default();
    let input_digest = request.input.as_ref().map(digest).transpose()?;
    begin(cx, &mut Job { row, tree }, JobFacts { input_digest, ..facts })
}

/// Has a subject who joins a tree reach what that wrote before.
fn welcome(cx: &mut Cx, tree: Id, subject: &SubjectRow) -> Result<()> {
    cx.amend(Amendment::Join { tree, hash: subject.hash, kind: subject.kind })?;
    if subject.kind == SubjectKind::Agent { Ok(()) } else { ties::tie_newcomer(cx, tree, subject.id) }
}

/// For a tree that a restore has brought back without a subject who joined it later.
pub(crate) fn join_again(cx: &mut Cx, tree: Id, hash: Lookup, kind: SubjectKind) -> Result<()> {
    let Some(mut tree) = cx.db.get::<TreeRow>(key![tree])? else { return Ok(()) };
    tree.root_people = tree.root_people.or(Some(tree.people.clone()));
    let subject = cx.subject_for_hash(hash, kind)?;
    let joined = add_subjects(cx, &mut tree, vec![subject])?;
    cx.db.put(&tree);
    joined.iter().try_for_each(|subject| welcome(cx, tree.id, subject))
}

pub(crate) fn resume(cx: &mut Cx, request: ResumeJob) -> Result<JobStatus> {
    Job::load(cx, request.job_id)?.ok_or_else(super::not_found)?.status(cx)
}

pub(crate) fn status(cx: &mut Cx, _: GetJobStatus) -> Result<JobStatus> {
    resume(cx, ResumeJob::new(cx.job_id()?))
}

/// Which of these jobs are cancelled or erased, and which have ended otherwise.
pub fn poll(db: &mut Db, ids: &[Id]) -> Result<(Vec<Id>, Vec<Id>)> {
    let jobs = db.get_many::<JobRow>(ids.iter().map(|id| key![id]))?;
    let trees = db.get_many::<TreeRow>(jobs.iter().map(|job| key![job.tree]))?;
    let alive = jobs.iter().zip(&trees).filter(|(_, tree)| tree.state != TreeState::Cancelled);
    let alive: std::collections::BTreeMap<Id, bool> = alive.map(|(job, _)| (job.id, job.ended_at.is_some())).collect();
    let cancelled = ids.iter().filter(|id| !alive.contains_key(id)).copied().collect();
    Ok((cancelled, alive.into_iter().filter(|(_, ended)| *ended).map(|(id, _)| id).collect()))
}

fn end(cx: &mut Cx, row: &mut JobRow, tree: &TreeRow, outcome: &str) -> Result<()> {
    let now = cx.now;
    cx.db.update(row, |row| (row.ended_at, row.outcome) = (Some(now), Some(outcome.to_owned())));
    decisions::record(cx, row, tree)?;
    let note = NewEntry::new("job.finish").job(row);
    // A host's own word, such as `declined`, says something about the person.
    let is_neutral = matches!(outcome, "completed" | "failed" | "cancelled" | "abandoned");
    let outcome = json!({"outcome": outcome});
    cx.audit(if is_neutral { note.detail(outcome) } else { note.personal(outcome) }).map(drop)
}

/// Finishing a job that has already ended changes nothing.
pub(crate) fn finish(cx: &mut Cx, request: FinishJob) -> Result<()> {
    let outcome = request.outcome.as_deref().unwrap_or("completed");
    limits::name("an outcome", outcome)?;
    let Job { mut row, mut tree } = Job::uncancelled(cx)?;
    if row.ended_at.is_none() {
        end(cx, &mut row, &tree, outcome)?;
        match tree.open_jobs {
            ..=1 => stop(cx, &mut tree, TreeState::Closed),
            _ => cx.db.update(&mut tree, |tree| tree.open_jobs -= 1),
        }
    }
    Ok(())
}

/// Ends every job that is still open in a tree.
pub(crate) fn close(cx: &mut Cx, tree: &mut TreeRow, state: TreeState, outcome: &str) -> Result<()> {
    for mut row in cx.db.rows(Query::<JobRow>::by(JobRow::BY_TREE, key![tree.id]))? {
        if row.ended_at.is_none() {
            end(cx, &mut row, tree, outcome)?;
        }
    }
    stop(cx, tree, state);
    Ok(())
}

/// For a stored tree whose last job has ended.
pub(crate) fn stop(cx: &mut Cx, tree: &mut TreeRow, state: TreeState) {
    let due = removal::retention_ends(&cx.policy, tree);
    cx.db.update(tree, |tree| (tree.state, tree.open_jobs, tree.due) = (state, 0, due));
    tree.subjects().for_each(|subject| cx.db.put(&tree.tie_to(subject)));
}

pub(crate) fn cancel(cx: &mut Cx, tree: &mut TreeRow, cause: &str) -> Result<()> {
    close(cx, tree, TreeState::Cancelled, "cancelled")?;
    let (agent, cause) = (Some(tree.root_agent().to_owned()), Some(cause.to_owned()));
    outbox::emit(cx, outbox::JOB_CANCELLED, Facts { job: Some(tree.id), agent, cause, ..Facts::default() })
}

/// For two minutes after a restriction, a reported job counts as one that it cancelled. Later, it is simply refused.
pub(crate) fn report_started(cx: &mut Cx, request: ReportStarted) -> Result<bool> {
    let ReportStarted { agent, subject, reference, purpose } = request;
    limits::name("a reference", &reference)?;
    let hashes = Vec::from_iter(cx.hashes_of(&subject)?);
    let rows = cx.db.rows_of(hashes.iter().map(|hash| Query::<RestrictionRow>::under(key![hash])))?;
    let rules = cx.tenant.admission.clone();
    let people = rules.people_among(&cx.tenant.lookup, [&subject].into_iter())?;
    let consent = rules.decide_consent(&mut cx.db, &agent, purpose.as_deref(), &people)?;
    let consents = ConsentRow::under(&mut cx.db, people.into_iter().flatten())?;
    let is_recent = |at: Time| cx.now <= at + Duration::from_secs(120);
    let withdrawal =
        if consents.iter().any(|row| row.ended_at.is_some_and(is_recent)) { consent.clone() } else { Ok(()) };
    let decide = |rows: Vec<RestrictionRow>| {
        cx.tenant.admission.decide(&agent, purpose.as_deref(), false, blocks_in(rows).iter())
    };
    decide(Vec::new())?;
    let recent = rows.iter().filter(|row| is_recent(row.placed_at)).cloned().collect();
    let refusal = match (decide(recent).and(withdrawal), decide(rows).and(consent)) {
        (Err(refusal), _) => refusal,
        (Ok(()), Err(refusal)) => return Err(refuse(cx, refusal, &agent, Trigger::Api, &hashes)?),
        (Ok(()), Ok(())) => return Ok(false),
    };
    let about = cx.live_subject(hashes[0])?.map(|row| row.id);
    let detail = json!({"purpose": purpose, "cancelled": 1, "started_elsewhere": true});
    cx.audit(NewEntry::new("subject.restrict.applied").about(about).agent(&agent).detail(detail))?;
    let facts = Facts {
        agent: Some(agent),
        cause: Some(refusal.code().to_owned()),
        reference: Some(reference),
        ..Facts::default()
    };
    outbox::emit(cx, outbox::JOB_CANCELLED, facts).map(|()| true)
}
