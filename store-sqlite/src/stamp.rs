//! Reads the header of SQLite's WAL index, which every commit of every process rewrites in shared memory.
//!
//! The layout is part of SQLite's file format (<https://sqlite.org/walformat.html>): two copies of 48 bytes. A writer
//! fills the second and then the first, so a reader that finds them equal in the other order has a whole one. It holds
//! a count of commits, the log's length and checksum, and salts that change whenever the log starts again.

#![allow(unsafe_code)]

use std::ffi::{c_int, c_void};
use std::ptr::{self, NonNull};
use std::sync::atomic::{AtomicU32, Ordering, fence};

use keepfor_core::Result;
use keepfor_core::store::Stamp;
use rusqlite::ffi;

use crate::errors::Translate;

const REGION_BYTES: c_int = 32 * 1024;
const WORDS: usize = 12;
const INDEX_VERSION: u32 = 3_007_000;
/// The word of a stamp that goes up by one with each commit.
pub const COMMIT_COUNT: usize = 2;

#[repr(C)]
struct Shared {
    copies: [[AtomicU32; WORDS]; 2],
    /// How many of the log's pages are in the database.
    folded: AtomicU32,
}

pub struct IndexHeader {
    shared: NonNull<Shared>,
    /// Keeps the mapping, and is never used again.
    _connection: rusqlite::Connection,
}

// SAFETY: the connection is `Send`, and the mapping belongs to the process rather than to a thread.
unsafe impl Send for IndexHeader {}
// SAFETY: a shared reference allows only atomic loads from the mapping, and never reaches the connection.
unsafe impl Sync for IndexHeader {}

impl IndexHeader {
    /// None if the connection has no shared index that writers are known to keep current.
    pub fn map(connection: rusqlite::Connection) -> Result<Option<Self>> {
        // A read makes SQLite open the log and map its index.
        connection.execute_batch("PRAGMA schema_version").translate()?;
        let mode: String = connection.pragma_query_value(None, "journal_mode", |row| row.get(0)).translate()?;
        if mode != "wal" {
            return Ok(None);
        }
        let mut file: *mut ffi::sqlite3_file = ptr::null_mut();
        // SAFETY: the connection is open and ours alone, and this opcode writes one `sqlite3_file*` to its argument.
        let status = unsafe {
            let operation = ffi::SQLITE_FCNTL_FILE_POINTER;
            ffi::sqlite3_file_control(connection.handle(), c"main".as_ptr(), operation, (&raw mut file).cast())
        };
        // SAFETY: each pointer is null or points to a struct that SQLite keeps while the connection is open.
        let methods = unsafe { file.as_ref().and_then(|file| file.pMethods.as_ref()) };
        let usable = methods.filter(|methods| status == ffi::SQLITE_OK && methods.iVersion >= 2);
        let Some(map_region) = usable.and_then(|methods| methods.xShmMap) else { return Ok(None) };
        let mut region: *mut c_void = ptr::null_mut();
        // SAFETY: this is the call that SQLite made for the read above, with its region size and without extending.
        let status = unsafe { map_region(file, 0, REGION_BYTES, 0, &raw mut region) };
        let shared = NonNull::new(region.cast()).filter(|_| status == ffi::SQLITE_OK);
        Ok(shared.map(|shared| Self { shared, _connection: connection }))
    }

    fn shared(&self) -> &Shared {
        // SAFETY: the region is page-aligned and 32 KiB long. SQLite neither moves nor unmaps it while a connection
        // that mapped it is open, and that connection's locks stop other processes from truncating it or leaving WAL
        // mode. Others change it at any time, as atomics allow, and a torn copy is thrown away.
        unsafe { self.shared.as_ref() }
    }

    /// How many pages the log has, and how many of them are folded into the database.
    pub fn progress(&self) -> Option<(u32, u32)> {
        Some((self.read()?[4], self.shared().folded.load(Ordering::Relaxed)))
    }

    /// None while a writer is changing the header.
    pub fn read(&self) -> Option<Stamp> {
        let [first, second] = self.shared().copies.each_ref().map(|copy| {
            let words = copy.each_ref().map(|word| word.load(Ordering::Relaxed));
            fence(Ordering::Acquire);
            words
        });
        (first == second && first[0] == INDEX_VERSION).then_some(first)
    }
}
