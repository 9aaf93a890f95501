//! Legal holds, which stop every deletion of what they cover.

use std::collections::BTreeSet;

use serde_json::json;

use crate::{
    Cx, Error, Id, Lookup, Result, Time, answer,
    governance::changes::{self, Change, Edit},
    jobs, key, limits, request,
    schema::{
        acts::Act,
        identifier::{OptionalSubject, Subject},
        jobs::{Job, TreeRow},
        retention::{HoldRow, Target},
        subjects::SubjectRow,
    },
    store::{Json, query::Query},
    string_enum,
    subjects::sources,
    transaction::{audit::NewEntry, holds::Holds, schedule, subjects::Reach},
};

string_enum! {
    /// What a legal hold covers.
    HoldTarget {
        /// Everything in the tenant.
        Tenant = "tenant",
        /// All that is held about one subject.
        Subject = "subject",
        /// The jobs and memory of one agent.
        Agent = "agent",
        /// One job's whole tree.
        Job = "job",
    }
}

request! {
    /// Stops every deletion of what it covers. Give exactly one of `tenant`, `subject`, `agent` and `job`.
    PlaceHold {
        /// Why this is done, in words for the audit log.
        reason: String,
    }
    optional {
        /// Hold the jobs and memory of this agent.
        agent: String,
        /// Hold this job's whole tree.
        job: Id,
    }
    default {
        /// Hold everything in the tenant.
        tenant: bool,
        /// Hold all that is stored about this subject.
        subject: OptionalSubject,
    }
}

request! {
    /// Ends a legal hold, so that what waited for it can be deleted. Under four eyes it waits.
    ReleaseHold {
        /// The `id` of a hold that is in force.
        hold_id: Id,
        /// Why this is done, in words for the audit log.
        reason: String,
    }
}

request! {
    /// The legal holds that are in force.
    ListHolds {}
    default {
        /// Include those that were released.
        released: bool,
    }
}

answer! {
    private
    /// A legal hold, which stops every deletion of what it covers.
    Hold {
        /// What `holds.release` takes.
        id: Id,
        /// Which sort of thing it covers.
        target: HoldTarget,
        /// Whom it covers, if it is on a subject who can be named here.
        subject: Option<Subject>,
        /// The agent that it covers, if it is on one.
        agent: Option<String>,
        /// The root of the tree that it covers, if it is on a job.
        job: Option<Id>,
        /// When it took effect.
        placed_at: Time,
        /// Absent while it is in force.
        released_at: Option<Time>,
        /// Why it was placed. Once it is released, this goes with its subject, or else with the member who placed it.
        reason: Option<String>,
    }
}

impl HoldRow {
    pub fn view(&self, cx: &mut Cx) -> Result<Hold> {
        let (target, subject, agent, job) = match &self.target.0 {
            Target::Tenant => (HoldTarget::Tenant, None, None, None),
            Target::Subject(hash) => {
                let id = subject_row(cx, *hash)?;
                (HoldTarget::Subject, crate::subjects::display(cx, id)?, None, None)
            }
            Target::Agent(agent) => (HoldTarget::Agent, None, Some(agent.clone()), None),
            Target::Tree(tree) => (HoldTarget::Job, None, None, Some(*tree)),
        };
        let (id, placed_at, released_at, reason) =
            (self.id, self.placed_at, self.released_at, cx.open_optional(self, &self.reason)?);
        Ok(Hold { id, target, subject, agent, job, placed_at, released_at, reason })
    }
}

/// A row under this hash, even one whose erasure is deferred.
fn subject_row(cx: &mut Cx, hash: Lookup) -> Result<Option<Id>> {
    Ok(cx.reach([hash])?.rows.iter().find(|row| row.hash == hash).map(|row| row.id))
}

pub(crate) fn place(cx: &mut Cx, request: PlaceHold) -> Result<Hold> {
    let PlaceHold { reason, agent, job, tenant, subject: OptionalSubject(subject) } = request;
    limits::reason(&reason)?;
    let target = match (tenant, subject, agent, job) {
        (true, None, None, None) => Target::Tenant,
        (false, Some(subject), None, None) => {
            let hashes = cx.hashes_of(&subject)?;
            // A row whose erasure is deferred is held as it is, and gets no new one beside it.
            let stored = cx
                .reach(hashes.clone())?
                .rows
                .into_iter()
                .map(|row| row.hash)
                .find(|hash| hashes.clone().into_iter().any(|it| it == *hash));
            Target::Subject(stored.map_or_else(|| cx.subject_of_request(&subject).map(|row| row.hash), Ok)?)
        }
        (false, None, Some(agent), None) if cx.policy.agents.contains_key(&agent) => Target::Agent(agent),
        (false, None, Some(_), None) => {
            return Err(Error::not_found("unknown_agent", "there is no such agent to hold"));
        }
        (false, None, None, Some(id)) => {
            // A swept tree has no job rows, but its versions can still be held.
            let tree = Job::load(cx, id)?.map(|job| job.tree).or(cx.db.get(key![id])?);
            Target::Tree(tree.ok_or_else(jobs::not_found)?.id)
        }
        _ => return Err(Error::invalid("a hold covers exactly one of: the tenant, a subject, an agent or a job")),
    };
    let id = cx.new_id()?;
    place_now(cx, id, target, Some(&reason))?.view(cx)
}

fn note(cx: &mut Cx, event: &'static str, row: &HoldRow) -> Result<(NewEntry, Option<Id>)> {
    let view = row.view(cx)?;
    let about = if let Target::Subject(hash) = row.target.0 { subject_row(cx, hash)? } else { None };
    let detail = json!({"hold": row.id, "target": view.target, "agent": view.agent, "job": view.job});
    Ok((NewEntry::new(event).about(about).detail(detail), about))
}

pub(crate) fn place_now(cx: &mut Cx, id: Id, target: Target, reason: Option<&str>) -> Result<HoldRow> {
    let covers = Some(cx.hold_key(&target)?);
    let mut row = HoldRow {
        id,
        live: true,
        target: Json(target.clone()),
        placed_at: cx.now,
        released_at: None,
        reason: None,
        covers,
        continues: None,
    };
    let (note, about) = note(cx, "hold.place", &row)?;
    let key = about.or(cx.actor()?.map(|(key, _)| key));
    row.reason = key.zip(reason).map(|(key, reason)| cx.seal(key, &row, &reason)).transpose()?;
    cx.db.put(&row);
    cx.holds = Holds::default();
    if let Target::Subject(hash) = target {
        let subjects = cx.reach([hash])?.rows;
        sources::flag(cx, &subjects)?;
    }
    cx.audit(note.reason(reason))?;
    cx.record_as(id, Act::Hold { target })?;
    Ok(row)
}

pub(crate) fn is_live(cx: &mut Cx, id: Id) -> Result<bool> {
    Ok(cx.db.get::<HoldRow>(key![id])?.is_some_and(|row| row.live))
}

pub(crate) fn release(cx: &mut Cx, request: ReleaseHold) -> Result<Change> {
    let row = cx.db.get::<HoldRow>(key![request.hold_id])?;
    let row =
        row.ok_or_else(|| Error::not_found("hold_not_found", "there is no such hold; `keepfor hold list` shows them"))?;
    if !row.live {
        return Err(Error::conflict("hold_released", "this hold is already released"));
    }
    let (_, about) = note(cx, "hold.release", &row)?;
    changes::propose(cx, Edit::Release { hold: row.id }, about, &request.reason, |cx, change| {
        release_now(cx, row.id, change, Some(&request.reason))
    })
}

pub(crate) fn release_now(cx: &mut Cx, hold: Id, change: Id, reason: Option<&str>) -> Result<()> {
    if let Some(mut row) = cx.db.get::<HoldRow>(key![hold])? {
        let now = cx.now;
        let end =
            |row: &mut HoldRow| (row.live, row.released_at, row.covers, row.continues) = (false, Some(now), None, None);
        for mut continuation in cx.db.rows(Query::<HoldRow>::by(HoldRow::BY_CONTINUES, key![hold]))? {
            cx.db.update(&mut continuation, end);
        }
        cx.db.update(&mut row, end);
        let (note, _) = note(cx, "hold.release", &row)?;
        cx.audit(note.reason(reason).detail(json!({"change": change})))?;
        cx.holds = Holds::default();
        schedule::reschedule(cx)?;
    }
    cx.record(Act::Release { hold, change })
}

pub(crate) fn list(cx: &mut Cx, request: ListHolds) -> Result<Vec<Hold>> {
    let rows =
        cx.db.rows(if request.released { Query::<HoldRow>::all() } else { Query::by(HoldRow::BY_LIVE, key![true]) })?;
    rows.iter().map(|row| row.view(cx)).collect()
}

/// The live holds on a subject, on any of their trees, or on the tenant.
pub fn covering(cx: &mut Cx, reach: &Reach, trees: &BTreeSet<Id>) -> Result<Vec<Hold>> {
    if !cx.has_holds()? {
        return Ok(Vec::new());
    }
    let theirs = cx.db.get_many::<TreeRow>(trees.iter().map(|id| key![id]))?;
    let company: BTreeSet<Id> = theirs.iter().flat_map(TreeRow::subjects).collect();
    let company = cx.db.get_many::<SubjectRow>(company.iter().map(|id| key![id]))?;
    let hashes = cx.reach(company.iter().map(|row| row.hash).chain(reach.hashes.iter().copied()))?.hashes;
    let targets = hashes.into_iter().map(Target::Subject).chain(trees.iter().copied().map(Target::Tree));
    let keys = targets.chain([Target::Tenant]).map(|target| cx.hold_key(&target)).collect::<Result<Vec<_>>>()?;
    let mut rows = cx.db.rows_of(keys.into_iter().map(HoldRow::live_on))?;
    rows.sort_by_key(|row| row.id);
    let view = |row: &HoldRow| {
        // A hold on someone else in the same job does not name them.
        let names_another = matches!(&row.target.0, Target::Subject(hash) if !reach.hashes.contains(hash));
        row.view(cx).map(|hold| if names_another { Hold { subject: None, reason: None, ..hold } } else { hold })
    };
    rows.iter().map(view).collect()
}
