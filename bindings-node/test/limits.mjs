// Each limit is exact, and what is far past one is refused before it is copied. `limits.test.mjs` runs this under a cap.

import assert from "node:assert/strict";

import { openInMemory, verifyReceipt } from "keepfor";

import { LENA, POLICY, WHY } from "./support.mjs";

const [KIB, MIB] = [1 << 10, 1 << 20];
const kf = await openInMemory({ policy: POLICY });
const job = await kf.job("concierge", { subject: LENA, purpose: "help" });
const [admin, { memory }] = [kf.actingAs("ines"), job];

const text = (size) => "x".repeat(size);
const many = (count, item) => Array(count).fill(item);
const names = (count) => Array.from({ length: count }, (_, number) => `name-${number}`);
const nested = (levels, width = 1) => Array.from({ length: levels }).reduce((inner) => many(width, inner), 0);

function refused(limit, call) {
  const expected = { code: "too_large", httpStatus: 413, message: new RegExp(`^.{0,200}limit of ${limit}.{0,100}$`) };
  return assert.rejects(async () => call(), expected);
}

async function whatCannotBeCopiedIsNot() {
  const huge = text(500 * MIB);
  await refused("1 MiB", () => memory.write(huge));
  await refused("1 MiB", () => kf.admitSync("concierge", { subject: huge }));
  await refused("1 MiB", () => memory.write({ data: [huge] }));
  await refused("64 MiB", () => job.step("read", { input: huge }));
  const bytes = new Uint8Array(200 * MIB);
  await refused("64 MiB", () => job.seal(bytes));
  await refused("64 MiB", () => kf.unseal(bytes));
  await refused("64 MiB", () => job.files.put("a", bytes));
  await refused("64 MiB", () => kf.copies.store(job.id, bytes));
}

async function oneLargeValueManyTimesOverIsBounded() {
  const tables = Object.fromEntries(names(10_000).map((name) => [name, [text(MIB)]]));
  for (const call of [
    () => memory.write("text", { labels: many(60_000, text(MIB)) }),
    () => memory.write("text", { embeddings: many(60_000, many(8192, 1)) }),
    () => kf.admitSync("concierge", { subjects: many(60_000, text(MIB)) }),
    () => kf.job("concierge", { subjects: many(60_000, "\0".repeat(MIB)) }),
    () => memory.writeMany(many(10_000, { text: text(MIB) })),
    () => memory.writeMany(many(10_000, { data: many(100_000, []) })),
    () => admin.inventory.checkHostTables(tables),
  ]) {
    await refused("64 MiB", call);
  }
}

async function anyJsonIsBounded() {
  const cyclic = {};
  cyclic.inner = [cyclic];
  for (const [limit, data] of [
    ["64 levels", cyclic],
    ["64 levels", nested(100_000)],
    ["1 MiB", nested(60, 2)],
    ["1 MiB", many(MIB, text(MIB))],
  ]) {
    await refused(limit, () => memory.write({ data }));
    await refused(limit, () => memory.writeMany([{ data }]));
    await refused(limit, () => memory.list({ filter: { data } }));
    await refused(limit, () => job.board.set("note", data));
    await refused(limit, () => admin.policy.apply({ members: data }, WHY));
    assert.equal((await admin.memory.importRecords([{ data }], { agent: "concierge", ...WHY })).failed, 1);
  }
  assert.equal(verifyReceipt(cyclic, await kf.publicKey()), false);
}

async function eachLimitIsExact() {
  for (const [limit, most, call] of [
    ["1 MiB", MIB, (size) => memory.write(text(size))],
    ["1 MiB", MIB / 2, (size) => memory.write("é".repeat(size))],
    ["1 MiB", MIB - 2, (size) => memory.write({ data: text(size) })],
    ["1 KiB", KIB, (size) => kf.admitSync("concierge", { subject: text(size) })],
    ["1 KiB", KIB, (size) => memory.write("text", { key: text(size) })],
    ["1 KiB", KIB, (size) => memory.write("text", { labels: [text(size)] })],
    ["1 KiB", KIB, (size) => memory.write("text", { namespace: [text(size)] })],
    ["16 KiB", 16 * KIB, (size) => admin.holds.place({ job: job.id, reason: text(size) })],
    ["16 namespace labels", 16, (count) => memory.write("text", { namespace: names(count) })],
    ["64 labels", 64, (count) => memory.write("text", { labels: names(count) })],
    ["64 levels", 64, (levels) => memory.write({ data: nested(levels) })],
    ["1000 subjects", 1000, (count) => kf.admit("concierge", { subjects: names(count) })],
    ["1000 subjects", 999, (count) => job.child("concierge", { subjects: names(count) })],
    ["8192 embedding dimensions", 8192, (count) => memory.write("text", { embedding: many(count, 1) })],
  ]) {
    await refused(limit, () => call(most + 1));
    await call(most);
  }
  await refused("64 MiB", () => job.seal(new Uint8Array(64 * MIB + 1)));
}

await whatCannotBeCopiedIsNot();
await oneLargeValueManyTimesOverIsBounded();
await anyJsonIsBounded();
await eachLimitIsExact();
console.log((await memory.read({ id: (await memory.write("still working")).id })).text);
