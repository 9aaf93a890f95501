// An edge service that holds only a gate key. It turns away webhooks about people who must not be processed, and
// passes the rest to the worker.
//
//   node examples/node/edge.mjs DATA_DIR GATE_KEY_FILE WORKER_URL

import { readFileSync } from "node:fs";
import { openGate } from "keepfor";

import { serve } from "./serve.mjs";

const [store, keyFile, worker] = process.argv.slice(2);
const gate = await openGate(store, { gateKey: readFileSync(keyFile) });

serve(async (webhook) => {
  gate.requireSync("helper", { subject: webhook.email, purpose: "support", trigger: "webhook" });
  const response = await fetch(worker, { method: "POST", body: JSON.stringify(webhook) });
  return [response.status, await response.json()];
});
