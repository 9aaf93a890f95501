//! Applying a ledger line that the store does not know, through the code of the original operation.

use std::collections::BTreeMap;

use serde_json::json;

use crate::{
    Cx, Id, Result, amending, consent, erasure,
    erasure::withdrawal,
    governance::changes,
    key,
    links::{self, adoption, parting},
    ownership::resources,
    purge::Purge,
    restrictions,
    retention::holds,
    schema::{
        acts::{Act, Entry},
        ledger::LineRow,
    },
    store::query::Query,
    tenants,
    transaction::{audit::NewEntry, clock::Reading, db::Db},
};

/// Merges the lines of any ledgers into one run for each tenant, in the order in which to apply them.
///
/// A line whose commit failed can appear again, behind a hold that was placed before it could be applied. So its highest
/// place counts, and where two lines share a place, one that protects comes before one that destroys.
pub fn in_order(entries: impl IntoIterator<Item = Entry>) -> Vec<Vec<Entry>> {
    let (mut runs, mut run_of) = (Vec::<Vec<Entry>>::new(), BTreeMap::<Id, usize>::new());
    let mut place_of = BTreeMap::<(Id, Id), usize>::new();
    for entry in entries {
        let run = *run_of.entry(entry.tenant_uid).or_insert_with(|| {
            runs.push(Vec::new());
            runs.len() - 1
        });
        let run = &mut runs[run];
        let place = *place_of.entry((entry.tenant_uid, entry.id)).or_insert(run.len());
        match run.get_mut(place) {
            Some(seen) => seen.seq = seen.seq.max(entry.seq),
            None => run.push(entry),
        }
    }
    runs.iter_mut().for_each(|run| run.sort_by_key(|entry| (entry.seq, entry.act.destroys())));

    // Tenants come as they first appear, but a purge must free a name before another tenant takes it.
    let mut first_with_name = BTreeMap::<String, usize>::new();
    let mut ranked: Vec<_> = (runs.into_iter().enumerate())
        .map(|(at, run)| {
            let first = *first_with_name.entry(run[0].tenant.clone()).or_insert(at);
            let is_purged = run.iter().any(|entry| matches!(entry.act, Act::Purge {}));
            (if is_purged { (first, false) } else { (at, true) }, run)
        })
        .collect();
    ranked.sort_by_key(|(rank, _)| *rank);
    ranked.into_iter().map(|(_, run)| run).collect()
}

/// Those of one tenant's lines that it has not applied.
pub fn unknown<'e>(db: &mut Db, entries: &'e [Entry]) -> Result<Vec<&'e Entry>> {
    let scans = entries.iter().map(|entry| db.scan(Query::<LineRow>::by(LineRow::BY_ID, key![entry.id]))).collect();
    Ok(entries.iter().zip(db.fetch(scans)?).filter(|(_, rows)| rows.is_empty()).map(|(entry, _)| entry).collect())
}

/// Applies the line as of its own time, so that it decides as the original did, whatever the clock says now. A line
/// that creates a tenant needs the context from [`tenants::add`].
pub fn apply(cx: &mut Cx, entry: &Entry) -> Result<()> {
    cx.replaying = true;
    cx.go_by(Reading::Host(entry.at))?;
    cx.keep_line(entry.clone())?;
    match entry.act.clone() {
        Act::Create { policy } => tenants::adopt(cx, *policy)?,
        Act::Set { setting, change } => {
            changes::settle(cx, change)?;
            changes::store(cx, setting, change, None)?;
        }
        Act::HandOver { resource, member, change } => {
            changes::settle(cx, Some(change))?;
            resources::hand_over_again(cx, resource, member, change)?;
        }
        Act::Restrict { hashes, purpose } => _ = restrictions::place(cx, entry.id, &hashes, purpose, None, &None)?,
        Act::Lift { restrictions, purpose, change } => {
            changes::settle(cx, Some(change))?;
            restrictions::lift_now(cx, restrictions, purpose, change, None, None)?;
        }
        Act::Link { hashes, kind, is_spelling: false } => links::join(cx, hashes, kind, None)?,
        Act::Link { hashes, kind, is_spelling: true } => links::spellings::join_again(cx, hashes, kind)?,
        Act::Unlink { hash } => _ = parting::part(cx, entry.id, hash, None)?,
        Act::Adopt { hashes, by } => adoption::carry_out(cx, entry.id, hashes, by)?,
        Act::Hold { target } => _ = holds::place_now(cx, entry.id, target, None)?,
        Act::Release { hold, change } => {
            changes::settle(cx, Some(change))?;
            holds::release_now(cx, hold, change, None)?;
        }
        Act::Erase { hashes, reference } => erasure::replay(cx, entry.id, hashes, reference, None)?,
        Act::EraseFor { hashes, reference, purpose } => {
            erasure::replay(cx, entry.id, hashes, reference, Some(purpose))?
        }
        Act::Consent { hash, purpose } => _ = consent::record(cx, entry.id, hash, purpose, None)?,
        Act::Withdraw { hashes, purpose } => withdrawal::replay(cx, entry.id, hashes, purpose)?,
        Act::Proceed { erasure } => withdrawal::proceed(cx, erasure)?,
        Act::Finish { erasure } => erasure::run_to_rest(cx, erasure)?,
        Act::Amend { amendments } => amending::replay(cx, amendments)?,
        Act::Purge {} => Purge::new(cx, entry.id, None, None).begin(cx)?,
    }
    if !matches!(entry.act, Act::Purge {}) {
        cx.audit(NewEntry::new("ledger.replay").detail(json!({"kind": entry.act.kind(), "line": entry.seq})))?;
    }
    Ok(())
}
