//! The checks of Rust code.

use anyhow::Result;

use super::{Runner, setup};

pub fn format(runner: &mut Runner) -> Result<()> {
    runner.run(runner.command("cargo").args(["fmt", "--all", "--check"])).map(drop)
}

/// Licences, duplicate versions and sources. Advisories are left out, since their database is on the internet.
pub fn dependencies(runner: &mut Runner) -> Result<()> {
    if !runner.has("cargo-deny") {
        runner.skip("the check of dependencies: there is no cargo-deny");
        return Ok(());
    }
    runner.run(runner.command("cargo-deny").args(["--locked", "check", "licenses", "bans", "sources"])).map(drop)
}

pub fn clippy(runner: &mut Runner) -> Result<()> {
    let arguments = ["clippy", "--workspace", "--all-targets", "--", "-D", "warnings"];
    runner.run(runner.command("cargo").args(arguments)).map(drop)
}

pub fn tests(runner: &mut Runner) -> Result<()> {
    setup::build(runner)?;
    // A test that lacks a program passes, and says so in a line that starts with "skipped".
    let arguments = ["test", "--workspace", "--no-fail-fast", "--", "--show-output"];
    let output = runner.quietly(runner.command("cargo").args(arguments))?;
    let mut binary = "";
    for line in output.lines().map(str::trim) {
        if line.starts_with("Running ") || line.starts_with("Doc-tests ") {
            binary = line;
        } else if line.starts_with("test result: ") && !line.contains(" 0 passed") {
            println!("   {binary}\n   {line}");
        } else if let Some(what) = line.strip_prefix("skipped ") {
            runner.skip(what);
        }
    }
    let both_builds = ["test", "--workspace", "--test=builds", "--", "--ignored"];
    runner.quietly(runner.command("cargo").args(both_builds)).map(drop)
}
