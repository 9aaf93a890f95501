//! The checks of the npm package.

use std::env::consts;

use anyhow::Result;

use super::{Runner, setup};
use crate::root;

pub fn tests(runner: &mut Runner) -> Result<()> {
    if !runner.has(setup::NPM) {
        runner.skip("the Node tests: there is no npm");
        return Ok(());
    }
    // This builds the workspace too. One test restricts a person from Python.
    setup::python_package(runner)?;
    setup::node_modules(runner)?;
    runner.quietly(runner.command("npx").args(["tsc", "-p", "bindings-node"]))?;
    let library = runner.built.join(format!("{}keepfor_node{}", consts::DLL_PREFIX, consts::DLL_SUFFIX));
    setup::place_library(&library, "bindings-node/dist/keepfor.node")?;

    runner.run(runner.command("npm").args(["run", "--silent", "lint"]))?;
    let output =
        runner.quietly(runner.command("npm").arg("test").env("KEEPFOR_PYTHON", root().join(".venv/bin/python")))?;
    output.lines().filter(|line| line.starts_with("# pass")).for_each(|line| println!("   {line}"));
    output.lines().filter(|line| line.contains("# SKIP")).for_each(|line| runner.skip(line));
    Ok(())
}
