//! Files that only their owner can read, and that appear whole or not at all.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use keepfor_core::{Cause, Error, Result};
pub(crate) use keepfor_platform::{DirLock, create_private_dir, draft_for, parent_of, sync_file, sync_parent};

/// Fails with `AlreadyExists` rather than replace a file.
pub(crate) fn create_whole(path: &Path, content: &[u8]) -> io::Result<()> {
    let mut file = draft_for(path, "")?;
    file.write_all(content)?;
    file.as_file().sync_all()?;
    file.persist_noclobber(path)?;
    sync_parent(path)
}

pub(crate) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

pub(crate) fn lock_dir(dir: &Path) -> Result<DirLock> {
    DirLock::take(dir).map_err(|error| file_error(dir, &error))
}

/// Even opening a database's file by mistake would drop the locks that SQLite holds on it in this process.
pub(crate) fn check_not_database(path: &Path) -> Result<(), Error> {
    let resolved = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let suffix = resolved.file_name().and_then(|name| name.to_str()?.strip_prefix(crate::stores::DATABASE));
    if matches!(suffix, Some("" | "-wal" | "-shm")) {
        return Err(Error::invalid(format!("{} is one of a store's database files", path.display())));
    }
    Ok(())
}

/// For a file that the caller named.
pub(crate) fn file_error(path: &Path, error: &io::Error) -> Error {
    use io::ErrorKind::{AlreadyExists, InvalidData, InvalidInput, IsADirectory, NotADirectory, NotFound};
    let message = format!("{}: {error}", path.display());
    match error.kind() {
        NotFound => Cause::FileNotFound.error(message),
        AlreadyExists | InvalidData | InvalidInput | IsADirectory | NotADirectory => Error::invalid(message),
        _ => Error::unavailable("file_unavailable", message),
    }
}
