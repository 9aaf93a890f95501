//! Running a sweep: its lease, its batches for each tenant, and its report.

use std::{
    fs::TryLockError,
    sync::Arc,
    time::{Duration, Instant},
};

use keepfor_core::{
    Cx, Id, Result, Time,
    audit::index,
    operations::{Fsync, Mode},
    request,
    schema::retention::SweepRow,
    store::Commit,
    string_enum,
    sweep::{self, Progress, SweepPart, Swept},
};
use keepfor_platform::LockedFile;
use serde::Serialize;

use crate::{
    disk, erasing,
    export::evidence,
    ledger::{self, amendments},
    purging,
    runtime::{Shared, SystemEntropy, give_way, in_tenant, system_time},
    transacting::Handle,
};

request! {
    /// Does all that is due, for every tenant.
    Sweep {}
    optional {
        /// Do this part alone, in place of all.
        only: SweepPart,
    }
    default {
        /// Count, and delete nothing.
        dry_run: bool,
    }
}

string_enum! {
    /// Why a sweep did not run.
    SweepSkipped {
        /// Another process is sweeping.
        Busy = "busy",
        /// The system clock is over a year past the trusted time. An admin of each tenant must confirm the date.
        ClockJump = "clock_jump",
    }
}

/// What a sweep did over all tenants, and when the next has work.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schemas", derive(schemars::JsonSchema), schemars(extend("x-rust-module" = module_path!())))]
#[non_exhaustive]
pub struct SweepReport {
    /// The counts are of what would go, and nothing was deleted.
    pub dry_run: bool,
    /// Why it did nothing, for one tenant or for all.
    pub skipped: Option<SweepSkipped>,
    /// The counts, which can also be read as fields of the report itself.
    #[serde(flatten)]
    pub swept: Swept,
    /// Nothing that was deleted remains in the store's files.
    pub scrubbed: bool,
    /// Absent while nothing that is stored will ever fall due.
    pub next_due: Option<Time>,
}

impl std::ops::Deref for SweepReport {
    type Target = Swept;
    fn deref(&self) -> &Swept {
        &self.swept
    }
}

const LEASE: Duration = Duration::from_secs(10);

/// On one machine it is a file lock, which dies with its process. Across machines it is a row that must be renewed.
enum Lease<'s> {
    File { _lock: LockedFile },
    Row { shared: &'s Shared, holder: Id, renewed: Instant },
    NotNeeded,
}

impl<'s> Lease<'s> {
    fn take(shared: &'s Shared) -> Result<Option<Self>> {
        let Some(database) = &shared.location.database else {
            let lease = Self::Row { shared, holder: Id::random(&SystemEntropy)?, renewed: Instant::now() };
            return Ok(lease.claim()?.then_some(lease));
        };
        let path = database.with_file_name("sweep.lock");
        let file = keepfor_platform::open_or_create_private(&path).map_err(|error| disk::file_error(&path, &error))?;
        match LockedFile::try_take(file, true) {
            Ok(lock) => Ok(Some(Self::File { _lock: lock })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(disk::file_error(&path, &error)),
        }
    }

    /// Leases go by the system's time, since a host's clock may stand still. One that ends hours from now is from a
    /// clock that was wrong.
    fn claim(&self) -> Result<bool> {
        let Self::Row { shared, holder, .. } = self else { return Ok(true) };
        let host_time = shared.now()?;
        shared.write_store(Commit::Unsynced, |db| {
            let (row, now) = (SweepRow::load(db, host_time)?, system_time());
            let is_free = row.leased_to == Some(*holder)
                || row.leased_until.is_none_or(|until| until <= now || until > now + LEASE * 1000);
            if is_free {
                db.put(&SweepRow { leased_to: Some(*holder), leased_until: Some(now + LEASE), ..row });
            }
            Ok(is_free)
        })
    }

    fn is_still_held(&mut self) -> Result<bool> {
        match self {
            Self::Row { renewed, .. } if renewed.elapsed() > LEASE / 4 => *renewed = Instant::now(),
            _ => return Ok(true),
        }
        self.claim()
    }
}

impl Drop for Lease<'_> {
    fn drop(&mut self) {
        // If this fails, the lease runs out by itself.
        match self {
            Self::Row { shared, holder, .. } => {
                _ = shared.write_store(Commit::Unsynced, |db| {
                    let mut row = SweepRow::load(db, system_time())?;
                    if row.leased_to == Some(*holder) {
                        db.update(&mut row, |row| (row.leased_to, row.leased_until) = (None, None));
                    }
                    Ok(())
                });
            }
            Self::File { .. } | Self::NotNeeded => {}
        }
    }
}

/// Brings the audit index up to the entries that exist now, in batches.
pub(crate) fn index_audit(handle: &Handle) -> Result<()> {
    let (indexed, newest) = handle.read(|cx| Ok((index::indexed_up_to(cx)?, cx.next_seq()? - 1)))?;
    let batch =
        |cx: &mut Cx| Ok(index::catch_up(cx)? || index::indexed_up_to(cx)? >= newest || handle.shared.is_closing());
    if indexed < newest { handle.in_batches(Fsync::Later, batch) } else { Ok(()) }
}

pub(crate) fn sweep(handle: &Handle, request: Sweep) -> Result<SweepReport> {
    sweep_store(&handle.shared, &request, &|items| handle.advance_progress(items))
}

pub(crate) fn sweep_store(shared: &Arc<Shared>, request: &Sweep, advance: &dyn Fn(u64)) -> Result<SweepReport> {
    let (now, mut report) = (shared.now()?, SweepReport { dry_run: request.dry_run, ..SweepReport::default() });
    // Each process syncs its own ledger, whoever holds the lease. A hold that only the ledger has must apply first.
    match shared.ledger.as_ref().filter(|_| !request.dry_run).map(|ledger| ledger.sync(shared)) {
        Some(Err(error)) if ledger::is_out_of_use(&error) => {
            shared.warn_of(&error, "the sweep goes on without the ledger")
        }
        synced => _ = synced.transpose()?,
    }

    if !request.dry_run {
        amendments::log_all(shared)?;
    }

    let Some(mut lease) = (if request.dry_run { Some(Lease::NotNeeded) } else { Lease::take(shared)? }) else {
        return Ok(SweepReport { skipped: Some(SweepSkipped::Busy), ..report });
    };
    let (mut swept, mut trusted) = (Vec::new(), None);
    let mut failures = shared.each_tenant(|tenant| {
        let (is_provisional, is_stale) = tenant.read(|cx| {
            let own = if cx.is_provisional() { cx.believed } else { cx.now };
            trusted = Some(own.min(trusted.unwrap_or(own)));
            Ok((cx.is_provisional(), cx.would_trust(Duration::from_secs(60))?))
        })?;
        if is_stale && !request.dry_run {
            tenant.attempt(Mode::Locked(Fsync::Later), |_| Ok(()))?;
        }
        if is_provisional {
            let why =
                format!("the clock is over a year past the trusted time of tenant `{}`", tenant.tenant.known().name);
            shared.warn_of(&why, "the sweep deletes nothing until an admin confirms the clock");
            report.skipped = Some(SweepSkipped::ClockJump);
            return Ok(());
        }
        sweep_tenant(&tenant, request, &mut lease, &mut report, advance).map(|()| swept.push(tenant))
    })?;
    if !request.dry_run {
        for row in purging::unfinished(shared)? {
            failures.extend(purging::finish(shared, row.number, None).err().map(|error| in_tenant(&row.name, error)));
        }
        // The store's time serves a tenant that has none of its own, so it passes a jump only once each has confirmed that.
        shared.write_store(Commit::Synced, |db| {
            let row = SweepRow::load(db, now)?;
            let trusted = trusted.filter(|time| failures.is_empty() || shared.trusts_clock || !row.doubts(*time));
            let is_whole =
                request.only.is_none() && report.skipped.is_none() && failures.is_empty() && !shared.is_closing();
            let swept_at = is_whole.then_some(now).or(row.swept_at);
            db.put(&SweepRow { trusted_at: trusted.unwrap_or(row.trusted_at), swept_at, ..row });
            Ok(())
        })?;
        while shared.store.get()?.shrink()? && !shared.is_closing() {
            give_way();
        }
        report.scrubbed = erasing::scrub_for(shared, &swept)?;
    }
    failures.into_iter().next().map_or(Ok(report), Err)
}

fn sweep_tenant(
    tenant: &Handle,
    request: &Sweep,
    lease: &mut Lease,
    report: &mut SweepReport,
    advance: &dyn Fn(u64),
) -> Result<()> {
    index_audit(tenant)?;
    if !request.dry_run {
        evidence::grow_tree(tenant, i64::MAX)?;
    }
    if !request.dry_run
        && request.only.is_none_or(|only| only == SweepPart::Erasures)
        && let Err(error) = erasing::proceed_with_all(tenant)
    {
        tenant.shared.warn_of(&error, "an erasure waits for the erasure ledger");
    }
    let (due, now) = tenant.read(|cx| Ok((sweep::next_due(cx)?, cx.believed)))?;
    let parts = SweepPart::ALL.iter().filter(|part| request.only.is_none_or(|only| only == **part));
    for &part in parts.filter(|_| due.is_some_and(|due| due <= now)) {
        let mut progress = Progress::new(request.dry_run, report.swept.clone());
        while !tenant.shared.is_closing() && lease.is_still_held()? {
            let step = |cx: &mut Cx| sweep::step(cx, part, &mut progress);
            let more =
                if request.dry_run { tenant.rehearse(step) } else { tenant.attempt(Mode::Locked(Fsync::Later), step) }?;
            advance(progress.swept.total() - report.swept.total());
            report.swept = progress.swept.clone();
            if !more {
                break;
            }
            give_way();
        }
    }
    report.next_due = report.next_due.into_iter().chain(tenant.read(sweep::next_due)?).min();
    Ok(())
}
