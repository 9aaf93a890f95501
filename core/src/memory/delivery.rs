//! The second half of a long read. What was chosen on a snapshot is checked again and audited under the lock, in batches.

use std::collections::{BTreeMap, VecDeque};

use super::{
    Record,
    filter::Filter,
    read::hand_over,
    visibility::{Asking, Reader, Seen},
};
use crate::{Cx, Id, Result, key, schema::memory::RecordRow};

/// A record that was chosen on a snapshot.
#[derive(Clone)]
pub(super) struct Pick {
    pub record: Id,
    pub score: Option<f64>,
}

#[derive(Clone)]
pub struct Picks {
    waiting: VecDeque<Pick>,
    /// What the search passed, and the next should not have to.
    misplaced: Vec<Id>,
    filter: Filter,
    asking: Asking,
    /// What the caller should know about the search.
    pub warning: Option<String>,
}

impl Picks {
    pub(super) fn new(reader: Reader, picks: impl Iterator<Item = Pick>, filter: Filter) -> Self {
        Self { waiting: picks.collect(), misplaced: reader.misplaced, filter, asking: reader.asking, warning: None }
    }

    pub fn count(&self) -> usize {
        self.waiting.len()
    }

    /// Adds a batch to `delivered`, with one audit entry, and says whether that was the last.
    pub fn deliver(&mut self, cx: &mut Cx, delivered: &mut Vec<Record>) -> Result<bool> {
        let mut reader = Reader::calling(cx, self.asking.clone())?;
        while !self.misplaced.is_empty() {
            let rest = self.misplaced.len().saturating_sub(cx.db.page_size(RecordRow::TABLE));
            relist(cx, &self.misplaced.split_off(rest))?;
            if cx.db.is_spent() {
                return Ok(false);
            }
        }
        let mut given = Vec::new();
        loop {
            let picks = Vec::from_iter(self.waiting.drain(..self.waiting.len().min(cx.db.page_size(RecordRow::TABLE))));
            let scores: BTreeMap<Id, Option<f64>> = picks.iter().map(|pick| (pick.record, pick.score)).collect();
            let mut records = cx.db.get_many::<RecordRow>(picks.iter().map(|pick| key![pick.record]))?;
            records.retain(|record| record.in_force.is_some());
            for (record, version) in reader.in_force(cx, records)? {
                if let Some(seen) = reader.see(cx, record, version)?
                    && self.filter.accepts(&seen)?
                {
                    given.push(Seen { score: scores[&seen.record.id], ..seen });
                }
            }
            if self.waiting.is_empty() || cx.db.is_spent() {
                delivered.extend(hand_over(cx, &mut reader, given)?);
                return Ok(self.waiting.is_empty());
            }
        }
    }
}

pub(super) fn relist(cx: &mut Cx, records: &[Id]) -> Result<()> {
    for mut stored in cx.db.get_many::<RecordRow>(records.iter().map(|id| key![id]))? {
        let mut record = stored.clone();
        record.relist(cx)?;
        cx.db.update(&mut stored, |stored| *stored = record);
    }
    Ok(())
}
