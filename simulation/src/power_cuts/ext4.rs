//! A real file system on a loop file, which is shut down without flushing anything. It needs Linux and root.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::Result;
use fastrand::Rng;
use tempfile::TempDir;

use super::{Disk, run_program};

/// `EXT4_IOC_SHUTDOWN` with `EXT4_GOING_FLAGS_NOLOGFLUSH`.
const SHUT_DOWN: &str = "import fcntl, os, struct, sys
assert os.path.ismount(sys.argv[1])
fcntl.ioctl(os.open(sys.argv[1], os.O_RDONLY), 0x8004587d, struct.pack('I', 2))";

pub struct Ext4(TempDir);

impl Ext4 {
    pub fn new() -> Result<Self> {
        let disk = Self(tempfile::tempdir()?);
        fs::File::create(disk.image())?.set_len(128 << 20)?;
        fs::create_dir(disk.root())?;
        run_program(Command::new("mkfs.ext4").arg("-q").arg(disk.image()))?;
        disk.mount().map(|()| disk)
    }

    fn image(&self) -> PathBuf {
        self.0.path().join("image")
    }

    fn mount(&self) -> Result<()> {
        run_program(Command::new("mount").args(["-o", "loop"]).arg(self.image()).arg(self.root()))
    }

    fn unmount(&self) -> Result<()> {
        run_program(Command::new("umount").arg(self.root()))
    }
}

impl Disk for Ext4 {
    fn root(&self) -> PathBuf {
        self.0.path().join("mounted")
    }

    /// Nothing is synced here, so making the store must have done that.
    fn follow(&mut self, _: &Path) -> Result<()> {
        Ok(())
    }

    fn cut_power(&mut self, _: &mut Rng) -> Result<()> {
        // On any other directory, this would shut down the file system around it.
        run_program(Command::new("python3").args(["-ISc", SHUT_DOWN]).arg(self.root()))?;
        self.unmount()?;
        self.mount()
    }
}

impl Drop for Ext4 {
    fn drop(&mut self) {
        _ = self.unmount();
    }
}
