//! The exit codes, which scripts rely on.

use keepfor::{Change, ChangeStatus, Error, ErrorKind};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Done = 0,
    /// Refused, or a check failed.
    Failed = 1,
    BadInput = 2,
    Unavailable = 3,
    /// Waiting for approval, or nothing was found.
    Open = 4,
}

pub type Outcome = keepfor::Result<Exit>;

impl Exit {
    pub fn passed(passed: bool) -> Self {
        if passed { Self::Done } else { Self::Failed }
    }

    pub fn found(found: bool) -> Self {
        if found { Self::Done } else { Self::Open }
    }

    pub fn after(changes: &[Change]) -> Self {
        if changes.iter().any(|change| change.status == ChangeStatus::Pending) { Self::Open } else { Self::Done }
    }
}

/// A script must never take a mistyped directory or tenant for "nothing is held about this person".
const MISTYPED: [&str; 4] = ["store_not_found", "tenant_not_found", "file_not_found", "unknown_agent"];

impl From<&Error> for Exit {
    fn from(error: &Error) -> Self {
        match error.kind() {
            ErrorKind::Refused | ErrorKind::Denied | ErrorKind::Conflict | ErrorKind::Integrity => Self::Failed,
            ErrorKind::InvalidInput => Self::BadInput,
            ErrorKind::NotFound if MISTYPED.contains(&error.code()) => Self::BadInput,
            ErrorKind::NotFound | ErrorKind::Erased => Self::Open,
            ErrorKind::Unavailable => Self::Unavailable,
        }
    }
}
