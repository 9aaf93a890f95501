/** How a value is converted on its way to and from the engine's JSON. The generated tables are written in these terms. */
export type Shape =
  | "nothing"
  | "boolean"
  | "number"
  | "text"
  | "path"
  | "time"
  | "bytes"
  | "subject"
  | "payload"
  | "policy"
  | "json"
  | "job"
  | "tenant"
  | { readonly optional: Shape }
  | { readonly list: Shape }
  | { readonly map: Shape }
  | { readonly struct: string };

export interface Field {
  readonly name: string;
  /** Its name in the engine's JSON. */
  readonly wire: string;
  readonly shape: Shape;
  readonly required?: true;
}

export interface Signature {
  /** How many of the first fields are arguments of their own. The rest are options. */
  readonly positional: number;
  /** Whether the last of those arguments may be left out, with the options in its place. */
  readonly skippable?: true;
  readonly fields: readonly Field[];
  /** For a listing in pages, the shape of one item. */
  readonly answer: Shape;
}
