//! Which consents are in force, and how they follow links between identifiers.

use crate::{
    Cx, Lookup, Result, key,
    schema::{
        erasure::{ErasedHashRow, ErasureRow, ErasureStatus},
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

    /// The erasures of one purpose that have begun under any of these hashes. Each withdrawal is one.
    pub(crate) fn withdrawals(&mut self, hashes: &[Lookup]) -> Result<Vec<ErasureRow>> {
        let found = self.db.rows_of(hashes.iter().map(|hash| Query::<ErasedHashRow>::under(key![hash])))?;
        let mut rows = self.db.get_many::<ErasureRow>(found.iter().map(|row| key![row.erasure]))?;
        rows.retain(|row| row.purpose.is_some() && matches!(row.status, ErasureStatus::Deferred | ErasureStatus::Done));
        Ok(rows)
    }

    /// Ends each consent under `given` that was withdrawn later under `withdrawn`. The ledger's order says what is later,
    /// since clocks differ.
    pub(crate) fn end_withdrawn_consents(&mut self, given: &[Lookup], withdrawn: &[Lookup]) -> Result<()> {
        let mut live = ConsentRow::under(&mut self.db, given.iter().copied())?;
        live.retain(|row| row.ended_at.is_none());
        let (withdrawals, now) = (self.withdrawals(if live.is_empty() { &[] } else { withdrawn })?, self.now);
        for mut row in live {
            for withdrawal in &withdrawals {
                if withdrawal.purpose.as_ref() == Some(&row.purpose)
                    && self.seq_of_line(row.id)? < self.seq_of_line(withdrawal.id)?
                {
                    self.db.update(&mut row, |row| row.ended_at = Some(now));
                }
            }
        }
        Ok(())
    }

    /// For identifiers that have turned out to be one person's. A consent that they have withdrawn since, under any of
    /// them, ends.
    pub(super) fn share_consents(&mut self, group: &[SubjectRow]) -> Result<()> {
        let hashes = Vec::from_iter(group.iter().map(|row| row.hash));
        self.end_withdrawn_consents(&hashes, &hashes)?;
        for consent in ConsentRow::under(&mut self.db, hashes)?.iter().filter(|consent| consent.ended_at.is_none()) {
            group.iter().for_each(|row| self.db.put(&ConsentRow { hash: row.hash, ..consent.clone() }));
        }
        Ok(())
    }
}
