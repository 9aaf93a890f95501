// Installs keepfor in each way that a user can, outside the checkout, and runs the manual's quick starts there.
//
//   node packaging/check-install.mjs [--from FOLDER] [WAY...]
//
// Without a way, it tries the prebuilt files that `cargo xtask dist` left in target/dist. It needs `npm ci` first.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";

import { EXE, IS_WINDOWS, Project, ROOT, findNpm, findPython } from "./project.mjs";

const { values, positionals } = parseArgs({ options: { from: { type: "string" } }, allowPositionals: true });
const packages = resolve(values.from ?? join(ROOT, "target/dist"));
const [python, npmScript, node] = [findPython(), findNpm(), process.execPath];
const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
const PYTHON_PROGRAMS = IS_WINDOWS ? "venv/Scripts" : "venv/bin";

function file(pattern, subfolder = ".") {
  const folder = join(packages, subfolder);
  const found = readdirSync(folder).filter((name) => pattern.test(name));
  assert.equal(found.length, 1, `${folder} must have exactly one file that matches ${pattern}`);
  return join(folder, found[0]);
}

function gitUrl(project, separator) {
  return `git+${pathToFileURL(ROOT)}${separator}${project.run("git", "-C", ROOT, "rev-parse", "HEAD").trim()}`;
}

function seconds(action) {
  const started = performance.now();
  action();
  return (performance.now() - started) / 1000;
}

function pipInstall(project, ...args) {
  project.run(python, "-m", "venv", "venv");
  return seconds(() => project.run(project.path(PYTHON_PROGRAMS, `python${EXE}`), "-m", "pip", "install", ...args));
}

function npmInstall(project, ...args) {
  project.write("package.json", "{}");
  return seconds(() => project.run(node, npmScript, "install", "--no-audit", "--no-fund", ...args));
}

function unpackCommand(project) {
  const archive = file(/-(x86_64|aarch64)-.*\.(tar\.gz|zip)$/);
  return seconds(() => project.run(python, "-m", IS_WINDOWS ? "zipfile" : "tarfile", "--extract", archive, "unpacked"));
}

function tryCommand(project, program) {
  const keepfor = (...args) => project.run(program, "--dir", "store", "--as", "dana", ...args);
  const [alice, reason] = ["alice@example.com", ["--reason", "a trial"]];
  assert.equal(keepfor("--version").trim(), `keepfor ${version}`);
  keepfor("init", "--policy", "examples/keepfor.yaml");
  project.write("old.jsonl", JSON.stringify({ subject: alice, text: "Prefers e-mail" }));
  keepfor("memory", "import", "old.jsonl", "--agent", "helper", "--purpose", "support", ...reason);
  keepfor("subject", "find", alice);
  project.write("receipt.json", keepfor("subject", "erase", alice, "--yes", "--json", ...reason));
  keepfor("verify", "receipt.json", "--public-key", keepfor("public-key").trim());
  const afterwards = project.attempt(program, "--dir", "store", "--as", "dana", "subject", "find", alice);
  assert.equal(
    afterwards.status,
    4,
    `nothing may be found after the erasure\n${afterwards.stdout}${afterwards.stderr}`,
  );
}

function tryUnpackedCommand(project) {
  const [folder] = readdirSync(project.path("unpacked"));
  tryCommand(project, project.path("unpacked", folder, `keepfor${EXE}`));
}

function tryPython(project) {
  project.writeQuickStart("quick_start.py", "README.md", "python");
  assert.match(project.run(project.path(PYTHON_PROGRAMS, `python${EXE}`), "quick_start.py"), /Prefers e-mail/);
  tryCommand(project, project.path(PYTHON_PROGRAMS, `keepfor${EXE}`));
}

/** Python unwinds such a thread through the module, which crashes if that was linked with an unwinder of its own. */
function tryExitingDuringACall(project) {
  const script = [
    "import keepfor, threading, time",
    "memory = keepfor.open('busy', policy='examples/keepfor.yaml').job('helper').memory",
    "work = lambda: [memory.write('text') for _ in iter(int, 1)]",
    "[threading.Thread(target=work, daemon=True).start() for _ in range(4)]",
    "time.sleep(0.1)",
  ].join("; ");
  for (let run = 0; run < 5; run++) project.run(project.path(PYTHON_PROGRAMS, `python${EXE}`), "-c", script);
}

function tryNode(project) {
  project.writeQuickStart("quick-start.mjs", "docs/node.md", "js");
  assert.match(project.run(node, "quick-start.mjs"), /Prefers e-mail/);
  for (const name of ["usage.mts", "tsconfig.json"]) project.copy(`bindings-node/test/${name}`, name);
  project.run(node, join(ROOT, "node_modules/typescript/bin/tsc"), "--typeRoots", join(ROOT, "node_modules/@types"));
  project.run(node, "usage.mjs");
  project.run(node, "--eval", "require('node:assert').ok(require('keepfor').open)");
}

function tryNoScripts(project) {
  assert.equal(JSON.parse(readFileSync(project.path("node_modules/keepfor/package.json"), "utf8")).scripts, undefined);
}

/** Breaks the installation in each way that happens to users. The error must name the cause and the way out. */
function tryLoadingErrors(project) {
  const failure = (first = "") => project.attempt(node, "--eval", `${first}; require("keepfor")`).stderr;
  const name = readdirSync(project.path("node_modules")).find((folder) => folder.startsWith("keepfor-"));
  const elsewhere = 'Object.defineProperty(process, "arch", { value: "riscv64" })';
  assert.match(failure(elsewhere), /no prebuilt module for \w+-riscv64.*from its git URL/);
  project.write(`node_modules/${name}/keepfor.node`, "damaged");
  assert.match(failure(), new RegExp(`cannot load ${name} \\(.+\\)\\. Install keepfor again`, "s"));
  project.write(`node_modules/${name}/package.json`, '{ "version": "0.0.1" }');
  assert.match(failure(), new RegExp(`${name} is at 0.0.1\\. Install ${name}@${version}`));
  rmSync(project.path("node_modules", name), { recursive: true });
  assert.match(failure(), new RegExp(`${name}, which is not installed.*Install ${name}@${version}`));
}

/** Each `install` gives the seconds that it took. */
const WAYS = {
  wheel: {
    install: (project) => pipInstall(project, "--no-index", file(/\.whl$/)),
    trials: [tryPython, tryExitingDuringACall],
  },
  npm: {
    install: (project) => npmInstall(project, "--offline", file(/-node-.*\.tgz$/)),
    trials: [(project) => project.run(node, npmScript, "ci", "--offline"), tryNode, tryNoScripts],
  },
  "npm-registry": {
    install: (project) =>
      npmInstall(project, "--offline", file(/^keepfor-\d/, "npm-registry"), file(/^keepfor-\D/, "npm-registry")),
    trials: [tryNode, tryNoScripts, tryLoadingErrors],
  },
  command: { install: unpackCommand, trials: [tryUnpackedCommand] },
  sdist: {
    compiles: true,
    install: (project) => pipInstall(project, "--no-cache-dir", join(packages, `keepfor-${version}.tar.gz`)),
    trials: [tryPython],
  },
  "pip-git": {
    compiles: true,
    install: (project) => pipInstall(project, "--no-cache-dir", `${gitUrl(project, "@")}#subdirectory=bindings-python`),
    trials: [tryPython],
  },
  "npm-git": { compiles: true, install: (project) => npmInstall(project, gitUrl(project, "#")), trials: [tryNode] },
};

const chosen = positionals.length > 0 ? positionals : Object.keys(WAYS).filter((name) => !WAYS[name].compiles);
const unknown = chosen.find((name) => !Object.hasOwn(WAYS, name));
assert.equal(unknown, undefined, `there is no way \`${unknown}\`; the ways are ${Object.keys(WAYS).join(", ")}`);
for (const name of chosen) {
  const { compiles = false, install, trials } = WAYS[name];
  const project = new Project({ compiles });
  try {
    const took = install(project);
    for (const trial of trials) trial(project);
    console.log(`${name}: installs in ${took.toFixed(1)} s, and runs`);
  } finally {
    project.remove();
  }
}
