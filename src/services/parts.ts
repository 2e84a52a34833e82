import type { z } from "zod";
import { withEntry } from "./revision.ts";

/** The small remainder of a save or an account, by feature. Each part is stored as JSON, and only when it changes. */
export type Parts = ReadonlyMap<string, unknown>;

interface Holder {
  parts: Parts;
}

export type Frozen<T> = T extends object ? { readonly [Key in keyof T]: Frozen<T[Key]> } : T;

/** A part as it came from the database. It is validated when first read, and written back as it is until changed. */
export class StoredPart {
  readonly #json: string;
  #value: unknown;

  constructor(json: string) {
    this.#json = json;
  }

  read(schema: z.ZodType): unknown {
    this.#value ??= schema.parse(this.toJSON());
    return this.#value;
  }

  toJSON(): unknown {
    return JSON.parse(this.#json);
  }
}

export interface Part<T> {
  read(holder: Holder): Frozen<T>;
  write(holder: Holder, value: Frozen<T>): void;
  /** Lets `change` edit a deep copy, which then becomes the part. */
  edit<Result>(holder: Holder, change: (copy: T) => Result): Result;
  clear(holder: Holder): void;
}

/**
 * Declares a part. Its name is stored, so it never changes; a field added later needs a default in the schema,
 * so that older saves still open.
 */
export function definePart<T>(name: string, schema: z.ZodType<T>, initial: NoInfer<T>): Part<T> {
  const part: Part<T> = {
    read({ parts }) {
      const held = parts.get(name);
      if (held === undefined) return initial as Frozen<T>;
      return (held instanceof StoredPart ? held.read(schema) : held) as Frozen<T>;
    },
    write(holder, value) {
      holder.parts = withEntry(holder.parts, name, value);
    },
    edit(holder, change) {
      const copy = structuredClone(part.read(holder));
      part.write(holder, copy);
      return change(copy as T);
    },
    clear(holder) {
      if (holder.parts.has(name)) holder.parts = withEntry(holder.parts, name, undefined);
    },
  };
  return part;
}

/** Reads a record keyed by ids, and never what every object inherits, such as `constructor`. */
export function entryIn<Value>(record: Readonly<Record<string, Value>>, id: string): Value | undefined {
  return Object.hasOwn(record, id) ? record[id] : undefined;
}

export function countIn(counts: Readonly<Record<string, number>>, id: string): number {
  return entryIn(counts, id) ?? 0;
}
