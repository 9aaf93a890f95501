//! What all handles on one store share.

use std::{
    collections::HashMap,
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, SystemTime},
};

use keepfor_core::{
    Caller, Cause, Cx, Entropy, Error, Result, Time,
    memory::recall::indexes::Indexes,
    operations::{Fsync, Mode},
    schema::tenants::TenantRow,
    store::{Commit, STORE_SCOPE, Store, TenantNumber},
    transaction::{
        audit::NewEntry,
        cache::TransactionCache,
        db::Db,
        mirror::Mirror,
        store_key::StoreKeys,
        tenant::{self, Tenant},
    },
};
use parking_lot::{MappedRwLockReadGuard, Mutex, RwLock, RwLockReadGuard};

use crate::{
    Durability, MasterKey,
    admission::Admitter,
    background::Background,
    embedding::Embedder,
    ledger::Ledger,
    transacting::Handle,
    watching::{calls::CallListener, counters::Counters, warnings::Warnings},
    witness::Witness,
};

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
        Self { store: RwLock::new(Some(store)), process: keepfor_platform::process_id() }
    }

    pub fn is_inherited(&self) -> bool {
        self.process != keepfor_platform::process_id()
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
    pub trusts_clock: bool,
    pub durability: Durability,
    pub row_budget: u64,
    pub has_queue: bool,
    pub embedder: Option<Embedder>,
    pub indexes: Indexes,
    /// False in tests that want no thread at work but their own.
    pub logs_in_background: bool,
    pub ledger: Option<Ledger>,
    pub location: Location,
    pub warnings: Warnings,
    pub on_call: Option<CallListener>,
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
    pub key_command: Option<MasterKey>,
    /// A shared store's, which may hold a password.
    pub url: Option<String>,
}

pub(crate) struct TenantSlot {
    pub number: TenantNumber,
    pub admitter: Admitter,
    pub latest: Mutex<Arc<Tenant>>,
    pub witness: Witness,
    pub mirror: Arc<Mirror>,
    pub counters: Counters,
}

impl TenantSlot {
    pub fn new(number: TenantNumber, tenant: Arc<Tenant>) -> Arc<Self> {
        let admitter = Admitter::new(number, tenant.lookup.clone(), None);
        Arc::new(Self {
            number,
            admitter,
            latest: Mutex::new(tenant),
            witness: Witness::default(),
            mirror: Arc::default(),
            counters: Counters::default(),
        })
    }

    /// Its name and keys never change; its policy may be out of date.
    pub fn known(&self) -> Arc<Tenant> {
        self.latest.lock().clone()
    }
}

impl Shared {
    pub fn now(&self) -> Result<Time> {
        self.clock.as_ref().map_or_else(|| Ok(system_time()), |clock| clock())
    }

    /// For a host's clock, which may take locks of its own and so is read before ours.
    pub fn host_time(&self) -> Result<Option<Time>> {
        self.trusts_clock.then(|| self.now()).transpose()
    }

    pub fn is_closing(&self) -> bool {
        self.closing.load(Ordering::Relaxed)
    }

    pub fn read_store<T>(&self, read: impl FnOnce(&mut Db) -> Result<T>) -> Result<T> {
        let store = self.store.get()?;
        read(&mut Db::new(store.read()?, STORE_SCOPE))
    }

    /// Takes the writer's lock of a tenant, or of the store's scope, for one batch of work.
    pub fn lock<'s>(&self, store: &'s dyn Store, tenant: TenantNumber) -> Result<Db<'s>> {
        let mut db = Db::new(store.write(tenant)?, tenant);
        db.limit_to(self.row_budget);
        Ok(db)
    }

    /// A transaction that needs none of a tenant's stored keys, so it serves a purged or damaged one too.
    pub fn write_keyless<T>(
        &self,
        row: &TenantRow,
        how: Commit,
        write: impl FnOnce(&mut Cx) -> Result<T>,
    ) -> Result<T> {
        let (now, store) = (self.now()?, self.store.get()?);
        let tenant = Arc::new(Tenant::keyless(&self.keys, row, &SystemEntropy)?);
        let mut cx = Cx::new(self.lock(&*store, row.number)?, tenant, now, &SystemEntropy, Caller::Host);
        let answer = write(&mut cx)?;
        cx.finish()?.commit(how).map(|()| answer)
    }

    pub fn write_store<T>(&self, how: Commit, write: impl FnOnce(&mut Db) -> Result<T>) -> Result<T> {
        let store = self.store.get()?;
        let mut db = self.lock(&*store, STORE_SCOPE)?;
        let answer = write(&mut db)?;
        db.commit(how).map(|()| answer)
    }

    pub fn numbered(self: &Arc<Self>, number: TenantNumber) -> Result<Handle> {
        let store = self.store.get()?;
        let known = self.tenants.lock().get(&number).cloned();
        let tenant = Tenant::load(&mut Db::new(store.read()?, number), &self.keys, known.map(|slot| slot.known()))?;
        let mut slots = self.tenants.lock();
        // After a failover, a number can have been given to another tenant.
        let slot = slots.get(&number).filter(|slot| slot.known().uid == tenant.uid).cloned();
        let slot = slot.unwrap_or_else(|| TenantSlot::new(number, tenant.clone()));
        slots.insert(number, slot.clone());
        *slot.latest.lock() = tenant;
        Ok(Handle { shared: self.clone(), tenant: slot, caller: Caller::Host, progress: None })
    }

    pub fn named(self: &Arc<Self>, name: &str) -> Result<Handle> {
        let number = self.read_store(|db| tenant::named(db, name))?.ok_or_else(tenant::not_found)?.number;
        self.numbered(number)
            .map_err(|error| if error.is(Cause::TenantNotFound) { error } else { in_tenant(name, error) })
    }

    /// Visits each tenant that is not purged. One tenant's failure stops no other, and comes back with its name.
    pub fn each_tenant(self: &Arc<Self>, mut visit: impl FnMut(Handle) -> Result<()>) -> Result<Vec<Error>> {
        let tenants = self.read_store(tenant::live)?;
        let failure_of = |row: &TenantRow| {
            let failure = self.numbered(row.number).and_then(&mut visit).err();
            failure.filter(|error| !error.is(Cause::TenantNotFound)).map(|error| in_tenant(&row.name, error))
        };
        Ok(tenants.iter().filter_map(failure_of).collect())
    }

    /// Audits an act on the whole store in every tenant but the one in which it was done. It has happened, so a tenant
    /// that cannot take the entry is only warned of.
    pub fn audit_in_others(self: &Arc<Self>, own: Option<TenantNumber>, entry: impl Fn() -> NewEntry) {
        let audit = |tenant: Handle| match Some(tenant.tenant.number) == own {
            true => Ok(()),
            false => tenant.attempt(Mode::Locked(Fsync::Later), |cx| cx.audit(entry()).map(drop)),
        };
        for error in self.each_tenant(audit).unwrap_or_else(|error| vec![error]) {
            self.warn_of(&error, "an act on the whole store is not in a tenant's audit log");
        }
    }
}

pub(crate) fn in_tenant(name: &str, error: Error) -> Error {
    error.at(format_args!("tenant `{name}`"))
}

/// Lets a writer in another process take the lock between two batches.
pub(crate) fn give_way() {
    std::thread::sleep(Duration::from_millis(1));
}
