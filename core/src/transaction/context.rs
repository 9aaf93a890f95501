//! What an operation works with: a transaction, the time, entropy, the tenant's keys and policy, and the caller.

use std::{collections::BTreeMap, sync::Arc};

use super::{
    audit::Head, batches::FollowUp, clock::Reading, db::Db, flags::Flags, holds::Holds, ledger::Noted, tenant::Tenant,
};
use crate::{
    Entropy, Error, Id, Result, Time, key,
    keys::Key,
    schema::{
        acts::Entry,
        events::HostReference,
        identifier::{Subject, normalise},
        jobs::{Job, TreeRow},
        memory::GroupRow,
        policy::{Permission, Policy},
        retention::CursorRow,
        subjects::RestrictionRow,
        subjects::SubjectRow,
        tenant_state::TenantState,
    },
    transaction::queued::Ticket,
};

/// Who makes a call.
#[derive(Clone, Default)]
pub enum Caller {
    /// The program that embeds keepfor.
    #[default]
    Host,
    Job(Id),
    Member(Arc<str>),
    /// Someone whom the host has authenticated.
    Person(Arc<str>),
}

pub struct Cx<'a> {
    pub db: Db<'a>,
    /// What is written is dated by this, and what has ended by then is hidden.
    pub now: Time,
    /// Nothing is deleted before this reaches its time. It is before `now` while the system's clock is in doubt.
    pub believed: Time,
    pub(crate) reading: Reading,
    pub tenant: Arc<Tenant>,
    /// The tenant's policy with this transaction's changes.
    pub policy: Arc<Policy>,
    /// Absent until it is first needed.
    pub state: Option<TenantState>,
    pub(crate) entropy: &'a dyn Entropy,
    pub(crate) caller: Caller,
    pub(crate) keys: BTreeMap<Id, Option<Key>>,
    pub(crate) cached: Cached,
    pub(crate) flags: Flags,
    pub(crate) audit_head: Option<Head>,
    /// Present if it runs beside other writers.
    pub ticket: Option<Ticket>,
    pub(crate) holds: Holds,
    pub(crate) trees: BTreeMap<Id, Option<Arc<TreeRow>>>,
    /// References to the host's copies of records that have gone, until they are handed back.
    pub(crate) released_references: Vec<HostReference>,
    /// What this transaction leaves to further ones.
    pub follow_ups: Vec<FollowUp>,
    /// Ledger entries made in this transaction.
    pub(crate) recorded: Vec<Entry>,
    /// Those that it has noted for a later line.
    pub amendments: Vec<Noted>,
    /// Set while a ledger line is applied again, so that it is not recorded twice.
    pub replaying: bool,
    pub(crate) commit_refusal: bool,
}

impl<'a> Cx<'a> {
    /// The time is taken as it is given. See [`Cx::go_by`] for one that may be wrong.
    pub fn new(mut db: Db<'a>, tenant: Arc<Tenant>, now: Time, entropy: &'a dyn Entropy, caller: Caller) -> Self {
        db.authenticate_with(tenant.rows.clone());
        Self {
            db,
            now,
            policy: tenant.policy.clone(),
            tenant,
            believed: now,
            reading: Reading::Host(now),
            state: None,
            amendments: Vec::new(),
            entropy,
            caller,
            keys: BTreeMap::new(),
            cached: Cached::default(),
            flags: Flags::default(),
            released_references: Vec::new(),
            audit_head: None,
            ticket: None,
            holds: Holds::default(),
            follow_ups: Vec::new(),
            trees: BTreeMap::new(),
            recorded: Vec::new(),
            replaying: false,
            commit_refusal: false,
        }
    }

    /// Whether the operation audited its own failure, so that its transaction must be committed all the same.
    pub fn commits_refusal(&self) -> bool {
        self.commit_refusal
    }

    pub fn recorded(&self) -> &[Entry] {
        &self.recorded
    }

    /// Writes what the transaction still owes, and hands it over for committing.
    pub fn finish(mut self) -> Result<Db<'a>> {
        self.write_what_is_owed().map(|()| self.db)
    }

    pub(super) fn write_what_is_owed(&mut self) -> Result<()> {
        if self.db.has_written(RestrictionRow::TABLE) {
            let version = Id::random(self.entropy)?;
            self.change_state(|state| state.restrictions_version = version)?;
        }
        self.log_record_changes().and_then(|()| self.save_policy())
    }

    pub(crate) fn save_policy(&mut self) -> Result<()> {
        if Arc::ptr_eq(&self.policy, &self.tenant.policy) {
            return Ok(());
        }
        let version = Id::random(self.entropy)?;
        self.change_state(|state| state.policy_version = version)?;
        self.tenant.save_policy(&mut self.db, &self.policy, self.entropy)
    }

    /// An id that sorts after all that earlier transactions made.
    pub(crate) fn new_id(&mut self) -> Result<Id> {
        Id::new(self.next_seq()?, self.entropy)
    }

    /// An id that a replay of the same act arrives at too.
    pub(crate) fn derived_id(&self, act: Id, from: &[u8]) -> Id {
        Id(self.tenant.lookup.lookup("derived id", &[&act.0, from].concat()).0)
    }

    /// The calling member's id, as the policy spells it.
    pub fn member(&self) -> Result<String> {
        let Caller::Member(member) = &self.caller else {
            return Err(Error::denied("this call must name a member; use `acting_as`, or `--as` on the command line"));
        };
        let member = normalise(member)?;
        if self.policy.members.contains_key(&member) {
            return Ok(member);
        }
        Err(Error::denied("the acting member is not in the tenant's policy; check the id, or add it under `members`"))
    }

    pub fn holds_permission(&self, permission: Permission) -> bool {
        self.member().is_ok_and(|member| self.policy.permits(&member, permission))
    }

    pub fn require(&self, permission: Permission) -> Result<()> {
        if self.policy.permits(&self.member()?, permission) {
            return Ok(());
        }
        Err(Error::denied(format!("the acting member lacks `{permission}`; an admin can grant it under `members`")))
    }

    /// A refusal names the first.
    pub fn require_any(&self, permissions: &[Permission]) -> Result<()> {
        let held = permissions.iter().find(|permission| self.holds_permission(**permission));
        held.or(permissions.first()).map_or(Ok(()), |permission| self.require(*permission))
    }

    pub fn person(&self) -> Result<Subject> {
        let Caller::Person(person) = &self.caller else { return Err(Error::denied("this call must name a person")) };
        Ok(Subject::person(&**person))
    }

    pub(crate) fn job_id(&self) -> Result<Id> {
        match self.caller {
            Caller::Job(job) => Ok(job),
            _ => Err(Error::invalid("this call must be made by a job")),
        }
    }

    pub(crate) fn cursor(&mut self, name: &str) -> Result<Option<i64>> {
        Ok(self.db.get::<CursorRow>(key![name.to_owned()])?.map(|row| row.position))
    }

    pub(crate) fn set_cursor(&mut self, name: &str, position: i64) {
        self.db.put(&CursorRow { name: name.to_owned(), position });
    }
}

impl Cx<'_> {
    /// A tree as this transaction first saw it. Only its start, agents and subjects are sure to be current.
    pub(crate) fn settled_tree(&mut self, id: Id) -> Result<Option<Arc<TreeRow>>> {
        if !self.trees.contains_key(&id) {
            let tree = self.db.get::<TreeRow>(key![id])?;
            self.trees.insert(id, tree.map(Into::into));
        }
        Ok(self.trees[&id].clone())
    }
}

/// Copies of rows, good for as long as [`Cx::cache_is_current`].
#[derive(Default)]
pub(crate) struct Cached {
    /// Jobs that have called.
    pub jobs: BTreeMap<Id, Job>,
    pub identifiers: BTreeMap<Id, Option<String>>,
    pub groups: BTreeMap<Vec<Id>, Vec<GroupRow>>,
    pub parts: BTreeMap<Id, Vec<SubjectRow>>,
}
