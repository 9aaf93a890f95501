//! The threads that a store may have: one sweeps, one tells running jobs of their cancellation, one takes deletions to
//! the ledger, one finishes erasures, and two take what was erased out of the recall indexes and the copies of rows.

use std::{
    collections::BTreeMap,
    sync::{
        Arc, Weak,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, RecvTimeoutError, Sender},
    },
    thread::JoinHandle,
    time::Duration,
};

use keepfor_core::{Caller, Error, Id, Result, jobs::lifecycle, store::TenantNumber, transaction::db::Db};
use parking_lot::Mutex;

use crate::{
    Sweep, erasing, ledger::amendments, runtime::Shared, sweeping, transacting::Handle, watching::calls::traced,
};

const POLL: Duration = Duration::from_millis(200);
const TIDY: Duration = Duration::from_secs(1);
/// The longest that an idle process keeps its copy of a sealed row, erased or not.
const COPIES_LAST: Duration = Duration::from_secs(60);
/// How long amendments gather before they share a line, and erasures before they share a scrub.
const GATHER: Duration = Duration::from_millis(300);

/// It is given true if the job is cancelled, and false if the job ends otherwise or the store is closed.
pub(crate) type Watcher = Box<dyn FnOnce(bool) + Send>;

/// Dropping the sender stops the thread.
type Worker = (Sender<()>, JoinHandle<()>);

#[derive(Default)]
pub(crate) struct Background {
    sweeper: Mutex<Option<Worker>>,
    poller: Mutex<Option<Worker>>,
    is_logging: AtomicBool,
    /// Erasures that have only hidden. Present while a thread sees to them.
    hidden: Mutex<Option<Vec<(Handle, Id)>>>,
    tidier: Mutex<Option<Worker>>,
    copy_dropper: Mutex<Option<Worker>>,
    watched: Mutex<BTreeMap<TenantNumber, BTreeMap<Id, Vec<Watcher>>>>,
}

/// The thread holds the store only while it works, so a handle that is dropped without `close` still ends it.
fn repeat(
    name: &str,
    shared: &Arc<Shared>,
    interval: Duration,
    mut work: impl FnMut(&Arc<Shared>) + Send + 'static,
) -> Result<Worker> {
    let (shared, (stop, stopped)): (Weak<Shared>, _) = (Arc::downgrade(shared), mpsc::channel());
    let thread = std::thread::Builder::new().name(name.to_owned()).spawn(move || {
        while shared.upgrade().map(|shared| work(&shared)).is_some() {
            if stopped.recv_timeout(interval) != Err(RecvTimeoutError::Timeout) {
                return;
            }
        }
    });
    Ok((stop, thread.map_err(|error| Error::unavailable("no_thread", format!("a thread cannot start: {error}")))?))
}

impl Background {
    pub fn sweep_every(&self, shared: &Arc<Shared>, interval: Duration) -> Result<()> {
        let work = |shared: &Arc<Shared>| {
            if let Err(error) = traced("background.sweep", || sweeping::sweep_store(shared, &Sweep::new(), &|_| {})) {
                shared.warn_of(&error, "the background sweep failed, and will run again");
            }
        };
        *self.sweeper.lock() = Some(repeat("keepfor-sweep", shared, interval, work)?);
        Ok(())
    }

    pub fn watch(&self, shared: &Arc<Shared>, tenant: TenantNumber, job: Id, watcher: Watcher) -> Result<()> {
        let _open = shared.store.get()?;
        self.watched.lock().entry(tenant).or_default().entry(job).or_default().push(watcher);
        let mut poller = self.poller.lock();
        if poller.is_none() {
            *poller = Some(repeat("keepfor-cancel", shared, POLL, poll)?);
        }
        Ok(())
    }

    /// The thread lasts only while there are any. It holds the store, so they get there even if every handle is dropped.
    pub fn log_amendments_soon(&self, shared: &Arc<Shared>) {
        if !shared.logs_in_background || self.is_logging.swap(true, Ordering::AcqRel) {
            return;
        }
        let held = shared.clone();
        let log = move || {
            let shared = held;
            let is_logging = &shared.background.is_logging;
            loop {
                std::thread::sleep(GATHER);
                let is_given_up =
                    shared.is_closing() || (!amendments::log_own(&shared) && Arc::strong_count(&shared) == 1);
                is_logging.store(false, Ordering::Release);
                if is_given_up || !amendments::has_own(&shared) || is_logging.swap(true, Ordering::AcqRel) {
                    return;
                }
            }
        };
        if let Err(error) = std::thread::Builder::new().name("keepfor-ledger".to_owned()).spawn(log) {
            shared.warn_of(&error, "deletions will reach the erasure ledger with the next sweep");
            self.is_logging.store(false, Ordering::Release);
        }
    }

    /// The deleting waits a moment, so that in a run of erasures each is hidden before the first holds up the rest.
    pub fn finish_erasure_soon(&self, handle: &Handle, id: Id) {
        if !handle.shared.logs_in_background {
            return;
        }
        let (shared, mut hidden) = (handle.shared.clone(), self.hidden.lock());
        let finish = move || {
            loop {
                std::thread::sleep(GATHER);
                let mut hidden = shared.background.hidden.lock();
                let Some(erasures) = hidden.take().filter(|erasures| !erasures.is_empty()) else { return };
                *hidden = Some(Vec::new());
                drop(hidden);
                erasing::finish(&shared, erasures);
            }
        };
        if hidden.is_none()
            && let Err(error) = std::thread::Builder::new().name("keepfor-erase".to_owned()).spawn(finish)
        {
            return handle.shared.warn_of(&error, erasing::UNFINISHED);
        }
        hidden.get_or_insert_default().push((handle.as_host(), id));
    }

    pub fn keep_indexes_tidy(&self, shared: &Arc<Shared>) -> Result<()> {
        if shared.store.is_inherited() || !shared.logs_in_background {
            return Ok(());
        }
        let mut tidier = self.tidier.lock();
        if tidier.is_none() && !shared.is_closing() && !shared.indexes.tenants().is_empty() {
            *tidier = Some(repeat("keepfor-index", shared, TIDY, tidy_indexes)?);
        }
        Ok(())
    }

    pub fn drop_copies_in_time(&self, shared: &Arc<Shared>) -> Result<()> {
        let _open = shared.store.get()?;
        let mut dropper = self.copy_dropper.lock();
        if dropper.is_none() && !shared.is_closing() {
            // The first round comes at once, when the copies are new.
            let mut is_due = false;
            let drop_when_due = move |shared: &Arc<Shared>| {
                if std::mem::replace(&mut is_due, true) {
                    shared.drop_copies();
                }
            };
            *dropper = Some(repeat("keepfor-copies", shared, COPIES_LAST, drop_when_due)?);
        }
        Ok(())
    }

    pub fn stop(&self) {
        let workers = [
            self.sweeper.lock().take(),
            self.poller.lock().take(),
            self.tidier.lock().take(),
            self.copy_dropper.lock().take(),
        ];
        for (stop, thread) in workers.into_iter().flatten() {
            drop(stop);
            // A watcher may itself close the store.
            if thread.thread().id() != std::thread::current().id() {
                let _ = thread.join();
            }
        }
        let watched = std::mem::take(&mut *self.watched.lock());
        watched.into_values().flat_map(BTreeMap::into_values).flatten().for_each(|watcher| watcher(false));
    }
}

impl Shared {
    /// Drops the rows that calls have left in memory for later ones.
    pub(crate) fn drop_copies(&self) {
        self.cache.lock().take();
        self.tenants.lock().values().for_each(|slot| slot.mirror.clear());
    }
}

impl Drop for Shared {
    fn drop(&mut self) {
        // A forked child has the parent's thread handles, but not its threads.
        if self.store.is_inherited() {
            std::mem::forget(std::mem::take(&mut self.background));
        }
    }
}

fn poll(shared: &Arc<Shared>) {
    let watched = &shared.background.watched;
    let wanted: Vec<(_, Vec<Id>)> =
        watched.lock().iter().map(|(tenant, jobs)| (*tenant, jobs.keys().copied().collect())).collect();
    for (tenant, jobs) in wanted.into_iter().filter(|(_, jobs)| !jobs.is_empty()) {
        let read = || {
            let store = shared.store.get()?;
            lifecycle::poll(&mut Db::new(store.read()?, tenant), &jobs)
        };
        // While the store cannot be read, the jobs' own calls fail too.
        let Ok((cancelled, ended)) = read() else { continue };
        for (job, is_cancelled) in cancelled.iter().map(|job| (job, true)).chain(ended.iter().map(|job| (job, false))) {
            let watchers = watched.lock().get_mut(&tenant).and_then(|jobs| jobs.remove(job));
            for watcher in watchers.into_iter().flatten() {
                // One watcher's panic must not leave every other job untold.
                let _ = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| watcher(is_cancelled)));
            }
        }
    }
}

/// The indexes of a tenant that cannot be read go whole, since nothing shows what was erased meanwhile.
fn tidy_indexes(shared: &Arc<Shared>) {
    for uid in shared.indexes.tenants() {
        let slot = shared.tenants.lock().values().find(|slot| slot.known().uid == uid).cloned();
        let handle = slot.map(|tenant| Handle { shared: shared.clone(), tenant, caller: Caller::Host, progress: None });
        let indexed = shared.indexes.for_snapshot();
        if handle.is_none_or(|handle| handle.read(|cx| indexed.tidy(cx)).is_err()) {
            shared.indexes.drop_of(uid);
        }
    }
}
