//! Recording an act for the erasure ledger. The store keeps each line too, so that any ledger can be given it.

use super::ledger_text::LedgerKeys;
use crate::{
    Cx, Entropy, Id, Result, key,
    keys::{AssociatedData, from_json, to_json},
    schema::{
        acts::{Act, Amendment, Entry},
        ledger::{AmendmentRow, LineRow, ParkedLineRow},
        tenant_state::LineMark,
    },
    store::{Json, Stored, needs_lock, query::Query},
};

/// An amendment with its place: it waits under that number until it goes into a line after that one.
#[derive(Clone)]
pub struct Noted {
    pub after_line: i64,
    pub number: i64,
    pub amendment: Amendment,
}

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
        if self.replaying {
            return Ok(());
        }
        // A replay must meet them first, as the act itself did.
        self.log_amendments(usize::MAX)?;
        self.add_line(id, act)
    }

    fn add_line(&mut self, id: Id, act: Act) -> Result<()> {
        if self.ticket.is_some() {
            return Err(needs_lock());
        }
        let (tenant, tenant_uid) = (self.tenant.name.clone(), self.tenant.uid);
        // So that its replay ends no more periods than this transaction did.
        let may_delete = matches!(
            act,
            Act::Erase { .. } | Act::EraseFor { .. } | Act::Proceed { .. } | Act::Finish { .. } | Act::Amend { .. }
        );
        let at = if may_delete || self.is_provisional() { self.believed } else { self.now };
        let entry = self.keep_line(Entry { id, tenant, tenant_uid, seq: 0, at, act })?;
        self.recorded.push(entry);
        Ok(())
    }

    pub(crate) fn amend(&mut self, amendment: Amendment) -> Result<()> {
        if !self.replaying {
            let number = self.db.first(Query::<AmendmentRow>::all().reverse())?.map_or(0, |last| last.number + 1);
            self.db.put(&AmendmentRow { number, amendment: Json(amendment.clone()) });
            let after_line = self.newest_line()?.seq;
            self.amendments.push(Noted { after_line, number, amendment });
        }
        Ok(())
    }

    pub fn is_waiting(&mut self, noted: &Noted) -> Result<bool> {
        Ok(self.db.get::<AmendmentRow>(key![noted.number])?.is_some_and(|row| row.amendment.0 == noted.amendment))
    }

    /// Puts so many of the waiting amendments in one line, and says whether that was all.
    pub fn log_amendments(&mut self, most: usize) -> Result<bool> {
        let rows = self.db.rows(Query::<AmendmentRow>::all().limit(most))?;
        rows.iter().for_each(|row| self.db.discard::<AmendmentRow>(row.key()));
        let amendments = Vec::from_iter(rows.into_iter().map(|row| row.amendment.0));
        let count = amendments.len();
        if count > 0 {
            self.add_line(Id::random(self.entropy)?, Act::Amend { amendments })?;
        }
        Ok(count < most)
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
        self.change_state(|state| state.newest_line = LineMark { seq: entry.seq, id: entry.id })?;
        Ok(entry)
    }
}

impl ParkedLineRow {
    fn associated_data(tenant: Id, id: Id) -> AssociatedData {
        AssociatedData::new(tenant, Self::TABLE.name, key![id].as_slice())
    }

    pub fn of(entry: &Entry, keys: &LedgerKeys, entropy: &dyn Entropy) -> Result<Self> {
        let associated = Self::associated_data(entry.tenant_uid, entry.id);
        let sealed = keys.sealing.seal(Id::default(), &associated, &to_json(entry)?, entropy)?;
        Ok(Self { tenant_uid: entry.tenant_uid, id: entry.id, entry: sealed })
    }

    pub fn entry(&self, keys: &LedgerKeys) -> Result<Entry> {
        from_json(&keys.sealing.open(&Self::associated_data(self.tenant_uid, self.id), &self.entry)?)
    }
}
