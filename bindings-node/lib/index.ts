/// <reference types="node" preserve="true" />

export { Gate, type GateOptions, openGate } from "./admission.js";
export type { Embedder } from "./embedding.js";
export {
  Conflict,
  Denied,
  Erased,
  Integrity,
  InvalidInput,
  KeepforError,
  NotFound,
  Refused,
  Unavailable,
} from "./errors.js";
export type * from "./generated/calls.js";
export type * from "./generated/types.js";
export type { ImportableItem } from "./importing.js";
export { Job, currentJob, memory } from "./job.js";
export { Keepfor } from "./keepfor.js";
export { type OpenOptions, type RestoreOptions, open, openInMemory, restore } from "./opening.js";
export * as testing from "./testing.js";
export type { Json } from "./values.js";
export { type VerifyEvidenceOptions, verifyCheckpoint, verifyEvidence, verifyReceipt } from "./verifying.js";
