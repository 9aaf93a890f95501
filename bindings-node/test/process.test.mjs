import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { stat } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { Worker } from "node:worker_threads";

import { memory } from "keepfor";

import { LENA, MO, ROOT, WHY, fresh } from "./support.mjs";

const ENTRY = JSON.stringify(createRequire(import.meta.url).resolve("keepfor"));

test("require and import give one copy", () => {
  assert.equal(createRequire(import.meta.url)("keepfor").memory, memory);
});

test("a process ends by itself with an open store, a sweeper and a watched job, but not before a call does", async (t) => {
  const { dir, start } = await fresh(t);
  const script = `
    require("keepfor").open(process.argv[1], { sweepEvery: 50 }).then(async (kf) => {
      const job = await kf.job("concierge", { subject: "${LENA}", purpose: "help" });
      job.signal.addEventListener("abort", () => {});
      job.memory.write("not awaited", { key: "k" });
    });`;
  execFileSync(process.execPath, ["--eval", script, dir], { cwd: ROOT, timeout: 60_000 });
  assert.equal((await (await start(LENA)).memory.read("k")).text, "not awaited");
});

test("calls that wait for a lock hold up neither the event loop nor libuv's pool", async (t) => {
  const { kf, dir, start } = await fresh(t, { durability: "normal" });
  const job = await start(LENA);
  const hold =
    "import sqlite3, sys; db = sqlite3.connect(sys.argv[1]); db.execute('BEGIN IMMEDIATE'); print(); input()";
  const holder = spawn("python3", ["-u", "-c", hold, join(dir, "keepfor.db")]);
  t.after(() => holder.kill());
  await once(holder.stdout, "data");
  let done = 0;
  const writes = Array.from({ length: 50 }, () => job.memory.write("waits").then(() => done++));
  await stat(dir);
  assert.deepEqual([(await kf.admit("concierge", { subject: MO })).allowed, done], [true, 0]);
  holder.stdin.end("\n");
  await Promise.all(writes);
  assert.equal((await job.memory.list({ limit: 100 })).length, 50);
});

test("thousands of calls at once all settle", async (t) => {
  const { kf, start } = await fresh(t, { durability: "normal" });
  const job = await start(LENA);
  const call = (_, n) => (n % 4 ? kf.admit("concierge", { subject: `p${n}` }) : job.memory.write("x", { key: "k" }));
  await Promise.all(Array.from({ length: 3000 }, call));
  assert.equal((await job.memory.read("k")).version, 750);
});

test("a worker thread resumes a job and hears of its cancellation", async (t) => {
  const { dir, admin, start } = await fresh(t);
  const job = await start(LENA);
  const script = `
    const { parentPort, workerData: [dir, id] } = require("node:worker_threads");
    const alive = setInterval(() => {}, 1000);
    require(${ENTRY}).open(dir).then(async (kf) => {
      const job = await kf.resume(id);
      job.signal.addEventListener("abort", () => { parentPort.postMessage("aborted"); clearInterval(alive); });
      parentPort.postMessage((await job.memory.write("from a worker")).version);
    });`;
  const run = () => new Worker(script, { eval: true, workerData: [dir, job.id] });
  const [worker, stopped] = [run(), run()];
  assert.deepEqual(await Promise.all([once(worker, "message"), once(stopped, "message")]), [[1], [1]]);
  // Its watcher outlives it, and must not take the process down.
  await stopped.terminate();
  const [heard, ended] = [once(worker, "message"), once(worker, "exit")];
  await admin.subjects.restrict(LENA, WHY);
  assert.deepEqual([await heard, await ended], [["aborted"], [0]]);
});
