//! SQLite's errors in keepfor's terms. No statement holds a value, so neither does a message of SQLite's.

use std::io;

use keepfor_core::{Error, Result};
pub use keepfor_store_sql::unavailable;
use rusqlite::ErrorCode;

pub const LOCKED: &str = "another writer held it for too long";
pub const DISTURBED: &str = "a writer opened it during this read; try again";

pub trait Translate<T> {
    fn translate(self) -> Result<T>;
}

impl<T> Translate<T> for io::Result<T> {
    fn translate(self) -> Result<T> {
        self.map_err(unavailable)
    }
}

impl<T> Translate<T> for rusqlite::Result<T> {
    #[inline]
    fn translate(self) -> Result<T> {
        self.map_err(|error| match &error {
            rusqlite::Error::SqliteFailure(failure, _) => match failure.code {
                ErrorCode::DatabaseBusy => unavailable(LOCKED),
                ErrorCode::TooBig => Error::too_large("a row is too large for the store"),
                // Checked writes break no constraint, and fail to compile only against an altered schema.
                ErrorCode::DatabaseCorrupt
                | ErrorCode::NotADatabase
                | ErrorCode::ConstraintViolation
                | ErrorCode::Unknown => Error::damaged(&error),
                _ => unavailable(&error),
            },
            rusqlite::Error::SqlInputError { msg, .. } => Error::damaged(msg),
            _ => unavailable(&error),
        })
    }
}
