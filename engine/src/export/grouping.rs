//! The report's erasures and requests in groups, so that its length does not follow their number.

use std::collections::{BTreeMap, BTreeSet};

use keepfor_core::{
    Time,
    export::report::Report,
    requests::SubjectRequest,
    schema::{erasure::ErasureStatus, requests::RequestKind},
};
use serde::Serialize;
use time::OffsetDateTime;

/// An open request needs attention once it falls due within this many days.
const SOON: i64 = 7;

fn days_between(start: Time, end: Time) -> i64 {
    (OffsetDateTime::from(end).date() - OffsetDateTime::from(start).date()).whole_days()
}

/// How long something took, in calendar days.
#[derive(Serialize)]
struct Durations {
    count: usize,
    /// With an even count, the longer of the two in the middle.
    median: Option<i64>,
    longest: Option<i64>,
}

impl Durations {
    fn of(spans: impl Iterator<Item = (Time, Time)>) -> Self {
        let mut days: Vec<i64> = spans.map(|(start, end)| days_between(start, end).max(0)).collect();
        days.sort_unstable();
        Self { count: days.len(), median: days.get(days.len() / 2).copied(), longest: days.last().copied() }
    }
}

/// The erasures that wait for one thing.
#[derive(Serialize)]
struct Waiting {
    /// A deferral's reason, or `host`, `approval` or `sweep`.
    reason: String,
    /// The agent whose period runs, or the host's table.
    name: Option<String>,
    basis: Option<String>,
    oldest: Time,
    until: Option<Time>,
    /// Each erasure's reference, or else its id.
    cases: Vec<String>,
}

#[derive(Serialize)]
pub(super) struct Erasures {
    open: usize,
    with_host: usize,
    /// An erasure that waits for several things is in each of their groups.
    groups: Vec<Waiting>,
    finished: Durations,
}

impl Erasures {
    pub fn of(report: &Report) -> Self {
        let (mut groups, mut with_host) = (BTreeMap::<_, Waiting>::new(), 0);
        for erasure in &report.open_erasures {
            let (receipt, at) = (&erasure.receipt, erasure.receipt.requested_at);
            let wait = |reason: &str, name| Waiting {
                reason: reason.to_owned(),
                name,
                basis: None,
                oldest: at,
                until: None,
                cases: Vec::new(),
            };
            let of_host = receipt.host_tables.iter().filter(|table| table.open);
            let mut waits: Vec<_> = of_host.map(|table| wait("host", Some(table.table.clone()))).collect();
            with_host += usize::from(!waits.is_empty());
            for deferral in &erasure.deferred {
                let keeping = deferral.period.and(deferral.agent.clone());
                let (basis, until) = (deferral.basis.clone(), deferral.until);
                waits.push(Waiting { basis, until, ..wait(&deferral.reason.to_string(), keeping) });
            }
            match erasure.status {
                ErasureStatus::Pending => waits.push(wait("approval", None)),
                ErasureStatus::Deferred if erasure.deferred.is_empty() => waits.push(wait("sweep", None)),
                _ => {}
            }
            // A hold can defer the jobs of several agents.
            for (key, wait) in
                BTreeMap::from_iter(waits.into_iter().map(|it| ((it.reason.clone(), it.name.clone()), it)))
            {
                let until = wait.until;
                let group = groups.entry(key).or_insert(wait);
                (group.oldest, group.until) = (group.oldest.min(at), group.until.max(until));
                group.cases.push(receipt.reference.clone().unwrap_or_else(|| erasure.id.to_string()));
            }
        }
        let finished = Durations::of(report.finished_erasures.iter().copied());
        Self { open: report.open_erasures.len(), with_host, groups: groups.into_values().collect(), finished }
    }
}

#[derive(Serialize)]
struct OfKind {
    kind: RequestKind,
    open: usize,
    closed: Durations,
    /// Closed after the day that they fell due.
    late: usize,
}

#[derive(Serialize)]
pub(super) struct Requests<'r> {
    /// The one that falls due first comes first.
    open: Vec<&'r SubjectRequest>,
    overdue: usize,
    due_soon: usize,
    soon_days: i64,
    kinds: Vec<OfKind>,
}

impl<'r> Requests<'r> {
    pub fn of(requests: &'r [SubjectRequest], now: Time) -> Self {
        let mut open: Vec<_> = requests.iter().filter(|request| request.closed_at.is_none()).collect();
        open.sort_by_key(|request| (request.due.is_none(), request.due, request.received));
        let is_soon = |due| days_between(now, due) <= SOON;
        let kinds = BTreeSet::from_iter(requests.iter().map(|request| request.kind));
        let of_kind = |kind| {
            let these = || requests.iter().filter(|request| request.kind == kind);
            OfKind {
                kind,
                open: these().filter(|request| request.closed_at.is_none()).count(),
                closed: Durations::of(these().filter_map(|request| Some((request.received, request.closed_at?)))),
                late: these().filter(|it| it.due.zip(it.closed_at).is_some_and(|(due, closed)| due < closed)).count(),
            }
        };
        Self {
            overdue: open.iter().filter(|request| request.overdue).count(),
            due_soon: open.iter().filter(|it| !it.overdue && it.due.is_some_and(is_soon)).count(),
            soon_days: SOON,
            kinds: kinds.into_iter().map(of_kind).collect(),
            open,
        }
    }
}
