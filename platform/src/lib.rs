//! What differs between operating systems: permissions, locks, syncing and the identity of a file.
//!
//! This crate is internal to keepfor, and any release may change it. `unix.rs` and `windows.rs` have the same
//! functions, and this file says what each must do.

#![doc(hidden)]

#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
pub mod descriptions;
mod sizes;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::{
    fs::{File, Metadata, TryLockError},
    io,
    path::{Path, PathBuf},
    process::Command,
};

pub use sizes::SizeWatch;
use tempfile::NamedTempFile;

/// The directory that holds a path, which is `.` for a bare name.
pub fn parent_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Makes a directory and its missing parents, for their owner alone. Each of them survives a power cut.
pub fn create_private_dir(dir: &Path) -> io::Result<()> {
    let missing = Vec::from_iter(dir.ancestors().take_while(|it| !it.as_os_str().is_empty() && !it.exists()));
    system::create_private_dirs(dir)?;
    missing.into_iter().try_for_each(sync_parent)
}

/// A new file for its owner alone, which will be moved to `path`. It is removed if it is dropped before that.
pub fn draft_for(path: &Path, suffix: &str) -> io::Result<NamedTempFile> {
    tempfile::Builder::new().prefix(".keepfor-").suffix(suffix).make_in(parent_of(path), system::create_private_file)
}

/// Opens a file to read and write, first making it for its owner alone if there is none.
pub fn open_or_create_private(path: &Path) -> io::Result<File> {
    match system::create_private_file(path) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => File::options().read(true).write(true).open(path),
        created => created,
    }
}

/// Makes a file's new name survive a power cut.
pub fn sync_parent(path: &Path) -> io::Result<()> {
    system::sync_directory(parent_of(path))
}

/// Takes to the disk what anyone has written to a file.
pub fn sync_file(path: &Path) -> io::Result<()> {
    system::open_to_sync(path)?.sync_all()
}

/// Writes all the bytes at an offset. The file's position is undefined afterwards.
pub fn write_at(file: &File, offset: u64, bytes: &[u8]) -> io::Result<()> {
    system::write_at(file, offset, bytes)
}

/// Differs after any change to a file's content, and for another file in its place.
pub fn fingerprint(file: &File) -> io::Result<String> {
    system::fingerprint(file)
}

/// Whether this process may read a file.
pub fn may_read(path: &Path) -> bool {
    system::may_read(path)
}

/// Whether this process may change a file, or make files in a directory.
pub fn may_write(path: &Path) -> bool {
    system::may_write(path)
}

/// This process's id. Every call asks, to notice a fork, so it usually takes no system call.
#[inline]
pub fn process_id() -> u32 {
    system::process_id()
}

/// Whether reading the path uses up what it holds.
pub fn is_pipe(path: &Path) -> bool {
    system::is_pipe(path)
}

/// A command that gives one line to the system's shell: `/bin/sh`, or `cmd.exe` on Windows.
pub fn shell(line: &str) -> Command {
    system::shell(line)
}

/// Where libpq looks for one of the user's files, given its path below the home directory on Unix.
pub fn libpq_file(below_home: &str) -> Option<PathBuf> {
    system::libpq_file(below_home)
}

/// Whether libpq would use a password file with these permissions.
pub fn suits_password_file(file: &Metadata) -> bool {
    file.is_file() && system::is_closed_to_others(file, false)
}

/// Whether libpq would use a private key with these permissions.
pub fn suits_key_file(file: &Metadata) -> bool {
    file.is_file() && system::is_closed_to_others(file, true)
}

/// An open file with a lock on it, which ends when this is dropped or the process dies. It keeps out other threads as it
/// does other processes, and only those that ask for the lock.
pub struct LockedFile(File);

impl LockedFile {
    /// Takes the lock without waiting. Many can hold one that is not exclusive.
    pub fn try_take(file: File, is_exclusive: bool) -> Result<Self, TryLockError> {
        system::try_lock(&file, is_exclusive).map(|()| Self(file))
    }

    pub fn file(&self) -> &File {
        &self.0
    }
}

impl Drop for LockedFile {
    fn drop(&mut self) {
        // Closing is not enough: a child forked meanwhile shares the descriptor, and Windows may unlock late.
        let _ = system::unlock(&self.0);
    }
}

/// Keeps other threads and processes out of a directory until it is dropped or the process dies.
pub struct DirLock {
    _held: system::DirLock,
}

impl DirLock {
    /// Waits for as long as another holds it.
    pub fn take(dir: &Path) -> io::Result<Self> {
        system::lock_directory(dir).map(|held| Self { _held: held })
    }
}
