// A LangGraph.js graph whose long-term memory is governed, and erased with the person.
//
//   node examples/node/langgraph.mjs

import { Annotation, START, StateGraph } from "@langchain/langgraph";
import { openInMemory } from "keepfor";
import { KeepforStore } from "keepfor/langgraph";

const graph = new StateGraph(Annotation.Root({ said: Annotation(), reply: Annotation() }))
  .addNode("answer", async ({ said }, { store }) => {
    const earlier = await store.get(["chat"], "last");
    await store.put(["chat"], "last", { said });
    return { reply: earlier ? `Last time you said: ${earlier.value.said}` : "Nice to meet you." };
  })
  .addEdge(START, "answer")
  .compile({ store: new KeepforStore() });

const kf = await openInMemory({ policy: new URL("../keepfor.yaml", import.meta.url) });

async function turn(subject, said) {
  const job = await kf.job("helper", { subject, purpose: "support" });
  const { reply } = await job.run(({ signal }) => graph.invoke({ said }, { signal }));
  console.log(reply);
}

await turn("alice@example.com", "I moved to Lyon");
await turn("alice@example.com", "Hello again");
await kf.actingAs("dana").subjects.erase("alice@example.com", { reason: "request 114" });
await turn("alice@example.com", "Remember me?");
