import type { z } from "zod";
import { phrase } from "../../content/phrase.ts";
import { withEntry } from "./maps.ts";
import { Refusal } from "./refusal.ts";

/** The small remainder of a save or an account, by feature. Each part is stored as JSON, and only when it changes. */
export type Parts = ReadonlyMap<string, unknown>;

export interface PartHolder {
  parts: Parts;
}

export type Frozen<T> = T extends object ? { readonly [Key in keyof T]: Frozen<T[Key]> } : T;

const UNREADABLE = Symbol("unreadable");

/** A part as it came from the database. It is validated when first read, and written back as it is until changed. */
export class StoredPart {
  readonly #json: string;
  #value: unknown;

  constructor(json: string) {
    this.#json = json;
  }

  read(schema: z.ZodType): unknown {
    try {
      this.#value ??= schema.parse(JSON.parse(this.#json));
    } catch {
      this.#value = UNREADABLE;
    }
    return this.#value;
  }

  /** What is not even JSON is exported as text. */
  toJSON(): unknown {
    try {
      return JSON.parse(this.#json);
    } catch {
      return this.#json;
    }
  }
}

/** A rule needed a part that fails its schema. The part is left as it is, for a mended release to read. */
export class UnreadablePart extends Refusal {
  constructor(readonly part: string) {
    super(phrase("refusal.partUnreadable"));
  }
}

/**
 * What happens while a stored part fails its schema.
 * - `refuse`: whatever reads or changes it is refused.
 * - `assume`: for one that the whole game looks at. It reads as its initial value, and only a change is refused.
 * - `ignore`: for bookkeeping beside other actions. It reads as its initial value, and a change is dropped.
 */
export type IfUnreadable = "refuse" | "assume" | "ignore";

const schemas = new Map<string, z.ZodType>();

/** By name, for every part whose module has been loaded. */
export const PART_SCHEMAS: ReadonlyMap<string, z.ZodType> = schemas;

/** Whether a stored part's text passes its schema. One that no feature declares is never read, and so passes. */
export function isReadable(name: string, json: string): boolean {
  const schema = schemas.get(name);
  return !schema || new StoredPart(json).read(schema) !== UNREADABLE;
}

export interface Part<T> {
  read(holder: PartHolder): Frozen<T>;
  write(holder: PartHolder, value: Frozen<T>): void;
  /** Lets `change` edit a deep copy, which then becomes the part. */
  edit<Result>(holder: PartHolder, change: (copy: T) => Result): Result;
  clear(holder: PartHolder): void;
}

/**
 * Declares a part. Its name is stored, so it never changes; a field added later needs a default in the schema,
 * so that older saves still open.
 */
export function definePart<T>(
  name: string,
  schema: z.ZodType<T>,
  initial: NoInfer<T>,
  ifUnreadable: IfUnreadable = "refuse",
): Part<T> {
  schemas.set(name, schema);

  function heldBy({ parts }: PartHolder): unknown {
    const held = parts.get(name);
    return held instanceof StoredPart ? held.read(schema) : held;
  }

  function replace(holder: PartHolder, value: unknown): void {
    if (heldBy(holder) !== UNREADABLE) holder.parts = withEntry(holder.parts, name, value);
    else if (ifUnreadable !== "ignore") throw new UnreadablePart(name);
  }

  const part: Part<T> = {
    read(holder) {
      const held = heldBy(holder);
      if (held === UNREADABLE && ifUnreadable === "refuse") throw new UnreadablePart(name);
      return (held === undefined || held === UNREADABLE ? initial : held) as Frozen<T>;
    },
    write: replace,
    edit(holder, change) {
      const copy = structuredClone(part.read(holder));
      replace(holder, copy);
      return change(copy as T);
    },
    clear(holder) {
      if (holder.parts.has(name)) replace(holder, undefined);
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
