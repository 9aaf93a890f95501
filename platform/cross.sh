#!/bin/bash
# Checks other platforms from x86-64 Linux. It needs micromamba, and for `arm` Debian's qemu-user, gcc-aarch64-linux-gnu
# and libc6-dev-arm64-cross.
#
#   platform/cross.sh check        runs clippy on the whole workspace for Windows and macOS
#   platform/cross.sh arm [NAME…]  runs the tests of the engine, SQLite's store and this crate for Arm Linux, emulated
set -euo pipefail
cd "$(dirname "$0")/.."

# Takes a version of Rust that conda-forge has for these targets.
use_rust() {
  local version=$1 targets=("${@:2}")
  tools=$PWD/target/rust-$version
  if [ ! -x "$tools/bin/cargo" ]; then
    targets=("${targets[@]/#/rust-std-}")
    micromamba create --yes --prefix "$tools" --override-channels --channel conda-forge \
      "rust=$version" "${targets[@]/%/=$version}"
  fi
  export PATH=$tools/bin:$PATH CARGO_TARGET_DIR=$PWD/target/cross CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=cc
}

case ${1:-} in
  check)
    use_rust 1.96.0 x86_64-pc-windows-msvc aarch64-apple-darwin
    # There is no SDK for either, and nothing is linked, so the dependencies' C is compiled for no one.
    cat >"$tools/bin/no-cc" <<'SCRIPT'
#!/bin/bash
while [ $# -gt 0 ]; do
  case $1 in -o) : >"$2" ;; -Fo*) : >"${1#-Fo}" ;; -out:*) : >"${1#-out:}" ;; *.a) : >"$1" ;; esac
  shift
done
SCRIPT
    chmod +x "$tools/bin/no-cc"
    export TARGET_CC=no-cc TARGET_AR=no-cc CC_MASM_ASM=no-cc PYO3_CROSS_PYTHON_VERSION=3.11
    cargo clippy --locked --workspace --all-targets \
      --keep-going --target x86_64-pc-windows-msvc --target aarch64-apple-darwin -- -D warnings
    ;;
  arm)
    use_rust 1.94.0 aarch64-unknown-linux-gnu
    export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc QEMU_LD_PREFIX=/usr/aarch64-linux-gnu
    export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER=qemu-aarch64 KEEPFOR_EMULATOR=qemu-aarch64
    # Otherwise QEMU 7.2 can deadlock in its own allocator when a test forks.
    export G_SLICE=always-malloc
    # Unoptimised code is very slow under emulation. The tests of a read-only user cannot start themselves in it.
    cargo test --locked --ignore-rust-version --no-fail-fast --target aarch64-unknown-linux-gnu --tests \
      --config 'profile.dev.package."*".opt-level=1' --config profile.dev.package.keepfor-core.opt-level=1 \
      --package keepfor --package keepfor-store-sqlite --package keepfor-platform -- --skip read_only:: "${@:2}"
    ;;
  *)
    echo "give check or arm" >&2
    exit 2
    ;;
esac
