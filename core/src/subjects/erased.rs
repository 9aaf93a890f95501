//! Who has been erased.

use std::collections::BTreeSet;

use crate::{
    Cx, Id, Lookup, Result, key,
    schema::erasure::{ErasedHashRow, ErasureRow, ErasureStatus},
    store::query::Query,
};

pub(crate) fn rows_of_hashes(cx: &mut Cx, hashes: &BTreeSet<Lookup>) -> Result<Vec<ErasureRow>> {
    let found = cx.db.rows_of(hashes.iter().map(|hash| Query::<ErasedHashRow>::under(key![hash])))?;
    let ids: BTreeSet<Id> = found.iter().map(|row| row.erasure).collect();
    cx.db.get_many(ids.iter().map(|id| key![id]))
}

/// Whether an erasure has begun that is whole, or is of this purpose.
pub(crate) fn has_erased(cx: &mut Cx, hashes: &BTreeSet<Lookup>, purpose: Option<&str>) -> Result<bool> {
    let has_begun = |row: &ErasureRow| matches!(row.status, ErasureStatus::Deferred | ErasureStatus::Done);
    Ok(rows_of_hashes(cx, hashes)?
        .iter()
        .any(|row| has_begun(row) && row.purpose.as_deref().is_none_or(|it| Some(it) == purpose)))
}
