//! What a host's `ledger` names: a file, or a PostgreSQL database.

use std::{
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use keepfor_core::{Cause, Error, Result};

use super::{
    Ledger, PATIENCE, lock_within,
    medium::{LedgerFile, Medium},
};
use crate::{disk, stores};

#[cfg_attr(not(feature = "postgres"), allow(dead_code))]
pub(crate) enum Place {
    File(LedgerFile),
    /// The name is the URL without its user, password and parameters.
    Database {
        name: String,
        medium: Box<dyn Medium>,
    },
}

#[cfg_attr(not(feature = "postgres"), allow(unused_variables))]
impl Place {
    pub fn of(given: &Path, timeout: Option<Duration>) -> Result<Self> {
        let text = given.to_string_lossy();
        if stores::is_url(&text) {
            #[cfg(feature = "postgres")]
            return super::database::open(&text, timeout);
            #[cfg(not(feature = "postgres"))]
            return Err(stores::not_built());
        }
        // Messages show paths, so a mistyped URL with a password must not pass for one.
        let is_scheme = |text: &str| !text.is_empty() && !text.contains('/');
        // On Windows a path may start with `C:/`.
        if !given.is_absolute() && text.split_once(":/").is_some_and(|(scheme, _)| is_scheme(scheme)) {
            return Err(Error::invalid("a ledger is a path, or a URL that starts with postgres://"));
        }
        let path = std::path::absolute(given).map_err(|error| disk::file_error(given, &error))?;
        disk::check_not_database(&path).map(|()| Self::file(path))
    }

    pub fn name(&self) -> String {
        match self {
            Self::File(file) => file.path.display().to_string(),
            Self::Database { name, .. } => name.clone(),
        }
    }

    pub fn file(path: PathBuf) -> Self {
        Self::File(LedgerFile::at(path))
    }

    pub fn medium(&self) -> &dyn Medium {
        match self {
            Self::File(file) => file,
            Self::Database { medium, .. } => &**medium,
        }
    }

    pub fn error(&self, error: &io::Error) -> Error {
        match self {
            Self::Database { name, .. } if error.kind() != io::ErrorKind::NotFound => {
                Cause::LedgerUnavailable.error(format!("the erasure ledger {name} cannot be read: {error}"))
            }
            _ => disk::file_error(Path::new(&self.name()), error),
        }
    }

    /// Fails if a database does not say.
    pub fn has_ledger(&self) -> Result<bool> {
        if let Self::File(LedgerFile { path, .. }) = self {
            return Ok(Ledger::exists_at(path));
        }
        match lock_within(self.medium(), false, PATIENCE).and_then(|mut ledger| ledger.has_no_bytes()) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(false),
            is_empty => is_empty.map(|is_empty| !is_empty).map_err(|error| self.error(&error)),
        }
    }
}
