/** Checks on values from JavaScript, which no type can be trusted to have made. No message quotes a value. */

import { fileURLToPath } from "node:url";
import { types } from "node:util";

import { invalid, tooLarge } from "./errors.js";
import type { NamedSubject } from "./native.js";

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

export type Options = { readonly [name: string]: unknown };

// The engine applies the exact limits. These only stop work on input that it is sure to refuse.
const MIB = 1 << 20;
const NESTING = 64;
const LEAST_WEIGHT = 24;

function pastLargest(name: string): Error {
  return tooLarge(`\`${name}\` is larger than the limit of 64 MiB`);
}

/** Whether it is an object literal, from this realm or another. */
export function isPlain(value: unknown): value is Options {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null || Object.getPrototypeOf(prototype) === null;
}

export function options(value: unknown): Options {
  if (value === undefined) return {};
  if (isPlain(value)) return value;
  throw invalid("give the options as a plain object");
}

export function unknownOption(name: string, known: readonly string[]): Error {
  return invalid(`unknown option \`${name.slice(0, 40)}\`; this takes ${known.join(", ") || "none"}`);
}

/** The options, if they have no other names than these. */
export function knownOptions(value: unknown, known: readonly string[]): Options {
  const given = options(value);
  for (const name of Object.keys(given)) if (!known.includes(name)) throw unknownOption(name, known);
  return given;
}

export function text(name: string, value: unknown): string {
  if (typeof value !== "string") throw invalid(`\`${name}\`: expected a string`);
  if (value.length > 8 * MIB) throw tooLarge(`\`${name}\` is larger than the limit of 1 MiB`);
  // UTF-8 has one replacement for every lone surrogate, so two identifiers would become the same.
  if (!value.isWellFormed()) throw invalid(`\`${name}\`: this text has half of a surrogate pair`);
  return value;
}

export function path(name: string, value: unknown): string {
  return value instanceof URL && value.protocol === "file:" ? fileURLToPath(value) : text(name, value);
}

export function date(name: string, value: unknown): Date {
  if (types.isDate(value) && !Number.isNaN(value.getTime())) return value;
  throw invalid(`\`${name}\`: expected a valid Date`);
}

export function bytes(name: string, value: unknown): Buffer {
  if (!types.isUint8Array(value)) throw invalid(`\`${name}\`: expected a Buffer or a Uint8Array`);
  // Sealing adds a little to the largest blob.
  if (value.length > 65 * MIB) throw pastLargest(name);
  return Buffer.from(value.buffer, value.byteOffset, value.length);
}

export function milliseconds(name: string, value: unknown): number {
  if (typeof value === "number" && Number.isInteger(value) && value > 0 && value < 2 ** 32) return value;
  throw invalid(`\`${name}\`: expected a positive whole number of milliseconds`);
}

export function byteCount(name: string, value: unknown): number {
  if (typeof value === "number" && Number.isSafeInteger(value) && value >= 0) return value;
  throw invalid(`\`${name}\`: expected a whole number of bytes, from 0`);
}

export function subject(name: string, value: unknown): string | NamedSubject {
  if (typeof value === "string") return text(name, value);
  if (value === undefined || value === null) {
    throw invalid(`\`${name}\`: a subject cannot be null or undefined; leave it out if there is none`);
  }
  if (!isPlain(value)) throw invalid(`\`${name}\`: expected an identifier, or a subject's kind and id`);
  const { kind, id } = knownOptions(value, ["kind", "id"]);
  return { kind: text("kind", kind), id: text("id", id) };
}

/** A job's or step's input or output. Text goes as its bytes, since it may be longer than any other text. */
export function payload(name: string, value: unknown): Buffer {
  if (typeof value === "string" && value.length > 64 * MIB) throw pastLargest(name);
  return bytes(name, typeof value === "string" ? Buffer.from(value) : value);
}

/** Roughly what a value takes up on its way to the engine. */
function weight(value: unknown): number {
  if (typeof value === "string") return LEAST_WEIGHT + JSON.stringify(value).length;
  if (typeof value !== "object" || value === null) return LEAST_WEIGHT;
  const parts: unknown[] = Array.isArray(value) ? value : Object.entries(value).flat();
  return parts.reduce((sum: number, part) => sum + weight(part), LEAST_WEIGHT);
}

/** Converts each item of an array, holes included. */
export function list<T>(name: string, value: unknown, convert: (item: unknown) => T): T[] {
  if (!Array.isArray(value)) throw invalid(`\`${name}\`: expected an array`);
  if (value.length > MIB) throw tooLarge(`\`${name}\`: more than the limit of ${MIB} items`);
  // One large value may be in an array many times over, at no cost to the caller.
  let left = 64 * MIB;
  return Array.from(value, (item: unknown) => {
    const converted = convert(item);
    left -= weight(converted);
    if (left < 0) throw pastLargest(name);
    return converted;
  });
}

/** A copy of a JSON value. Whatever `JSON.stringify` would drop or change is refused. */
export function json(name: string, whole: unknown, limitInMib = 1): Json {
  const outer: unknown[] = [];
  let left = limitInMib * MIB;
  const spend = (size: number): void => {
    left -= size;
    if (left < 0) throw tooLarge(`\`${name}\` is larger than the limit of ${limitInMib} MiB`);
  };
  const string = (value: string): string => {
    spend(value.length);
    return text(name, value);
  };
  const copy = (value: unknown): Json => {
    spend(1);
    if (typeof value === "string") return string(value);
    if (value === null || typeof value === "boolean") return value;
    if (typeof value === "number" && Number.isFinite(value)) return value;
    if (!Array.isArray(value) && !isPlain(value)) {
      throw invalid(`\`${name}\` can hold only null, booleans, finite numbers, strings, arrays and plain objects`);
    }
    if (outer.includes(value)) throw tooLarge(`\`${name}\` contains itself, past the limit of 64 levels of nesting`);
    if (outer.push(value) > NESTING) throw tooLarge(`\`${name}\`: more than the limit of 64 levels of nesting`);
    const copied = Array.isArray(value)
      ? Array.from(value, copy)
      : Object.fromEntries(Object.entries(value).map(([key, item]) => [string(key), copy(item)]));
    outer.pop();
    return copied;
  };
  return copy(whole);
}
