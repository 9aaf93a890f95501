/** What every keepfor error derives from. Branch on the class or on `code`, which is stable; the message is not. */
export class KeepforError extends Error {
  readonly code: string;
  readonly httpStatus: number;
  readonly grpcStatus: string;

  constructor(message: string, code: string, httpStatus: number, grpcStatus: string) {
    super(message);
    this.code = code;
    this.httpStatus = httpStatus;
    this.grpcStatus = grpcStatus;
  }

  override get name(): string {
    return this.constructor.name;
  }
}

/** A rule says no. */
export class Refused extends KeepforError {}
/** The member lacks a permission. */
export class Denied extends KeepforError {}
export class InvalidInput extends KeepforError {}
export class NotFound extends KeepforError {}
export class Conflict extends KeepforError {}
/** The key is gone. */
export class Erased extends KeepforError {}
/** The store or the ledger cannot be used now. */
export class Unavailable extends KeepforError {}
/** Something does not verify. */
export class Integrity extends KeepforError {}

const CLASSES = {
  refused: Refused,
  denied: Denied,
  invalid_input: InvalidInput,
  not_found: NotFound,
  conflict: Conflict,
  erased: Erased,
  unavailable: Unavailable,
  integrity: Integrity,
};

interface EngineError {
  kind: keyof typeof CLASSES;
  code: string;
  message: string;
  http_status: number;
  grpc_status: string;
}

const carried = new Map<string, unknown>();
let carriedSoFar = 0;

/** Keeps what the host's callback threw while a message crosses the engine in its place, if `send` says that it does. */
export function carry(error: unknown, send: (message: string) => boolean): void {
  const message = `a callback threw (${++carriedSoFar})`;
  if (send(message)) carried.set(message, error);
}

/** Throws what the native module threw, as an instance of its class. */
export function rethrow(thrown: unknown): never {
  const json = (thrown as Partial<Error> | undefined)?.message;
  if (!json?.startsWith('{"kind":')) throw thrown;
  const error = JSON.parse(json) as EngineError;
  const original = carried.get(error.message);
  if (carried.delete(error.message)) throw original;
  throw new CLASSES[error.kind](error.message, error.code, error.http_status, error.grpc_status);
}

export function invalid(message: string, code = "invalid_input"): InvalidInput {
  return new InvalidInput(message, code, 400, "INVALID_ARGUMENT");
}

export function tooLarge(message: string): InvalidInput {
  return new InvalidInput(message, "too_large", 413, "INVALID_ARGUMENT");
}
