/**
 * LangGraph.js's thread state.
 *
 * Each checkpoint has a small record in its thread's index, and a namespace for its body and pending writes. A body
 * holds all its channels' values: one that pointed at an older record would break when that record ended.
 */

import { createHash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";

import type { RunnableConfig } from "@langchain/core/runnables";
import {
  BaseCheckpointSaver,
  type ChannelVersions,
  type Checkpoint,
  type CheckpointListOptions,
  type CheckpointMetadata,
  type CheckpointPendingWrite,
  type CheckpointTuple,
  type DeltaChannelHistory,
  type PendingWrite,
  type SerializerProtocol,
  TASKS,
  WRITES_IDX_MAP,
  compareWritesSortKeys,
  getCheckpointId,
  maxChannelVersion,
  writesSortKey,
} from "@langchain/langgraph-checkpoint";

import { invalid } from "./errors.js";
import { Job, type JobMemory, type Record, type Write, currentJob } from "./index.js";
import { type Joined, NO_LIMIT, copy, join, readThread, split, toCarryOver, unless } from "./langgraph-threads.js";

// Apart from the Python checkpointer's, since neither can decode the other's values.
const INDEX = [".state", "langgraph-js-index"];
const VALUES = [".state", "langgraph-js-values"];
// Writers that add to one thread at the same moment do not know of each other's checkpoints.
const RACING_WRITERS = 8;
const LABEL_BYTES = 1024;

interface Address {
  thread_id: string;
  checkpoint_ns: string;
  checkpoint_id: string;
}

/** `latest` is the highest id that the thread had when the entry was written. */
type Entry = { id: string; ns: string; latest: string };
type BodyFacts = { encoding: string; parent: string };
type WriteFacts = { encoding: string; task: string; path: string; index: number; channel: string };

function addressIn(config: RunnableConfig): Address {
  const { thread_id, checkpoint_ns } = config.configurable ?? {};
  if (thread_id === undefined || thread_id === null) throw invalid("give a `thread_id` in `config.configurable`");
  return { thread_id: String(thread_id), checkpoint_ns: checkpoint_ns ?? "", checkpoint_id: getCheckpointId(config) };
}

function addressOf(entry: Record): Address {
  const { id, ns } = entry.data as Entry;
  return { thread_id: entry.namespace[INDEX.length] ?? "", checkpoint_ns: ns, checkpoint_id: id };
}

/** Each level of subgraph lengthens `checkpoint_ns`, until it outgrows a label. */
function label(checkpointNs: string): string {
  if (Buffer.byteLength(checkpointNs) <= LABEL_BYTES) return checkpointNs;
  return `sha256=${createHash("sha256").update(checkpointNs).digest("hex")}`;
}

const entriesAt = (it: Address) => [...INDEX, it.thread_id, label(it.checkpoint_ns)];
const valuesAt = (it: Address) => [...VALUES, it.thread_id, label(it.checkpoint_ns), it.checkpoint_id];
const highest = (ids: string[]) => ids.reduce((most, id) => (id > most ? id : most), "");

async function latestId(memory: JobMemory, address: Address): Promise<string> {
  const newest = await readThread(memory, entriesAt(address), RACING_WRITERS);
  return highest(newest.map((entry) => (entry.data as Entry).latest));
}

/** A thread's first input inherits nothing, so by LangGraph's contract it has only the versions that are new. */
function withOnlyNewValues(checkpoint: Checkpoint, newVersions: ChannelVersions): Checkpoint {
  const isKept = ([name]: [string, unknown]) => name in newVersions || !(name in checkpoint.channel_versions);
  return {
    ...checkpoint,
    channel_values: Object.fromEntries(Object.entries(checkpoint.channel_values).filter(isKept)),
  };
}

export interface KeepforCheckpointerOptions {
  /** A job, or a function from the run's config to one. Without it, each call takes the current job. */
  job?: Job | ((config: RunnableConfig) => Job | Promise<Job>) | undefined;
  serde?: SerializerProtocol | undefined;
}

/** Checkpoints and their pending writes as governed memory. */
export class KeepforCheckpointer extends BaseCheckpointSaver {
  readonly #job: KeepforCheckpointerOptions["job"];

  constructor({ job, serde }: KeepforCheckpointerOptions = {}) {
    super(serde);
    this.#job = job;
  }

  async getTuple(config: RunnableConfig): Promise<CheckpointTuple | undefined> {
    if (config.configurable?.thread_id === undefined) return undefined;
    const [{ memory }, address] = [await this.#jobFor(config), addressIn(config)];
    // This comes first even for a given checkpoint, so that a changed group is refused before any node runs.
    const latest = await latestId(memory, address);
    if (address.checkpoint_id) return this.#load(memory, address);
    if (!latest) return undefined;
    const saved = await this.#load(memory, { ...address, checkpoint_id: latest });
    if (saved) return saved;
    // The one that the newest entries name has ended.
    const ids = (await readThread(memory, entriesAt(address))).map((entry) => addressOf(entry).checkpoint_id);
    return this.#load(memory, { ...address, checkpoint_id: highest(ids) });
  }

  async *list(config: RunnableConfig, options: CheckpointListOptions = {}): AsyncGenerator<CheckpointTuple> {
    const [{ memory }, wanted] = [await this.#jobFor(config), Object.entries(options.filter ?? {})];
    const { thread_id, checkpoint_ns } = config.configurable ?? {};
    const [only, before] = [getCheckpointId(config), getCheckpointId(options.before ?? {})];
    const within = checkpoint_ns === undefined ? [] : [label(checkpoint_ns)];
    const entries = await (thread_id === undefined
      ? memory.list({ namespace: INDEX, limit: NO_LIMIT })
      : readThread(memory, [...INDEX, String(thread_id), ...within]));
    const addresses = [...new Map(entries.map(addressOf).map((it) => [JSON.stringify(it), it])).values()]
      .filter((it) => checkpoint_ns === undefined || it.checkpoint_ns === checkpoint_ns)
      .filter(({ checkpoint_id: id }) => (!only || id === only) && (!before || id < before))
      .toSorted((a, b) => Number(a.checkpoint_id < b.checkpoint_id) - Number(a.checkpoint_id > b.checkpoint_id));
    let left = options.limit ?? Infinity;
    for (const address of addresses) {
      if (left <= 0) return;
      // A listing of every thread passes over those of a larger group, which the job may read but not continue.
      const saved = await unless(["thread_people_changed"], this.#load(memory, address));
      const metadata: { [name: string]: unknown } = { ...saved?.metadata };
      if (!saved || !wanted.every(([name, value]) => isDeepStrictEqual(metadata[name], value))) continue;
      left -= 1;
      yield saved;
    }
  }

  async put(
    config: RunnableConfig,
    checkpoint: Checkpoint,
    metadata: CheckpointMetadata,
    newVersions?: ChannelVersions,
  ): Promise<RunnableConfig> {
    const parent = addressIn(config);
    const address = { ...parent, checkpoint_id: checkpoint.id };
    const isFirstInput = !parent.checkpoint_id && metadata.source === "input";
    const kept = isFirstInput && newVersions ? withOnlyNewValues(checkpoint, newVersions) : checkpoint;
    const body = await this.#encode({ checkpoint: kept, metadata }, address, { parent: parent.checkpoint_id });
    const { memory } = await this.#jobFor(config);
    const latest = highest([checkpoint.id, await latestId(memory, address)]);
    const data: Entry = { id: checkpoint.id, ns: address.checkpoint_ns, latest };
    await memory.writeMany([...body, { namespace: entriesAt(address), key: checkpoint.id, type: "checkpoint", data }]);
    return { configurable: address };
  }

  async putWrites(config: RunnableConfig, writes: PendingWrite[], taskId: string, taskPath = ""): Promise<void> {
    const address = addressIn(config);
    if (!address.checkpoint_id) throw invalid("give a `checkpoint_id` in `config.configurable`");
    const encoding = writes.map(([channel, value], position) => {
      const index = Object.hasOwn(WRITES_IDX_MAP, channel) ? WRITES_IDX_MAP[channel] : position;
      return this.#encode(value, address, { task: taskId, path: taskPath, index, channel });
    });
    const parts = (await Promise.all(encoding)).flat();
    await (await this.#jobFor(config)).memory.writeMany(parts);
  }

  async deleteThread(threadId: string): Promise<void> {
    const { memory } = await this.#jobForThread(threadId);
    await memory.clear([...VALUES, String(threadId)]);
    await memory.clear([...INDEX, String(threadId)]);
  }

  /**
   * Moves a thread to the job's people, from those who last had it. The two must have someone in common.
   *
   * All that was said in it is then open to the job's people. It does nothing if they can already continue it.
   */
  async carryOver(threadId: string): Promise<void> {
    const { memory } = await this.#jobForThread(threadId);
    const entries = await toCarryOver(memory, [...INDEX, String(threadId)]);
    if (entries.length === 0) return;
    const originals: Record[] = [];
    for (const entry of entries) {
      const values = await toCarryOver(memory, valuesAt(addressOf(entry)));
      await memory.writeMany(values.map(copy));
      originals.push(...values);
    }
    // The index goes last and in one commit, so that a call that was cut short never leaves an earlier state.
    await memory.writeMany(entries.map(copy));
    // If the originals stayed, the thread would go back to them when the copies were deleted or erased.
    for (const { id } of [...originals, ...entries]) {
      await unless(["record_not_found"], memory.forget(id, { anyone: true }));
    }
  }

  override async getDeltaChannelHistory(options: {
    config: RunnableConfig;
    channels: string[];
  }): Promise<{ [channel: string]: DeltaChannelHistory }> {
    // The walk goes on with each parent's config, which has nothing that a function could find the job by.
    const bound = new KeepforCheckpointer({ job: await this.#jobFor(options.config), serde: this.serde });
    return super.getDeltaChannelHistory.call(bound, options);
  }

  async #jobFor(config: RunnableConfig): Promise<Job> {
    const job = typeof this.#job === "function" ? await this.#job(config) : (this.#job ?? currentJob());
    if (job instanceof Job) return job;
    const advice = this.#job ? "the function given as `job` must return one" : "make this call inside `job.run(...)`";
    throw invalid(`there is no current job; ${advice}`, "no_current_job");
  }

  /** These calls have no config, so the current job comes before a function's. */
  async #jobForThread(threadId: string): Promise<Job> {
    const current = typeof this.#job === "function" ? currentJob() : undefined;
    return current ?? this.#jobFor({ configurable: { thread_id: threadId } });
  }

  async #encode(value: unknown, address: Address, facts: object): Promise<Write[]> {
    const [encoding, bytes] = await this.serde.dumpsTyped(value);
    return split(bytes, valuesAt(address), { ...facts, encoding });
  }

  async #read(memory: JobMemory, address: Address) {
    let body: Joined<BodyFacts> | undefined;
    const slots = new Map<string, Joined<WriteFacts>>();
    for (const { bytes, facts } of join<BodyFacts | WriteFacts>(await readThread(memory, valuesAt(address)))) {
      if (!("task" in facts)) {
        body = { bytes, facts };
        continue;
      }
      const slot = `${facts.index} ${facts.task}`;
      // A repeated write is ignored, but an error or an interrupt replaces the one before.
      if (facts.index < 0 || !slots.has(slot)) slots.set(slot, { bytes, facts });
    }
    const order = ({ facts }: Joined<WriteFacts>) => writesSortKey(facts.path, facts.task, facts.index);
    const decoding = [...slots.values()]
      .toSorted((a, b) => compareWritesSortKeys(order(a), order(b)))
      .map(async ({ bytes, facts }): Promise<CheckpointPendingWrite> => {
        return [facts.task, facts.channel, await this.serde.loadsTyped(facts.encoding, bytes)];
      });
    return { body, pendingWrites: await Promise.all(decoding) };
  }

  async #load(memory: JobMemory, address: Address): Promise<CheckpointTuple | undefined> {
    const { body, pendingWrites } = await this.#read(memory, address);
    if (!body) return undefined;
    const { checkpoint, metadata } = await this.serde.loadsTyped(body.facts.encoding, body.bytes);
    const saved: CheckpointTuple = { config: { configurable: address }, checkpoint, metadata, pendingWrites };
    if (!body.facts.parent) return saved;
    const parent = { ...address, checkpoint_id: body.facts.parent };
    if (saved.checkpoint.v < 4) this.#addSends(checkpoint, (await this.#read(memory, parent)).pendingWrites);
    return { ...saved, parentConfig: { configurable: parent } };
  }

  /** Before format 4, a checkpoint's sends were among its parent's writes. */
  #addSends(checkpoint: Checkpoint, parentWrites: CheckpointPendingWrite[]): void {
    const versions = Object.values(checkpoint.channel_versions);
    checkpoint.channel_values[TASKS] = parentWrites.filter((it) => it[1] === TASKS).map((it) => it[2]);
    checkpoint.channel_versions[TASKS] = versions.length > 0 ? maxChannelVersion(...versions) : 1;
  }
}
