//! Locks that another copy of SQLite in the same process, such as Python's `sqlite3`, respects and cannot drop.
//!
//! SQLite's own locks belong to the process. A second copy in it sees none of them, takes itself for the last user and
//! deletes the log, and by closing its descriptors releases ours. Linux also has locks that belong to an open file
//! description, which conflict with the usual ones even within a process. So SQLite's lock calls on our files are
//! passed to one description for each file, which is opened for nothing else: a mapping of the file would keep it, and
//! so its locks, alive in a forked child.

#![allow(unsafe_code)]

use std::cell::Cell;

thread_local! {
    static OPENING: Cell<bool> = const { Cell::new(false) };
}

/// While it lasts, a file that SQLite first locks on this thread is one of ours, and not a database of the host's.
pub struct Opening(());

impl Opening {
    pub fn begin() -> Self {
        #[cfg(all(target_os = "linux", target_pointer_width = "64"))]
        linux::install();
        OPENING.set(true);
        Self(())
    }
}

impl Drop for Opening {
    fn drop(&mut self) {
        OPENING.set(false);
    }
}

#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
mod linux {
    use std::ffi::{c_int, c_void};
    use std::fs::File;
    use std::mem::{MaybeUninit, transmute};
    use std::os::fd::IntoRawFd;
    use std::sync::Once;
    use std::sync::atomic::Ordering::{AcqRel, Acquire, Release};
    use std::sync::atomic::{AtomicBool, AtomicI32, AtomicUsize};

    use rusqlite::ffi;

    const UNKNOWN: c_int = 0;
    const NOT_OURS: c_int = -1;

    /// For each of SQLite's descriptors, one more than the descriptor that holds its locks. Those for the same file
    /// are duplicates, so the locks go with the last of them. Only the pages in use take memory.
    static ROUTES: [AtomicI32; 1 << 20] = [const { AtomicI32::new(UNKNOWN) }; 1 << 20];
    static IN_USE: AtomicUsize = AtomicUsize::new(0);
    /// Held to add or close a route. It is no mutex, since a forked child must be able to reset it.
    static IS_CHANGING: AtomicBool = AtomicBool::new(false);

    pub fn install() {
        type Erased = unsafe extern "C" fn();
        type Fcntl = unsafe extern "C" fn(c_int, c_int, *mut c_void) -> c_int;
        type Close = unsafe extern "C" fn(c_int) -> c_int;
        static ONCE: Once = Once::new();
        // SAFETY: the default VFS lives as long as the process, and SQLite casts each function back to the type of the
        // call that it names. Linux passes the one variable argument of `fcntl` as it does a declared one.
        ONCE.call_once(|| unsafe {
            let vfs = ffi::sqlite3_vfs_find(std::ptr::null());
            if let Some(set) = vfs.as_ref().and_then(|vfs| vfs.xSetSystemCall)
                && libc::pthread_atfork(None, None, Some(let_go_in_child)) == 0
                && set(vfs, c"close".as_ptr(), Some(transmute::<Close, Erased>(close))) == ffi::SQLITE_OK
            {
                set(vfs, c"fcntl".as_ptr(), Some(transmute::<Fcntl, Erased>(fcntl)));
            }
        });
    }

    fn alone<T>(work: impl FnOnce() -> T) -> T {
        while IS_CHANGING.swap(true, AcqRel) {
            std::thread::yield_now();
        }
        let answer = work();
        IS_CHANGING.store(false, Release);
        answer
    }

    fn identity(descriptor: c_int) -> Option<(libc::dev_t, libc::ino_t)> {
        let mut status = MaybeUninit::uninit();
        // SAFETY: a call that succeeds has filled it.
        let status = unsafe { (libc::fstat(descriptor, status.as_mut_ptr()) == 0).then(|| status.assume_init()) };
        status.map(|status| (status.st_dev, status.st_ino))
    }

    /// A descriptor of the description that holds this file's locks.
    fn holder_for(descriptor: c_int) -> Option<c_int> {
        let file = identity(descriptor)?;
        let mut holders =
            ROUTES[..IN_USE.load(Acquire)].iter().map(|route| route.load(Acquire) - 1).filter(|it| *it >= 0);
        if let Some(holder) = holders.find(|holder| identity(*holder) == Some(file)) {
            // SAFETY: no holder is closed while this runs alone.
            return Some(unsafe { libc::fcntl(holder, libc::F_DUPFD_CLOEXEC, 3) }).filter(|copy| *copy >= 0);
        }
        let path = super::OPENING.get().then(|| format!("/proc/self/fd/{descriptor}"))?;
        let mut probe = libc::flock { l_type: libc::F_RDLCK as _, l_whence: 0, l_start: 0, l_len: 1, l_pid: 0 };
        // SAFETY: the call only fills in the struct.
        let is_supported = unsafe { libc::fcntl(descriptor, libc::F_OFD_GETLK, &raw mut probe) } == 0;
        let open = || File::options().read(true).write(true).open(&path).or_else(|_| File::open(&path)).ok();
        is_supported.then(open)?.map(File::into_raw_fd)
    }

    fn route_of(descriptor: c_int) -> Option<c_int> {
        let at = usize::try_from(descriptor).ok()?;
        let route = ROUTES.get(at)?;
        if route.load(Acquire) == UNKNOWN {
            alone(|| {
                IN_USE.fetch_max(at + 1, AcqRel);
                if route.load(Acquire) == UNKNOWN {
                    route.store(holder_for(descriptor).map_or(NOT_OURS, |holder| holder + 1), Release);
                }
            });
        }
        Some(route.load(Acquire) - 1).filter(|holder| *holder >= 0)
    }

    unsafe extern "C" fn fcntl(descriptor: c_int, command: c_int, argument: *mut c_void) -> c_int {
        let by_description = match command {
            libc::F_GETLK => Some(libc::F_OFD_GETLK),
            libc::F_SETLK => Some(libc::F_OFD_SETLK),
            libc::F_SETLKW => Some(libc::F_OFD_SETLKW),
            _ => None,
        };
        // SAFETY: SQLite passes what it would have passed to the system, which for these commands is a `struct flock`.
        unsafe {
            let Some((command, holder)) = by_description.and_then(|command| Some((command, route_of(descriptor)?)))
            else {
                return libc::fcntl(descriptor, command, argument);
            };
            (&raw mut (*argument.cast::<libc::flock>()).l_pid).write(0);
            libc::fcntl(holder, command, argument)
        }
    }

    fn forget(route: &AtomicI32) {
        let holder = route.swap(UNKNOWN, AcqRel) - 1;
        if holder >= 0 {
            // SAFETY: the route owned the descriptor.
            unsafe { libc::close(holder) };
        }
    }

    unsafe extern "C" fn close(descriptor: c_int) -> c_int {
        if let Some(route) = usize::try_from(descriptor).ok().and_then(|at| ROUTES.get(at)) {
            alone(|| forget(route));
        }
        // SAFETY: SQLite owns the descriptor.
        unsafe { libc::close(descriptor) }
    }

    /// Otherwise a lock that the parent held as it died would last for as long as the child.
    extern "C" fn let_go_in_child() {
        ROUTES[..IN_USE.load(Acquire)].iter().for_each(forget);
        IS_CHANGING.store(false, Release);
    }
}
