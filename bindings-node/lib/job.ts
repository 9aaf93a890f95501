/** A job, and the current job of an asynchronous call chain. */

import { AsyncLocalStorage } from "node:async_hooks";

import { Caller, type Store, type Target } from "./caller.js";
import { KeepforError, Refused, invalid, rethrow } from "./errors.js";
import { JobCalls, JobMemory } from "./generated/calls.js";
import type { Handle } from "./native.js";

const current = new AsyncLocalStorage<{ job: Job; target: Target }>();

/** A job that was cancelled, erased or purged has nothing left to finish. */
function ignoreStopped(error: unknown): void {
  if (!(error instanceof KeepforError && ["job_cancelled", "tenant_not_found"].includes(error.code))) throw error;
}

/** One run of an agent. Dropping it does not finish it, so another process can resume it. */
export class Job extends JobCalls {
  readonly id: string;
  readonly #target: Target;
  readonly #status: string;
  #signal: AbortSignal | undefined;

  /** Not for users: the package makes these. */
  constructor(store: Store, from: Handle, status: string) {
    const { id } = JSON.parse(status) as { id: string };
    const target = { store, handle: from.asJob(id) };
    super(new Caller(() => target));
    this.id = id;
    this.#target = target;
    this.#status = status;
  }

  /** Whether a restriction, an objection or an erasure has stopped it. This reads the store, on the calling thread. */
  get cancelled(): boolean {
    try {
      return this.#target.handle.cancelled(this.#status);
    } catch (error) {
      return rethrow(error);
    }
  }

  /** Aborts within two seconds of a cancellation, from whichever process that came. Its reason is a `Refused`. */
  get signal(): AbortSignal {
    if (this.#signal) return this.#signal;
    const controller = new AbortController();
    const why = "this job was cancelled by a restriction, an objection or an erasure; stop its work";
    try {
      this.#target.handle.onCancel(this.#status, () => {
        controller.abort(new Refused(why, "job_cancelled", 422, "FAILED_PRECONDITION"));
      });
    } catch (error) {
      rethrow(error);
    }
    return (this.#signal = controller.signal);
  }

  /** Makes the job current for `work` and all that it starts, and leaves it running. */
  current<T>(work: (job: Job) => T): T {
    if (typeof work !== "function") throw invalid("expected a function");
    return current.run({ job: this, target: this.#target }, work, this);
  }

  /** Makes the job current for `work`, then finishes it: as `failed` if that throws. */
  async run<T>(work: (job: Job) => T): Promise<Awaited<T>> {
    let result: Awaited<T>;
    try {
      result = await this.current(work);
    } catch (error) {
      // The work's own error is the one that the caller needs. The sweep closes a job that could not be finished.
      await Promise.allSettled([this.finish("failed")]);
      throw error;
    }
    await this[Symbol.asyncDispose]();
    return result;
  }

  /** Finishes it as `completed`, since JavaScript does not tell a disposer of an exception. `run` knows of one. */
  [Symbol.asyncDispose](): Promise<void> {
    return this.finish().catch(ignoreStopped);
  }

  [Symbol.dispose](): void {
    try {
      this.finishSync();
    } catch (error) {
      ignoreStopped(error);
    }
  }
}

/** The job whose `run` or `current` this call is inside. */
export function currentJob(): Job | undefined {
  return current.getStore()?.job;
}

/** The memory of whichever job is current at each call. */
export const memory: JobMemory = new JobMemory(
  new Caller(() => {
    const target = current.getStore()?.target;
    if (!target) throw invalid("there is no current job; make this call inside `job.run(...)`", "no_current_job");
    return target;
  }),
);
