// Compiled and run from outside the checkout too, so it imports only the package.

import assert from "node:assert/strict";
import type { BatchReport, Consent, Erasure, Job, Record } from "keepfor";
import { Refused, memory, openInMemory, verifyCheckpoint, verifyReceipt } from "keepfor";

await using kf = await openInMemory({
  policy: {
    isolation: "strict",
    members: { ines: ["admin"] },
    legal_bases: { terms: "Our terms" },
    purposes: { help: { basis: "terms" } },
    agents: [{ name: "concierge", purposes: ["help"] }],
    person_memory: [{ agent: "concierge", purpose: "help" }],
  },
});
const about = { subject: "lena@example.com", purpose: "help" };

let finished: Job;
{
  await using job = await kf.job("concierge", about);
  await job.current(() => memory.write("Mornings", { key: "call" }));
  finished = job;
}
assert.equal((await finished.status()).outcome, "completed");
{
  using job = kf.jobSync("concierge", about);
  const record: Record | null = job.memory.readSync("call");
  assert.equal(record?.text, "Mornings");
  finished = job;
}
assert.equal(finished.statusSync().outcome, "completed");

const consent: Consent = await kf.person(about.subject).consent("help", { source: "the chat" });
assert.equal(consent.endedAt, null);
const batch = { subjects: [about.subject], reason: "asked", dryRun: true };
const preview: BatchReport = await kf.actingAs("ines").requests.batch("erasure", batch);
assert.equal(preview.rows[0]?.found, true);
assert.ok(verifyCheckpoint(await kf.actingAs("ines").audit.checkpoint(), await kf.publicKey()));

const erasure: Erasure = await kf.actingAs("ines").subjects.erase(about.subject, { reason: "asked" });
assert.ok(verifyReceipt(erasure.receipt, await kf.publicKey()));
assert.throws(() => kf.requireSync("nobody"), Refused);

// @ts-expect-error A subject that may be missing must be dealt with first.
await assert.rejects(kf.admit("concierge", { subject: undefined }));
// @ts-expect-error Every change needs a reason.
await assert.rejects(kf.actingAs("ines").subjects.erase(about.subject));
// @ts-expect-error Options are in camelCase.
await assert.rejects(kf.sweep({ dry_run: true }));
