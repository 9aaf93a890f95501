//! Removing a tenant whole.

use crate::{
    Cx, Error, Id, Result,
    erasure::{Erasure, receipt},
    governance::changes::{self, Edit},
    key, request,
    schema::{
        acts::Act,
        erasure::ErasureStatus,
        jobs::TreeRow,
        ledger::{LineRow, MarkRow},
        memory::VersionRow,
        register::TABLES,
    },
    store::{
        Scope,
        query::{Query, scan_of},
    },
    transaction::deletable::{Item, Verdict, may_delete},
};

request! {
    /// Deletes every row of the tenant. A hold refuses it, and so does a keep-for period that still runs.
    PurgeTenant { reason: String }
    optional {
        /// A case number for the receipt. It must name nobody.
        reference: String,
    }
    default {
        /// Purge even what a keep-for period still keeps.
        override_keep_for: bool,
        dry_run: bool,
    }
}

pub(crate) fn purge(cx: &mut Cx, request: PurgeTenant) -> Result<Erasure> {
    let PurgeTenant { reason, reference, override_keep_for, dry_run } = request;
    crate::limits::reason(&reason)?;
    receipt::check_reference(&reference)?;
    check(cx, override_keep_for)?;
    let id = cx.new_id()?;
    if cx.policy.four_eyes && !dry_run {
        let change =
            changes::wait(cx, Edit::Purge { id, reference: reference.clone(), override_keep_for }, None, &reason)?;
        return receipt::of_purge(cx, id, reference, ErasureStatus::Pending, Some(change.id), false);
    }
    if !dry_run {
        return carry_out(cx, id, reference, None);
    }
    for table in TABLES.iter().filter(|table| table.scope == Scope::Tenant) {
        cx.db.delete_under(table, Vec::new())?;
    }
    receipt::of_purge(cx, id, reference, ErasureStatus::Done, None, true)
}

pub(crate) fn check(cx: &mut Cx, override_keep_for: bool) -> Result<()> {
    if cx.holds()?.any() {
        return Err(Error::refused("legal_hold", "a legal hold covers part of this tenant; release it before a purge"));
    }
    if override_keep_for || cx.policy.longest_period().is_none() {
        return Ok(());
    }
    let mut after = None;
    loop {
        let trees = cx.db.rows(Query::<TreeRow>::all().after(after).limit(500))?;
        let Some(last) = trees.last() else { return Ok(()) };
        after = Some(key![last.id]);
        for tree in &trees {
            let mut verdicts = vec![may_delete(cx, Item::Tree(tree))?];
            // A child's agent may keep what it wrote for longer than the tree is kept.
            if tree.agents.len() > 1 {
                for version in cx.db.rows(Query::by(VersionRow::BY_TREE, key![tree.id]))? {
                    verdicts.push(may_delete(cx, Item::Version(&version, &[]))?);
                }
            }
            if let Some(Verdict::Kept(kept)) = verdicts.into_iter().find(|verdict| *verdict != Verdict::Free) {
                let (agent, until) = (kept.agent, kept.until);
                let advice = "wait, or purge with `override_keep_for` (`--override-keep-for`)";
                return Err(Error::refused(
                    "keep_for",
                    format!("jobs of `{agent}` must be kept until {until}; {advice}"),
                ));
            }
        }
    }
}

/// Only the purge's own ledger entry stays, so that every ledger can come to hold it.
pub(crate) fn carry_out(cx: &mut Cx, id: Id, reference: Option<String>, change: Option<Id>) -> Result<Erasure> {
    cx.record_as(id, Act::Purge {})?;
    let last_line = cx.last_line()?;
    cx.db.take_touched();
    for table in TABLES.iter().filter(|table| table.scope == Scope::Tenant && table.name != MarkRow::TABLE.name) {
        let mut scan = scan_of(cx.db.tenant(), table, Vec::new());
        if table.name == LineRow::TABLE.name {
            scan.upper = std::ops::Bound::Excluded(key![last_line]);
        }
        cx.db.delete_all(scan)?;
    }
    cx.policy = cx.tenant.policy.clone();
    receipt::of_purge(cx, id, reference, ErasureStatus::Done, change, false)
}
