//! `cargo xtask dist`: the files that install keepfor without compiling it.

mod archive;
mod compile;
mod npm;
mod platform;
mod python;

use std::{
    env::consts,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result};

pub use self::platform::Platform;
use crate::test::{runner::Runner, setup};

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// What cargo has compiled, and for which machines.
pub struct Build {
    pub platform: &'static Platform,
    pub folder: PathBuf,
    /// Whether it runs on older systems than the one that built it.
    pub is_portable: bool,
}

impl Build {
    fn library(&self, name: &str) -> PathBuf {
        self.folder.join(format!("{}{name}{}", consts::DLL_PREFIX, consts::DLL_SUFFIX))
    }
}

/// The programs in `packaging/requirements.txt`, in a virtual environment of their own.
pub struct Tools<'a> {
    runner: &'a Runner,
    folder: PathBuf,
}

impl<'a> Tools<'a> {
    pub fn install(runner: &'a Runner) -> Result<Self> {
        let home = runner.built.with_file_name("packaging-tools");
        Ok(Self { runner, folder: setup::install_requirements(runner, &home, "packaging/requirements.txt")? })
    }

    fn path(&self, program: &str) -> PathBuf {
        self.folder.join(format!("{program}{}", consts::EXE_SUFFIX))
    }

    fn command(&self, program: &str) -> Command {
        self.runner.command(self.path(program))
    }

    fn run(&self, command: &mut Command) -> Result<()> {
        self.runner.quietly(command).map(drop)
    }
}

pub fn run() -> Result<()> {
    let platform = Platform::current().context("there are no packages for this platform; see docs/install.md")?;
    let runner = Runner::new()?;
    // Whatever can be missing is fetched before the long build.
    let tools = Tools::install(&runner)?;
    setup::node_modules(&runner)?;
    let build = compile::release(&tools, platform)?;

    let out = runner.built.with_file_name("dist");
    if out.exists() {
        fs::remove_dir_all(&out)?;
    }
    package(&tools, &build, &out)?;
    list(&out)
}

fn list(folder: &Path) -> Result<()> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    for path in paths {
        if path.is_dir() {
            list(&path)?;
        } else {
            println!("{:>7} kB  {}", path.metadata()?.len() / 1000, path.display());
        }
    }
    Ok(())
}

/// Writes every package to `out`, and compiles no Rust.
pub fn package(tools: &Tools, build: &Build, out: &Path) -> Result<()> {
    fs::create_dir_all(out)?;
    python::wheel(tools, build, out)?;
    python::sdist(tools, out)?;
    npm::packages(tools, build, out)?;
    archive::command(tools, build, out)
}

fn copy(from: &Path, to: &Path) -> Result<()> {
    fs::copy(from, to).map(drop).with_context(|| format!("cannot copy {}", from.display()))
}
