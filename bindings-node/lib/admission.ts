/** The admission check on the calling thread, with no JSON, and the gate. */

import { decode, encodeRequest } from "./codec.js";
import { Refused, rethrow } from "./errors.js";
import { CALLS } from "./generated/shapes.js";
import type { Admission, KeepforAdmitOptions } from "./generated/types.js";
import { type Admitter, type Gate as NativeGate, type NamedSubject, native } from "./native.js";
import * as check from "./values.js";

const ALLOWED: Admission = Object.freeze({
  allowed: true,
  code: null,
  message: null,
  httpStatus: 200,
  grpcStatus: "OK",
});

function named(subject: string | NamedSubject): NamedSubject {
  return typeof subject === "string" ? { kind: "person", id: subject } : subject;
}

export function admitSync(admitter: Admitter, agent: unknown, options: unknown): Admission {
  let person: string | undefined, purpose: string | undefined, trigger: string | undefined;
  let others: NamedSubject[] | undefined;
  const given = check.options(options);
  for (const name of Object.keys(given)) {
    const value = given[name];
    if (name === "subject") {
      const subject = check.subject(name, value);
      if (typeof subject === "string") person = subject;
      else (others ??= []).push(subject);
    } else if (name === "purpose") {
      if (value !== undefined && value !== null) purpose = check.text(name, value);
    } else if (name === "trigger") {
      if (value !== undefined && value !== null) trigger = check.text(name, value);
    } else if (name === "subjects") {
      others = check.list(name, value, (item) => named(check.subject(name, item))).concat(others ?? []);
    } else {
      throw check.unknownOption(name, ["purpose", "trigger", "subject", "subjects"]);
    }
  }
  try {
    const refusal = admitter.admitSync(check.text("agent", agent), person, purpose, trigger, others);
    return refusal === null ? ALLOWED : { allowed: false, ...refusal };
  } catch (error) {
    return rethrow(error);
  }
}

export function requireAllowed({ allowed, message, code, httpStatus, grpcStatus }: Admission): void {
  if (!allowed) throw new Refused(message ?? "", code ?? "", httpStatus, grpcStatus);
}

/** Checks admission with a gate key, which decrypts nothing. A check that cannot be made throws. */
export class Gate {
  readonly #gate: NativeGate;

  /** Not for users: the package makes these. */
  constructor(gate: NativeGate) {
    this.#gate = gate;
  }

  /** Whether a job could start now. Test `allowed`: the answer itself is always truthy. */
  async admit(agent: string, options?: KeepforAdmitOptions): Promise<Admission> {
    const signature = CALLS["kf.admit"];
    const request = JSON.stringify(encodeRequest(signature, [agent, options]));
    return decode(signature.answer, JSON.parse(await this.#gate.admit(request).catch(rethrow))) as Admission;
  }

  admitSync(agent: string, options?: KeepforAdmitOptions): Admission {
    return admitSync(this.#gate, agent, options);
  }

  /** Like `admit`, with a refusal thrown as `Refused`. */
  async require(agent: string, options?: KeepforAdmitOptions): Promise<void> {
    requireAllowed(await this.admit(agent, options));
  }

  requireSync(agent: string, options?: KeepforAdmitOptions): void {
    requireAllowed(this.admitSync(agent, options));
  }

  close(): Promise<void> {
    return this.#gate.close();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  [Symbol.dispose](): void {
    this.#gate.closeSync();
  }
}

export interface GateOptions {
  /** From `gates.issue`. */
  gateKey: Uint8Array;
  /** How many milliseconds a check may wait for the store; 2,000 unless given. */
  timeout?: number | undefined;
}

/** Opens a gate on a data directory, its `keepfor.db`, or a `postgres://` URL. */
export async function openGate(store: string | URL, options: GateOptions): Promise<Gate> {
  const { gateKey, timeout } = check.knownOptions(options, ["gateKey", "timeout"]);
  const wait = timeout === undefined ? undefined : check.milliseconds("timeout", timeout);
  return new Gate(
    await native.openGate(check.path("store", store), check.bytes("gateKey", gateKey), wait).catch(rethrow),
  );
}
