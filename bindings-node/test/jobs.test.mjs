import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setImmediate as nextTurn } from "node:timers/promises";

import { Denied, currentJob, memory, open, openGate, restore, testing } from "keepfor";

import { LENA, MO, POLICY, WHY, aborted, fresh } from "./support.mjs";

test("run makes the job current and finishes it", async (t) => {
  const { start } = await fresh(t);
  const [good, bad, kept] = await Promise.all([start(LENA), start(LENA), start(LENA)]);
  assert.equal(await good.run(() => nextTurn().then(currentJob)), good);
  await assert.rejects(
    bad.run(() => Promise.reject(new RangeError())),
    RangeError,
  );
  assert.equal(kept.current(currentJob), kept);
  const outcomes = await Promise.all([good, bad, kept].map(async (job) => (await job.status()).outcome));
  assert.deepEqual(outcomes, ["completed", "failed", null]);
  await assert.rejects(memory.write("x"), { code: "no_current_job" });
});

test("run gives its result even if the job was erased meanwhile", async (t) => {
  const { admin, start } = await fresh(t);
  const job = await start(LENA);
  assert.equal((await job.run(() => admin.subjects.erase(LENA, WHY))).status, "done");
  assert.equal(job.cancelled, true);
});

test("interleaved jobs each find their own memory", async (t) => {
  const { start } = await fresh(t);
  const converse = async (person) =>
    (await start(person)).run(async () => {
      for (let n = 0; n < 10; n++) await nextTurn(await memory.write(person, { key: `k${n}` }));
      return (await memory.list({ limit: 100 })).map((record) => record.text);
    });
  assert.deepEqual(await Promise.all([LENA, MO].map(converse)), [Array(10).fill(LENA), Array(10).fill(MO)]);
});

test("the signal of a restricted person's job aborts, and no other", async (t) => {
  const { admin, start } = await fresh(t);
  const [watched, late, other] = await Promise.all([start(LENA), start(LENA), start(MO)]);
  assert.deepEqual([watched.signal.aborted, other.signal.aborted, watched.cancelled], [false, false, false]);
  await admin.subjects.restrict(LENA, WHY);
  await Promise.all([aborted(watched.signal), aborted(late.signal)]);
  assert.deepEqual([watched.signal.reason.code, other.signal.aborted], ["job_cancelled", false]);
});

test("disposing finishes a job and closes a store", async (t) => {
  for (const dispose of [Symbol.dispose, Symbol.asyncDispose]) {
    const { kf, start } = await fresh(t);
    const job = await start(LENA);
    await job[dispose]();
    assert.equal((await job.status()).outcome, "completed");
    await kf[dispose]();
    assert.throws(() => kf.admitSync("concierge"), { name: "Unavailable", code: "closed" });
    await assert.rejects(job.status(), { code: "closed" });
  }
});

test("tenants are apart, and a key that is passed in is not copied", async (t) => {
  const masterKey = Buffer.alloc(32, 7);
  const { kf, dir, admin } = await fresh(t, { masterKey, ledger: false });
  const other = await kf.createTenant("other", POLICY);
  await admin.subjects.restrict(LENA, WHY);
  assert.deepEqual([other.tenantId, other.admitSync("concierge", { subject: LENA }).allowed], ["other", true]);
  await assert.rejects(admin.subjects.erase(LENA, WHY), { code: "ledger_unavailable" });
  assert.equal(existsSync(join(dir, "master.key")), false);
  await assert.rejects(open(dir, { masterKey: Buffer.alloc(32, 8) }), { name: "Integrity", code: "wrong_master_key" });
});

test("a restore keeps an erasure that came after the backup", async (t) => {
  const { kf, dir, parent, admin, start } = await fresh(t);
  for (const person of [LENA, MO]) await (await start(person)).memory.write(person);
  const [backup, target, masterKey] = [join(parent, "backup.tar.gz"), join(parent, "again"), join(dir, "master.key")];
  await kf.backup(backup);
  await admin.subjects.erase(LENA, WHY);
  const restored = await restore(backup, target, { masterKey, ledgers: [join(dir, "erasure-ledger.jsonl")] });
  assert.ok(restored.replayed > 0 && restored.takenAt instanceof Date);
  const again = await open(target, { masterKey });
  const records = await (await again.job("concierge", { purpose: "help" })).memory.list({ anyone: true });
  await again.close();
  assert.deepEqual([records.length, records[0].text], [1, MO]);
});

test("a gate sees a restriction at once, and stops when it is revoked", async (t) => {
  const { dir, admin } = await fresh(t);
  const gateKey = await admin.gates.issue("edge", WHY);
  const gate = await openGate(dir, { gateKey, timeout: 5000 });
  t.after(() => gate.close());
  assert.equal(gate.admitSync("concierge", { subject: LENA }).allowed, true);
  await admin.subjects.restrict(LENA, WHY);
  assert.throws(() => gate.requireSync("concierge", { subject: LENA }), { name: "Refused", httpStatus: 422 });
  await assert.rejects(gate.require("concierge", { subject: LENA }), { code: "subject_restricted" });
  assert.equal((await gate.admit("concierge", { subject: MO })).allowed, true);
  await admin.gates.revoke("edge", WHY);
  assert.throws(() => gate.admitSync("concierge", { subject: MO }), { code: "gate_revoked" });
  await assert.rejects(openGate(dir, { gateKey }), Denied);
  await assert.rejects(openGate(dir, { gateKey: Buffer.alloc(72) }), { code: "invalid_input" });
});

test("a plugin's test gets a current job about a person, and a clock", async () => {
  const kind = await testing.job(async (job) => {
    const written = await memory.write("By post", { key: "invoices" });
    assert.equal((await job.admin.subjects.find(job.subject)).counts.versions, 1);
    job.clock.advance(90 * 86_400_000 - 1);
    assert.equal((await memory.read("invoices")).text, "By post");
    job.clock.advance(1);
    assert.equal(await memory.read("invoices"), null);
    return written.kind;
  });
  assert.equal(kind, "person");
});
