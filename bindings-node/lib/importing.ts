/** Streams an import's items to the engine, so that they need not fit in memory. */

import { decode, encode, encodeFields, fieldsOf } from "./codec.js";
import { InvalidInput, invalid, rethrow } from "./errors.js";
import type { ImportItem, ImportReport } from "./generated/types.js";
import { type Feed, type Handle, type Item, native } from "./native.js";
import * as check from "./values.js";

const BATCH_ITEMS = 500;
const BATCH_BYTES = 8 << 20;

const NUMERIC = ["id", "key", "subject", "createdAt", "updatedAt"] as const;
type Numeric = (typeof NUMERIC)[number];

/** An item as other systems have it: its id, key or subject may be a whole number, and its times Unix times. */
export type ImportableItem = Omit<ImportItem, Numeric> & { [Name in Numeric]?: ImportItem[Name] | number };

/** Numbers go as they are, since the engine says what they mean. */
function encodeItem(item: unknown): unknown {
  if (!check.isPlain(item)) return encode("item", { struct: "ImportItem" }, item);
  const fields = fieldsOf("ImportItem");
  const [rest, numbers]: [Record<string, unknown>, Record<string, unknown>] = [{ ...item }, {}];
  for (const { name, wire } of fields) {
    const value = rest[name];
    if (typeof value !== "number" || !NUMERIC.includes(name as Numeric)) continue;
    // Past that, two ids can have become the same number.
    if (!(Math.abs(value) <= Number.MAX_SAFE_INTEGER))
      throw invalid(`\`${name}\`: this number is not exact; give a string`);
    numbers[wire] = value;
    delete rest[name];
  }
  return encodeFields(fields, rest, numbers);
}

function render(item: unknown): Item {
  try {
    return { json: JSON.stringify(encodeItem(item)) };
  } catch (error) {
    if (error instanceof InvalidInput) return { problem: error.message };
    throw error;
  }
}

async function supply(feed: Feed, items: AsyncIterable<unknown>): Promise<void> {
  let batch: Item[] = [];
  let size = 0;
  try {
    for await (const given of items) {
      const item = render(given);
      size += "json" in item ? item.json.length : 0;
      if (batch.push(item) < BATCH_ITEMS && size < BATCH_BYTES) continue;
      if (!(await feed.push(batch))) return;
      batch = [];
      size = 0;
    }
    await feed.push(batch);
  } finally {
    feed.end();
  }
}

export async function importRecords(handle: Handle, items: unknown, options: unknown): Promise<ImportReport> {
  const request = JSON.stringify(encodeFields(fieldsOf("Import"), check.options(options)));
  if (typeof items !== "object" || items === null || !(Symbol.iterator in items || Symbol.asyncIterator in items)) {
    throw invalid("`items`: expected an array or another iterable");
  }
  const feed = native.newFeed();
  // Both must settle, so that nothing is still being stored when the caller hears of a failure.
  const [stored, supplied] = await Promise.allSettled([
    handle.importRecords(request, feed),
    supply(feed, items as AsyncIterable<unknown>),
  ]);
  if (supplied.status === "rejected") throw supplied.reason;
  if (stored.status === "rejected") rethrow(stored.reason);
  return decode({ struct: "ImportReport" }, JSON.parse(stored.value)) as ImportReport;
}
