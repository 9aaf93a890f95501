//! `cargo xtask upgrade`: tests the migration against a build of the release that stored format 1.

use std::{env::consts, fs, path::PathBuf};

use anyhow::{Context, Result, ensure};

use crate::{
    root,
    test::{runner::Runner, setup},
};

const RELEASED_COMMIT: &str = "e4d27b5";

#[derive(clap::Args)]
pub struct Options {
    /// A build of the earlier release that exists already: a folder with the package `keepfor` and `keepfor-cli`
    #[arg(long, value_name = "FOLDER")]
    release: Option<PathBuf>,
    /// Only measure the migration of a store with so many versions, on an optimised build
    #[arg(long, value_name = "N")]
    versions: Option<u64>,
    /// Only build the earlier release
    #[arg(long, conflicts_with_all = ["release", "versions"])]
    build_only: bool,
    /// For pytest, after `--`
    #[arg(last = true)]
    arguments: Vec<String>,
}

pub fn run(options: &Options) -> Result<()> {
    let mut runner = Runner::new()?;
    let release = match &options.release {
        Some(folder) => folder.canonicalize().with_context(|| format!("cannot find {}", folder.display()))?,
        None => build_release(&runner)?,
    };
    println!("The earlier release is in {}.", release.display());
    if options.build_only {
        return Ok(());
    }
    setup::python_package(&mut runner)?;

    let mut pytest = runner.command("pytest");
    pytest.current_dir(root().join("bindings-python/upgrade"));
    // With `=`, since pytest takes a bare path for a place to find tests in before it knows these options.
    pytest.arg(format!("--release={}", release.display()));
    let server = options.versions.is_none().then(keepfor_test_postgres::Server::start);
    if let Some(server) = &server {
        pytest.args(["--ignore=test_size.py", &format!("--postgres={}", server.url("postgres"))]);
        pytest.arg(format!("--command={}", runner.built.join("keepfor").display()));
    }
    if let Some(versions) = options.versions {
        runner.quietly(runner.command("cargo").args(["build", "--release", "-p", "keepfor-cli"]))?;
        pytest.args(["test_size.py", "--capture=no", &format!("--versions={versions}")]);
        pytest.arg(format!("--command={}", runner.built.with_file_name("release").join("keepfor").display()));
    }
    ensure!(pytest.args(&options.arguments).status().context("cannot run pytest")?.success(), "the tests failed");
    Ok(())
}

/// Keeps the package and the command for the next time, and nothing else of the build.
fn build_release(runner: &Runner) -> Result<PathBuf> {
    let kept = runner.built.with_file_name(format!("released-{RELEASED_COMMIT}"));
    if kept.exists() {
        return Ok(kept);
    }
    println!("Building commit {RELEASED_COMMIT}, which takes some minutes.");
    let work = kept.with_extension("building");
    let (archive, source, draft) = (work.join("source.tar"), work.join("source"), work.join("draft"));
    fs::create_dir_all(&source)?;
    runner
        .quietly(runner.command("git").args(["archive", RELEASED_COMMIT, "--output"]).arg(&archive))
        .context("this needs a clone with the project's history")?;
    runner.quietly(runner.command("tar").arg("-xf").arg(&archive).current_dir(&source))?;
    let mut cargo = runner.command("cargo");
    cargo.args(["build", "--locked", "-p", "keepfor-python", "-p", "keepfor-cli", "--target-dir", "target"]);
    runner.quietly(cargo.current_dir(&source))?;

    let built = source.join("target/debug");
    let library = built.join(format!("{}keepfor_python{}", consts::DLL_PREFIX, consts::DLL_SUFFIX));
    if draft.exists() {
        fs::remove_dir_all(&draft)?;
    }
    fs::rename(source.join("bindings-python/python"), &draft)?;
    fs::copy(library, draft.join("keepfor/_native.abi3.so"))?;
    fs::copy(built.join("keepfor"), draft.join("keepfor-cli"))?;
    fs::rename(draft, &kept)?;
    fs::remove_dir_all(work)?;
    Ok(kept)
}
