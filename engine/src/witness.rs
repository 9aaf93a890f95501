//! What this process has seen of a tenant, so that it can tell when the database has gone back behind that, and can put
//! back what no ledger has yet.

use std::collections::VecDeque;

use keepfor_core::{
    Cause, Error,
    schema::{ledger::LineRow, tenant_state::LineMark},
    transaction::ledger::Noted,
};
use parking_lot::Mutex;

/// Most lines reach a ledger just after their commit, so only the newest few can be in none.
pub(crate) const KEPT_LINES: usize = 16;

#[derive(Clone, Default)]
pub(crate) struct Seen {
    pub line: LineMark,
    /// The size of the ledger when the database was last found to have applied all of it.
    pub ledger_size: Option<u64>,
    /// This process's last amendment, while that may be in no line yet.
    pub amendment: Option<Noted>,
}

#[derive(Default)]
pub(crate) struct Witness(Mutex<Inner>);

#[derive(Default)]
struct Inner {
    seen: Seen,
    /// The newest lines, oldest first and with none left out.
    lines: VecDeque<LineRow>,
    /// This process's amendments that may be in no line yet, oldest first, and how many came before them.
    unlogged: Vec<Noted>,
    logged: usize,
    /// The database failed between a line's commit and its passing on to the ledger.
    owes_lines: bool,
}

pub(crate) fn behind(why: impl std::fmt::Display) -> Error {
    Cause::StoreBehind.error(format!(
        "the database has gone back, as after a failover, and lacks an erasure, a hold or another change: {why}"
    ))
}

/// Threads report their commits in any order.
fn latest<'n>(amendments: impl Iterator<Item = &'n Noted>) -> Option<Noted> {
    amendments.max_by_key(|noted| (noted.after_line, noted.number)).cloned()
}

impl Witness {
    /// Take this before a transaction begins, which then must have all of it.
    pub fn seen(&self) -> Seen {
        self.0.lock().seen.clone()
    }

    /// `lines` are those after one that was seen before, or the newest [`KEPT_LINES`] of them.
    pub fn saw(&self, lines: Vec<LineRow>, ledger_size: Option<u64>) {
        let Inner { seen, lines: kept, .. } = &mut *self.0.lock();
        for line in lines {
            if line.seq > seen.line.seq {
                seen.line = LineMark { seq: line.seq, id: line.id };
                kept.push_back(line);
            }
        }
        kept.drain(..kept.len().saturating_sub(KEPT_LINES));
        seen.ledger_size = ledger_size.or(seen.ledger_size);
    }

    pub fn lines(&self) -> Vec<LineRow> {
        self.0.lock().lines.iter().cloned().collect()
    }

    pub fn owes_lines(&self) -> bool {
        self.0.lock().owes_lines
    }

    pub fn set_owes_lines(&self, owes: bool) {
        self.0.lock().owes_lines = owes;
    }

    pub fn amended(&self, amendments: Vec<Noted>) {
        let mut inner = self.0.lock();
        inner.seen.amendment = latest(inner.seen.amendment.iter().chain(&amendments));
        inner.unlogged.extend(amendments);
    }

    /// How many amendments this process has made so far, if any of them may be in no line.
    pub fn count_if_unlogged(&self) -> Option<usize> {
        let inner = self.0.lock();
        (!inner.unlogged.is_empty()).then(|| inner.logged + inner.unlogged.len())
    }

    /// Those amendments, with the same count.
    pub fn unlogged(&self) -> (Vec<Noted>, usize) {
        let inner = self.0.lock();
        (inner.unlogged.clone(), inner.logged + inner.unlogged.len())
    }

    /// Lets go of the first so many that it ever made.
    pub fn release(&self, count: usize) {
        let mut inner = self.0.lock();
        let more = count.saturating_sub(inner.logged);
        inner.unlogged.drain(..more);
        inner.logged += more;
        inner.seen.amendment = latest(inner.unlogged.iter());
    }
}
