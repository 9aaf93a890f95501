//! Lets a forked child open a store that its parent had open, where keepfor has no layer of its own below SQLite.
//!
//! SQLite keeps one record of locks for each file, found by device and inode. A child inherits that record, but not
//! the locks, so its own connections would take none: the parent, closing, would delete the log that the child still
//! writes to. In a child, SQLite is therefore given other device numbers, and starts new records.

#![allow(unsafe_code)]

use std::ffi::{c_char, c_int};
use std::mem::transmute;
use std::sync::atomic::{AtomicU32, Ordering};

use keepfor_core::Result;
use rusqlite::ffi;

use crate::errors::unavailable;

/// The process that last opened a connection.
static OPENER: AtomicU32 = AtomicU32::new(0);

/// Call this before opening a connection.
pub fn disown_inherited_locks() -> Result<()> {
    let (opener, process) = (OPENER.load(Ordering::Acquire), std::process::id());
    if opener != 0 && opener != process && !replace_system_calls() {
        return Err(unavailable("it cannot be opened in a forked child here; start a new process"));
    }
    OPENER.store(process, Ordering::Release);
    Ok(())
}

fn replace_system_calls() -> bool {
    type Erased = unsafe extern "C" fn();
    type Fstat = unsafe extern "C" fn(c_int, *mut libc::stat) -> c_int;
    type Stat = unsafe extern "C" fn(*const c_char, *mut libc::stat) -> c_int;
    // SAFETY: the default VFS lives as long as the process, and SQLite casts each function back to the type of the
    // call that it names. With 64-bit pointers there is one `struct stat`, so SQLite's is libc's.
    unsafe {
        let vfs = ffi::sqlite3_vfs_find(std::ptr::null());
        let Some(set) = vfs.as_ref().and_then(|vfs| vfs.xSetSystemCall) else { return false };
        cfg!(target_pointer_width = "64")
            && set(vfs, c"fstat".as_ptr(), Some(transmute::<Fstat, Erased>(fstat))) == ffi::SQLITE_OK
            && set(vfs, c"stat".as_ptr(), Some(transmute::<Stat, Erased>(stat))) == ffi::SQLITE_OK
    }
}

unsafe extern "C" fn fstat(descriptor: c_int, status: *mut libc::stat) -> c_int {
    // SAFETY: SQLite passes what it would have passed to the system.
    unsafe { mark(libc::fstat(descriptor, status), status) }
}

unsafe extern "C" fn stat(path: *const c_char, status: *mut libc::stat) -> c_int {
    // SAFETY: as above.
    unsafe { mark(libc::stat(path, status), status) }
}

unsafe fn mark(outcome: c_int, status: *mut libc::stat) -> c_int {
    if outcome == 0 {
        // SAFETY: the call that succeeded has filled it.
        unsafe { (*status).st_dev ^= std::process::id() as libc::dev_t };
    }
    outcome
}
