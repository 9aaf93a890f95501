import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { runInNewContext } from "node:vm";

import { InvalidInput, KeepforError, NotFound, Refused, open, openInMemory, verifyReceipt } from "keepfor";

import { CALLS } from "../dist/generated/shapes.js";
import { LENA, MO, POLICY, WHY, collect, fresh, scratch } from "./support.mjs";

const INVALID = { name: "InvalidInput", code: "invalid_input", httpStatus: 400 };
const nested = (levels) => Array.from({ length: levels }).reduce((inner) => [inner], 0);

test("a missing address never becomes a job about nobody", async (t) => {
  const { kf, admin, start } = await fresh(t);
  const job = await start(LENA);
  const missing = [undefined, null, "", 7, {}, { kind: "person" }, { kind: "robot", id: "r" }, "\ud800"];
  const ways = missing.flatMap((subject) => [{ subject }, { subjects: [MO, subject] }]);
  for (const options of [...ways, { subjects: undefined }, { subjects: null }, { subjects: LENA }]) {
    assert.throws(() => kf.admitSync("concierge", options), INVALID);
    await assert.rejects(kf.admit("concierge", options), INVALID);
    await assert.rejects(kf.job("concierge", options), INVALID);
    await assert.rejects(job.child("concierge", options), INVALID);
  }
  await assert.rejects(collect(admin.audit.entries({ subject: undefined })), INVALID);
  await assert.rejects(admin.subjects.erase(undefined, WHY), INVALID);
});

test("options that are misspelt, misplaced or inherited are refused", async (t) => {
  const { kf, start } = await fresh(t);
  for (const options of [{ purpse: "help" }, { trigger: "fax" }, LENA, null, Object.create({ subject: LENA })]) {
    assert.throws(() => kf.admitSync("concierge", options), INVALID);
    await assert.rejects(kf.admit("concierge", options), INVALID);
  }
  const { memory } = await start(LENA);
  await assert.rejects(memory.write("x", { expect_version: 0 }), /unknown option `expect_version`.*expectVersion/);
  await assert.rejects(memory.write("x", {}, { key: "k" }), INVALID);
  await assert.rejects(memory.list({ limit: NaN }), INVALID);
  await assert.rejects(kf.actingAs("ines").subjects.erase(LENA), /`reason` is required/);
  await assert.rejects(open(scratch(t), { policy: POLICY, master_key: "k" }), INVALID);
  await assert.rejects(open(undefined, { policy: POLICY }), INVALID);
  await assert.rejects(openInMemory({ policy: POLICY, clock: () => 5 }), INVALID);
});

test("admitSync takes every option of admit, and answers alike", async (t) => {
  const { kf, admin } = await fresh(t);
  await admin.subjects.restrict(MO, WHY);
  const options = { purpose: "help", trigger: "chat", subject: { kind: "org", id: "acme" }, subjects: [LENA] };
  const names = CALLS["kf.admit"].fields.slice(1).map((field) => field.name);
  assert.deepEqual(Object.keys(options).toSorted(), names.toSorted());
  for (const given of [options, { ...options, subject: { kind: "person", id: MO } }]) {
    assert.deepEqual(kf.admitSync("concierge", given), await kf.admit("concierge", given));
  }
});

test("data comes back as it went in, and what JSON cannot hold is refused", async (t) => {
  const { memory } = await (await fresh(t)).start(LENA);
  const data = JSON.parse('{"snake_case": {"camelCase": [0.1, null, "😀\\u0000"]}, "__proto__": {"at": "2030-01-01"}}');
  for (const value of [data, nested(64), false]) {
    await memory.write({ key: "k", data: value });
    assert.deepEqual((await memory.read("k")).data, value);
  }
  await memory.write(runInNewContext('({ key: "realm", data: { a: [1] } })'));
  assert.deepEqual((await memory.read("realm")).data, { a: [1] });

  for (const bad of [1n, NaN, undefined, () => 1, Symbol("s"), new Date(), new Map(), Array(3), "\udc00"]) {
    await assert.rejects(memory.write({ data: { bad } }), INVALID);
    await assert.rejects(memory.list({ filter: { bad } }), INVALID);
  }
  assert.equal((await memory.list()).length, 2);
});

test("times are Dates, and bytes are Buffers", async (t) => {
  const { kf, start } = await fresh(t, { clock: () => new Date("2030-01-01T00:00:00.250Z") });
  const job = await start(LENA);
  const ends = new Date("2030-02-03T04:05:06.789Z");
  const record = await job.memory.read({ id: (await job.memory.write("x", { ends })).id });
  assert.deepEqual([record.createdAt, record.ends], [new Date("2030-01-01T00:00:00.250Z"), ends]);
  await assert.rejects(job.memory.write("x", { ends: new Date("never") }), INVALID);
  const part = new Uint8Array([9, 0, 255, 9]).subarray(1, 3);
  assert.deepEqual(await kf.unseal(await job.seal(part)), Buffer.from([0, 255]));
  await assert.rejects(job.seal("text"), INVALID);
});

test("a receipt and a checkpoint verify after any copying, and not after a change", async (t) => {
  const { kf, admin, start } = await fresh(t);
  await (await start(LENA)).memory.write("Mornings");
  const [erasure, key] = [await admin.subjects.erase(LENA, WHY), await kf.publicKey()];
  const checkpoint = await admin.audit.checkpoint();
  for (const copy of [(it) => ({ ...it }), structuredClone, (it) => JSON.parse(JSON.stringify(it))]) {
    assert.equal(verifyReceipt(copy(erasure).receipt, key), true);
    assert.equal((await admin.audit.verify(copy(checkpoint))).ok, true);
  }
  for (const forged of [{ ...erasure.receipt, found: false }, {}, null, undefined]) {
    assert.equal(verifyReceipt(forged, key), false);
  }
  assert.equal((await admin.audit.verify({ ...checkpoint, seq: 1 })).ok, false);
});

test("errors have their class and statuses, and name nobody", async (t) => {
  const { kf, admin, start } = await fresh(t);
  await admin.subjects.restrict(LENA, WHY);
  const refused = await start(LENA).catch((error) => error);
  assert.ok(refused instanceof Refused && refused instanceof KeepforError && refused instanceof Error);
  assert.deepEqual({ ...refused }, { code: "subject_restricted", httpStatus: 422, grpcStatus: "FAILED_PRECONDITION" });
  const invalid = await kf.job("concierge", { trigger: LENA }).catch((error) => error);
  assert.ok(invalid instanceof InvalidInput);
  assert.doesNotMatch(refused.stack + invalid.stack, /lena/);
  await assert.rejects(kf.tenant("other"), NotFound);
});

test("an import streams, reports bad items, and passes on its source's failure", async (t) => {
  const { admin, start } = await fresh(t, { durability: "normal" });
  const settings = { agent: "concierge", purpose: "help", ...WHY };
  async function* items() {
    yield { text: "no address", subject: undefined };
    for (let n = 0; n < 1100; n++) yield { text: `note ${n}`, key: `k${n}`, subject: LENA };
  }
  const report = await admin.memory.importRecords(items(), settings);
  assert.deepEqual([report.imported, report.failed, report.errors[0].line], [1100, 1, 1]);
  assert.equal((await (await start(LENA)).memory.read("k1099")).text, "note 1099");

  function* broken() {
    yield { text: "first" };
    throw new RangeError("the source broke");
  }
  await assert.rejects(admin.memory.importRecords(broken(), settings), RangeError);
  const endless = { [Symbol.iterator]: () => ({ next: () => ({ value: { text: "x" } }) }) };
  await assert.rejects(admin.memory.importRecords(endless, { ...settings, reason: "" }), INVALID);
});

test("a listing goes through every page", async (t) => {
  const { admin, start } = await fresh(t);
  const job = await start(LENA);
  for (let n = 0; n < 1100; n++) job.memory.readSync("k");
  const entries = await collect(admin.audit.entries({ event: "memory.read" }));
  assert.equal(new Set(entries.map((entry) => entry.seq)).size, 1100);
});

test("an export is written to a file URL, and its receipt verifies", async (t) => {
  const { kf, admin, parent, start } = await fresh(t);
  await (await start(LENA)).memory.write("Mornings");
  const file = join(parent, "lena.zip");
  const { receipt, leftOut } = await admin.subjects.export(LENA, pathToFileURL(file), { content: true });
  assert.deepEqual([existsSync(file), leftOut], [true, []]);
  assert.equal(verifyReceipt(JSON.parse(JSON.stringify(receipt)), await kf.publicKey()), true);
});
