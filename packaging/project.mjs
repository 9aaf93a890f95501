// An empty folder outside the checkout, in which to install a package and run it as its user would.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = resolve(fileURLToPath(new URL("..", import.meta.url)));
export const IS_WINDOWS = process.platform === "win32";
export const EXE = IS_WINDOWS ? ".exe" : "";

/** The interpreter itself, since a version manager's shim needs the path. */
export function findPython() {
  const asked = spawnSync(IS_WINDOWS ? "python" : "python3", ["-c", "import sys; print(sys.executable)"]);
  assert.equal(asked.status, 0, "there is no Python on the path");
  return asked.stdout.toString().trim();
}

/** npm's own script, which Node runs with no shell and no path. */
export function findNpm() {
  const script = IS_WINDOWS ? "node_modules/npm/bin/npm-cli.js" : "npm";
  const folders = [...process.env.PATH.split(delimiter), dirname(process.execPath)];
  const found = folders.map((folder) => join(folder, script)).filter((file) => existsSync(file));
  const npm = found.map((file) => realpathSync(file)).find((file) => file.endsWith("npm-cli.js"));
  assert.ok(npm, "there is no npm on the path");
  return npm;
}

export class Project {
  folder = mkdtempSync(join(tmpdir(), "keepfor-install-"));
  #environment;

  /** Unless it `compiles`, its path has no program at all, and so no Rust and no C compiler. */
  constructor({ compiles }) {
    const withheld = /^(PATH|PYTHONPATH|NODE_PATH|VIRTUAL_ENV|KEEPFOR_(?!BUILD_PROFILE).*)$/i;
    const inherited = Object.entries(process.env).filter(([name]) => !withheld.test(name));
    this.#environment = { ...Object.fromEntries(inherited), PATH: compiles ? process.env.PATH : this.path("empty") };
    mkdirSync(this.path("examples"));
    this.copy("examples/keepfor.yaml", "examples/keepfor.yaml");
  }

  path(...names) {
    return join(this.folder, ...names);
  }

  copy(fromCheckout, name) {
    copyFileSync(join(ROOT, fromCheckout), this.path(name));
  }

  write(name, text) {
    writeFileSync(this.path(name), text);
  }

  /** Saves the first block of code in that language from a page of the manual. */
  writeQuickStart(name, page, language) {
    const block = new RegExp(`^\`\`\`${language}\\r?\\n(.*?)^\`\`\``, "ms").exec(
      readFileSync(join(ROOT, page), "utf8"),
    );
    assert.ok(block, `${page} has no block of ${language}`);
    this.write(name, block[1]);
  }

  attempt(program, ...args) {
    const ran = spawnSync(program, args, {
      cwd: this.folder,
      env: this.#environment,
      encoding: "utf8",
      maxBuffer: Infinity,
    });
    if (ran.error) throw ran.error;
    return ran;
  }

  /** Gives its output, and throws if it fails. */
  run(program, ...args) {
    const { status, signal, stdout, stderr } = this.attempt(program, ...args);
    assert.equal(status, 0, `${[program, ...args].join(" ")} ended with ${status ?? signal}\n${stdout}${stderr}`);
    return stdout;
  }

  remove() {
    rmSync(this.folder, { recursive: true, maxRetries: 5 });
  }
}
