//! Erasing a subject: the request, and the first commit, which hides everything.

mod derived;
mod pass;
pub mod receipt;
mod records;

use std::collections::BTreeSet;

use serde_json::json;

use crate::{
    Cx, Error, Id, Lookup, Result,
    governance::changes::{self, Edit},
    jobs, key, limits, request,
    schema::{
        acts::Act,
        erasure::{ErasedHashRow, ErasureRow, ErasureStatus},
        events::HostReference,
        identifier::Subject,
    },
    store::{Json, query::Query},
    subjects::{erased, sources},
    transaction::{audit::NewEntry, batches::FollowUp},
};

pub(crate) use pass::advance;
pub use receipt::{Deferral, Erasure};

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
}

request! {
    /// An erasure as it stands now, with a freshly signed receipt.
    GetErasure {
        /// The `id` that `subjects.erase` gave.
        erasure_id: Id,
    }
}

request! {
    /// The tenant's erasures, each as it stands now.
    ListErasures {}
    default {
        /// Only those that are pending or deferred.
        open: bool,
    }
}

impl ErasureRow {
    fn new(cx: &mut Cx, id: Id, reference: Option<String>, hashes: &BTreeSet<Lookup>) -> Self {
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

pub(crate) fn erase(cx: &mut Cx, request: EraseSubject) -> Result<Erasure> {
    let EraseSubject { subject, reason, reference, dry_run } = request;
    limits::reason(&reason)?;
    receipt::check_reference(&reference)?;
    let reach = cx.reach_of(&subject)?;
    receipt::check_names_nobody(&reference, &subject)?;
    let id = cx.new_id()?;
    let mut row = ErasureRow::new(cx, id, reference, &reach.hashes);
    row.found = reach.is_known();
    if cx.policy.four_eyes && !dry_run {
        // The approver must be able to see who is meant, even if nothing else is held about them.
        let about = cx.subject_of_request(&subject)?.id;
        row.change = Some(changes::wait(cx, Edit::Erase { erasure: id }, Some(about), &reason)?.id);
        cx.db.put(&row);
    } else {
        begin(cx, &mut row, Some(&reason))?;
    }
    row.view(cx, dry_run)
}

/// Marks the subject as erased, which hides all that is theirs, and deletes as much as the budget allows.
fn begin(cx: &mut Cx, row: &mut ErasureRow, reason: Option<&str>) -> Result<()> {
    let asked = row.hashes(cx)?;
    let reach = cx.reach(asked)?;
    reach.hashes.iter().for_each(|&hash| cx.db.put(&ErasedHashRow { hash, erasure: row.id }));
    cx.record_as(
        row.id,
        Act::Erase { hashes: reach.hashes.iter().copied().collect(), reference: row.reference.clone() },
    )?;
    let live: Vec<_> = reach.live().cloned().collect();
    row.found |= reach.is_known();
    // With no key of the subject's to seal it under, a reason that may name them is dropped.
    let note =
        NewEntry::new("subject.erase").about(live.iter().map(|it| it.id)).reason(reason.filter(|_| !live.is_empty()));
    let seq = cx.audit(note.detail(json!({"erasure": row.id, "reference": row.reference, "found": row.found})))?;
    for mut tree in jobs::running_trees(cx, &live)? {
        jobs::lifecycle::cancel(cx, &mut tree, "subject_erased")?;
    }
    // An admin who erases themselves is still the actor of the entries above, so their row is looked up again.
    for mut subject in cx.reach(reach.hashes)?.rows.into_iter().filter(|it| it.erasure.is_none()) {
        cx.db.update(&mut subject, |it| (it.erasure, it.erased_at_seq) = (Some(row.id), Some(seq)));
    }
    sources::flag(cx, &live)?;
    (row.status, row.due) = (ErasureStatus::Deferred, Some(cx.believed));
    cx.db.put(row);
    advance_and_follow(cx, row)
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

pub(crate) fn replay(cx: &mut Cx, id: Id, hashes: Vec<Lookup>, reference: Option<String>) -> Result<()> {
    let mut row = match cx.db.get::<ErasureRow>(key![id])? {
        Some(waiting) => waiting,
        None => ErasureRow::new(cx, id, reference, &BTreeSet::new()),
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

fn check_reader(cx: &Cx) -> Result<()> {
    use crate::schema::policy::Permission::{Audit, SubjectsErase, SubjectsFind};
    if cx.holds_permission(SubjectsErase) || cx.holds_permission(Audit) { Ok(()) } else { cx.require(SubjectsFind) }
}

pub(crate) fn get(cx: &mut Cx, request: GetErasure) -> Result<Erasure> {
    check_reader(cx)?;
    ErasureRow::load(cx, request.erasure_id)?.view(cx, false)
}

pub(crate) fn list(cx: &mut Cx, request: ListErasures) -> Result<Vec<Erasure>> {
    check_reader(cx)?;
    let open =
        [ErasureStatus::Pending, ErasureStatus::Deferred].map(|status| Query::by(ErasureRow::BY_STATUS, key![status]));
    let rows: Vec<ErasureRow> = if request.open { cx.db.rows_of(open)? } else { cx.db.rows(Query::all())? };
    rows.iter().map(|row| row.view(cx, false)).collect()
}
