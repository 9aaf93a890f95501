//! The one way in which a control changes: at once, or after a second admin has approved.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{
    Cx, Error, Id, Result, Time, answer, key,
    keys::{from_json, to_json},
    limits,
    schema::{
        acts::Act,
        backlog::{TaskKind, TaskRow},
        identifier::Subject,
        policy::Permission,
        setting::Setting,
        tenants::{ChangeRow, ChangeStatus},
    },
    store::{Stored, query::Query},
    string_enum,
    subjects::{self, erased},
    transaction::{audit::NewEntry, schedule},
};

string_enum! {
    /// Which way a change moves a control.
    Direction {
        /// It allows nothing more, so four eyes do not hold it up.
        Tightens = "tightens",
        /// It allows more or destroys data, so under four eyes it waits.
        Loosens = "loosens",
    }
}

answer! {
    private
    /// A change to a control.
    Change {
        /// What the calls under `changes` take, if it had to wait.
        id: Id,
        /// Whether it took effect, or waits for a second admin.
        status: ChangeStatus,
        /// What changes, such as `retention.keep_for` or `subject_restriction`.
        kind: String,
        /// Which one: an agent, a purpose, a member or a hold.
        target: Option<String>,
        /// The value when the change was asked for.
        before: Value,
        /// The value once it is applied.
        after: Value,
        /// Whether it allows more than before.
        direction: Direction,
        /// When it was asked for, which may be before it applied.
        requested_at: Time,
        /// The member who asked for it, unless they are erased.
        requested_by: Option<String>,
        /// Why it was asked for. Absent once the subject, or else the requester, is erased.
        reason: Option<String>,
        /// Whom a waiting erasure, lifting or hand-over is about.
        subject: Option<Subject>,
        /// Whom a batch of erasures is about. While it waits, `after` says for each what would be erased.
        #[serde(default)]
        subjects: Vec<Subject>,
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Edit {
    Set(Setting),
    Lift {
        restrictions: Vec<Id>,
        purpose: Option<String>,
    },
    Release {
        hold: Id,
    },
    HandOver {
        resource: Id,
        to: Id,
    },
    Erase {
        erasure: Id,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        purpose: Option<String>,
    },
    /// Each erasure has its subject, and the purpose that it is limited to, in the same place.
    EraseMany {
        erasures: Vec<Id>,
        subjects: Vec<Id>,
        purposes: Vec<Option<String>>,
    },
    Purge {
        id: Id,
        reference: Option<String>,
        override_keep_for: bool,
    },
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Proposal {
    pub edit: Edit,
    before: Value,
    /// What an approval compares, to see whether the target has moved.
    #[serde(rename = "footing")]
    pub precondition: Value,
}

impl Edit {
    pub fn permission(&self) -> Permission {
        match self {
            // Otherwise `governance` alone could grant itself everything.
            Self::Set(Setting::Member(..) | Setting::Group(..)) | Self::HandOver { .. } | Self::Purge { .. } => {
                Permission::Admin
            }
            Self::Set(_) | Self::Release { .. } => Permission::Governance,
            Self::Lift { .. } => Permission::SubjectsRestrict,
            Self::EraseMany { .. } | Self::Erase { .. } => Permission::SubjectsErase,
        }
    }

    fn proposal(self, cx: &Cx) -> Proposal {
        let (before, precondition) = match &self {
            Self::Set(setting) => (setting.current(&cx.policy).value(), setting.precondition(&cx.policy)),
            Self::Lift { .. } | Self::Release { .. } => (json!("in force"), Value::Null),
            Self::HandOver { .. } => (json!("without a maker"), Value::Null),
            Self::EraseMany { .. } | Self::Erase { .. } | Self::Purge { .. } => (json!("stored"), Value::Null),
        };
        Proposal { edit: self, before, precondition }
    }
}

impl Proposal {
    fn describe(&self, id: Id, status: ChangeStatus, requested_at: Time) -> Change {
        let erased =
            |purpose: &Option<String>| json!(purpose.as_ref().map_or("erased".into(), |it| format!("erased for {it}")));
        let (kind, target, after) = match &self.edit {
            Edit::Set(setting) => (setting.kind(), setting.target(), setting.value()),
            Edit::Lift { purpose, .. } => ("subject_restriction", purpose.clone(), json!("lifted")),
            Edit::Release { hold } => ("hold.release", Some(hold.to_string()), json!("released")),
            Edit::HandOver { resource, .. } => ("resource.hand_over", Some(resource.to_string()), json!("handed over")),
            Edit::Erase { erasure, purpose } => ("subject.erase", Some(erasure.to_string()), erased(purpose)),
            Edit::EraseMany { purposes, .. } => (
                "subject.erase.batch",
                Some(format!("{} subjects", purposes.len())),
                purposes.iter().map(erased).collect(),
            ),
            Edit::Purge { override_keep_for: false, .. } => ("tenant.purge", None, json!("purged")),
            Edit::Purge { .. } => ("tenant.purge", None, json!("purged, overriding keep-for")),
        };
        let (kind, before, direction) = (kind.to_owned(), self.before.clone(), Direction::Loosens);
        let (requested_by, reason, subject) = (None, None, None);
        Change {
            id,
            status,
            kind,
            target,
            before,
            after,
            direction,
            requested_at,
            requested_by,
            reason,
            subject,
            subjects: Vec::new(),
        }
    }
}

/// Has `carry_out` apply an edit, given the change's id, or makes the edit wait. `about` is the subject whose key seals
/// the reason.
pub(crate) fn propose(
    cx: &mut Cx,
    edit: Edit,
    about: Option<Id>,
    reason: &str,
    carry_out: impl FnOnce(&mut Cx, Id) -> Result<()>,
) -> Result<Change> {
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
        carry_out(cx, change.id)?;
    }
    Ok(change)
}

/// Changes a setting. What it takes away applies at once, even if the rest must wait.
pub(crate) fn set(cx: &mut Cx, setting: Setting, reason: &str) -> Result<Vec<Change>> {
    let first = setting.tightening_part(&cx.policy).filter(|_| setting.waits(&cx.policy));
    let propose_part = |part: Setting| {
        propose(cx, Edit::Set(part.clone()), None, reason, |cx, change| store(cx, part, Some(change), Some(reason)))
    };
    first.into_iter().chain([setting]).map(propose_part).collect()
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
            && waiting.precondition == proposal.precondition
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
    let associated = cx.associated_data(ChangeRow::TABLE, row.key());
    row.proposal = cx.tenant.key.seal(Id::default(), &associated, &to_json(&proposal)?, cx.entropy)?;
    let requester = cx.actor()?;
    row.requester = requester.as_ref().map(|(key, member)| cx.seal(*key, &row, member)).transpose()?;
    row.reason = about.or(requester.map(|(key, _)| key)).map(|key| cx.seal(key, &row, &reason)).transpose()?;
    cx.db.put(&row);
    let change = row.view(cx)?;
    cx.audit(
        NewEntry::new("change.request")
            .about(about)
            .reason(reason)
            .detail(json!({"change": row.id, "kind": change.kind})),
    )?;
    Ok(change)
}

/// Stores, audits and records a setting that has passed every check.
pub(crate) fn store(cx: &mut Cx, setting: Setting, change: Option<Id>, reason: Option<&str>) -> Result<()> {
    let direction = if setting.loosens(&cx.policy) { Direction::Loosens } else { Direction::Tightens };
    let ((before, named_before), (after, named)) =
        (setting.current(&cx.policy).split_members(), setting.split_members());
    let values = json!({"target": setting.target(), "before": before.value(), "after": after.value()});
    let note = NewEntry::new(setting.kind()).reason(reason).detail(json!({"change": change, "direction": direction}));
    // A member's own settings are personal, and a group's name or a label may be.
    let note = match &setting {
        Setting::Member(member, _) | Setting::DisplayName(member, _) => {
            about_member(cx, note, member, after.value().is_null(), values)?
        }
        Setting::Agent(name, _) | Setting::Label(name, _) | Setting::Group(name, _) => {
            note.detail(json!({"target": name})).personal(values)
        }
        // It may name the officer.
        Setting::Controller(_) => note.personal(values),
        _ => note.detail(values),
    };
    cx.audit(note)?;
    // Each member has an entry of their own, so that their erasure takes their id out of the log.
    for member in &named ^ &named_before {
        let is_removal = !named.contains(&member);
        let note = NewEntry::new(if is_removal { "member.remove" } else { "member.add" });
        let note = about_member(cx, note, &member, is_removal, json!({"member": member}))?;
        cx.audit(note.detail(json!({"change": change, "setting": setting.kind(), "target": setting.target()})))?;
    }
    if setting.moves_deadlines(&cx.policy) {
        schedule::reschedule(cx)?;
    }
    setting.store_in(Arc::make_mut(&mut cx.policy));
    if matches!(setting, Setting::PhoneRegion(Some(_))) {
        cx.leave_task(&TaskRow::new(TaskKind::Respell, Id::default(), cx.believed));
    }
    cx.record(Act::Set { setting, change })
}

/// Seals the values under the member's key. Taking an erased member out of the policy must not store their id again.
fn about_member(cx: &mut Cx, note: NewEntry, member: &str, is_removal: bool, values: Value) -> Result<NewEntry> {
    let hash = cx.hash_of_member(member);
    if is_removal && cx.live_subject(hash)?.is_none() && erased::has_erased(cx, &[hash].into(), None)? {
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
    pub(crate) fn proposal(&self, cx: &Cx) -> Result<Proposal> {
        from_json(&cx.tenant.key.open(&cx.associated_data(Self::TABLE, self.key()), &self.proposal)?)
    }

    pub(crate) fn view(&self, cx: &mut Cx) -> Result<Change> {
        let proposal = self.proposal(cx)?;
        let mut change = proposal.describe(self.id, self.status, self.requested_at);
        if let Edit::EraseMany { subjects: ids, .. } = proposal.edit {
            let named = ids.into_iter().map(|id| subjects::display(cx, Some(id))).collect::<Result<Vec<_>>>()?;
            // Whoever has been erased since leaves both lists, so that they stay in step.
            let mut is_named = named.iter().map(Option::is_some);
            change.after.as_array_mut().into_iter().for_each(|after| after.retain(|_| is_named.next() == Some(true)));
            change.subjects = named.into_iter().flatten().collect();
        }
        change.requested_by = cx.open_optional(self, &self.requester)?;
        change.reason = cx.open_optional(self, &self.reason)?;
        change.subject = subjects::display(cx, self.about)?;
        Ok(change)
    }
}

impl Edit {
    pub fn erasures(&self) -> &[Id] {
        match self {
            Self::Erase { erasure, .. } => std::slice::from_ref(erasure),
            Self::EraseMany { erasures, .. } => erasures,
            _ => &[],
        }
    }
}
