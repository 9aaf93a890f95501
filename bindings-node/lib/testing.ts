/** A job for a plugin's own tests, on a store in memory. */

import type { Actor } from "./generated/calls.js";
import type { Embedder } from "./embedding.js";
import type { Job } from "./job.js";
import type { Keepfor } from "./keepfor.js";
import { openInMemory } from "./opening.js";

/** A clock that moves only when told. */
export interface Clock {
  advance(milliseconds: number): void;
}

/** A job, with its store, an `admin` who has every permission, its `subject` and the `clock`. */
export type JobUnderTest = Job & { kf: Keepfor; admin: Actor; subject: string; clock: Clock };

export interface JobOptions {
  agent?: string | undefined;
  subject?: string | undefined;
  purpose?: string | undefined;
  embedder?: Embedder | undefined;
}

/** Runs `work` in a job about a test person, which may remember things about them and is current. */
export async function job<T>(
  work: (job: JobUnderTest) => T,
  { agent = "agent", subject = "person@example.com", purpose = "testing", embedder }: JobOptions = {},
): Promise<Awaited<T>> {
  let now = Date.now();
  const clock: Clock = { advance: (milliseconds) => void (now += milliseconds) };
  const policy = {
    members: { admin: ["admin", "content"] },
    legal_bases: { testing: "This is a test" },
    purposes: { [purpose]: { basis: "testing" } },
    agents: [{ name: agent, purposes: [purpose] }],
    person_memory: [{ agent, purpose }],
  };
  const kf = await openInMemory({ policy, embedder, clock: () => new Date(now) });
  try {
    const started = await kf.job(agent, { subject, purpose });
    return await started.run(() => work(Object.assign(started, { kf, admin: kf.actingAs("admin"), subject, clock })));
  } finally {
    await kf.close();
  }
}
