//! Gives the system a commit's frames in one write. SQLite makes two for each page, which would be half of a commit's
//! time.
//!
//! A transaction exists only once the header of its last frame, which carries a mark, is in the log
//! (<https://sqlite.org/walformat.html>). SQLite writes each page and then its header, so all that comes before the
//! marked header can wait for it, and its write reports any failure. A write in any other order ends the gathering.

#![allow(unsafe_code)]

use std::ffi::{c_int, c_void};
use std::ptr::{self, NonNull};
use std::slice;

use rusqlite::ffi::{self, SQLITE_OK, sqlite3_file, sqlite3_io_methods};

const LOG_HEADER: i64 = 32;
const FRAME_HEADER: usize = 24;
/// Not zero in a transaction's last frame.
const COMMIT_MARK: std::ops::Range<usize> = 4..8;
/// With one more frame, still under the 128 KiB that SQLite's Unix layer takes at once.
const MOST_BYTES: usize = 60 * 1024;

type ReadMethod = unsafe extern "C" fn(*mut sqlite3_file, *mut c_void, c_int, i64) -> c_int;
type WriteMethod = unsafe extern "C" fn(*mut sqlite3_file, *const c_void, c_int, i64) -> c_int;
type Status = Result<(), c_int>;
type ToLog<'a> = &'a dyn Fn(&[u8], i64) -> Status;

/// It must outlive the connection that it was put on.
pub struct Gatherer(NonNull<State>);

#[repr(C)]
struct State {
    /// First, so that the log's pointer to its methods leads to the rest.
    methods: sqlite3_io_methods,
    read: ReadMethod,
    write: WriteMethod,
    frame_length: usize,
    /// Frames wait only during a commit, so that none is left over from a transaction that is rolled back.
    is_gathering: bool,
    waiting: Vec<u8>,
    offset: i64,
    /// Where the last waiting frame starts, while it lacks its header.
    headless: Option<usize>,
}

// SAFETY: the state is reached only by whoever has the connection, which is `Send` and not `Sync`.
unsafe impl Send for Gatherer {}

impl Gatherer {
    /// None if the connection has no open log.
    pub fn put_on(connection: &rusqlite::Connection, page_size: usize) -> Option<Self> {
        let mut log: *mut sqlite3_file = ptr::null_mut();
        // SAFETY: the connection is open and ours alone. This opcode writes one `sqlite3_file*` to its argument, and
        // SQLite keeps that file and its methods while the connection is open.
        unsafe {
            let operation = ffi::SQLITE_FCNTL_JOURNAL_POINTER;
            ffi::sqlite3_file_control(connection.handle(), c"main".as_ptr(), operation, (&raw mut log).cast());
            let original = *log.as_ref()?.pMethods.as_ref()?;
            let state = NonNull::from(Box::leak(Box::new(State {
                methods: sqlite3_io_methods { xRead: Some(read), xWrite: Some(write), ..original },
                read: original.xRead?,
                write: original.xWrite?,
                frame_length: FRAME_HEADER + page_size,
                is_gathering: false,
                waiting: Vec::new(),
                offset: 0,
                headless: None,
            })));
            (*log).pMethods = state.as_ptr().cast();
            Some(Self(state))
        }
    }

    pub fn during<T>(&self, commit: impl FnOnce() -> T) -> T {
        let set = |is_gathering| {
            // SAFETY: the connection is idle before and after the commit, so nothing else refers to the state.
            let state = unsafe { &mut *self.0.as_ptr() };
            state.is_gathering = is_gathering;
            state.waiting.clear();
            state.headless = None;
        };
        set(true);
        let outcome = commit();
        set(false);
        outcome
    }
}

impl Drop for Gatherer {
    fn drop(&mut self) {
        // SAFETY: it came from a box, and the connection that pointed to it is closed.
        drop(unsafe { Box::from_raw(self.0.as_ptr()) });
    }
}

impl State {
    fn is_next_page(&self, bytes: &[u8], offset: i64) -> bool {
        let frame = offset - FRAME_HEADER as i64;
        let follows = match self.waiting.len() {
            0 => frame >= LOG_HEADER && (frame - LOG_HEADER) % self.frame_length as i64 == 0,
            length => frame == self.offset + length as i64,
        };
        follows && self.headless.is_none() && FRAME_HEADER + bytes.len() == self.frame_length
    }

    fn write(&mut self, bytes: &[u8], offset: i64, to_log: ToLog) -> Status {
        if self.is_gathering && self.is_next_page(bytes, offset) {
            self.offset = offset - (self.waiting.len() + FRAME_HEADER) as i64;
            self.headless = Some(self.waiting.len());
            self.waiting.extend([0; FRAME_HEADER]);
            self.waiting.extend_from_slice(bytes);
            return Ok(());
        }
        let is_its_header = |at: &mut usize| bytes.len() == FRAME_HEADER && offset == self.offset + *at as i64;
        if let Some(at) = self.headless.take_if(is_its_header) {
            self.waiting[at..at + FRAME_HEADER].copy_from_slice(bytes);
            if bytes[COMMIT_MARK] == [0; 4] {
                return if self.waiting.len() < MOST_BYTES { Ok(()) } else { self.flush(to_log) };
            }
            self.is_gathering = false;
            // A write that fails may have got as far as the mark, so that is taken back.
            return self.flush(to_log).inspect_err(|_| _ = to_log(&[0; FRAME_HEADER], offset));
        }
        // The log's own header comes before the first frame.
        self.is_gathering &= offset == 0;
        self.flush(to_log)?;
        to_log(bytes, offset)
    }

    fn flush(&mut self, to_log: ToLog) -> Status {
        let length = self.waiting.len();
        // A page that came without a header belongs to a frame that has one, which must stay.
        let parts = self.headless.take().map_or([0..length, 0..0], |at| [0..at, at + FRAME_HEADER..length]);
        let mut parts = parts.into_iter().filter(|part| !part.is_empty());
        let status = parts.try_for_each(|part| to_log(&self.waiting[part.clone()], self.offset + part.start as i64));
        self.waiting.clear();
        status
    }
}

/// # Safety
/// `log` has a state's methods, and the call that was given it is the only one that runs.
unsafe fn with_state(log: *mut sqlite3_file, work: impl FnOnce(&mut State, ToLog) -> Status) -> c_int {
    // SAFETY: the methods are the state's first field.
    let state = unsafe { &mut *(*log).pMethods.cast::<State>().cast_mut() };
    let write = state.write;
    // SAFETY: this is the log's own method, and the buffer has that length.
    let to_log =
        |bytes: &[u8], offset| status(unsafe { write(log, bytes.as_ptr().cast(), bytes.len() as c_int, offset) });
    work(state, &to_log).err().unwrap_or(SQLITE_OK)
}

fn status(code: c_int) -> Status {
    if code == SQLITE_OK { Ok(()) } else { Err(code) }
}

unsafe extern "C" fn write(log: *mut sqlite3_file, bytes: *const c_void, length: c_int, offset: i64) -> c_int {
    // SAFETY: SQLite calls this through the state's methods, one call at a time, with a buffer of that length.
    unsafe {
        let bytes = slice::from_raw_parts(bytes.cast(), length as usize);
        with_state(log, |state, to_log| state.write(bytes, offset, to_log))
    }
}

unsafe extern "C" fn read(log: *mut sqlite3_file, bytes: *mut c_void, length: c_int, offset: i64) -> c_int {
    // SAFETY: as above.
    unsafe {
        with_state(log, |state, to_log| {
            state.flush(to_log)?;
            status((state.read)(log, bytes, length, offset))
        })
    }
}
