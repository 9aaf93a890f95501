//! The driver's errors in keepfor's terms.

use std::error::Error as _;

use keepfor_core::Error;
use keepfor_store_sql::unavailable;
use tokio_postgres::error::{DbError, Severity, SqlState};

use crate::tls;

pub type Outcome<T> = Result<T, Fault>;

/// Has no `Debug`, because a server's error may quote a row.
pub enum Fault {
    Driver(tokio_postgres::Error),
    Store(Error),
}

impl Fault {
    /// Adds what to do about a refused certificate or a missing password.
    pub fn connecting(error: tokio_postgres::Error, lack_of_password: Option<String>) -> Self {
        let advice = error.source().and_then(|cause| match lack_of_password {
            Some(lack) if cause.to_string() == "password missing" => {
                Some(format!("neither the URL nor PGPASSWORD has one, and {lack}"))
            }
            _ => tls::advice(cause).map(str::to_owned),
        });
        match advice {
            Some(advice) => unavailable(format_args!("{}; {advice}", Self::Driver(error).cause())).into(),
            None => Self::Driver(error),
        }
    }

    /// What went wrong, without the words that say that the store is unavailable.
    pub fn cause(self) -> String {
        cause_of(&self.into())
    }

    pub fn ended_the_connection(&self) -> bool {
        let Self::Driver(error) = self else { return false };
        error.as_db_error().is_none_or(|error| error.parsed_severity() != Some(Severity::Error))
    }

    pub fn is(&self, state: &SqlState) -> bool {
        matches!(self, Self::Driver(error) if error.code() == Some(state))
    }
}

pub fn cause_of(error: &Error) -> String {
    error.message().trim_start_matches(unavailable("").message()).to_owned()
}

impl From<tokio_postgres::Error> for Fault {
    fn from(error: tokio_postgres::Error) -> Self {
        Self::Driver(error)
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self::Store(error)
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Store(error) => error,
            Fault::Driver(error) => match (error.as_db_error(), error.source()) {
                (Some(refusal), _) => from_server(refusal),
                (None, Some(cause)) => unavailable(format_args!("PostgreSQL: {error}: {cause}")),
                (None, None) => unavailable(format_args!("PostgreSQL: {error}")),
            },
        }
    }
}

/// Never uses the error's detail, and uses its message only in classes that are not about a value.
fn from_server(error: &DbError) -> Error {
    let code = error.code().code();
    let quotes_no_value =
        matches!(code.get(..2), Some("08" | "25" | "28" | "3D" | "3F" | "40" | "42" | "53" | "55" | "57"));
    let message = if quotes_no_value { error.message() } else { "see the server's log" };
    let cause = format!("PostgreSQL error {code}: {message}");
    match *error.code() {
        SqlState::LOCK_NOT_AVAILABLE => unavailable("another writer held it for too long"),
        SqlState::PROGRAM_LIMIT_EXCEEDED => Error::too_large("a row or one of its keys is too large for PostgreSQL"),
        SqlState::UNDEFINED_TABLE
        | SqlState::UNDEFINED_COLUMN
        | SqlState::DATA_CORRUPTED
        | SqlState::INDEX_CORRUPTED => Error::damaged(cause),
        _ => unavailable(cause),
    }
}
