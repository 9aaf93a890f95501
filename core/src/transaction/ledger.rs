//! Recording an act for the erasure ledger. The store keeps each line too, so that any ledger can be given it.

use super::ledger_text::LedgerKeys;
use crate::{
    Cx, Id, Result, Time, key,
    keys::{AssociatedData, from_json, to_json},
    schema::{
        acts::{Act, Entry},
        ledger::LineRow,
        retention::SweepRow,
    },
    store::{Stored, query::Query},
};

impl LineRow {
    /// Lines are sealed under the ledger's key, not the tenant's, since a purge's line outlives the tenant.
    pub fn entry(&self, keys: &LedgerKeys, tenant: Id) -> Result<Entry> {
        from_json(&keys.sealing.open(&AssociatedData::new(tenant, Self::TABLE.name, &self.key()), &self.entry)?)
    }
}

impl Cx<'_> {
    pub(crate) fn record(&mut self, act: Act) -> Result<()> {
        let id = Id::random(self.entropy)?;
        self.record_as(id, act)
    }

    pub(crate) fn record_as(&mut self, id: Id, act: Act) -> Result<()> {
        if !self.replaying {
            let (tenant, tenant_uid) = (self.tenant.name.clone(), self.tenant.uid);
            let at =
                if matches!(act, Act::Erase { .. } | Act::Finish { .. }) { self.believed_time()? } else { self.now };
            let entry = self.keep_line(Entry { id, tenant, tenant_uid, seq: 0, at, act })?;
            self.recorded.push(entry);
        }
        Ok(())
    }

    /// The time by which this transaction ends periods, so that its replay ends no more than it did.
    fn believed_time(&mut self) -> Result<Time> {
        let clock = SweepRow::load(&mut self.db, self.now)?;
        Ok(if self.on_system_clock && clock.doubts(self.now) { clock.trusted_at } else { self.now })
    }

    pub fn last_line(&mut self) -> Result<i64> {
        Ok(self.db.first(Query::<LineRow>::all().reverse())?.map_or(0, |line| line.seq))
    }

    pub(crate) fn seq_of_line(&mut self, id: Id) -> Result<Option<i64>> {
        Ok(self.db.first(Query::<LineRow>::by(LineRow::BY_ID, key![id]))?.map(|line| line.seq))
    }

    /// Gives an entry the next place in the tenant's order. A replayed one never moves forward, so of two copies of a
    /// line, that with the higher place is the later word.
    pub(crate) fn keep_line(&mut self, mut entry: Entry) -> Result<Entry> {
        entry.seq = entry.seq.max(self.last_line()? + 1);
        let associated = self.associated_data(LineRow::TABLE, key![entry.seq]);
        let sealed = self.tenant.ledger.sealing.seal(Id::default(), &associated, &to_json(&entry)?, self.entropy)?;
        self.db.put(&LineRow { seq: entry.seq, id: entry.id, entry: sealed });
        Ok(entry)
    }
}
