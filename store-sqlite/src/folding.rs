//! Folding the log into the database although readers overlap, for a scrub and so that the log does not grow for ever.
//!
//! The log can start again only at a moment when no reader uses it. With overlapping readers that moment never comes,
//! unless writers pause until those that are under way have finished. So they pause, but only once the readers have been
//! seen to be short ones.

use std::thread;
use std::time::{Duration, Instant};

use keepfor_core::Result;

use crate::SqliteStore;
use crate::connection::CHECKPOINT_PAGES;

pub const SCRUB_MEANS: &str = "On SQLite: the deleted rows were overwritten in the database file, and its write-ahead log \
    was emptied. Backups, snapshots and blocks that the file system or the disk keeps are not reached.";

/// How long writers pause for momentary reads, before anything is known of the readers.
const MOMENT: Duration = Duration::from_millis(25);
/// A reader that lasts longer is not waited for.
const SHORT_READ: Duration = Duration::from_millis(750);
/// The pages in a log that has failed to start again by itself.
const LONG_LOG: u32 = 2 * CHECKPOINT_PAGES;

/// A long log, while its readers are timed.
pub struct Watch {
    /// Its length at the start. Once that much is folded, every reader of the time has finished.
    pages: u32,
    since: Instant,
    commits: u32,
}

impl SqliteStore {
    /// Folds the log into the database and cuts it to nothing. False if a long reader or a writer is in the way.
    pub(crate) fn empty_log(&self) -> Result<bool> {
        Ok(self.empty_log_within(MOMENT)? || (self.outlast_readers()? && self.empty_log_pausing()?))
    }

    /// Whether those who were reading at the start finish soon. Nobody else waits meanwhile.
    fn outlast_readers(&self) -> Result<bool> {
        let (started, mut goal) = (Instant::now(), None);
        while started.elapsed() < SHORT_READ {
            let connection = self.writer()?.connection.try_lock_for(MOMENT);
            if let Some((pages, folded)) = connection.map(|it| it.fold_log()).transpose()?.flatten() {
                let goal = *goal.get_or_insert(pages);
                if folded >= goal || pages < goal {
                    return Ok(true);
                }
            }
            thread::sleep(Duration::from_millis(5));
        }
        Ok(false)
    }

    /// One long wait would not do: SQLite goes on waiting for a reader's slot after newer readers have taken it over.
    fn empty_log_pausing(&self) -> Result<bool> {
        [2, 4, 8, 16, 32]
            .into_iter()
            .try_fold(false, |is_empty, moments| Ok(is_empty || self.empty_log_within(MOMENT * moments)?))
    }

    fn empty_log_within(&self, patience: Duration) -> Result<bool> {
        let Some(mut connection) = self.writer()?.connection.try_lock_for(MOMENT * 10) else { return Ok(false) };
        connection.set_patience(patience)?;
        let started = Instant::now();
        let emptied = loop {
            // Another process's checkpoint is reported at once, without a call to the busy handler.
            match connection.empty_log() {
                Ok(false) if started.elapsed() < patience => thread::sleep(Duration::from_millis(1)),
                outcome => break outcome,
            }
        };
        connection.set_patience(self.patience).and(emptied)
    }

    /// Call this after a commit, with no lock held.
    pub(crate) fn keep_log_short(&self) -> Result<()> {
        let progress = self.header.as_ref().and_then(|header| header.progress());
        let Some((pages, folded)) = progress.filter(|(pages, _)| *pages >= LONG_LOG) else { return Ok(()) };
        let Some(mut watched) = self.writer()?.watch.try_lock() else { return Ok(()) };
        let fresh = || Watch { pages, since: Instant::now(), commits: 0 };
        let watch = watched.get_or_insert_with(fresh);
        watch.commits += 1;
        if pages + CHECKPOINT_PAGES < watch.pages {
            *watch = fresh();
        } else if folded >= watch.pages {
            // Between the commits of a slow writer, the time says nothing about the readers.
            let are_short = watch.since.elapsed() < SHORT_READ || watch.commits <= 2;
            *watched = match are_short {
                false => Some(fresh()),
                true if self.empty_log_pausing()? => None,
                true => Some(Watch { pages: pages + CHECKPOINT_PAGES, ..fresh() }),
            };
        }
        Ok(())
    }
}
