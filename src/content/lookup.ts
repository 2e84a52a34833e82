import { distance } from "fastest-levenshtein";
import type { Named } from "./language.ts";
import { memoized } from "./memo.ts";

export interface Entry extends Named {
  readonly id: string;
}

/** Drops what people vary when they type a name: case, accents, hyphens and stray spaces. */
export function fold(typed: string): string {
  return typed
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}'’]/gu, "")
    .toLowerCase()
    .replace(/[\s_-]+/g, " ")
    .trim();
}

/** The folded id and names that an entry answers to. */
export const spellings = memoized(({ id, name }: Entry): readonly string[] => [
  ...new Set([id, name.pt, name.en].map(fold)),
]);

/** How well an entry answers to folded text: 3 for a whole name, 2 for its start, 1 for another part, or else 0. */
export function closeness(entry: Entry, folded: string): number {
  const names = spellings(entry);
  if (names.includes(folded)) return 3;
  if (names.some((name) => name.startsWith(folded))) return 2;
  return names.some((name) => name.includes(folded)) ? 1 : 0;
}

/** The candidate that a typo most likely meant, if any is near enough. */
export function nearest<T>(
  typed: string,
  candidates: Iterable<T>,
  spell: (candidate: T) => readonly string[],
): T | undefined {
  const wanted = fold(typed);
  let best: T | undefined;
  let fewestEdits = Math.max(wanted.length > 3 ? 2 : 1, Math.floor(wanted.length / 3)) + 1;
  for (const candidate of candidates) {
    for (const spelling of spell(candidate)) {
      const edits = distance(wanted, spelling);
      if (edits >= fewestEdits) continue;
      best = candidate;
      fewestEdits = edits;
    }
  }
  return best;
}

function withIds<Fields>(section: Readonly<Record<string, Fields>>): (Fields & { id: string })[] {
  return Object.entries(section).map(([id, fields]) => ({ ...fields, id }));
}

/** Entries of one kind, by id or by the name that a player typed. */
export class Lookup<T extends Entry> {
  /** What is on offer. Retired entries are left out, though they are still found by id and by name. */
  readonly all: readonly T[];
  /** With the retired ones, which players may still hold. */
  readonly known: readonly T[];
  readonly #byId: ReadonlyMap<string, T>;
  /** Made when a name is first looked up: buttons and autocomplete send ids. */
  #bySpelling: ReadonlyMap<string, T> | undefined;
  readonly #offered: ReadonlySet<string>;

  constructor(entries: readonly T[], retired: readonly T[] = []) {
    this.all = entries;
    this.#offered = new Set(entries.map((entry) => entry.id));
    this.known = [...retired.filter((entry) => !this.offers(entry.id)), ...entries];
    this.#byId = new Map(this.known.map((entry) => [entry.id, entry]));
  }

  static of<Fields extends Named>(
    section: Readonly<Record<string, Fields>>,
    retired: Readonly<Record<string, Fields>> = {},
  ): Lookup<Fields & { id: string }> {
    return new Lookup(withIds(section), withIds(retired));
  }

  /** False for a retired entry: players keep what they have of it, but cannot get more. */
  offers(id: string): boolean {
    return this.#offered.has(id);
  }

  /** For an id from a save, which a pack update may have removed. */
  get(id: string): T | undefined {
    return this.#byId.get(id);
  }

  /** Each entry that a record by ids names, with its value. One that a pack update has removed is left out. */
  entriesOf<Value>(record: Readonly<Record<string, Value>>): [T, Value][] {
    return Object.entries(record).flatMap(([id, value]): [T, Value][] => {
      const entry = this.get(id);
      return entry ? [[entry, value]] : [];
    });
  }

  /** For an id from the pack itself, which validation has shown to exist. */
  require(id: string): T {
    const entry = this.#byId.get(id);
    if (!entry) throw new Error(`The pack has no "${id}"`);
    return entry;
  }

  find(typed: string): T | undefined {
    return this.#byId.get(typed) ?? this.#spelt().get(fold(typed));
  }

  #spelt(): ReadonlyMap<string, T> {
    // Later entries win: one on offer beats a retired one, and an id beats another entry's name.
    this.#bySpelling ??= new Map([
      ...this.known.flatMap((entry) => spellings(entry).map((spelling) => [spelling, entry] as const)),
      ...this.all.map((entry) => [fold(entry.id), entry] as const),
    ]);
    return this.#bySpelling;
  }

  nearest(typed: string): T | undefined {
    return nearest(typed, this.all, spellings);
  }
}
