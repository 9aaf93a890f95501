//! Prepared statements, straight on SQLite's interface.
//!
//! Rusqlite's look a statement up by its text, copy what is bound, and check each column three times. That was a sixth of
//! the time of a listing.

#![allow(unsafe_code)]

use std::ffi::{CStr, c_int};
use std::ptr::{self, NonNull};
use std::slice;

use keepfor_core::{Error, Result};
use rusqlite::ffi::{self, SQLITE_OK, SQLITE_STATIC};
use rusqlite::types::ValueRef;

use crate::errors::Translate;

/// Keep it beside its connection, and drop it first: SQLite does not close a connection that has one.
pub struct Prepared(NonNull<ffi::sqlite3_stmt>);

// SAFETY: it is reached only by whoever has its connection, which is `Send` and not `Sync`.
unsafe impl Send for Prepared {}

/// # Safety
/// The connection is open, and `code` is what its latest call gave.
#[cold]
unsafe fn failure<T>(connection: *mut ffi::sqlite3, code: c_int) -> Result<T> {
    // SAFETY: SQLite always gives a text, which lasts until the next call.
    let message = unsafe { CStr::from_ptr(ffi::sqlite3_errmsg(connection)) }.to_string_lossy().into_owned();
    Err(rusqlite::Error::SqliteFailure(ffi::Error::new(code), Some(message))).translate()
}

impl Prepared {
    pub fn new(sqlite: &rusqlite::Connection, sql: &str) -> Result<Self> {
        let (mut statement, flags) = (ptr::null_mut(), ffi::SQLITE_PREPARE_PERSISTENT);
        let (text, length) = (sql.as_ptr().cast(), sql.len() as c_int);
        // SAFETY: the connection is open, and the text has that length.
        unsafe {
            match ffi::sqlite3_prepare_v3(sqlite.handle(), text, length, flags, &raw mut statement, ptr::null_mut()) {
                SQLITE_OK => NonNull::new(statement).map(Self).ok_or_else(|| Error::invalid("a statement is empty")),
                code => failure(sqlite.handle(), code),
            }
        }
    }

    pub fn start(&mut self) -> Run<'_> {
        Run { statement: self, bound: 0 }
    }
}

impl Drop for Prepared {
    fn drop(&mut self) {
        // SAFETY: nothing else has the statement.
        unsafe { ffi::sqlite3_finalize(self.0.as_ptr()) };
    }
}

/// One use of a statement, whose parameters are bound in order.
pub struct Run<'a> {
    statement: &'a mut Prepared,
    bound: c_int,
}

impl<'a> Run<'a> {
    fn raw(&self) -> *mut ffi::sqlite3_stmt {
        self.statement.0.as_ptr()
    }

    pub fn bind(&mut self, value: ValueRef<'a>) -> Result<()> {
        self.bound += 1;
        let (statement, at) = (self.raw(), self.bound);
        // SAFETY: the bytes outlive this run, which unbinds them as it ends.
        unsafe {
            let code = match value {
                ValueRef::Null => ffi::sqlite3_bind_null(statement, at),
                ValueRef::Integer(number) => ffi::sqlite3_bind_int64(statement, at, number),
                ValueRef::Real(number) => ffi::sqlite3_bind_double(statement, at, number),
                ValueRef::Text(text) => {
                    let (start, encoding) = (text.as_ptr().cast(), ffi::SQLITE_UTF8 as _);
                    ffi::sqlite3_bind_text64(statement, at, start, text.len() as u64, SQLITE_STATIC(), encoding)
                }
                ValueRef::Blob(bytes) => {
                    ffi::sqlite3_bind_blob64(statement, at, bytes.as_ptr().cast(), bytes.len() as u64, SQLITE_STATIC())
                }
            };
            if code == SQLITE_OK { Ok(()) } else { failure(ffi::sqlite3_db_handle(statement), code) }
        }
    }

    /// Goes to the next row, and says whether there is one.
    pub fn step(&mut self) -> Result<bool> {
        // SAFETY: the statement is alive and ours alone.
        unsafe {
            match ffi::sqlite3_step(self.raw()) {
                ffi::SQLITE_ROW => Ok(true),
                ffi::SQLITE_DONE => Ok(false),
                code => failure(ffi::sqlite3_db_handle(self.raw()), code),
            }
        }
    }

    /// A column of the current row. One that does not exist is null.
    #[inline]
    pub fn column(&self, position: usize) -> Result<ValueRef<'_>> {
        // SAFETY: the value lasts until the next step, which needs `&mut self`. Reading a text or a blob as a blob
        // converts nothing, and no other thread uses the connection.
        unsafe {
            let value = ffi::sqlite3_column_value(self.raw(), position as c_int);
            let bytes = || match (ffi::sqlite3_value_blob(value), ffi::sqlite3_value_bytes(value)) {
                (_, 0) => Ok(&[][..]),
                (start, _) if start.is_null() => failure(ffi::sqlite3_db_handle(self.raw()), ffi::SQLITE_NOMEM),
                (start, length) => Ok(slice::from_raw_parts(start.cast(), length as usize)),
            };
            Ok(match ffi::sqlite3_value_type(value) {
                ffi::SQLITE_INTEGER => ValueRef::Integer(ffi::sqlite3_value_int64(value)),
                ffi::SQLITE_FLOAT => ValueRef::Real(ffi::sqlite3_value_double(value)),
                ffi::SQLITE_TEXT => ValueRef::Text(bytes()?),
                ffi::SQLITE_BLOB => ValueRef::Blob(bytes()?),
                _ => ValueRef::Null,
            })
        }
    }
}

impl Drop for Run<'_> {
    fn drop(&mut self) {
        // SAFETY: the statement is alive. A step has already given any error that resetting repeats.
        unsafe {
            ffi::sqlite3_reset(self.raw());
            ffi::sqlite3_clear_bindings(self.raw());
        }
    }
}
