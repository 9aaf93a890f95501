//! The read-only admission check, for a full handle and for a gate.

use std::{path::Path, sync::Arc, time::Duration};

use keepfor_core::{
    Id, Lookup, Result,
    governance::gates::GateKey,
    jobs::admission::{Admission, Admit, read_standing},
    keys::Key,
    schema::{policy::AdmissionRules, tenant_state::LineMark, tenants::PolicyVersionRow},
    store::{Stamp, TenantNumber},
    transaction::{db::Db, subjects::Block},
};
use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use crate::{runtime::OpenStore, stores, watching::calls, witness::behind};

const REMEMBERED_SUBJECTS: usize = 1 << 18;

pub(crate) struct Admitter {
    tenant: TenantNumber,
    lookup: Key,
    gate: Option<String>,
    memo: Mutex<Memo>,
}

/// What has been read of the restrictions, which holds until one of them changes.
#[derive(Default)]
struct Memo {
    /// While the store has this stamp, both versions are current. After that, one read says whether they still are.
    stamp: Option<Stamp>,
    restrictions_version: Id,
    /// Its keys are keyed hashes, so nobody can make them collide.
    blocks: FxHashMap<Lookup, Vec<Block>>,
    rules: Rules,
}

#[derive(Clone, Default)]
struct Rules {
    version: Id,
    admission: Arc<AdmissionRules>,
}

impl Admitter {
    pub fn new(tenant: TenantNumber, lookup: Key, gate: Option<String>) -> Self {
        Self { tenant, lookup, gate, memo: Mutex::default() }
    }

    /// The outer result is whether the check could be made, and the inner one its answer.
    /// `is_current` is shown the newest line that the database has, whenever that is read.
    pub fn check(
        &self,
        store: &OpenStore,
        request: &Admit,
        is_current: impl FnOnce(LineMark) -> bool,
    ) -> Result<Result<()>> {
        let store = store.get()?;
        let mut rules = self.memo.lock().rules.clone();
        let mut hashes = request.hashes(&self.lookup, &rules.admission)?;
        let (agent, purpose) = (request.agent.as_str(), request.purpose.as_deref());
        let stamp_now = || store.stamp_of(PolicyVersionRow::TABLE);
        let stamp = stamp_now();
        let memo = self.memo.lock();
        let is_memorable = rules.admission.requiring_consent(agent, purpose).next().is_none();
        if is_memorable
            && stamp.is_some()
            && stamp == memo.stamp
            && memo.rules.version == rules.version
            && hashes.iter().all(|hash| memo.blocks.contains_key(hash))
        {
            self.gate.iter().try_for_each(|gate| memo.rules.admission.check_gate(gate))?;
            return Ok(memo.rules.admission.decide(
                agent,
                purpose,
                false,
                hashes.iter().flat_map(|hash| &memo.blocks[hash]),
            ));
        }

        drop(memo);

        let mut db = Db::new(store.read()?, self.tenant);
        let (state, mut blocks) = read_standing(&mut db, &hashes)?;
        if !is_current(state.newest_line) {
            return Err(behind("a process whose ledger has it must use the store first"));
        }
        if state.policy_version != rules.version {
            rules =
                AdmissionRules::load(&mut db).map(|(version, rules)| Rules { version, admission: Arc::new(rules) })?;
            // The phone region decides what an identifier's hashes are.
            let respelt = request.hashes(&self.lookup, &rules.admission)?;
            if respelt != hashes {
                (blocks, hashes) = (read_standing(&mut db, &respelt)?.1, respelt);
            }
        }
        let consent = request.decide_consent(&mut db, &self.lookup, &rules.admission)?;
        drop(db);
        let answer = rules.admission.decide(agent, purpose, false, blocks.iter().flatten()).and(consent);
        let gate_check = self.gate.iter().try_for_each(|gate| rules.admission.check_gate(gate));

        let mut memo = self.memo.lock();
        if memo.restrictions_version != state.restrictions_version || memo.blocks.len() >= REMEMBERED_SUBJECTS {
            memo.blocks = FxHashMap::default();
        }
        if stamp.is_some() {
            memo.blocks.extend(hashes.into_iter().zip(blocks));
        }
        // What was read belongs to the stamp only if nothing was committed meanwhile.
        memo.stamp = stamp.filter(|_| stamp == stamp_now());
        (memo.restrictions_version, memo.rules) = (state.restrictions_version, rules);
        gate_check.map(|()| answer)
    }
}

/// Checks admission with a gate key, which decrypts nothing, and with read access alone.
#[derive(Clone)]
pub struct Gate(Arc<(OpenStore, Admitter, Mutex<LineMark>)>);

keepfor_core::opaque_debug!(Gate);

/// Opens a gate on a data directory, its `keepfor.db`, or a `postgres://` URL. A check that cannot be made within the
/// timeout (two seconds unless given) fails, and so admits nothing.
pub fn open_gate(store: impl AsRef<Path>, gate_key: &[u8], timeout: Option<Duration>) -> Result<Gate> {
    calls::traced("open_gate", || connect(store.as_ref(), gate_key, timeout))
}

fn connect(store: &Path, gate_key: &[u8], timeout: Option<Duration>) -> Result<Gate> {
    let GateKey { tenant, lookup, digest } = GateKey::parse(gate_key)?;
    let store = stores::open_read_only(store, timeout.unwrap_or(Duration::from_secs(2)))?;
    AdmissionRules::load(&mut Db::new(store.read()?, tenant))?.1.check_gate(&digest)?;
    let line = read_standing(&mut Db::new(store.read()?, tenant), &[])?.0.newest_line;
    Ok(Gate(Arc::new((OpenStore::new(store), Admitter::new(tenant, lookup, Some(digest)), Mutex::new(line)))))
}

impl Gate {
    /// A gate can apply nothing, so it fails for as long as the database is behind what it has seen.
    fn check(&self, request: &Admit) -> Result<Result<()>> {
        let (store, admitter, newest) = &*self.0;
        let seen = *newest.lock();
        admitter.check(store, request, |line| {
            let mut newest = newest.lock();
            *newest = if line.seq > newest.seq { line } else { *newest };
            line.may_follow(seen)
        })
    }

    /// Whether a job could start now. A refusal is an answer; an error means that the check could not be made.
    pub fn admit(&self, request: Admit) -> Result<Admission> {
        calls::traced("gate.admit", || self.check(&request).map(calls::admission))
    }

    /// Like [`Gate::admit`], with a refusal as an error.
    pub fn require(&self, request: Admit) -> Result<()> {
        calls::traced("gate.require", || self.check(&request)?)
    }

    /// Closes the store for this gate and its clones, whose checks then fail.
    pub fn close(&self) {
        self.0.0.close();
    }
}
