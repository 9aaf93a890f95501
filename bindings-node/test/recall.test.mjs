import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";

import { InvalidInput, openInMemory } from "keepfor";

import { LENA, POLICY, WHY, fresh } from "./support.mjs";

const embed = (texts) => texts.map((text) => (/tea|drink/i.test(text) ? [1, 0] : Float32Array.of(0, 1)));
const embedLater = async (texts) => setImmediate(embed(texts));
const INTO = { agent: "concierge", purpose: "help", ...WHY };

test("an async embedder serves writes, imports and queries", async (t) => {
  const { start, admin } = await fresh(t, { embedder: embedLater, indexBudget: 0 });
  const { memory } = await start(LENA);
  await admin.memory.importRecords([{ subject: LENA, text: "Tea" }], INTO);
  await memory.write("Mornings");
  assert.equal((await memory.recall("drink"))[0].text, "Tea");
  assert.equal((await memory.recall({ embedding: [0, 1] }))[0].text, "Mornings");
  assert.throws(() => memory.writeSync("Evenings"), /cannot wait for an async embedder/);
});

test("a plain embedder serves Sync calls too", async (t) => {
  const { memory } = await (await fresh(t, { embedder: embed })).start(LENA);
  memory.writeSync("Tea");
  await memory.write("Mornings");
  assert.equal(memory.recallSync("drink")[0].text, "Tea");
});

test("a write can be kept from the embedder", async (t) => {
  const { memory } = await (await fresh(t, { embedder: embed })).start(LENA);
  await memory.write("Tea", { embed: false });
  await memory.writeMany([{ text: "Tea", embed: false }, { text: "Mornings" }]);
  assert.deepEqual(
    (await memory.recall({ embedding: [1, 1] })).map(({ text }) => text),
    ["Mornings"],
  );
});

test("what an embedder throws reaches the caller, and nothing is stored", async (t) => {
  const failure = new RangeError("over quota");
  const fail = () => {
    throw failure;
  };
  let embedder = fail;
  const { memory } = await (await fresh(t, { embedder: (texts) => embedder(texts) })).start(LENA);
  assert.throws(() => memory.writeSync("Tea"), failure);
  embedder = async () => fail();
  await assert.rejects(memory.write("Tea"), failure);
  for (const answer of [undefined, [], [1, 0], [["1"]], [[Number.NaN]]]) {
    embedder = () => answer;
    await assert.rejects(memory.write("Tea"), InvalidInput);
  }
  assert.deepEqual(await memory.list(), []);
});

test("a store closes on the event loop while a call waits for its embedder", async () => {
  const kf = await openInMemory({
    policy: POLICY,
    embedder: (texts) => {
      kf[Symbol.dispose]();
      return embed(texts);
    },
  });
  await assert.rejects((await kf.job("concierge")).memory.write("Tea"), /closed/);
});

test("bad settings are refused", async () => {
  for (const options of [{ embedder: "model" }, { indexBudget: -1 }, { indexBudget: "1 GB" }]) {
    await assert.rejects(openInMemory({ policy: POLICY, ...options }), InvalidInput);
  }
});

test("an embedding of another length gives a warning", async (t) => {
  const { memory } = await (await fresh(t)).start(LENA);
  await memory.write("Tea", { embedding: [1, 0] });
  for (const recall of ["recall", "recallSync"]) {
    const warned = once(process, "warning");
    assert.deepEqual(await memory[recall]({ embedding: [1, 0, 0] }), []);
    assert.equal((await warned)[0].name, "KeepforWarning");
  }
});

test("an import takes numeric ids and Unix times", async (t) => {
  const { start, admin } = await fresh(t);
  const items = [
    { id: 1, key: 7, subject: 42, text: "Tea", createdAt: 1_600_000_000, updatedAt: 1_700_000_000_000 },
    { id: 2, key: "7", subject: "42", text: "Coffee", createdAt: new Date("2021-01-01") },
    { id: 2 ** 53, text: "Inexact" },
    { subject: Number.NaN, text: "Nobody's" },
  ];
  const { imported, outdated, failed } = await admin.memory.importRecords(items, INTO);
  assert.deepEqual([imported, outdated, failed], [1, 1, 2]);
  const record = await (await start("42")).memory.read("7");
  assert.deepEqual([record.text, record.createdAt], ["Tea", new Date(1_600_000_000_000)]);
});
