//! What an outsider is given: every leaf up to a checkpoint, with the hashes of whole subtrees for what is pruned.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use tlog_tiles::record_hash;

use crate::{
    Bytes, Cx, Error, Result,
    audit::{gaps, leaf, tree},
    key,
    schema::{
        audit::{AuditRow, SignedRow, TileRow},
        policy::Permission,
    },
    store::query::Query,
};

/// One line of `log.jsonl`.
#[derive(Serialize, Deserialize)]
#[serde(untagged, deny_unknown_fields)]
pub enum LogLine {
    Leaf { leaf: Bytes },
    Pruned { hash: Bytes, leaves: u64 },
}

/// Reads the leaves of one checkpoint, a tile at a time. It holds no transaction.
pub struct LogReader {
    leaves: u64,
    next: u64,
    /// The leaves from this one up to `next` are pruned, and have no line yet.
    written: u64,
    /// Every entry up to this `seq` that is absent is known to be pruned.
    pruned_through: i64,
}

impl LogReader {
    pub fn new(signed: &SignedRow) -> Self {
        Self { leaves: signed.leaves as u64, next: 0, written: 0, pruned_through: 0 }
    }

    /// The next lines, which may be none. `None` after the last.
    pub fn page(&mut self, cx: &mut Cx) -> Result<Option<Vec<LogLine>>> {
        cx.require(Permission::Audit)?;
        if self.next == self.leaves {
            return Ok(None);
        }
        let broken = || Error::integrity("audit_broken", "the audit log does not verify; run `keepfor audit verify`");
        let tile = cx.db.get::<TileRow>(key![0_i64, (self.next / tree::WIDTH) as i64])?.ok_or_else(broken)?;
        let leaves = Vec::from_iter(tile.leaves().take((self.leaves - self.next) as usize));
        let ((first, _), (last, _)) = leaves.first().zip(leaves.last()).ok_or_else(broken)?;
        let entries = cx.db.rows(Query::<AuditRow>::all().at_least(key![first]).at_most(key![last]))?;
        let entries = BTreeMap::from_iter(entries.iter().map(|entry| (entry.seq, entry)));
        // No subtree spans a checkpoint that was given out, so each can be compared with these lines alone.
        let signed = cx.db.rows(Query::<SignedRow>::all().at_least(key![first]).at_most(key![last]))?;
        let signed = BTreeSet::from_iter(signed.iter().map(|row| row.leaves as u64).chain([self.leaves]));
        let (chain, mut lines) = (tree::format_1_head(cx)?, Vec::new());
        for &(seq, hash) in &leaves {
            if let Some(entry) = entries.get(&seq) {
                let leaf = leaf::of(entry, chain.as_ref().filter(|_| self.next == 0));
                (record_hash(&leaf).0 == hash).then_some(()).ok_or_else(broken)?;
                self.add_pruned(cx, &mut lines)?;
                lines.push(LogLine::Leaf { leaf: Bytes(leaf) });
                self.written += 1;
            } else if seq > self.pruned_through {
                self.pruned_through = gaps::nearest(cx, seq)?.filter(|gap| seq <= gap.last).ok_or_else(broken)?.last;
            }
            self.next += 1;
            if signed.contains(&self.next) {
                self.add_pruned(cx, &mut lines)?;
            }
        }
        Ok(Some(lines))
    }

    fn add_pruned(&mut self, cx: &mut Cx, lines: &mut Vec<LogLine>) -> Result<()> {
        while self.written < self.next {
            let height = self.written.trailing_zeros().min((self.next - self.written).ilog2());
            let hash = tree::subtree(cx, height as u8, self.written >> height)?;
            lines.push(LogLine::Pruned { hash: hash.into(), leaves: 1 << height });
            self.written += 1 << height;
        }
        Ok(())
    }
}
