//! One connection's use of the log's index, the `-shm` file (<https://sqlite.org/walformat.html>).

use std::cell::Cell;
use std::ffi::c_int;
use std::fs::Metadata;
use std::ops::Range;
use std::os::unix::fs::FileExt;
use std::path::Path;
use std::{io, ptr};

use keepfor_platform::descriptions::{Description, Lock, Mapping, Opening};
use rusqlite::ffi;

use super::Status;

/// The first of the eight bytes that writers, checkpoints and readers lock.
const FIRST_LOCK: i64 = 120;
const WRITER: Range<i64> = FIRST_LOCK..FIRST_LOCK + 1;
/// The locks on the marks, which say how much of the log each reader needs.
const MARKS: Range<c_int> = 4..8;
/// Each user holds a shared lock on this byte. An index that has none may be left over from a crash.
const IN_USE: Range<i64> = 128..129;
const BLOCK: u64 = 4096;

thread_local! {
    /// Present while this thread begins to write: how many more marks it may decline to move.
    static BEGINS_TO_WRITE: Cell<Option<usize>> = const { Cell::new(None) };
}

/// Runs `BEGIN IMMEDIATE` so that the transaction takes one lock where SQLite would take three.
///
/// SQLite first moves a mark and locks it, so that the log is neither started again nor folded past what it reads. The
/// writer's lock ensures both, since nobody else can add to the log. So that is taken in the mark's place, if it is free.
pub fn beginning_to_write<T>(begin: impl FnOnce() -> T) -> T {
    BEGINS_TO_WRITE.set(Some(MARKS.len()));
    let outcome = begin();
    BEGINS_TO_WRITE.set(None);
    outcome
}

pub struct Index {
    regions: Vec<Option<Mapping>>,
    description: Description,
    pub is_writable: bool,
    has_joined: bool,
    /// The writer's lock is held while SQLite has asked for it, or while it stands in for a mark's.
    is_writer: bool,
    stands_in: bool,
}

impl Index {
    pub fn open(path: &Path, database: &Metadata) -> Status<Self> {
        let writable = Description::open(path, Opening::WriteOrCreateLike(database));
        let is_writable = writable.is_ok();
        let description = writable.or_else(|_| Description::open(path, Opening::Read));
        let description = description.map_err(|_| ffi::SQLITE_CANTOPEN)?;
        Ok(Self {
            regions: Vec::new(),
            description,
            is_writable,
            has_joined: false,
            is_writer: false,
            stands_in: false,
        })
    }

    fn set(&self, lock: Lock, bytes: Range<i64>) -> Status {
        let is_set = self.description.try_lock(lock, bytes).map_err(|_| ffi::SQLITE_IOERR_SHMLOCK)?;
        if is_set { Ok(()) } else { Err(ffi::SQLITE_BUSY) }
    }

    pub fn has_other_users(&self) -> bool {
        !self.description.others_lock(IN_USE).is_ok_and(|lock| lock == Lock::None)
    }

    /// The first user empties the index, and SQLite then builds it from the log. One that may not write says so, and
    /// SQLite reads the log for itself until another has come.
    fn join(&mut self) -> Status {
        match self.description.others_lock(IN_USE).map_err(|_| ffi::SQLITE_IOERR_LOCK)? {
            Lock::None if !self.is_writable => return Err(ffi::SQLITE_READONLY_CANTINIT),
            Lock::None => {
                self.set(Lock::Exclusive, IN_USE)?;
                if self.description.file().and_then(|file| file.set_len(0)).is_err() {
                    return self.set(Lock::None, IN_USE).and(Err(ffi::SQLITE_IOERR_SHMOPEN));
                }
            }
            // It may die before it has emptied the index, so ask again.
            Lock::Exclusive => return Err(ffi::SQLITE_BUSY),
            Lock::Shared => {}
        }
        self.set(Lock::Shared, IN_USE).map(|()| self.has_joined = true)
    }

    /// The address of a region, which stays the same while this is open. Null if the file does not reach that far.
    pub fn region(&mut self, number: usize, length: usize, may_extend: bool) -> Status<*mut u8> {
        if let Some(Some(mapping)) = self.regions.get(number) {
            return Ok(mapping.start());
        } else if !self.has_joined {
            self.join()?;
        }
        let bytes = number * length..(number + 1) * length;
        if !self.reaches(bytes.end as u64, may_extend).map_err(|_| ffi::SQLITE_IOERR_SHMSIZE)? {
            return Ok(ptr::null_mut());
        }
        let mapping = self.description.map(bytes, self.is_writable).map_err(|_| ffi::SQLITE_IOERR_SHMMAP)?;
        self.regions.resize_with(self.regions.len().max(number + 1), || None);
        Ok(self.regions[number].insert(mapping).start())
    }

    /// Each new block is written to, so that a full disk is an error here and not a signal later.
    fn reaches(&self, end: u64, may_extend: bool) -> io::Result<bool> {
        let file = self.description.file()?;
        let length = file.metadata()?.len();
        if length < end && may_extend {
            (length / BLOCK..end / BLOCK).try_for_each(|block| file.write_all_at(&[0], (block + 1) * BLOCK - 1))?;
        }
        Ok(length >= end || may_extend)
    }

    pub fn lock(&mut self, first: c_int, count: c_int, flags: c_int) -> Status {
        let lock = match flags {
            _ if flags & ffi::SQLITE_SHM_UNLOCK != 0 => Lock::None,
            _ if flags & ffi::SQLITE_SHM_SHARED != 0 => Lock::Shared,
            _ => Lock::Exclusive,
        };
        let start = FIRST_LOCK + i64::from(first);
        let (bytes, is_mark) = (start..start + i64::from(count), count == 1 && MARKS.contains(&first));
        // One that has the writer's lock already is rebuilding the index, marks and all.
        let beginning = BEGINS_TO_WRITE.get().filter(|_| is_mark && !self.is_writer);
        match (lock, beginning) {
            _ if bytes == WRITER => {
                if !self.stands_in {
                    self.set(lock, WRITER)?;
                }
                self.is_writer = lock == Lock::Exclusive;
            }
            (Lock::Exclusive, Some(left @ 1..)) => {
                BEGINS_TO_WRITE.set(Some(left - 1));
                return Err(ffi::SQLITE_BUSY);
            }
            (Lock::Shared, Some(_)) if self.set(Lock::Exclusive, WRITER).is_ok() => self.stands_in = true,
            (Lock::None, _) if self.stands_in && is_mark && flags & ffi::SQLITE_SHM_SHARED != 0 => {
                self.stands_in = false;
                if !self.is_writer {
                    self.set(Lock::None, WRITER)?;
                }
            }
            _ => self.set(lock, bytes)?,
        }
        Ok(())
    }
}
