import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";

import { ROOT } from "./support.mjs";

test("every limit holds in a process with one gibibyte", () => {
  // V8 reserves far more address space than it uses, so the cap is on writable memory.
  const script = join(ROOT, "bindings-node/test/limits.mjs");
  const output = execFileSync("sh", ["-c", 'ulimit -d 1048576 && exec "$@"', "sh", process.execPath, script]);
  assert.equal(output.toString(), "still working\n");
});
