//! The command, as an archive.

use std::{env::consts, fs, path::Path};

use anyhow::Result;

use super::{Build, Tools, VERSION, copy};
use crate::root;

pub fn command(tools: &Tools, build: &Build, out: &Path) -> Result<()> {
    let (name, program) =
        (format!("keepfor-{VERSION}-{}", build.platform.target), format!("keepfor{}", consts::EXE_SUFFIX));
    let parent = tempfile::tempdir()?;
    let contents = parent.path().join(&name);
    fs::create_dir(&contents)?;
    copy(&build.folder.join(&program), &contents.join(&program))?;
    copy(&root().join("README.md"), &contents.join("README.md"))?;

    let extension = if build.platform.is_windows() { "zip" } else { "tar.gz" };
    create(tools, parent.path(), &name, &out.join(format!("{name}.{extension}")))
}

/// Archives one folder of `parent`. Python's archivers are the same on every system, which `tar` is not.
pub fn create(tools: &Tools, parent: &Path, folder: &str, archive: &Path) -> Result<()> {
    let archiver = if archive.extension().is_some_and(|it| it == "zip") { "zipfile" } else { "tarfile" };
    tools.run(tools.command("python").args(["-m", archiver, "--create"]).arg(archive).arg(folder).current_dir(parent))
}
