//! Many erasures that wait for one approval.

use serde_json::json;

use super::{EraseSubject, Erasure, ask};
use crate::{
    Cx, Result,
    governance::{changes, changes::Edit},
    limits,
    schema::{erasure::ErasureRow, policy::Permission},
    transaction::audit::NewEntry,
};

/// The most rows in a batch, so that its approval fits in one transaction.
pub const MOST_ROWS: usize = 1000;

/// Stores each as pending. Once their change is approved, [`super::withdrawal::proceed`] begins them one by one.
pub fn ask_for_all(cx: &mut Cx, requests: &[EraseSubject], reason: &str) -> Result<Vec<Erasure>> {
    cx.require(Permission::SubjectsErase)?;
    limits::count("rows in one batch", requests.len(), MOST_ROWS)?;
    let (mut rows, mut subjects) = (Vec::new(), Vec::new());
    for request in requests {
        let (row, subject) = (ask(cx, request)?, cx.subject_of_request(&request.subject)?.id);
        let note = NewEntry::new("subject.erase.request").about([subject]).reference(&row.reference);
        cx.audit(note.detail(json!({"erasure": row.id})))?;
        rows.push(row);
        subjects.push(subject);
    }
    let (erasures, purposes) = rows.iter().map(|row| (row.id, row.purpose.clone())).unzip();
    let change = Some(changes::wait(cx, Edit::EraseMany { erasures, subjects, purposes }, None, reason)?.id);
    let store = |row| {
        let row = ErasureRow { change, ..row };
        cx.db.put(&row);
        row.view(cx, false)
    };
    rows.into_iter().map(store).collect()
}
