//! The npm packages: `keepfor` has the JavaScript, and a package for each platform has the native module.

use std::{fs, path::Path};

use anyhow::{Result, ensure};
use serde_json::{Map, Value, json};

use super::{Build, Tools, VERSION, copy, platform::PLATFORMS};
use crate::{root, test::setup::NPM};

/// The checkout's own `package.json` builds the module in a script, for those who install from git. This one runs none.
pub fn main_package(tools: &Tools, out: &Path) -> Result<()> {
    let contents = tempfile::tempdir()?;
    let mut tsc = tools.runner.command("node");
    tsc.args(["node_modules/typescript/bin/tsc", "--project", "bindings-node", "--outDir"]);
    tools.run(tsc.arg(contents.path().join("bindings-node").join("dist")))?;
    copy(&root().join("README.md"), &contents.path().join("README.md"))?;

    let mut manifest = checkout_manifest()?;
    manifest.retain(|key, _| !["scripts", "devDependencies", "prettier"].contains(&key.as_str()));
    let platforms = PLATFORMS.iter().map(|platform| (platform.npm_package(), VERSION));
    manifest.insert("optionalDependencies".to_owned(), platforms.collect());
    pack(tools, contents.path(), &manifest.into(), out)
}

pub fn platform_package(tools: &Tools, build: &Build, out: &Path) -> Result<()> {
    let (contents, platform) = (tempfile::tempdir()?, build.platform);
    copy(&build.library("keepfor_node"), &contents.path().join("keepfor.node"))?;
    let mut manifest = json!({
        "name": platform.npm_package(),
        "version": VERSION,
        "description": format!("The native module of the package keepfor, for {}", platform.target),
        "main": "keepfor.node",
        "files": ["keepfor.node"],
        "engines": checkout_manifest()?.get("engines"),
        "os": [platform.os],
        "cpu": [platform.cpu],
    });
    if platform.is_linux() {
        manifest["libc"] = json!(["glibc"]);
    }
    pack(tools, contents.path(), &manifest, out)
}

fn checkout_manifest() -> Result<Map<String, Value>> {
    let manifest: Map<String, Value> = serde_json::from_slice(&fs::read(root().join("package.json"))?)?;
    let is_current = manifest.get("version").is_some_and(|version| version == VERSION);
    ensure!(is_current, "package.json must have the workspace's version, {VERSION}");
    Ok(manifest)
}

fn pack(tools: &Tools, contents: &Path, manifest: &Value, out: &Path) -> Result<()> {
    fs::write(contents.join("package.json"), format!("{manifest:#}\n"))?;
    tools.run(tools.runner.command(NPM).args(["pack", "--pack-destination"]).arg(out).current_dir(contents))
}
