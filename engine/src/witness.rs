//! What this process has seen of a tenant, so that it can tell when the database has gone back behind that.

use keepfor_core::{
    Cause, Error,
    schema::{acts::Amendment, tenant_state::LineMark},
    transaction::state::EntryMark,
};
use parking_lot::Mutex;

#[derive(Clone, Default)]
pub(crate) struct Seen {
    pub line: LineMark,
    /// The size of the ledger when the database was last found to have applied all of it.
    pub ledger_size: Option<u64>,
    /// The newest audit entry at this process's last amendment, while that may be in no line yet.
    pub amended_at: Option<EntryMark>,
}

#[derive(Default)]
pub(crate) struct Witness(Mutex<Inner>);

#[derive(Default)]
struct Inner {
    seen: Seen,
    /// This process's amendments that may be in no line yet, oldest first, and how many came before them.
    unlogged: Vec<Amendment>,
    logged: usize,
}

pub(crate) fn behind(why: impl std::fmt::Display) -> Error {
    Cause::StoreBehind.error(format!(
        "the database has gone back, as after a failover, and lacks an erasure, a hold or another change: {why}"
    ))
}

impl Witness {
    /// Take this before a transaction begins, which then must have all of it.
    pub fn seen(&self) -> Seen {
        self.0.lock().seen.clone()
    }

    pub fn saw(&self, line: LineMark, ledger_size: Option<u64>) {
        let seen = &mut self.0.lock().seen;
        if line.seq > seen.line.seq {
            seen.line = line;
        }
        seen.ledger_size = ledger_size.or(seen.ledger_size);
    }

    pub fn amended(&self, amendments: Vec<Amendment>, entry: EntryMark) {
        let mut inner = self.0.lock();
        inner.unlogged.extend(amendments);
        inner.seen.amended_at = Some(entry);
    }

    /// How many amendments this process has made so far, if any of them may be in no line.
    pub fn count_if_unlogged(&self) -> Option<usize> {
        let inner = self.0.lock();
        (!inner.unlogged.is_empty()).then(|| inner.logged + inner.unlogged.len())
    }

    /// Those amendments, with the same count.
    pub fn unlogged(&self) -> (Vec<Amendment>, usize) {
        let inner = self.0.lock();
        (inner.unlogged.clone(), inner.logged + inner.unlogged.len())
    }

    /// Lets go of the first so many that it ever made.
    pub fn release(&self, count: usize) {
        let mut inner = self.0.lock();
        let more = count.saturating_sub(inner.logged);
        inner.unlogged.drain(..more);
        inner.logged += more;
        if inner.unlogged.is_empty() {
            inner.seen.amended_at = None;
        }
    }
}
