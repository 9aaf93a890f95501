//! Linux's locks on ranges of bytes that belong to an open file description.
//!
//! The usual ones belong to the process: two users in one process do not see each other's, and closing any descriptor
//! of the file drops them all. These have neither fault, and conflict with the usual ones even within a process.

#![allow(unsafe_code)]

use std::{
    cell::Cell,
    ffi::c_int,
    fs::{self, File, Metadata},
    io,
    mem::ManuallyDrop,
    ops::Range,
    os::{
        fd::{AsRawFd, FromRawFd, RawFd},
        unix::fs::{MetadataExt, OpenOptionsExt, PermissionsExt, fchown},
    },
    path::Path,
    ptr::{self, NonNull},
    sync::{
        LazyLock, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicU32, Ordering},
    },
};

const WHOLE_FILE: Range<i64> = 0..i64::MAX;

/// Every description that is open here. It is the standard library's mutex, since a forked child can unlock that.
static OPEN: Mutex<Vec<Entry>> = Mutex::new(Vec::new());
/// One more in a forked child than in its parent.
static GENERATION: AtomicU32 = AtomicU32::new(0);

thread_local! {
    static HELD_FOR_FORK: Cell<Option<ManuallyDrop<MutexGuard<'static, Vec<Entry>>>>> = const { Cell::new(None) };
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Identity {
    device: u64,
    inode: u64,
}

impl From<Metadata> for Identity {
    fn from(file: Metadata) -> Self {
        Self { device: file.dev(), inode: file.ino() }
    }
}

struct Entry {
    file: File,
    identity: Identity,
    is_writable: bool,
    /// One that is not in use holds no lock, and waits to be used again or closed.
    is_in_use: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lock {
    None,
    Shared,
    Exclusive,
}

/// How to open a file.
#[derive(Clone, Copy)]
pub enum Opening<'a> {
    Read,
    Write,
    /// A missing file is made with the permissions of this one, and by root with its owner too.
    WriteOrCreateLike(&'a Metadata),
}

/// Whether the kernel has such locks. Call this before opening a [`Description`].
pub fn are_supported() -> bool {
    static ANSWER: LazyLock<bool> = LazyLock::new(|| {
        let probe = File::open("/proc/self/exe").or_else(|_| File::open("/"));
        probe.is_ok_and(|file| others_lock(&file, WHOLE_FILE).is_ok())
            // SAFETY: the handlers only take and release a mutex and close descriptors.
            && unsafe { libc::pthread_atfork(Some(before_fork), Some(after_fork), Some(let_go_in_child)) } == 0
    });
    *ANSWER
}

fn entries() -> MutexGuard<'static, Vec<Entry>> {
    OPEN.lock().unwrap_or_else(PoisonError::into_inner)
}

extern "C" fn before_fork() {
    HELD_FOR_FORK.set(Some(ManuallyDrop::new(entries())));
}

extern "C" fn after_fork() {
    drop(HELD_FOR_FORK.take().map(ManuallyDrop::into_inner));
}

/// Otherwise a lock that the parent held as it died would last for as long as the child.
extern "C" fn let_go_in_child() {
    GENERATION.fetch_add(1, Ordering::Relaxed);
    if let Some(mut entries) = HELD_FOR_FORK.take().map(ManuallyDrop::into_inner) {
        entries.clear();
    }
}

fn control(file: &File, command: c_int, lock: Lock, bytes: Range<i64>) -> io::Result<libc::flock> {
    let kind = match lock {
        Lock::None => libc::F_UNLCK,
        Lock::Shared => libc::F_RDLCK,
        Lock::Exclusive => libc::F_WRLCK,
    };
    let (l_start, l_len) = (bytes.start, bytes.end - bytes.start);
    let mut request = libc::flock { l_type: kind as _, l_whence: libc::SEEK_SET as _, l_start, l_len, l_pid: 0 };
    // SAFETY: both commands take a pointer to this struct.
    match unsafe { libc::fcntl(file.as_raw_fd(), command, &raw mut request) } {
        0 => Ok(request),
        _ => Err(io::Error::last_os_error()),
    }
}

fn others_lock(file: &File, bytes: Range<i64>) -> io::Result<Lock> {
    Ok(match c_int::from(control(file, libc::F_OFD_GETLK, Lock::Exclusive, bytes)?.l_type) {
        libc::F_UNLCK => Lock::None,
        libc::F_RDLCK => Lock::Shared,
        _ => Lock::Exclusive,
    })
}

fn open_file(path: &Path, opening: Opening) -> io::Result<File> {
    let mut options = File::options();
    options.read(true).write(!matches!(opening, Opening::Read)).custom_flags(libc::O_NOFOLLOW);
    if let Opening::WriteOrCreateLike(model) = opening {
        options.create(true).truncate(false).mode(model.mode() & 0o777);
    }
    let mut file = options.open(path)?;
    if let Opening::WriteOrCreateLike(model) = opening
        && file.metadata()?.len() == 0
    {
        // The umask has cut the mode down. Both calls fail on another's file, which is then left as it is.
        let _ = file.set_permissions(fs::Permissions::from_mode(model.mode() & 0o777));
        let _ = fchown(&file, Some(model.uid()), Some(model.gid()));
    }
    // In a process that has closed its standard streams, a stray message must not land in the file.
    if file.as_raw_fd() <= libc::STDERR_FILENO {
        file = file.try_clone()?;
    }
    Ok(file)
}

/// Whether other code in this process may hold the usual locks on the file, which closing any descriptor would drop.
fn host_may_hold_locks(entry: &Entry, all: &[Entry]) -> bool {
    let is_hosts = |link: fs::DirEntry| {
        let number = link.file_name().to_str().and_then(|name| name.parse::<RawFd>().ok());
        all.iter().all(|ours| Some(ours.file.as_raw_fd()) != number)
            && fs::metadata(link.path()).is_ok_and(|file| Identity::from(file) == entry.identity)
    };
    others_lock(&entry.file, WHOLE_FILE).is_ok_and(|lock| lock != Lock::None)
        && fs::read_dir("/proc/self/fd").is_ok_and(|links| links.flatten().any(is_hosts))
}

fn close_unused(entries: &mut Vec<Entry>) {
    let mut kept = Vec::from_iter(entries.iter().filter(|entry| entry.is_in_use).map(|entry| entry.identity));
    for entry in entries.iter().filter(|entry| !entry.is_in_use) {
        if !kept.contains(&entry.identity) && host_may_hold_locks(entry, entries) {
            kept.push(entry.identity);
        }
    }
    entries.retain(|entry| kept.contains(&entry.identity));
}

/// An open file with locks of its own. A forked child gets neither, and each use of it there fails.
pub struct Description {
    /// Its entry owns the descriptor.
    file: ManuallyDrop<File>,
    generation: u32,
}

impl Description {
    /// It does not follow a link.
    pub fn open(path: &Path, opening: Opening) -> io::Result<Self> {
        let (mut entries, is_writable) = (entries(), !matches!(opening, Opening::Read));
        let wanted = fs::symlink_metadata(path).ok().map(Identity::from);
        let fits = |it: &&mut Entry| !it.is_in_use && it.is_writable == is_writable && Some(it.identity) == wanted;
        let descriptor = if let Some(entry) = entries.iter_mut().find(fits) {
            entry.is_in_use = true;
            entry.file.as_raw_fd()
        } else {
            let file = open_file(path, opening)?;
            let (descriptor, identity) = (file.as_raw_fd(), file.metadata()?.into());
            entries.push(Entry { file, identity, is_writable, is_in_use: true });
            descriptor
        };
        // SAFETY: the entry keeps it open while it is in use, except in a forked child, where `file` refuses it.
        let file = ManuallyDrop::new(unsafe { File::from_raw_fd(descriptor) });
        Ok(Self { file, generation: GENERATION.load(Ordering::Relaxed) })
    }

    pub fn file(&self) -> io::Result<&File> {
        match self.generation == GENERATION.load(Ordering::Relaxed) {
            true => Ok(&self.file),
            false => Err(io::Error::other("it was opened before a fork")),
        }
    }

    /// Replaces its lock on these bytes, without waiting. False if another's is in the way.
    pub fn try_lock(&self, lock: Lock, bytes: Range<i64>) -> io::Result<bool> {
        match control(self.file()?, libc::F_OFD_SETLK, lock, bytes) {
            Err(error) if matches!(error.raw_os_error(), Some(libc::EAGAIN | libc::EACCES | libc::EINTR)) => Ok(false),
            outcome => outcome.map(|_| true),
        }
    }

    /// A lock that anyone else holds on one of these bytes.
    pub fn others_lock(&self, bytes: Range<i64>) -> io::Result<Lock> {
        others_lock(self.file()?, bytes)
    }

    /// Maps bytes that the file has into memory, shared with every process that does the same.
    pub fn map(&self, bytes: Range<usize>, is_writable: bool) -> io::Result<Mapping> {
        let protection = if is_writable { libc::PROT_READ | libc::PROT_WRITE } else { libc::PROT_READ };
        let descriptor = self.file()?.as_raw_fd();
        let _no_fork_meanwhile = entries();
        // SAFETY: the system chooses the address, so the mapping replaces no other.
        unsafe {
            let skipped = bytes.start % libc::sysconf(libc::_SC_PAGESIZE) as usize;
            let (offset, length) = ((bytes.start - skipped) as i64, skipped + bytes.len());
            let base = libc::mmap(ptr::null_mut(), length, protection, libc::MAP_SHARED, descriptor, offset);
            let base = NonNull::new(base).filter(|_| base != libc::MAP_FAILED).ok_or_else(io::Error::last_os_error)?;
            let mapping = Mapping { base: base.cast(), skipped, length, generation: self.generation };
            // A child's copy would keep the description, and so its locks, alive.
            match libc::madvise(base.as_ptr(), length, libc::MADV_DONTFORK) {
                0 => Ok(mapping),
                _ => Err(io::Error::last_os_error()),
            }
        }
    }
}

impl Drop for Description {
    fn drop(&mut self) {
        let Ok(file) = self.file() else { return };
        let _ = self.try_lock(Lock::None, WHOLE_FILE);
        let mut entries = entries();
        if let Some(entry) = entries.iter_mut().find(|entry| entry.file.as_raw_fd() == file.as_raw_fd()) {
            entry.is_in_use = false;
        }
        close_unused(&mut entries);
    }
}

/// A part of a file in memory. A forked child does not have it.
pub struct Mapping {
    base: NonNull<u8>,
    /// A mapping starts at a page, which may be before the bytes that were asked for.
    skipped: usize,
    length: usize,
    generation: u32,
}

impl Mapping {
    pub fn start(&self) -> *mut u8 {
        self.base.as_ptr().wrapping_add(self.skipped)
    }
}

impl Drop for Mapping {
    fn drop(&mut self) {
        if self.generation == GENERATION.load(Ordering::Relaxed) {
            // SAFETY: this is the whole mapping, and nothing else owns it.
            unsafe { libc::munmap(self.base.as_ptr().cast(), self.length) };
        }
    }
}
