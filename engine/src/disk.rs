//! Files that only their owner can read, and that appear whole or not at all.

use std::{
    fs::{DirBuilder, File},
    io::{self, Write},
    os::unix::fs::DirBuilderExt,
    path::Path,
};

use keepfor_core::Error;

pub(crate) fn create_private_dir(dir: &Path) -> io::Result<()> {
    DirBuilder::new().recursive(true).mode(0o700).create(dir)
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
    File::open(parent_of(path))?.sync_all()
}

/// For a file that the caller named.
pub(crate) fn file_error(path: &Path, error: &io::Error) -> Error {
    use io::ErrorKind::{AlreadyExists, InvalidData, InvalidInput, IsADirectory, NotADirectory, NotFound};
    let message = format!("{}: {error}", path.display());
    match error.kind() {
        NotFound => Error::not_found("file_not_found", message),
        AlreadyExists | InvalidData | InvalidInput | IsADirectory | NotADirectory => Error::invalid(message),
        _ => Error::unavailable("file_unavailable", message),
    }
}
