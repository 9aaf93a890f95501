# Builds every package, installs and tries it, and keeps the files with the run. It publishes nothing.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  packages:
    name: ${{ matrix.platform }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        # The platforms in xtask/src/dist/platform.rs.
        include:
          - { platform: linux-x64, runner: ubuntu-24.04 }
          - { platform: linux-arm64, runner: ubuntu-24.04-arm }
          - { platform: macos-arm64, runner: macos-15 }
          - { platform: macos-x64, runner: macos-15-intel }
          - { platform: windows-x64, runner: windows-2025 }
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # The oldest versions that the packages support.
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: "20"
          package-manager-cache: false
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile minimal --no-self-update
      - run: cargo xtask dist
      - name: Install and try each prebuilt package, with no Rust on the path
        run: node packaging/check-install.mjs
      - name: Compile and try the sdist and the git URLs
        if: matrix.platform == 'linux-x64'
        run: node packaging/check-install.mjs sdist pip-git npm-git
        env:
          KEEPFOR_BUILD_PROFILE: dev
          MATURIN_PEP517_ARGS: --profile dev
      - uses: actions/upload-artifact@v4
        with:
          name: keepfor-${{ matrix.platform }}
          path: target/dist/
          if-no-files-found: error
