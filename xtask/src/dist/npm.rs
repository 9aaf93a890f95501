//! The npm packages. None has a script, whereas the checkout's own `package.json` compiles the module in one.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use serde_json::{Map, Value, json};

use super::{Build, Platform, Tools, VERSION, copy, platform::PLATFORMS};
use crate::{root, test::setup::NPM};

type Manifest = Map<String, Value>;

const MODULE: &str = "keepfor.node";

pub fn packages(tools: &Tools, build: &Build, out: &Path) -> Result<()> {
    let contents = tempfile::tempdir()?;
    let scripts = contents.path().join("bindings-node").join("dist");
    let mut tsc = tools.runner.command("node");
    tools.run(tsc.args(["node_modules/typescript/bin/tsc", "--project", "bindings-node", "--outDir"]).arg(&scripts))?;
    copy(&root().join("README.md"), &contents.path().join("README.md"))?;
    let common = common_manifest()?;

    // From a registry, npm takes the one platform's package that fits the machine.
    let for_registry = out.join("npm-registry");
    fs::create_dir_all(&for_registry)?;
    let mut main = common.clone();
    let platforms = PLATFORMS.iter().map(|platform| (platform.npm_package(), VERSION));
    main.insert("optionalDependencies".to_owned(), platforms.collect());
    pack(tools, contents.path(), main, &for_registry.join(format!("keepfor-{VERSION}.tgz")))?;
    platform_package(tools, build, &for_registry)?;

    // Without a registry `npm ci` would miss the other platforms' packages, so this one has the module inside.
    copy(&build.library("keepfor_node"), &scripts.join(MODULE))?;
    let file = out.join(format!("keepfor-{VERSION}-node-{}.tgz", build.platform.node_name()));
    pack(tools, contents.path(), limited_to(build.platform, common), &file)
}

fn platform_package(tools: &Tools, build: &Build, out: &Path) -> Result<()> {
    let (contents, platform) = (tempfile::tempdir()?, build.platform);
    copy(&build.library("keepfor_node"), &contents.path().join(MODULE))?;
    let manifest = serde_json::from_value(json!({
        "name": platform.npm_package(),
        "version": VERSION,
        "description": format!("The native module of the package keepfor, for {}", platform.target),
        "main": MODULE,
    }))?;
    let file = out.join(format!("{}-{VERSION}.tgz", platform.npm_package()));
    pack(tools, contents.path(), limited_to(platform, manifest), &file)
}

fn common_manifest() -> Result<Manifest> {
    let mut manifest: Manifest = serde_json::from_slice(&fs::read(root().join("package.json"))?)?;
    let is_current = manifest.get("version").is_some_and(|version| version == VERSION);
    ensure!(is_current, "package.json must have the workspace's version, {VERSION}");
    manifest.retain(|key, _| !["scripts", "devDependencies", "prettier"].contains(&key.as_str()));
    Ok(manifest)
}

fn limited_to(platform: &Platform, mut manifest: Manifest) -> Manifest {
    manifest.insert("os".to_owned(), json!([platform.os]));
    manifest.insert("cpu".to_owned(), json!([platform.cpu]));
    if platform.is_linux() {
        manifest.insert("libc".to_owned(), json!(["glibc"]));
    }
    manifest
}

fn pack(tools: &Tools, contents: &Path, manifest: Manifest, file: &Path) -> Result<()> {
    fs::write(contents.join("package.json"), format!("{:#}\n", Value::Object(manifest)))?;
    let packed = tempfile::tempdir()?;
    let mut npm = tools.runner.command(NPM);
    tools.run(npm.args(["pack", "--pack-destination"]).arg(packed.path()).current_dir(contents))?;
    copy(&fs::read_dir(&packed)?.next().context("npm made no tarball")??.path(), file)
}
