//! What all handles on one store share, and how an operation becomes a transaction.

use std::{
    collections::HashMap,
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::SystemTime,
};

use keepfor_core::{
    Caller, Cause, Cx, Entropy, Error, Id, Result, Time,
    operations::{Fsync, Mode, Operation},
    store::{Commit, STORE_SCOPE, Store, TenantNumber},
    transaction::{
        cache::TransactionCache,
        db::Db,
        store_key::StoreKeys,
        tenant::{self, Tenant},
    },
};
use parking_lot::{MappedRwLockReadGuard, Mutex, RwLock, RwLockReadGuard};

use crate::{Durability, admission::Admitter, background::Background, ledger::Ledger};

pub(crate) type Clock = Arc<dyn Fn() -> Result<Time> + Send + Sync>;

pub(crate) struct SystemEntropy;

impl Entropy for SystemEntropy {
    fn fill(&self, bytes: &mut [u8]) -> Result<()> {
        getrandom::fill(bytes).map_err(|error| Error::unavailable("no_entropy", format!("no random bytes: {error}")))
    }
}

pub(crate) fn system_time() -> Time {
    SystemTime::now().into()
}

/// A store that can be closed, and that a forked child leaves alone.
pub(crate) struct OpenStore {
    store: RwLock<Option<Box<dyn Store>>>,
    process: u32,
}

impl OpenStore {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self { store: RwLock::new(Some(store)), process: std::process::id() }
    }

    pub fn is_inherited(&self) -> bool {
        self.process != std::process::id()
    }

    /// Call this before taking any lock: in a forked child, one may be held by a thread that no longer exists.
    pub fn get(&self) -> Result<MappedRwLockReadGuard<'_, dyn Store>> {
        if self.is_inherited() {
            return Err(Error::unavailable(
                "forked",
                "this handle was opened before a fork; open the store again in the child",
            ));
        }
        RwLockReadGuard::try_map(self.store.read_recursive(), |store| store.as_deref())
            .map_err(|_| Error::unavailable("closed", "this handle is closed; open the store again"))
    }

    pub fn close(&self) {
        if !self.is_inherited() {
            self.store.write().take();
        }
    }
}

impl Drop for OpenStore {
    fn drop(&mut self) {
        // Closing the parent's connections would release its locks, or end its sessions.
        if self.is_inherited() {
            std::mem::forget(self.store.get_mut().take());
        }
    }
}

pub(crate) struct Shared {
    pub store: OpenStore,
    pub keys: StoreKeys,
    /// `None` for the system's.
    pub clock: Option<Clock>,
    pub durability: Durability,
    pub ledger: Option<Ledger>,
    pub location: Location,
    pub warnings: Mutex<Vec<String>>,
    pub tenants: Mutex<HashMap<TenantNumber, Arc<TenantSlot>>>,
    pub cache: Mutex<Option<TransactionCache>>,
    pub background: Background,
    pub closing: AtomicBool,
}

/// Where the store and its key are.
#[derive(Clone, Default)]
pub(crate) struct Location {
    pub dir: Option<PathBuf>,
    /// Absent on a shared store, and in memory.
    pub database: Option<PathBuf>,
    pub key_file: Option<PathBuf>,
}

pub(crate) struct TenantSlot {
    pub number: TenantNumber,
    pub admitter: Admitter,
    pub latest: Mutex<Arc<Tenant>>,
}

impl TenantSlot {
    /// Its name and keys never change; its policy may be out of date.
    pub fn known(&self) -> Arc<Tenant> {
        self.latest.lock().clone()
    }
}

impl Shared {
    pub fn now(&self) -> Result<Time> {
        self.clock.as_ref().map_or_else(|| Ok(system_time()), |clock| clock())
    }

    pub fn is_closing(&self) -> bool {
        self.closing.load(Ordering::Relaxed)
    }

    pub fn read_store<T>(&self, read: impl FnOnce(&mut Db) -> Result<T>) -> Result<T> {
        let store = self.store.get()?;
        read(&mut Db::new(store.read()?, STORE_SCOPE))
    }

    pub fn write_store<T>(&self, how: Commit, write: impl FnOnce(&mut Db) -> Result<T>) -> Result<T> {
        let store = self.store.get()?;
        let mut db = Db::new(store.write(STORE_SCOPE)?, STORE_SCOPE);
        let answer = write(&mut db)?;
        db.commit(how).map(|()| answer)
    }

    pub fn numbered(self: &Arc<Self>, number: TenantNumber) -> Result<Handle> {
        let store = self.store.get()?;
        let known = self.tenants.lock().get(&number).cloned();
        let tenant = Tenant::load(&mut Db::new(store.read()?, number), &self.keys, known.map(|slot| slot.known()))?;
        let admitter = Admitter::new(number, tenant.lookup.clone(), None);
        let slot = Arc::new(TenantSlot { number, admitter, latest: Mutex::new(tenant.clone()) });
        let slot = self.tenants.lock().entry(number).or_insert(slot).clone();
        *slot.latest.lock() = tenant;
        Ok(Handle { shared: self.clone(), tenant: slot, caller: Caller::Host, progress: None })
    }

    pub fn named(self: &Arc<Self>, name: &str) -> Result<Handle> {
        self.numbered(self.read_store(|db| tenant::named(db, name))?.ok_or_else(tenant::not_found)?.number)
    }

    /// A handle on each tenant that is not purged.
    pub fn every_tenant(self: &Arc<Self>) -> Result<Vec<Handle>> {
        let handles = self.read_store(tenant::live)?.into_iter().map(|row| self.numbered(row.number));
        handles.filter(|handle| !matches!(handle, Err(error) if error.is(Cause::TenantNotFound))).collect()
    }
}

/// A tenant and a caller. Every public type wraps one.
#[derive(Clone)]
pub struct Handle {
    pub(crate) shared: Arc<Shared>,
    pub(crate) tenant: Arc<TenantSlot>,
    pub(crate) caller: Caller,
    pub(crate) progress: Option<Arc<dyn Fn(u64) + Send + Sync>>,
}

impl Handle {
    pub fn as_job(&self, job: Id) -> Self {
        Self { caller: Caller::Job(job), ..self.clone() }
    }

    pub fn as_member(&self, member: &str) -> Self {
        Self { caller: Caller::Member(member.into()), ..self.clone() }
    }

    pub(crate) fn as_host(&self) -> Self {
        Self { caller: Caller::Host, ..self.clone() }
    }

    /// Tells whoever watches that so many more items are done.
    pub(crate) fn advance_progress(&self, items: u64) {
        self.progress.iter().for_each(|report| report(items));
    }

    pub(crate) fn run<O: Operation>(&self, request: O) -> Result<O::Answer> {
        if O::MODE == Mode::Locked(Fsync::Always) {
            return self.transact(O::MODE, false, |cx| request.clone().run(cx));
        }
        self.attempt(O::MODE, false, |cx| request.run(cx))
    }

    pub(crate) fn read<T>(&self, read: impl FnOnce(&mut Cx) -> Result<T>) -> Result<T> {
        self.attempt(Mode::Snapshot, false, read)
    }

    /// Runs a transaction that may record in the ledger. A dry run is rolled back.
    pub(crate) fn transact<T>(&self, mode: Mode, dry_run: bool, work: impl Fn(&mut Cx) -> Result<T>) -> Result<T> {
        loop {
            match (self.attempt(mode, dry_run, &work), &self.shared.ledger) {
                (Err(error), Some(ledger)) if error.is(Cause::LedgerAhead) => _ = ledger.catch_up(&self.shared)?,
                (answer, _) => return answer,
            }
        }
    }

    pub(crate) fn attempt<T>(&self, mode: Mode, dry_run: bool, work: impl FnOnce(&mut Cx) -> Result<T>) -> Result<T> {
        let Self { shared, tenant: slot, .. } = self;
        // A host's clock may take its own locks, so it is read before ours.
        let now = shared.now()?;
        let store = shared.store.get()?;
        let db = Db::new(if mode == Mode::Snapshot { store.read()? } else { store.write(slot.number)? }, slot.number);
        let cache = if mode == Mode::Snapshot { None } else { shared.cache.lock().take() };
        let mut cx = match cache.filter(|cache| cache.leads_to(&db)) {
            Some(cache) => cache.resume(db, now, &SystemEntropy, self.caller.clone()),
            None => self.begin_afresh(db, now)?,
        };
        cx.on_system_clock = shared.clock.is_none();
        let answer = work(&mut cx);
        if mode == Mode::Snapshot || dry_run || (answer.is_err() && !cx.commits_refusal()) {
            return answer;
        }
        let (recorded, destroys) = (!cx.recorded().is_empty(), cx.recorded().iter().any(|entry| entry.act.destroys()));
        let is_synced = recorded
            || mode == Mode::Locked(Fsync::Always)
            || (mode == Mode::Locked(Fsync::AsConfigured) && shared.durability == Durability::Full);
        let uid = cx.tenant.uid;
        let (mut db, cache) = cx.finish_with_cache()?;
        // The tenant's lock is held, so the ledger's comes second. It stays held until the commit.
        let ledger_lock = destroys.then(|| Ledger::required(shared)?.append(&mut db, uid)).transpose()?;
        db.commit(if is_synced { Commit::Synced } else { Commit::Unsynced }).map_err(|error| match destroys {
            true => error.at("the request is in the erasure ledger, so the next sweep or opening will carry it out"),
            false => error,
        })?;
        drop(ledger_lock);
        *shared.cache.lock() = cache;
        if recorded && !destroys {
            self.pass_lines_on();
        }
        answer
    }

    fn begin_afresh<'a>(&self, mut db: Db<'a>, now: Time) -> Result<Cx<'a>> {
        let known = self.tenant.known();
        let tenant = Tenant::load(&mut db, &self.shared.keys, Some(known.clone()))?;
        if !Arc::ptr_eq(&tenant, &known) {
            *self.tenant.latest.lock() = tenant.clone();
        }
        Ok(Cx::new(db, tenant, now, &SystemEntropy, self.caller.clone()))
    }

    /// Gives the ledger the tenant's lines that it lacks. They are safe in the store if that fails.
    pub(crate) fn pass_lines_on(&self) {
        if let Some(ledger) = &self.shared.ledger
            && let Err(error) = ledger.top_up(&self.shared, self.tenant.number, self.tenant.known().uid)
        {
            tracing::warn!(%error, "a change is applied, but is not yet in the erasure ledger");
        }
    }
}
