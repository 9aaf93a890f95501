//! Checking a store and its surroundings. Nothing is changed, and each finding says what to do.

use std::{path::Path, sync::Arc, time::Duration};

use keepfor_core::{
    Cause, Cx, Error, Period, Result, answer,
    audit::verify::{self, VerifyAudit},
    erasure, processing, request, requests,
    schema::retention::SweepRow,
    string_enum, sweep,
    transaction::{store_key::StoreKeys, tenant},
};

use crate::{MasterKey, disk, ledger::health, purging, rotation, runtime::Shared, transacting::Handle};

request! {
    /// Checks the whole store, for every tenant. It reads the ledger, the audit log and the database whole.
    RunDoctor {}
}

string_enum! {
    /// How one of the doctor's checks came out.
    CheckStatus {
        /// Nothing needs doing.
        Ok = "ok",
        /// The store works, but something needs attention.
        Warn = "warn",
        /// Something is broken, or could not be checked.
        Fail = "fail",
    }
}

answer! {
    /// One thing that the doctor looked at.
    Check {
        /// What was checked, such as `audit chain`.
        name: String,
        /// Whether it needs attention.
        status: CheckStatus,
        /// What was seen, in words.
        found: String,
        /// What to do. Empty when all is well.
        advice: String,
    }
}

answer! {
    /// What the doctor found in a store and its surroundings.
    Diagnosis {
        /// No check failed. There may be warnings.
        ok: bool,
        /// Every check, those that passed included.
        checks: Vec<Check>,
    }
}

/// A check without its name.
pub(crate) struct Finding(CheckStatus, String, String);

impl Finding {
    pub fn ok(found: impl Into<String>) -> Self {
        Self(CheckStatus::Ok, found.into(), String::new())
    }

    pub fn warn(found: impl Into<String>, advice: impl Into<String>) -> Self {
        Self(CheckStatus::Warn, found.into(), advice.into())
    }

    pub fn fail(found: impl Into<String>, advice: impl Into<String>) -> Self {
        Self(CheckStatus::Fail, found.into(), advice.into())
    }

    /// Well if there are no problems, else of the given status, with the first few of them.
    fn of(problems: Vec<String>, status: CheckStatus, advice: &str, otherwise: &str) -> Self {
        const SHOWN: usize = 5;
        let more = problems.len().saturating_sub(SHOWN);
        let found = problems.into_iter().take(SHOWN).chain((more > 0).then(|| format!("and {more} more")));
        match found.collect::<Vec<_>>().join("; ") {
            found if found.is_empty() => Self::ok(otherwise),
            found => Self(status, found, advice.to_owned()),
        }
    }
}

const RESTORE: &str = "Keep a copy of the database as it is, then restore a backup with the ledger: `keepfor restore`.";

type Examine = fn(&Arc<Shared>) -> Result<Finding>;

const CHECKS: &[(&str, Examine)] = &[
    ("erasure ledger", |shared| health::own(shared)),
    ("other ledgers", |shared| health::others(shared)),
    ("processes without a ledger", |shared| health::ledgerless(shared)),
    ("ledger location", ledger_location),
    ("master key", master_key),
    ("database", database),
    ("register", catalogue),
    ("who reads what", authenticated_rows),
    ("audit chain", audit_chain),
    ("overdue work", overdue_work),
    ("last sweep", last_sweep),
    ("requests", overdue_requests),
    ("scrubbing", scrubbing),
    ("retention", retention),
    ("clock", clock),
    ("isolation", isolation),
];

pub(crate) fn doctor(handle: &Handle, _: RunDoctor) -> Result<Diagnosis> {
    let _open = handle.shared.store.get()?;
    let run = |(name, examine): &(&str, Examine)| {
        let Finding(status, found, advice) = examine(&handle.shared).unwrap_or_else(|error| {
            let is_damage = error.kind() == keepfor_core::ErrorKind::Integrity;
            let advice = if is_damage { RESTORE } else { "Remove that cause, and run `keepfor doctor` again." };
            Finding::fail(format!("it could not be checked: {error}"), advice)
        });
        handle.advance_progress(1);
        Check { name: (*name).to_owned(), status, found, advice }
    };
    let checks: Vec<Check> = CHECKS.iter().map(run).collect();
    Ok(Diagnosis { ok: checks.iter().all(|check| check.status != CheckStatus::Fail), checks })
}

/// Each tenant's problem, if it has one, with its name. That it cannot be read is one too.
fn per_tenant(shared: &Arc<Shared>, look: impl Fn(&mut Cx) -> Result<Option<String>>) -> Result<Vec<String>> {
    let mut problems = Vec::new();
    let failures = shared.each_tenant(|tenant| {
        problems
            .extend(tenant.read(&look)?.map(|problem| format!("tenant `{}`: {problem}", tenant.tenant.known().name)));
        Ok(())
    })?;
    Ok(problems.into_iter().chain(failures.iter().map(Error::to_string)).collect())
}

fn is_beside_database(shared: &Shared, file: &Path) -> bool {
    let dir = shared.location.database.as_deref().and_then(|database| disk::parent_of(database).canonicalize().ok());
    dir.is_some_and(|dir| file.canonicalize().unwrap_or_else(|_| file.to_owned()).starts_with(dir))
}

fn ledger_location(shared: &Arc<Shared>) -> Result<Finding> {
    if let Some((ledger, url)) = shared.ledger.as_ref().zip(shared.location.url.as_deref())
        && ledger.medium.shares_server_with(url)?
    {
        return Ok(Finding::warn(
            "the ledger is on the store's own server, so a failover or a recovery takes both back together",
            "Open the store with a ledger on another server, whose backups are kept apart.",
        ));
    }
    Ok(match shared.ledger.as_ref().and_then(|ledger| ledger.path.as_deref()) {
        Some(path) if is_beside_database(shared, path) => Finding::warn(
            format!("{} is beside the database, so losing that disk loses both", path.display()),
            "Move the file to other storage than the database and its backups, and open the store with its new path.",
        ),
        _ => Finding::ok("the ledger is not beside the database"),
    })
}

fn key_command(shared: &Shared, command: &MasterKey) -> Result<Finding> {
    let Some(row) = shared.read_store(StoreKeys::row)? else { return Err(Error::damaged("it has no key")) };
    Ok(match rotation::unlock_row(&row, command) {
        Ok(_) => Finding::ok("its command prints a key that opens the store"),
        Err(error) => Finding::warn(
            format!("this process could not start again as it is: {error}"),
            "Have the command print the current key. If that is lost, rotate the key from this process before it ends.",
        ),
    })
}

fn master_key(shared: &Arc<Shared>) -> Result<Finding> {
    if let Some(command) = &shared.location.key_command {
        return key_command(shared, command);
    }
    // A pipe gives its key only once.
    let file = shared.location.key_file.as_ref().filter(|file| !keepfor_platform::is_pipe(file));
    let Some(file) = file else { return Ok(Finding::ok("the host supplies it")) };
    let (name, next) = (file.display(), rotation::next_file(file));
    Ok(if let Err(error) = rotation::unlock(&*shared.store.get()?, &file.as_path().into()) {
        if !error.is(Cause::WrongMasterKey) && !error.is(Cause::MissingMasterKey) {
            return Err(error);
        }
        Finding::warn(
            format!("{name} no longer opens the store, so this process could not start again as it is"),
            "Give it the current key. If that is lost, rotate the key from this process before it ends.",
        )
    } else if next.exists() {
        Finding::warn(
            format!("a rotation was interrupted, and {} may be the key in force", next.display()),
            "Keep both files, and rotate the key again to finish.",
        )
    } else if is_beside_database(shared, file) {
        Finding::warn(
            format!("{name} is beside the database, so a copy of that directory opens everything"),
            "Move it to other storage than the database and its backups, and open the store with its new path.",
        )
    } else {
        Finding::ok(format!("{name} opens the store"))
    })
}

fn database(shared: &Arc<Shared>) -> Result<Finding> {
    let Some(faults) = shared.store.get()?.faults()? else {
        return shared.read_store(tenant::live).map(|_| Finding::ok("it answers; keepfor cannot check its files"));
    };
    Ok(Finding::of(faults, CheckStatus::Fail, RESTORE, "every page and index is sound"))
}

fn catalogue(shared: &Arc<Shared>) -> Result<Finding> {
    let advice = "Erasure reaches only what is in the register. Move tables and columns of your own out of keepfor's \
                  database or schema; if one of keepfor's is missing, restore a backup.";
    let differences = processing::check_catalogue(&shared.store.get()?.catalogue()?);
    Ok(Finding::of(differences, CheckStatus::Fail, advice, "the live tables match it, column by column"))
}

fn audit_chain(shared: &Arc<Shared>) -> Result<Finding> {
    let broken = per_tenant(shared, |cx| {
        let found = verify::verify(cx, VerifyAudit::new())?;
        Ok(found.problem.map(|problem| format!("{problem}, at entry {}", found.broken_at.unwrap_or_default())))
    })?;
    let advice = format!("Find out who wrote to the database other than through keepfor. {RESTORE}");
    Ok(Finding::of(broken, CheckStatus::Fail, &advice, "every tenant's chain verifies"))
}

fn overdue_work(shared: &Arc<Shared>) -> Result<Finding> {
    let grace: Period = "1d".parse()?;
    let mut overdue = per_tenant(shared, |cx| {
        let due = sweep::next_due(cx)?.filter(|due| *due + grace <= cx.now);
        Ok(due.map(|due| format!("work has been due since {due}")))
    })?;
    overdue.extend(
        purging::unfinished(shared)?.iter().map(|row| format!("tenant `{}`: its purge is unfinished", row.name)),
    );
    let advice = "Run `keepfor sweep`, and do so daily or open the store with `sweep_every`.";
    Ok(Finding::of(overdue, CheckStatus::Warn, advice, "nothing has been due for a day or more"))
}

fn scrubbing(shared: &Arc<Shared>) -> Result<Finding> {
    let waiting = per_tenant(shared, |cx| {
        let count = erasure::unscrubbed(cx)?.len();
        Ok((count > 0).then(|| format!("erasures whose rows may remain in the store's files: {count}")))
    })?;
    let advice = "End any long read of the database, such as a backup or an open SQL shell, and run `keepfor sweep`.";
    Ok(Finding::of(waiting, CheckStatus::Warn, advice, "every erasure is scrubbed"))
}

fn retention(shared: &Arc<Shared>) -> Result<Finding> {
    let unchosen = per_tenant(shared, |cx| {
        let periods = [("jobs", cx.policy.job_retention), ("the audit log", cx.policy.audit_retention)];
        let unchosen: Vec<_> = periods.iter().filter(|(_, period)| period.is_none()).map(|(name, _)| *name).collect();
        Ok((!unchosen.is_empty()).then(|| format!("no retention period is chosen for {}", unchosen.join(" or "))))
    })?;
    let advice = "Nothing is pruned until then. Set `retention.jobs` and `retention.audit` in the policy, to a period or \
                  `forever`, and run `keepfor apply`.";
    Ok(Finding::of(unchosen, CheckStatus::Warn, advice, "every tenant has chosen its periods"))
}

fn clock(shared: &Arc<Shared>) -> Result<Finding> {
    if shared.trusts_clock {
        return Ok(Finding::ok("the host supplies it"));
    }
    let doubted = per_tenant(shared, |cx| {
        let (now, believed) = (cx.now, cx.believed);
        Ok(if cx.is_provisional() {
            Some(format!("it says {now}, over a year past the trusted time {believed}, so the sweep deletes nothing"))
        } else {
            // Two machines' clocks are never quite the same.
            (believed + Duration::from_secs(300) < now)
                .then(|| format!("it says {believed}, but the trusted time {now} is in the future, and records are dated and hidden by that"))
        })
    })?;
    let advice =
        "Correct the system clock or, if it is right, have an admin of the tenant run `keepfor clock confirm`.";
    Ok(Finding::of(doubted, CheckStatus::Warn, advice, "it is within a year after the trusted time"))
}

fn isolation(shared: &Arc<Shared>) -> Result<Finding> {
    let unchosen = per_tenant(shared, |cx| {
        Ok(cx.policy.isolation.is_none().then(|| "nobody chose, so it is `loose`".to_owned()))
    })?;
    let advice = "Set `isolation: strict` in the policy to keep people apart, or `loose` to say that this is meant, and run \
                  `keepfor apply`.";
    Ok(Finding::of(unchosen, CheckStatus::Warn, advice, "every tenant has chosen"))
}

fn authenticated_rows(shared: &Arc<Shared>) -> Result<Finding> {
    let altered = per_tenant(shared, |cx| {
        let tables =
            Vec::from_iter(processing::altered_rows(cx)?.iter().map(|(table, rows)| format!("{rows} in `{table}`")));
        Ok((!tables.is_empty()).then(|| format!("rows were changed without the key: {}", tables.join(", "))))
    })?;
    let advice = format!("Find out who wrote to the database other than through keepfor. {RESTORE}");
    Ok(Finding::of(altered, CheckStatus::Fail, &advice, "every row that decides it is as keepfor wrote it"))
}

fn last_sweep(shared: &Arc<Shared>) -> Result<Finding> {
    let now = shared.now()?;
    let swept_at = shared.read_store(|db| SweepRow::load(db, now))?.swept_at;
    Ok(Finding::ok(swept_at.map_or("no whole sweep is recorded".to_owned(), |at| format!("it ran at {at}"))))
}

fn overdue_requests(shared: &Arc<Shared>) -> Result<Finding> {
    let overdue = per_tenant(shared, |cx| {
        let overdue = requests::overdue(cx)?;
        let oldest = overdue.iter().filter_map(|row| row.due).min();
        Ok(oldest.map(|due| format!("overdue requests: {}, the oldest since {due}", overdue.len())))
    })?;
    let advice = "Answer and close them, or extend them with a reason. `keepfor request list --overdue` shows them.";
    Ok(Finding::of(overdue, CheckStatus::Warn, advice, "none is overdue"))
}
