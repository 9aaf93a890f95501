//! Running a program for a step.

use std::{
    env,
    ffi::OsStr,
    io::Read,
    path::PathBuf,
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};

use crate::root;

/// Where programs from conda-forge are installed.
pub fn conda_prefix() -> PathBuf {
    root().join("target/tools")
}

pub struct Runner {
    /// Where cargo puts what it builds: `target/debug`.
    pub built: PathBuf,
    path: Vec<PathBuf>,
    skipped: Vec<String>,
}

impl Runner {
    pub fn new() -> Result<Self> {
        let built = env::current_exe()?.parent().context("xtask has no folder")?.to_owned();
        let mut path = vec![root().join(".venv/bin"), built.clone()];
        path.extend(env::split_paths(&env::var_os("PATH").unwrap_or_default()));
        path.push(conda_prefix().join("bin"));
        Ok(Self { built, path, skipped: Vec::new() })
    }

    pub fn find(&self, program: &str) -> Option<PathBuf> {
        self.path.iter().map(|folder| folder.join(program)).find(|file| file.is_file())
    }

    pub fn has(&self, program: &str) -> bool {
        self.find(program).is_some()
    }

    /// Says what was not run, and why. In CI that fails the run.
    pub fn skip(&mut self, what: impl Into<String>) {
        self.skipped.push(what.into());
    }

    pub fn skipped(&self) -> &[String] {
        &self.skipped
    }

    /// A command in the workspace's root, with the virtual environment and the built programs on its path.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(root()).stdin(Stdio::null()).envs(env::join_paths(&self.path).map(|path| ("PATH", path)));
        // Cargo set these for xtask. Some build scripts watch them, and would run again.
        let is_xtasks = |name: &str| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_");
        for (name, _) in env::vars_os().filter(|(name, _)| name.to_str().is_some_and(is_xtasks)) {
            command.env_remove(name);
        }
        command
    }

    /// Runs it, and prints its closing lines.
    pub fn run(&self, command: &mut Command) -> Result<String> {
        let output = self.quietly(command)?;
        let lines: Vec<_> = output.lines().filter(|line| !line.trim().is_empty()).collect();
        lines[lines.len().saturating_sub(3)..].iter().for_each(|line| println!("   {}", line.trim()));
        Ok(output)
    }

    /// Gives its output and errors together, and prints them only if it fails.
    pub fn quietly(&self, command: &mut Command) -> Result<String> {
        let program = command.get_program().to_string_lossy().into_owned();
        // A file and not a pipe, so that a server that a test left behind cannot hold the step open.
        let log = tempfile::NamedTempFile::new()?;
        command.stdout(log.as_file().try_clone()?).stderr(log.as_file().try_clone()?);
        let status = command.status().with_context(|| format!("cannot run {program}"))?;
        let mut bytes = Vec::new();
        log.reopen()?.read_to_end(&mut bytes)?;
        let output = String::from_utf8_lossy(&bytes).into_owned();
        if !status.success() {
            println!("{output}");
        }
        ensure!(status.success(), "{program} ended with {status}");
        Ok(output)
    }
}
