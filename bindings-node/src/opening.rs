//! The calls that need no handle.

use std::{
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering},
    },
    time::Duration,
};

use keepfor::{Durability, MasterKey, Options, Policy, RestoreOptions, Time, wire};
use napi::{
    Either, Env,
    bindgen_prelude::{Object, Uint8Array},
};
use napi_derive::napi;
use serde::Deserialize;

use crate::{
    embedding::{Embed, embedder},
    handle::Handle,
    promises::promise,
    warnings::{self, Emit},
};

/// The time that the host's clock gave at the start of the latest call. Asking JavaScript from another thread would
/// deadlock with a `Sync` call that waits for that thread.
#[napi]
pub struct Clock {
    micros: Arc<AtomicI64>,
}

#[napi]
pub fn new_clock() -> Clock {
    Clock { micros: Arc::default() }
}

#[napi]
impl Clock {
    #[napi]
    pub fn set(&self, millis: i64) {
        self.micros.store(millis.saturating_mul(1000), Ordering::Relaxed);
    }
}

#[derive(Deserialize)]
struct Settings {
    dir: Option<PathBuf>,
    policy: Option<Policy>,
    tenant: Option<String>,
    store: Option<String>,
    ledger: Option<PathBuf>,
    #[serde(default)]
    no_ledger: bool,
    durability: Option<Durability>,
    sweep_every: Option<u64>,
    index_budget: Option<usize>,
    master_key_command: Option<String>,
    timeout: Option<u64>,
}

fn master_key(key: Either<String, Uint8Array>) -> MasterKey {
    match key {
        Either::A(path) => PathBuf::from(path).into(),
        Either::B(bytes) => bytes.to_vec().into(),
    }
}

/// Without a directory, the store is in memory.
#[napi]
pub fn open<'env>(
    env: &'env Env,
    settings: String,
    emit: Emit<'_>,
    key: Option<Either<String, Uint8Array>>,
    clock: Option<&Clock>,
    embed: Option<Embed<'_>>,
) -> napi::Result<Object<'env>> {
    let (key, mut options) = (key.map(master_key), Options::new().on_warning(warnings::listener(&emit)?));
    if let Some(micros) = clock.map(|clock| clock.micros.clone()) {
        options = options.clock(move || Time::from_unix_micros(micros.load(Ordering::Relaxed)));
    }
    if let Some(embed) = embed {
        options = options.embedder(embedder(&embed)?);
    }
    promise(env, move || {
        let settings: Settings = wire::parse(&settings)?;
        options = MasterKey::one_of(key, settings.master_key_command)?.into_iter().fold(options, Options::master_key);
        options = settings.timeout.map(Duration::from_millis).into_iter().fold(options, Options::timeout);
        options = settings.policy.into_iter().fold(options, Options::policy);
        options = settings.tenant.into_iter().fold(options, Options::tenant);
        options = settings.store.into_iter().fold(options, Options::store);
        options = settings.ledger.into_iter().fold(options, Options::ledger);
        options = settings.durability.into_iter().fold(options, Options::durability);
        options = settings.sweep_every.map(Duration::from_millis).into_iter().fold(options, Options::sweep_every);
        options = settings.index_budget.into_iter().fold(options, Options::index_budget);
        if settings.no_ledger {
            options = options.no_ledger();
        }
        match settings.dir {
            Some(dir) => keepfor::open(dir, options),
            None => keepfor::open_in_memory(options),
        }
        .map(Handle::from)
    })
}

#[derive(Deserialize)]
struct Restore {
    backup: PathBuf,
    dir: PathBuf,
    ledgers: Vec<PathBuf>,
    store: Option<String>,
    #[serde(default)]
    allow_missing_ledger: bool,
    master_key_command: Option<String>,
}

#[napi]
pub fn restore(env: &Env, request: String, key: Option<Either<String, Uint8Array>>) -> napi::Result<Object<'_>> {
    let key = key.map(master_key);
    promise(env, move || {
        let Restore { backup, dir, ledgers, store, allow_missing_ledger, master_key_command } = wire::parse(&request)?;
        let key = MasterKey::one_of(key, master_key_command)?;
        let key = key.ok_or_else(|| keepfor::Error::invalid("give `masterKey` or `masterKeyCommand`"))?;
        let options = RestoreOptions::new(key).ledgers(ledgers).allow_missing_ledger(allow_missing_ledger);
        wire::render(&keepfor::restore(backup, dir, store.into_iter().fold(options, RestoreOptions::store))?)
    })
}

#[napi]
pub fn verify_receipt(receipt: String, public_key: String) -> bool {
    wire::parse::<serde_json::Value>(&receipt).is_ok_and(|receipt| keepfor::verify_receipt(&receipt, &public_key))
}

#[napi]
pub fn verify_checkpoint(checkpoint: String, public_key: String) -> bool {
    keepfor::verify_checkpoint(&checkpoint, &public_key)
}

#[napi]
pub fn verify_evidence(
    env: &Env,
    path: String,
    public_key: String,
    earlier: Option<String>,
) -> napi::Result<Object<'_>> {
    promise(env, move || wire::render(&keepfor::verify_evidence(path, &public_key, earlier.as_deref())?))
}
