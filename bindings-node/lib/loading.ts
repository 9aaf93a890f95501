/** Finds the native module: the one beside this file, or else the one in this platform's package. */

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

interface Manifest {
  version: string;
  optionalDependencies?: Record<string, string>;
}

const FROM_SOURCE = "install it from its git URL, which compiles it and needs Rust and a C compiler";

export function loadNativeModule(): unknown {
  if (existsSync(join(__dirname, "keepfor.node"))) return load("./keepfor.node");

  const { version, optionalDependencies: prebuilt } = require("../../package.json") as Manifest;
  if (!prebuilt) {
    throw new Error(
      "This copy of keepfor lacks its native module. Install keepfor again or, in a checkout, run `npm run prepare`.",
    );
  }
  const name = `keepfor-${platform()}`;
  if (!(name in prebuilt)) {
    const others = Object.keys(prebuilt).map((other) => other.replace("keepfor-", ""));
    throw new Error(
      `keepfor has no prebuilt module for ${platform()}, only for ${others.join(", ")}. Instead, ${FROM_SOURCE}.`,
    );
  }
  const remedy = `Install ${name}@${version}.`;
  const installed = installedVersion(name);
  if (installed === undefined) {
    throw new Error(
      `keepfor's native module is in the package ${name}, which is not installed. npm leaves it out with ` +
        `\`--omit=optional\`, or if node_modules or the lock file was made on another platform. ${remedy}`,
    );
  }
  if (installed !== version) throw new Error(`keepfor is at ${version}, but ${name} is at ${installed}. ${remedy}`);
  return load(name);
}

function load(module: string): unknown {
  try {
    return require(module);
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    const remedy = `Install keepfor again on this machine, or ${FROM_SOURCE}.`;
    throw new Error(`This system (${platform()}) cannot load ${module} (${reason}). ${remedy}`, { cause });
  }
}

function installedVersion(name: string): string | undefined {
  try {
    return (require(`${name}/package.json`) as Manifest).version;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "MODULE_NOT_FOUND") return undefined;
    throw error;
  }
}

function platform(): string {
  const system = `${process.platform}-${process.arch}`;
  if (process.platform === "win32") return `${system}-msvc`;
  if (process.platform === "linux") return `${system}-${usesMusl() ? "musl" : "gnu"}`;
  return system;
}

/** Asks which loader this process has mapped. `process.report` knows too, but can wait on DNS for each open socket. */
function usesMusl(): boolean {
  try {
    return readFileSync("/proc/self/maps", "latin1").includes("/ld-musl-");
  } catch {
    return false;
  }
}
