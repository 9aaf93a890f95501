//! The wheel and the sdist.

use std::{fs, path::Path, process::Command};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::{
    Build, Tools, VERSION, archive, copy,
    platform::{OLDEST_GLIBC, OLDEST_MACOS},
};
use crate::root;

pub fn sdist(tools: &Tools, out: &Path) -> Result<()> {
    let (work, name) = (tempfile::tempdir()?, format!("keepfor-{VERSION}"));
    let file = format!("{name}.tar.gz");
    tools.run(maturin(tools).args(["sdist", "--out"]).arg(work.path()))?;
    // Maturin cannot include a file from above `pyproject.toml`, and this one has the flags for compiling SQLite.
    tools.run(tools.command("python").args(["-m", "tarfile", "--extract", &file]).current_dir(&work))?;
    let settings = work.path().join(&name).join(".cargo");
    fs::create_dir_all(&settings)?;
    copy(&root().join(".cargo/config.toml"), &settings.join("config.toml"))?;
    archive::create(tools, work.path(), &name, &out.join(file))
}

/// Maturin gives only the metadata, since `maturin build` would compile the engine a second time.
pub fn wheel(tools: &Tools, build: &Build, out: &Path) -> Result<()> {
    let contents = tempfile::tempdir()?;
    let package = contents.path().join("keepfor");
    copy_source(&root().join("bindings-python/python/keepfor"), &package)?;
    let module = if build.platform.is_windows() { "_native.pyd" } else { "_native.abi3.so" };
    copy(&build.library("keepfor_python"), &package.join(module))?;

    let is_manylinux = build.platform.is_linux() && build.is_portable;
    let manylinux = format!("manylinux_{}", OLDEST_GLIBC.replace('.', "_"));
    let mut describe = maturin(tools);
    describe.args(["pep517", "write-dist-info", "--target", build.platform.target]);
    describe.arg("--interpreter").arg(tools.path("python")).env("MACOSX_DEPLOYMENT_TARGET", OLDEST_MACOS);
    if is_manylinux {
        describe.args(["--compatibility", &manylinux]);
    }
    tools.run(describe.arg("--metadata-directory").arg(contents.path()))?;

    let packed = tempfile::tempdir()?;
    tools.run(tools.command("wheel").arg("pack").arg(contents.path()).arg("--dest-dir").arg(packed.path()))?;
    let wheel = fs::read_dir(packed.path())?.next().context("no wheel was made")??;
    if is_manylinux {
        audit(tools, &wheel.path(), &manylinux)?;
    }
    copy(&wheel.path(), &out.join(wheel.file_name()))
}

fn maturin(tools: &Tools) -> Command {
    let mut maturin = tools.command("maturin");
    maturin.current_dir(root().join("bindings-python"));
    maturin
}

/// Fails if the module needs a library or a symbol that the wheel's tag does not allow.
fn audit(tools: &Tools, wheel: &Path, promised: &str) -> Result<()> {
    let output = tools.command("auditwheel").args(["show", "--json"]).arg(wheel).output()?;
    ensure!(output.status.success(), "auditwheel failed: {}", String::from_utf8_lossy(&output.stderr));
    let report: Value = serde_json::from_slice(&output.stdout)?;
    let is_met = report["overall_tag"].as_str().is_some_and(|tag| tag.starts_with(promised));
    ensure!(is_met, "the wheel does not meet {promised}: {report:#}");
    Ok(())
}

/// Leaves out what running the tests puts among the source.
fn copy_source(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let (path, name) = (entry.path(), entry.file_name());
        let is_built = name == "__pycache__" || path.extension().is_some_and(|it| it == "so" || it == "pyd");
        if is_built || name.as_encoded_bytes().starts_with(b".") {
            continue;
        }
        if path.is_dir() { copy_source(&path, &to.join(name))? } else { copy(&path, &to.join(name))? }
    }
    Ok(())
}
