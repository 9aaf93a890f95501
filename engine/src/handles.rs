//! The handles that a host holds: on a tenant or a job, and for a member or a person. Most of their calls are in `api`.

use std::sync::{Arc, atomic::Ordering};

use keepfor_core::{
    Cause, Id, Result,
    find::LinkPreview,
    jobs::lifecycle::{GetJobStatus, JobStatus},
    links::LinkSubjects,
    memory::import::{Import, ImportItem, ImportReport},
};

use crate::{
    api::AdminMemory,
    importing,
    ledger::{amendments, syncing::catch_up_if_behind},
    procedures,
    transacting::Handle,
    watching::calls::{CallNumber, traced},
};

/// One tenant of an open store. Clones share its connections and threads, and are safe across threads.
#[derive(Clone)]
pub struct Keepfor(pub(crate) Handle);

/// One run of an agent. Dropping it does not finish it, so another process can resume it.
#[derive(Clone)]
pub struct Job(pub(crate) Handle, JobStatus);

/// The calls that name a member. The host has authenticated them; keepfor checks their permissions on each call.
#[derive(Clone)]
pub struct Actor(pub(crate) Handle);

/// The calls that a host makes for a person whom it has authenticated. They need not be a member.
#[derive(Clone)]
pub struct Person(pub(crate) Handle);

keepfor_core::opaque_debug!(Person);
keepfor_core::opaque_debug!(Keepfor);
keepfor_core::opaque_debug!(Job);
keepfor_core::opaque_debug!(Actor);

impl Keepfor {
    /// A handle for a member whom the host has authenticated. Nothing is checked until a call is made on it.
    pub fn acting_as(&self, member: &str) -> Actor {
        Actor(self.0.as_member(member))
    }

    /// Acts for a person, whom the host must have authenticated.
    pub fn person(&self, identifier: &str) -> Person {
        Person(self.0.as_person(identifier))
    }

    /// Another tenant of the same store.
    pub fn tenant(&self, id: &str) -> Result<Self> {
        let shared = &self.0.shared;
        let handle = self.0.counted(const { CallNumber::of("kf.tenant") }, || match shared.named(id) {
            Err(error) if error.is(Cause::TenantNotFound) => catch_up_if_behind(shared).and_then(|()| shared.named(id)),
            found => found,
        });
        Ok(Self(Handle { progress: self.0.progress.clone(), ..handle? }))
    }

    /// The name that the tenant was created under; `default` unless one was given.
    pub fn tenant_id(&self) -> String {
        self.0.tenant.known().name.clone()
    }

    /// What opening and later calls found that the host should know, such as a policy file that was edited but not
    /// applied. Each is listed once.
    pub fn warnings(&self) -> Vec<String> {
        self.0.shared.warnings.listed()
    }

    /// A handle whose long calls report each further number of items that they have dealt with.
    pub fn with_progress(&self, report: impl Fn(u64) + Send + Sync + 'static) -> Self {
        Self(Handle { progress: Some(Arc::new(report)), ..self.0.clone() })
    }

    /// For the simulation: does now what [`crate::Options::log_only_when_needed`] has put off.
    #[doc(hidden)]
    pub fn log_deletions(&self) -> Result<()> {
        amendments::log_all(&self.0.shared)
    }

    /// Stops the background threads, waits for calls under way, and closes the store for all its handles.
    pub fn close(&self) {
        _ = traced("kf.close", || {
            self.shut_down();
            Ok(())
        });
    }

    fn shut_down(&self) {
        let shared = &self.0.shared;
        if !shared.store.is_inherited() {
            if !shared.closing.swap(true, Ordering::Relaxed) {
                amendments::log_own(shared);
            }
            shared.background.stop();
            shared.store.close();
            shared.ledger.iter().for_each(|ledger| ledger.medium.close());
            shared.drop_copies();
            shared.indexes.tenants().into_iter().for_each(|tenant| shared.indexes.drop_of(tenant));
        }
    }
}

impl Job {
    pub(crate) fn new(handle: &Handle, status: JobStatus) -> Self {
        Self(handle.as_job(status.id), status)
    }

    /// What [`Keepfor::resume`] takes, in any process.
    pub fn id(&self) -> Id {
        self.1.id
    }

    /// The job as it was when it was started or resumed.
    #[doc(hidden)]
    pub fn started(&self) -> &JobStatus {
        &self.1
    }

    /// Whether a restriction, an objection or an erasure has stopped it, as of now.
    pub fn cancelled(&self) -> Result<bool> {
        self.0.counted(const { CallNumber::of("job.cancelled") }, || match self.0.run(GetJobStatus::new()) {
            Err(error) if error.is(Cause::JobNotFound) || error.is(Cause::TenantNotFound) => Ok(true),
            status => Ok(status?.cancelled),
        })
    }

    /// Calls back on another thread within two seconds of a cancellation, from whichever machine that came.
    pub fn on_cancel(&self, callback: impl FnOnce() + Send + 'static) -> Result<()> {
        self.watch(|cancelled| cancelled.then(callback).unwrap_or_default())
    }

    /// Calls back once: with true on a cancellation, or with false when the job ends otherwise or the store closes.
    #[doc(hidden)]
    pub fn watch(&self, watcher: impl FnOnce(bool) + Send + 'static) -> Result<()> {
        let Handle { shared, tenant, .. } = &self.0;
        let watch = || shared.background.watch(shared, tenant.number, self.id(), Box::new(watcher));
        self.0.counted(const { CallNumber::of("job.on_cancel") }, watch)
    }
}

impl AdminMemory<'_> {
    /// Brings in existing memories, streaming. Repeating it adds nothing twice; bad items are counted and reported.
    pub fn import_records(&self, items: impl IntoIterator<Item = ImportItem>, request: Import) -> Result<ImportReport> {
        let import = || importing::import(self.0, &request, (1..).zip(items.into_iter().map(Ok)));
        self.0.counted(const { CallNumber::of("actor.memory.import_records") }, import)
    }
}

const LINK: CallNumber = CallNumber::of("actor.subjects.link");

/// `link` was released with no answer, so in Rust its dry run is a call of its own.
impl crate::api::Subjects<'_> {
    /// Joins two identifiers. See [`LinkSubjects`], and [`Self::preview_link`] for what a dry run finds.
    pub fn link(&self, request: impl Into<LinkSubjects>) -> Result<()> {
        self.0.counted(LINK, || procedures::link(self.0, request.into()).map(drop))
    }

    /// Shows what each side of a link holds, and changes nothing.
    pub fn preview_link(&self, request: impl Into<LinkSubjects>) -> Result<LinkPreview> {
        self.0.counted(LINK, || procedures::preview_link(self.0, request.into()))
    }
}
