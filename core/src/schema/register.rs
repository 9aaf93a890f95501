//! Every table. Each declares what personal data it has, and how that is covered and erased.

use super::{
    audit::{AuditIndexRow, AuditRow, AuditSetRow, GapRow, SetIndexRow},
    backlog::TaskRow,
    erasure::{ErasedHashRow, ErasureRow},
    events::EventRow,
    jobs::{BoardRow, ContestRow, CopyRow, DecisionRow, HostReferenceRow, JobRow, StepRow, TreeRow, TreeTieRow},
    ledger::{AmendmentRow, LedgerRow, LedgerlessRow, LineRow, MarkRow, ParkedLineRow},
    memory::{GroupRow, ImportedRow, RecordChangesRow, RecordReferenceRow, RecordRow, RecordTieRow, VersionRow},
    ownership::{
        AttachmentRow, ContentRow, ConversationRow, DeletionRow, FileRow, MessageRow, ResourceRow, ResourceVersionRow,
    },
    retention::{CursorRow, HoldRow, SweepRow},
    sources::{FlaggedSourceRow, SourceKeyRow, SourceRow},
    subjects::{RestrictionRow, SubjectRow},
    tenants::{ChangeRow, KeyRow, PolicyRow, PolicyVersionRow, StoreRow, TenantRow},
};
use crate::{
    schema::{
        audit::{LogRow, SignedRow, TileRow},
        requests::RequestRow,
        subjects::ConsentRow,
    },
    store::{Stored, Table},
};

/// A store's schema is made from this list, so no table can exist outside it.
pub static TABLES: &[&Table] = &[
    StoreRow::TABLE,
    TenantRow::TABLE,
    PolicyVersionRow::TABLE,
    PolicyRow::TABLE,
    ChangeRow::TABLE,
    KeyRow::TABLE,
    SubjectRow::TABLE,
    RestrictionRow::TABLE,
    TreeRow::TABLE,
    TreeTieRow::TABLE,
    JobRow::TABLE,
    StepRow::TABLE,
    BoardRow::TABLE,
    HostReferenceRow::TABLE,
    DecisionRow::TABLE,
    ContestRow::TABLE,
    RecordRow::TABLE,
    RecordTieRow::TABLE,
    VersionRow::TABLE,
    ConversationRow::TABLE,
    MessageRow::TABLE,
    AttachmentRow::TABLE,
    FileRow::TABLE,
    ResourceRow::TABLE,
    ResourceVersionRow::TABLE,
    ContentRow::TABLE,
    DeletionRow::TABLE,
    HoldRow::TABLE,
    CopyRow::TABLE,
    SweepRow::TABLE,
    ErasureRow::TABLE,
    ErasedHashRow::TABLE,
    AuditRow::TABLE,
    AuditIndexRow::TABLE,
    GapRow::TABLE,
    EventRow::TABLE,
    LineRow::TABLE,
    MarkRow::TABLE,
    LedgerRow::TABLE,
    LedgerlessRow::TABLE,
    CursorRow::TABLE,
    AuditSetRow::TABLE,
    SetIndexRow::TABLE,
    TaskRow::TABLE,
    ParkedLineRow::TABLE,
    GroupRow::TABLE,
    RecordReferenceRow::TABLE,
    SourceRow::TABLE,
    FlaggedSourceRow::TABLE,
    SourceKeyRow::TABLE,
    AmendmentRow::TABLE,
    RecordChangesRow::TABLE,
    ImportedRow::TABLE,
    TileRow::TABLE,
    LogRow::TABLE,
    SignedRow::TABLE,
    ConsentRow::TABLE,
    RequestRow::TABLE,
];

/// A row that only says how keepfor's own work stands. No hold or period covers it, so it goes without a permit.
pub trait Bookkeeping: Stored {}

impl Bookkeeping for AmendmentRow {}
impl Bookkeeping for DeletionRow {}
impl Bookkeeping for GapRow {}
impl Bookkeeping for LedgerRow {}
impl Bookkeeping for LedgerlessRow {}
impl Bookkeeping for MarkRow {}
impl Bookkeeping for ParkedLineRow {}
impl Bookkeeping for RecordChangesRow {}
impl Bookkeeping for TaskRow {}
