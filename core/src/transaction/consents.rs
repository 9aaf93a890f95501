//! Which consents are in force, and how they follow links between identifiers.

use crate::{
    Cx, Lookup, Result, key,
    schema::subjects::{ConsentRow, SubjectRow},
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

    /// For identifiers that have turned out to be one person's. A consent that they have withdrawn since, under any of
    /// them, ends.
    pub(super) fn share_consents(&mut self, group: &[SubjectRow]) -> Result<()> {
        let theirs = ConsentRow::under(&mut self.db, group.iter().map(|row| row.hash))?;
        for consent in theirs.iter().filter(|consent| consent.ended_at.is_none()) {
            let is_later = |other: &&ConsentRow| {
                other.purpose == consent.purpose
                    && other.hash != consent.hash
                    && other.ended_at > Some(consent.given_at)
            };
            let ended_at = theirs.iter().filter(is_later).find_map(|other| other.ended_at);
            group.iter().for_each(|row| self.db.put(&ConsentRow { hash: row.hash, ended_at, ..consent.clone() }));
        }
        Ok(())
    }
}
