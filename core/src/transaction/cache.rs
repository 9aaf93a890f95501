//! What one write transaction hands to the next, so that a run of reads and writes looks up its policy, job, keys and
//! audit head once. It is used only if the store shows that nothing came between the two, so it is never stale.

use std::{collections::BTreeMap, sync::Arc};

use super::{audit::Head, context::Cached, db::Db, listed::Listed, tenant::Tenant};
use crate::{
    Caller, Cx, Entropy, Id, Result, Time,
    keys::Key,
    schema::{
        jobs::{JobRow, TreeRow},
        memory::GroupRow,
        subjects::SubjectRow,
        tenant_state::TenantState,
        tenants::{KeyRow, PolicyRow},
    },
    store::{Table, TenantNumber},
};

/// The tables that it has copies from. The audit head, the listed rows and the tenant's state are kept current as they change.
const SOURCES: &[&Table] =
    &[PolicyRow::TABLE, KeyRow::TABLE, JobRow::TABLE, TreeRow::TABLE, SubjectRow::TABLE, GroupRow::TABLE];
const MOST_COPIES: usize = 2000;

pub struct TransactionCache {
    next_turn: u64,
    number: TenantNumber,
    tenant: Arc<Tenant>,
    keys: BTreeMap<Id, Option<Key>>,
    cached: Cached,
    listed: Listed,
    audit_head: Option<Head>,
    state: Option<TenantState>,
}

impl TransactionCache {
    pub fn leads_to(&self, db: &Db) -> bool {
        db.turn() == Some(self.next_turn) && db.tenant() == self.number
    }

    pub fn has_versions(&self) -> bool {
        !self.listed.is_empty()
    }

    /// Goes on in a transaction that this [leads to](Self::leads_to).
    pub fn resume<'a>(self, mut db: Db<'a>, now: Time, entropy: &'a dyn Entropy, caller: Caller) -> Cx<'a> {
        let Self { tenant, keys, cached, listed, state, audit_head, .. } = self;
        db.listed = listed;
        Cx { keys, cached, state, audit_head, ..Cx::new(db, tenant, now, entropy, caller) }
    }
}

impl<'a> Cx<'a> {
    pub(crate) fn cache_is_current(&self) -> bool {
        !self.db.has_deleted() && !self.db.has_written_any(SOURCES)
    }

    /// As [`Cx::finish`], with what the next transaction may use once this one is committed.
    pub fn finish_with_cache(mut self) -> Result<(Db<'a>, Option<TransactionCache>)> {
        self.write_what_is_owed()?;
        let is_worth_it = self.cache_is_current()
            && self.keys.len()
                + self.cached.jobs.len()
                + self.cached.identifiers.len()
                + self.cached.groups.len()
                + self.cached.parts.len()
                <= MOST_COPIES;
        let Self { mut db, tenant, keys, cached, state, audit_head, .. } = self;
        let next_turn = db.turn().filter(|_| is_worth_it).map(|turn| turn + 1);
        let (number, listed) = (db.tenant(), std::mem::take(&mut db.listed));
        let cache = |next_turn| TransactionCache { next_turn, number, tenant, keys, cached, listed, state, audit_head };
        Ok((db, next_turn.map(cache)))
    }
}
