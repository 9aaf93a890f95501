//! A library between a process and Linux that keeps what was synced apart from what was only written. See `layer.c`.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::Result;
use fastrand::Rng;
use tempfile::TempDir;

use super::{Disk, run_program};

const FILES: [&str; 3] = ["keepfor.db", "keepfor.db-wal", "erasure-ledger.jsonl"];

pub struct Layer {
    temp: TempDir,
    followed: PathBuf,
}

impl Layer {
    pub fn new() -> Result<Self> {
        let layer = Self { temp: tempfile::tempdir()?, followed: PathBuf::new() };
        let source = layer.path("layer.c");
        fs::write(&source, include_str!("layer.c"))?;
        run_program(Command::new("cc").args(["-O", "-shared", "-fPIC", "-o"]).arg(layer.path("layer.so")).arg(source))?;
        Ok(layer)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.temp.path().join(name)
    }

    /// How many syncs have failed.
    pub fn failures(&self) -> u64 {
        FILES.iter().flat_map(|name| self.path(&format!("{name}.failures")).metadata()).map(|file| file.len()).sum()
    }

    /// What was synced of a file, with one in so many of the later writes to it.
    fn survivor(&self, name: &str, one_in: u32, rng: &mut Rng) -> Vec<u8> {
        let read = |path: PathBuf| fs::read(path).unwrap_or_default();
        let (mut bytes, latest) = (read(self.path(name)), read(self.followed.join(name)));
        for write in read(self.path(&format!("{name}.dirty"))).as_chunks().0.as_chunks::<2>().0 {
            let [start, end] = write.map(|number| (u64::from_ne_bytes(number) as usize).min(latest.len()));
            if rng.u32(..one_in) == 0 {
                bytes.resize(bytes.len().max(end), 0);
                bytes[start..end].copy_from_slice(&latest[start..end]);
            }
        }
        bytes
    }
}

impl Disk for Layer {
    fn root(&self) -> PathBuf {
        self.path("stores")
    }

    fn follow(&mut self, dir: &Path) -> Result<()> {
        self.followed = dir.to_owned();
        for name in FILES {
            fs::write(self.path(name), fs::read(dir.join(name)).unwrap_or_default())?;
            fs::write(self.path(&format!("{name}.dirty")), [])?;
        }
        Ok(())
    }

    fn attach(&self, command: &mut Command) {
        command.env("LD_PRELOAD", self.path("layer.so")).env("LAYER_DISK", self.temp.path());
    }

    fn fail_next_sync(&self) -> Result<()> {
        Ok(fs::write(self.path("fail"), [])?)
    }

    fn cut_power(&mut self, rng: &mut Rng) -> Result<()> {
        let (dir, one_in) = (self.followed.clone(), if rng.bool() { 2 } else { u32::MAX });
        for name in FILES {
            fs::write(dir.join(name), self.survivor(name, one_in, rng))?;
        }
        ["keepfor.db-shm", "keepfor.db-unsynced"].into_iter().for_each(|name| _ = fs::remove_file(dir.join(name)));
        self.follow(&dir)
    }
}
