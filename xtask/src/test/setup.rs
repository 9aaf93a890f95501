//! What other steps need first. Each is quick when there is nothing to do.

use std::{
    env::consts,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

use super::Runner;
use crate::root;

pub const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

pub fn virtual_environment(runner: &mut Runner) -> Result<()> {
    install_requirements(runner, &root().join(".venv"), "bindings-python/requirements-dev.txt").map(drop)
}

/// Makes a virtual environment in `home`, and gives the folder of its programs.
pub fn install_requirements(runner: &Runner, home: &Path, requirements: &str) -> Result<PathBuf> {
    let (system_python, programs) = if cfg!(windows) { ("python", "Scripts") } else { ("python3", "bin") };
    let programs = home.join(programs);
    let (wanted, installed) = (fs::read(root().join(requirements))?, home.join("requirements.txt"));
    if fs::read(&installed).is_ok_and(|installed| installed == wanted) {
        return Ok(programs);
    }
    let pip = programs.join(format!("pip{}", consts::EXE_SUFFIX));
    if !pip.exists() {
        runner.quietly(runner.command(system_python).args(["-m", "venv"]).arg(home))?;
    }
    runner.quietly(runner.command(pip).args(["install", "--no-compile", "-r", requirements]))?;
    fs::write(installed, wanted)?;
    Ok(programs)
}

pub fn node_modules(runner: &Runner) -> Result<()> {
    runner.quietly(runner.command(NPM).args(["ci", "--ignore-scripts", "--no-audit", "--no-fund"])).map(drop)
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
