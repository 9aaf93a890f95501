import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { Worker } from "node:worker_threads";

import { LENA, ROOT, WHY, fresh } from "./support.mjs";

const ENTRY = JSON.stringify(createRequire(import.meta.url).resolve("keepfor"));
const LEDGER = "erasure-ledger.jsonl";

test("stats count calls and refusals, and read the store", async (t) => {
  const { kf, admin, start } = await fresh(t);
  const job = await start(LENA);
  await job.memory.write("one");
  job.memory.writeSync("two");
  await admin.subjects.restrict(LENA, WHY);
  assert.equal(kf.admitSync("concierge", { subject: LENA }).allowed, false);
  await kf.sweep();
  const { calls, refusals, store, storeError } = await kf.stats();
  assert.deepEqual([calls["job.memory.write"].count, refusals], [2, { subject_restricted: 1 }]);
  assert.deepEqual([store.ledgerLag, store.lastSweep instanceof Date, storeError], [0, true, null]);
});

const ENDINGS = {
  "an async call": `kf.actingAs("ines").subjects.restrict("${LENA}", { reason: "asked" })`,
  "Sync calls": `const { memory } = kf.jobSync("concierge", { subject: "${LENA}", purpose: "help" });
    memory.forgetSync(memory.writeSync("lena's").id);
    kf[Symbol.dispose]()`,
};

for (const [name, ending] of Object.entries(ENDINGS)) {
  test(`a script that ends with ${name} prints each warning once, and names nobody`, async (t) => {
    const { dir } = await fresh(t);
    rmSync(join(dir, LEDGER));
    const script = `
      require("keepfor").open(process.argv[1]).then((kf) => setTimeout(() => {
        ${ending};
      }, 10));`;
    const { status, stderr } = spawnSync(process.execPath, ["--eval", script, dir], { cwd: ROOT, timeout: 60_000 });
    const warnings = String(stderr).match(/(?<=KeepforWarning: ).{18}/g);
    assert.deepEqual([status, warnings], [0, ["the erasure ledger", "a change is applie"]]);
    assert.doesNotMatch(String(stderr), /lena|ines/);
  });
}

test("a sweeper warns the worker that opened its store, and may outlive it", async (t) => {
  const { dir } = await fresh(t);
  const script = `
    const { parentPort, workerData } = require("node:worker_threads");
    setInterval(() => {}, 1000);
    process.on("warning", ({ name, message }) => parentPort.postMessage([name, message.split(":")[0]]));
    require(${ENTRY}).open(workerData, { sweepEvery: 10 }).then((kf) => parentPort.postMessage((globalThis.kf = kf).warnings));`;
  const run = () => new Worker(script, { eval: true, workerData: dir, stderr: true });
  const [worker, stopped] = [run(), run()];
  t.after(() => worker.terminate());
  assert.deepEqual(await Promise.all([once(worker, "message"), once(stopped, "message")]), [[[]], [[]]]);
  const heard = once(worker, "message");
  rmSync(join(dir, LEDGER));
  await stopped.terminate();
  assert.deepEqual(await heard, [["KeepforWarning", "the sweep goes on without the ledger"]]);
  await worker.terminate();
});
