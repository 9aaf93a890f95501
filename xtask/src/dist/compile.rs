//! The one release build that every package is made from.

use anyhow::{Context, Result, ensure};

use super::{
    Build, Platform, Tools,
    platform::{OLDEST_GLIBC, OLDEST_MACOS},
};

/// Built apart, each would get its own features, and so compile the engine again.
const PACKAGES: [&str; 3] = ["keepfor-cli", "keepfor-node", "keepfor-python"];

pub fn release(tools: &Tools, platform: &'static Platform) -> Result<Build> {
    let mut cargo = if platform.is_linux() {
        // Zig links against an old glibc, whichever one this machine has.
        let mut cargo = tools.command("cargo-zigbuild");
        cargo.args(["zigbuild", "--target", &format!("{}.{OLDEST_GLIBC}", platform.target)]);
        cargo.env("CARGO_ZIGBUILD_PYTHON_PATH", tools.path("python"));
        // Python ends a daemon thread by having glibc unwind it with libgcc. Zig's own unwinder would crash on that.
        let unwinder = tools.runner.quietly(tools.runner.command("cc").arg("-print-file-name=libgcc_s.so.1"))?;
        cargo.env("KEEPFOR_UNWINDER", unwinder.trim());
        cargo
    } else {
        let mut cargo = tools.runner.command("cargo");
        cargo.args(["build", "--target", platform.target]);
        cargo
    };
    if platform.is_windows() {
        // Otherwise the user would need the Visual C++ redistributable.
        cargo.args(["--config", &format!("target.{}.rustflags=['-Ctarget-feature=+crt-static']", platform.target)]);
    }
    cargo.env("MACOSX_DEPLOYMENT_TARGET", OLDEST_MACOS).env("PYO3_PYTHON", tools.path("python"));
    cargo.args(["--release", "--locked"]).args(PACKAGES.map(|package| format!("--package={package}")));
    ensure!(cargo.status().context("cannot run cargo")?.success(), "the build failed");

    let folder = tools.runner.built.with_file_name(platform.target).join("release");
    Ok(Build { platform, folder, is_portable: true })
}
