//! What calls give back. Each serialises to the same JSON in every language.

pub use keepfor_core::{
    audit::{
        query::{AuditEntry, RecordVersion},
        verify::{Checkpoint, Verification},
    },
    decisions::{Contest, Decision},
    erasure::{
        Deferral, DeferralReason, Erasure, ErasureStatus,
        receipt::{Authored, HostOutcome, Receipt, ReceiptKind, TableOutcome},
    },
    events::{Event, HostReference},
    export::{Export, ExportKind, ExportReceipt, ExportedFile, LeftOut, LeftOutReason, report::ReportSummary},
    governance::{
        changes::{Change, ChangeStatus, Direction},
        grants::{ListedPurpose, MemorySettings, PersonMemory, Purposes},
        plugins::Installed,
    },
    jobs::{
        admission::Admission,
        labels::ToolAnswer,
        lifecycle::JobStatus,
        steps::{Approval, GatedCall, Step},
    },
    memory::{
        Kind, Record, State, Written,
        import::{BadItem, ImportReport},
    },
    ownership::{
        artifacts::{Artifact, ArtifactVersion},
        attachments::Attachment,
        collections::Collection,
        conversations::Conversation,
        files::File,
        groups::{ListedGroup, ListedMember},
        resources::Resource,
        turns::{Message, Speaker},
        usage::{Amount, MemberUsage, ResourceUsage, Usage},
    },
    register::{Register, RegisteredColumn, RegisteredTable},
    retention::{
        copies::NeededCopy,
        holds::{Hold, HoldTarget},
        keep_for::AgentPeriod,
        sweep::Swept,
    },
    store::{Basis, Cover, Strategy},
    subjects::{
        find::Found,
        restrictions::{Restricted, Restriction},
    },
};

pub use crate::sweeping::{SweepReport, SweepSkipped};
pub use crate::{
    backup::Backup,
    doctor::{Check, CheckStatus, Diagnosis},
    ledger::mending::ReplacedLedger,
    restore::Restored,
    rotation::KeyRotation,
};
