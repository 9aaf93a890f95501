/** A LangGraph.js store whose items are governed memory. */

import {
  BaseStore,
  type GetOperation,
  type IndexConfig,
  type Item,
  type ListNamespacesOperation,
  type MatchCondition,
  type Operation,
  type OperationResults,
  type PutOperation,
  type SearchItem,
  type SearchOperation,
  getTextAtPath,
} from "@langchain/langgraph-checkpoint";

import { type Job, type JobMemory, type Record, memory } from "./index.js";

function toItem(record: Record): Item {
  const { data, text, key, id, namespace, createdAt, updatedAt } = record;
  // A record that was written without this store may have text alone, and no key.
  const value = typeof data === "object" && data !== null && !Array.isArray(data) ? data : { text, data };
  return { value, key: key ?? id, namespace: [...namespace], createdAt, updatedAt };
}

function matches(namespace: readonly string[], { matchType, path }: MatchCondition): boolean {
  const start = matchType === "prefix" ? 0 : namespace.length - path.length;
  return path.length <= namespace.length && path.every((label, at) => label === "*" || label === namespace[start + at]);
}

export interface KeepforStoreOptions {
  /** Without one, each call takes the job that is current where the graph was invoked. */
  job?: Job | undefined;
  /** With one, a query ranks by embedding; without, by words and by keepfor's embedder if it has one. */
  index?: IndexConfig | undefined;
}

export class KeepforStore extends BaseStore {
  readonly #memory: JobMemory;
  readonly #index: IndexConfig | undefined;

  constructor({ job, index }: KeepforStoreOptions = {}) {
    super();
    this.#memory = job?.memory ?? memory;
    this.#index = index;
  }

  /** Runs the operations in order, so each sees those before it. */
  async batch<Op extends Operation[]>(operations: Op): Promise<OperationResults<Op>> {
    const results: unknown[] = [];
    for (const operation of operations) results.push(await this.#run(operation));
    return results as OperationResults<Op>;
  }

  #run(operation: Operation): Promise<unknown> {
    if ("namespacePrefix" in operation) return this.#search(operation);
    if ("value" in operation) return this.#put(operation);
    return "key" in operation ? this.#get(operation) : this.#namespaces(operation);
  }

  async #get({ namespace, key }: GetOperation): Promise<Item | null> {
    const record = await this.#memory.read(key, { namespace });
    return record && toItem(record);
  }

  async #put({ namespace, key, value, index }: PutOperation): Promise<void> {
    if (value === null) {
      const record = await this.#memory.read(key, { namespace });
      if (record) await this.#memory.forget(record.id);
      return;
    }
    // LangGraph's persistent stores keep what JSON.stringify makes of a value, and graphs rely on that.
    const json = JSON.stringify(value);
    const fields = index === false || !this.#index ? [] : (index ?? this.#index.fields ?? ["$"]);
    const texts = fields.flatMap((field) => (field === "$" ? [json] : getTextAtPath(value, field)));
    const embeddings = texts.length > 0 ? await this.#index?.embeddings.embedDocuments(texts) : [];
    // An index alone says what is embedded, even where it finds no text in the item.
    const embed = index !== false && !this.#index;
    await this.#memory.write({ namespace, key, data: JSON.parse(json), embeddings, embed });
  }

  async #search({ namespacePrefix, filter, limit = 10, offset = 0, query }: SearchOperation): Promise<SearchItem[]> {
    const among = { namespace: namespacePrefix, filter };
    if (!query) return (await this.#memory.list({ ...among, limit, offset })).map(toItem);
    const by = this.#index ? { embedding: await this.#index.embeddings.embedQuery(query) } : { query };
    const records = await this.#memory.recall({ ...among, ...by, limit: limit + offset });
    return records.slice(offset).map((record) => Object.assign(toItem(record), { score: record.score ?? 0 }));
  }

  async #namespaces({ matchConditions = [], maxDepth, limit, offset }: ListNamespacesOperation): Promise<string[][]> {
    const all = await this.#memory.namespaces();
    const matching = all.filter((namespace) => matchConditions.every((wanted) => matches(namespace, wanted)));
    const cut = matching.map((namespace) => namespace.slice(0, maxDepth));
    return [...new Map(cut.map((labels) => [JSON.stringify(labels), labels])).values()].slice(offset, offset + limit);
  }
}
