//! Installs the programs that the checks need and that neither cargo, pip nor npm brings.

use std::{fs, path::Path};

use self::Source::{CondaForge, Debian};
use super::{
    Runner, is_ci,
    kotlin::{GSON, JNA},
    runner::conda_prefix,
};

#[derive(PartialEq)]
enum Source {
    CondaForge,
    Debian,
}

struct Package {
    source: Source,
    name: &'static str,
    /// The steps that use it.
    steps: &'static [&'static str],
    is_installed: fn(&Runner) -> bool,
}

const fn package(
    source: Source,
    name: &'static str,
    steps: &'static [&'static str],
    is_installed: fn(&Runner) -> bool,
) -> Package {
    Package { source, name, steps, is_installed }
}

const PACKAGES: &[Package] = &[
    package(CondaForge, "actionlint", &["actionlint"], |it| it.has("actionlint")),
    package(CondaForge, "cargo-deny", &["deny"], |it| it.has("cargo-deny")),
    package(CondaForge, "kotlin", &["kotlin"], |it| it.has("kotlinc")),
    package(CondaForge, "temporalio-cli", &["pytest"], |it| it.has("temporal")),
    package(CondaForge, "vault", &["rust"], |it| it.has("vault")),
    package(Debian, "chromium", &["rust", "pytest"], |it| it.has("chromium")),
    package(Debian, "golang-go", &["rust"], |it| it.has("go")),
    package(Debian, "golang-golang-x-mod-dev", &["rust"], |_| exists("/usr/share/gocode/src/golang.org/x/mod/sumdb")),
    package(Debian, "libgoogle-gson-java", &["kotlin"], |_| exists(GSON)),
    package(Debian, "libjna-java", &["kotlin"], |_| exists(JNA)),
    package(Debian, "openssl", &["rust"], |it| it.has("openssl")),
    package(Debian, "pgbouncer", &["rust", "pytest", "node"], |it| {
        it.has("pgbouncer") || exists("/usr/sbin/pgbouncer")
    }),
    package(Debian, "postgresql", &["rust", "pytest", "node"], has_postgres),
    package(Debian, "python3-venv", &["ruff", "mypy", "pytest", "node", "packages"], has_venv),
];

fn exists(path: &str) -> bool {
    Path::new(path).exists()
}

fn has_postgres(runner: &Runner) -> bool {
    let mut versions = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    runner.has("initdb") || versions.any(|version| version.path().join("bin/initdb").exists())
}

fn has_venv(runner: &Runner) -> bool {
    runner.command("python3").args(["-c", "import ensurepip"]).output().is_ok_and(|output| output.status.success())
}

/// Installs what the steps lack, where it can. If anything is still missing, the answer says how to add it.
pub fn install(runner: &Runner, steps: &[&str]) -> Option<String> {
    let missing = |source: Source| -> Vec<&str> {
        let is_wanted = |package: &&Package| steps.iter().any(|step| *step == "setup" || package.steps.contains(step));
        let wanted = PACKAGES.iter().filter(|package| package.source == source).filter(is_wanted);
        wanted.filter(|package| !(package.is_installed)(runner)).map(|package| package.name).collect()
    };
    let is_root = runner.command("id").arg("-u").output().is_ok_and(|output| output.stdout == b"0\n");
    // On a person's own machine, using sudo is their decision.
    if runner.has("apt-get") && (is_root || is_ci()) {
        attempt(runner, &apt_commands(&missing(Debian), is_root));
    }
    if runner.has("micromamba") {
        attempt(runner, &micromamba_commands(&missing(CondaForge)));
    }

    let (debian, conda_forge) = (missing(Debian), missing(CondaForge));
    let mut commands = micromamba_commands(&conda_forge);
    let mut advice = Vec::new();
    if runner.has("apt-get") {
        commands.extend(apt_commands(&debian, is_root));
    } else if !debian.is_empty() {
        advice.push(format!("Install what your system has for these Debian packages: {}.", debian.join(", ")));
    }
    if !conda_forge.is_empty() && !runner.has("micromamba") {
        advice.push("There is no micromamba: see https://mamba.readthedocs.io, or use conda in its place.".to_owned());
    }
    if !commands.is_empty() {
        let line = Vec::from_iter(commands.iter().map(|words| shell_line(words))).join(" && ");
        advice.push(format!("This command adds the programs that are missing:\n  {line}"));
    }
    (!advice.is_empty()).then(|| advice.join("\n"))
}

fn apt_commands(packages: &[&str], is_root: bool) -> Vec<Vec<String>> {
    if packages.is_empty() {
        return Vec::new();
    }
    let apt: &[&str] = if is_root { &["apt-get"] } else { &["sudo", "apt-get"] };
    vec![words(&[apt, &["update"]]), words(&[apt, &["install", "--yes", "--no-install-recommends"], packages])]
}

fn micromamba_commands(packages: &[&str]) -> Vec<Vec<String>> {
    if packages.is_empty() {
        return Vec::new();
    }
    let prefix = conda_prefix();
    let action = if prefix.join("conda-meta").exists() { "install" } else { "create" };
    let prefix = prefix.to_string_lossy();
    let start = ["micromamba", action, "--yes", "--prefix", &prefix];
    vec![words(&[&start, &["--override-channels", "--channel", "conda-forge"], packages])]
}

fn words(parts: &[&[&str]]) -> Vec<String> {
    parts.concat().into_iter().map(str::to_owned).collect()
}

fn shell_line(words: &[String]) -> String {
    let quote = |word: &String| if word.contains(' ') { format!("\"{word}\"") } else { word.clone() };
    Vec::from_iter(words.iter().map(quote)).join(" ")
}

/// A failure is not the run's: the steps that do not need these programs can still pass.
fn attempt(runner: &Runner, commands: &[Vec<String>]) {
    for words in commands {
        println!("== {}", shell_line(words));
        let mut command = runner.command(&words[0]);
        if let Err(error) = runner.quietly(command.args(&words[1..]).env("DEBIAN_FRONTEND", "noninteractive")) {
            println!("   {error:#}");
        }
    }
}
