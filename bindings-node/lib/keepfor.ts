/** The handle on one tenant of an open store. */

import { admitSync, requireAllowed } from "./admission.js";
import { Caller, type Store } from "./caller.js";
import { rethrow } from "./errors.js";
import { Actor, KeepforCalls, Person } from "./generated/calls.js";
import type { Admission, KeepforAdmitOptions } from "./generated/types.js";
import type { Handle } from "./native.js";
import { text } from "./values.js";

/** One tenant of an open store. It does not keep the process alive. */
export class Keepfor extends KeepforCalls {
  readonly #store: Store;
  readonly #handle: Handle;

  /** Not for users: the package makes these. */
  constructor(store: Store, handle: Handle) {
    const target = { store, handle };
    super(new Caller(() => target));
    this.#store = store;
    this.#handle = handle;
  }

  get tenantId(): string {
    return this.#handle.tenantId();
  }

  /** What opening found that the host should know, such as a policy file that was edited but not applied. */
  get warnings(): string[] {
    return this.#handle.warnings();
  }

  /** `admit` on the calling thread. Test `allowed`: the answer itself is always truthy. */
  admitSync(agent: string, options?: KeepforAdmitOptions): Admission {
    return admitSync(this.#handle, agent, options);
  }

  requireSync(agent: string, options?: KeepforAdmitOptions): void {
    requireAllowed(this.admitSync(agent, options));
  }

  /** The calls of a member whom the host has authenticated. */
  actingAs(member: string): Actor {
    const target = { store: this.#store, handle: this.#handle.asMember(text("member", member)) };
    return new Actor(new Caller(() => target));
  }

  /** The calls that the host makes for a person whom it has authenticated. They need not be a member. */
  person(identifier: string): Person {
    const target = { store: this.#store, handle: this.#handle.asPerson(text("identifier", identifier)) };
    return new Person(new Caller(() => target));
  }

  /** Another tenant of the same store. */
  async tenant(id: string): Promise<Keepfor> {
    return new Keepfor(this.#store, await this.#handle.tenant(text("id", id)).catch(rethrow));
  }

  /** Waits for calls under way, and closes the store for all its handles. */
  close(): Promise<void> {
    return this.#handle.close();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  [Symbol.dispose](): void {
    this.#handle.closeSync();
  }
}
