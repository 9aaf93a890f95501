//! Which tables this process's latest commits wrote, for as long as no other process's came between them.

use keepfor_core::store::Stamp;

use crate::stamp::COMMIT_COUNT;

#[derive(Default)]
pub struct OwnCommits {
    /// The stamps before the first of them and after the last.
    first: Stamp,
    last: Stamp,
    /// For each table that they wrote, the stamp after the last that did.
    written: Vec<(&'static str, Stamp)>,
}

impl OwnCommits {
    /// `before` was read under the writer's lock, and the commit is known to have reached the log.
    pub fn add(&mut self, before: Stamp, after: Stamp, tables: &[&'static str]) {
        if after[COMMIT_COUNT] != before[COMMIT_COUNT].wrapping_add(1) {
            return;
        }
        if before != self.last {
            self.first = before;
            self.written.clear();
        }
        self.last = after;
        self.written.retain(|(table, _)| !tables.contains(table));
        self.written.extend(tables.iter().map(|table| (*table, after)));
    }

    pub fn end_at(&self, now: Stamp) -> bool {
        now == self.last
    }

    /// The earliest stamp at which the table is known to have been as it is `now`.
    pub fn stamp_of(&self, table: &str, now: Stamp) -> Stamp {
        let since = || self.written.iter().find(|(name, _)| *name == table).map_or(self.first, |(_, stamp)| *stamp);
        if now == self.last { since() } else { now }
    }
}
