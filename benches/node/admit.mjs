// admitSync beside cedar-wasm, whose policies are parsed beforehand and which is given only the two entities it needs.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import cedar from "@cedar-policy/cedar-wasm/nodejs";

import { open } from "../../bindings-node/dist/index.js";

const people = Array.from({ length: 1000 }, (_, n) => `person-${n}@example.com`);
const dir = mkdtempSync(join(tmpdir(), "keepfor-bench-"));
const kf = await open(dir, { policy: fileURLToPath(new URL("../../examples/keepfor.yaml", import.meta.url)) });
const restricted = people.filter((_, n) => n % 10 === 0);
await Promise.all(restricted.map((person) => kf.actingAs("dana").subjects.restrict(person, { reason: "benchmark" })));

cedar.preparsePolicySet("admission", {
  staticPolicies: readFileSync(new URL("../admission.cedar", import.meta.url), "utf8"),
});
const principal = { type: "Agent", id: "helper" };
const calls = people.map((id) => ({
  principal,
  action: { type: "Action", id: "start" },
  resource: { type: "Person", id },
  context: { purpose: "support" },
  preparsedPolicySetId: "admission",
  entities: [
    { uid: principal, attrs: { purposes: ["support"] }, parents: [] },
    { uid: { type: "Person", id }, attrs: { restricted: restricted.includes(id), objections: [] }, parents: [] },
  ],
}));

const sides = {
  ours: (n) => kf.admitSync("helper", { subject: people[n], purpose: "support" }).allowed,
  theirs: (n) => cedar.statefulIsAuthorized(calls[n]).response.decision === "allow",
};
const times = { ours: [], theirs: [] };
for (let round = 0; round < 50; round++) {
  for (const [side, allows] of Object.entries(sides)) {
    for (let n = 0; n < people.length; n++) {
      const start = performance.now();
      const allowed = allows(n);
      times[side].push((performance.now() - start) * 1000);
      assert.equal(allowed, n % 10 !== 0);
    }
  }
}

function summary(samples) {
  const sorted = samples.toSorted((a, b) => a - b);
  const at = (share) => sorted[Math.floor(sorted.length * share)];
  return { median: at(0.5), mean: sorted.reduce((sum, time) => sum + time) / sorted.length, p99: at(0.99) };
}

console.log(JSON.stringify({ work: "admitSync, Node", ours: summary(times.ours), theirs: summary(times.theirs) }));
await kf.close();
rmSync(dir, { recursive: true });
