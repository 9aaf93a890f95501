//! The project's own commands: `cargo xtask --help` lists them.

mod bench;
mod codegen;
mod dist;
mod test;
mod upgrade;

use std::{path::Path, process::ExitCode};

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Measures speed, beside the peers
    Bench(bench::Options),
    /// Writes the bindings' generated files
    Codegen {
        /// Write nothing, and fail if a file is stale
        #[arg(long)]
        check: bool,
    },
    /// Makes this platform's wheel, sdist, npm packages and archive of the command, in target/dist
    Dist,
    /// Sets up what the checks need, and runs them
    Test {
        /// Run only these steps
        steps: Vec<String>,
    },
    /// Compares the library with its reference model, under faults and kills, on a release build
    #[command(disable_help_flag = true)]
    Simulate {
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
    /// Tests the migration against the earlier release, which it builds once
    Upgrade(upgrade::Options),
}

/// The workspace's root.
fn root() -> &'static Path {
    let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
    xtask.parent().unwrap_or(xtask)
}

fn simulate(arguments: &[String]) -> anyhow::Result<()> {
    let mut cargo = test::runner::Runner::new()?.command("cargo");
    cargo.args(["run", "--release", "--package", "keepfor-simulation", "--"]).args(arguments);
    anyhow::ensure!(cargo.status()?.success(), "the simulation failed");
    Ok(())
}

fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Bench(options) => bench::run(&options),
        Task::Codegen { check } => codegen::run(check),
        Task::Dist => dist::run(),
        Task::Test { steps } => test::run(&steps),
        Task::Simulate { arguments } => simulate(&arguments),
        Task::Upgrade(options) => upgrade::run(&options),
    };
    outcome.inspect_err(|error| eprintln!("error: {error:#}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
