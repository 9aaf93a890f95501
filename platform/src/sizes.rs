//! The size of the file at a path, for a caller who asks all the time.

use std::{
    fs::File,
    path::Path,
    sync::RwLock,
    time::{Duration, Instant},
};

use crate::system;

/// A file shows that it was renamed or removed, but not that a directory above it was.
const TRUSTED_FOR: Duration = Duration::from_millis(20);

/// Looking a path up costs more than asking an open file, so this keeps the file open while nothing about it changes.
#[derive(Default)]
pub struct SizeWatch(RwLock<Option<Watched>>);

struct Watched {
    file: File,
    mark: [i64; 3],
    since: Instant,
}

impl Watched {
    fn open(path: &Path) -> Option<Self> {
        let file = File::open(path).ok()?;
        Some(Self { mark: system::change_mark(&file.metadata().ok()?)?, file, since: Instant::now() })
    }

    fn size(&self) -> Option<u64> {
        let about = self.file.metadata().ok().filter(|_| self.since.elapsed() < TRUSTED_FOR)?;
        (system::change_mark(&about) == Some(self.mark)).then_some(about.len())
    }
}

impl SizeWatch {
    /// Always give the same path.
    pub fn size_of(&self, path: &Path) -> Option<u64> {
        if let Some(size) = self.0.try_read().ok().and_then(|watched| watched.as_ref()?.size()) {
            return Some(size);
        }
        let about = path.metadata().ok();
        // Opening a pipe might never end.
        let is_worth_it = about.as_ref().is_some_and(|it| it.is_file() && system::change_mark(it).is_some());
        if let Ok(mut watched) = self.0.try_write() {
            let is_that_file = |it: &Watched| Some(it.mark) == about.as_ref().and_then(system::change_mark);
            *watched = is_worth_it.then(|| Watched::open(path)).flatten().filter(is_that_file);
        }
        about.map(|about| about.len())
    }

    /// Closes the file.
    pub fn forget(&self) {
        self.0.write().into_iter().for_each(|mut watched| *watched = None);
    }
}
