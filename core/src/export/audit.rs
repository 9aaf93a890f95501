//! A copy of the audit log, or of the entries that match a query.

use super::{Counts, Export, ExportKind, ExportReceipt, ExportedFile, authorise};
use crate::{
    Cx, Result,
    audit::query::{self, AuditEntries, AuditEntry},
    jobs::digests::DigestView,
    schema::{audit::AuditRow, policy::Permission},
};

pub struct AuditExporter {
    receipt: ExportReceipt,
    /// Absent after the last page.
    query: Option<AuditEntries>,
    /// One view for all pages, so that equal digests are equal throughout the copy.
    digests: DigestView,
    /// The copy ends with the entry that was the newest when it began.
    last: i64,
    rows: u64,
}

impl AuditExporter {
    pub fn new(cx: &mut Cx, query: AuditEntries) -> Result<Self> {
        let receipt = ExportReceipt::draft(cx, ExportKind::Audit, cx.holds_permission(Permission::Content), None)?;
        authorise(cx, &receipt)?;
        query.subject.0.as_ref().map(|subject| cx.hashes_of(subject)).transpose()?;
        Ok(Self { receipt, query: Some(query), digests: DigestView::for_caller(cx)?, last: cx.head()?.seq, rows: 0 })
    }

    /// Commit this before the first page is read.
    pub fn audit(&self, cx: &mut Cx) -> Result<()> {
        authorise(cx, &self.receipt)?;
        let subject = self.query.as_ref().and_then(|query| query.subject.0.as_ref());
        let about = cx.reach(cx.hashes_of_all(subject.into_iter())?)?.ids();
        cx.audit(self.receipt.note().about(about)).map(drop)
    }

    /// The next entries, which may be none. `None` after the last page.
    pub fn page(&mut self, cx: &mut Cx) -> Result<Option<Vec<AuditEntry>>> {
        authorise(cx, &self.receipt)?;
        let Some(wanted) = self.query.take() else { return Ok(None) };
        let mut page = query::page(cx, wanted.clone(), &mut self.digests)?;
        page.items.retain(|entry| entry.seq <= self.last);
        self.query = page.next.filter(|next| *next < self.last).map(|next| wanted.after(next));
        self.rows += page.items.len() as u64;
        Ok(Some(page.items))
    }

    pub fn sign(mut self, cx: &Cx, file: ExportedFile) -> Result<Export> {
        self.receipt.found = self.rows > 0;
        let counts = Counts::from_iter((self.rows > 0).then(|| (AuditRow::TABLE.name.to_owned(), self.rows)));
        self.receipt.sign(cx, vec![file], counts, Vec::new())
    }
}
