//! Files that only their owner can read, and that appear whole or not at all.

use std::{
    fs::{DirBuilder, File},
    io::{self, Write},
    os::unix::fs::DirBuilderExt,
    path::{Path, PathBuf},
};

use keepfor_core::{Cause, Error, Result};

/// Each directory that this makes survives a power cut.
pub(crate) fn create_private_dir(dir: &Path) -> io::Result<()> {
    let missing = Vec::from_iter(dir.ancestors().take_while(|it| !it.as_os_str().is_empty() && !it.exists()));
    DirBuilder::new().recursive(true).mode(0o700).create(dir)?;
    missing.into_iter().try_for_each(sync_parent)
}

pub(crate) fn parent_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Fails with `AlreadyExists` rather than replace a file.
pub(crate) fn create_whole(path: &Path, content: &[u8]) -> io::Result<()> {
    let mut file = tempfile::NamedTempFile::new_in(parent_of(path))?;
    file.write_all(content)?;
    file.as_file().sync_all()?;
    file.persist_noclobber(path)?;
    sync_parent(path)
}

/// Makes a file's new name survive a power cut.
pub(crate) fn sync_parent(path: &Path) -> io::Result<()> {
    File::open(parent_of(path))?.sync_all()
}

pub(crate) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Keeps other threads and processes out of a directory until it is dropped.
pub(crate) struct DirLock(File);

impl DirLock {
    pub fn take(dir: &Path) -> Result<Self, Error> {
        File::open(dir).and_then(|lock| lock.lock().map(|()| Self(lock))).map_err(|error| file_error(dir, &error))
    }
}

impl Drop for DirLock {
    fn drop(&mut self) {
        // A child forked meanwhile shares the descriptor, so closing it would not be enough.
        let _ = self.0.unlock();
    }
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
