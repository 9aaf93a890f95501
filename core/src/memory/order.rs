//! The two indexes that listings read, and how their ranges are merged into one order, newest first.
//!
//! A record's position is the `seq` of its version in force. Once it has ended, the first listing that passes it moves it
//! below zero, by its end, where later listings stop short of it. Under an earlier clock they reach it again.

use std::collections::{BTreeMap, BTreeSet, btree_map::OccupiedEntry};

use super::hash_of_state_label;
use crate::{
    Cx, Id, Result, Time, key,
    schema::memory::RecordRow,
    store::{Value, query::Query},
};

/// Below every position of a record that has not ended.
fn position_of_end(ends: Time) -> i64 {
    ends.unix_micros() - Time::NEVER.unix_micros() - 1
}

impl RecordRow {
    /// Call this after a change to its version in force, its end or its namespace. The caller stores the record.
    pub(crate) fn relist(&mut self, cx: &Cx) -> Result<()> {
        let position = self.in_force.map(|seq| if cx.now < self.ends { seq } else { position_of_end(self.ends) });
        let namespace = self.namespace.as_deref().unwrap_or_default();
        let is_state = !namespace.is_empty() && namespace.starts_with(&hash_of_state_label(cx)?);
        self.listed = position.filter(|_| !is_state);
        self.listed_in_namespace = position.filter(|_| !namespace.is_empty());
        Ok(())
    }

    /// Leaves it without a version in force. No older one takes that place.
    pub(crate) fn vacate(&mut self) {
        (self.in_force, self.listed, self.listed_in_namespace) = (None, None, None);
    }

    pub(super) fn is_misplaced(&self, now: Time) -> bool {
        self.listed.or(self.listed_in_namespace).is_some_and(|position| (position >= 0) != (now < self.ends))
    }
}

#[derive(Clone, Copy)]
pub(super) enum Index {
    /// It has a run of positions for each partition.
    Listed,
    /// It has one for each namespace of each partition.
    Namespace,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Position {
    seq: i64,
    /// Records that have ended can share a `seq`.
    record: Id,
}

impl Position {
    /// Above every record.
    fn top() -> Self {
        Self { seq: i64::MAX, record: Id::default() }
    }
}

impl Index {
    fn query(self, prefix: Vec<Value>) -> Query<RecordRow> {
        Query::by(if let Self::Listed = self { RecordRow::BY_LISTED } else { RecordRow::BY_NAMESPACE }, prefix)
            .reverse()
    }

    fn run_of(self, record: &RecordRow) -> Vec<Value> {
        if let Self::Listed = self { key![record.partition] } else { key![record.partition, record.namespace] }
    }

    fn position_of(self, record: &RecordRow) -> Position {
        let seq = if let Self::Listed = self { record.listed } else { record.listed_in_namespace };
        Position { seq: seq.unwrap_or(i64::MIN), record: record.id }
    }
}

/// A stretch of an index that may hold many runs.
pub(super) struct Stretch {
    prefix: Vec<Value>,
    from: Vec<Value>,
    below: Option<Vec<Value>>,
}

impl Stretch {
    pub fn whole() -> Self {
        Self { prefix: Vec::new(), from: Vec::new(), below: None }
    }

    /// A partition's namespaces under a prefix. An empty prefix covers all but those of state.
    pub fn of_namespaces(cx: &Cx, partition: Id, prefix: &[u8]) -> Result<Vec<Self>> {
        let past = |prefix: &[u8]| [prefix, &[0xff; 17]].concat();
        let between = |from: Vec<u8>, below: Vec<u8>| Self {
            prefix: key![partition],
            from: key![from],
            below: Some(key![below]),
        };
        if !prefix.is_empty() {
            return Ok(vec![between(prefix.to_vec(), past(prefix))]);
        }
        let state = hash_of_state_label(cx)?;
        Ok(vec![between(past(&state), past(&[])), between(Vec::new(), state)])
    }
}

/// Several runs of one index, newest first.
pub(super) struct Merge {
    index: Index,
    /// Fetched, and not yet given out.
    fetched: BTreeMap<Position, Box<RecordRow>>,
    /// The runs that have more, each by the position that it has been read down to.
    open: BTreeSet<(Position, Vec<Value>)>,
}

impl Merge {
    pub fn of_partitions(partitions: impl Iterator<Item = Id>) -> Self {
        let open = partitions.map(|partition| (Position::top(), key![partition])).collect();
        Self { index: Index::Listed, fetched: BTreeMap::new(), open }
    }

    /// Finds the runs in some stretches by stepping from each to the next, so it reads no long run whole.
    pub fn of_stretches(cx: &mut Cx, index: Index, mut stretches: Vec<Stretch>, page: usize) -> Result<Self> {
        let (mut merge, page) = (Self { index, fetched: BTreeMap::new(), open: BTreeSet::new() }, page.max(16));
        while !stretches.is_empty() && !cx.db.is_spent() {
            let query = |it: &Stretch| {
                index.query(it.prefix.clone()).at_least(it.from.clone()).after(it.below.clone()).limit(page)
            };
            let pages = cx.db.each_of(stretches.iter().map(query))?;
            for (stretch, records) in std::mem::take(&mut stretches).into_iter().zip(pages) {
                if let Some(last) = records.get(page - 1) {
                    let below = Some(index.run_of(last).split_off(stretch.prefix.len()));
                    stretches.push(Stretch { below, ..stretch });
                }
                merge.take(cx.now, records, page);
            }
        }
        Ok(merge)
    }

    fn take(&mut self, now: Time, records: Vec<RecordRow>, page: usize) {
        let index = self.index;
        let is_in_reach = |record: &&RecordRow| index.position_of(record).seq > position_of_end(now);
        self.open.extend(
            records.get(page - 1).filter(is_in_reach).map(|last| (index.position_of(last), index.run_of(last))),
        );
        let records = records.into_iter().filter(|record| is_in_reach(&record));
        self.fetched.extend(records.map(|record| (index.position_of(&record), Box::new(record))));
    }

    /// Up to `page` further records. It is empty at the end.
    pub fn next(&mut self, cx: &mut Cx, page: usize) -> Result<Vec<RecordRow>> {
        loop {
            let unread = self.open.last().map(|(position, _)| *position);
            let is_safe = |entry: &OccupiedEntry<_, _>| Some(*entry.key()) >= unread;
            let safe = std::iter::from_fn(|| self.fetched.last_entry().filter(is_safe).map(OccupiedEntry::remove));
            let records: Vec<_> = safe.take(page).map(|record| *record).collect();
            if !records.is_empty() || unread.is_none() {
                return Ok(records);
            }
            // At the start, every run is at the top.
            let runs = std::iter::from_fn(|| {
                self.open.last().is_some_and(|(at, _)| Some(*at) == unread).then(|| self.open.pop_last())?
            });
            let (index, floor) = (self.index, position_of_end(cx.now) + 1);
            let query = |(Position { seq, record }, run)| {
                index.query(run).at_least(key![floor]).after(Some(key![seq, record])).limit(page)
            };
            let queries = Vec::from_iter(runs.map(query));
            let pages = if unread == Some(Position::top()) {
                cx.db.first_pages(queries, floor)
            } else {
                cx.db.each_of(queries)
            };
            for records in pages? {
                self.take(cx.now, records, page);
            }
        }
    }

    /// Reads no further in the runs of which this says so.
    pub fn close(&mut self, is_done: impl Fn(&[Value]) -> bool) {
        self.open.retain(|(_, run)| !is_done(run));
    }
}

pub(super) fn merge_namespaces(
    cx: &mut Cx,
    partitions: impl Iterator<Item = Id>,
    prefix: &[u8],
    page: usize,
) -> Result<Merge> {
    let stretches = partitions.map(|partition| Stretch::of_namespaces(cx, partition, prefix));
    let stretches = stretches.collect::<Result<Vec<_>>>()?.into_iter().flatten().collect();
    Merge::of_stretches(cx, Index::Namespace, stretches, page)
}
