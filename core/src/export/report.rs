//! The facts of the report for an officer or auditor. None is content, a reason, or a person's identifier.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use serde_json::Value;
use time::OffsetDateTime;

use super::fate::{Fate, Fates};
use crate::{
    Cx, Id, Result, Time, answer,
    approvals::{self, PendingChanges},
    audit::{
        checkpoint::Checkpoint,
        verify::{self, Verification, VerifyAudit},
    },
    erasure::{self, Erasure, ListErasures},
    governance::changes::Change,
    key,
    processing::{self, GetRegister, Register},
    requests::SubjectRequest,
    retention::holds::{self, Hold, ListHolds},
    schema::{
        erasure::{DeferralReason, ErasureRow, ErasureStatus},
        jobs::{TreeRow, TreeState},
        memory::{RecordRow, VersionRow},
        policy::Permission,
        requests::RequestRow,
        retention::SweepRow,
        subjects::RestrictionRow,
    },
    store::query::Query,
};

answer! {
    /// The headline of a report.
    ReportSummary {
        /// The whole audit chain verifies.
        audit_ok: bool,
        /// How many erasures are pending or deferred, or wait for the host.
        open_erasures: u64,
        /// How many legal holds are in force.
        holds: u64,
        /// How many changes wait for a second admin.
        waiting_changes: u64,
        /// How many requests are open past the day that they fell due.
        #[serde(default)]
        overdue_requests: u64,
    }
}

/// What ends or comes free in one month.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Due {
    /// Versions, and trees, that the sweep deletes.
    pub memory: u64,
    pub jobs: u64,
    /// Trees whose keep-for period ends.
    pub keep_for: u64,
    /// Deferred erasures whose last keep-for period ends.
    pub erasures: u64,
}

#[derive(Default, Serialize)]
pub struct Timeline {
    /// By [`month_of`].
    #[serde(skip)]
    pub months: BTreeMap<i32, Due>,
    /// What the next sweep deals with.
    pub now: Due,
    pub held: Due,
    /// What nothing ends.
    pub endless: Due,
    pub total: Due,
}

/// Months since the start of the year 0, in UTC.
pub fn month_of(time: Time) -> i32 {
    let time = OffsetDateTime::from(time);
    time.year() * 12 + i32::from(u8::from(time.month())) - 1
}

impl Timeline {
    fn at(&mut self, time: Time, now: Time) -> &mut Due {
        if time <= now { &mut self.now } else { self.months.entry(month_of(time)).or_default() }
    }

    fn of(&mut self, fate: Fate, now: Time) -> &mut Due {
        match fate.goes_at {
            Some(time) => self.at(time, now),
            None if fate.held => &mut self.held,
            None => &mut self.endless,
        }
    }
}

#[derive(Serialize)]
pub struct Report {
    pub register: Register,
    pub four_eyes: bool,
    pub works_council: bool,
    /// The agents whose jobs leave decision records.
    pub deciding_agents: Vec<String>,
    pub timeline: Timeline,
    #[serde(skip)]
    pub open_erasures: Vec<Erasure>,
    /// When each was asked for, and when keepfor's part ended. The host has done its part of these too.
    #[serde(skip)]
    pub finished_erasures: Vec<(Time, Time)>,
    /// Finished erasures, and live restrictions and objections, of someone about whom nothing was held.
    pub unknown_erasures: usize,
    pub unknown_restrictions: usize,
    pub restrictions: usize,
    pub objections: usize,
    pub holds: Vec<Hold>,
    pub waiting_changes: Vec<Change>,
    pub audit: Verification,
    pub checkpoint: Checkpoint,
    pub public_key: String,
    /// Every request, open or closed, without its subject or its reasons.
    #[serde(skip)]
    pub requests: Vec<SubjectRequest>,
    pub last_sweep: Option<Time>,
    #[serde(skip)]
    next: Next,
    #[serde(skip)]
    fates: Fates,
}

/// The rows that the timeline has yet to count, after the last that it has.
enum Next {
    Trees(Option<Id>),
    Versions(Option<i64>),
}

const PAGE: usize = 500;
/// Versions are fetched a few at a time, since one can be large.
const FETCH: usize = 20;

fn without_people(change: Change) -> Change {
    let change = Change { requested_by: None, reason: None, subject: None, subjects: Vec::new(), ..change };
    // Other settings can name members.
    let is_impersonal = ["retention.", "memory.", "governance.", "hold.", "subject", "tenant."]
        .iter()
        .any(|start| change.kind.starts_with(start));
    if is_impersonal { change } else { Change { target: None, before: Value::Null, after: Value::Null, ..change } }
}

impl Report {
    /// Everything but the timeline's trees and versions, which [`Self::count_page`] adds.
    pub fn begin(cx: &mut Cx, checkpoint: Checkpoint) -> Result<Self> {
        cx.require(Permission::Audit)?;
        let open_erasures = erasure::list(cx, ListErasures::new().open(true))?;
        let mut timeline = Timeline::default();
        for erasure in open_erasures.iter().filter(|erasure| erasure.status == ErasureStatus::Deferred) {
            let waits = erasure.deferred.iter().filter(|deferral| deferral.reason != DeferralReason::Ledger);
            let ends: Option<Vec<Time>> = waits.map(|deferral| deferral.until).collect();
            let goes_at = ends.map(|ends| ends.into_iter().max().unwrap_or(cx.now));
            timeline.of(Fate { goes_at, kept_until: None, held: true }, cx.now).erasures += 1;
        }
        let live = cx.db.rows(Query::<RestrictionRow>::all())?.into_iter().filter(|row| row.lifted_at.is_none());
        let (live, mut unknown) = (Vec::from_iter(live), BTreeSet::new());
        for row in &live {
            unknown.extend((!cx.reach([row.hash])?.is_known()).then_some(row.id));
        }
        let finished = cx.db.rows(Query::<ErasureRow>::by(ErasureRow::BY_STATUS, key![ErasureStatus::Done]))?;
        let live: BTreeSet<(Id, bool)> = live.into_iter().map(|row| (row.id, row.purpose.is_some())).collect();
        let objections = live.iter().filter(|(_, is_objection)| *is_objection).count();
        let requests = cx.db.rows(Query::<RequestRow>::all())?.iter().map(|row| row.outline(cx.now)).collect();
        let closed = finished.iter().filter(|row| !row.is_open());
        let deciding = cx.policy.agents.iter().filter(|(_, agent)| agent.decides_about_subject);
        Ok(Self {
            deciding_agents: deciding.map(|(name, _)| name.clone()).collect(),
            register: processing::register(cx, GetRegister::new())?,
            four_eyes: cx.policy.four_eyes,
            works_council: cx.policy.works_council,
            timeline,
            open_erasures,
            finished_erasures: closed.filter_map(|row| Some((row.requested_at, row.finished_at?))).collect(),
            unknown_erasures: finished.iter().filter(|row| !row.found).count(),
            unknown_restrictions: unknown.len(),
            restrictions: live.len() - objections,
            objections,
            holds: holds::list(cx, ListHolds::new())?
                .into_iter()
                .map(|it| Hold { subject: None, reason: None, ..it })
                .collect(),
            waiting_changes: approvals::pending(cx, PendingChanges::new())?.into_iter().map(without_people).collect(),
            audit: verify::verify(cx, VerifyAudit::new())?,
            checkpoint,
            requests,
            last_sweep: SweepRow::load(&mut cx.db, cx.now)?.swept_at,
            public_key: cx.tenant.signer()?.public_key(),
            next: Next::Trees(None),
            fates: Fates::load(cx)?,
        })
    }

    /// Adds a page of rows to the timeline, and says how many. `None` after the last page.
    pub fn count_page(&mut self, cx: &mut Cx) -> Result<Option<u64>> {
        match self.next {
            Next::Trees(after) => self.count_trees(cx, after).map(Some),
            Next::Versions(after) => self.count_versions(cx, after).map(|rows| (rows > 0).then_some(rows)),
        }
    }

    fn count_trees(&mut self, cx: &mut Cx, after: Option<Id>) -> Result<u64> {
        let trees = cx.db.rows(Query::<TreeRow>::all().after(after.map(|id| key![id])).limit(PAGE))?;
        for tree in trees.iter().filter(|tree| tree.state != TreeState::Swept) {
            let fate = self.fates.of_tree(cx, tree)?;
            self.timeline.total.jobs += 1;
            self.timeline.of(fate, cx.now).jobs += 1;
            if let Some(until) = fate.kept_until {
                self.timeline.at(until, cx.now).keep_for += 1;
            }
        }
        self.next = trees.last().map_or(Next::Versions(None), |last| Next::Trees(Some(last.id)));
        Ok(trees.len() as u64)
    }

    fn count_versions(&mut self, cx: &mut Cx, mut after: Option<i64>) -> Result<u64> {
        let mut rows = 0;
        while rows < PAGE {
            let versions = cx.db.rows(Query::<VersionRow>::all().after(after.map(|seq| key![seq])).limit(FETCH))?;
            let Some(last) = versions.last() else { break };
            (after, rows) = (Some(last.seq), rows + versions.len());
            let records = cx.db.get_many::<RecordRow>(versions.iter().map(|version| key![version.record]))?;
            for version in versions.iter().filter(|version| version.body.is_some()) {
                if let Some(record) = records.iter().find(|record| record.id == version.record) {
                    let fate = self.fates.of_version(cx, record, version)?;
                    self.timeline.total.memory += 1;
                    self.timeline.of(fate, cx.now).memory += 1;
                }
            }
        }
        self.next = Next::Versions(after);
        Ok(rows as u64)
    }

    pub fn summary(&self) -> ReportSummary {
        ReportSummary {
            audit_ok: self.audit.ok,
            open_erasures: self.open_erasures.len() as u64,
            holds: self.holds.len() as u64,
            waiting_changes: self.waiting_changes.len() as u64,
            overdue_requests: self.requests.iter().filter(|request| request.overdue).count() as u64,
        }
    }
}
