//! The layer through which keepfor's own connections reach their files on Linux.
//!
//! SQLite's own locks belong to the process. A second copy of SQLite in it, such as Python's, sees none of them, takes
//! itself for the last user and deletes the log, and by closing its descriptors releases ours. Here each connection
//! locks the same bytes as SQLite would, but through an open file description of its own, which nothing else can drop.
//!
//! It is a VFS (<https://sqlite.org/vfs.html>) that only a connection which names it gets, so the host's connections
//! are as they would be without keepfor. It has the database and the log's index. The log takes no locks, and is left to
//! SQLite's own layer. This file only translates calls.

#![allow(unsafe_code)]

mod database;
mod index;

use std::ffi::{CStr, OsStr, c_char, c_int, c_void};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicPtr, Ordering, fence};
use std::{ptr, slice};

use keepfor_platform::descriptions;
use rusqlite::ffi::{self, SQLITE_OK, sqlite3_file, sqlite3_io_methods, sqlite3_vfs};

use database::Database;
pub use index::beginning_to_write;

const NAME: &CStr = c"keepfor";

/// The error is one of SQLite's codes.
type Status<T = ()> = Result<T, c_int>;

/// SQLite's own layer.
static UNIX: AtomicPtr<sqlite3_vfs> = AtomicPtr::new(ptr::null_mut());

static METHODS: sqlite3_io_methods = sqlite3_io_methods {
    iVersion: 2,
    xClose: Some(close),
    xRead: Some(read),
    xWrite: Some(write),
    xTruncate: Some(truncate),
    xSync: Some(sync),
    xFileSize: Some(size),
    xLock: Some(lock),
    xUnlock: Some(unlock),
    xCheckReservedLock: Some(check_reserved),
    xFileControl: Some(control),
    xSectorSize: Some(sector_size),
    xDeviceCharacteristics: Some(characteristics),
    xShmMap: Some(map_index),
    xShmLock: Some(lock_index),
    xShmBarrier: Some(barrier),
    xShmUnmap: Some(close_index),
    xFetch: None,
    xUnfetch: None,
};

/// What lies in the memory that SQLite gives an open database.
#[repr(C)]
struct Slot {
    file: sqlite3_file,
    database: Database,
}

/// The name to open a connection with, or none if this system lacks the locks.
pub fn name() -> Option<&'static CStr> {
    static IS_REGISTERED: LazyLock<bool> = LazyLock::new(|| descriptions::are_supported() && register());
    IS_REGISTERED.then_some(NAME)
}

fn register() -> bool {
    // SAFETY: SQLite's own layer lives as long as the process, and so does the leaked copy.
    unsafe {
        let unix = ffi::sqlite3_vfs_find(c"unix".as_ptr());
        let Some(&model) = unix.as_ref() else { return false };
        UNIX.store(unix, Ordering::Release);
        let ours = sqlite3_vfs {
            szOsFile: model.szOsFile.max(size_of::<Slot>() as c_int),
            pNext: ptr::null_mut(),
            zName: NAME.as_ptr(),
            xOpen: Some(open),
            ..model
        };
        ffi::sqlite3_vfs_register(Box::leak(Box::new(ours)), 0) == SQLITE_OK
    }
}

unsafe extern "C" fn open(
    _: *mut sqlite3_vfs,
    name: *const c_char,
    file: *mut sqlite3_file,
    flags: c_int,
    granted: *mut c_int,
) -> c_int {
    // SAFETY: SQLite gives a name that ends with a zero, and `szOsFile` bytes that are aligned for any of its structs.
    unsafe {
        (*file).pMethods = ptr::null();
        if flags & ffi::SQLITE_OPEN_MAIN_DB == 0 || name.is_null() {
            let unix = UNIX.load(Ordering::Acquire);
            return (*unix).xOpen.map_or(ffi::SQLITE_CANTOPEN, |open| open(unix, name, file, flags, granted));
        }
        let path = Path::new(OsStr::from_bytes(CStr::from_ptr(name).to_bytes()));
        let to_write = flags & ffi::SQLITE_OPEN_READWRITE != 0;
        // As in SQLite, a file that cannot be written is opened to read.
        let writable = to_write.then(|| Database::open(path, true).ok()).flatten();
        let read_only = (flags & !ffi::SQLITE_OPEN_READWRITE) | ffi::SQLITE_OPEN_READONLY;
        let flags = if writable.is_some() { flags } else { read_only };
        let Some(database) = writable.or_else(|| Database::open(path, false).ok()) else { return ffi::SQLITE_CANTOPEN };
        file.cast::<Slot>().write(Slot { file: sqlite3_file { pMethods: &raw const METHODS }, database });
        if let Some(granted) = granted.as_mut() {
            *granted = flags;
        }
        SQLITE_OK
    }
}

/// # Safety
/// `open` has filled the file's slot, and no other call is using it. SQLite keeps to both when it calls `METHODS`, and
/// passes pointers that are good for what each method documents.
unsafe fn with(file: *mut sqlite3_file, work: impl FnOnce(&mut Database) -> Status) -> c_int {
    // SAFETY: as above.
    work(unsafe { &mut (*file.cast::<Slot>()).database }).err().unwrap_or(SQLITE_OK)
}

unsafe extern "C" fn close(file: *mut sqlite3_file) -> c_int {
    // SAFETY: see `with`. SQLite closes a file once, and calls nothing on it afterwards.
    unsafe { file.cast::<Slot>().drop_in_place() };
    SQLITE_OK
}

unsafe extern "C" fn read(file: *mut sqlite3_file, bytes: *mut c_void, length: c_int, offset: i64) -> c_int {
    // SAFETY: see `with`.
    unsafe { with(file, |it| it.read(slice::from_raw_parts_mut(bytes.cast(), length as usize), offset as u64)) }
}

unsafe extern "C" fn write(file: *mut sqlite3_file, bytes: *const c_void, length: c_int, offset: i64) -> c_int {
    // SAFETY: see `with`.
    unsafe { with(file, |it| it.write(slice::from_raw_parts(bytes.cast(), length as usize), offset as u64)) }
}

unsafe extern "C" fn truncate(file: *mut sqlite3_file, length: i64) -> c_int {
    // SAFETY: see `with`.
    unsafe { with(file, |it| it.truncate(length as u64)) }
}

unsafe extern "C" fn sync(file: *mut sqlite3_file, _: c_int) -> c_int {
    // SAFETY: see `with`.
    unsafe { with(file, |it| it.sync()) }
}

unsafe extern "C" fn size(file: *mut sqlite3_file, answer: *mut i64) -> c_int {
    // SAFETY: see `with`.
    unsafe { with(file, |it| it.size().map(|size| *answer = size as i64)) }
}

unsafe extern "C" fn lock(file: *mut sqlite3_file, level: c_int) -> c_int {
    // SAFETY: see `with`.
    unsafe { with(file, |it| it.lock(level)) }
}

unsafe extern "C" fn unlock(file: *mut sqlite3_file, level: c_int) -> c_int {
    // SAFETY: see `with`.
    unsafe { with(file, |it| it.unlock(level)) }
}

unsafe extern "C" fn check_reserved(file: *mut sqlite3_file, answer: *mut c_int) -> c_int {
    // SAFETY: see `with`.
    unsafe { with(file, |it| it.is_reserved().map(|is_reserved| *answer = is_reserved.into())) }
}

unsafe extern "C" fn control(file: *mut sqlite3_file, operation: c_int, answer: *mut c_void) -> c_int {
    if operation != ffi::SQLITE_FCNTL_HAS_MOVED {
        return ffi::SQLITE_NOTFOUND;
    }
    // SAFETY: see `with`. This operation's argument is an `int`.
    unsafe { with(file, |it| it.has_moved().map(|has_moved| *answer.cast::<c_int>() = has_moved.into())) }
}

/// What SQLite's own layer says on Linux, like the characteristics.
extern "C" fn sector_size(_: *mut sqlite3_file) -> c_int {
    4096
}

extern "C" fn characteristics(_: *mut sqlite3_file) -> c_int {
    ffi::SQLITE_IOCAP_POWERSAFE_OVERWRITE | ffi::SQLITE_IOCAP_SUBPAGE_READ
}

unsafe extern "C" fn map_index(
    file: *mut sqlite3_file,
    region: c_int,
    length: c_int,
    may_extend: c_int,
    answer: *mut *mut c_void,
) -> c_int {
    // SAFETY: see `with`.
    unsafe {
        *answer = ptr::null_mut();
        with(file, |it| {
            let index = it.index()?;
            *answer = index.region(region as usize, length as usize, may_extend != 0)?.cast();
            if index.is_writable { Ok(()) } else { Err(ffi::SQLITE_READONLY) }
        })
    }
}

unsafe extern "C" fn lock_index(file: *mut sqlite3_file, first: c_int, count: c_int, flags: c_int) -> c_int {
    // SAFETY: see `with`.
    unsafe { with(file, |it| it.index.as_mut().ok_or(ffi::SQLITE_IOERR_SHMLOCK)?.lock(first, count, flags)) }
}

extern "C" fn barrier(_: *mut sqlite3_file) {
    fence(Ordering::SeqCst);
}

unsafe extern "C" fn close_index(file: *mut sqlite3_file, deletes: c_int) -> c_int {
    // SAFETY: see `with`.
    unsafe {
        with(file, |it| {
            it.close_index(deletes != 0);
            Ok(())
        })
    }
}
