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

pub(crate) fn has_erased(cx: &mut Cx, hashes: &BTreeSet<Lookup>) -> Result<bool> {
    Ok(rows_of_hashes(cx, hashes)?
        .iter()
        .any(|row| matches!(row.status, ErasureStatus::Deferred | ErasureStatus::Done)))
}
