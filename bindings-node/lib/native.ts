/** The types of the native module, whose source is in `../src`. */

export interface NamedSubject {
  kind: string;
  id: string;
}

export interface Refusal {
  code: string;
  message: string;
  httpStatus: number;
  grpcStatus: string;
}

export interface Admitter {
  admitSync(
    agent: string,
    person?: string,
    purpose?: string,
    trigger?: string,
    others?: NamedSubject[],
  ): Refusal | null;
}

export interface Gate extends Admitter {
  admit(request: string): Promise<string>;
  close(): Promise<void>;
  closeSync(): void;
}

/** The JSON alone or, rarely, with a warning. */
export type Answer = string | [json: string, warning: string];

/** Each method says whether the call was still waiting. */
export interface Reply {
  give(vectors: Float32Array[]): boolean;
  fail(message: string): boolean;
}

export type Embed = (texts: string[], reply: Reply) => void;

export interface Handle extends Admitter {
  call(path: string, request: string): Promise<Answer>;
  callSync(path: string, request: string, embed?: Embed): Answer;
  asMember(member: string): Handle;
  asPerson(identifier: string): Handle;
  asJob(id: string): Handle;
  tenant(id: string): Promise<Handle>;
  tenantId(): string;
  warnings(): string[];
  cancelled(jobStatus: string): boolean;
  onCancel(jobStatus: string, callback: () => void): void;
  importRecords(request: string, feed: Feed): Promise<string>;
  close(): Promise<void>;
  closeSync(): void;
}

export type Item = { json: string } | { problem: string };

export interface Feed {
  push(batch: Item[]): Promise<boolean>;
  end(): void;
}

export interface Clock {
  set(millis: number): void;
}

interface Module {
  open(
    settings: string,
    emit: (warning: string) => void,
    masterKey?: string | Uint8Array,
    clock?: Clock,
    embed?: Embed,
  ): Promise<Handle>;
  openGate(store: string, key: Uint8Array, timeout?: number): Promise<Gate>;
  restore(request: string, masterKey?: string | Uint8Array): Promise<string>;
  verifyReceipt(receipt: string, publicKey: string): boolean;
  verifyCheckpoint(checkpoint: string, publicKey: string): boolean;
  verifyEvidence(path: string, publicKey: string, earlier?: string): Promise<string>;
  newClock(): Clock;
  newFeed(): Feed;
}

export const native = require("./keepfor.node") as Module;
