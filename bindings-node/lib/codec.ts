/** Turns a call's arguments into the engine's JSON, and its answer into JavaScript values. */

import { invalid } from "./errors.js";
import { STRUCTS } from "./generated/shapes.js";
import type { Field, Shape, Signature } from "./shape.js";
import * as check from "./values.js";

type Wire = { [name: string]: unknown };

export function fieldsOf(struct: string): readonly Field[] {
  const fields = STRUCTS[struct];
  if (!fields) throw new Error(`the generated tables lack ${struct}`);
  return fields;
}

export function encode(name: string, shape: Shape, value: unknown): unknown {
  if (typeof shape === "object") {
    if ("optional" in shape) return value === null ? null : encode(name, shape.optional, value);
    if ("list" in shape) return check.list(name, value, (item) => encode(name, shape.list, item));
    if (!check.isPlain(value)) throw invalid(`\`${name}\`: expected a plain object`);
    if ("struct" in shape) return encodeFields(fieldsOf(shape.struct), value);
    const entry = (key: unknown) => [check.text(name, key), encode(name, shape.map, value[key as string])];
    return Object.fromEntries(check.list(name, Object.keys(value), entry));
  }
  switch (shape) {
    case "text":
      return check.text(name, value);
    case "path":
      return check.path(name, value);
    case "subject":
      return check.subject(name, value);
    case "boolean":
      if (typeof value !== "boolean") throw invalid(`\`${name}\`: expected true or false`);
      return value;
    case "number":
      if (!Number.isFinite(value)) throw invalid(`\`${name}\`: expected a finite number`);
      return value;
    case "time":
      return typeof value === "string" ? check.text(name, value) : check.date(name, value).toISOString();
    case "bytes":
      return check.bytes(name, value).toString("base64");
    case "payload":
      return { bytes: check.payload(name, value).toString("base64") };
    case "policy":
      return check.isPlain(value) ? check.json(name, value) : check.path(name, value);
    default:
      return check.json(name, value);
  }
}

function namesSubjects(shape: Shape): boolean {
  return shape === "subject" || (typeof shape === "object" && "list" in shape && shape.list === "subject");
}

/** An option that is `undefined` counts as left out, unless it names subjects. */
export function encodeFields(fields: readonly Field[], given: check.Options, wire: Wire = {}): Wire {
  for (const name of Object.keys(given)) {
    const field = fields.find((known) => known.name === name);
    if (!field) {
      throw check.unknownOption(
        name,
        fields.map((known) => known.name),
      );
    }
    const value = given[name];
    if (value !== undefined || namesSubjects(field.shape)) wire[field.wire] = encode(name, field.shape, value);
  }
  const missing = fields.find((field) => field.required && !(field.wire in wire));
  if (missing) throw invalid(`\`${missing.name}\` is required`);
  return wire;
}

export function encodeRequest(signature: Signature, args: readonly unknown[]): Wire {
  const skips = signature.skippable && check.isPlain(args[signature.positional - 1]);
  const positional = signature.positional - (skips ? 1 : 0);
  if (args.slice(positional + 1).some((extra) => extra !== undefined)) {
    throw invalid("too many arguments; the options come last, in one object");
  }
  const wire: Wire = {};
  signature.fields.slice(0, positional).forEach((field, place) => {
    const value = args[place];
    if (value !== undefined || field.required) wire[field.wire] = encode(field.name, field.shape, value);
  });
  return encodeFields(signature.fields.slice(positional), check.options(args[positional]), wire);
}

export function decode(shape: Shape, value: unknown): unknown {
  if (shape === "nothing") return undefined;
  if (value === null || value === undefined) return null;
  if (shape === "time") return new Date(value as string);
  if (shape === "bytes") return Buffer.from(value as string, "base64");
  if (typeof shape === "string") return value;
  if ("optional" in shape) return decode(shape.optional, value);
  if ("list" in shape) return (value as unknown[]).map((item) => decode(shape.list, item));
  if ("map" in shape) {
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, decode(shape.map, item)]));
  }
  const decoded: Wire = {};
  for (const field of fieldsOf(shape.struct)) decoded[field.name] = decode(field.shape, (value as Wire)[field.wire]);
  return decoded;
}
