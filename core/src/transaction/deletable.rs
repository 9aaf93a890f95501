//! May this be deleted now? Every route that deletes asks [`may_delete`].

use super::subjects::is_restricted;
use crate::{
    Cx, Error, Id, Result, Time, key,
    schema::{
        audit::{AuditIndexRow, AuditRow},
        jobs::TreeRow,
        memory::{Tie, VersionRow},
        retention::SweepRow,
        subjects::SubjectRow,
    },
};

pub enum Item<'i> {
    /// A tree's jobs, and all that goes with them.
    Tree(&'i TreeRow),
    /// With its record's ties.
    Version(&'i VersionRow, &'i [Tie]),
    /// The same, before its own time, because a job forgot its record or gave that an earlier end.
    EarlyVersion(&'i VersionRow, &'i [Tie]),
    /// With its rows in the index.
    AuditEntry(&'i AuditRow, &'i [AuditIndexRow]),
    /// A subject's identifier and key, and what that key seals.
    Subject(Id),
    /// A conversation, file or resource, with its owner or maker and the trees and agents that went into it.
    Owned(Option<Id>, &'i [(Id, String)]),
}

#[derive(Clone, PartialEq, Eq)]
pub enum Verdict {
    Free,
    Kept(Kept),
    /// A hold outranks a keep-for period, since it has no end.
    Held,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Kept {
    /// Whose period it is.
    pub agent: String,
    pub from: Time,
    pub until: Time,
}

pub fn may_delete(cx: &mut Cx, item: Item) -> Result<Verdict> {
    let holds = cx.holds()?;
    if holds.on_tenant() {
        return Ok(Verdict::Held);
    }
    let held_if = |is_held| if is_held { Verdict::Held } else { Verdict::Free };
    Ok(match item {
        Item::Subject(subject) => held_if(holds.on(subject)),
        Item::Owned(owner, runs) => {
            let mut is_held = owner.is_some_and(|owner| holds.on(owner));
            for (tree, agent) in runs.iter().filter(|_| holds.any()) {
                is_held |= holds.on(*tree) || holds.on_agent(cx, agent);
                is_held |= cx.settled_tree(*tree)?.is_some_and(|tree| holds.on_tree(&tree));
            }
            held_if(is_held)
        }
        Item::Tree(tree) => of_tree(cx, tree, tree.root_agent())?,
        Item::Version(version, ties)
            if ties.iter().any(|&Tie { subject, first }| first <= version.number && holds.on(subject)) =>
        {
            Verdict::Held
        }
        Item::Version(VersionRow { tree: Some(tree), agent, .. }, _) => {
            let tree = cx.settled_tree(*tree)?.ok_or_else(|| Error::damaged("a version has no tree"))?;
            of_tree(cx, &tree, agent.as_deref().unwrap_or(tree.root_agent()))?
        }
        Item::Version(..) => Verdict::Free,
        // No job may read a restricted person's version, so none may have it deleted.
        Item::EarlyVersion(version, ties) => {
            let tied = ties.iter().filter(|tie| tie.first <= version.number).map(|tie| key![tie.subject]);
            let subjects = cx.db.get_many::<SubjectRow>(tied)?;
            if is_restricted(&mut cx.db, subjects.iter().map(|row| row.hash))? {
                Verdict::Held
            } else {
                may_delete(cx, Item::Version(version, ties))?
            }
        }
        // Keep-for does not reach the audit log, which has a period of its own.
        Item::AuditEntry(..) if !holds.any() => Verdict::Free,
        Item::AuditEntry(entry, refs) => {
            let tree = entry.tree.map(|tree| cx.settled_tree(tree)).transpose()?.flatten();
            held_if(
                refs.iter().any(|found| holds.on(found.target))
                    || entry.agent.as_ref().is_some_and(|agent| holds.on_agent(cx, agent))
                    || tree.is_some_and(|tree| holds.on_tree(&tree)),
            )
        }
    })
}

/// The root agent's period counts, or the writer's if that is longer. Both run from the tree's start.
fn of_tree(cx: &mut Cx, tree: &TreeRow, writer: &str) -> Result<Verdict> {
    if cx.holds()?.on_tree(tree) {
        return Ok(Verdict::Held);
    }
    let periods =
        [writer, tree.root_agent()].into_iter().filter_map(|agent| Some((agent, cx.policy.period_of(agent)?)));
    let kept = periods.max_by_key(|(_, period)| period.days()).map(|(agent, period)| Kept {
        agent: agent.to_owned(),
        from: tree.started_at,
        until: tree.started_at + period,
    });
    let Some(kept) = kept else { return Ok(Verdict::Free) };
    let mut is_over = cx.now >= kept.until;
    // A clock that has jumped ends no period, for an erasure or a purge any more than for the sweep.
    if is_over && cx.on_system_clock {
        let clock = SweepRow::load(&mut cx.db, cx.now)?;
        is_over = !clock.doubts(cx.now) || clock.trusted_at >= kept.until;
    }
    Ok(if is_over { Verdict::Free } else { Verdict::Kept(kept) })
}

impl Cx<'_> {
    /// A tree as this transaction first saw it. Only its start, agents and subjects are sure to be current.
    pub(crate) fn settled_tree(&mut self, id: Id) -> Result<Option<std::sync::Arc<TreeRow>>> {
        if !self.trees.contains_key(&id) {
            let tree = self.db.get::<TreeRow>(key![id])?;
            self.trees.insert(id, tree.map(Into::into));
        }
        Ok(self.trees[&id].clone())
    }
}
