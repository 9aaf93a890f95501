//! What the live holds cover.

use std::{collections::BTreeSet, sync::Arc};

use crate::{
    Cx, Id, Lookup, Result, key,
    schema::{
        identifier::{Subject, SubjectKind},
        jobs::TreeRow,
        retention::{HoldRow, Target},
    },
    store::query::Query,
};

/// What the live holds cover.
#[derive(Default)]
pub struct Holds {
    count: usize,
    tenant: bool,
    /// Of subjects and of trees.
    ids: BTreeSet<Id>,
    hashes: BTreeSet<Lookup>,
}

impl Holds {
    pub(crate) fn any(&self) -> bool {
        self.count > 0
    }

    pub(super) fn on_tenant(&self) -> bool {
        self.tenant
    }

    pub(super) fn on(&self, id: Id) -> bool {
        self.ids.contains(&id)
    }

    pub(super) fn on_agent(&self, cx: &Cx, agent: &str) -> bool {
        cx.hash_of(&Subject::new(SubjectKind::Agent, agent)).is_ok_and(|hash| self.hashes.contains(&hash))
    }

    pub(super) fn on_tree(&self, tree: &TreeRow) -> bool {
        self.on(tree.id) || tree.subjects().any(|subject| self.on(subject))
    }
}

pub(crate) fn live_rows(cx: &mut Cx) -> Result<Vec<HoldRow>> {
    cx.db.rows(Query::by(HoldRow::BY_LIVE, key![true]))
}

impl Cx<'_> {
    pub(crate) fn holds(&mut self) -> Result<Arc<Holds>> {
        if let Some(holds) = &self.holds {
            return Ok(holds.clone());
        }
        let rows = live_rows(self)?;
        let mut holds = Holds { count: rows.len(), ..Holds::default() };
        for row in rows {
            match row.target.0 {
                Target::Tenant => holds.tenant = true,
                Target::Subject(hash) => _ = holds.hashes.insert(hash),
                Target::Agent(agent) => {
                    _ = holds.hashes.insert(self.hash_of(&Subject::new(SubjectKind::Agent, agent))?)
                }
                Target::Tree(tree) => _ = holds.ids.insert(tree),
            }
        }
        holds.ids.extend(self.reach(holds.hashes.iter().copied())?.ids());
        Ok(self.holds.insert(Arc::new(holds)).clone())
    }
}
