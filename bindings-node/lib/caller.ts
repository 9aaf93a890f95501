/** What the generated classes make their calls through. */

import { decode, encodeRequest } from "./codec.js";
import { rethrow } from "./errors.js";
import { CALLS } from "./generated/shapes.js";
import type { ImportReport } from "./generated/types.js";
import { importRecords } from "./importing.js";
import type { Answer, Embed, Handle } from "./native.js";

type Path = keyof typeof CALLS;

/** What all the handles on one store share. */
export interface Store {
  readonly embed: Embed | undefined;
  /** Passes the time on from the host's clock, if there is one. */
  readClock(): void;
  job(from: Handle, status: string): unknown;
  tenant(from: Handle, id: string): Promise<unknown>;
}

export interface Target {
  readonly store: Store;
  readonly handle: Handle;
}

export class Caller {
  readonly #target: () => Target;

  /** The target is asked for at each call, so it can be the current job. */
  constructor(target: () => Target) {
    this.#target = target;
  }

  async call<T>(path: Path, args: readonly unknown[]): Promise<T> {
    const target = this.#target();
    const request = render(target, encodeRequest(CALLS[path], args));
    return parse(target, path, await target.handle.call(path, request).catch(rethrow));
  }

  callSync<T>(path: Path, args: readonly unknown[]): T {
    const target = this.#target();
    const request = render(target, encodeRequest(CALLS[path], args));
    try {
      return parse(target, path, target.handle.callSync(path, request, target.store.embed));
    } catch (error) {
      return rethrow(error);
    }
  }

  async *pages<T>(path: Path, args: readonly unknown[]): AsyncGenerator<T, void> {
    const target = this.#target();
    const request = encodeRequest(CALLS[path], args);
    do {
      const answer = await target.handle.call(path, render(target, request)).catch(rethrow);
      const page = JSON.parse(jsonOf(answer)) as { items: unknown[]; next: unknown };
      for (const item of page.items) yield decode(CALLS[path].answer, item) as T;
      request["after"] = page.next;
    } while (request["after"] !== null);
  }

  async importRecords(items: unknown, options: unknown): Promise<ImportReport> {
    const { store, handle } = this.#target();
    store.readClock();
    return importRecords(handle, items, options);
  }
}

export function warn(warning: string): void {
  process.emitWarning(warning, "KeepforWarning");
}

function render({ store }: Target, request: unknown): string {
  store.readClock();
  return JSON.stringify(request);
}

function jsonOf(answer: Answer): string {
  if (typeof answer === "string") return answer;
  warn(answer[1]);
  return answer[0];
}

function parse<T>({ store, handle }: Target, path: Path, answer: Answer): T {
  const json = jsonOf(answer);
  const shape = CALLS[path].answer;
  if (shape === "job") return store.job(handle, json) as T;
  if (shape === "tenant") return store.tenant(handle, JSON.parse(json) as string) as T;
  return decode(shape, JSON.parse(json)) as T;
}
