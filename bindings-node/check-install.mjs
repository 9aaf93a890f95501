// Installs the package into an empty project, then compiles and runs test/usage.mts there.
//
//   node bindings-node/check-install.mjs pack    from `npm pack` of what is already built
//   node bindings-node/check-install.mjs git     from a git URL, which builds the last commit

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const root = resolve(fileURLToPath(new URL("..", import.meta.url)));
const project = mkdtempSync(join(tmpdir(), "keepfor-install-"));
const run = (program, ...args) =>
  execFileSync(program, args, { cwd: project, encoding: "utf8", stdio: [0, "pipe", 2] });
const sources = {
  pack: () => `./${run("npm", "pack", "--silent", "--ignore-scripts", root).trim()}`,
  git: () => `git+${pathToFileURL(root)}#${run("git", "-C", root, "rev-parse", "HEAD").trim()}`,
};

try {
  if (!Object.hasOwn(sources, process.argv[2])) throw new Error("say `pack` or `git`");
  writeFileSync(join(project, "package.json"), "{}");
  run("npm", "install", "--no-audit", "--no-fund", sources[process.argv[2]](), "@types/node@20");
  for (const name of ["usage.mts", "tsconfig.json"]) {
    copyFileSync(new URL(`test/${name}`, import.meta.url), join(project, name));
  }
  execFileSync(join(root, "node_modules/.bin/tsc"), { cwd: project, stdio: "inherit" });
  run(process.execPath, "usage.mjs");
  run(process.execPath, "--eval", "require('node:assert').ok(require('keepfor').open)");
  console.log(`keepfor installs and runs from ${process.argv[2]}`);
} finally {
  rmSync(project, { recursive: true });
}
