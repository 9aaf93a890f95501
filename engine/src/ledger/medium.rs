//! Where a ledger's bytes are kept.

use std::{
    fs::OpenOptions,
    io::{self, BufRead, BufReader, Cursor, Seek},
    path::PathBuf,
    time::{Duration, SystemTime},
};

use keepfor_platform::{LockedFile, SizeWatch};
use parking_lot::{Mutex, MutexGuard};

use crate::disk;

/// Where a ledger's bytes are kept: a file, a database, or memory.
pub trait Medium: Send + Sync {
    /// Fails with `AlreadyExists` rather than replace a ledger.
    fn create(&self, header: &[u8]) -> io::Result<()>;

    /// Keeps every other writer out, in any thread or process, until the result is dropped. It never waits, and
    /// fails with `WouldBlock` instead.
    fn lock(&self, to_write: bool) -> io::Result<Box<dyn Locked + '_>>;

    /// Locks to write, for a caller who holds up a tenant's writers meanwhile.
    fn lock_at_once(&self) -> io::Result<Box<dyn Locked + '_>> {
        self.lock(true)
    }

    /// How many bytes there are, without a lock. Every transaction asks, to notice a line that the store may lack.
    fn size(&self) -> Option<u64> {
        None
    }

    /// How many calls have failed because a server was out of reach, which says nothing about the bytes.
    fn outages(&self) -> u64 {
        0
    }

    /// Empties a ledger that is not a file, and says where its bytes are now.
    fn set_aside(&self, _mark: u32) -> io::Result<Option<String>> {
        Ok(None)
    }

    /// Whether it is on the PostgreSQL server that `url` names.
    fn shares_server_with(&self, _url: &str) -> keepfor_core::Result<bool> {
        Ok(false)
    }

    /// Lets go of its connections.
    fn close(&self) {}
}

/// A ledger's bytes, for as long as its lock is held.
pub trait Locked {
    /// Reads from the first byte on.
    fn reader(&mut self) -> io::Result<Box<dyn BufRead + '_>>;

    /// Whether even the header is missing.
    fn has_no_bytes(&mut self) -> io::Result<bool> {
        Ok(self.reader()?.fill_buf()?.is_empty())
    }

    /// Differs after any change to the content.
    fn fingerprint(&self) -> io::Result<String>;

    /// Takes lines to the disk whose writer may have died before it could.
    fn sync(&mut self) -> io::Result<()> {
        Ok(())
    }

    /// Replaces all from `offset` on, and syncs.
    fn write_at(&mut self, offset: u64, bytes: &[u8]) -> io::Result<()>;
}

pub(crate) struct LedgerFile {
    pub path: PathBuf,
    size: SizeWatch,
}

impl LedgerFile {
    pub fn at(path: PathBuf) -> Self {
        Self { path, size: SizeWatch::default() }
    }
}

impl Medium for LedgerFile {
    fn size(&self) -> Option<u64> {
        self.size.size_of(&self.path)
    }

    fn close(&self) {
        self.size.forget();
    }

    fn create(&self, header: &[u8]) -> io::Result<()> {
        disk::create_private_dir(disk::parent_of(&self.path))?;
        disk::create_whole(&self.path, header)
    }

    fn lock(&self, to_write: bool) -> io::Result<Box<dyn Locked + '_>> {
        // Reading a device or a pipe might never end.
        if !self.path.metadata()?.is_file() {
            return Err(io::Error::other("it is not a regular file"));
        }
        let file = OpenOptions::new().read(true).write(to_write).open(&self.path)?;
        Ok(Box::new(LockedFile::try_take(file, to_write)?))
    }
}

impl Locked for LockedFile {
    fn sync(&mut self) -> io::Result<()> {
        self.file().sync_data()
    }

    fn reader(&mut self) -> io::Result<Box<dyn BufRead + '_>> {
        self.file().rewind()?;
        Ok(Box::new(BufReader::new(self.file())))
    }

    fn fingerprint(&self) -> io::Result<String> {
        keepfor_platform::fingerprint(self.file())
    }

    fn write_at(&mut self, offset: u64, bytes: &[u8]) -> io::Result<()> {
        let file = self.file();
        let written = file
            .set_len(offset)
            .and_then(|()| keepfor_platform::write_at(file, offset, bytes))
            .and_then(|()| file.sync_data());
        if written.is_err() {
            // A whole line that stayed would be applied later, although the caller was told of a failure.
            let _ = file.set_len(offset);
        }
        // File times are coarse. Set back, the time shows even an edit within the same tick.
        let _ = file.set_modified(SystemTime::now() - Duration::from_secs(2));
        written
    }
}

impl Medium for Mutex<Vec<u8>> {
    fn size(&self) -> Option<u64> {
        self.try_lock().map(|bytes| bytes.len() as u64)
    }

    fn create(&self, header: &[u8]) -> io::Result<()> {
        header.clone_into(&mut Mutex::lock(self));
        Ok(())
    }

    fn lock(&self, _: bool) -> io::Result<Box<dyn Locked + '_>> {
        let bytes = self.try_lock().ok_or(io::ErrorKind::WouldBlock)?;
        if bytes.is_empty() { Err(io::ErrorKind::NotFound.into()) } else { Ok(Box::new(bytes)) }
    }
}

impl Locked for MutexGuard<'_, Vec<u8>> {
    fn reader(&mut self) -> io::Result<Box<dyn BufRead + '_>> {
        Ok(Box::new(Cursor::new(self.as_slice())))
    }

    fn fingerprint(&self) -> io::Result<String> {
        Ok(self.len().to_string())
    }

    fn write_at(&mut self, offset: u64, bytes: &[u8]) -> io::Result<()> {
        self.truncate(offset as usize);
        self.extend(bytes);
        Ok(())
    }
}
