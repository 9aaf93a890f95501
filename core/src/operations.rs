//! Every operation that takes one transaction, listed once with who may call it and how it is committed. Calls that
//! can take several are put together in the engine, from functions that check the caller themselves.

use Fsync::{Always, AsConfigured, Later};
use Mode::{Locked, Short, Snapshot};

use crate::{
    Bytes, Cx, Period, Result, Time, approvals,
    audit::{query, verify},
    consent, erasure,
    erasure::withdrawal,
    events, find,
    governance::{changes::Change, gates, grants, groups, keep_for},
    jobs::{
        decisions, labels,
        lifecycle::{self, JobStatus},
        sealed, steps,
    },
    links::{adoption, parting},
    memory::{Record, Written, by_person, lifespan, read, references, write},
    ownership::{artifacts, attachments, collections, conversations, files, resources, turns, usage},
    processing, requests, restrictions,
    retention::{clock, copies, holds},
    schema::policy::Permission,
};

/// What a transaction holds, and when its commit reaches the disk.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// It holds up nobody, and cannot write.
    Snapshot,
    /// It holds the tenant's writer's lock.
    Locked(Fsync),
    /// The same for a short call with one audit entry. On a store that has a queue, it runs beside others like it.
    Short(Fsync),
}

/// When a commit is synced. One that records an act for the ledger always is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fsync {
    /// With the next commit that is. Until then it survives only the death of the process.
    Later,
    /// At once, unless the host chose otherwise.
    AsConfigured,
    Always,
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
    ($cx:ident, Person) => {
        $cx.person()?
    };
    ($cx:ident, Member) => {
        $cx.member()?
    };
    ($cx:ident, $permission:ident) => {
        $cx.require(Permission::$permission)?
    };
}

macro_rules! operations {
    ($($request:ty => $answer:ty, $caller:ident, $mode:expr, $run:path;)+) => {$(
        impl Operation for $request {
            type Answer = $answer;
            const MODE: Mode = $mode;

            fn run(self, cx: &mut Cx) -> Result<$answer> {
                allow!(cx, $caller);
                $run(cx, self)
            }
        }
    )+};
}

operations! {
    lifecycle::StartJob => JobStatus, Host, Short(AsConfigured), lifecycle::start;
    lifecycle::ResumeJob => JobStatus, Host, Snapshot, lifecycle::resume;
    lifecycle::ReportStarted => bool, Host, Locked(Always), lifecycle::report_started;
    sealed::Unseal => Bytes, Host, Short(Later), sealed::unseal;
    sealed::ReuseJob => (), Host, Locked(AsConfigured), sealed::reuse;
    events::PendingEvents => Vec<events::Event>, Host, Snapshot, events::pending;
    events::AckEvent => (), Host, Locked(AsConfigured), events::ack;
    keep_for::GetRetentionFloor => Option<Period>, Host, Snapshot, keep_for::floor;
    copies::NeededCopies => copies::NeededCopyPage, Host, Snapshot, copies::needed;
    copies::StoreCopy => (), Host, Locked(Always), copies::store;

    lifecycle::StartChild => JobStatus, Job, Short(AsConfigured), lifecycle::child;
    lifecycle::GetJobStatus => JobStatus, Job, Snapshot, lifecycle::status;
    lifecycle::FinishJob => (), Job, Short(AsConfigured), lifecycle::finish;
    steps::RecordStep => (), Job, Short(AsConfigured), steps::step;
    steps::RecordApproval => (), Job, Locked(AsConfigured), steps::approval;
    sealed::Seal => Bytes, Job, Snapshot, sealed::seal;
    references::Attach => (), Job, Short(AsConfigured), references::attach;
    sealed::SetNote => (), Job, Short(AsConfigured), sealed::set_note;
    sealed::GetNote => serde_json::Value, Job, Snapshot, sealed::get_note;
    labels::Taint => (), Job, Short(AsConfigured), labels::taint;
    labels::CheckTool => labels::ToolAnswer, Job, Short(Later), labels::check_tool;
    labels::ChooseModel => String, Job, Snapshot, labels::choose_model;
    write::Write => Written, Job, Short(AsConfigured), write::write;
    write::WriteMany => Vec<Written>, Job, Locked(AsConfigured), write::write_many;
    write::CanWrite => bool, Job, Snapshot, write::can_write;
    read::Read => Option<Record>, Job, Short(Later), read::read;
    lifespan::Renew => Written, Job, Locked(AsConfigured), lifespan::renew;
    lifespan::Forget => (), Job, Locked(AsConfigured), lifespan::forget;
    lifespan::GetTime => Time, Job, Snapshot, lifespan::now;

    find::FindSubject => find::Found, SubjectsFind, Snapshot, find::find;
    decisions::ListDecisions => Vec<decisions::Decision>, SubjectsFind, Snapshot, decisions::list;
    decisions::ContestDecision => decisions::Contest, SubjectsRestrict, Locked(Always), decisions::contest;
    parting::UnlinkSubject => (), Governance, Locked(Always), parting::unlink;
    adoption::Adopt => (), Person, Locked(Always), adoption::adopt;
    consent::GiveConsent => consent::Consent, Person, Locked(Always), consent::give;
    consent::ListConsents => Vec<consent::Consent>, Person, Snapshot, consent::list;
    withdrawal::WithdrawConsent => erasure::Erasure, Person, Locked(Always), withdrawal::withdraw;
    restrictions::ObjectMyself => restrictions::Restricted, Person, Locked(Always), restrictions::object_as_person;
    by_person::ForgetMine => (), Person, Locked(AsConfigured), by_person::forget;
    requests::OpenRequest => requests::SubjectRequest, Member, Locked(Always), requests::open;
    requests::ExtendRequest => requests::SubjectRequest, Member, Locked(Always), requests::extend;
    requests::CloseRequest => requests::SubjectRequest, Member, Locked(Always), requests::close;
    requests::GetRequest => requests::SubjectRequest, Member, Snapshot, requests::get;
    requests::ListRequests => Vec<requests::SubjectRequest>, Member, Snapshot, requests::list;
    restrictions::RestrictSubject => restrictions::Restricted, SubjectsRestrict, Locked(Always), restrictions::restrict;
    restrictions::ObjectToPurpose => restrictions::Restricted, SubjectsRestrict, Locked(Always), restrictions::object;
    restrictions::LiftRestriction => Change, SubjectsRestrict, Locked(Always), restrictions::lift;
    erasure::EraseSubject => erasure::Erasure, SubjectsErase, Locked(Always), erasure::erase;
    erasure::GetErasure => erasure::Erasure, Member, Snapshot, erasure::get;
    erasure::ListErasures => Vec<erasure::Erasure>, Member, Snapshot, erasure::list;

    grants::AllowPersonMemory => Change, Governance, Locked(Always), grants::allow;
    grants::RevokePersonMemory => Change, Governance, Locked(Always), grants::revoke;
    grants::GetMemorySettings => grants::MemorySettings, Governance, Snapshot, grants::settings;
    grants::GetPurposes => grants::Purposes, Governance, Snapshot, grants::purposes;
    grants::SetLegalBasis => Change, Governance, Locked(Always), grants::set_legal_basis;
    keep_for::SetKeepFor => Change, Governance, Locked(Always), keep_for::set;
    keep_for::ClearKeepFor => Change, Governance, Locked(Always), keep_for::clear;
    keep_for::ListPeriods => Vec<keep_for::AgentPeriod>, Governance, Snapshot, keep_for::list;
    clock::ConfirmClock => Time, Admin, Locked(Always), clock::confirm_clock;
    copies::ReadCopy => Bytes, Content, Locked(Later), copies::read;
    holds::PlaceHold => holds::Hold, Governance, Locked(Always), holds::place;
    holds::ReleaseHold => Change, Governance, Locked(Always), holds::release;
    holds::ListHolds => Vec<holds::Hold>, Governance, Snapshot, holds::list;
    approvals::PendingChanges => Vec<Change>, Governance, Snapshot, approvals::pending;
    approvals::GetChange => Change, Member, Snapshot, approvals::get;
    approvals::RejectChange => Change, Admin, Locked(Always), approvals::reject;
    approvals::WithdrawChange => Change, Member, Locked(Always), approvals::withdraw;
    gates::IssueGate => Bytes, Governance, Locked(Always), gates::issue;
    gates::RevokeGate => Change, Governance, Locked(Always), gates::revoke;
    gates::ListGates => Vec<String>, Governance, Snapshot, gates::list;
    processing::GetRegister => processing::Register, Member, Snapshot, processing::get;
    processing::CheckHostTables => Vec<String>, Governance, Snapshot, processing::check_host_tables;

    files::PutFile => files::File, Job, Locked(AsConfigured), files::put;
    files::ReadFile => Bytes, Job, Locked(Later), files::read;
    files::DeleteFile => (), Job, Locked(AsConfigured), files::delete;
    turns::Reply => turns::Message, Job, Short(AsConfigured), turns::reply;
    attachments::ListTurnAttachments => Vec<attachments::Attachment>, Job, Snapshot, attachments::list_for_turn;
    attachments::ReadTurnAttachment => Bytes, Job, Locked(Later), attachments::read_for_turn;
    collections::CreateCollection => collections::Collection, Member, Locked(AsConfigured), collections::create;
    collections::ListCollections => Vec<collections::Collection>, Member, Snapshot, collections::available;
    collections::WriteInCollection => Written, Member, Locked(AsConfigured), collections::write;
    collections::CorrectRecord => Written, Member, Locked(AsConfigured), collections::correct;
    collections::DeleteRecord => (), Member, Locked(AsConfigured), collections::delete;
    resources::RenameResource => (), Member, Locked(AsConfigured), resources::rename;
    resources::SetReaders => (), Member, Locked(Always), resources::set_readers;
    conversations::CreateConversation => conversations::Conversation, Member, Locked(AsConfigured), conversations::create;
    conversations::GetConversation => conversations::Conversation, Member, Snapshot, conversations::get;
    conversations::ListConversations => Vec<conversations::Conversation>, Member, Snapshot, conversations::list;
    conversations::RenameConversation => conversations::Conversation, Member, Locked(AsConfigured), conversations::rename;
    conversations::TrashConversation => conversations::Conversation, Member, Locked(AsConfigured), conversations::trash;
    conversations::UntrashConversation => conversations::Conversation, Member, Locked(AsConfigured), conversations::untrash;
    conversations::ArchiveConversation => conversations::Conversation, Member, Locked(AsConfigured), conversations::archive;
    conversations::DeleteConversation => (), Member, Locked(AsConfigured), conversations::delete;
    conversations::SetDraft => (), Member, Locked(AsConfigured), conversations::set_draft;
    turns::StartTurn => JobStatus, Member, Short(AsConfigured), turns::start;
    turns::ListMessages => Vec<turns::Message>, Member, Snapshot, turns::messages;
    attachments::AddAttachment => attachments::Attachment, Member, Locked(AsConfigured), attachments::add;
    attachments::ListAttachments => Vec<attachments::Attachment>, Member, Snapshot, attachments::list;
    attachments::ReadAttachment => Bytes, Member, Snapshot, attachments::read;
    attachments::DeleteAttachment => (), Member, Locked(AsConfigured), attachments::delete;
    artifacts::SaveArtifact => artifacts::Artifact, Member, Locked(AsConfigured), artifacts::save;
    artifacts::SaveArtifactVersion => artifacts::Artifact, Member, Locked(AsConfigured), artifacts::save_version;
    artifacts::ReadArtifact => Bytes, Member, Locked(Later), artifacts::read;
    artifacts::ListArtifactVersions => Vec<artifacts::ArtifactVersion>, Member, Snapshot, artifacts::versions;
    artifacts::ListArtifacts => Vec<artifacts::Artifact>, Member, Snapshot, artifacts::list;
    resources::DeleteResource => (), Member, Locked(AsConfigured), resources::delete;
    resources::CreateResource => resources::Resource, Member, Locked(AsConfigured), resources::create;
    resources::GetResource => resources::Resource, Member, Snapshot, resources::get;
    resources::ListResources => Vec<resources::Resource>, Member, Snapshot, resources::list;
    resources::ReadResource => serde_json::Value, Member, Locked(Later), resources::read;
    resources::UpdateResource => resources::Resource, Member, Locked(AsConfigured), resources::update;
    resources::HandOverResource => Change, Admin, Locked(Always), resources::hand_over;
    usage::GetUsage => usage::Usage, Governance, Snapshot, usage::usage;
    groups::ListMembers => Vec<groups::ListedMember>, Member, Snapshot, groups::members;
    groups::RenameMember => Change, Governance, Locked(Always), groups::rename_member;
    groups::ListGroups => Vec<groups::ListedGroup>, Member, Snapshot, groups::list;
    groups::SetGroup => Change, Admin, Locked(Always), groups::set;
    groups::RenameGroup => Change, Admin, Locked(Always), groups::rename;
    groups::RemoveGroup => Change, Admin, Locked(Always), groups::remove;

    query::AuditEntries => query::AuditPage, Audit, Snapshot, query::entries;

    verify::VerifyAudit => verify::Verification, Audit, Snapshot, verify::verify;
}
