//! The checks of what a release is made with.

use anyhow::Result;

use super::{Runner, setup};
use crate::dist::{self, Build, Platform, Tools};

pub fn workflows(runner: &mut Runner) -> Result<()> {
    if !runner.has("actionlint") {
        runner.skip("the check of the release workflow: there is no actionlint");
        return Ok(());
    }
    runner.run(runner.command("actionlint").arg(".github/workflows/release.yml")).map(drop)
}

/// Packages the tests' own build as a release would be, and installs each package outside the checkout.
pub fn install(runner: &mut Runner) -> Result<()> {
    let Some(platform) = Platform::current().filter(|_| runner.has(setup::NPM)) else {
        runner.skip("the packages: there is no npm, or this platform has none");
        return Ok(());
    };
    setup::build(runner)?;
    setup::node_modules(runner)?;
    let (build, out) = (Build { platform, folder: runner.built.clone(), is_portable: false }, tempfile::tempdir()?);
    dist::package(&Tools::install(runner)?, &build, out.path())?;
    let mut check = runner.command("node");
    let output = runner.quietly(check.args(["packaging/check-install.mjs", "--from"]).arg(out.path()))?;
    output.lines().for_each(|line| println!("   {line}"));
    Ok(())
}
