//! Where a restore goes: holding the place, and putting the finished draft there in one step.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use keepfor_core::{
    Cause, Error, Result,
    schema::register::TABLES,
    store::{Action, Commit, STORE_SCOPE, Store, Write, memory::MemoryStore},
    transaction::{db::Db, store_key::StoreKeys},
};

use crate::{
    backup::rows,
    disk::{self, DirLock},
    ledger::{LEDGER_FILE, Ledger},
    runtime::Shared,
    stores::{self, Access, DATABASE},
};

/// A restore that was killed leaves this behind, and the next one removes it.
const DRAFT_DIR: &str = ".keepfor-restoring";

pub(super) struct Target<'u> {
    dir: PathBuf,
    url: Option<&'u str>,
    /// Innermost first. They are removed again unless something was put there.
    created: Vec<PathBuf>,
    /// Keeps out other restores, and anyone who opens the directory.
    dir_lock: Option<DirLock>,
}

fn occupied(what: impl std::fmt::Display) -> Error {
    Error::conflict(
        "store_exists",
        format!("{what}, and a restore never overwrites; move it away, or restore elsewhere"),
    )
}

fn check_empty(db: &mut Db) -> Result<()> {
    StoreKeys::row(db)?.map_or(Ok(()), |_| Err(occupied("the database at that URL holds a store")))
}

impl<'u> Target<'u> {
    pub fn claim(dir: &Path, url: Option<&'u str>) -> Result<Self> {
        let failed = |error: io::Error| disk::file_error(dir, &error);
        let dir = std::path::absolute(dir).map_err(failed)?;
        let created = dir.ancestors().take_while(|it| !it.exists()).map(Path::to_owned).collect();
        disk::create_private_dir(&dir).map_err(failed)?;
        let target = Self { dir_lock: Some(disk::lock_dir(&dir)?), dir, url, created };
        target.check_free()?;
        match fs::remove_dir_all(target.draft()) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(failed(error)),
            _ => disk::create_private_dir(&target.draft()).map(|()| target).map_err(failed),
        }
    }

    fn check_free(&self) -> Result<()> {
        if let Some(url) = self.url {
            return match stores::postgres(url, Access::Open) {
                Err(error) if error.is(Cause::StoreNotFound) => Ok(()),
                store => check_empty(&mut Db::new(store?.read()?, STORE_SCOPE)),
            };
        }
        // SQLite would play a log that another database left behind into this one.
        let (database, log) = (self.dir.join(DATABASE), self.dir.join(format!("{DATABASE}-wal")));
        let in_the_way = [database, log].into_iter().find(|path| path.symlink_metadata().is_ok());
        in_the_way.map_or(Ok(()), |path| Err(occupied(format_args!("{} exists", path.display()))))
    }

    fn draft(&self) -> PathBuf {
        self.dir.join(DRAFT_DIR)
    }

    /// A build without SQLite keeps the draft of a restore to PostgreSQL in memory.
    pub fn draft_store(&self) -> Result<Box<dyn Store>> {
        if self.url.is_some() && !cfg!(feature = "sqlite") {
            return Ok(Box::new(MemoryStore::with_tables(TABLES)));
        }
        stores::sqlite(&self.draft_database(), Access::Create)
    }

    fn draft_database(&self) -> PathBuf {
        self.draft().join(DATABASE)
    }

    pub fn draft_ledger(&self) -> PathBuf {
        self.draft().join(LEDGER_FILE)
    }

    /// A ledger that outlived its database here. The restored store will go on with it, so it is replayed too.
    pub fn ledger_in_place(&self) -> Option<PathBuf> {
        Some(self.dir.join(LEDGER_FILE)).filter(|path| self.url.is_none() && Ledger::exists_at(path))
    }

    pub fn publish(self, draft: &Shared, advance: &dyn Fn(usize)) -> Result<()> {
        match self.url {
            Some(url) => copy(draft, url, advance)?,
            None => {
                draft.store.close();
                let (from, to) = (self.draft_database(), self.dir.join(DATABASE));
                let moved = disk::sync_file(&from).and_then(|()| fs::rename(&from, &to));
                moved.map_err(|error| disk::file_error(&to, &error))?;
                for path in [&to].into_iter().chain(&self.created) {
                    disk::sync_parent(path).map_err(|error| disk::file_error(path, &error))?;
                }
            }
        }
        // The restore stands if this fails, since opening starts a ledger where there is none.
        let ledger = self.dir.join(LEDGER_FILE);
        if ledger.symlink_metadata().is_err() {
            let _ = fs::rename(self.draft_ledger(), &ledger).and_then(|()| disk::sync_parent(&ledger));
        }
        Ok(())
    }
}

/// In one transaction, so that the database holds either no row or all.
fn copy(draft: &Shared, url: &str, advance: &dyn Fn(usize)) -> Result<()> {
    let store = stores::postgres(url, Access::Create)?;
    let mut transaction = store.write(STORE_SCOPE)?;
    // Whoever sets a store up holds the same lock.
    check_empty(&mut Db::new(store.read()?, STORE_SCOPE))?;
    draft.read_store(|db| {
        rows::each_page(db, |table, tenant, page| {
            advance(page.len());
            transaction.apply(page.into_iter().map(|row| Write { tenant, table, action: Action::Put(row) }).collect())
        })
    })?;
    transaction.commit(Commit::Synced)
}

impl Drop for Target<'_> {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(self.draft());
        let remove_created = || self.created.iter().try_for_each(fs::remove_dir);
        if remove_created().is_err() {
            // On Windows the lock is itself a file in the directory.
            self.dir_lock = None;
            let _ = remove_created();
        }
    }
}
