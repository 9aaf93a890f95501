//! The figures that `stats` gives: this process's own, and a few that it reads from the store.

use std::collections::BTreeMap;

use keepfor_core::{
    Result, Time, answer, request,
    schema::{ledger::AmendmentRow, retention::SweepRow},
    store::query::Query,
    sweep,
};

use crate::transacting::Handle;

/// Counting stops here, so that `stats` stays cheap when the ledger is far behind.
const MOST_WAITING: usize = 1000;

request! {
    /// This tenant's figures for monitoring. It writes no audit entry, and answers even if the store cannot be read.
    GetStats {}
}

answer! {
    /// How often something happened, and how long that took.
    Timing {
        /// How many times it happened.
        count: u64,
        /// The time that all of them took together.
        seconds: f64,
        /// How many of them took a second or more.
        slow: u64,
    }
}

answer! {
    /// The figures that are read from the store.
    StoreStats {
        /// How many of the tenant's ledger lines the store has and this process's ledger lacks. Absent with no ledger.
        ledger_lag: Option<u64>,
        /// How many of the tenant's deletions and corrections are not yet in a ledger line. Counting stops at 1,000.
        waiting_deletions: u64,
        /// When any process last swept the whole store without a failure. Absent if none has.
        last_sweep: Option<Time>,
        /// When the tenant next has work for a sweep. A time in the past means that work is waiting.
        next_due: Option<Time>,
    }
}

answer! {
    /// One tenant's figures. All but `store` are this process's own, and the counts begin when it opens the store.
    Stats {
        /// The calls that have ended, however they did, by a name such as `job.memory.write`.
        calls: BTreeMap<String, Timing>,
        /// How many calls were turned down because of the request, the caller or a rule, by code.
        refusals: BTreeMap<String, u64>,
        /// How many calls failed with an `Unavailable` or `Integrity` error, by code.
        failures: BTreeMap<String, u64>,
        /// The waits of write transactions for the writer's lock, or on PostgreSQL for a place in the queue.
        lock_waits: Timing,
        /// How many records are in recall's indexes in memory.
        index_records: u64,
        /// About how many bytes those indexes take.
        index_bytes: u64,
        /// Absent if the store cannot be read.
        store: Option<StoreStats>,
        /// The code of the error that kept the store from being read.
        store_error: Option<String>,
    }
}

pub(crate) fn stats(handle: &Handle, _: GetStats) -> Result<Stats> {
    let Handle { shared, tenant, .. } = handle;
    // A forked child must touch none of the locks below.
    if shared.store.is_inherited() {
        drop(shared.store.get()?);
    }
    let store = read_store(handle);
    let (counters, index) = (&tenant.counters, shared.indexes.in_use(tenant.known().uid));
    Ok(Stats {
        calls: counters.calls(),
        refusals: counters.refusals.read(),
        failures: counters.failures.read(),
        lock_waits: counters.lock_waits.read(),
        index_records: index.records as u64,
        index_bytes: index.bytes as u64,
        store_error: store.as_ref().err().map(|error| error.code().to_owned()),
        store: store.ok(),
    })
}

fn read_store(handle: &Handle) -> Result<StoreStats> {
    handle.read(|cx| {
        Ok(StoreStats {
            ledger_lag: handle.shared.ledger.as_ref().map(|ledger| ledger.lag(cx)).transpose()?,
            waiting_deletions: cx.db.rows(Query::<AmendmentRow>::all().limit(MOST_WAITING))?.len() as u64,
            last_sweep: SweepRow::load(&mut cx.db, cx.now)?.swept_at,
            next_due: sweep::next_due(cx)?,
        })
    })
}
