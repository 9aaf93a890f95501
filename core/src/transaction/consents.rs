//! Which consents are in force, and how they follow links between identifiers.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    Cx, Lookup, Result, key,
    schema::{
        erasure::{ErasedHashRow, ErasureRow},
        subjects::{ConsentRow, SubjectRow},
    },
    store::query::Query,
    transaction::db::Db,
};

impl ConsentRow {
    pub(crate) fn under(db: &mut Db, hashes: impl IntoIterator<Item = Lookup>) -> Result<Vec<Self>> {
        db.rows_of(hashes.into_iter().map(|hash| Query::under(key![hash])))
    }

    pub(crate) fn is_live_for(&self, purpose: &str) -> bool {
        self.ended_at.is_none() && self.purpose == purpose
    }
}

impl Cx<'_> {
    /// Whether a purpose requires a consent that the person with these hashes has not given.
    pub(crate) fn lacks_consent(
        &mut self,
        hashes: impl IntoIterator<Item = Lookup>,
        purpose: Option<&str>,
    ) -> Result<bool> {
        let Some(purpose) = purpose.filter(|it| self.tenant.admission.consent.contains(*it)) else { return Ok(false) };
        Ok(!ConsentRow::under(&mut self.db, hashes)?.iter().any(|row| row.is_live_for(purpose)))
    }

    /// Ends those to one purpose, or to all.
    pub(crate) fn end_consents(
        &mut self,
        hashes: impl IntoIterator<Item = Lookup>,
        purpose: Option<&str>,
    ) -> Result<()> {
        let now = self.now;
        for mut row in ConsentRow::under(&mut self.db, hashes)? {
            if row.is_live_for(purpose.unwrap_or(&row.purpose)) {
                self.db.update(&mut row, |row| row.ended_at = Some(now));
            }
        }
        Ok(())
    }

    /// Each purpose that was withdrawn or erased under any of these hashes, with the place of the latest such ledger line.
    pub(crate) fn withdrawals(&mut self, hashes: &[Lookup]) -> Result<BTreeMap<String, i64>> {
        let found = self.db.rows_of(hashes.iter().map(|hash| Query::<ErasedHashRow>::under(key![hash])))?;
        let (ids, mut latest) = (BTreeSet::from_iter(found.iter().map(|row| row.erasure)), BTreeMap::new());
        for row in self.db.get_many::<ErasureRow>(ids.iter().map(|id| key![id]))? {
            // One that waits for approval has no line.
            if let Some(purpose) = row.purpose
                && let Some(seq) = self.seq_of_line(row.id)?
            {
                latest.entry(purpose).and_modify(|known: &mut i64| *known = seq.max(*known)).or_insert(seq);
            }
        }
        Ok(latest)
    }

    /// Ends each consent under `given` that was withdrawn later under `withdrawn`, and gives those that stay in force.
    /// The ledger's order says what is later, since clocks differ.
    pub(crate) fn end_withdrawn_consents(&mut self, given: &[Lookup], withdrawn: &[Lookup]) -> Result<Vec<ConsentRow>> {
        let mut live = ConsentRow::under(&mut self.db, given.iter().copied())?;
        live.retain(|row| row.ended_at.is_none());
        let (withdrawals, now) = (self.withdrawals(if live.is_empty() { &[] } else { withdrawn })?, self.now);
        for row in &mut live {
            if let Some(&withdrawal) = withdrawals.get(&row.purpose)
                && self.seq_of_line(row.id)? < Some(withdrawal)
            {
                self.db.update(row, |row| row.ended_at = Some(now));
            }
        }
        live.retain(|row| row.ended_at.is_none());
        Ok(live)
    }

    /// For identifiers that have turned out to be one person's. A consent that they have withdrawn since, under any of
    /// them, ends.
    pub(super) fn share_consents(&mut self, group: &[SubjectRow]) -> Result<()> {
        let hashes = Vec::from_iter(group.iter().map(|row| row.hash));
        let live = self.end_withdrawn_consents(&hashes, &hashes)?;
        let mut stored = BTreeSet::from_iter(live.iter().map(|row| (row.hash, row.id)));
        for consent in &live {
            for &hash in hashes.iter().filter(|&&hash| stored.insert((hash, consent.id))) {
                self.db.put(&ConsentRow { hash, ..consent.clone() });
            }
        }
        Ok(())
    }
}
