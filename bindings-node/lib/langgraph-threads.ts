/** A thread's records: reading them, moving them to other people, and values that are larger than one record. */

import { type JobMemory, KeepforError, type Record, type Write } from "./index.js";

export const NO_LIMIT = 2 ** 31 - 1;
// A record's text takes up to 1 MiB, and base64 makes these bytes a third longer.
const PART_BYTES = 2 ** 19;

export interface Joined<Facts> {
  bytes: Uint8Array;
  facts: Facts;
}

/** Gives `undefined` in place of an error that has one of the codes. */
export async function unless<T>(codes: readonly string[], work: Promise<T>): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof KeepforError && codes.includes(error.code)) return undefined;
    throw error;
  }
}

/** A thread's records, newest first. It is refused if other people were present for the newest. */
export function readThread(memory: JobMemory, namespace: readonly string[], limit = NO_LIMIT): Promise<Record[]> {
  return memory.list({ namespace, limit, thread: "continue" });
}

/** What the thread's last people have of it, oldest first. It is empty if the job can already continue it. */
export async function toCarryOver(memory: JobMemory, namespace: readonly string[]): Promise<Record[]> {
  try {
    await readThread(memory, namespace, 1);
    return [];
  } catch (error) {
    if (!(error instanceof KeepforError && error.code === "thread_people_changed")) throw error;
    const records = await memory.list({ namespace, limit: NO_LIMIT, thread: "carry_over" });
    if (records.length === 0) throw error;
    return records.toReversed();
  }
}

/** Copying prolongs nothing. */
export function copy({ namespace, key, type, text, data, ends }: Record): Write {
  return { namespace, key, type, text, data, ends };
}

/** The writes for one value. Made in one `writeMany`, they follow each other in a listing. */
export function split(bytes: Uint8Array, namespace: readonly string[], facts: object): Write[] {
  const parts = Math.max(1, Math.ceil(bytes.length / PART_BYTES));
  return Array.from({ length: parts }, (_, part) => ({
    namespace,
    type: "checkpoint",
    text: Buffer.from(bytes.subarray(part * PART_BYTES, (part + 1) * PART_BYTES)).toString("base64"),
    data: { ...facts, part, parts },
  }));
}

/** The values of a listing that have all their parts, oldest first. */
export function* join<Facts>(newestFirst: readonly Record[]): Generator<Joined<Facts>> {
  let run: Buffer[] = [];
  for (const record of newestFirst.toReversed()) {
    const facts = record.data as Facts & { part: number; parts: number };
    if (facts.part === 0) run = [];
    run = facts.part === run.length ? [...run, Buffer.from(record.text ?? "", "base64")] : [];
    if (run.length === facts.parts) yield { bytes: new Uint8Array(Buffer.concat(run.splice(0))), facts };
  }
}
