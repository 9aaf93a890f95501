//! The rows that a process has lately read or written in one tenant, still sealed.
//!
//! They are only a guess at what the database holds. A call that runs on them is committed, or answered, only once the
//! database has confirmed each row that it read. So a wrong guess costs a round trip, and never gives a wrong answer.

use std::{collections::BTreeSet, ops::Bound};

use parking_lot::Mutex;

use crate::{
    schema::{
        audit::AuditSetRow,
        backlog::TaskRow,
        jobs::{JobRow, TreeRow},
        memory::{GroupRow, RecordRow, VersionRow},
        ownership::ResourceRow,
        sources::{FlaggedSourceRow, SourceRow},
        subjects::{ConsentRow, RestrictionRow, SubjectRow},
        tenants::KeyRow,
    },
    store::{Action, Row, Scan, Table, Value, Write, memory::Rows},
};

const MOST_BYTES: usize = 32 << 20;

/// What the calls of a job read again and again.
const MIRRORED: &[&Table] = &[
    KeyRow::TABLE,
    SubjectRow::TABLE,
    RestrictionRow::TABLE,
    ConsentRow::TABLE,
    TreeRow::TABLE,
    JobRow::TABLE,
    RecordRow::TABLE,
    VersionRow::TABLE,
    GroupRow::TABLE,
    SourceRow::TABLE,
    FlaggedSourceRow::TABLE,
    TaskRow::TABLE,
    AuditSetRow::TABLE,
    ResourceRow::TABLE,
];

/// A scan without its far end, which moves with the clock in a listing.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Question {
    table: &'static str,
    index: Option<usize>,
    prefix: Vec<Value>,
    /// With whether it is included.
    start: Option<(Vec<Value>, bool)>,
    reverse: bool,
    limit: usize,
}

impl Question {
    fn of(scan: &Scan) -> Self {
        let Scan { index, reverse, limit, .. } = *scan;
        let start = match if reverse { &scan.upper } else { &scan.lower } {
            Bound::Included(values) => Some((values.clone(), true)),
            Bound::Excluded(values) => Some((values.clone(), false)),
            Bound::Unbounded => None,
        };
        Self { table: scan.table.name, index, prefix: scan.prefix.clone(), start, reverse, limit }
    }
}

#[derive(Default)]
pub struct Mirror(Mutex<Copies>);

#[derive(Default)]
struct Copies {
    rows: Rows,
    asked: BTreeSet<Question>,
    /// Of all that was ever added.
    bytes: usize,
}

impl Copies {
    fn apply(&mut self, write: Write) {
        let size = |value: &Value| if let Value::Bytes(bytes) = value { 48 + bytes.len() } else { 48 };
        self.bytes += match &write.action {
            Action::Put(row) => 256 * (1 + write.table.indexes.len()) + row.iter().map(size).sum::<usize>(),
            _ => 0,
        };
        self.rows.apply(write);
    }

    fn make_room(&mut self) {
        if self.bytes > MOST_BYTES {
            *self = Self::default();
        }
    }
}

impl Mirror {
    pub(super) fn covers(table: &Table) -> bool {
        MIRRORED.iter().any(|mirrored| mirrored.name == table.name)
    }

    /// So that what has been erased does not linger in a process's memory.
    pub fn clear(&self) {
        *self.0.lock() = Copies::default();
    }

    pub(super) fn guess(&self, scan: &Scan) -> Option<Vec<Row>> {
        let copies = Self::covers(scan.table).then(|| self.0.lock())?;
        let rows = copies.rows.scan(scan);
        let is_one_row = scan.index.is_none() && scan.prefix.len() == scan.table.key.len() && !rows.is_empty();
        (is_one_row || copies.asked.contains(&Question::of(scan))).then_some(rows)
    }

    /// Takes the database's answer in place of whatever it had in that range.
    pub(super) fn learn(&self, scan: &Scan, rows: &[Row]) {
        let Some(mut copies) = Self::covers(scan.table).then(|| self.0.lock()) else { return };
        copies.make_room();
        let (tenant, table, mut range) = (scan.tenant, scan.table, Scan { limit: usize::MAX, ..scan.clone() });
        if let Some(last) = rows.last().filter(|_| rows.len() == scan.limit) {
            *(if scan.reverse { &mut range.lower } else { &mut range.upper }) = Bound::Included(scan.position_of(last));
        }
        let gone = copies.rows.scan(&range).into_iter().map(|row| Action::Delete { key: table.key_of(&row) });
        for action in gone.chain(rows.iter().cloned().map(Action::Put)) {
            copies.apply(Write { tenant, table, action });
        }
        copies.bytes += 256;
        copies.asked.insert(Question::of(scan));
    }

    /// For writes that are committed.
    pub(super) fn follow(&self, writes: Vec<Write>) {
        let mut copies = self.0.lock();
        copies.make_room();
        writes.into_iter().for_each(|write| copies.apply(write));
    }
}
