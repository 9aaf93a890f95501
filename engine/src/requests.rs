//! What each call takes. Give the required fields to `new`, and set the others by name.

pub use keepfor_core::{
    audit::{query::AuditEntries, verify::VerifyAudit},
    decisions::{ContestDecision, ListDecisions},
    erasure::{EraseSubject, GetErasure, ListErasures},
    events::{AckEvent, ClaimEvents},
    governance::{
        Audience,
        changes::{ApproveChange, GetChange, RejectChange, WithdrawChange},
        gates::{IssueGate, RevokeGate},
        grants::{AllowPersonMemory, RevokePersonMemory, SetLegalBasis},
    },
    jobs::{
        Trigger,
        admission::Admit,
        labels::{CheckTool, ChooseModel},
        lifecycle::{FinishJob, ReportStarted, ResumeJob, StartChild, StartJob},
        sealed::{Attach, GetNote, Reuse, ReuseJob, Seal, SetNote, Unseal},
        steps::{Payload, RecordApproval, RecordStep},
    },
    memory::{
        Scope,
        import::{Import, ImportItem},
        lifespan::{Forget, Renew},
        listing::{Context, List},
        namespaces::{Clear, Namespaces},
        read::{History, Read},
        recall::Recall,
        write::{CanWrite, Write, WriteMany},
    },
    ownership::{
        artifacts::{ListArtifactVersions, ListArtifacts, ReadArtifact, SaveArtifact, SaveArtifactVersion},
        attachments::{AddAttachment, DeleteAttachment, ListAttachments, ReadAttachment, ReadTurnAttachment},
        collections::{CorrectRecord, CreateCollection, DeleteRecord, ListInCollection, WriteInCollection},
        conversations::{
            ArchiveConversation, CreateConversation, DeleteConversation, GetConversation, ListConversations,
            RenameConversation, SetDraft, TrashConversation, UntrashConversation,
        },
        files::{DeleteFile, PutFile, ReadFile},
        groups::{RemoveGroup, RenameGroup, RenameMember, SetGroup},
        resources::{
            CreateResource, DeleteResource, GetResource, HandOverResource, ListResources, ReadResource, RenameResource,
            ResourceKind, SetReaders, UpdateResource,
        },
        turns::{ListMessages, Reply, StartTurn},
    },
    register::CheckHostTables,
    retention::{
        copies::{NeededCopies, ReadCopy, StoreCopy},
        holds::{ListHolds, PlaceHold, ReleaseHold},
        keep_for::{ClearKeepFor, SetKeepFor},
        sweep::{ConfirmClock, SweepPart},
    },
    subjects::{
        OptionalSubject,
        find::FindSubject,
        links::LinkSubjects,
        restrictions::{LiftRestriction, ObjectToPurpose, RestrictSubject},
    },
    tenants::purge::PurgeTenant,
};

pub use crate::{
    backup::TakeBackup,
    export::{
        AuditFormat, ExportAudit, ExportOwn, ExportSubject, ExportTenant, RegisterFormat, RenderRegister, WriteReport,
    },
    importing::ImportFile,
    ledger::mending::{ReplaceLedger, RetireLedger},
    procedures::{ApplyPolicy, CreateTenant, InstallPlugin},
    rotation::RotateMasterKey,
    sweeping::Sweep,
};

// Calls that take nothing have a request too, which no user needs to name.
pub(crate) use keepfor_core::{
    audit::verify::TakeCheckpoint,
    events::PendingEvents,
    governance::{
        changes::PendingChanges,
        gates::ListGates,
        grants::{GetMemorySettings, GetPurposes},
    },
    jobs::{labels::Taint, lifecycle::GetJobStatus},
    memory::lifespan::GetTime,
    ownership::{
        attachments::ListTurnAttachments,
        collections::ListCollections,
        groups::{ListGroups, ListMembers},
        turns::ReadTranscript,
        usage::GetUsage,
    },
    register::GetRegister,
    retention::keep_for::{GetRetentionFloor, ListPeriods},
};

pub(crate) use crate::{
    doctor::RunDoctor,
    procedures::{GetPublicKey, ListTenants},
};
