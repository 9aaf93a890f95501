/** The checks that need only the tenant's public key. */

import { decode } from "./codec.js";
import { InvalidInput, rethrow } from "./errors.js";
import type { Checkpoint, Evidence } from "./generated/types.js";
import { native } from "./native.js";
import * as check from "./values.js";

export interface VerifyEvidenceOptions {
  /** A checkpoint, its JSON, or a signed note. The log must still begin with all that it signed. */
  earlier?: Checkpoint | string | undefined;
}

/** What cannot be read is not signed either. */
function verdict(verify: () => boolean): boolean {
  try {
    return verify();
  } catch (error) {
    if (error instanceof InvalidInput) return false;
    throw error;
  }
}

function checkpointText(name: string, value: unknown): string {
  return typeof value === "string" ? check.text(name, value) : JSON.stringify(check.json(name, value));
}

/** Checks the receipt of an erasure, a purge or an export with the tenant's public key, offline. */
export function verifyReceipt(receipt: unknown, publicKey: string): boolean {
  const key = check.text("publicKey", publicKey);
  // A receipt lists all that its subject made, so it can be larger than other JSON.
  return verdict(() => native.verifyReceipt(JSON.stringify(check.json("receipt", receipt, 16)), key));
}

/** Checks offline that this key has signed a checkpoint, its JSON, or a signed note. */
export function verifyCheckpoint(checkpoint: unknown, publicKey: string): boolean {
  const key = check.text("publicKey", publicKey);
  return verdict(() => native.verifyCheckpoint(checkpointText("checkpoint", checkpoint), key));
}

/**
 * Checks offline that an evidence file's leaves are those that its checkpoint signs. It rejects with `Integrity`, whose
 * code is `evidence_altered`, `log_forked`, `log_restored` or `not_comparable`.
 */
export async function verifyEvidence(
  path: string | URL,
  publicKey: string,
  options?: VerifyEvidenceOptions,
): Promise<Evidence> {
  const { earlier } = check.knownOptions(options, ["earlier"]);
  const [file, key] = [check.path("path", path), check.text("publicKey", publicKey)];
  const checkpoint = earlier === undefined ? undefined : checkpointText("earlier", earlier);
  const answer = await native.verifyEvidence(file, key, checkpoint).catch(rethrow);
  return decode({ struct: "Evidence" }, JSON.parse(answer)) as Evidence;
}
