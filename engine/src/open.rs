//! Opening a store, and creating one.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use keepfor_core::{
    Caller, Cause, Error, Id, Result, Time,
    governance::{apply, file::PolicyFile},
    keys::Key,
    memory::recall::indexes::{self, Indexes},
    schema::{ledger::LedgerRow, register::TABLES, tenants::TenantRow},
    store::{Commit, STORE_SCOPE, Store, memory::MemoryStore, query::Query},
    string_enum, tenants,
    transaction::{
        db::{Db, ROW_BUDGET},
        store_key::StoreKeys,
        tenant::{self, Tenant},
    },
};

use crate::{
    Keepfor, MasterKey, Policy, disk,
    embedding::Embedder,
    ledger::{self, LEDGER_FILE, Ledger, amendments, medium::Medium, place::Place},
    master_key::KEY_FILE,
    migrating, rotation,
    runtime::{Clock, Location, OpenStore, Shared, SystemEntropy, TenantSlot, system_time},
    stores::{self, Access},
    transacting::Handle,
    watching::{
        calls::{CallListener, traced},
        warnings::{WarningListener, Warnings},
    },
};

string_enum! {
    /// What an acknowledged write survives.
    #[derive(Default)]
    Durability {
        /// An acknowledged write survives a power cut.
        #[default]
        Full = "full",
        /// It survives the death of the process. Erasures, holds, restrictions and governance changes are still synced.
        Normal = "normal",
    }
}

#[derive(Clone, Default)]
pub(crate) enum LedgerChoice {
    #[default]
    InDataDirectory,
    At(PathBuf),
    None,
}

type WrapLedger = Arc<dyn Fn(Box<dyn Medium>) -> Box<dyn Medium> + Send + Sync>;

/// How to open a store.
#[derive(Clone, Default)]
pub struct Options {
    policy: Option<Policy>,
    tenant: Option<String>,
    any_tenant: bool,
    store: Option<String>,
    master_key: Option<MasterKey>,
    ledger: LedgerChoice,
    wrap_ledger: Option<WrapLedger>,
    durability: Durability,
    clock: Option<Clock>,
    doubts_clock: bool,
    sweep_every: Option<Duration>,
    row_budget: Option<u64>,
    timeout: Option<Duration>,
    embedder: Option<Embedder>,
    index_budget: Option<usize>,
    index_from: Option<usize>,
    logs_only_when_needed: bool,
    on_warning: Option<WarningListener>,
    on_call: Option<CallListener>,
    progress: Option<Arc<dyn Fn(u64) + Send + Sync>>,
}

keepfor_core::opaque_debug!(Options);

impl Options {
    /// The defaults: an existing SQLite store, the tenant `default`, full durability and no background sweep.
    pub fn new() -> Self {
        Self::default()
    }

    /// Creates the first tenant of a new store. An existing one is never changed by this; use `policy().apply`.
    pub fn policy(self, policy: impl Into<Policy>) -> Self {
        Self { policy: Some(policy.into()), ..self }
    }

    /// `default` unless given.
    pub fn tenant(self, tenant: impl Into<String>) -> Self {
        Self { tenant: Some(tenant.into()), ..self }
    }

    /// For calls that cover the whole store: the handle is on whichever tenant comes first.
    #[doc(hidden)]
    pub fn any_tenant(self) -> Self {
        Self { any_tenant: true, ..self }
    }

    /// A `postgres://` URL, in place of the SQLite file.
    pub fn store(self, url: impl Into<String>) -> Self {
        Self { store: Some(url.into()), ..self }
    }

    /// The key or its file, in place of `master.key` in the data directory.
    pub fn master_key(self, key: impl Into<MasterKey>) -> Self {
        Self { master_key: Some(key.into()), ..self }
    }

    /// A shell line that prints the master key, in place of [`Self::master_key`]. See [`MasterKey::command`].
    pub fn master_key_command(self, line: impl Into<String>) -> Self {
        self.master_key(MasterKey::command(line))
    }

    /// The longest that a call waits for any one answer from PostgreSQL; 65 seconds unless given.
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout: Some(timeout), ..self }
    }

    /// A path, or the `postgres://` URL of a database for all machines. One that the store does not know starts a new
    /// ledger.
    pub fn ledger(self, path: impl Into<PathBuf>) -> Self {
        Self { ledger: LedgerChoice::At(path.into()), ..self }
    }

    /// This process then cannot erase or purge.
    pub fn no_ledger(self) -> Self {
        Self { ledger: LedgerChoice::None, ..self }
    }

    /// For the simulation, which fails each call on the ledger's file.
    #[doc(hidden)]
    pub fn wrap_ledger(self, wrap: impl Fn(Box<dyn Medium>) -> Box<dyn Medium> + Send + Sync + 'static) -> Self {
        Self { wrap_ledger: Some(Arc::new(wrap)), ..self }
    }

    /// What an acknowledged write survives; [`Durability::Full`] unless given.
    pub fn durability(self, durability: Durability) -> Self {
        Self { durability, ..self }
    }

    /// For tests. The sweep trusts it, however far it jumps.
    pub fn clock(self, clock: impl Fn() -> Time + Send + Sync + 'static) -> Self {
        self.fallible_clock(move || Ok(clock()))
    }

    #[doc(hidden)]
    pub fn fallible_clock(self, clock: impl Fn() -> Result<Time> + Send + Sync + 'static) -> Self {
        Self { clock: Some(Arc::new(clock)), ..self }
    }

    /// For tests: the clock that was given is doubted as the system's is.
    #[doc(hidden)]
    pub fn doubt_clock(self) -> Self {
        Self { doubts_clock: true, ..self }
    }

    /// Sweeps on a thread of its own until the handle is closed.
    pub fn sweep_every(self, interval: Duration) -> Self {
        Self { sweep_every: Some(interval), ..self }
    }

    /// Is told each further number of rows that a migration has dealt with, if opening the store needs one.
    pub fn progress(self, report: impl Fn(u64) + Send + Sync + 'static) -> Self {
        Self { progress: Some(Arc::new(report)), ..self }
    }

    /// For tests, which make it small so that little data takes many batches.
    #[doc(hidden)]
    pub fn row_budget(self, rows: u64) -> Self {
        Self { row_budget: Some(rows), ..self }
    }

    /// For the simulation, whose runs must repeat: deletions reach the ledger with the next sweep, backup, governance
    /// change or close, and not by themselves.
    #[doc(hidden)]
    pub fn log_only_when_needed(self) -> Self {
        Self { logs_only_when_needed: true, ..self }
    }

    /// Gives an embedding to each write, import, correction and query that brings none. It gets up to 256 texts at a
    /// time, with no lock held, and answers with one vector for each.
    pub fn embedder(self, embedder: impl Fn(&[String]) -> Result<Vec<Vec<f32>>> + Send + Sync + 'static) -> Self {
        Self { embedder: Some(Arc::new(embedder)), ..self }
    }

    /// The most bytes of memory for recall's indexes; 512 MiB unless given. What does not fit is read whole for each
    /// recall, and zero turns them off.
    pub fn index_budget(self, bytes: usize) -> Self {
        Self { index_budget: Some(bytes), ..self }
    }

    /// For tests, which make it small so that few records get an index.
    #[doc(hidden)]
    pub fn index_from(self, records: usize) -> Self {
        Self { index_from: Some(records), ..self }
    }

    /// For a binding or the command. The listener gets each warning, and whether the caller gets it too, from `open` or
    /// from [`crate::wire::take_warning`]. It runs on any thread and under keepfor's locks, so it must not wait or call back.
    #[doc(hidden)]
    pub fn on_warning(self, listener: impl Fn(&str, bool) + Send + Sync + 'static) -> Self {
        Self { on_warning: Some(Arc::new(listener)), ..self }
    }

    /// For a binding whose hosts cannot see spans. The listener gets each call's name, time and code, on the call's thread.
    #[doc(hidden)]
    pub fn on_call(self, listener: impl Fn(&'static str, Duration, &'static str) + Send + Sync + 'static) -> Self {
        Self { on_call: Some(Arc::new(listener)), ..self }
    }

    fn tenant_name(&self) -> &str {
        self.tenant.as_deref().unwrap_or("default")
    }

    fn now(&self) -> Result<Time> {
        self.clock.as_ref().map_or_else(|| Ok(system_time()), |clock| clock())
    }

    fn checked_policy(&self) -> Result<Option<PolicyFile>> {
        keepfor_core::limits::name("a tenant's name", self.tenant_name())?;
        if self.sweep_every.is_some_and(|interval| interval.is_zero()) {
            return Err(Error::invalid("`sweep_every` must be more than zero"));
        }
        if self.timeout.is_some_and(|timeout| timeout.is_zero()) {
            return Err(Error::invalid("`timeout` must be more than zero"));
        }
        self.policy.as_ref().map(Policy::load).transpose()
    }
}

fn no_store(dir: &Path) -> Error {
    let why =
        format!("there is no keepfor store for {}; give a policy to create one, or run `keepfor init`", dir.display());
    Cause::StoreNotFound.error(why)
}

/// The name of the first of these that holds a ledger.
fn first_ledger<'p>(places: impl Iterator<Item = &'p Place>) -> Result<Option<String>> {
    places.map(|place| Ok(place.has_ledger()?.then(|| place.name()))).find_map(Result::transpose).transpose()
}

/// Opens the store in `dir`, which holds `keepfor.db`, `master.key` and `erasure-ledger.jsonl` unless the options put
/// them elsewhere. Given a policy, it creates a store where there is none. With the store and the ledger in PostgreSQL,
/// and a key that need not be made, `dir` is not used.
pub fn open(dir: impl AsRef<Path>, options: Options) -> Result<Keepfor> {
    traced("open", || open_at(dir.as_ref(), options))
}

fn open_at(dir: &Path, options: Options) -> Result<Keepfor> {
    let dir = std::path::absolute(dir).map_err(|error| disk::file_error(dir, &error))?;
    let (policy, database) = (options.checked_policy()?, dir.join(stores::DATABASE));
    let master = options.master_key.clone().unwrap_or_else(|| dir.join(KEY_FILE).into());
    let place = match (&options.ledger, &options.store) {
        (LedgerChoice::InDataDirectory, Some(_)) => {
            return Err(Error::invalid("on a shared store, name this process's `ledger`, or say that it has none"));
        }
        (LedgerChoice::InDataDirectory, None) => Some(Place::file(dir.join(LEDGER_FILE))),
        (LedgerChoice::At(path), _) => Some(Place::of(path, options.timeout)?),
        (LedgerChoice::None, _) => None,
    };
    let uses_dir = options.store.is_none()
        || master.file().is_some_and(|file| file.starts_with(&dir) || !file.exists())
        || place.as_ref().map_or(!master.is_command(), |place| matches!(place, Place::File(_)));
    let connect = |access| match &options.store {
        Some(url) => stores::postgres_within(url, access, options.timeout),
        None => stores::sqlite(&database, access),
    };
    // Processes that start together take turns, so none finds a store that is half made.
    let dir_lock = (uses_dir && dir.exists()).then(|| disk::lock_dir(&dir)).transpose()?;
    let lacks_lock = uses_dir && dir_lock.is_none();
    let existing = || match connect(Access::Open) {
        Err(error) if error.is(Cause::StoreNotFound) => Ok(None),
        store => store.and_then(|store| Ok(rotation::unlock(&*store, &master)?.map(|keys| (store, keys)))),
    };
    let stray_ledger = || first_ledger(place.iter().chain([&Place::file(dir.join(LEDGER_FILE))]));
    let (store, keys) = match existing() {
        Ok(Some(opened)) => opened,
        // The directory has appeared meanwhile, so another process is creating the store.
        _ if lacks_lock && dir.exists() => return open_at(&dir, options),
        Err(error) => return Err(error),
        Ok(None) if stray_ledger()?.is_some() => {
            let ledger = stray_ledger()?.unwrap_or_default();
            let why = format!("the database is gone, but its ledger {ledger} is not; use `keepfor restore`");
            // Another machine may have made both meanwhile.
            existing()?.ok_or_else(|| Error::integrity("store_missing", why))?
        }
        Ok(None) => {
            let policy = policy.as_ref().ok_or_else(|| no_store(&dir))?;
            options
                .policy
                .iter()
                .try_for_each(|source| apply::first_policy(policy).map(drop).map_err(|error| source.locate(error)))?;
            if master.file().is_none() {
                master.load()?;
            }
            if lacks_lock {
                disk::create_private_dir(&dir).map_err(|error| disk::file_error(&dir, &error))?;
                return open_at(&dir, options);
            }
            let key = master.load_or_create()?;
            let store = connect(Access::Create)?;
            let keys = set_up(&*store, &key, policy, &options)?;
            (store, keys)
        }
    };
    let is_shared = options.store.is_some();
    let ledger = place.map(|place| Ledger::at(place, &dir, is_shared, &keys));
    let location = Location {
        database: (!is_shared).then_some(database),
        key_file: master.file().and_then(|path| std::path::absolute(path).ok()),
        key_command: master.is_command().then_some(master),
        url: options.store.clone(),
        dir: Some(dir),
    };
    let opened = assemble(store, keys, ledger, location, policy, &options);
    drop(dir_lock);
    opened
}

/// A store in memory, with a key and a ledger that live as long as it does. For tests.
pub fn open_in_memory(options: Options) -> Result<Keepfor> {
    open_store(
        Box::new(MemoryStore::with_tables(TABLES)),
        options.master_key(Key::random(&SystemEntropy)?.as_bytes().to_vec()),
    )
}

/// Opens a store of your own making, whose tables are [`crate::store::TABLES`]. It needs a master key. Unless a ledger
/// is named, it gets one in memory.
pub fn open_store(store: Box<dyn Store>, options: Options) -> Result<Keepfor> {
    traced("open", || open_given(store, options))
}

fn open_given(store: Box<dyn Store>, options: Options) -> Result<Keepfor> {
    let policy = options.checked_policy()?;
    let master = options.master_key.as_ref().ok_or_else(|| Error::invalid("give a master key"))?;
    let first_key = master.load()?;
    let row = StoreKeys::row(&mut Db::new(store.read()?, STORE_SCOPE))?;
    let keys = match (row, &policy) {
        (Some(row), _) if master.is_command() => rotation::unlock_row(&row, master)?,
        (Some(row), _) => StoreKeys::unlock(&row, &first_key)?,
        (None, Some(policy)) if master.is_command() => set_up(&*store, &master.load_or_create()?, policy, &options)?,
        (None, Some(policy)) => set_up(&*store, &first_key, policy, &options)?,
        (None, None) => {
            return Err(Cause::StoreNotFound.error("this store is empty; give a policy to set it up"));
        }
    };
    let ledger = match &options.ledger {
        LedgerChoice::InDataDirectory => Some(Ledger::in_memory(&keys)?),
        LedgerChoice::At(path) => Some(Ledger::at(Place::of(path, options.timeout)?, Path::new(""), false, &keys)),
        LedgerChoice::None => None,
    };
    let location = Location { key_command: master.is_command().then(|| master.clone()), ..Location::default() };
    assemble(store, keys, ledger, location, policy, &options)
}

/// Makes the store's key and its first tenant in one commit, unless another machine has just done so.
fn set_up(store: &dyn Store, master: &Key, policy: &PolicyFile, options: &Options) -> Result<StoreKeys> {
    let now = options.now()?;
    let mut db = Db::new(store.write(STORE_SCOPE)?, STORE_SCOPE);
    if let Some(row) = StoreKeys::row(&mut db)? {
        return StoreKeys::unlock(&row, master);
    }
    let keys = StoreKeys::create(&mut db, master, &SystemEntropy)?;
    create_tenant_in(db, &keys, options.tenant_name(), policy, now).map(|()| keys)
}

pub(crate) fn create_tenant_in(db: Db, keys: &StoreKeys, name: &str, policy: &PolicyFile, now: Time) -> Result<()> {
    let mut cx = tenants::add(db, keys, (name, Id::random(&SystemEntropy)?), now, &SystemEntropy)?;
    tenants::create(&mut cx, policy)?;
    cx.finish()?.commit(Commit::Synced)
}

impl Shared {
    pub(crate) fn new(
        store: Box<dyn Store>,
        keys: StoreKeys,
        ledger: Option<Ledger>,
        location: Location,
        options: &Options,
    ) -> Arc<Self> {
        Arc::new(Self {
            has_queue: store.has_queue(),
            store: OpenStore::new(store),
            keys,
            clock: options.clock.clone(),
            trusts_clock: options.clock.is_some() && !options.doubts_clock,
            durability: options.durability,
            row_budget: options.row_budget.unwrap_or(ROW_BUDGET),
            embedder: options.embedder.clone(),
            indexes: Indexes::new(
                options.index_budget.unwrap_or(indexes::DEFAULT_BUDGET),
                options.index_from.unwrap_or(indexes::SMALLEST),
            ),
            logs_in_background: !options.logs_only_when_needed,
            ledger,
            location,
            warnings: Warnings::new(options.on_warning.clone()),
            on_call: options.on_call.clone(),
            tenants: Default::default(),
            cache: Default::default(),
            background: Default::default(),
            closing: Default::default(),
        })
    }
}

/// If all are purged or damaged, a handle on one of those, which serves only the calls that cover the whole store.
fn any_tenant(shared: &Arc<Shared>) -> Result<Handle> {
    if let Some(sound) = shared.read_store(tenant::live)?.iter().find_map(|row| shared.numbered(row.number).ok()) {
        return Ok(sound);
    }
    let row = shared.read_store(|db| db.first(Query::<TenantRow>::all()))?.ok_or_else(tenant::not_found)?;
    let tenant = Arc::new(Tenant::keyless(&shared.keys, &row, &SystemEntropy)?);
    Ok(Handle {
        shared: shared.clone(),
        tenant: TenantSlot::new(row.number, tenant),
        caller: Caller::Host,
        progress: None,
    })
}

/// Leaving `ledger` out by mistake starts a second ledger, on the disk that a ledger is meant to outlast.
fn warn_of_a_second_ledger(shared: &Shared) -> Result<()> {
    let known = shared.read_store(|db| db.rows(Query::<LedgerRow>::all()))?;
    if let Some(other) = known.first().filter(|_| known.iter().all(|row| row.location != LEDGER_FILE)) {
        shared.warn(format!(
            "no ledger was named, so a new one starts in the data directory, although the store has one at {}; \
             a restore now needs both. Name that one, and if this was a slip, see `keepfor ledger retire`",
            other.location
        ));
    }
    Ok(())
}

fn assemble(
    store: Box<dyn Store>,
    keys: StoreKeys,
    ledger: Option<Ledger>,
    location: Location,
    policy: Option<PolicyFile>,
    options: &Options,
) -> Result<Keepfor> {
    let ledger = ledger.map(|ledger| options.wrap_ledger.iter().fold(ledger, |ledger, wrap| ledger.wrapped(&**wrap)));
    let shared = Shared::new(store, keys, ledger, location, options);
    migrating::migrate(&shared, &|rows| options.progress.iter().for_each(|report| report(rows)))?;
    if let (LedgerChoice::InDataDirectory, Some(dir)) = (&options.ledger, &shared.location.dir)
        && !Ledger::exists_at(&dir.join(LEDGER_FILE))
    {
        warn_of_a_second_ledger(&shared)?;
    }
    match &shared.ledger {
        // A broken ledger stops erasures, but not jobs.
        Some(ledger) => match ledger.sync(&shared) {
            Err(error) if ledger::is_out_of_use(&error) => shared.warn(error.message().to_owned()),
            synced => synced?,
        },
        None => Ledger::note_absence(&shared)?,
    }
    amendments::log_all(&shared)?;
    let handle = if options.any_tenant { any_tenant(&shared)? } else { shared.named(options.tenant_name())? };
    if policy.is_some_and(|policy| apply::has_changed(&handle.tenant.known().policy, &policy).unwrap_or(true)) {
        shared
            .warn("the policy differs from the tenant's, and opening changes nothing; use `keepfor apply`".to_owned());
    }
    shared.warnings.end_opening();
    if let Some(interval) = options.sweep_every {
        shared.background.sweep_every(&shared, interval)?;
    }
    Ok(Keepfor(handle))
}
