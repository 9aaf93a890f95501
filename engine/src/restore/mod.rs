//! Restoring a backup. It is loaded into a draft store, the ledgers are replayed there, and only then does it become
//! the store, so no job can see what should be gone and a failure leaves nothing.

mod target;

use std::{
    collections::{BTreeSet, HashMap},
    path::{Path, PathBuf},
    sync::Arc,
};

use keepfor_core::{
    Cause, Error, ErrorKind, Id, Result, Time, answer,
    audit::checkpoint,
    operations::{Fsync, Mode},
    replay::in_order,
    schema::{
        acts::Entry,
        audit::AuditRow,
        ledger::{LedgerRow, LedgerlessRow, MarkRow},
        register::Bookkeeping,
        retention::SweepRow,
        tenants::TenantRow,
    },
    store::{Commit, STORE_SCOPE, TenantNumber, query::Query},
    transaction::{audit::NewEntry, db::Db, store_key::StoreKeys, tenant},
};
use serde_json::json;
use target::Target;

use crate::{
    MasterKey, Options,
    backup::archive::Reader,
    erasing,
    export::evidence,
    ledger::{self, Ledger, place::Place, replay},
    migrating, rotation,
    runtime::{Location, Shared},
};

/// How to restore a backup.
#[derive(Clone)]
pub struct RestoreOptions {
    master_key: MasterKey,
    ledgers: Vec<PathBuf>,
    store: Option<String>,
    allow_missing_ledger: bool,
    progress: Option<Arc<dyn Fn(u64) + Send + Sync>>,
}

keepfor_core::opaque_debug!(RestoreOptions);

impl RestoreOptions {
    /// Takes the master key that the store had when the backup was taken. It is not copied into the new directory.
    pub fn new(master_key: impl Into<MasterKey>) -> Self {
        let master_key = master_key.into();
        Self { master_key, ledgers: Vec::new(), store: None, allow_missing_ledger: false, progress: None }
    }

    /// Adds ledgers, as paths or `postgres://` URLs, which are only read. Give every one that the store has had, also those started after the backup.
    pub fn ledgers(mut self, paths: impl IntoIterator<Item = impl Into<PathBuf>>) -> Self {
        self.ledgers.extend(paths.into_iter().map(Into::into));
        self
    }

    /// The `postgres://` URL of an empty database, in place of a SQLite file.
    pub fn store(self, url: impl Into<String>) -> Self {
        Self { store: Some(url.into()), ..self }
    }

    /// Goes on although a ledger is missing. People who were erased after the backup may then be back.
    pub fn allow_missing_ledger(self, allow: bool) -> Self {
        Self { allow_missing_ledger: allow, ..self }
    }

    /// Is told each further number of rows and lines that are dealt with.
    pub fn progress(self, report: impl Fn(u64) + Send + Sync + 'static) -> Self {
        Self { progress: Some(Arc::new(report)), ..self }
    }

    fn advance(&self, items: usize) {
        self.progress.iter().for_each(|report| report(items as u64));
    }
}

answer! {
    /// What a restore brought back.
    Restored {
        /// How many ledger lines the backup did not know. Each was applied.
        replayed: u64,
        /// When the backup was taken. Memory and jobs from after that are lost.
        taken_at: Time,
        /// How many live tenants the restored store has.
        tenants: u64,
        /// How many rows were loaded from the backup.
        rows: u64,
        /// What to see to before any job runs, such as a missing ledger.
        warnings: Vec<String>,
        /// What no restore can bring back, in words for the people who relied on it.
        #[serde(default)]
        not_restored: String,
    }
}

/// Makes a store in `dir` from a backup, and applies every erasure, deletion, hold, restriction and change that the ledgers have
/// recorded since. It never overwrites a store, and deletes nothing because of the time.
pub fn restore(backup: impl AsRef<Path>, dir: impl AsRef<Path>, options: RestoreOptions) -> Result<Restored> {
    crate::watching::calls::traced("restore", || restore_into(backup.as_ref(), dir.as_ref(), options))
}

fn restore_into(backup: &Path, dir: &Path, options: RestoreOptions) -> Result<Restored> {
    Reader::with(backup, |reader| {
        let keys = unlock(&reader, &options.master_key)?;
        let target = Target::claim(dir, options.store.as_deref())?;
        let (backup, taken_at) = (reader.manifest.backup, reader.manifest.taken_at);
        let (draft, rows) = load(reader, keys, &target, &options)?;
        let last_entries = last_entries(&draft)?;
        migrating::migrate(&draft, &|rows| options.advance(rows as usize))?;

        let paths: Vec<_> = options.ledgers.iter().cloned().chain(target.ledger_in_place()).collect();
        let (entries, missing) = read_ledgers(&draft, &paths, options.allow_missing_ledger)?;
        let (replayed, tenants) =
            apply(&draft, entries, &options, (backup, taken_at), &last_entries, !missing.is_empty())?;
        if !missing.is_empty() {
            draft.warn(format!(
                "restored without {}: people erased after the backup may be back, and later holds and restrictions \
                 may be lost; repeat those requests before any job runs",
                missing.join(", ")
            ));
        } else if paths.is_empty() {
            draft.warn("no ledger was given: if the store had one after the backup, erased people may be back".into());
        }

        // The store comes to know the new ledger when it is opened with it. One that is opened with another path must
        // not be left demanding a file on the database's own disk.
        Ledger::in_file(&target.draft_ledger(), Path::new(""), false, &draft.keys).sync(&draft)?;
        forget_surroundings(&draft)?;
        if !erasing::scrub(&draft)? {
            return Err(Error::unavailable("store_unavailable", "something else is reading the draft of the restore"));
        }
        target.publish(&draft, &|rows| options.advance(rows))?;
        let warnings = draft.warnings.listed();
        let not_restored = format!(
            "The ledger holds no content, so what was written after {taken_at} is lost: later memory, the text of \
             corrections, jobs, decision records, contests, requests, conversations, files, resources and audit \
             entries, the notices of consents, and the reasons for holds and restrictions. Changes that were still waiting for approval must be asked for again."
        );
        Ok(Restored { replayed, taken_at, tenants, rows, warnings, not_restored })
    })
}

fn unlock(reader: &Reader, master: &MasterKey) -> Result<StoreKeys> {
    master.load()?;
    rotation::unlock_row(&reader.manifest.store_row(), master).map_err(|error| match error {
        error if error.is(Cause::WrongMasterKey) => Cause::WrongMasterKey.error(format!(
            "this master key does not open the backup; give the one that its store had at {}",
            reader.manifest.taken_at
        )),
        error => error,
    })
}

fn load(reader: Reader, keys: StoreKeys, target: &Target, options: &RestoreOptions) -> Result<(Arc<Shared>, u64)> {
    let (store, mut rows) = (target.draft_store()?, 0);
    reader.each_part(&keys, |writes| {
        let (count, mut transaction) = (writes.len(), store.write(STORE_SCOPE)?);
        transaction.apply(writes)?;
        transaction.commit(Commit::Unsynced)?;
        rows += count as u64;
        options.advance(count);
        Ok(())
    })?;
    let draft = Shared::new(store, keys, None, Location::default(), &Options::new());
    Ok((draft, rows))
}

/// The `seq` of each tenant's last audit entry in the backup. From there on, its log differs from the original's.
fn last_entries(draft: &Shared) -> Result<HashMap<TenantNumber, i64>> {
    draft.read_store(|db| {
        let tenants = db.rows(Query::<TenantRow>::all())?;
        let last_of = |tenant: &TenantRow| {
            db.switch_to(tenant.number);
            // A damaged tenant is warned of later.
            (tenant.number, db.first(Query::<AuditRow>::all().reverse()).ok().flatten().map_or(0, |entry| entry.seq))
        };
        Ok(tenants.iter().map(last_of).collect())
    })
}

/// The lines that the backup may not know, and a description of each ledger that is missing.
///
/// Every ledger that the backup knows is demanded, even one that a newer path took over from: nothing shows that no
/// process went on erasing with it, unless an admin has retired it.
fn read_ledgers(draft: &Shared, paths: &[PathBuf], allow_missing: bool) -> Result<(Vec<Entry>, Vec<String>)> {
    let (mut entries, mut given, mut missing) = (Vec::new(), BTreeSet::new(), Vec::new());
    for path in paths {
        let place = Place::of(path, None)?;
        match draft.read_store(|db| ledger::read_past_known(&place, &draft.keys, db)) {
            Ok((id, lines)) => {
                given.insert(id);
                entries.extend(lines);
            }
            Err(error) if error.is(Cause::FileNotFound) => {
                let kind = if matches!(place, Place::File(_)) { "file" } else { "ledger at" };
                missing.push(format!("the {kind} {}, which does not exist", place.name()));
            }
            Err(error) => return Err(error),
        }
    }
    let known = draft.read_store(|db| db.rows(Query::<LedgerRow>::all()))?;
    let not_given = known.iter().filter(|row| !given.contains(&row.id));
    missing.extend(not_given.map(|row| format!("the erasure ledger {} ({})", row.id, row.location)));
    if missing.is_empty() || allow_missing {
        return Ok((entries, missing));
    }
    Err(Error::refused(
        "ledger_missing",
        format!(
            "the restore needs {}. Without it, erased people may be back; if it is lost for good, say so with \
             `allow_missing_ledger` (`--allow-missing-ledger`)",
            missing.join(", and ")
        ),
    ))
}

/// Replays the lines and audits the restore. Gives the number of lines that were applied, and of tenants.
fn apply(
    draft: &Arc<Shared>,
    entries: Vec<Entry>,
    options: &RestoreOptions,
    (backup, taken_at): (Id, Time),
    last_entries: &HashMap<TenantNumber, i64>,
    lacked_ledger: bool,
) -> Result<(u64, u64)> {
    let mut replayed = HashMap::new();
    for run in in_order(entries.into_iter().chain(replay::parked(draft)?)) {
        replayed.insert(run[0].tenant_uid, replay::apply_run(draft, &run)?);
        options.advance(run.len());
    }
    let failures = draft.each_tenant(|tenant| {
        let lines = replayed.get(&tenant.tenant.known().uid).unwrap_or(&0);
        let detail =
            json!({"backup": backup, "taken_at": taken_at, "replayed": lines, "ledger_missing": lacked_ledger});
        let (after, entry) =
            (*last_entries.get(&tenant.tenant.number).unwrap_or(&0), NewEntry::new("store.restore").detail(detail));
        evidence::grow_tree(&tenant, after)?;
        tenant.attempt(Mode::Locked(Fsync::Later), |cx| checkpoint::restart(cx, after, entry))
    })?;
    for error in failures {
        if error.kind() != ErrorKind::Integrity {
            return Err(error);
        }
        draft.warn(format!("restored as damaged as it is in the backup: {error}"));
    }
    Ok((replayed.values().sum(), draft.read_store(tenant::live)?.len() as u64))
}

/// The restored store starts with no ledger, machine or sweeper.
fn forget_surroundings(draft: &Shared) -> Result<()> {
    let store = draft.store.get()?;
    let mut db = Db::new(store.write(STORE_SCOPE)?, STORE_SCOPE);
    for tenant in db.rows(Query::<TenantRow>::all())? {
        db.switch_to(tenant.number);
        discard_all::<MarkRow>(&mut db)?;
    }
    discard_all::<LedgerRow>(&mut db)?;
    discard_all::<LedgerlessRow>(&mut db)?;
    for sweep in db.rows(Query::<SweepRow>::all())? {
        db.put(&SweepRow { leased_to: None, leased_until: None, ..sweep });
    }
    db.commit(Commit::Unsynced)
}

fn discard_all<T: Bookkeeping>(db: &mut Db) -> Result<()> {
    db.rows(Query::<T>::all()).map(|rows| rows.iter().for_each(|row| db.discard::<T>(row.key())))
}
