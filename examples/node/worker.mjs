// Runs a job for each webhook, and stops it in flight if its person is restricted meanwhile.
//
//   node examples/node/worker.mjs DATA_DIR

import { setTimeout as sleep } from "node:timers/promises";
import { memory, open } from "keepfor";

import { serve } from "./serve.mjs";

const kf = await open(process.argv[2], { policy: new URL("../keepfor.yaml", import.meta.url) });

serve(async ({ email, text, seconds = 0 }) => {
  const job = await kf.job("helper", { subject: email, purpose: "support", trigger: "webhook" });
  return job.run(async ({ signal }) => {
    console.log(`started ${job.id}`);
    // A model call would take the signal in the same way.
    await sleep(seconds * 1000, undefined, { signal }).catch(() => signal.throwIfAborted());
    await memory.write(text);
    return [200, { remembered: (await memory.context()).length }];
  });
});
