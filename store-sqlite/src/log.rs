//! Makes commits durable after the writer's lock is released, so that threads share their syncs.
//!
//! All that `synchronous=FULL` adds to `NORMAL` is a sync of the log at the end of each commit, which is done here
//! instead. By then the commit may have left the log, but only through a checkpoint, and under `NORMAL` SQLite
//! syncs the database before it reuses or truncates the log. It takes no lock on the log, so a second descriptor
//! is harmless, and it does not delete the log while the writer's connection is open.

use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};

use keepfor_core::Result;
use parking_lot::{Condvar, Mutex, MutexGuard};

use crate::errors::{Translate, unavailable};
use crate::file;

pub struct Log {
    file: File,
    requested: AtomicU64,
    progress: Mutex<Progress>,
    finished: Condvar,
}

#[derive(Default)]
struct Progress {
    synced: u64,
    syncing: bool,
    /// The system may drop the pages that it failed to write, so a later sync that succeeds proves nothing.
    failure: Option<io::Error>,
}

/// Stands for everything that was written to the log before it was issued.
#[derive(Clone, Copy)]
pub struct Ticket(u64);

impl Log {
    pub fn open(database: &Path) -> Result<Self> {
        // Nothing is written through it, but Windows syncs only a file that is open for writing.
        let file = File::options().write(true).open(file::log_path(database)).translate()?;
        file::sync_directory(database).translate()?;
        Ok(Self { file, requested: AtomicU64::new(0), progress: Mutex::default(), finished: Condvar::new() })
    }

    pub fn request(&self) -> Ticket {
        Ticket(self.requested.fetch_add(1, Ordering::AcqRel) + 1)
    }

    pub fn latest_request(&self) -> Ticket {
        Ticket(self.requested.load(Ordering::Acquire))
    }

    /// Returns once a sync that began after the ticket was issued has ended.
    pub fn sync(&self, ticket: Ticket) -> Result<()> {
        let mut progress = self.progress.lock();
        while progress.synced < ticket.0 {
            if let Some(failure) = &progress.failure {
                return Err(unavailable(format_args!("the disk failed to sync it ({failure}); open it again")));
            }
            if progress.syncing {
                self.finished.wait(&mut progress);
                continue;
            }
            progress.syncing = true;
            let covered = self.latest_request();
            match MutexGuard::unlocked(&mut progress, || self.file.sync_data()) {
                Ok(()) => progress.synced = covered.0,
                Err(error) => progress.failure = Some(error),
            }
            progress.syncing = false;
            self.finished.notify_all();
        }
        Ok(())
    }
}
