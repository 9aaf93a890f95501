//! Reading a store that no writer has open, with no right to write.
//!
//! SQLite reads through the log and its index, and makes those files if they are missing. A reader without the right
//! cannot, and one that could would own files that the writer must use. While they are missing, though, the database
//! file is the whole store, so such a reader reads it alone.
//!
//! That is safe because of the shared lock that it holds. A writer makes the index before it changes anything, and
//! removes it only under an exclusive lock. If the index is still missing after a read, nothing has been written since
//! the lock was taken. Otherwise the read is thrown away, and made again in the usual way.

#![allow(unsafe_code)]

use std::fmt::Write as _;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};
use std::{fs, ptr, thread};

use keepfor_core::{Error, Result};
use keepfor_platform::{may_read, may_write, parent_of};
use rusqlite::ffi;

use crate::errors::{LOCKED, unavailable};
use crate::file;

/// Where the file's header says whether it uses a write-ahead log, and the value that means yes.
const JOURNAL_KIND: (i64, u8) = (19, 2);

/// What a connection that reads the database file alone must check after each read.
pub struct AtRest {
    path: PathBuf,
    /// Another file in its place, as after a restore, is not covered by the lock.
    seen: Option<(u64, SystemTime)>,
}

pub fn lacks_write_access(path: &Path) -> bool {
    !may_write(path) || !may_write(parent_of(path))
}

/// The name under which SQLite opens the file with no locks and no log.
pub fn uri(path: &Path) -> String {
    let mut uri = "file:".to_owned();
    path.as_os_str().as_encoded_bytes().iter().for_each(|byte| _ = write!(uri, "%{byte:02X}"));
    uri + "?immutable=1"
}

fn size_and_time(path: &Path) -> Option<(u64, SystemTime)> {
    fs::metadata(path).and_then(|file| Ok((file.len(), file.modified()?))).ok()
}

fn is_missing(path: &Path) -> bool {
    fs::symlink_metadata(path).is_err_and(|error| error.kind() == ErrorKind::NotFound)
}

impl AtRest {
    /// Takes the shared lock for a connection that was opened by [`uri`] and has read nothing, until it closes. None if
    /// the database is a copy without a log, whose writers the lock would keep out.
    pub fn lock(path: &Path, sqlite: &rusqlite::Connection, patience: Duration) -> Result<Option<Self>> {
        let (mut file, mut kind) = (ptr::null_mut::<ffi::sqlite3_file>(), 0_u8);
        let started = Instant::now();
        // SAFETY: the connection is open and ours alone. This opcode writes one `sqlite3_file*` to its argument, SQLite
        // keeps that file while the connection is open, and these are its own methods.
        unsafe {
            let operation = ffi::SQLITE_FCNTL_FILE_POINTER;
            ffi::sqlite3_file_control(sqlite.handle(), c"main".as_ptr(), operation, (&raw mut file).cast());
            let methods = file.as_ref().and_then(|file| file.pMethods.as_ref());
            let (lock, read) =
                methods.and_then(|it| it.xLock.zip(it.xRead)).ok_or_else(|| unavailable("it is not open"))?;
            loop {
                match lock(file, ffi::SQLITE_LOCK_SHARED) {
                    ffi::SQLITE_OK => break,
                    ffi::SQLITE_BUSY if started.elapsed() < patience => thread::sleep(Duration::from_millis(1)),
                    ffi::SQLITE_BUSY => return Err(unavailable(LOCKED)),
                    _ => return Err(unavailable("its file system does not support locks")),
                }
            }
            read(file, (&raw mut kind).cast(), 1, JOURNAL_KIND.0);
        }
        Ok((kind == JOURNAL_KIND.1).then(|| Self { path: path.to_owned(), seen: size_and_time(path) }))
    }

    /// Whether the database file has been the whole store, unchanged, from the lock until now.
    pub fn holds(&self) -> bool {
        let log = file::log_path(&self.path);
        (is_missing(&log) || fs::metadata(&log).is_ok_and(|log| log.len() == 0))
            && is_missing(&file::beside(&self.path, "-journal"))
            && size_and_time(&self.path) == self.seen
            && is_missing(&file::index_path(&self.path))
    }
}

/// Why a reader without the right to write cannot read the store, if its files show that.
pub fn obstacle(path: &Path) -> Option<Error> {
    let (log, index) = (file::log_path(path), file::index_path(path));
    let why = match [path, &log, &index].into_iter().find(|file| !is_missing(file) && !may_read(file)) {
        Some(file) => format!(
            "this user may not read {}; a reader needs the database and its -wal and -shm files, which get the \
             database's permissions but their writer's group",
            file.display()
        ),
        None if is_missing(&log) == is_missing(&index) => return None,
        None => format!(
            "{} is missing, and this user may not make it; open the store once with write access",
            if is_missing(&log) { &log } else { &index }.display()
        ),
    };
    Some(unavailable(why))
}
