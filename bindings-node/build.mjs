// Builds the native module into dist/. KEEPFOR_BUILD_PROFILE=dev gives a quicker build and a slower module.

import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, renameSync } from "node:fs";

const profile = process.env.KEEPFOR_BUILD_PROFILE ?? "release";
const cargo = spawnSync(
  "cargo",
  ["build", "--package", "keepfor-node", "--profile", profile, "--message-format", "json-render-diagnostics"],
  { cwd: new URL(".", import.meta.url), encoding: "utf8", stdio: ["ignore", "pipe", "inherit"], maxBuffer: Infinity },
);
if (cargo.error?.code === "ENOENT") {
  console.error(
    "Installing keepfor from its source compiles it, and there is no cargo on the path. " +
      "Install Rust (https://rustup.rs), or use the prebuilt packages that docs/install.md describes.",
  );
} else if (cargo.error) throw cargo.error;
if (cargo.status !== 0) process.exit(1);

const messages = cargo.stdout
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const [library] = messages.find((message) => message.target?.kind.includes("cdylib")).filenames;

const dist = new URL("dist/", import.meta.url);
mkdirSync(dist, { recursive: true });
// Writing over the module would crash any process that has it loaded.
copyFileSync(library, new URL("keepfor.new", dist));
renameSync(new URL("keepfor.new", dist), new URL("keepfor.node", dist));
