//! One connection's database file, with SQLite's five levels of lock (<https://sqlite.org/lockingv3.html>).

use std::ffi::c_int;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::ops::Range;
use std::os::unix::fs::{FileExt, MetadataExt};
use std::path::{Path, PathBuf};

use keepfor_platform::descriptions::{Description, Lock, Opening};
use rusqlite::ffi::{
    self, SQLITE_LOCK_EXCLUSIVE, SQLITE_LOCK_NONE, SQLITE_LOCK_PENDING, SQLITE_LOCK_RESERVED, SQLITE_LOCK_SHARED,
};

use super::Status;
use super::index::Index;
use crate::file;

/// These bytes are part of SQLite's file format, so every other copy of SQLite locks the same.
const PENDING: Range<i64> = 0x4000_0000..0x4000_0001;
const RESERVED: Range<i64> = PENDING.end..PENDING.end + 1;
const SHARED: Range<i64> = RESERVED.end..RESERVED.end + 510;

pub struct Database {
    /// Dropped before the database's own locks.
    pub index: Option<Index>,
    description: Description,
    path: PathBuf,
    level: c_int,
}

impl Database {
    /// Never creates a file.
    pub fn open(path: &Path, to_write: bool) -> io::Result<Self> {
        let description = Description::open(path, if to_write { Opening::Write } else { Opening::Read })?;
        Ok(Self { index: None, description, path: path.to_owned(), level: SQLITE_LOCK_NONE })
    }

    fn with_file<T>(&self, failure: c_int, work: impl FnOnce(&File) -> io::Result<T>) -> Status<T> {
        self.description.file().and_then(work).map_err(|error| match error.kind() {
            ErrorKind::StorageFull if failure == ffi::SQLITE_IOERR_WRITE => ffi::SQLITE_FULL,
            _ => failure,
        })
    }

    /// What lies past the end reads as zeros, and SQLite is told so.
    pub fn read(&self, bytes: &mut [u8], offset: u64) -> Status {
        let filled = self.with_file(ffi::SQLITE_IOERR_READ, |file| {
            let mut filled = 0;
            while filled < bytes.len() {
                match file.read_at(&mut bytes[filled..], offset + filled as u64) {
                    Ok(0) => break,
                    Err(error) if error.kind() == ErrorKind::Interrupted => {}
                    length => filled += length?,
                }
            }
            Ok(filled)
        })?;
        bytes[filled..].fill(0);
        if filled == bytes.len() { Ok(()) } else { Err(ffi::SQLITE_IOERR_SHORT_READ) }
    }

    pub fn write(&self, bytes: &[u8], offset: u64) -> Status {
        self.with_file(ffi::SQLITE_IOERR_WRITE, |file| file.write_all_at(bytes, offset))
    }

    pub fn truncate(&self, length: u64) -> Status {
        self.with_file(ffi::SQLITE_IOERR_TRUNCATE, |file| file.set_len(length))
    }

    pub fn sync(&self) -> Status {
        self.with_file(ffi::SQLITE_IOERR_FSYNC, File::sync_all)
    }

    pub fn size(&self) -> Status<u64> {
        self.with_file(ffi::SQLITE_IOERR_FSTAT, |file| Ok(file.metadata()?.len()))
    }

    /// Whether its path now names another file, or none. The log at that path is then not its own to delete.
    pub fn has_moved(&self) -> Status<bool> {
        let open = self.with_file(ffi::SQLITE_IOERR_FSTAT, File::metadata)?;
        Ok(!fs::metadata(&self.path).is_ok_and(|named| named.ino() == open.ino()))
    }

    fn set(&self, lock: Lock, bytes: Range<i64>) -> Status {
        let is_set = self.description.try_lock(lock, bytes).map_err(|_| ffi::SQLITE_IOERR_LOCK)?;
        if is_set { Ok(()) } else { Err(ffi::SQLITE_BUSY) }
    }

    pub fn lock(&mut self, level: c_int) -> Status {
        match level {
            _ if level <= self.level => return Ok(()),
            SQLITE_LOCK_SHARED => {
                // A writer that waits for readers to leave holds this byte, and so keeps new ones out.
                self.set(Lock::Shared, PENDING)?;
                let shared = self.set(Lock::Shared, SHARED);
                self.set(Lock::None, PENDING).and(shared)?;
            }
            SQLITE_LOCK_RESERVED => self.set(Lock::Exclusive, RESERVED)?,
            SQLITE_LOCK_EXCLUSIVE => {
                if self.level == SQLITE_LOCK_RESERVED {
                    self.set(Lock::Exclusive, PENDING)?;
                    self.level = SQLITE_LOCK_PENDING;
                }
                // Another program may have dropped its lock on the database by mistake, and still be using the log.
                if self.index.as_ref().is_some_and(Index::has_other_users) {
                    return Err(ffi::SQLITE_BUSY);
                }
                self.set(Lock::Exclusive, SHARED)?;
            }
            _ => return Err(ffi::SQLITE_MISUSE),
        }
        self.level = level;
        Ok(())
    }

    /// Goes down to a shared lock, or to none.
    pub fn unlock(&mut self, level: c_int) -> Status {
        if level >= self.level {
            return Ok(());
        }
        if level == SQLITE_LOCK_SHARED {
            self.set(Lock::Shared, SHARED)?;
            self.set(Lock::None, PENDING.start..RESERVED.end)?;
        } else {
            self.set(Lock::None, PENDING.start..SHARED.end)?;
        }
        self.level = level;
        Ok(())
    }

    /// Whether any connection is writing through a rollback journal.
    pub fn is_reserved(&self) -> Status<bool> {
        let others = self.description.others_lock(RESERVED).map_err(|_| ffi::SQLITE_IOERR_CHECKRESERVEDLOCK)?;
        Ok(self.level > SQLITE_LOCK_SHARED || others != Lock::None)
    }

    /// Opens it on first use.
    pub fn index(&mut self) -> Status<&mut Index> {
        let index = match self.index.take() {
            Some(index) => index,
            None => {
                Index::open(&file::index_path(&self.path), &self.with_file(ffi::SQLITE_IOERR_FSTAT, File::metadata)?)?
            }
        };
        Ok(self.index.insert(index))
    }

    /// SQLite asks for the file to be deleted only while it has the database to itself.
    pub fn close_index(&mut self, deletes: bool) {
        if self.index.take().is_some() && deletes {
            // One that stays is emptied by its next user.
            let _ = fs::remove_file(file::index_path(&self.path));
        }
    }
}
