/** The calls that need no handle. */

import { type Store, warn } from "./caller.js";
import { decode, encodeFields } from "./codec.js";
import { type Embedder, embedWith } from "./embedding.js";
import { invalid, rethrow } from "./errors.js";
import type { Restored } from "./generated/types.js";
import { Job } from "./job.js";
import { Keepfor } from "./keepfor.js";
import { native } from "./native.js";
import type { Field } from "./shape.js";
import * as check from "./values.js";

export interface OpenOptions {
  /** A YAML file, or the same as an object with the file's own keys. It creates the first tenant of a new store. */
  policy?: string | URL | object | undefined;
  /** `default` unless given. */
  tenant?: string | undefined;
  /** A `postgres://` URL, in place of the SQLite file. */
  store?: string | undefined;
  /** A file, or 32 bytes. It is never copied into the data directory. */
  masterKey?: string | URL | Uint8Array | undefined;
  /** The erasure ledger's file or `postgres://` URL, or `false` for none. */
  ledger?: string | URL | false | undefined;
  durability?: "full" | "normal" | undefined;
  /** For tests. It is read at the start of each call. */
  clock?: (() => Date) | undefined;
  /** Sweeps in the background, so many milliseconds apart. */
  sweepEvery?: number | undefined;
  /** Writes, imports, corrections and queries that bring no embedding get one from it, up to 256 texts at a time. */
  embedder?: Embedder | undefined;
  /** The most bytes of memory for recall's indexes; 512 MiB unless given, and 0 for none. */
  indexBudget?: number | undefined;
  /** A shell line that prints the master key in hexadecimal, in place of `masterKey`. */
  masterKeyCommand?: string | undefined;
  /** The most milliseconds that a call waits for any one answer from PostgreSQL; 65,000 unless given. */
  timeout?: number | undefined;
}

const KEY_COMMAND: Field = { name: "masterKeyCommand", wire: "master_key_command", shape: "text" };
const SETTINGS: readonly Field[] = [
  { name: "policy", wire: "policy", shape: "policy" },
  { name: "tenant", wire: "tenant", shape: "text" },
  { name: "store", wire: "store", shape: "text" },
  { name: "durability", wire: "durability", shape: "text" },
  KEY_COMMAND,
];
const OPTIONS = [
  ...SETTINGS.map((field) => field.name),
  "masterKey",
  "ledger",
  "clock",
  "sweepEvery",
  "embedder",
  "indexBudget",
  "timeout",
];

function keyOrFile(key: unknown): string | Uint8Array | undefined {
  if (key === undefined) return undefined;
  return typeof key === "string" || key instanceof URL ? check.path("masterKey", key) : check.bytes("masterKey", key);
}

async function openAt(dir: string | undefined, options: unknown): Promise<Keepfor> {
  const { masterKey, ledger, clock, sweepEvery, embedder, indexBudget, timeout, ...plain } = check.knownOptions(
    options,
    OPTIONS,
  );
  const settings = encodeFields(SETTINGS, plain, { dir, no_ledger: ledger === false });
  if (ledger !== undefined && ledger !== false) settings["ledger"] = check.path("ledger", ledger);
  if (sweepEvery !== undefined) settings["sweep_every"] = check.milliseconds("sweepEvery", sweepEvery);
  if (timeout !== undefined) settings["timeout"] = check.milliseconds("timeout", timeout);
  if (indexBudget !== undefined) settings["index_budget"] = check.byteCount("indexBudget", indexBudget);
  if (clock !== undefined && typeof clock !== "function") throw invalid("`clock`: expected a function");

  const time = clock ? native.newClock() : undefined;
  const store: Store = {
    embed: embedder === undefined ? undefined : embedWith(embedder),
    readClock: () => time?.set(check.date("clock()", clock?.()).getTime()),
    job: (from, status) => new Job(store, from, status),
    tenant: (from, id) => new Keepfor(store, from).tenant(id),
  };
  store.readClock();
  const key = keyOrFile(masterKey);
  const kf = new Keepfor(
    store,
    await native.open(JSON.stringify(settings), warn, key, time, store.embed).catch(rethrow),
  );
  for (const warning of kf.warnings) warn(warning);
  return kf;
}

/** Opens the store in `dir`. Given a policy, it creates a store where there is none. */
export async function open(dir: string | URL, options?: OpenOptions): Promise<Keepfor> {
  return openAt(check.path("dir", dir), options);
}

/** A store that lasts as long as its handle, for tests. */
export function openInMemory(options: Omit<OpenOptions, "store" | "ledger">): Promise<Keepfor> {
  return openAt(undefined, options);
}

export interface RestoreOptions {
  /** The key that the store had when the backup was taken: a file, or 32 bytes. */
  masterKey?: string | URL | Uint8Array | undefined;
  /** Every erasure ledger that the store has had, as a file or a `postgres://` URL. They are only read. */
  ledgers: ReadonlyArray<string | URL>;
  /** The `postgres://` URL of an empty database, in place of a SQLite file. */
  store?: string | undefined;
  /** Goes on although a ledger is missing. People who were erased after the backup may then be back. */
  allowMissingLedger?: boolean | undefined;
  /** A shell line that prints the key in hexadecimal, in place of `masterKey`. */
  masterKeyCommand?: string | undefined;
}

const RESTORE: readonly Field[] = [
  { name: "ledgers", wire: "ledgers", shape: { list: "path" }, required: true },
  { name: "store", wire: "store", shape: "text" },
  { name: "allowMissingLedger", wire: "allow_missing_ledger", shape: "boolean" },
  KEY_COMMAND,
];

/** Makes a store in `dir` from a backup, and applies all that the ledgers have recorded since. */
export async function restore(backup: string | URL, dir: string | URL, options: RestoreOptions): Promise<Restored> {
  const { masterKey, ...plain } = check.knownOptions(options, ["masterKey", ...RESTORE.map((field) => field.name)]);
  const request = encodeFields(RESTORE, plain, { backup: check.path("backup", backup), dir: check.path("dir", dir) });
  const answer = await native.restore(JSON.stringify(request), keyOrFile(masterKey)).catch(rethrow);
  const restored = decode({ struct: "Restored" }, JSON.parse(answer)) as Restored;
  for (const warning of restored.warnings) warn(warning);
  return restored;
}
