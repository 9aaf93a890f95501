import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { Annotation, InMemoryStore, START, StateGraph } from "@langchain/langgraph";
import { KeepforStore } from "keepfor/langgraph";

import { LENA, MO, ROOT, WHY, fresh } from "./support.mjs";

process.env.LANGSMITH_TRACING = process.env.LANGCHAIN_TRACING_V2 = "false";

/** It remembers what it is told, waits for `pause`, and answers with all that it can find. */
function graph(pause = () => {}) {
  return new StateGraph(Annotation.Root({ said: Annotation(), known: Annotation() }))
    .addNode("remember", async ({ said }, { store }) => {
      if (said) await store.put(["notes"], "latest", { said });
      await pause();
      return {};
    })
    .addNode("answer", async (_, { store }) => {
      const items = [await store.get(["notes"], "latest"), ...(await store.search([]))];
      return { known: items.map((item) => item?.value.said) };
    })
    .addEdge(START, "remember")
    .addEdge("remember", "answer")
    .compile({ store: new KeepforStore() });
}

test("two people interleaved on one graph see only their own", async (t) => {
  const { start } = await fresh(t);
  const waiting = [];
  const bothHaveWritten = () => new Promise((go) => waiting.push(go) === 2 && waiting.forEach((each) => each()));
  const shared = graph(bothHaveWritten);
  const turn = async (person) => (await (await start(person)).run(() => shared.invoke({ said: person }))).known;
  const [lena, mo] = await Promise.all([turn(LENA), turn(MO)]);
  assert.deepEqual({ lena, mo }, { lena: [LENA, LENA], mo: [MO, MO] });
  await assert.rejects(graph().invoke({ said: "outside a job" }), { code: "no_current_job" });
});

test("after an erasure nothing of the person's can be read back", async (t) => {
  const { admin, start } = await fresh(t);
  const turn = async (person, said) => (await (await start(person)).run(() => graph().invoke({ said }))).known;
  await turn(LENA, "I moved to Lyon");
  await turn(MO, "I like tea");
  const before = new KeepforStore({ job: await start(LENA) });
  assert.deepEqual(await before.listNamespaces(), [["notes"]]);
  await admin.subjects.erase(LENA, WHY);
  await assert.rejects(before.get(["notes"], "latest"), { code: "job_cancelled" });
  assert.deepEqual([await turn(LENA), await turn(MO)], [[undefined], ["I like tea", "I like tea"]]);
  const after = new KeepforStore({ job: await start(LENA) });
  assert.deepEqual([await after.listNamespaces(), await after.search([], { query: "Lyon" })], [[], []]);
});

const count = (text, word) => text.split(word).length - 1;
const embed = (text) => [count(text, "tea"), count(text, "rain"), 0.1];
const embeddings = { embedQuery: async (text) => embed(text), embedDocuments: async (texts) => texts.map(embed) };

async function exercise(store) {
  await store.put(["a", "x"], "one", { n: 1, text: "tea tea rain", skipped: undefined });
  await store.put(["a", "y", "x"], "two", { n: 2, text: "rain" });
  await store.put(["ab"], "three", { n: 3, text: "tea" });
  await store.put(["ab"], "four", { n: 4, text: "gone" });
  await store.put(["a", "x"], "one", { n: 5, text: "tea tea rain" });
  await store.delete(["ab"], "four");
  await store.delete(["ab"], "never there");
  const keys = async (...args) => (await store.search(...args)).map((item) => item.key);
  const filters = [{ n: 2 }, { n: { $gte: 3 } }, { n: { $ne: 2 } }, { n: { $in: [2, 3] } }, { n: { $nin: [2, 3] } }];
  const listings = [{}, { prefix: ["a", "*"] }, { suffix: ["x"] }, { maxDepth: 1 }, { limit: 1, offset: 1 }];
  return {
    got: [(await store.get(["a", "x"], "one")).value, await store.get(["ab"], "four")],
    under: (await keys(["a"])).toSorted(),
    filtered: await Promise.all(filters.map(async (filter) => (await keys([], { filter })).toSorted())),
    ranked: [await keys([], { query: "tea" }), await keys([], { query: "rain", limit: 1, offset: 1 })],
    namespaces: await Promise.all(listings.map((options) => store.listNamespaces(options))),
  };
}

test("it answers as LangGraph's own store does", async (t) => {
  const job = await (await fresh(t)).start(LENA);
  for (const index of [
    { dims: 3, embeddings },
    { dims: 3, embeddings, fields: ["text"] },
  ]) {
    assert.deepEqual(await exercise(new KeepforStore({ job, index })), await exercise(new InMemoryStore({ index })));
  }
  const byWords = await new KeepforStore({ job }).search(["a"], { query: "tea" });
  assert.deepEqual([byWords.length, byWords[0].key], [1, "one"]);
});

test("the example remembers, and forgets after the erasure", () => {
  const output = execFileSync(process.execPath, ["examples/node/langgraph.mjs"], { cwd: ROOT, encoding: "utf8" });
  assert.equal(output, "Nice to meet you.\nLast time you said: I moved to Lyon\nNice to meet you.\n");
});

test("what its index embeds is not embedded again", async (t) => {
  const { start } = await fresh(t, { embedder: () => assert.fail("embedded twice") });
  const store = new KeepforStore({ job: await start(LENA), index: { dims: 3, embeddings } });
  await store.put(["notes"], "one", { text: "tea" });
  await store.put(["notes"], "two", { text: "rain" });
  await store.put(["notes"], "unindexed", { text: "tea" }, false);
  await store.put(["notes"], "no indexed field", { text: "tea" }, ["title"]);
  const keys = (await store.search(["notes"], { query: "tea" })).map((item) => item.key);
  assert.deepEqual(keys, ["one", "two"]);
});

test("without an index, keepfor's embedder ranks all but unindexed items", async (t) => {
  const asked = [];
  const embedder = (texts) => {
    asked.push(...texts);
    return texts.map((text) => [Number(["espresso", "coffee"].includes(text)), 0.1]);
  };
  const store = new KeepforStore({ job: await (await fresh(t, { embedder })).start(LENA) });
  await store.put(["notes"], "espresso", { text: "espresso" });
  await store.put(["notes"], "water", { text: "water" });
  await store.put(["notes"], "private", { text: "private" }, false);
  const keys = (await store.search(["notes"], { query: "coffee" })).map((item) => item.key);
  assert.deepEqual({ keys, asked }, { keys: ["espresso", "water"], asked: ["espresso", "water", "coffee"] });
});
