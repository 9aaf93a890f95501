//! The calls that need no handle, and the gate.

use std::{path::PathBuf, sync::Arc, time::Duration};

use keepfor::{Admit, RestoreOptions, wire};

use crate::{
    generated::{Admission, Evidence, Restored, Trigger},
    handles::Keepfor,
    link::{Request, from_json, to_json},
    values::{Policy, Result, Subject, Time, shows_only},
};

#[derive(uniffi::Enum)]
#[uniffi::export(Display)]
pub enum MasterKey {
    Path(String),
    Raw(Vec<u8>),
}

shows_only!(MasterKey);

impl From<MasterKey> for keepfor::MasterKey {
    fn from(key: MasterKey) -> Self {
        match key {
            MasterKey::Path(path) => PathBuf::from(path).into(),
            MasterKey::Raw(bytes) => bytes.into(),
        }
    }
}

#[derive(uniffi::Enum)]
pub enum Ledger {
    /// A file, or a `postgres://` URL.
    Path(String),
    /// This process then cannot erase or purge.
    Disabled,
}

#[derive(uniffi::Enum)]
pub enum Durability {
    Full,
    Normal,
}

/// For tests.
#[uniffi::export(with_foreign)]
pub trait Clock: Send + Sync {
    fn now(&self) -> Result<Time>;
}

/// Gives an embedding to each write, import, correction and query that brings none.
#[uniffi::export(with_foreign)]
pub trait Embedder: Send + Sync {
    /// One vector for each of up to 256 texts. It is called on the caller's thread, with no lock held.
    fn embed(&self, texts: Vec<String>) -> Result<Vec<Vec<f32>>>;
}

/// Opens the store in `dir`. Given a policy, it creates a store where there is none.
/// `index_budget` is the most bytes of memory for recall's indexes; 512 MiB unless given, and 0 for none.
/// `master_key_command` is a shell line that prints the master key in hexadecimal, in place of `master_key`.
/// `timeout` is the longest that a call waits for any one answer from PostgreSQL; 65 seconds unless given.
#[allow(clippy::too_many_arguments)]
#[uniffi::export(default(
    policy = None,
    tenant = None,
    store = None,
    master_key = None,
    ledger = None,
    durability = None,
    clock = None,
    sweep_every = None,
    embedder = None,
    index_budget = None,
    master_key_command = None,
    timeout = None
))]
pub fn open(
    dir: String,
    policy: Option<Policy>,
    tenant: Option<String>,
    store: Option<String>,
    master_key: Option<MasterKey>,
    ledger: Option<Ledger>,
    durability: Option<Durability>,
    clock: Option<Arc<dyn Clock>>,
    sweep_every: Option<Duration>,
    embedder: Option<Arc<dyn Embedder>>,
    index_budget: Option<i64>,
    master_key_command: Option<String>,
    timeout: Option<Duration>,
) -> Result<Arc<Keepfor>> {
    use keepfor::Options;
    let mut options = match policy {
        Some(Policy::Path(path)) => Options::new().policy(&path),
        Some(Policy::Mapping(json)) => Options::new().policy(json.0),
        None => Options::new(),
    };
    options = tenant.into_iter().fold(options, Options::tenant);
    options = store.into_iter().fold(options, Options::store);
    let master_key = keepfor::MasterKey::one_of(master_key.map(Into::into), master_key_command)?;
    options = master_key.into_iter().fold(options, Options::master_key);
    options = timeout.into_iter().fold(options, Options::timeout);
    options = sweep_every.into_iter().fold(options, Options::sweep_every);
    options = match ledger {
        Some(Ledger::Path(path)) => options.ledger(path),
        Some(Ledger::Disabled) => options.no_ledger(),
        None => options,
    };
    if let Some(Durability::Normal) = durability {
        options = options.durability(keepfor::Durability::Normal);
    }
    if let Some(clock) = clock {
        let failed = |_| keepfor::Error::invalid("`clock` threw an exception");
        options = options.fallible_clock(move || clock.now().map(|time| time.0).map_err(failed));
    }
    if let Some(embedder) = embedder {
        let failed = |_| keepfor::Error::invalid("`embedder` threw an exception");
        options = options.embedder(move |texts| embedder.embed(texts.to_vec()).map_err(failed));
    }
    if let Some(bytes) = index_budget {
        let negative = |_| keepfor::Error::invalid("`index_budget`: expected bytes, from 0");
        options = options.index_budget(bytes.try_into().map_err(negative)?);
    }
    Ok(Keepfor::of(keepfor::open(dir, options)?))
}

/// Makes a store in `dir` from a backup, and applies all that the ledgers have recorded since. Each is a file or a
/// `postgres://` URL. It needs `master_key` or `master_key_command`.
#[uniffi::export(default(master_key = None, store = None, allow_missing_ledger = false, master_key_command = None))]
pub fn restore(
    backup: String,
    dir: String,
    master_key: Option<MasterKey>,
    ledgers: Vec<String>,
    store: Option<String>,
    allow_missing_ledger: bool,
    master_key_command: Option<String>,
) -> Result<Restored> {
    let master_key = keepfor::MasterKey::one_of(master_key.map(Into::into), master_key_command)?;
    let master_key = master_key.ok_or_else(|| keepfor::Error::invalid("give `masterKey` or `masterKeyCommand`"))?;
    let options = RestoreOptions::new(master_key).ledgers(ledgers).allow_missing_ledger(allow_missing_ledger);
    from_json(&to_json(&keepfor::restore(backup, dir, store.into_iter().fold(options, RestoreOptions::store))?)?)
}

/// Checks a receipt's JSON with the tenant's public key, offline.
#[uniffi::export]
pub fn verify_receipt(receipt: String, public_key: String) -> bool {
    wire::parse::<serde_json::Value>(&receipt).is_ok_and(|receipt| keepfor::verify_receipt(&receipt, &public_key))
}

/// Checks offline that this key has signed a checkpoint, given as its JSON or as a signed note.
#[uniffi::export]
pub fn verify_checkpoint(checkpoint: String, public_key: String) -> bool {
    keepfor::verify_checkpoint(&checkpoint, &public_key)
}

/// Checks offline that an evidence file's leaves are those that its checkpoint signs. Given an `earlier` checkpoint, as
/// its JSON or as a signed note, the log must still begin with all that this signed. It throws `Integrity`, with the code
/// `evidence_altered`, `log_forked`, `log_restored` or `not_comparable`.
#[uniffi::export(default(earlier = None))]
pub fn verify_evidence(path: String, public_key: String, earlier: Option<String>) -> Result<Evidence> {
    from_json(&to_json(&keepfor::verify_evidence(path, &public_key, earlier.as_deref())?)?)
}

/// Checks admission with a gate key, which decrypts nothing. A check that cannot be made throws.
#[derive(uniffi::Object)]
pub struct Gate(keepfor::Gate);

/// Opens a gate on a data directory, its `keepfor.db`, or a `postgres://` URL.
#[uniffi::export(default(timeout = None))]
pub fn open_gate(store: String, gate_key: Vec<u8>, timeout: Option<Duration>) -> Result<Arc<Gate>> {
    Ok(Arc::new(Gate(keepfor::open_gate(store, &gate_key, timeout)?)))
}

fn admit(
    agent: String,
    purpose: Option<String>,
    trigger: Option<Trigger>,
    subject: Subject,
    subjects: Vec<Subject>,
) -> Result<Admit> {
    let request = Request::default().with("agent", agent)?.with("purpose", purpose)?.with("trigger", trigger)?;
    from_json(&to_json(&request.subject("subject", subject)?.with("subjects", subjects)?)?)
}

#[uniffi::export]
impl Gate {
    #[uniffi::method(default(purpose = None, trigger = None, subjects = [], subject))]
    pub fn admit(
        &self,
        agent: String,
        purpose: Option<String>,
        trigger: Option<Trigger>,
        subject: Subject,
        subjects: Vec<Subject>,
    ) -> Result<Admission> {
        from_json(&to_json(&self.0.admit(admit(agent, purpose, trigger, subject, subjects)?)?)?)
    }

    /// Like `admit`, with a refusal as an error.
    #[uniffi::method(default(purpose = None, trigger = None, subjects = [], subject))]
    pub fn require(
        &self,
        agent: String,
        purpose: Option<String>,
        trigger: Option<Trigger>,
        subject: Subject,
        subjects: Vec<Subject>,
    ) -> Result<()> {
        Ok(self.0.require(admit(agent, purpose, trigger, subject, subjects)?)?)
    }
}
