import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { Integrity, InvalidInput, verifyCheckpoint, verifyEvidence, verifyReceipt } from "keepfor";

import { LENA, WHY, fresh } from "./support.mjs";

const OTHER_KEY = "11".repeat(32);

test("evidence verifies against a checkpoint in any form", async (t) => {
  const { kf, parent, start, admin } = await fresh(t);
  await start(LENA);
  const [checkpoint, key, path] = [await admin.audit.checkpoint(), await kf.publicKey(), join(parent, "evidence.zip")];
  await admin.subjects.erase(LENA, WHY);
  const written = await admin.audit.evidence(path);

  assert.deepEqual(await verifyEvidence(pathToFileURL(path), key), written);
  for (const earlier of [checkpoint, JSON.stringify(checkpoint), checkpoint.note]) {
    assert.ok(verifyCheckpoint(earlier, key) && !verifyCheckpoint(earlier, OTHER_KEY));
    assert.deepEqual(await verifyEvidence(path, key, { earlier }), written);
  }
  for (const other of [{ ...checkpoint, seq: 0 }, undefined, null, "", "\ud800", new Date()]) {
    assert.equal(verifyCheckpoint(other, key), false);
  }
});

test("evidence that does not verify says why", async (t) => {
  const { kf, parent, start, admin } = await fresh(t);
  const [key, path] = [await kf.publicKey(), join(parent, "evidence.zip")];
  await admin.audit.evidence(path);
  await start(LENA);
  const later = await admin.audit.checkpoint();

  await assert.rejects(verifyEvidence(path, OTHER_KEY), { constructor: Integrity, code: "evidence_altered" });
  await assert.rejects(verifyEvidence(path, key, { earlier: later }), { code: "log_forked" });
  // A checkpoint in the place of the options would otherwise go unchecked.
  await assert.rejects(verifyEvidence(path, key, later), InvalidInput);
});

test("a receipt verifies with a purpose and without, and its proof has a signed checkpoint", async (t) => {
  const { kf, start, admin } = await fresh(t);
  await start(LENA);
  const key = await kf.publicKey();
  for (const purpose of ["help", undefined]) {
    const { id, receipt } = await admin.subjects.erase(LENA, { ...WHY, purpose });
    assert.ok(receipt.purpose === purpose && verifyReceipt(receipt, key));
    const { proof } = await admin.erasures.get(id, { proof: true });
    assert.ok(proof.leaf.includes(id) && verifyCheckpoint(proof.checkpoint, key));
  }
});
