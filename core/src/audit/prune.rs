//! Deleting entries past the audit period. A signed gap record stands for each pruned range.

use super::{index, sets};
use crate::{
    Cx, Lifetime, Result, Time,
    audit::{gaps, tree, tree::Extent},
    key,
    schema::{
        audit::{AuditIndexRow, AuditRow, GapRow},
        retention::CursorRow,
    },
    store::query::Query,
    subjects::unused,
    transaction::{
        audit::Head,
        clock::LEEWAY,
        deletable::{Item, may_delete},
        schedule::PRUNED_CURSOR,
    },
};

/// The newest entry is the chain's head, so it always stays.
fn candidates(cx: &mut Cx, after: i64, limit: usize) -> Result<Vec<AuditRow>> {
    let newest = (cx.head()?.seq - 1).max(0);
    cx.db.rows(Query::all().after(Some(key![after])).at_most(key![newest]).limit(limit))
}

/// Notes that every entry so far was written by now, whatever date a wrong clock gave it.
pub(crate) fn note_all_written(cx: &mut Cx) -> Result<()> {
    let name = written_by_cursor(cx.head()?.seq);
    cx.set_cursor(&name, cx.now.unix_micros());
    Ok(())
}

fn written_by_cursor(seq: i64) -> String {
    format!("audit.written_by.{seq:020}")
}

/// The latest time at which each entry can have been written.
fn dates(cx: &mut Cx, entries: &[AuditRow]) -> Result<Vec<Time>> {
    let from = |first: &AuditRow| {
        Query::<CursorRow>::all()
            .at_least(key![written_by_cursor(first.seq)])
            .at_most(key![written_by_cursor(i64::MAX)])
    };
    let notes = cx.db.rows_of(entries.first().map(from))?;
    let date = |entry: &AuditRow| {
        let later = notes.iter().filter(|note| note.name >= written_by_cursor(entry.seq));
        later.map(|note| Time::from_unix_micros(note.position)).fold(entry.at, Time::min)
    };
    Ok(entries.iter().map(date).collect())
}

/// Such an entry would hold up the pruning of all that follow it.
fn is_from_the_future(cx: &Cx, date: Time) -> bool {
    !cx.is_raised() && date > cx.now + LEEWAY
}

pub(crate) fn next_due(cx: &mut Cx) -> Result<Option<Time>> {
    let Some(period) = cx.policy.audit_retention.and_then(Lifetime::period) else { return Ok(None) };
    let after = cx.cursor(PRUNED_CURSOR)?.unwrap_or(0);
    let next = candidates(cx, after, 1)?;
    Ok(dates(cx, &next)?.pop().map(|date| if is_from_the_future(cx, date) { cx.believed } else { date + period }))
}

/// The gap that an entry would extend: the one just before it, or a new and empty one.
fn gap_before(cx: &mut Cx, entry: &AuditRow) -> Result<GapRow> {
    let Head { seq: last, hash } = gaps::head_at(cx, entry.seq - 1)?;
    let new = GapRow { first: last + 1, last, before: hash.clone(), after: hash, signature: String::new() };
    Ok(gaps::nearest(cx, last)?.filter(|gap| gap.last == last).unwrap_or(new))
}

/// Prunes one batch after `position`, or after the stored cursor. Gives where to go on, if there may be more.
pub(crate) fn step(cx: &mut Cx, position: Option<i64>) -> Result<Option<i64>> {
    let Some(period) = cx.policy.audit_retention.and_then(Lifetime::period) else { return Ok(None) };
    let start = position.map_or_else(|| cx.cursor(PRUNED_CURSOR), |position| Ok(Some(position)))?.unwrap_or(0);
    // Holds are matched through the index, and it shows which sets are still listed.
    if !index::catch_up(cx)? || !tree::catch_up(cx, i64::MAX)? {
        return Ok(Some(start));
    }
    let in_tree = Extent::of(cx)?.seq;
    let size = cx.db.page_size(AuditRow::TABLE);
    let mut due = candidates(cx, start, size)?;
    let dates = dates(cx, &due)?;
    due.truncate(dates.iter().take_while(|date| **date + period <= cx.believed).count());
    if dates.iter().any(|date| is_from_the_future(cx, *date)) {
        note_all_written(cx)?;
    }
    let mut has_more = due.len() == size;
    if due.is_empty() {
        return Ok(None);
    }
    let signer = cx.tenant.signer()?;
    let public_key = signer.public_key();
    let (mut open, mut finished, mut reached): (Option<GapRow>, _, _) = (None, Vec::new(), start);
    let mut targets = std::collections::BTreeSet::new();
    for entry in &due {
        if reached > start && cx.db.is_spent() {
            has_more = true;
            break;
        }
        let refs = cx.db.rows(Query::<AuditIndexRow>::by(AuditIndexRow::BY_SEQ, key![entry.seq]))?;
        let Some(permit) = may_delete(cx, Item::AuditEntry(entry, &refs))?.permit() else {
            finished.extend(open.take());
            reached = entry.seq;
            continue;
        };
        let mut gap = open.take().map_or_else(|| gap_before(cx, entry), Ok)?;
        // Signing over an entry that does not verify would hide that it was changed.
        if entry.seq > in_tree || !entry.follows(cx, &Head { seq: gap.last, hash: gap.after.clone() }) {
            finished.push(gap);
            has_more = false;
            break;
        }
        (gap.last, gap.after, reached) = (entry.seq, entry.hash.clone(), entry.seq);
        cx.db.delete(&permit, entry);
        refs.iter().for_each(|found| cx.db.delete(&permit, found));
        targets.extend(refs.iter().map(|found| found.target));
        targets.extend(sets::release(cx, &permit, entry)?);
        if let Some(next) = cx.db.get::<GapRow>(key![entry.seq + 1])?.filter(|next| next.is_signed_by(&public_key)) {
            cx.db.discard::<GapRow>(key![next.first]);
            (gap.last, gap.after) = (next.last, next.after);
        }
        open = Some(gap);
    }
    for mut gap in finished.into_iter().chain(open).filter(|gap| gap.first <= gap.last) {
        gap.signature = signer.sign("gap", &gap.document())?;
        cx.db.put(&gap);
    }
    unused::release(cx, targets)?;
    cx.set_cursor(PRUNED_CURSOR, reached);
    Ok(has_more.then_some(reached))
}
