//! Makes commits durable after the writer's lock is released, so that threads share their syncs.
//!
//! All that `synchronous=FULL` adds to `NORMAL` is a sync of the log at the end of each commit, which is done here
//! instead. By then the commit may have left the log, but only through a checkpoint, and under `NORMAL` SQLite
//! syncs the database before it reuses or truncates the log. It takes no lock on the log, so a second descriptor
//! is harmless, and it does not delete the log while the writer's connection is open.
//!
//! After a failed sync, the system may mark the pages clean and never write them, so a later sync that succeeds proves
//! nothing, and a gap in the log loses every commit behind it. Nothing is therefore added to a log that is in doubt
//! until all of it has been written again. It is in doubt after a failure here, while a marker file says that another
//! process had one, and on opening, since that process may have died first.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use keepfor_core::{Error, Result};
use parking_lot::{Condvar, Mutex, MutexGuard};

use crate::errors::{Translate, unavailable};
use crate::file;

pub struct Log {
    file: File,
    marker: PathBuf,
    is_in_doubt: AtomicBool,
    requested: AtomicU64,
    progress: Mutex<Progress>,
    finished: Condvar,
}

#[derive(Default)]
struct Progress {
    synced: u64,
    syncing: bool,
    /// It stands until the log has been written again.
    failure: Option<io::Error>,
}

/// Stands for everything that was written to the log before it was issued.
#[derive(Clone, Copy)]
pub struct Ticket(u64);

fn unconfirmed(failure: &io::Error) -> Error {
    unavailable(format_args!("the disk failed to sync it ({failure}), so the write may have happened or not"))
}

impl Log {
    pub fn open(database: &Path) -> Result<Self> {
        let file = File::options().read(true).write(true).open(file::log_path(database)).translate()?;
        keepfor_platform::sync_parent(database).translate()?;
        let (marker, is_in_doubt) = (file::beside(database, "-unsynced"), AtomicBool::new(true));
        let (requested, progress, finished) = Default::default();
        Ok(Self { file, marker, is_in_doubt, requested, progress, finished })
    }

    pub fn request(&self) -> Ticket {
        Ticket(self.requested.fetch_add(1, Ordering::AcqRel) + 1)
    }

    /// Returns once a sync that began after the ticket was issued has ended.
    pub fn sync(&self, ticket: Ticket) -> Result<()> {
        let mut progress = self.progress.lock();
        while progress.synced < ticket.0 {
            if let Some(failure) = &progress.failure {
                return Err(unconfirmed(failure));
            }
            if progress.syncing {
                self.finished.wait(&mut progress);
                continue;
            }
            self.take_turn(&mut progress, || match self.file.sync_data() {
                Ok(()) if self.marker.exists() => Err(io::Error::other("in another process")),
                outcome => outcome,
            });
        }
        Ok(())
    }

    /// Call this with the writer's lock held, before anything is added to the log.
    pub fn secure(&self, follows_another: bool) -> Result<()> {
        if !(self.is_in_doubt.load(Ordering::Acquire) || (follows_another && self.marker.exists())) {
            return Ok(());
        }
        let mut progress = self.progress.lock();
        self.finished.wait_while(&mut progress, |progress| progress.syncing);
        self.take_turn(&mut progress, || self.write_again());
        let Some(failure) = &progress.failure else {
            self.is_in_doubt.store(false, Ordering::Release);
            return Ok(());
        };
        Err(unavailable(format_args!("the disk fails to sync earlier writes ({failure}), so this one was not made")))
    }

    fn take_turn(&self, progress: &mut MutexGuard<Progress>, sync: impl FnOnce() -> io::Result<()>) {
        progress.syncing = true;
        let covered = self.requested.load(Ordering::Acquire);
        progress.failure = MutexGuard::unlocked(progress, sync).err();
        if progress.failure.is_none() {
            progress.synced = covered;
        } else {
            self.is_in_doubt.store(true, Ordering::Release);
            // If even this fails, Linux still reports the failure to each process that has the log open.
            File::create(&self.marker).ok();
        }
        progress.syncing = false;
        self.finished.notify_all();
    }

    /// The bytes stay the same, so readers notice nothing.
    fn write_again(&self) -> io::Result<()> {
        let (mut file, mut piece, mut at) = (&self.file, vec![0; 1 << 18], 0);
        file.rewind()?;
        while let length @ 1.. = file.read(&mut piece)? {
            file.seek(SeekFrom::Start(at))?;
            file.write_all(&piece[..length])?;
            at += length as u64;
        }
        if at > 0 || self.marker.exists() {
            file.sync_data()?;
        }
        match fs::remove_file(&self.marker) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
            _ => Ok(()),
        }
    }
}
