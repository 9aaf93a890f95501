import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";

import { Annotation, Command, START, StateGraph, interrupt } from "@langchain/langgraph";
import { KeepforCheckpointer } from "keepfor/langgraph";

import { LENA, MO, POLICY, ROOT, WHY, collect, fresh } from "./support.mjs";

process.env.LANGSMITH_TRACING = process.env.LANGCHAIN_TRACING_V2 = "false";

const THREAD = { configurable: { thread_id: "one" } };
const State = Annotation.Root({ said: Annotation({ reducer: (all, more) => [...all, ...more], default: () => [] }) });
const builder = (node, name = "node") => new StateGraph(State).addNode(name, node).addEdge(START, name);
const compiled = (node = () => ({})) => builder(node).compile({ checkpointer: new KeepforCheckpointer() });
const say = async (job, graph, text) => (await (await job).run(() => graph.invoke({ said: [text] }, THREAD))).said;

test("it passes LangGraph's validation suite, with nothing skipped", () => {
  const vitest = ["node_modules/vitest/vitest.mjs", "run", "--globals", "--reporter=json"];
  const options = { cwd: ROOT, encoding: "utf8", maxBuffer: Infinity };
  const only = ["--dir", "bindings-node/test", "--testTimeout=60000", "--hookTimeout=60000", "langgraph-validation"];
  const { stdout, stderr, status } = spawnSync(process.execPath, [...vitest, ...only], options);
  const tests = JSON.parse(stdout).testResults.flatMap((file) => file.assertionResults);
  const unpassed = tests.filter((it) => it.status !== "passed").map((it) => [it.fullName, it.failureMessages]);
  assert.deepEqual(unpassed, []);
  assert.ok(status === 0 && tests.length > 700, stderr);
});

test("people stay apart on one thread id, and an erasure takes the thread", async (t) => {
  const [{ start, admin }, graph] = [await fresh(t), compiled()];
  await Promise.all([say(start(LENA), graph, "peanuts"), say(start(MO), graph, "shellfish")]);
  assert.deepEqual(await say(start(LENA), graph, "sesame"), ["peanuts", "sesame"]);
  assert.deepEqual(await (await start(LENA)).memory.context(), []);
  await admin.subjects.erase(LENA, WHY);
  assert.deepEqual(await collect(new KeepforCheckpointer({ job: await start(LENA) }).list({})), []);
  assert.deepEqual(await say(start(MO), graph, "tea"), ["shellfish", "tea"]);
  await assert.rejects(graph.invoke({ said: ["outside a job"] }, THREAD), { code: "no_current_job" });
});

test("a large state in deeply nested subgraphs resumes in a later job, and is deleted whole", async (t) => {
  const [{ start }, large] = [await fresh(t), "大".repeat(400_000)];
  let inner = () => ({ said: [interrupt("sure?"), large] });
  for (const level of [1, 2, 3]) inner = builder(inner, `${level}${"大".repeat(120)}`).compile();
  const graph = compiled(inner);
  await (await start(LENA)).run(() => graph.invoke({ said: [] }, THREAD));
  await (await start(LENA)).run(() => graph.invoke(new Command({ resume: "yes" }), THREAD));
  await (
    await start(LENA)
  ).run(async ({ memory }) => {
    assert.deepEqual((await graph.getState(THREAD)).values.said, ["yes", large]);
    await graph.checkpointer.deleteThread("one");
    assert.deepEqual(await memory.list({ namespace: [".state"] }), []);
  });
});

test("a thread outlives its first checkpoints, and ends after its last", async (t) => {
  let now = Date.now();
  const [{ start, kf }, graph] = [await fresh(t, { clock: () => new Date(now) }), compiled()];
  const turnAfter = async (days, text) => {
    now += days * 86_400_000;
    await kf.sweep();
    return say(start(LENA), graph, text);
  };
  await turnAfter(0, "first");
  await turnAfter(60, "second");
  assert.deepEqual(await turnAfter(60, "third"), ["first", "second", "third"]);
  assert.deepEqual(await turnAfter(91, "fourth"), ["fourth"]);
});

test("a changed group is refused until the thread is carried over", async (t) => {
  const [{ kf, start, admin }, graph] = [await fresh(t, { policy: { ...POLICY, isolation: "strict" } }), compiled()];
  const both = () => kf.job("concierge", { subjects: [LENA, MO], purpose: "help" });
  await say(start(LENA), graph, "alone");
  await assert.rejects(say(both(), graph, "together"), { code: "thread_people_changed" });
  await (await both()).run(() => graph.checkpointer.carryOver("one"));
  assert.deepEqual(await say(both(), graph, "together"), ["alone", "together"]);
  await assert.rejects(say(start(LENA), graph, "alone again"), { code: "thread_people_changed" });
  await admin.subjects.erase(MO, WHY);
  assert.deepEqual(await say(start(LENA), graph, "afresh"), ["afresh"]);
});

test("the job can come from the run's config", async (t) => {
  const { kf, start } = await fresh(t);
  const checkpointer = new KeepforCheckpointer({ job: (config) => kf.resume(config.configurable.job) });
  const graph = builder(builder(() => ({ said: [] })).compile()).compile({ checkpointer });
  const turn = async (person, text) => {
    const configurable = { thread_id: "one", job: (await start(person)).id };
    return [...new Set((await graph.invoke({ said: [text] }, { configurable })).said)];
  };
  assert.deepEqual([await turn(LENA, "a"), await turn(MO, "b"), await turn(LENA, "c")], [["a"], ["b"], ["a", "c"]]);
  await (await start(LENA)).run(() => checkpointer.deleteThread("one"));
  assert.deepEqual(await turn(LENA, "d"), ["d"]);
  await assert.rejects(new KeepforCheckpointer({ job: () => undefined }).getTuple(THREAD), { code: "no_current_job" });
});
