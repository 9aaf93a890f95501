//! Reading the outbox. An event stays until the host acknowledges it.

use std::time::Duration;

use crate::{
    Cx, Error, Id, Result, Time, answer, erasure, key, limits, request,
    schema::events::{EventRow, Facts, HostReference},
    store::{
        Json,
        query::{Bookmark, Query},
    },
    transaction::{
        clock::is_a_jump,
        deletable::{Item, permit_for},
    },
};

answer! {
    private
    /// Something that the host must act on.
    Event {
        /// What `events.ack` takes.
        id: Id,
        /// `job.cancelled`, `decision.contested`, or one that ends in `.references`: those of `subject.erase`, `retention`
        /// and `memory.correct` to delete, those of `subject.restrict` and `subject.object` to stop using, and those
        /// of `subject.restrict.lift` and `subject.object.lift` to use again.
        r#type: String,
        /// When the transaction that caused it ran.
        at: Time,
        /// The root job that was cancelled, or the job whose decision is contested.
        job: Option<Id>,
        /// The agent of the cancelled or contested job.
        agent: Option<String>,
        /// Why a job was cancelled: `subject_restricted`, `purpose_objected` or `subject_erased`.
        cause: Option<String>,
        /// The host's id for a cancelled job that it had started elsewhere.
        reference: Option<String>,
        /// The id of the contest, for `decision.contested`.
        contest: Option<Id>,
        /// The member to tell of a contest: the agent's owner.
        owner: Option<String>,
        /// The erasure that the references belong to, for `subject.erase.references`.
        erasure: Option<Id>,
        /// The host's own rows that it is about. Its `type` says whether to delete them, stop using them or use them again.
        references: Vec<HostReference>,
        /// The purpose that was objected to.
        purpose: Option<String>,
        /// The record that was corrected.
        record: Option<Id>,
    }
}

request! {
    /// Events that are not yet acknowledged, oldest first.
    PendingEvents {}
}

request! {
    /// Takes events that no other consumer holds. They come back if they are not acknowledged within the lease.
    ClaimEvents {
        /// A name for the worker that takes them.
        consumer: String,
    }
    optional {
        /// In seconds; 60 unless given.
        lease: f64,
        /// 100 unless given.
        limit: u32,
    }
}

request! {
    /// Acknowledging an event twice is harmless.
    AckEvent {
        /// The `id` of an event that the host has dealt with.
        event_id: Id,
    }
}

impl EventRow {
    fn view(&self, cx: &mut Cx) -> Result<Event> {
        let Json(Facts { job, agent, cause, reference, contest, erasure, purpose, record }) = self.facts.clone();
        let owner = contest.and(agent.as_ref()).and_then(|agent| cx.policy.agents.get(agent)?.owner.clone());
        let references = cx.open_optional(self, &self.host_references)?.unwrap_or_default();
        let (id, r#type, at) = (self.id, self.kind.clone(), self.at);
        Ok(Event { id, r#type, at, job, agent, cause, reference, contest, owner, erasure, references, purpose, record })
    }
}

pub(crate) fn pending(cx: &mut Cx, _: PendingEvents) -> Result<Vec<Event>> {
    cx.db.rows(Query::<EventRow>::all())?.iter().map(|row| row.view(cx)).collect()
}

/// One batch of a claim, which adds to `claimed`.
pub fn claim(cx: &mut Cx, request: &ClaimEvents, bookmark: &mut Bookmark, claimed: &mut Vec<Event>) -> Result<bool> {
    limits::name("a consumer's name", &request.consumer)?;
    let lease = Duration::try_from_secs_f64(request.lease.unwrap_or(60.0)).ok().filter(|lease| !lease.is_zero());
    let (now, until) =
        (cx.now, cx.now + lease.ok_or_else(|| Error::invalid("a lease is a positive number of seconds"))?);
    let limit = request.limit.unwrap_or(100) as usize;
    let is_over = cx.each_row(Query::<EventRow>::all(), bookmark, |cx, mut row| {
        if claimed.len() < limit && row.claimed_until.is_none_or(|until| until <= now || is_a_jump(now, until)) {
            cx.db.update(&mut row, |row| {
                (row.claimed_by, row.claimed_until) = (Some(request.consumer.clone()), Some(until))
            });
            claimed.push(row.view(cx)?);
        }
        Ok(claimed.len() < limit)
    })?;
    Ok(is_over || claimed.len() == limit)
}

pub(crate) fn ack(cx: &mut Cx, request: AckEvent) -> Result<()> {
    let Some(row) = cx.db.get::<EventRow>(key![request.event_id])? else { return Ok(()) };
    let event = row.view(cx)?;
    if let Some(erasure) = event.erasure {
        erasure::host_acknowledged(cx, erasure, &event.references)?;
    }
    let permit = permit_for(cx, Item::Event)?;
    if let Some(key) = row.host_references.as_deref().and_then(crate::keys::key_id_of) {
        cx.destroy_key(&permit, key)?;
    }
    cx.db.delete(&permit, &row);
    Ok(())
}
