//! Generates the Kotlin and Swift sources, and compiles and runs the Kotlin.

use std::{
    env::{self, consts},
    path::Path,
    process::Command,
};

use anyhow::{Result, ensure};

use super::{Runner, runner::conda_prefix, setup};

pub const JNA: &str = "/usr/share/java/jna.jar";
pub const GSON: &str = "/usr/share/java/gson.jar";
const JARS: [&str; 2] = [JNA, GSON];

pub fn tests(runner: &mut Runner) -> Result<()> {
    setup::build(runner)?;
    let out = tempfile::tempdir()?;
    let library = runner.built.join(format!("{}keepfor_uniffi{}", consts::DLL_PREFIX, consts::DLL_SUFFIX));
    let languages = ["--language", "kotlin", "--language", "swift", "--no-format", "--out-dir"];
    runner.quietly(runner.command("keepfor-bindgen").arg("generate").arg(library).args(languages).arg(out.path()))?;
    ensure!(out.path().join("KeepforKit.swift").is_file(), "no Swift source was generated");

    let programs = ["kotlinc", "kotlin"].into_iter().filter(|program| !runner.has(program));
    let missing: Vec<_> = programs.chain(JARS.into_iter().filter(|jar| !Path::new(jar).exists())).collect();
    if !missing.is_empty() {
        runner.skip(format!("the Kotlin tests: there is no {}", missing.join(", ")));
        return Ok(());
    }
    let classes = out.path().join("classes");
    let class_path = env::join_paths(JARS.iter().map(Path::new).chain([classes.as_path()]))?;
    let mut compile = kotlin_command(runner, "kotlinc");
    // The generated file is large, and the run is too short for the optimising JIT to pay.
    compile.args(["-J-Xmx2g", "-J-XX:TieredStopAtLevel=1", "-nowarn", "-cp"]).arg(&class_path).arg("-d").arg(&classes);
    runner.quietly(compile.arg(out.path().join("keepfor")).arg("bindings-uniffi/tests"))?;
    let mut run = kotlin_command(runner, "kotlin");
    run.arg(format!("-Djna.library.path={}", runner.built.display())).arg("-cp").arg(&class_path);
    runner.run(run.args(["MainKt", "scenarios"])).map(drop)
}

fn kotlin_command(runner: &Runner, program: &str) -> Command {
    let mut command = runner.command(program);
    if runner.find(program).is_some_and(|file| file.starts_with(conda_prefix())) {
        // conda-forge's Kotlin finds its libraries through this.
        command.env("CONDA_PREFIX", conda_prefix());
    }
    command
}
