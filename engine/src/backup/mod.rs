//! A backup: every row of every tenant from one snapshot, in a form that any store can take.

pub(crate) mod archive;
pub(crate) mod rows;

use std::path::{Path, PathBuf};

use archive::{Manifest, Reader, Writer};
use keepfor_core::{
    Error, Result, Time, answer, request,
    store::STORE_SCOPE,
    transaction::{audit::NewEntry, db::Db, store_key::StoreKeys, tenant},
};
use serde_json::json;

use crate::{disk, ledger::amendments, transacting::Handle};

request! {
    /// Writes a `.tar.gz` of every tenant while others go on writing. It holds neither the master key nor the ledger.
    /// It replaces an earlier backup at that path, but no other file.
    TakeBackup {
        /// The file to write, in a directory that exists.
        path: PathBuf,
    }
}

impl From<&Path> for TakeBackup {
    fn from(path: &Path) -> Self {
        Self::new(path)
    }
}

answer! {
    /// A backup that is complete and on the disk.
    Backup {
        /// Where it was written, as the request gave it.
        path: PathBuf,
        /// When it began. What was written after its snapshot is not in it.
        taken_at: Time,
        /// How many live tenants it has.
        tenants: u64,
        /// How many rows it has, over all tables.
        rows: u64,
        /// The size of the file.
        bytes: u64,
    }
}

/// A slip of the hand must not cost the key, the ledger or the database.
fn check_replaceable(path: &Path) -> Result<()> {
    disk::check_not_database(path)?;
    let Ok(existing) = path.metadata() else { return Ok(()) };
    if existing.is_file() && (existing.len() == 0 || Reader::with(path, |_| Ok(())).is_ok()) {
        return Ok(());
    }
    Err(Error::invalid(format!("{} exists and is not a backup, so it is not replaced", path.display())))
}

pub(crate) fn backup(handle: &Handle, request: TakeBackup) -> Result<Backup> {
    let (shared, path) = (&handle.shared, request.path);
    let failed = |error: std::io::Error| disk::file_error(&path, &error);
    let (taken_at, store) = (shared.now()?, shared.store.get()?);
    check_replaceable(&path)?;
    let mut draft = disk::draft_for(&path, "").map_err(failed)?;

    amendments::log_all(shared)?;
    let mut db = Db::new(store.read()?, STORE_SCOPE);
    let row = StoreKeys::row(&mut db)?.ok_or_else(|| Error::damaged("it has no key"))?;
    let tenants = tenant::live(&mut db)?.len() as u64;
    let manifest = Manifest::new(row, taken_at)?;
    let mut writer = Writer::start(draft.as_file_mut(), &path, &manifest, &shared.keys)?;
    let rows = rows::each_page(&mut db, |table, tenant, page| {
        page.iter().try_for_each(|row| writer.add(table, tenant, row))?;
        handle.advance_progress(page.len() as u64);
        Ok(())
    })?;
    drop(db);
    writer.finish()?;

    draft.as_file().sync_all().map_err(failed)?;
    let file = draft.persist(&path).map_err(|error| failed(error.error))?;
    let bytes = disk::sync_parent(&path).and_then(|()| file.metadata()).map_err(failed)?.len();
    shared.audit_in_others(None, || NewEntry::new("store.backup").detail(json!({"backup": manifest.backup})));
    Ok(Backup { path, taken_at, tenants, rows, bytes })
}
