//! Adding to the outbox. An event is written in the transaction that causes it.

use crate::{
    Cx, Id, Result,
    schema::events::{EventRow, Facts, HostReference},
    store::{Json, query::Query},
};

pub(crate) const JOB_CANCELLED: &str = "job.cancelled";
pub(crate) const DECISION_CONTESTED: &str = "decision.contested";
pub(crate) const REFERENCES_ERASED: &str = "subject.erase.references";
pub(crate) const REFERENCES_CORRECTED: &str = "memory.correct.references";
pub(crate) const REFERENCES_EXPIRED: &str = "retention.references";

fn store(cx: &mut Cx, kind: &str, facts: Facts, references: &[HostReference]) -> Result<()> {
    let newest = cx.db.first(Query::<EventRow>::all().reverse())?;
    let id = Id::new(newest.map_or(0, |row| row.id.sequence()) + 1, cx.entropy)?;
    let (kind, at, facts) = (kind.to_owned(), cx.now, Json(facts));
    let mut row = EventRow { id, kind, at, facts, host_references: None, claimed_by: None, claimed_until: None };
    if !references.is_empty() {
        let key = cx.create_key()?;
        row.host_references = Some(cx.seal(key, &row, &references)?);
    }
    cx.db.put(&row);
    Ok(())
}

pub(crate) fn emit(cx: &mut Cx, kind: &str, facts: Facts) -> Result<()> {
    store(cx, kind, facts, &[])
}

pub(crate) fn hand_back(cx: &mut Cx, erasure: Option<Id>, references: &[HostReference]) -> Result<()> {
    let kind = if erasure.is_some() { REFERENCES_ERASED } else { REFERENCES_EXPIRED };
    emit_references(cx, kind, Facts { erasure, ..Facts::default() }, references)
}

/// An event that is only about references is left out if there are none.
pub(crate) fn emit_references(cx: &mut Cx, kind: &str, facts: Facts, references: &[HostReference]) -> Result<()> {
    if references.is_empty() { Ok(()) } else { store(cx, kind, facts, references) }
}
