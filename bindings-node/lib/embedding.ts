/** Lets the engine ask the host's embedder. */

import { carry, invalid } from "./errors.js";
import type { Embed } from "./native.js";

type Vectors = ReadonlyArray<ReadonlyArray<number> | Float32Array | Float64Array>;

/** Gives one vector for each text. `Sync` calls need one that answers without a promise. */
export type Embedder = (texts: string[]) => Vectors | PromiseLike<Vectors>;

function isVector(value: unknown): value is ArrayLike<number> {
  const isList = Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
  return isList && Array.prototype.every.call(value, (item) => typeof item === "number");
}

function vectorsOf(answer: unknown): Float32Array[] {
  const vectors: unknown[] | undefined = Array.isArray(answer) ? Array.from(answer) : undefined;
  if (!vectors?.every(isVector)) throw invalid("the embedder's answer: expected an array of arrays of numbers");
  return vectors.map((vector) => Float32Array.from(vector));
}

export function embedWith(embedder: unknown): Embed {
  if (typeof embedder !== "function") throw invalid("`embedder`: expected a function");
  return (texts, reply) => {
    const give = (answer: unknown): void => void reply.give(vectorsOf(answer));
    const fail = (error: unknown): void => carry(error, (message) => reply.fail(message));
    try {
      const answer = (embedder as Embedder)(texts);
      if (answer instanceof Object && "then" in answer) Promise.resolve(answer).then(give).catch(fail);
      else give(answer);
    } catch (error) {
      fail(error);
    }
  };
}
