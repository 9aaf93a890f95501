//! What each call takes. Give the required fields to `new`, and set the others by name.

pub use keepfor_core::{
    audit::{
        query::AuditEntries,
        verify::{TakeCheckpoint, VerifyAudit},
    },
    decisions::{ContestDecision, ListDecisions},
    erasure::{EraseSubject, GetErasure, ListErasures},
    events::{AckEvent, ClaimEvents, PendingEvents},
    governance::{
        Audience,
        changes::{ApproveChange, GetChange, PendingChanges, RejectChange, WithdrawChange},
        gates::{IssueGate, ListGates, RevokeGate},
        grants::{AllowPersonMemory, GetMemorySettings, GetPurposes, RevokePersonMemory, SetLegalBasis},
    },
    jobs::{
        Trigger,
        admission::Admit,
        labels::{CheckTool, ChooseModel, Taint},
        lifecycle::{FinishJob, GetJobStatus, ReportStarted, ResumeJob, StartChild, StartJob},
        sealed::{Attach, GetNote, Reuse, ReuseJob, Seal, SetNote, Unseal},
        steps::{Payload, RecordApproval, RecordStep},
    },
    memory::{
        Scope,
        import::{Import, ImportItem},
        lifespan::{Forget, GetTime, Renew},
        listing::{Context, List},
        namespaces::{Clear, Namespaces},
        read::{History, Read},
        recall::Recall,
        write::{CanWrite, Write, WriteMany},
    },
    ownership::{
        artifacts::{ListArtifactVersions, ListArtifacts, ReadArtifact, SaveArtifact, SaveArtifactVersion},
        attachments::{
            AddAttachment, DeleteAttachment, ListAttachments, ListTurnAttachments, ReadAttachment, ReadTurnAttachment,
        },
        collections::{
            CorrectRecord, CreateCollection, DeleteRecord, ListCollections, ListInCollection, WriteInCollection,
        },
        conversations::{
            ArchiveConversation, CreateConversation, DeleteConversation, GetConversation, ListConversations,
            RenameConversation, SetDraft, TrashConversation, UntrashConversation,
        },
        files::{DeleteFile, PutFile, ReadFile},
        groups::{ListGroups, ListMembers, RemoveGroup, RenameGroup, RenameMember, SetGroup},
        resources::{
            CreateResource, DeleteResource, GetResource, HandOverResource, ListResources, ReadResource, RenameResource,
            ResourceKind, SetReaders, UpdateResource,
        },
        turns::{ListMessages, ReadTranscript, Reply, StartTurn},
        usage::GetUsage,
    },
    register::{CheckHostTables, GetRegister},
    retention::{
        copies::{NeededCopies, ReadCopy, StoreCopy},
        holds::{ListHolds, PlaceHold, ReleaseHold},
        keep_for::{ClearKeepFor, GetRetentionFloor, ListPeriods, SetKeepFor},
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
    doctor::RunDoctor,
    export::{
        AuditFormat, ExportAudit, ExportOwn, ExportSubject, ExportTenant, RegisterFormat, RenderRegister, WriteReport,
    },
    importing::ImportFile,
    ledger::mending::{ReplaceLedger, RetireLedger},
    procedures::{ApplyPolicy, CreateTenant, GetPublicKey, InstallPlugin, ListTenants},
    rotation::RotateMasterKey,
    sweeping::Sweep,
};
