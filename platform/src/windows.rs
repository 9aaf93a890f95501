//! Windows, where locks are mandatory, a directory cannot be locked, and permissions are access control lists.

#![allow(unsafe_code)]

use std::{
    env,
    ffi::OsStr,
    fs::{File, Metadata, TryLockError},
    io::{self, ErrorKind, Seek, SeekFrom, Write},
    os::windows::{
        ffi::OsStrExt,
        fs::OpenOptionsExt,
        io::{AsRawHandle, FromRawHandle},
        process::CommandExt,
    },
    path::{Component, Path, PathBuf, Prefix},
    process::Command,
    ptr, thread,
    time::{Duration, Instant},
};

use windows_sys::Win32::{
    Foundation::{
        ERROR_ACCESS_DENIED, ERROR_INVALID_FUNCTION, ERROR_LOCK_VIOLATION, ERROR_NOT_SUPPORTED,
        ERROR_SHARING_VIOLATION, GENERIC_READ, GENERIC_WRITE, INVALID_HANDLE_VALUE, LocalFree,
    },
    Security::{
        Authorization::{ConvertStringSecurityDescriptorToSecurityDescriptorW, SDDL_REVISION_1},
        SECURITY_ATTRIBUTES,
    },
    Storage::FileSystem::{
        BY_HANDLE_FILE_INFORMATION, CREATE_NEW, CreateDirectoryW, CreateFileW, FILE_ATTRIBUTE_NORMAL, FILE_BASIC_INFO,
        FILE_FLAG_BACKUP_SEMANTICS, FILE_FLAG_DELETE_ON_CLOSE, FILE_SHARE_DELETE, FILE_SHARE_READ, FILE_SHARE_WRITE,
        FileBasicInfo, GetFileInformationByHandle, GetFileInformationByHandleEx, LOCKFILE_EXCLUSIVE_LOCK,
        LOCKFILE_FAIL_IMMEDIATELY, LockFileEx, UnlockFile,
    },
    System::IO::OVERLAPPED,
};

use crate::parent_of;

/// All rights for the owner, the system and administrators, and none inherited from above. What is made in such a
/// directory gets the same, which is how SQLite's log does.
const PRIVATE_DIRECTORY: &str = "D:P(A;OICI;FA;;;OW)(A;OICI;FA;;;SY)(A;OICI;FA;;;BA)";
const PRIVATE_FILE: &str = "D:P(A;;FA;;;OW)(A;;FA;;;SY)(A;;FA;;;BA)";

/// A locked byte cannot be read or written by others, so the one that is locked lies at 2^62, past any file's end.
const LOCKED_BYTE_HIGH: u32 = 1 << 30;

/// It exists only while the lock is held.
const DIRECTORY_LOCK: &str = ".keepfor.lock";

pub type DirLock = File;

fn checked(succeeded: i32) -> io::Result<()> {
    if succeeded == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

fn is_any_of(error: &io::Error, codes: &[u32]) -> bool {
    error.raw_os_error().is_some_and(|code| codes.contains(&code.cast_unsigned()))
}

fn wide(text: &OsStr) -> io::Result<Vec<u16>> {
    let units = Vec::from_iter(text.encode_wide().chain([0]));
    if units[..units.len() - 1].contains(&0) { Err(ErrorKind::InvalidInput.into()) } else { Ok(units) }
}

/// In the form that starts with `\\?\`, since any other is limited to 260 characters.
fn new_name(path: &Path) -> io::Result<Vec<u16>> {
    let path = std::path::absolute(path)?;
    let name = path.file_name().ok_or(ErrorKind::InvalidInput)?;
    wide(parent_of(&path).canonicalize()?.join(name).as_os_str())
}

fn with_access_list<T>(list: &str, create: impl FnOnce(&SECURITY_ATTRIBUTES) -> io::Result<T>) -> io::Result<T> {
    let (list, mut descriptor) = (wide(list.as_ref())?, ptr::null_mut());
    // SAFETY: the text ends with a zero, and the call only fills in the pointer.
    checked(unsafe {
        let (out, no_size) = (&raw mut descriptor, ptr::null_mut());
        ConvertStringSecurityDescriptorToSecurityDescriptorW(list.as_ptr(), SDDL_REVISION_1, out, no_size)
    })?;
    let length = size_of::<SECURITY_ATTRIBUTES>() as u32;
    let created = create(&SECURITY_ATTRIBUTES { nLength: length, lpSecurityDescriptor: descriptor, bInheritHandle: 0 });
    // SAFETY: the call above allocated it, and nothing refers to it any more.
    unsafe { LocalFree(descriptor) };
    created
}

pub fn create_private_dirs(dir: &Path) -> io::Result<()> {
    let dir = std::path::absolute(dir)?;
    let missing = Vec::from_iter(dir.ancestors().take_while(|it| !it.is_dir()));
    missing.into_iter().rev().try_for_each(|dir| {
        let name = new_name(dir)?;
        // SAFETY: the name ends with a zero, and the call only reads its arguments.
        let create = |access: &SECURITY_ATTRIBUTES| checked(unsafe { CreateDirectoryW(name.as_ptr(), access) });
        with_access_list(PRIVATE_DIRECTORY, create).or_else(|error| if dir.is_dir() { Ok(()) } else { Err(error) })
    })
}

pub fn create_private_file(path: &Path) -> io::Result<File> {
    let name = new_name(path)?;
    // Without the right to delete it, nobody could rename it while it is open.
    let (rights, shared) = (GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE);
    // SAFETY: the name ends with a zero, the call only reads its arguments, and the new handle has no other owner.
    with_access_list(PRIVATE_FILE, |access| unsafe {
        match CreateFileW(name.as_ptr(), rights, shared, access, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, ptr::null_mut()) {
            INVALID_HANDLE_VALUE => Err(io::Error::last_os_error()),
            handle => Ok(File::from_raw_handle(handle)),
        }
    })
}

/// The flag lets a directory be opened too.
fn open_to_write(path: &Path) -> io::Result<File> {
    File::options().write(true).custom_flags(FILE_FLAG_BACKUP_SEMANTICS).open(path)
}

/// It takes the right to write to the directory, and a file system that can. Without those, there is nothing to do.
pub fn sync_directory(dir: &Path) -> io::Result<()> {
    match open_to_write(dir).and_then(|directory| directory.sync_all()) {
        Err(error) if is_any_of(&error, &[ERROR_ACCESS_DENIED, ERROR_INVALID_FUNCTION, ERROR_NOT_SUPPORTED]) => Ok(()),
        outcome => outcome,
    }
}

/// `FlushFileBuffers` refuses a handle that may only read.
pub fn open_to_sync(path: &Path) -> io::Result<File> {
    open_to_write(path)
}

pub fn write_at(mut file: &File, offset: u64, bytes: &[u8]) -> io::Result<()> {
    file.seek(SeekFrom::Start(offset))?;
    file.write_all(bytes)
}

/// Nothing in a file's metadata shows that it was renamed.
pub fn change_mark(_: &Metadata) -> Option<[i64; 3]> {
    None
}

pub fn fingerprint(file: &File) -> io::Result<String> {
    let (mut about, mut times) = (BY_HANDLE_FILE_INFORMATION::default(), FILE_BASIC_INFO::default());
    let (handle, size) = (file.as_raw_handle(), size_of::<FILE_BASIC_INFO>() as u32);
    // SAFETY: the handle is open, and each call fills in a struct of the type that it documents.
    unsafe {
        checked(GetFileInformationByHandle(handle, &raw mut about))?;
        checked(GetFileInformationByHandleEx(handle, FileBasicInfo, (&raw mut times).cast(), size))?;
    }
    let join = |high: u32, low: u32| (u64::from(high) << 32) | u64::from(low);
    let (index, length) =
        (join(about.nFileIndexHigh, about.nFileIndexLow), join(about.nFileSizeHigh, about.nFileSizeLow));
    Ok(format!("{index} {length} {} {}", times.LastWriteTime, times.ChangeTime))
}

/// A lock belongs to its handle, so opening the file once more disturbs none.
pub fn may_read(path: &Path) -> bool {
    File::open(path).is_ok()
}

pub fn may_write(path: &Path) -> bool {
    open_to_write(path).map_or_else(|error| is_any_of(&error, &[ERROR_SHARING_VIOLATION]), |_| true)
}

pub fn process_id() -> u32 {
    std::process::id()
}

/// It goes by the name, since asking the system would connect to the pipe.
pub fn is_pipe(path: &Path) -> bool {
    let Some(Component::Prefix(prefix)) = path.components().next() else { return false };
    matches!(
        prefix.kind(),
        Prefix::DeviceNS(name) | Prefix::Verbatim(name) | Prefix::UNC(_, name) if name.eq_ignore_ascii_case("pipe")
    )
}

/// `cmd.exe` has rules of its own for quotes. With `/s` it removes the outer pair and takes the rest as it is, and `/d`
/// skips the commands that the registry names for each start.
pub fn shell(line: &str) -> Command {
    let mut command = Command::new(env::var_os("ComSpec").unwrap_or_else(|| "cmd.exe".into()));
    command.raw_arg(format!("/d /s /c \"{line}\""));
    command
}

pub fn libpq_file(below_home: &str) -> Option<PathBuf> {
    let name = if below_home == ".pgpass" { "pgpass.conf" } else { below_home.trim_start_matches(".postgresql/") };
    env::var_os("APPDATA").map(|data| Path::new(&data).join("postgresql").join(name))
}

/// libpq checks no permissions on Windows, where it counts on the directory's.
pub fn is_closed_to_others(_: &Metadata, _: bool) -> bool {
    true
}

pub fn try_lock(file: &File, is_exclusive: bool) -> Result<(), TryLockError> {
    let flags = LOCKFILE_FAIL_IMMEDIATELY | if is_exclusive { LOCKFILE_EXCLUSIVE_LOCK } else { 0 };
    let mut place = OVERLAPPED::default();
    place.Anonymous.Anonymous.OffsetHigh = LOCKED_BYTE_HIGH;
    // SAFETY: the handle is open and synchronous, so the call has finished with the struct when it returns.
    checked(unsafe { LockFileEx(file.as_raw_handle(), flags, 0, 1, 0, &raw mut place) }).map_err(|error| {
        if is_any_of(&error, &[ERROR_LOCK_VIOLATION]) { TryLockError::WouldBlock } else { TryLockError::Error(error) }
    })
}

pub fn unlock(file: &File) -> io::Result<()> {
    // SAFETY: the handle is open.
    checked(unsafe { UnlockFile(file.as_raw_handle(), 0, LOCKED_BYTE_HIGH, 1, 0) })
}

/// The lock is a file that is shared with nobody, and that the system deletes when its holder closes it or dies.
pub fn lock_directory(dir: &Path) -> io::Result<DirLock> {
    const DELETION_TAKES: Duration = Duration::from_secs(2);
    let mut options = File::options();
    options.write(true).create(true).truncate(false).share_mode(0).custom_flags(FILE_FLAG_DELETE_ON_CLOSE);
    let (path, mut last_held) = (dir.join(DIRECTORY_LOCK), Instant::now());
    loop {
        match options.open(&path) {
            Err(error) if is_any_of(&error, &[ERROR_SHARING_VIOLATION]) => last_held = Instant::now(),
            // A file that is being deleted is refused in the same words as one that is forbidden.
            Err(error) if error.kind() == ErrorKind::PermissionDenied && last_held.elapsed() < DELETION_TAKES => {}
            outcome => return outcome,
        }
        thread::sleep(Duration::from_millis(2));
    }
}
