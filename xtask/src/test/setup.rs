//! What other steps need first. Each is quick when there is nothing to do.

use std::{env::consts, fs, path::Path};

use anyhow::{Context, Result};

use super::Runner;
use crate::root;

const REQUIREMENTS: &str = "bindings-python/requirements-dev.txt";

pub fn virtual_environment(runner: &mut Runner) -> Result<()> {
    let (wanted, installed) = (fs::read(root().join(REQUIREMENTS))?, root().join(".venv/requirements.txt"));
    if fs::read(&installed).is_ok_and(|installed| installed == wanted) {
        return Ok(());
    }
    if !root().join(".venv/bin/pip").exists() {
        runner.quietly(runner.command("python3").args(["-m", "venv", ".venv"]))?;
    }
    runner.quietly(runner.command("python").args(["-m", "pip", "install", "--no-compile", "-r", REQUIREMENTS]))?;
    Ok(fs::write(installed, wanted)?)
}

/// Builds the whole workspace at once. Built apart, each package would get its own features, and so its own copies
/// of the crates that they share.
pub fn build(runner: &Runner) -> Result<()> {
    runner.quietly(runner.command("cargo").args(["build", "--workspace", "--all-targets"])).map(drop)
}

/// Makes `import keepfor` work in the virtual environment, from the source and the workspace's build.
pub fn python_package(runner: &mut Runner) -> Result<()> {
    virtual_environment(runner)?;
    build(runner)?;
    let source = root().join("bindings-python/python");
    let library = runner.built.join(format!("{}keepfor_python{}", consts::DLL_PREFIX, consts::DLL_SUFFIX));
    place_library(&library, "bindings-python/python/keepfor/_native.abi3.so")?;
    let ask = "import sysconfig; print(sysconfig.get_path('purelib'))";
    let packages = runner.quietly(runner.command("python").args(["-c", ask]))?;
    Ok(fs::write(Path::new(packages.trim()).join("keepfor.pth"), format!("{}\n", source.display()))?)
}

/// Copies and renames, since writing over a library would crash a process that has it loaded.
pub fn place_library(library: &Path, place: &str) -> Result<()> {
    let place = root().join(place);
    let folder = place.parent().context("a library needs a folder")?;
    fs::create_dir_all(folder)?;
    let draft = tempfile::NamedTempFile::new_in(folder)?;
    fs::copy(library, &draft).with_context(|| format!("cannot copy {}", library.display()))?;
    Ok(draft.persist(place).map(drop)?)
}
