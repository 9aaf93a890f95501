//! Erasing a subject: the request, and the first commit, which hides everything.

pub mod batch;
mod derived;
mod pass;
pub mod receipt;
mod records;
pub mod withdrawal;

use std::collections::BTreeSet;

pub(crate) use pass::advance;
pub use receipt::{Deferral, Erasure};
use serde_json::json;

use crate::{
    Cx, Error, Id, Lookup, Result,
    audit::{checkpoint, tree},
    governance::changes::{self, Edit},
    jobs, key, limits, request,
    schema::{
        acts::Act,
        audit::AuditRow,
        erasure::{ErasedHashRow, ErasureRow, ErasureStatus},
        events::{EventRow, HostReference},
        identifier::Subject,
        jobs::{TreeRow, TreeTieRow},
        policy::Permission,
    },
    store::{Json, query::Query},
    subjects::{self, erased, sources, ties},
    transaction::{audit::NewEntry, batches::FollowUp, subjects::Reach},
};

request! {
    /// Hides all that is held about a subject at once, and deletes it as soon as holds and keep-for allow. Under four
    /// eyes it first waits for a second admin.
    EraseSubject {
        /// Whom to erase, with every identifier that is linked to them.
        subject: Subject,
        /// Why this is done, in words for the audit log.
        reason: String,
    }
    optional {
        /// A case number for the receipt. It must name nobody.
        reference: String,
    }
    default {
        /// Show what would go, and change nothing.
        dry_run: bool,
    }
    optional {
        /// Erase only this purpose's jobs and memory about a person, and what was made from that memory. It ends their
        /// consent to that purpose alone.
        purpose: String,
        /// Give false to return as soon as everything is hidden and in the ledger. The deletion then goes on in the
        /// background, and the next sweep finishes it if this process does not.
        wait: bool,
    }
}

request! {
    /// An erasure as it stands now, with a freshly signed receipt.
    GetErasure {
        /// The `id` that `subjects.erase` gave.
        erasure_id: Id,
    }
    default {
        /// Add the proof that it is in the audit log.
        proof: bool,
    }
}

request! {
    /// The tenant's erasures, each as it stands now.
    ListErasures {}
    default {
        /// Only those that are pending or deferred, or whose references the host has yet to acknowledge.
        open: bool,
    }
}

impl ErasureRow {
    fn new(cx: &mut Cx, id: Id, reference: Option<String>, purpose: Option<String>, hashes: &BTreeSet<Lookup>) -> Self {
        let row = Self {
            id,
            status: ErasureStatus::Pending,
            change: None,
            reference,
            found: false,
            requested_at: cx.now,
            finished_at: None,
            unscrubbed: None,
            tally: Json::default(),
            waiting: Json::default(),
            pass: None,
            due: None,
            purpose,
            awaits_ledger: None,
            entry: None,
        };
        hashes.iter().for_each(|&hash| cx.db.put(&ErasedHashRow { hash, erasure: id }));
        row
    }

    pub fn load(cx: &mut Cx, id: Id) -> Result<Self> {
        cx.db.get(key![id])?.ok_or_else(|| Error::not_found("erasure_not_found", "there is no such erasure"))
    }

    fn hashes(&self, cx: &mut Cx) -> Result<Vec<Lookup>> {
        let rows = cx.db.rows(Query::<ErasedHashRow>::by(ErasedHashRow::BY_ERASURE, key![self.id]))?;
        Ok(rows.iter().map(|row| row.hash).collect())
    }
}

/// Checks a request, and gives an erasure that has not begun and is not yet stored.
fn ask(cx: &mut Cx, request: &EraseSubject) -> Result<ErasureRow> {
    limits::reason(&request.reason)?;
    let reach = cx.reach_of(&request.subject)?;
    subjects::check_reference(&request.reference, Some(&request.subject))?;
    request.purpose.iter().try_for_each(|purpose| check_limit(cx, &request.subject, &reach, purpose))?;
    let id = cx.new_id()?;
    Ok(ErasureRow {
        found: reach.is_known(),
        ..ErasureRow::new(cx, id, request.reference.clone(), request.purpose.clone(), &reach.hashes)
    })
}

/// A purpose that has left the policy can still be erased, where one of the person's trees has it.
fn check_limit(cx: &mut Cx, subject: &Subject, reach: &Reach, purpose: &str) -> Result<()> {
    if !subject.kind.is_person() {
        return Err(Error::invalid("only a person's erasure can be limited to one purpose"));
    }
    let Err(unknown) = cx.policy.check_purpose(purpose) else { return Ok(()) };
    let ties = reach.rows.iter().map(|row| Query::<TreeTieRow>::under(key![row.id]).limit(1000));
    let trees = Vec::from_iter(cx.db.rows_of(ties)?.iter().map(|tie| key![tie.tree]));
    let is_known = cx.db.get_many::<TreeRow>(trees)?.iter().any(|tree| tree.purpose.as_deref() == Some(purpose));
    if is_known { Ok(()) } else { Err(unknown) }
}

pub(crate) fn erase(cx: &mut Cx, request: EraseSubject) -> Result<Erasure> {
    let mut row = ask(cx, &request)?;
    if cx.policy.four_eyes && !request.dry_run {
        // The approver must be able to see who is meant, even if nothing else is held about them.
        let about = cx.subject_of_request(&request.subject)?.id;
        let edit = Edit::Erase { erasure: row.id, purpose: request.purpose };
        row.change = Some(changes::wait(cx, edit, Some(about), &request.reason)?.id);
        cx.db.put(&row);
    } else {
        hide(cx, &mut row, Some(&request.reason))?;
        if request.wait != Some(false) || request.dry_run {
            advance_and_follow(cx, &mut row)?;
        }
    }
    row.view(cx, request.dry_run)
}

/// Marks the subject, or one purpose's part of them, as erased. That hides all of it.
fn hide(cx: &mut Cx, row: &mut ErasureRow, reason: Option<&str>) -> Result<()> {
    let asked = row.hashes(cx)?;
    let reach = cx.reach(asked)?;
    reach.hashes.iter().for_each(|&hash| cx.db.put(&ErasedHashRow { hash, erasure: row.id }));
    let (hashes, purpose) = (Vec::from_iter(reach.hashes.iter().copied()), row.purpose.clone());
    let reference = row.reference.clone();
    let act = match purpose.clone() {
        Some(purpose) if row.awaits_ledger.is_some() => Act::Withdraw { hashes, purpose },
        Some(purpose) => Act::EraseFor { hashes, reference, purpose },
        None => Act::Erase { hashes, reference },
    };
    cx.record_as(row.id, act)?;

    let live: Vec<_> = reach.live().cloned().collect();
    row.found |= reach.is_known();
    // With no key of the subject's to seal it under, a reason that may name them is dropped.
    let note =
        NewEntry::new("subject.erase").about(live.iter().map(|it| it.id)).reason(reason.filter(|_| !live.is_empty()));
    let note = note
        .detail(json!({"erasure": row.id, "reference": row.reference, "found": row.found}))
        .reference(&row.reference);
    let limit = purpose.as_ref().map(|purpose| json!({"purpose": purpose, "withdrawal": row.awaits_ledger.is_some()}));
    let seq = cx.audit(note.detail(limit.unwrap_or_default()))?;
    cx.end_consents(reach.hashes.iter().copied(), purpose.as_deref())?;
    for mut tree in
        jobs::running_trees(cx, &live)?.into_iter().filter(|tree| purpose.is_none() || tree.purpose == purpose)
    {
        jobs::lifecycle::cancel(cx, &mut tree, "subject_erased")?;
    }

    let mut erased = Vec::new();
    // An admin who erases themselves is still the actor of the entries above, so their row is looked up again.
    for whole in cx.reach(reach.hashes)?.live().cloned() {
        let mut subject = whole.clone();
        if purpose.is_some() {
            let hash = cx.tenant.lookup.lookup("part", &[row.id.0, whole.id.0].concat());
            subject = cx.new_subject(hash, whole.kind, true)?;
            cx.db.update(&mut subject, |part| (part.part_of, part.purpose) = (Some(whole.id), purpose.clone()));
        }
        cx.db.update(&mut subject, |it| (it.erasure, it.erased_at_seq) = (Some(row.id), Some(seq)));
        erased.push(subject);
    }
    ties::hasten(cx, &live)?;
    sources::flag(cx, &erased)?;
    (row.status, row.due, row.entry) = (ErasureStatus::Deferred, Some(cx.believed), Some(seq));
    cx.db.put(row);
    Ok(())
}

/// Hides everything, and deletes as much as the budget allows.
fn begin(cx: &mut Cx, row: &mut ErasureRow, reason: Option<&str>) -> Result<()> {
    hide(cx, row, reason).and_then(|()| advance_and_follow(cx, row))
}

fn advance_and_follow(cx: &mut Cx, row: &mut ErasureRow) -> Result<()> {
    if !advance(cx, row)? {
        cx.follow_ups.push(FollowUp::Erasure(row.id));
    }
    Ok(())
}

/// One more batch, unless another process has finished the pass. Says whether it is over.
pub(crate) fn resume(cx: &mut Cx, erasure: Id) -> Result<bool> {
    let mut row = ErasureRow::load(cx, erasure)?;
    let is_over = row.pass.is_none() && row.due.is_none_or(|due| due > cx.believed);
    Ok(is_over || advance(cx, &mut row)?)
}

/// False once a link has put more identifiers within reach of a waiting erasure.
pub(crate) fn reaches_only_those_asked(cx: &mut Cx, erasure: Id) -> Result<bool> {
    let asked = ErasureRow::load(cx, erasure)?.hashes(cx)?;
    Ok(cx.reach(asked.iter().copied())?.hashes.len() == asked.len())
}

pub(crate) fn approved(cx: &mut Cx, erasure: Id) -> Result<()> {
    let mut row = ErasureRow::load(cx, erasure)?;
    begin(cx, &mut row, None)
}

pub(crate) fn rejected(cx: &mut Cx, erasure: Id) -> Result<()> {
    let mut row = ErasureRow::load(cx, erasure)?;
    cx.db.update(&mut row, |row| row.status = ErasureStatus::Rejected);
    Ok(())
}

pub(crate) fn replay(
    cx: &mut Cx,
    id: Id,
    hashes: Vec<Lookup>,
    reference: Option<String>,
    purpose: Option<String>,
) -> Result<()> {
    let mut row = match cx.db.get::<ErasureRow>(key![id])? {
        Some(waiting) => waiting,
        None => ErasureRow::new(cx, id, reference, purpose, &BTreeSet::new()),
    };
    hashes.iter().for_each(|&hash| cx.db.put(&ErasedHashRow { hash, erasure: id }));
    row.found |= cx.reach(hashes)?.is_known();
    changes::settle(cx, row.change)?;
    begin(cx, &mut row, None)
}

/// Erases all that is free of an unfinished erasure.
pub(crate) fn run_to_rest(cx: &mut Cx, erasure: Id) -> Result<()> {
    if let Some(mut row) = cx.db.get::<ErasureRow>(key![erasure])?.filter(|row| row.status == ErasureStatus::Deferred) {
        cx.db.update(&mut row, |row| row.pass = None);
        advance_and_follow(cx, &mut row)?;
    }
    Ok(())
}

pub(crate) fn host_acknowledged(cx: &mut Cx, erasure: Id, references: &[HostReference]) -> Result<()> {
    let mut row = ErasureRow::load(cx, erasure)?;
    cx.db.update(&mut row, |row| {
        references.iter().for_each(|it| row.tally.0.host.entry(it.table.clone()).or_default().acknowledged += 1);
    });
    let detail = json!({"erasure": erasure, "references": references.len()});
    cx.audit(NewEntry::new("subject.erase.acknowledged").detail(detail)).map(drop)
}

/// Erasures that wait for a scrub, each with a mark of how far it had come.
pub fn unscrubbed(cx: &mut Cx) -> Result<Vec<(Id, Option<Id>)>> {
    let rows = cx.db.rows(Query::<ErasureRow>::by(ErasureRow::BY_UNSCRUBBED, Vec::new()))?;
    Ok(rows.iter().map(|row| (row.id, row.unscrubbed)).collect())
}

/// Notes a scrub that began after [`unscrubbed`] was read, unless an erasure has deleted more since. Says whether that
/// is done for all.
pub fn mark_scrubbed(cx: &mut Cx, erasures: &mut Vec<(Id, Option<Id>)>) -> Result<bool> {
    for (id, mark) in erasures.split_off(erasures.len().saturating_sub(cx.db.page_size(ErasureRow::TABLE))) {
        if let Some(mut row) = cx.db.get::<ErasureRow>(key![id])?.filter(|row| row.unscrubbed == mark) {
            cx.db.update(&mut row, |row| row.unscrubbed = None);
        }
    }
    Ok(erasures.is_empty())
}

pub fn of_hashes(cx: &mut Cx, hashes: &BTreeSet<Lookup>) -> Result<Vec<Erasure>> {
    erased::rows_of_hashes(cx, hashes)?.iter().map(|row| row.view(cx, false)).collect()
}

pub fn check_reader(cx: &Cx) -> Result<()> {
    cx.require_any(&[Permission::SubjectsFind, Permission::SubjectsErase, Permission::Audit])
}

pub(crate) fn get(cx: &mut Cx, request: GetErasure) -> Result<Erasure> {
    check_reader(cx)?;
    ErasureRow::load(cx, request.erasure_id)?.view(cx, false)
}

pub(crate) fn list(cx: &mut Cx, request: ListErasures) -> Result<Vec<Erasure>> {
    check_reader(cx)?;
    let open =
        [ErasureStatus::Pending, ErasureStatus::Deferred].map(|status| Query::by(ErasureRow::BY_STATUS, key![status]));
    let mut rows: Vec<ErasureRow> = if request.open { cx.db.rows_of(open)? } else { cx.db.rows(Query::all())? };
    let events = cx.db.rows_of(request.open.then(Query::<EventRow>::all))?;
    let with_the_host = BTreeSet::from_iter(events.iter().filter_map(|event| event.facts.0.erasure));
    let with_the_host = cx.db.get_many::<ErasureRow>(with_the_host.iter().map(|id| key![id]))?;
    rows.extend(with_the_host.into_iter().filter(|row| row.status == ErasureStatus::Done));
    rows.iter().map(|row| row.view(cx, false)).collect()
}

/// The erasure with the proof that it is in the log. The log's tree must have caught up, and the commit must be synced.
pub fn with_proof(cx: &mut Cx, id: Id) -> Result<Erasure> {
    check_reader(cx)?;
    let mut row = ErasureRow::load(cx, id)?;
    if matches!(row.status, ErasureStatus::Pending | ErasureStatus::Rejected) {
        return Err(Error::conflict(
            "erasure_not_begun",
            "this erasure has not been approved, so there is nothing to prove",
        ));
    }
    // Its own entry is pruned, or is from format 1, so a new one says how it stands.
    if cx.db.get_many::<AuditRow>(row.entry.map(|seq| key![seq]))?.is_empty() {
        let detail = json!({"erasure": id, "status": row.status, "requested_at": row.requested_at, "finished_at": row.finished_at});
        let seq = cx.audit(NewEntry::new("subject.erase.restated").detail(detail))?;
        cx.db.update(&mut row, |row| row.entry = Some(seq));
        tree::catch_up(cx, seq)?;
    }
    let (signed, entry) = (checkpoint::sign_whole(cx)?, cx.db.get::<AuditRow>(key![row.entry])?);
    let proof = entry.map(|entry| tree::prove(cx, &entry, &signed)).transpose()?.flatten();
    Ok(Erasure { proof, ..row.view(cx, false)? })
}
