//! The platforms that have packages. `.github/workflows/release.yml` has a runner for each.

use std::env::consts;

/// The oldest that Rust supports. Wheels call it manylinux2014.
pub const OLDEST_GLIBC: &str = "2.17";
/// The first with Apple's own processors.
pub const OLDEST_MACOS: &str = "11.0";

pub struct Platform {
    /// Rust's name for it.
    pub target: &'static str,
    /// Node's `process.platform`.
    pub os: &'static str,
    /// Node's `process.arch`.
    pub cpu: &'static str,
}

pub static PLATFORMS: [Platform; 5] = [
    Platform { target: "aarch64-apple-darwin", os: "darwin", cpu: "arm64" },
    Platform { target: "x86_64-apple-darwin", os: "darwin", cpu: "x64" },
    Platform { target: "aarch64-unknown-linux-gnu", os: "linux", cpu: "arm64" },
    Platform { target: "x86_64-unknown-linux-gnu", os: "linux", cpu: "x64" },
    Platform { target: "x86_64-pc-windows-msvc", os: "win32", cpu: "x64" },
];

impl Platform {
    pub fn current() -> Option<&'static Self> {
        let system = match consts::OS {
            "linux" if cfg!(target_env = "gnu") => "unknown-linux-gnu",
            "macos" => "apple-darwin",
            "windows" if cfg!(target_env = "msvc") => "pc-windows-msvc",
            _ => return None,
        };
        let target = format!("{}-{system}", consts::ARCH);
        PLATFORMS.iter().find(|platform| platform.target == target)
    }

    pub fn is_linux(&self) -> bool {
        self.os == "linux"
    }

    pub fn is_windows(&self) -> bool {
        self.os == "win32"
    }

    /// `bindings-node/lib/loading.ts` looks for this name.
    pub fn npm_package(&self) -> String {
        format!("keepfor-{}", self.node_name())
    }

    /// As napi-rs names it.
    pub fn node_name(&self) -> String {
        let abi = match self.os {
            "linux" => "-gnu",
            "win32" => "-msvc",
            _ => "",
        };
        format!("{}-{}{abi}", self.os, self.cpu)
    }
}
