import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import { open } from "keepfor";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const POLICY = JSON.parse(readFileSync(join(ROOT, "scenarios/policy.json"), "utf8"));
export const LENA = "lena@example.com";
export const MO = "mo@example.com";
export const WHY = { reason: "asked" };

export function scratch(t) {
  const dir = mkdtempSync(join(tmpdir(), "keepfor-"));
  t.after(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

/** A new store on SQLite, which the test's end closes and removes. */
export async function fresh(t, options) {
  const parent = mkdtempSync(join(tmpdir(), "keepfor-"));
  const dir = join(parent, "data");
  const kf = await open(dir, { policy: POLICY, ...options });
  t.after(async () => {
    await kf.close();
    rmSync(parent, { recursive: true });
  });
  const start = (subject) => kf.job("concierge", { subject, purpose: "help" });
  return { kf, dir, parent, start, admin: kf.actingAs("ines") };
}

export async function collect(items) {
  const all = [];
  for await (const item of items) all.push(item);
  return all;
}

/** Waits for a signal. An open handle alone would let the process end first. */
export function aborted(signal) {
  return new Promise((resolve, reject) => {
    if (signal.aborted) return resolve();
    const timer = setTimeout(() => reject(new Error("the signal never aborted")), 30_000);
    signal.addEventListener("abort", () => resolve(clearTimeout(timer)));
  });
}
