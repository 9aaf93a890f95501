//! Every public call, listed once. The list gives the Rust methods, the dispatcher that bindings call, and the manifest
//! from which their wrappers and the crate's list of types are generated.
//!
//! A line is `name(Request: positional fields) -> Answer`, then `= function` if the call is more than one core operation.

use keepfor_core::{
    Bytes, Id, Period, Result, Time,
    approvals::*,
    audit::{checkpoint::*, people::*, query::*, verify::*},
    consent::*,
    erasure::{receipt::*, withdrawal::*, *},
    events::*,
    export::{report::*, *},
    find::*,
    governance::{changes::*, gates::*, grants::*, groups::*, keep_for::*, plugins::*},
    jobs::{admission::*, decisions::*, labels::*, lifecycle::*, sealed::*, steps::*},
    links::{adoption::*, parting::*, *},
    memory::{
        by_person::*, context::*, correcting::*, embedding::Reembed, import::*, lifespan::*, listing::*, namespaces::*,
        read::*, recall::*, references::*, roster::*, write::*, *,
    },
    ownership::{
        artifacts::*, attachments::*, collections::*, conversations::*, files::*, resources::*, turns::*, usage::*,
    },
    processing::*,
    purge::*,
    requests::*,
    restrictions::*,
    retention::{clock::*, copies::*, holds::*},
};
use serde_json::Value;

use crate::{
    Actor, Job, Keepfor, Pages, Person,
    backup::*,
    batch::*,
    doctor::*,
    erasing, export,
    export::{
        evidence::{self, Evidence, WriteEvidence},
        *,
    },
    import_files::*,
    ledger::mending::*,
    procedures,
    procedures::*,
    purging, recalling,
    rotation::*,
    sweeping,
    sweeping::*,
    transacting::Handle,
    watching::{calls::CallNumber, stats::*},
    wire::{self, Route},
};

macro_rules! api {
    (@function) => { Handle::run };
    (@function $function:path) => { $function };
    (@counted $path:literal $name:ident $group:expr, $work:expr) => {{
        let call = $group.handle().start_call(const { CallNumber::of(concat!($path, ".", stringify!($name))) });
        let answer = $work;
        call.end(answer.as_ref().err());
        answer
    }};
    (@method $path:literal $name:ident $request:ident $answer:ty [$($function:path)?] by_hand) => {};
    (@method $path:literal $name:ident $request:ident $answer:ty [$($function:path)?] bare) => {
        #[doc = concat!("See [`", stringify!($request), "`], which has nothing to fill in.")]
        pub fn $name(&self) -> Result<$answer> {
            api!(@counted $path $name self, api!(@function $($function)?)(self.handle(), $request::new()))
        }
    };
    (@method $path:literal $name:ident $request:ident $answer:ty [$($function:path)?]) => {
        #[doc = concat!("See [`", stringify!($request), "`].")]
        pub fn $name(&self, request: impl Into<$request>) -> Result<$answer> {
            api!(@counted $path $name self, api!(@function $($function)?)(self.handle(), request.into()))
        }
    };
    ($(
        $path:literal $group:ident $(($lifetime:lifetime $owner:ident . $accessor:ident))? {
            $($name:ident($request:ident $(: $($positional:ident),+)?) -> $answer:ty $(= $function:path)? $(, $bare:ident)?;)*
        }
    )+) => {
        $(
            $(
                #[doc = concat!("What [`", stringify!($owner), "::", stringify!($accessor), "`] gives.")]
                #[derive(Clone, Copy)]
                pub struct $group<$lifetime>(pub(crate) &$lifetime Handle);

                impl $owner {
                    #[doc = concat!("The calls under `", $path, "`; see [`", stringify!($group), "`].")]
                    pub fn $accessor(&self) -> $group<'_> {
                        $group(&self.0)
                    }
                }
            )?

            impl<$($lifetime)?> $group<$($lifetime)?> {
                #[doc(hidden)]
                pub fn handle(&self) -> &Handle {
                    &self.0
                }

                $(api!(@method $path $name $request $answer [$($function)?] $($bare)?);)*
            }
        )+

        /// The calls that are counted: those of [`ROUTES`] in the same order, then those that are written by hand.
        pub(crate) const PATHS: &[&str] = &[
            $($(concat!($path, ".", stringify!($name)),)*)+
            "kf.tenant",
            "job.cancelled",
            "job.on_cancel",
            "actor.memory.import_records",
        ];

        pub(crate) static ROUTES: &[Route] = &[$($(Route {
            path: concat!($path, ".", stringify!($name)),
            #[cfg(feature = "schemas")]
            request_name: stringify!($request),
            #[cfg(feature = "schemas")]
            positional: &[$($(stringify!($positional)),+)?],
            call: |handle, request| {
                let answer: $answer = api!(@function $($function)?)(handle, wire::parse_object::<$request>(request)?)?;
                wire::render(&answer)
            },
        },)*)+];

        /// In the order of the routes.
        #[cfg(feature = "schemas")]
        pub(crate) const SCHEMAS: &[crate::manifest::Schemas] = &[$($(crate::manifest::schemas::<$request, $answer>,)*)+];
    };
}

api! {
    "kf" Keepfor {
        admit(Admit: agent) -> Admission = procedures::admit;
        require(Admit: agent) -> () = procedures::require;
        job(StartJob: agent) -> Job = procedures::job;
        resume(ResumeJob: job_id) -> Job = procedures::job;
        report_started(ReportStarted: agent) -> bool;
        unseal(Unseal: blob) -> Bytes;
        reuse(ReuseJob: job_id, reuse) -> ();
        export_own(ExportOwn: subject, path) -> Export = export::own;
        sweep(Sweep) -> SweepReport = sweeping::sweep;
        retention_floor(GetRetentionFloor) -> Option<Period>, bare;
        public_key(GetPublicKey) -> String = procedures::public_key, bare;
        create_tenant(CreateTenant: id, policy) -> Keepfor = procedures::create_tenant;
        tenants(ListTenants) -> Vec<String> = procedures::tenants, bare;
        backup(TakeBackup: path) -> Backup = crate::backup::backup;
        doctor(RunDoctor) -> Diagnosis = crate::doctor::doctor, bare;
        stats(GetStats) -> Stats = crate::watching::stats::stats, bare;
        rotate_master_key(RotateMasterKey) -> KeyRotation = crate::rotation::rotate;
    }
    "kf.events" Events('h Keepfor.events) {
        pending(PendingEvents) -> Vec<Event>, bare;
        claim(ClaimEvents: consumer) -> Vec<Event> = procedures::claim;
        ack(AckEvent: event_id) -> ();
    }
    "kf.copies" Copies('h Keepfor.copies) {
        needed(NeededCopies) -> Pages<NeededCopy, Id> = procedures::needed_copies;
        store(StoreCopy: job_id, history) -> ();
    }

    "job" Job {
        child(StartChild: agent) -> Job = procedures::job;
        status(GetJobStatus) -> JobStatus, bare;
        now(GetTime) -> Time, bare;
        finish(FinishJob: outcome) -> ();
        step(RecordStep: name) -> ();
        approval(RecordApproval: tool) -> ();
        seal(Seal: data) -> Bytes;
        attach(Attach: table, r#ref) -> ();
        taint(Taint) -> (), bare;
        check_tool(CheckTool: name) -> ToolAnswer;
        choose_model(ChooseModel: model) -> String;
    }
    "job.board" Board('h Job.board) {
        set(SetNote: name, value) -> ();
        get(GetNote: name) -> Value;
    }
    "job.memory" Memory('h Job.memory) {
        write(Write: text) -> Written = crate::embedding::write;
        write_many(WriteMany: writes) -> Vec<Written> = crate::embedding::write_many;
        read(Read: key) -> Option<Record> = recalling::read;
        history(History: id) -> Vec<Record> = recalling::history;
        list(List) -> Vec<Record> = recalling::list;
        recall(Recall: query) -> Vec<Record> = recalling::recall;
        context(Context) -> Vec<Record> = recalling::context;
        renew(Renew: id) -> Written;
        forget(Forget: id) -> ();
        namespaces(Namespaces) -> Vec<Vec<String>> = recalling::namespaces;
        clear(Clear: namespace) -> u64 = recalling::clear;
        can_write(CanWrite) -> bool;
        people(ListPeople) -> Pages<String, Id> = recalling::people;
    }
    "job.files" Files('h Job.files) {
        put(PutFile: name, data) -> File;
        read(ReadFile: id) -> Bytes;
        delete(DeleteFile: id) -> ();
    }
    "job.conversation" Turn('h Job.conversation) {
        messages(ReadTranscript) -> Vec<Message> = recalling::transcript, bare;
        reply(Reply: text) -> Message;
        attachments(ListTurnAttachments) -> Vec<Attachment>, bare;
        read_attachment(ReadTurnAttachment: attachment_id) -> Bytes;
    }

    "person" Person {
        memories(ListMemories) -> Vec<Record> = recalling::memories, bare;
        correct(CorrectMine: id, text) -> Written = crate::embedding::correct_mine;
        forget(ForgetMine: id) -> ();
        consent(GiveConsent: purpose) -> Consent;
        consents(ListConsents) -> Vec<Consent>, bare;
        withdraw(WithdrawConsent: purpose) -> Erasure = erasing::withdraw;
        object(ObjectMyself: purpose) -> Restricted;
        adopt(Adopt: other) -> ();
        export(ExportMine: path) -> Export = export::mine;
    }
    "actor" Actor {}
    "actor.collections" Collections('h Actor.collections) {
        create(CreateCollection: name) -> Collection;
        available(ListCollections) -> Vec<Collection>, bare;
        write(WriteInCollection: text) -> Written = crate::embedding::write_in_collection;
        list(ListInCollection: collection) -> Vec<Record> = recalling::collection;
        correct(CorrectRecord: id, text) -> Written = crate::embedding::correct;
        delete(DeleteRecord: id) -> ();
        rename(RenameResource: id, name) -> ();
        set_readers(SetReaders: id, readers) -> ();
    }
    "actor.conversations" Conversations('h Actor.conversations) {
        create(CreateConversation: title) -> Conversation;
        get(GetConversation: id) -> Conversation;
        list(ListConversations) -> Vec<Conversation>;
        rename(RenameConversation: id, title) -> Conversation;
        trash(TrashConversation: id) -> Conversation;
        untrash(UntrashConversation: id) -> Conversation;
        archive(ArchiveConversation: id, archived) -> Conversation;
        delete(DeleteConversation: id) -> ();
        set_draft(SetDraft: id, text) -> ();
        turn(StartTurn: id, agent, text) -> Job = procedures::job;
        messages(ListMessages: id) -> Vec<Message>;
        attach(AddAttachment: id, name, data) -> Attachment;
        attachments(ListAttachments: id) -> Vec<Attachment>;
        read_attachment(ReadAttachment: attachment_id) -> Bytes;
        detach(DeleteAttachment: attachment_id) -> ();
    }
    "actor.artifacts" Artifacts('h Actor.artifacts) {
        save(SaveArtifact: file_id) -> Artifact;
        save_version(SaveArtifactVersion: id, file_id) -> Artifact;
        read(ReadArtifact: id) -> Bytes;
        versions(ListArtifactVersions: id) -> Vec<ArtifactVersion>;
        list(ListArtifacts) -> Vec<Artifact>;
        rename(RenameResource: id, name) -> ();
        set_readers(SetReaders: id, readers) -> ();
        delete(DeleteResource: id) -> ();
    }
    "actor.resources" Resources('h Actor.resources) {
        create(CreateResource: kind, name, definition) -> Resource;
        get(GetResource: id) -> Resource;
        list(ListResources: kind) -> Vec<Resource>;
        read(ReadResource: id) -> Value;
        update(UpdateResource: id, definition) -> Resource;
        rename(RenameResource: id, name) -> ();
        set_readers(SetReaders: id, readers) -> ();
        delete(DeleteResource: id) -> ();
        hand_over(HandOverResource: id, member) -> Change;
        usage(GetUsage) -> Usage, bare;
    }
    "actor.members" Members('h Actor.members) {
        list(ListMembers) -> Vec<ListedMember>, bare;
        rename(RenameMember: id, name) -> Change;
    }
    "actor.groups" Groups('h Actor.groups) {
        list(ListGroups) -> Vec<ListedGroup>, bare;
        set(SetGroup: id, members) -> Change;
        rename(RenameGroup: id, name) -> Change;
        remove(RemoveGroup: id) -> Change;
    }
    "actor.subjects" Subjects('h Actor.subjects) {
        find(FindSubject: subject) -> Found = procedures::find;
        link(LinkSubjects: subject, other) -> Option<LinkPreview> = procedures::link, by_hand;
        unlink(UnlinkSubject: subject) -> ();
        restrict(RestrictSubject: subject) -> Restricted;
        object(ObjectToPurpose: subject) -> Restricted;
        lift(LiftRestriction: subject) -> Change;
        erase(EraseSubject: subject) -> Erasure = erasing::erase;
        export(ExportSubject: subject, path) -> Export = export::subject;
        decisions(ListDecisions: subject) -> Vec<Decision>;
        contest(ContestDecision: job_id) -> Contest;
        correct(CorrectSubject: subject, id, text) -> Written = crate::embedding::correct_subject;
    }
    "actor.requests" Requests('h Actor.requests) {
        open(OpenRequest: kind, subject) -> SubjectRequest;
        get(GetRequest: id) -> SubjectRequest;
        list(ListRequests) -> Vec<SubjectRequest>;
        extend(ExtendRequest: id, until) -> SubjectRequest;
        close(CloseRequest: id) -> SubjectRequest;
        batch(RunBatch: kind, path) -> BatchReport = crate::batch::run;
    }
    "actor.erasures" Erasures('h Actor.erasures) {
        get(GetErasure: erasure_id) -> Erasure = erasing::get;
        list(ListErasures) -> Vec<Erasure>;
    }
    "actor.memory" AdminMemory('h Actor.memory) {
        allow_person(AllowPersonMemory: agent) -> Change;
        revoke_person(RevokePersonMemory: agent) -> Change;
        settings(GetMemorySettings) -> MemorySettings, bare;
        import_file(ImportFile: path) -> ImportReport = crate::import_files::import_file;
        reembed(Reembed) -> u64 = crate::embedding::reembed;
    }
    "actor.retention" Retention('h Actor.retention) {
        keep_for(SetKeepFor: agent, period) -> Change;
        clear_keep_for(ClearKeepFor: agent) -> Change;
        periods(ListPeriods) -> Vec<AgentPeriod>, bare;
        read_copy(ReadCopy: job_id) -> Bytes;
        confirm_clock(ConfirmClock) -> Time;
    }
    "actor.holds" Holds('h Actor.holds) {
        place(PlaceHold) -> Hold;
        release(ReleaseHold: hold_id) -> Change;
        list(ListHolds) -> Vec<Hold>;
    }
    "actor.plugins" Plugins('h Actor.plugins) {
        install(InstallPlugin: name, version, definitions) -> Installed = procedures::install_plugin;
    }
    "actor.policy" Policies('h Actor.policy) {
        apply(ApplyPolicy: policy) -> Vec<Change> = procedures::apply_policy;
    }
    "actor.changes" Changes('h Actor.changes) {
        pending(PendingChanges) -> Vec<Change>, bare;
        get(GetChange: change_id) -> Change;
        approve(ApproveChange: change_id) -> Change = purging::approve;
        reject(RejectChange: change_id) -> Change;
        withdraw(WithdrawChange: change_id) -> Change;
    }
    "actor.audit" Audit('h Actor.audit) {
        entries(AuditEntries) -> Pages<AuditEntry, i64> = procedures::audit_entries;
        export(ExportAudit: path) -> Export = export::audit;
        checkpoint(TakeCheckpoint) -> Checkpoint = evidence::checkpoint, bare;
        evidence(WriteEvidence: path) -> Evidence = evidence::write;
        people(AuditPeople) -> Pages<String, Id> = procedures::audit_people;
        verify(VerifyAudit: checkpoint) -> Verification;
    }
    "actor.tenant" Tenant('h Actor.tenant) {
        export(ExportTenant: path) -> Export = export::tenant;
        purge(PurgeTenant) -> Erasure = purging::purge;
    }
    "actor.ledgers" Ledgers('h Actor.ledgers) {
        replace(ReplaceLedger) -> ReplacedLedger = crate::ledger::mending::replace;
        retire(RetireLedger: ledger) -> () = crate::ledger::mending::retire;
    }
    "actor.gates" Gates('h Actor.gates) {
        issue(IssueGate: name) -> Bytes;
        revoke(RevokeGate: name) -> Change;
        list(ListGates) -> Vec<String>, bare;
    }
    "actor.inventory" Inventory('h Actor.inventory) {
        register(GetRegister) -> Register, bare;
        render(RenderRegister: format) -> String = export::register;
        report(WriteReport: path) -> ReportSummary = export::report;
        purposes(GetPurposes) -> Purposes, bare;
        set_legal_basis(SetLegalBasis: id, wording) -> Change;
        check_host_tables(CheckHostTables: tables) -> Vec<String>;
    }
}
