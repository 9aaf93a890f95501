//! `cargo xtask bench`: builds for release, installs the peers, and prints the figures as tables.

use std::{
    env::{self, consts},
    fs::{self, File},
    path::PathBuf,
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};

use crate::{
    root,
    test::{runner::Runner, setup},
};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    /// From Rust, with admission beside Cedar
    Rust,
    /// From Python and Node, beside the peers
    Peers,
    /// A whole job, threads, import and disk
    Workloads,
    /// Recall's speed beside Tantivy and NumPy, and its quality on a data set
    Recall,
    /// GDPRbench's mixes, on SQLite and PostgreSQL
    Mixes,
    /// One tenant on PostgreSQL with one client and sixteen, beside LangGraph's PostgresStore
    Fleet,
    /// From 100,000 to 1,000,000 versions
    Growth,
}

#[derive(Args)]
pub struct Options {
    /// Run only these parts
    parts: Vec<Part>,
    /// Conversations in LoCoMo's format, on which the part `recall` measures quality
    #[arg(long, value_name = "FILE")]
    data_set: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<()> {
    let resolve = |path: &PathBuf| fs::canonicalize(path).with_context(|| format!("cannot find {}", path.display()));
    let (wanted, data_set) = (options.parts.as_slice(), options.data_set.as_ref().map(resolve).transpose()?);
    let (mut runner, parts) = (Runner::new()?, if wanted.is_empty() { Part::value_variants() } else { wanted });
    let release = runner.built.with_file_name("release");
    setup::virtual_environment(&mut runner)?;
    if parts.contains(&Part::Rust) {
        runner.quietly(runner.command("cargo").args([
            "build",
            "--release",
            "-p",
            "keepfor-benches",
            "--features",
            "cedar",
        ]))?;
    }
    if parts.iter().any(|part| *part != Part::Rust) {
        runner.quietly(runner.command("cargo").args([
            "build",
            "--release",
            "-p",
            "keepfor-python",
            "-p",
            "keepfor-node",
        ]))?;
        let library = |name| release.join(format!("{}keepfor_{name}{}", consts::DLL_PREFIX, consts::DLL_SUFFIX));
        setup::place_library(&library("python"), "bindings-python/python/keepfor/_native.abi3.so")?;
        setup::place_library(&library("node"), "bindings-node/dist/keepfor.node")?;
    }
    if parts.contains(&Part::Peers) {
        runner.quietly(runner.command("npm").args(["ci", "--ignore-scripts"]))?;
        runner.quietly(runner.command("npx").args(["tsc", "-p", "bindings-node"]))?;
        runner.quietly(
            runner.command("npm").args(["install", "--no-package-lock"]).current_dir(root().join("benches/node")),
        )?;
    }

    let modules = env::join_paths(["bindings-python/python", "examples/python"].map(|folder| root().join(folder)))?;
    let python = |script: &str| {
        let mut command = runner.command("python");
        command.arg(format!("benches/python/{script}.py")).env("PYTHONPATH", &modules);
        command
    };
    let figures_path = release.join("figures.jsonl");
    let figures = File::create(&figures_path)?;
    let record = |command: &mut Command| finish(command.stdout(figures.try_clone()?));
    for part in parts {
        match part {
            Part::Rust => record(&mut runner.command(release.join("keepfor-benches")))?,
            Part::Peers => {
                record(runner.command("node").arg("benches/node/admit.mjs"))?;
                record(&mut python("peers"))?;
                record(&mut python("floors"))?;
            }
            Part::Workloads => record(&mut python("workloads"))?,
            Part::Recall => {
                record(&mut python("recall_speed"))?;
                match &data_set {
                    Some(path) => record(python("recall_quality").arg(path))?,
                    None => eprintln!("The quality of recall is not measured without --data-set."),
                }
            }
            Part::Mixes => {
                record(&mut python("mixes"))?;
                let server = keepfor_test_postgres::Server::start();
                record(python("mixes").arg(server.new_database()))?;
            }
            Part::Fleet => {
                let server = keepfor_test_postgres::Server::start();
                record(python("fleet").arg(server.new_database()))?;
            }
            Part::Growth => record(&mut python("growth"))?,
        }
    }
    let chart = release.join("speed.svg");
    finish(python("present").arg(&chart).stdin(Stdio::from(File::open(&figures_path)?)))?;
    if fs::exists(&chart)? {
        println!("\nThe chart is in {}.", chart.display());
    }
    Ok(())
}

fn finish(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| format!("cannot run {:?}", command.get_program()))?;
    ensure!(status.success(), "a benchmark ended with {status}");
    Ok(())
}
