//! The one way in which a control changes: at once, or after a second admin has approved.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Permission, setting::Setting};
use crate::{
    Cx, Error, Id, Result, Time, answer,
    audit::Note,
    db::Query,
    erasure, key,
    keys::{from_json, to_json},
    ledger::Act,
    limits,
    ownership::resources,
    request,
    retention::{self, holds},
    store::{Stored, table},
    subjects::{self, Subject, restrictions},
    tenants::purge,
    words,
};

words! { ChangeStatus { Applied = "applied", Pending = "pending", Rejected = "rejected", Withdrawn = "withdrawn" } }
words! { Direction { Tightens = "tightens", Loosens = "loosens" } }

answer! {
    private
    /// A change to a control.
    Change {
        id: Id,
        status: ChangeStatus,
        /// What changes, such as `retention.keep_for` or `subject_restriction`.
        kind: String,
        /// Which one: an agent, a purpose, a member or a hold.
        target: Option<String>,
        before: Value,
        after: Value,
        direction: Direction,
        requested_at: Time,
        /// The rest is absent once the people that it names are erased.
        requested_by: Option<String>,
        reason: Option<String>,
        /// Whom a waiting erasure, lifting or hand-over is about.
        subject: Option<Subject>,
    }
}

table! {
    /// A change that waits, or once did.
    ChangeRow in Tenant "changes" {
        id: Id = MetadataOnly,
        status: ChangeStatus = MetadataOnly,
        requested_at: Time = MetadataOnly,
        proposal: Vec<u8> = Encrypted,
        /// Outlives the requester's erasure, so that they can never approve their own change.
        requester_hash: Option<crate::Lookup> = LookupKey,
        requester: Option<Vec<u8>> = Encrypted,
        about: Option<Id> = LookupKey,
        reason: Option<Vec<u8>> = Encrypted,
    }
    key(id)
    index BY_STATUS(status)
    register("Who asked for a change that needed approval, and why", LegalObligation, CryptoShred)
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Edit {
    Set(Setting),
    Lift { restrictions: Vec<Id>, purpose: Option<String> },
    Release { hold: Id },
    HandOver { resource: Id, to: Id },
    Erase { erasure: Id },
    Purge { id: Id, reference: Option<String>, override_keep_for: bool },
}

#[derive(Serialize, Deserialize)]
struct Proposal {
    edit: Edit,
    before: Value,
    footing: Value,
}

impl Edit {
    fn permission(&self) -> Permission {
        match self {
            // Otherwise `governance` alone could grant itself everything.
            Self::Set(Setting::Member(..) | Setting::Group(..)) | Self::HandOver { .. } | Self::Purge { .. } => {
                Permission::Admin
            }
            Self::Set(_) | Self::Release { .. } => Permission::Governance,
            Self::Lift { .. } => Permission::SubjectsRestrict,
            Self::Erase { .. } => Permission::SubjectsErase,
        }
    }

    fn proposal(self, cx: &Cx) -> Proposal {
        let (before, footing) = match &self {
            Self::Set(setting) => (setting.current(&cx.policy).value(), setting.footing(&cx.policy)),
            Self::Lift { .. } | Self::Release { .. } => (json!("in force"), Value::Null),
            Self::HandOver { .. } => (json!("without a maker"), Value::Null),
            Self::Erase { .. } | Self::Purge { .. } => (json!("stored"), Value::Null),
        };
        Proposal { edit: self, before, footing }
    }
}

impl Proposal {
    fn describe(&self, id: Id, status: ChangeStatus, requested_at: Time) -> Change {
        let (kind, target, after) = match &self.edit {
            Edit::Set(setting) => (setting.kind(), setting.target(), setting.value()),
            Edit::Lift { purpose, .. } => ("subject_restriction", purpose.clone(), json!("lifted")),
            Edit::Release { hold } => ("hold.release", Some(hold.to_string()), json!("released")),
            Edit::HandOver { resource, .. } => ("resource.hand_over", Some(resource.to_string()), json!("handed over")),
            Edit::Erase { erasure } => ("subject.erase", Some(erasure.to_string()), json!("erased")),
            Edit::Purge { override_keep_for: false, .. } => ("tenant.purge", None, json!("purged")),
            Edit::Purge { .. } => ("tenant.purge", None, json!("purged, overriding keep-for")),
        };
        let (kind, before, direction) = (kind.to_owned(), self.before.clone(), Direction::Loosens);
        let (requested_by, reason, subject) = (None, None, None);
        Change { id, status, kind, target, before, after, direction, requested_at, requested_by, reason, subject }
    }
}

/// Applies an edit, or makes it wait. `about` is the subject whose key seals the reason.
pub(crate) fn propose(cx: &mut Cx, edit: Edit, about: Option<Id>, reason: &str) -> Result<Change> {
    limits::reason(reason)?;
    cx.require(edit.permission())?;
    let (mut loosens, mut waits, mut differs) = (true, cx.policy.four_eyes, true);
    if let Edit::Set(setting) = &edit {
        setting.check(&cx.policy)?;
        (loosens, waits) = (setting.loosens(&cx.policy), setting.waits(&cx.policy));
        differs = *setting != setting.current(&cx.policy);
    }
    if waits && differs {
        return wait(cx, edit, about, reason);
    }
    let proposal = edit.proposal(cx);
    let mut change = proposal.describe(cx.new_id()?, ChangeStatus::Applied, cx.now);
    change.direction = if loosens && differs { Direction::Loosens } else { Direction::Tightens };
    (change.requested_by, change.reason) = (cx.member().ok(), Some(reason.to_owned()));
    if differs {
        carry_out(cx, proposal.edit, change.id, about, Some(reason))?;
    }
    Ok(change)
}

/// Changes a setting. What it takes away applies at once, even if the rest must wait.
pub(crate) fn set(cx: &mut Cx, setting: Setting, reason: &str) -> Result<Vec<Change>> {
    let first = setting.tightening_part(&cx.policy).filter(|_| setting.waits(&cx.policy));
    first.into_iter().chain([setting]).map(|part| propose(cx, Edit::Set(part), None, reason)).collect()
}

pub(crate) fn set_one(cx: &mut Cx, setting: Setting, reason: &str) -> Result<Change> {
    set(cx, setting, reason)?.pop().ok_or_else(|| Error::invalid("nothing to change"))
}

pub(crate) fn wait(cx: &mut Cx, edit: Edit, about: Option<Id>, reason: &str) -> Result<Change> {
    let proposal = edit.proposal(cx);
    // Asking twice, as a repeated `apply` does, gives the change that already waits.
    for row in cx.db.rows(Query::<ChangeRow>::by(ChangeRow::BY_STATUS, key![ChangeStatus::Pending]))? {
        let waiting = row.proposal(cx)?;
        if waiting.edit == proposal.edit
            && waiting.footing == proposal.footing
            && row.requester_hash == cx.member_hash()
        {
            return row.view(cx);
        }
    }
    let mut row = ChangeRow {
        id: cx.new_id()?,
        status: ChangeStatus::Pending,
        requested_at: cx.now,
        proposal: Vec::new(),
        requester_hash: cx.member_hash(),
        requester: None,
        about,
        reason: None,
    };
    let place = cx.place(ChangeRow::TABLE, row.key());
    row.proposal = cx.tenant.key.seal(Id::default(), &place, &to_json(&proposal)?, cx.entropy)?;
    let requester = cx.actor()?;
    row.requester = requester.as_ref().map(|(key, member)| cx.seal(*key, &row, member)).transpose()?;
    row.reason = about.or(requester.map(|(key, _)| key)).map(|key| cx.seal(key, &row, &reason)).transpose()?;
    cx.db.put(&row);
    let change = row.view(cx)?;
    cx.audit(
        Note::new("change.request").about(about).reason(reason).detail(json!({"change": row.id, "kind": change.kind})),
    )?;
    Ok(change)
}

fn carry_out(cx: &mut Cx, edit: Edit, change: Id, about: Option<Id>, reason: Option<&str>) -> Result<()> {
    match edit {
        Edit::Set(setting) => store(cx, setting, Some(change), reason),
        Edit::Lift { restrictions, purpose } => {
            restrictions::lift_now(cx, restrictions, purpose, change, about, reason)
        }
        Edit::Release { hold } => holds::release_now(cx, hold, change, reason),
        Edit::HandOver { resource, to } => resources::hand_over_now(cx, resource, to, change, reason),
        Edit::Erase { erasure } => erasure::approved(cx, erasure),
        Edit::Purge { id, reference, .. } => purge::carry_out(cx, id, reference, Some(change)).map(drop),
    }
}

/// Stores, audits and records a setting that has passed every check.
pub(crate) fn store(cx: &mut Cx, setting: Setting, change: Option<Id>, reason: Option<&str>) -> Result<()> {
    let direction = if setting.loosens(&cx.policy) { Direction::Loosens } else { Direction::Tightens };
    let ((before, named_before), (after, named)) =
        (setting.current(&cx.policy).split_members(), setting.split_members());
    let values = json!({"target": setting.target(), "before": before.value(), "after": after.value()});
    let note = Note::new(setting.kind()).reason(reason).detail(json!({"change": change, "direction": direction}));
    // A member's own settings are personal, and a group's name or a label may be.
    let note = match &setting {
        Setting::Member(member, _) | Setting::DisplayName(member, _) => {
            about_member(cx, note, member, after.value().is_null(), values)?
        }
        Setting::Agent(name, _) | Setting::Label(name, _) | Setting::Group(name, _) => {
            note.detail(json!({"target": name})).personal(values)
        }
        _ => note.detail(values),
    };
    cx.audit(note)?;
    // Each member has an entry of their own, so that their erasure takes their id out of the log.
    for member in &named ^ &named_before {
        let is_removal = !named.contains(&member);
        let note = Note::new(if is_removal { "member.remove" } else { "member.add" });
        let note = about_member(cx, note, &member, is_removal, json!({"member": member}))?;
        cx.audit(note.detail(json!({"change": change, "setting": setting.kind(), "target": setting.target()})))?;
    }
    if setting.moves_deadlines(&cx.policy) {
        retention::reschedule(cx)?;
    }
    setting.store_in(Arc::make_mut(&mut cx.policy));
    cx.record(Act::Set { setting, change })
}

/// Seals the values under the member's key. Taking an erased member out of the policy must not store their id again.
fn about_member(cx: &mut Cx, note: Note, member: &str, is_removal: bool, values: Value) -> Result<Note> {
    let hash = cx.hash_of_member(member);
    if is_removal && cx.live_subject(hash)?.is_none() && erasure::has_erased(cx, &[hash].into())? {
        return Ok(note);
    }
    Ok(note.about(Some(cx.subject_for(&Subject::person(member))?.id)).personal(values))
}

/// Marks a change as applied when its ledger line is replayed on a store in which it still waits.
pub(crate) fn settle(cx: &mut Cx, change: Option<Id>) -> Result<()> {
    if let Some(mut row) = cx.db.get_many::<ChangeRow>(change.map(|id| key![id]))?.pop() {
        cx.db.update(&mut row, |row| row.status = ChangeStatus::Applied);
    }
    Ok(())
}

impl ChangeRow {
    fn proposal(&self, cx: &Cx) -> Result<Proposal> {
        from_json(&cx.tenant.key.open(&cx.place(Self::TABLE, self.key()), &self.proposal)?)
    }

    pub(crate) fn view(&self, cx: &mut Cx) -> Result<Change> {
        let mut change = self.proposal(cx)?.describe(self.id, self.status, self.requested_at);
        change.requested_by = cx.open_optional(self, &self.requester)?;
        change.reason = cx.open_optional(self, &self.reason)?;
        change.subject = subjects::display(cx, self.about)?;
        Ok(change)
    }
}

request! { PendingChanges {} }
request! { GetChange { change_id: Id } }
request! {
    /// Applies a waiting change, as an admin other than its requester.
    ApproveChange { change_id: Id, reason: String }
}
request! { RejectChange { change_id: Id, reason: String } }
request! {
    /// Takes back one's own waiting change.
    WithdrawChange { change_id: Id, reason: String }
}

pub(crate) fn pending(cx: &mut Cx, _: PendingChanges) -> Result<Vec<Change>> {
    let rows = cx.db.rows(Query::<ChangeRow>::by(ChangeRow::BY_STATUS, key![ChangeStatus::Pending]))?;
    rows.iter().map(|row| row.view(cx)).collect()
}

fn row(cx: &mut Cx, id: Id) -> Result<ChangeRow> {
    cx.db.get(key![id])?.ok_or_else(|| Error::not_found("change_not_found", "no change with that id has had to wait"))
}

pub(crate) fn get(cx: &mut Cx, request: GetChange) -> Result<Change> {
    let row = row(cx, request.change_id)?;
    if row.requester_hash != cx.member_hash() {
        cx.require(Permission::Governance)?;
    }
    row.view(cx)
}

fn waiting(cx: &mut Cx, id: Id, reason: &str) -> Result<ChangeRow> {
    limits::reason(reason)?;
    let row = row(cx, id)?;
    if row.status != ChangeStatus::Pending {
        return Err(Error::conflict("change_decided", format!("this change no longer waits: it was {}", row.status)));
    }
    Ok(row)
}

fn decide(cx: &mut Cx, row: &mut ChangeRow, status: ChangeStatus, event: &'static str, reason: &str) -> Result<Change> {
    cx.db.update(row, |row| row.status = status);
    let change = row.view(cx)?;
    let about = row.about.filter(|_| change.subject.is_some());
    // If the subject is erased, the reason may still name them, so it is dropped.
    let reason = (about == row.about).then_some(reason);
    cx.audit(Note::new(event).about(about).reason(reason).detail(json!({"change": row.id, "kind": change.kind})))?;
    Ok(change)
}

pub(crate) fn approve(cx: &mut Cx, request: ApproveChange) -> Result<Change> {
    let mut row = waiting(cx, request.change_id, &request.reason)?;
    if row.requester_hash == cx.member_hash() {
        return Err(Error::refused(
            "own_change",
            "the member who asked for a change cannot approve it; another admin must",
        ));
    }
    cx.require(Permission::Admin)?;
    let Proposal { edit, footing, .. } = row.proposal(cx)?;
    let requester = cx.policy.members.keys().find(|member| Some(cx.hash_of_member(member)) == row.requester_hash);
    let may_still_ask =
        row.requester_hash.is_none() || requester.is_some_and(|member| cx.policy.permits(member, edit.permission()));
    let unmoved = match &edit {
        Edit::Set(setting) => setting.footing(&cx.policy) == footing,
        Edit::Lift { restrictions, purpose } => restrictions::are_all_there_is(cx, restrictions, purpose)?,
        Edit::Release { hold } => holds::is_live(cx, *hold)?,
        Edit::Erase { erasure } => erasure::reaches_only_those_asked(cx, *erasure)?,
        Edit::HandOver { .. } | Edit::Purge { .. } => true,
    };
    if !unmoved || !may_still_ask {
        let why = if unmoved { "its requester has lost the permission for it" } else { "its target has changed" };
        return Err(Error::conflict("stale_change", format!("this change is stale: {why}; reject it, and ask again")));
    }
    match &edit {
        Edit::Set(setting) => setting.check(&cx.policy)?,
        Edit::Purge { override_keep_for, .. } => purge::check(cx, *override_keep_for)?,
        _ => {}
    }
    let mut change = decide(cx, &mut row, ChangeStatus::Applied, "change.approve", &request.reason)?;
    let about = row.about.filter(|_| change.subject.is_some());
    if let Edit::Purge { id, reference, .. } = edit {
        // No row is left to fetch the receipt from.
        change.after = json!(purge::carry_out(cx, id, reference, Some(row.id))?.receipt);
    } else {
        carry_out(cx, edit, row.id, about, change.reason.as_deref())?;
    }
    Ok(change)
}

fn turn_down(
    cx: &mut Cx,
    mut row: ChangeRow,
    status: ChangeStatus,
    event: &'static str,
    reason: &str,
) -> Result<Change> {
    if let Edit::Erase { erasure } = row.proposal(cx)?.edit {
        erasure::rejected(cx, erasure)?;
    }
    decide(cx, &mut row, status, event, reason)
}

pub(crate) fn reject(cx: &mut Cx, request: RejectChange) -> Result<Change> {
    let row = waiting(cx, request.change_id, &request.reason)?;
    turn_down(cx, row, ChangeStatus::Rejected, "change.reject", &request.reason)
}

pub(crate) fn withdraw(cx: &mut Cx, request: WithdrawChange) -> Result<Change> {
    let row = waiting(cx, request.change_id, &request.reason)?;
    if row.requester_hash != cx.member_hash() {
        return Err(Error::denied("only the member who asked for a change can withdraw it; an admin can reject it"));
    }
    turn_down(cx, row, ChangeStatus::Withdrawn, "change.withdraw", &request.reason)
}
