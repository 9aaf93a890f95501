//! Restrictions, which stop all processing of a person, and objections, which stop one purpose.

pub(crate) mod announcing;

use std::collections::{BTreeMap, BTreeSet};

use serde_json::json;

use crate::{
    Cx, Error, Id, Lookup, Result, Time, answer,
    governance::changes::{self, Change, Edit},
    jobs, key, limits, request,
    schema::{
        acts::Act,
        identifier::{Subject, SubjectKind},
        subjects::{RestrictionRow, SubjectRow},
    },
    store::query::Query,
    subjects,
    subjects::{sources, ties},
    transaction::{audit::NewEntry, schedule, subjects::Reach},
};

request! {
    /// Stops every job about a person, and keeps their data.
    RestrictSubject {
        /// Whom it is for, with every identifier that is linked to them.
        subject: Subject,
        /// Why this is done, in words for the audit log.
        reason: String,
    }
    optional {
        /// A case number, under which its request lists this. It must name nobody.
        reference: String,
    }
}

request! {
    /// Stops jobs about a person for one purpose.
    ObjectToPurpose {
        /// Whom it is for, with every identifier that is linked to them.
        subject: Subject,
        /// One that the tenant lists, or that an agent declares.
        purpose: String,
        /// Why this is done, in words for the audit log.
        reason: String,
    }
    optional {
        /// A case number, under which its request lists this. It must name nobody.
        reference: String,
    }
}

request! {
    /// Lifts the restriction or, given a purpose, the objection to it.
    LiftRestriction {
        /// Whom it is for, with every identifier that is linked to them.
        subject: Subject,
        /// Why this is done, in words for the audit log.
        reason: String,
    }
    optional {
        /// The purpose that was objected to. Leave it out to lift a restriction.
        purpose: String,
    }
}

answer! {
    private
    /// A restriction or, with a purpose, an objection.
    Restriction {
        /// The same under each of the subject's identifiers.
        id: Id,
        /// The one that is objected to. Absent for a restriction, which stops all.
        purpose: Option<String>,
        /// When it took effect.
        placed_at: Time,
        /// Absent while it is in force.
        lifted_at: Option<Time>,
        /// Why it was placed. Absent once the subject is erased.
        reason: Option<String>,
    }
}

answer! {
    /// What placing a restriction or an objection did.
    Restricted {
        /// That of the new restriction or objection.
        id: Id,
        /// How many running trees were cancelled.
        cancelled: u32,
        /// False if nothing is held about the subject. It is recorded all the same, and stops their jobs from now on.
        #[serde(default)]
        found: bool,
    }
}

impl RestrictionRow {
    pub(crate) fn view(&self, cx: &mut Cx) -> Result<Restriction> {
        let associated = cx.associated_data(Self::TABLE, key![self.id]);
        let reason = self.reason.as_ref().map(|sealed| cx.open_at(&associated, sealed)).transpose()?.flatten();
        let reason = reason.and_then(|text| String::from_utf8(text).ok());
        Ok(Restriction {
            id: self.id,
            purpose: self.purpose.clone(),
            placed_at: self.placed_at,
            lifted_at: self.lifted_at,
            reason,
        })
    }
}

pub(crate) fn restrict(cx: &mut Cx, request: RestrictSubject) -> Result<Restricted> {
    begin(cx, &request.subject, None, &request.reason, &request.reference)
}

pub(crate) fn object(cx: &mut Cx, request: ObjectToPurpose) -> Result<Restricted> {
    cx.policy.check_purpose(&request.purpose)?;
    begin(cx, &request.subject, Some(request.purpose), &request.reason, &request.reference)
}

fn begin(
    cx: &mut Cx,
    subject: &Subject,
    purpose: Option<String>,
    reason: &str,
    reference: &Option<String>,
) -> Result<Restricted> {
    limits::reason(reason)?;
    subjects::check_reference(reference, Some(subject))?;
    if subject.kind == SubjectKind::Agent {
        return Err(Error::invalid("an agent cannot be restricted; remove it from the policy to stop its jobs"));
    }
    cx.subject_of_request(subject)?;
    // Every spelling leads to the usual one, but a national number only while the tenant has its phone region.
    let mut hashes = vec![cx.hashes_of(subject)?.usual, subject.hashes(&cx.tenant.lookup, None)?.usual];
    hashes.dedup();
    let id = cx.new_id()?;
    place(cx, id, &hashes, purpose, Some(reason), reference)
}

pub(crate) fn place(
    cx: &mut Cx,
    id: Id,
    hashes: &[Lookup],
    purpose: Option<String>,
    reason: Option<&str>,
    reference: &Option<String>,
) -> Result<Restricted> {
    let reach = cx.reach(hashes.iter().copied())?;
    let owner = reach.live().next().map(|row| row.id);
    let associated = cx.associated_data(RestrictionRow::TABLE, key![id]);
    let sealed = owner.zip(reason).map(|(key, reason)| cx.seal_at(key, &associated, reason.as_bytes())).transpose()?;
    for &hash in &reach.hashes {
        let (purpose, reason) = (purpose.clone(), sealed.clone());
        cx.db.put(&RestrictionRow { hash, id, purpose, placed_at: cx.now, lifted_at: None, reason });
    }
    let found = reach.is_known();
    let event = if purpose.is_some() { "subject.object" } else { "subject.restrict" };
    cx.audit(
        NewEntry::new(event)
            .about(reach.live().map(|row| row.id))
            .reference(reference)
            .reason(reason)
            .detail(json!({"purpose": purpose, "found": found})),
    )?;
    let cancelled = stop_running(cx, &reach.rows, purpose.as_deref())?;
    announcing::begin(cx, id, &reach.rows)?;
    cx.record_as(id, Act::Restrict { hashes: reach.hashes.into_iter().collect(), purpose })?;
    Ok(Restricted { id, cancelled, found })
}

/// Cancels the subject's running trees, or those that named the purpose.
pub(crate) fn stop_running(cx: &mut Cx, subject: &[SubjectRow], purpose: Option<&str>) -> Result<u32> {
    let cause = if purpose.is_some() { "purpose_objected" } else { "subject_restricted" };
    ties::hasten(cx, subject)?;
    sources::flag(cx, subject)?;
    let mut cancelled = 0;
    for mut tree in jobs::running_trees(cx, subject)? {
        if purpose.is_none() || tree.purpose.as_deref() == purpose {
            jobs::lifecycle::cancel(cx, &mut tree, cause)?;
            cancelled += 1;
        }
    }
    let about = subject.iter().filter(|row| row.erasure.is_none()).map(|row| row.id);
    cx.audit(
        NewEntry::new("subject.restrict.applied")
            .about(about)
            .detail(json!({"purpose": purpose, "cancelled": cancelled})),
    )?;
    Ok(cancelled)
}

fn live_ids(cx: &mut Cx, hashes: impl Iterator<Item = Lookup>, purpose: &Option<String>) -> Result<BTreeSet<Id>> {
    let rows = cx.db.rows_of(hashes.map(|hash| Query::<RestrictionRow>::under(key![hash])))?;
    Ok(rows.iter().filter(|row| row.lifted_at.is_none() && row.purpose == *purpose).map(|row| row.id).collect())
}

pub(crate) fn lift(cx: &mut Cx, request: LiftRestriction) -> Result<Change> {
    let reach = cx.reach_of(&request.subject)?;
    let restrictions: Vec<Id> = live_ids(cx, reach.hashes.iter().copied(), &request.purpose)?.into_iter().collect();
    if restrictions.is_empty() {
        let what = if request.purpose.is_some() { "objection to that purpose" } else { "restriction" };
        return Err(Error::not_found("restriction_not_found", format!("the subject has no {what} to lift")));
    }
    let about = cx.subject_of_request(&request.subject)?.id;
    let LiftRestriction { purpose, reason, .. } = request;
    let edit = Edit::Lift { restrictions: restrictions.clone(), purpose: purpose.clone() };
    changes::propose(cx, edit, Some(about), &reason, |cx, change| {
        lift_now(cx, restrictions, purpose, change, Some(about), Some(&reason))
    })
}

/// Whether these are still exactly the person's live restrictions, or objections to the purpose.
pub(crate) fn are_all_there_is(cx: &mut Cx, restrictions: &[Id], purpose: &Option<String>) -> Result<bool> {
    let rows =
        cx.db.rows_of(restrictions.iter().map(|id| Query::<RestrictionRow>::by(RestrictionRow::BY_ID, key![id])))?;
    Ok(live_ids(cx, rows.iter().map(|row| row.hash), purpose)?.iter().eq(restrictions))
}

pub(crate) fn lift_now(
    cx: &mut Cx,
    restrictions: Vec<Id>,
    purpose: Option<String>,
    change: Id,
    about: Option<Id>,
    reason: Option<&str>,
) -> Result<()> {
    let (now, mut hashes) = (cx.now, Vec::new());
    for mut row in
        cx.db.rows_of(restrictions.iter().map(|id| Query::<RestrictionRow>::by(RestrictionRow::BY_ID, key![id])))?
    {
        cx.db.update(&mut row, |row| row.lifted_at = row.lifted_at.or(Some(now)));
        hashes.push(row.hash);
    }
    if let Some(&first) = restrictions.first() {
        let subjects = cx.reach(hashes)?.rows;
        announcing::begin(cx, first, &subjects)?;
    }
    let event = if purpose.is_some() { "subject.object.lift" } else { "subject.restrict.lift" };
    cx.audit(NewEntry::new(event).about(about).reason(reason).detail(json!({"purpose": purpose, "change": change})))?;
    if purpose.is_none() {
        schedule::reschedule(cx)?;
    }
    cx.record(Act::Lift { restrictions, purpose, change })
}

impl Reach {
    pub fn restrictions(&self, cx: &mut Cx) -> Result<Vec<Restriction>> {
        let rows = cx.db.rows_of(self.hashes.iter().map(|hash| Query::<RestrictionRow>::under(key![hash])))?;
        let distinct: BTreeMap<Id, RestrictionRow> = rows.into_iter().map(|row| (row.id, row)).collect();
        distinct.values().map(|row| row.view(cx)).collect()
    }
}

request! {
    /// Stops the person's jobs for one purpose, until a member lifts that. It deletes nothing.
    ObjectMyself {
        /// One that the tenant lists, or that an agent declares.
        purpose: String,
    }
}

pub(crate) fn object_as_person(cx: &mut Cx, request: ObjectMyself) -> Result<Restricted> {
    let reach = cx.reach_of(&cx.person()?)?;
    // A second click on the same button is no second objection.
    match live_ids(cx, reach.hashes.iter().copied(), &Some(request.purpose.clone()))?.pop_first() {
        Some(id) => Ok(Restricted { id, cancelled: 0, found: reach.is_known() }),
        None => object(cx, ObjectToPurpose::new(cx.person()?, request.purpose, "the person asked for it themselves")),
    }
}
