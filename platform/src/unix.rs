//! Linux and macOS. On macOS the standard library syncs with `F_FULLFSYNC`, which also empties the drive's cache.

use std::{
    env,
    ffi::{CString, c_int},
    fs::{DirBuilder, File, Metadata, TryLockError},
    io,
    os::unix::{
        ffi::OsStrExt,
        fs::{DirBuilderExt, FileExt, FileTypeExt, MetadataExt, OpenOptionsExt},
    },
    path::{Path, PathBuf},
    process::{self, Command},
    sync::{
        LazyLock,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
};

use crate::LockedFile;

pub type DirLock = LockedFile;

pub fn create_private_dirs(dir: &Path) -> io::Result<()> {
    DirBuilder::new().recursive(true).mode(0o700).create(dir)
}

pub fn create_private_file(path: &Path) -> io::Result<File> {
    File::options().read(true).write(true).create_new(true).mode(0o600).open(path)
}

pub fn sync_directory(dir: &Path) -> io::Result<()> {
    File::open(dir)?.sync_all()
}

pub fn open_to_sync(path: &Path) -> io::Result<File> {
    File::open(path)
}

pub fn write_at(file: &File, offset: u64, bytes: &[u8]) -> io::Result<()> {
    file.write_all_at(bytes, offset)
}

pub fn fingerprint(file: &File) -> io::Result<String> {
    let it = file.metadata()?;
    Ok(format!("{} {} {}.{} {}.{}", it.ino(), it.size(), it.mtime(), it.mtime_nsec(), it.ctime(), it.ctime_nsec()))
}

/// Renaming or removing a file changes it.
pub fn change_mark(it: &Metadata) -> Option<[i64; 3]> {
    Some([it.ctime(), it.ctime_nsec(), it.nlink() as i64])
}

pub fn may_read(path: &Path) -> bool {
    allows(path, libc::R_OK)
}

pub fn may_write(path: &Path) -> bool {
    allows(path, libc::W_OK)
}

/// It opens nothing, since closing a descriptor drops the locks that SQLite holds on the file in this process.
#[allow(unsafe_code)]
fn allows(path: &Path, access: c_int) -> bool {
    let Ok(path) = CString::new(path.as_os_str().as_bytes()) else { return false };
    // SAFETY: the call only reads the text, which ends with a zero.
    unsafe { libc::faccessat(libc::AT_FDCWD, path.as_ptr(), access, libc::AT_EACCESS) == 0 }
}

#[allow(unsafe_code)]
#[inline]
pub fn process_id() -> u32 {
    static KNOWN: AtomicU32 = AtomicU32::new(0);
    extern "C" fn forget() {
        KNOWN.store(0, Relaxed);
    }
    // SAFETY: the handler only stores a number.
    static HEARS_OF_FORKS: LazyLock<bool> =
        LazyLock::new(|| unsafe { libc::pthread_atfork(None, None, Some(forget)) } == 0);
    if KNOWN.load(Relaxed) == 0 && *HEARS_OF_FORKS {
        KNOWN.store(process::id(), Relaxed);
    }
    match KNOWN.load(Relaxed) {
        0 => process::id(),
        known => known,
    }
}

pub fn is_pipe(path: &Path) -> bool {
    path.metadata().is_ok_and(|it| it.file_type().is_fifo())
}

pub fn shell(line: &str) -> Command {
    let mut command = Command::new("/bin/sh");
    command.args(["-c", line]);
    command
}

pub fn libpq_file(below_home: &str) -> Option<PathBuf> {
    env::home_dir().map(|home| home.join(below_home))
}

pub fn is_closed_to_others(file: &Metadata, roots_group_may_read: bool) -> bool {
    let forbidden = if roots_group_may_read && file.uid() == 0 { 0o037 } else { 0o077 };
    file.mode() & forbidden == 0
}

pub fn try_lock(file: &File, is_exclusive: bool) -> Result<(), TryLockError> {
    if is_exclusive { file.try_lock() } else { file.try_lock_shared() }
}

pub fn unlock(file: &File) -> io::Result<()> {
    file.unlock()
}

pub fn lock_directory(dir: &Path) -> io::Result<DirLock> {
    let directory = File::open(dir)?;
    directory.lock().map(|()| LockedFile(directory))
}
