//! The file that an export is written to. Only its owner can read it, and it appears whole or not at all.

use std::{
    fs::File,
    io::{self, BufWriter, ErrorKind, Write},
    path::PathBuf,
};

use keepfor_core::{Cause, Error, Result, export::ExportedFile};
use ring::digest::{Context, SHA256};
use serde::Serialize;
use tempfile::NamedTempFile;

use crate::disk::{draft_for, parent_of, sync_parent};

/// The message has no path, since people name such files after the person.
pub(super) fn unwritable(error: impl Into<io::Error>) -> Error {
    match error.into().kind() {
        ErrorKind::NotFound => Cause::FileNotFound.error("the folder to write to does not exist; create it"),
        ErrorKind::AlreadyExists => Error::invalid("that path already exists; remove it, or give another"),
        kind @ (ErrorKind::InvalidInput
        | ErrorKind::InvalidFilename
        | ErrorKind::IsADirectory
        | ErrorKind::NotADirectory) => Error::invalid(format!("that path cannot be a file ({kind}); give another")),
        kind => Error::unavailable("file_unavailable", format!("the file cannot be written: {kind}")),
    }
}

pub(super) struct Output {
    draft: NamedTempFile,
    path: PathBuf,
    replaces: bool,
}

impl Output {
    /// It never replaces a file, which after a slip could be the store or its key.
    pub fn create(path: PathBuf) -> Result<Self> {
        match path.symlink_metadata() {
            Ok(_) => Err(unwritable(ErrorKind::AlreadyExists)),
            Err(error) if error.kind() != ErrorKind::NotFound => Err(unwritable(error)),
            Err(_) => Ok(Self { replaces: false, ..Self::replace(path)? }),
        }
    }

    pub fn replace(path: PathBuf) -> Result<Self> {
        path.file_name().ok_or_else(|| unwritable(ErrorKind::InvalidFilename))?;
        Ok(Self { draft: draft_for(&path, ".part").map_err(unwritable)?, path, replaces: true })
    }

    pub fn writer(&self) -> BufWriter<&File> {
        BufWriter::new(self.draft.as_file())
    }

    /// A nameless file on the same disk.
    pub fn scratch(&self) -> Result<File> {
        tempfile::tempfile_in(parent_of(&self.path)).map_err(unwritable)
    }

    pub fn publish(self) -> Result<()> {
        let Self { draft, path, replaces } = self;
        draft.as_file().sync_all().map_err(unwritable)?;
        if replaces { draft.persist(&path) } else { draft.persist_noclobber(&path) }.map_err(unwritable)?;
        sync_parent(&path).map_err(unwritable)
    }
}

pub(super) fn write_line(file: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *file, value)?;
    file.write_all(b"\n")
}

/// A writer that notes the size and digest of what passes through it.
pub(super) struct Digesting<W> {
    inner: W,
    bytes: u64,
    sha256: Context,
}

impl<W: Write> Digesting<W> {
    pub fn new(inner: W) -> Self {
        Self { inner, bytes: 0, sha256: Context::new(&SHA256) }
    }

    pub fn finish(mut self, name: String) -> io::Result<ExportedFile> {
        self.inner.flush()?;
        Ok(ExportedFile::new(name, self.bytes, self.sha256.finish().as_ref()))
    }
}

impl<W: Write> Write for Digesting<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.inner.write(bytes)?;
        self.sha256.update(&bytes[..written]);
        self.bytes += written as u64;
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.inner.flush()
    }
}
