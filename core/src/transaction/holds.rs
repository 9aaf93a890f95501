//! What the live holds cover. Each question is a look-up, so holds on others cost nothing.

use std::collections::BTreeMap;

use crate::{
    Cx, Id, Lookup, Result, key,
    schema::{
        audit::{AuditSetRow, SetIndexRow},
        identifier::{Subject, SubjectKind},
        retention::{HoldRow, Target},
        subjects::SubjectRow,
    },
    store::query::Query,
};

/// The answers so far, which last for one transaction.
#[derive(Default)]
pub struct Holds {
    any: Option<bool>,
    /// By what a hold's row would cover.
    direct: BTreeMap<Lookup, bool>,
    /// By the id of a subject, or of a set of versions that were read.
    reached: BTreeMap<Id, bool>,
}

impl HoldRow {
    pub(crate) fn live_on(covers: Lookup) -> Query<Self> {
        Query::by(Self::BY_COVERS, key![covers])
    }
}

impl Cx<'_> {
    /// What the index of live holds has for a target.
    pub(crate) fn hold_key(&self, target: &Target) -> Result<Lookup> {
        Ok(match target {
            Target::Tenant => Lookup::default(),
            Target::Subject(hash) => *hash,
            Target::Agent(agent) => self.hashes_of(&Subject::new(SubjectKind::Agent, agent))?.usual,
            Target::Tree(tree) => Lookup(tree.0),
        })
    }

    pub(crate) fn has_holds(&mut self) -> Result<bool> {
        if self.holds.any.is_none() {
            self.holds.any = Some(self.db.first(Query::<HoldRow>::by(HoldRow::BY_LIVE, key![true]))?.is_some());
        }
        Ok(self.holds.any == Some(true))
    }

    /// Whether a hold names exactly this.
    pub(super) fn holds_target(&mut self, target: &Target) -> Result<bool> {
        if !self.has_holds()? {
            return Ok(false);
        }
        let key = self.hold_key(target)?;
        if let Some(is_held) = self.holds.direct.get(&key) {
            return Ok(*is_held);
        }
        let is_held = self.db.first(HoldRow::live_on(key))?.is_some();
        Ok(*self.holds.direct.entry(key).or_insert(is_held))
    }

    pub(super) fn holds_any<T>(
        &mut self,
        things: impl IntoIterator<Item = T>,
        holds: impl Fn(&mut Self, T) -> Result<bool>,
    ) -> Result<bool> {
        things.into_iter().try_fold(false, |is_held, thing| Ok(is_held || holds(self, thing)?))
    }

    fn remembered(&mut self, id: Id, find_out: impl FnOnce(&mut Self) -> Result<bool>) -> Result<bool> {
        if !self.has_holds()? {
            return Ok(false);
        }
        if let Some(is_held) = self.holds.reached.get(&id) {
            return Ok(*is_held);
        }
        let is_held = find_out(self)?;
        Ok(*self.holds.reached.entry(id).or_insert(is_held))
    }

    /// Under any of their identifiers.
    pub(crate) fn holds_subject(&mut self, subject: Id) -> Result<bool> {
        self.remembered(subject, |cx| {
            let hash = cx.db.get::<SubjectRow>(key![subject])?.map(|row| row.hash);
            let hashes = cx.reach(hash)?.hashes;
            cx.holds_any(hashes, |cx, hash| cx.holds_target(&Target::Subject(hash)))
        })
    }

    /// The tree itself, or any of its subjects and agents.
    pub(super) fn holds_tree(&mut self, id: Id) -> Result<bool> {
        if !self.has_holds()? {
            return Ok(false);
        }
        let tree = self.settled_tree(id)?;
        Ok(self.holds_target(&Target::Tree(id))?
            || self.holds_any(tree.iter().flat_map(|tree| tree.subjects()), Self::holds_subject)?)
    }

    /// Anyone whose data went into what a tree wrote at this position.
    pub(super) fn holds_source(&mut self, tree: Option<Id>, sourced_at: Option<i64>) -> Result<bool> {
        let sources = if self.has_holds()? { self.flagged_sources(tree, sourced_at)? } else { Vec::new() };
        self.holds_any(sources, Self::holds_subject)
    }

    /// Anyone whom a version in the set is about.
    pub(super) fn holds_set(&mut self, set: Id) -> Result<bool> {
        self.remembered(set, |cx| {
            let members = cx.db.get::<AuditSetRow>(key![set])?.map(|row| row.members).unwrap_or_default();
            let targets = cx.db.rows(Query::<SetIndexRow>::by(SetIndexRow::BY_SET, key![set]))?;
            let subjects =
                targets.iter().map(|it| it.target).filter(|it| members.iter().all(|member| member.target() != *it));
            Ok(cx.holds_any(subjects, Self::holds_subject)?
                || cx.holds_any(members.iter().filter_map(|member| member.set()), Self::holds_set)?)
        })
    }
}
