//! Every operation that takes one transaction, listed once with who may call it and how it is committed.

use crate::{
    Bytes, Cx, Period, Result, Time,
    audit::{query, verify},
    decisions, erasure, events,
    governance::{Permission, changes, changes::Change, gates, grants},
    jobs::{labels, lifecycle, lifecycle::JobStatus, sealed, steps},
    memory::{Record, Written, lifespan, listing, namespaces, read, write},
    ownership::{artifacts, attachments, collections, conversations, files, groups, resources, turns, usage},
    register,
    retention::{copies, holds, keep_for, sweep},
    subjects::{find, links, restrictions},
    tenants::purge,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// On a snapshot.
    Read,
    /// Writes only its audit entry, which survives the process and is synced with the next durable write.
    AuditedRead,
    /// Synced, unless the host chose otherwise.
    Write,
    /// Always synced, and added to the ledger if it records anything.
    Durable,
}

pub trait Operation: Clone {
    type Answer;
    const MODE: Mode;

    /// Checks the caller's permission, then acts.
    fn run(self, cx: &mut Cx) -> Result<Self::Answer>;
}

macro_rules! allow {
    ($cx:ident, Host) => {};
    // A job's operations check that it may still act.
    ($cx:ident, Job) => {};
    ($cx:ident, Member) => {
        $cx.member()?
    };
    ($cx:ident, $permission:ident) => {
        $cx.require(Permission::$permission)?
    };
}

macro_rules! operations {
    ($($request:ty => $answer:ty, $caller:ident, $mode:ident, $run:path;)+) => {$(
        impl Operation for $request {
            type Answer = $answer;
            const MODE: Mode = Mode::$mode;

            fn run(self, cx: &mut Cx) -> Result<$answer> {
                allow!(cx, $caller);
                $run(cx, self)
            }
        }
    )+};
}

operations! {
    lifecycle::StartJob => JobStatus, Host, Write, lifecycle::start;
    lifecycle::ResumeJob => JobStatus, Host, Read, lifecycle::resume;
    lifecycle::ReportStarted => bool, Host, Durable, lifecycle::report_started;
    sealed::Unseal => Bytes, Host, AuditedRead, sealed::unseal;
    sealed::ReuseJob => (), Host, Write, sealed::reuse;
    events::PendingEvents => Vec<events::Event>, Host, Read, events::pending;
    events::ClaimEvents => Vec<events::Event>, Host, Write, events::claim;
    events::AckEvent => (), Host, Write, events::ack;
    keep_for::GetRetentionFloor => Option<Period>, Host, Read, keep_for::floor;
    copies::NeededCopies => copies::NeededCopyPage, Host, Read, copies::needed;
    copies::StoreCopy => (), Host, Durable, copies::store;

    lifecycle::StartChild => JobStatus, Job, Write, lifecycle::child;
    lifecycle::GetJobStatus => JobStatus, Job, Read, lifecycle::status;
    lifecycle::FinishJob => (), Job, Write, lifecycle::finish;
    steps::RecordStep => (), Job, Write, steps::step;
    steps::RecordApproval => (), Job, Write, steps::approval;
    sealed::Seal => Bytes, Job, Read, sealed::seal;
    sealed::Attach => (), Job, Write, sealed::attach;
    sealed::SetNote => (), Job, Write, sealed::set_note;
    sealed::GetNote => serde_json::Value, Job, Read, sealed::get_note;
    labels::Taint => (), Job, Write, labels::taint;
    labels::CheckTool => labels::ToolAnswer, Job, AuditedRead, labels::check_tool;
    labels::ChooseModel => String, Job, Read, labels::choose_model;
    write::Write => Written, Job, Write, write::write;
    write::WriteMany => Vec<Written>, Job, Write, write::write_many;
    write::CanWrite => bool, Job, Read, write::can_write;
    read::Read => Option<Record>, Job, AuditedRead, read::read;
    read::History => Vec<Record>, Job, AuditedRead, read::history;
    listing::List => Vec<Record>, Job, AuditedRead, listing::list;
    lifespan::Renew => Written, Job, Write, lifespan::renew;
    lifespan::Forget => (), Job, Write, lifespan::forget;
    lifespan::GetTime => Time, Job, Read, lifespan::now;
    namespaces::Namespaces => Vec<Vec<String>>, Job, AuditedRead, namespaces::namespaces;
    namespaces::Clear => u64, Job, Write, namespaces::clear;

    find::FindSubject => find::Found, SubjectsFind, Read, find::find;
    decisions::ListDecisions => Vec<decisions::Decision>, SubjectsFind, Read, decisions::list;
    decisions::ContestDecision => decisions::Contest, SubjectsRestrict, Durable, decisions::contest;
    links::LinkSubjects => (), Governance, Durable, links::link;
    restrictions::RestrictSubject => restrictions::Restricted, SubjectsRestrict, Durable, restrictions::restrict;
    restrictions::ObjectToPurpose => restrictions::Restricted, SubjectsRestrict, Durable, restrictions::object;
    restrictions::LiftRestriction => Change, SubjectsRestrict, Durable, restrictions::lift;
    erasure::EraseSubject => erasure::Erasure, SubjectsErase, Durable, erasure::erase;
    erasure::GetErasure => erasure::Erasure, Member, Read, erasure::get;
    erasure::ListErasures => Vec<erasure::Erasure>, Member, Read, erasure::list;
    purge::PurgeTenant => erasure::Erasure, Admin, Durable, purge::purge;

    grants::AllowPersonMemory => Change, Governance, Durable, grants::allow;
    grants::RevokePersonMemory => Change, Governance, Durable, grants::revoke;
    grants::GetMemorySettings => grants::MemorySettings, Governance, Read, grants::settings;
    grants::GetPurposes => grants::Purposes, Governance, Read, grants::purposes;
    grants::SetLegalBasis => Change, Governance, Durable, grants::set_legal_basis;
    keep_for::SetKeepFor => Change, Governance, Durable, keep_for::set;
    keep_for::ClearKeepFor => Change, Governance, Durable, keep_for::clear;
    keep_for::ListPeriods => Vec<keep_for::AgentPeriod>, Governance, Read, keep_for::list;
    sweep::ConfirmClock => Time, Admin, Durable, sweep::confirm_clock;
    copies::ReadCopy => Bytes, Content, AuditedRead, copies::read;
    holds::PlaceHold => holds::Hold, Governance, Durable, holds::place;
    holds::ReleaseHold => Change, Governance, Durable, holds::release;
    holds::ListHolds => Vec<holds::Hold>, Governance, Read, holds::list;
    changes::PendingChanges => Vec<Change>, Governance, Read, changes::pending;
    changes::GetChange => Change, Member, Read, changes::get;
    changes::ApproveChange => Change, Member, Durable, changes::approve;
    changes::RejectChange => Change, Admin, Durable, changes::reject;
    changes::WithdrawChange => Change, Member, Durable, changes::withdraw;
    gates::IssueGate => Bytes, Governance, Durable, gates::issue;
    gates::RevokeGate => Change, Governance, Durable, gates::revoke;
    gates::ListGates => Vec<String>, Governance, Read, gates::list;
    register::GetRegister => register::Register, Governance, Read, register::register;
    register::CheckHostTables => Vec<String>, Governance, Read, register::check_host_tables;

    files::PutFile => files::File, Job, Write, files::put;
    files::ReadFile => Bytes, Job, AuditedRead, files::read;
    files::DeleteFile => (), Job, Write, files::delete;
    turns::ReadTranscript => Vec<turns::Message>, Job, AuditedRead, turns::transcript;
    turns::Reply => turns::Message, Job, Write, turns::reply;
    attachments::ListTurnAttachments => Vec<attachments::Attachment>, Job, Read, attachments::list_for_turn;
    attachments::ReadTurnAttachment => Bytes, Job, AuditedRead, attachments::read_for_turn;
    collections::CreateCollection => collections::Collection, Member, Write, collections::create;
    collections::ListCollections => Vec<collections::Collection>, Member, Read, collections::available;
    collections::WriteInCollection => Written, Member, Write, collections::write;
    collections::ListInCollection => Vec<Record>, Member, AuditedRead, collections::list;
    collections::CorrectRecord => Written, Member, Write, collections::correct;
    collections::DeleteRecord => (), Member, Write, collections::delete;
    resources::RenameResource => (), Member, Write, resources::rename;
    resources::SetReaders => (), Member, Durable, resources::set_readers;
    conversations::CreateConversation => conversations::Conversation, Member, Write, conversations::create;
    conversations::GetConversation => conversations::Conversation, Member, Read, conversations::get;
    conversations::ListConversations => Vec<conversations::Conversation>, Member, Read, conversations::list;
    conversations::RenameConversation => conversations::Conversation, Member, Write, conversations::rename;
    conversations::TrashConversation => conversations::Conversation, Member, Write, conversations::trash;
    conversations::UntrashConversation => conversations::Conversation, Member, Write, conversations::untrash;
    conversations::ArchiveConversation => conversations::Conversation, Member, Write, conversations::archive;
    conversations::DeleteConversation => (), Member, Write, conversations::delete;
    conversations::SetDraft => (), Member, Write, conversations::set_draft;
    turns::StartTurn => JobStatus, Member, Write, turns::start;
    turns::ListMessages => Vec<turns::Message>, Member, Read, turns::messages;
    attachments::AddAttachment => attachments::Attachment, Member, Write, attachments::add;
    attachments::ListAttachments => Vec<attachments::Attachment>, Member, Read, attachments::list;
    attachments::ReadAttachment => Bytes, Member, Read, attachments::read;
    attachments::DeleteAttachment => (), Member, Write, attachments::delete;
    artifacts::SaveArtifact => artifacts::Artifact, Member, Write, artifacts::save;
    artifacts::SaveArtifactVersion => artifacts::Artifact, Member, Write, artifacts::save_version;
    artifacts::ReadArtifact => Bytes, Member, AuditedRead, artifacts::read;
    artifacts::ListArtifactVersions => Vec<artifacts::ArtifactVersion>, Member, Read, artifacts::versions;
    artifacts::ListArtifacts => Vec<artifacts::Artifact>, Member, Read, artifacts::list;
    resources::DeleteResource => (), Member, Write, resources::delete;
    resources::CreateResource => resources::Resource, Member, Write, resources::create;
    resources::GetResource => resources::Resource, Member, Read, resources::get;
    resources::ListResources => Vec<resources::Resource>, Member, Read, resources::list;
    resources::ReadResource => serde_json::Value, Member, AuditedRead, resources::read;
    resources::UpdateResource => resources::Resource, Member, Write, resources::update;
    resources::HandOverResource => Change, Admin, Durable, resources::hand_over;
    usage::GetUsage => usage::Usage, Governance, Read, usage::usage;
    groups::ListMembers => Vec<groups::ListedMember>, Member, Read, groups::members;
    groups::RenameMember => Change, Governance, Durable, groups::rename_member;
    groups::ListGroups => Vec<groups::ListedGroup>, Member, Read, groups::list;
    groups::SetGroup => Change, Admin, Durable, groups::set;
    groups::RenameGroup => Change, Admin, Durable, groups::rename;
    groups::RemoveGroup => Change, Admin, Durable, groups::remove;

    query::AuditEntries => query::AuditPage, Audit, Read, query::entries;
    verify::TakeCheckpoint => verify::Checkpoint, Audit, Read, verify::checkpoint;
    verify::VerifyAudit => verify::Verification, Audit, Read, verify::verify;
}
