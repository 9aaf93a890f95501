//! Withdrawing consent: an erasure of one purpose that waits for no approval, and hides whatever the ledger's state.

use super::{EraseSubject, Erasure, advance_and_follow, ask, begin, hide};
use crate::{
    Cx, Error, Id, Lookup, Result, key, request,
    schema::{
        acts::Act,
        erasure::{ErasureRow, ErasureStatus},
        policy::Purpose,
        subjects::ConsentRow,
        tenants::{ChangeRow, ChangeStatus},
    },
    store::query::Query,
};

request! {
    /// Ends the person's consent to a purpose, and erases that purpose's jobs and memory about them. It waits for no
    /// approval. Everything is hidden at once, and deleted as soon as holds, keep-for and the erasure ledger allow.
    WithdrawConsent {
        /// One that requires consent, or that the person has consented to.
        purpose: String,
    }
}

pub(crate) fn withdraw(cx: &mut Cx, WithdrawConsent { purpose }: WithdrawConsent) -> Result<Erasure> {
    let person = cx.person()?;
    let hashes = cx.reach_of(&person)?.hashes;
    let has_consented = ConsentRow::under(&mut cx.db, hashes)?.iter().any(|row| row.purpose == purpose);
    let rests_on_consent = |it: &Purpose| it.consent.is_some() || it.basis.as_deref() == Some("consent");
    if !has_consented && !cx.policy.purposes.get(&purpose).is_some_and(rests_on_consent) {
        cx.policy.check_purpose(&purpose)?;
        let why = "that purpose does not rest on consent, so there is none to withdraw; the person can object to it";
        return Err(Error::invalid(why));
    }
    let mut row =
        ErasureRow { awaits_ledger: Some(true), ..ask(cx, &EraseSubject::new(person, "withdrawal").purpose(purpose))? };
    hide(cx, &mut row, None)?;
    row.view(cx, false)
}

pub(crate) fn replay(cx: &mut Cx, id: Id, hashes: Vec<Lookup>, purpose: String) -> Result<()> {
    let row = ErasureRow::new(cx, id, None, Some(purpose), &hashes.into_iter().collect());
    hide(cx, &mut ErasureRow { awaits_ledger: Some(true), ..row }, None)
}

fn is_approved(cx: &mut Cx, row: &ErasureRow) -> Result<bool> {
    let change = cx.db.get_many::<ChangeRow>(row.change.map(|id| key![id]))?.pop();
    Ok(row.status == ErasureStatus::Pending && change.is_some_and(|change| change.status == ChangeStatus::Applied))
}

/// The erasures that need only a line of the ledger to go on: withdrawals, and the rest of a batch that was approved.
pub fn ready(cx: &mut Cx) -> Result<Vec<Id>> {
    let mut ready = cx.db.rows(Query::<ErasureRow>::by(ErasureRow::BY_AWAITING, Vec::new()))?;
    for row in cx.db.rows(Query::<ErasureRow>::by(ErasureRow::BY_STATUS, key![ErasureStatus::Pending]))? {
        ready.extend(is_approved(cx, &row)?.then_some(row));
    }
    Ok(ready.iter().map(|row| row.id).collect())
}

/// Goes on with one of those, unless another process has.
pub fn proceed(cx: &mut Cx, id: Id) -> Result<()> {
    match cx.db.get::<ErasureRow>(key![id])? {
        Some(mut row) if row.awaits_ledger.is_some() => {
            cx.record(Act::Proceed { erasure: id })?;
            cx.db.update(&mut row, |row| row.awaits_ledger = None);
            advance_and_follow(cx, &mut row)
        }
        Some(mut row) if is_approved(cx, &row)? => begin(cx, &mut row, None),
        _ => Ok(()),
    }
}
