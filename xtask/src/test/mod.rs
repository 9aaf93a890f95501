//! `cargo xtask test`: every check, one step a file.

mod kotlin;
mod node;
mod packages;
mod programs;
mod python;
pub mod runner;
mod rust;
pub mod setup;

use std::time::Instant;

use anyhow::{Result, bail, ensure};

use self::runner::Runner;

type Step = fn(&mut Runner) -> Result<()>;

/// The quick ones come first.
const STEPS: &[(&str, Step)] = &[
    ("setup", setup::virtual_environment),
    ("rustfmt", rust::format),
    ("deny", rust::dependencies),
    ("actionlint", packages::workflows),
    ("ruff", python::ruff),
    ("codegen", |_| crate::codegen::run(true)),
    ("clippy", rust::clippy),
    ("rust", rust::tests),
    ("mypy", python::mypy),
    ("pytest", python::pytest),
    ("node", node::tests),
    ("packages", packages::install),
    ("kotlin", kotlin::tests),
];

/// Runs the named steps, or all of them. A failure does not stop the steps after it.
pub fn run(wanted: &[String]) -> Result<()> {
    let names: Vec<&str> = STEPS.iter().map(|(name, _)| *name).collect();
    if let Some(unknown) = wanted.iter().find(|name| !names.contains(&name.as_str())) {
        bail!("there is no step `{unknown}`; the steps are {}", names.join(", "));
    }
    let (mut runner, mut failed) = (Runner::new()?, Vec::new());
    let chosen = if wanted.is_empty() { names } else { wanted.iter().map(String::as_str).collect() };
    let advice = programs::install(&runner, &chosen);
    for (name, step) in STEPS.iter().filter(|(name, _)| chosen.contains(name)) {
        println!("== {name}");
        let started = Instant::now();
        match step(&mut runner) {
            Ok(()) => println!("   done in {} s", started.elapsed().as_secs()),
            Err(error) => {
                println!("   FAILED after {} s: {error:#}", started.elapsed().as_secs());
                failed.push(*name);
            }
        }
    }
    runner.skipped().iter().for_each(|skipped| println!("skipped: {skipped}"));
    if let Some(advice) = advice {
        println!("{advice}");
    }
    ensure!(failed.is_empty(), "failed: {}", failed.join(", "));
    ensure!(runner.skipped().is_empty() || !is_ci(), "in CI nothing may be skipped");
    println!("passed");
    Ok(())
}

fn is_ci() -> bool {
    std::env::var("CI").is_ok_and(|value| value == "true")
}
