//! What is in a copy of a subject's or a tenant's data, and what is left out. The engine only writes the files.
//!
//! To export a new table, give it a line in [`recipes`].

pub mod audit;
mod fate;
mod owned;
mod paging;
mod recipes;
pub mod report;
mod rows;
mod selection;
mod withholding;

use std::collections::{BTreeMap, BTreeSet};

use fate::Fates;
pub use paging::{Cursor, Line};
use recipes::Select;
use selection::Selection;
use serde::Serialize;
use serde_json::json;
use withholding::Withholding;

use crate::{
    Cx, Error, Id, Result, Time, answer,
    jobs::{digests::DigestView, recipients::Recipient},
    schema::{identifier::Subject, policy::Permission, register::TABLES},
    store::Table,
    string_enum, subjects,
    transaction::audit::NewEntry,
};

string_enum! {
    /// What a copy covers, and whom it was made for.
    ExportKind {
        /// A subject's bundle, made by a member.
        Subject = "subject_export",
        /// A person's bundle, made for them by the host.
        Own = "own_export",
        /// Every table of the tenant.
        Tenant = "tenant_export",
        /// Entries of the audit log.
        Audit = "audit_export",
    }
}

string_enum! {
    /// Why a copy lacks some content.
    LeftOutReason {
        /// The copy was made without content.
        NoContent = "no_content",
        /// Processing is restricted for a subject that it is about.
        SubjectRestricted = "subject_restricted",
        /// It is erased, and is only stored until a hold or keep-for period ends.
        ErasureDeferred = "erasure_deferred",
        /// A wall closes it to the member who made the copy.
        Wall = "wall",
        /// It is its owner's alone. Their own bundle has it.
        Personal = "personal",
        /// It is from a job about someone else, or was made from other people's data, and nobody has reviewed this copy.
        AboutOthers = "about_others",
        /// It is the reason for a legal hold, which a bundle has only if its exporter asks for that.
        HoldReason = "hold_reason",
    }
}

answer! {
    /// Content that a copy lacks. The rows themselves are in it, each with the reason as its `left_out`.
    LeftOut {
        /// Why it was withheld.
        reason: LeftOutReason,
        /// Absent where the reason is not about one job.
        job: Option<Id>,
        /// The tables that those rows are in.
        tables: Vec<String>,
        /// How many rows lack their content.
        rows: u64,
    }
}

answer! {
    /// One file of a copy, as its receipt lists it.
    ExportedFile {
        /// Its name within the copy.
        name: String,
        /// Its size, uncompressed.
        bytes: u64,
        /// The digest of its bytes, in hexadecimal.
        sha256: String,
    }
}

answer! {
    /// Signed, and names nobody.
    ExportReceipt {
        /// What the copy covers.
        kind: ExportKind,
        /// The `export` of its audit entry.
        id: Id,
        /// The id of the tenant whose key signs it.
        tenant: String,
        /// When the export began.
        at: Time,
        /// Whether the copy was made with content.
        content: bool,
        /// False if nothing was held about the subject.
        found: bool,
        /// The case number that the request gave.
        reference: Option<String>,
        /// Every file of the copy but the receipt itself.
        files: Vec<ExportedFile>,
        /// By the tenant's Ed25519 key, over the other fields.
        signature: String,
    }
}

answer! {
    /// What a finished export holds and lacks.
    Export {
        /// The `export` of its audit entry.
        id: Id,
        /// False if nothing is held about the subject.
        found: bool,
        /// Rows by table, for the tables that have any.
        counts: BTreeMap<String, u64>,
        /// The content that was withheld, and why.
        left_out: Vec<LeftOut>,
        /// The signed list of its files, with their digests.
        receipt: ExportReceipt,
    }
}

impl ExportedFile {
    #[doc(hidden)]
    pub fn new(name: String, bytes: u64, sha256: &[u8]) -> Self {
        Self { name, bytes, sha256: hex::encode(sha256) }
    }
}

impl ExportReceipt {
    fn draft(cx: &Cx, kind: ExportKind, content: bool, reference: Option<String>) -> Result<Self> {
        let (id, tenant, at) = (Id::random(cx.entropy)?, cx.tenant.name.clone(), cx.now);
        Ok(Self { kind, id, tenant, at, content, found: true, reference, files: Vec::new(), signature: String::new() })
    }

    fn note(&self) -> NewEntry {
        let event = match self.kind {
            ExportKind::Subject | ExportKind::Own => "subject.export",
            ExportKind::Tenant => "tenant.export",
            ExportKind::Audit => "audit.export",
        };
        let Self { id, kind, content, found, reference, .. } = self;
        NewEntry::new(event)
            .detail(json!({"export": id, "kind": kind, "content": content, "found": found, "reference": reference}))
            .reference(reference)
    }

    fn sign(mut self, cx: &Cx, files: Vec<ExportedFile>, counts: Counts, left_out: Vec<LeftOut>) -> Result<Export> {
        self.files = files;
        self.signature = cx.tenant.signer()?.sign("receipt", &self)?;
        Ok(Export { id: self.id, found: self.found, counts, left_out, receipt: self })
    }
}

/// Of the manifest and the files beside it. New tables and fields do not raise it.
const EXPORT_FORMAT: i64 = 1;

type Counts = BTreeMap<String, u64>;

/// What a copy says about itself.
#[derive(Serialize)]
pub struct Manifest {
    pub format: i64,
    pub kind: ExportKind,
    pub id: Id,
    pub tenant: String,
    pub at: Time,
    pub content: bool,
    pub found: bool,
    pub reference: Option<String>,
    pub tables: Vec<ManifestTable>,
    pub left_out: Vec<LeftOut>,
    /// What no copy of this kind has, by table.
    pub never_copied: BTreeMap<&'static str, &'static str>,
    /// In a bundle, where jobs that had the subject's data were allowed to send it.
    pub recipients: Vec<Recipient>,
}

#[derive(Serialize)]
pub struct ManifestTable {
    pub table: &'static str,
    pub personal_data: &'static str,
    pub rows: u64,
}

/// One export under way. It holds no transaction, so each page is read in a short one of its own.
pub struct Exporter {
    receipt: ExportReceipt,
    /// Absent in a tenant's export.
    subject: Option<Selection>,
    withholding: Withholding,
    fates: Fates,
    plain_digests: DigestView,
    keyed_digests: DigestView,
    counts: Counts,
    /// A restriction or a consent has a row under each of the person's hashes, and a bundle shows it once.
    shown: BTreeSet<Id>,
    /// Whether a bundle has the reasons for holds.
    hold_reasons: bool,
}

fn authorise(cx: &Cx, receipt: &ExportReceipt) -> Result<()> {
    match receipt.kind {
        ExportKind::Own => return Ok(()),
        ExportKind::Subject => cx.require(Permission::SubjectsExport)?,
        ExportKind::Tenant => cx.require(Permission::Admin)?,
        ExportKind::Audit => cx.require(Permission::Audit)?,
    }
    if receipt.content { cx.require(Permission::Content) } else { Ok(()) }
}

impl Exporter {
    pub fn of_subject(cx: &mut Cx, subject: &Subject, content: bool, reference: Option<String>) -> Result<Self> {
        subjects::check_reference(&reference, Some(subject))?;
        Self::new(cx, ExportReceipt::draft(cx, ExportKind::Subject, content, reference)?, Some(subject))
    }

    /// For a member who may see them in the list of holds.
    pub fn with_hold_reasons(self, cx: &Cx) -> Result<Self> {
        cx.require(Permission::Governance).map(|()| Self { hold_reasons: true, ..self })
    }

    /// The host has authenticated the person, so no permission is asked and no wall binds.
    pub fn for_person(cx: &mut Cx, person: &Subject) -> Result<Self> {
        if !person.kind.is_person() {
            return Err(Error::invalid("only a person has their own bundle; a member can use `subjects.export`"));
        }
        Self::new(cx, ExportReceipt::draft(cx, ExportKind::Own, true, None)?, Some(person))
    }

    pub fn of_tenant(cx: &mut Cx, content: bool) -> Result<Self> {
        Self::new(cx, ExportReceipt::draft(cx, ExportKind::Tenant, content, None)?, None)
    }

    fn new(cx: &mut Cx, mut receipt: ExportReceipt, subject: Option<&Subject>) -> Result<Self> {
        authorise(cx, &receipt)?;
        let subject = subject.map(|subject| Selection::of(cx, subject)).transpose()?;
        receipt.found = subject.as_ref().is_none_or(|subject| subject.is_known);
        Ok(Self {
            receipt,
            subject,
            withholding: Withholding::default(),
            fates: Fates::load(cx)?,
            plain_digests: DigestView::new(cx, true)?,
            keyed_digests: DigestView::new(cx, false)?,
            counts: Counts::new(),
            shown: BTreeSet::new(),
            hold_reasons: false,
        })
    }

    /// Commit this before the first page is read. It makes no row for a subject who has none.
    pub fn audit(&self, cx: &mut Cx) -> Result<()> {
        authorise(cx, &self.receipt)?;
        let about = cx.reach(self.subject.iter().flat_map(|subject| subject.hashes.iter().copied()))?.ids();
        cx.audit(self.receipt.note().about(about)).map(drop)
    }

    pub fn at(&self) -> Time {
        self.receipt.at
    }

    pub fn is_bundle(&self) -> bool {
        self.subject.is_some()
    }

    /// The tables that the copy has a file for, in the register's order.
    pub fn tables(&self) -> Vec<&'static Table> {
        let is_in = |table: &&'static Table| !self.is_bundle() || !matches!(recipes::of(table).select, Select::Nothing);
        TABLES.iter().copied().filter(is_in).collect()
    }

    /// Call this after the last page.
    pub fn manifest(&self) -> Manifest {
        let ExportReceipt { kind, id, tenant, at, content, found, reference, .. } = self.receipt.clone();
        let describe = |table: &'static Table| ManifestTable {
            table: table.name,
            personal_data: table.personal_data,
            rows: self.counts.get(table.name).copied().unwrap_or(0),
        };
        let (tables, left_out) = (self.tables().into_iter().map(describe).collect(), self.withholding.left_out());
        let recipients = self.subject.iter().flat_map(|subject| subject.recipients.clone()).collect();
        let (format, never_copied) = (EXPORT_FORMAT, recipes::never_copied(self.is_bundle()));
        Manifest { format, kind, id, tenant, at, content, found, reference, tables, left_out, never_copied, recipients }
    }

    pub fn sign(self, cx: &Cx, files: Vec<ExportedFile>) -> Result<Export> {
        authorise(cx, &self.receipt)?;
        self.receipt.sign(cx, files, self.counts, self.withholding.left_out())
    }
}
