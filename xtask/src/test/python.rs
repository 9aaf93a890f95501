//! The checks of Python code.

use anyhow::Result;

use super::{Runner, setup};
use crate::root;

/// The folders of Python that is not tests.
const SOURCE: &[&str] = &["bindings-python/python", "examples/python", "benches/python", "xtask/mutants"];

pub fn ruff(runner: &mut Runner) -> Result<()> {
    setup::virtual_environment(runner)?;
    runner.run(runner.command("ruff").args(["check", "."]))?;
    runner.run(runner.command("ruff").args(["format", "--check", "."])).map(drop)
}

pub fn mypy(runner: &mut Runner) -> Result<()> {
    setup::virtual_environment(runner)?;
    runner.run(runner.command("mypy").arg("--strict").args(SOURCE)).map(drop)
}

pub fn pytest(runner: &mut Runner) -> Result<()> {
    setup::python_package(runner)?;
    let output =
        runner.run(runner.command("pytest").args(["-q", "-rfEs"]).current_dir(root().join("bindings-python")))?;
    output.lines().filter_map(|line| line.strip_prefix("SKIPPED ")).for_each(|line| runner.skip(line));
    Ok(())
}
