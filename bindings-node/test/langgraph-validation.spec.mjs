// LangGraph's own suite for checkpointers, which needs Vitest. langgraph-checkpointer.test.mjs runs it.

import { deltaChannelHistoryTests, validate } from "@langchain/langgraph-checkpoint-validation";
import { openInMemory } from "keepfor";
import { KeepforCheckpointer } from "keepfor/langgraph";
import { afterAll } from "vitest";

import { POLICY } from "./support.mjs";

const kf = await openInMemory({ policy: POLICY });
afterAll(() => kf.close());

let people = 0;
const initializer = {
  checkpointerName: "keepfor",
  async createCheckpointer() {
    const job = await kf.job("concierge", { subject: `person-${people++}`, purpose: "help" });
    return new KeepforCheckpointer({ job });
  },
};
validate(initializer);
deltaChannelHistoryTests(initializer);
