// Changing one count in a late game's hundreds of stacks should not copy them all, nor compare them all to save it.

/** A smaller map is quicker to copy than to read through a revision. */
const SMALLEST_REVISED = 32;
const MOST_CHANGES = 16;

/** A map with other values for a few of its keys. */
class Revision<Key, Value> implements ReadonlyMap<Key, Value> {
  readonly base: ReadonlyMap<Key, Value>;
  readonly changes: ReadonlyMap<Key, Value>;

  constructor(base: ReadonlyMap<Key, Value>, changes: ReadonlyMap<Key, Value>) {
    this.base = base;
    this.changes = changes;
  }

  get size(): number {
    return this.base.size;
  }

  has(key: Key): boolean {
    return this.base.has(key);
  }

  get(key: Key): Value | undefined {
    return this.changes.has(key) ? this.changes.get(key) : this.base.get(key);
  }

  keys(): MapIterator<Key> {
    return this.base.keys();
  }

  values(): MapIterator<Value> {
    return copyOf(this).values();
  }

  entries(): MapIterator<[Key, Value]> {
    return copyOf(this).entries();
  }

  [Symbol.iterator](): MapIterator<[Key, Value]> {
    return this.entries();
  }

  forEach(visit: (value: Value, key: Key, map: ReadonlyMap<Key, Value>) => void): void {
    for (const [key, value] of this) visit(value, key, this);
  }
}

const NO_CHANGES: ReadonlyMap<never, never> = new Map<never, never>();

function layersOf<Key, Value>(map: ReadonlyMap<Key, Value>): Pick<Revision<Key, Value>, "base" | "changes"> {
  return map instanceof Revision ? map : { base: map, changes: NO_CHANGES };
}

export function copyOf<Key, Value>(map: ReadonlyMap<Key, Value>): Map<Key, Value> {
  const { base, changes } = layersOf(map);
  const copy = new Map(base);
  for (const [key, value] of changes) copy.set(key, value);
  return copy;
}

/** Another map, with one entry set, or removed if the value is undefined. */
export function withEntry<Key, Value>(
  map: ReadonlyMap<Key, Value>,
  key: Key,
  value: Value | undefined,
): ReadonlyMap<Key, Value> {
  const { base, changes } = layersOf(map);
  if (value !== undefined && base.size >= SMALLEST_REVISED && changes.size < MOST_CHANGES && base.has(key)) {
    return new Revision(base, new Map(changes).set(key, value));
  }
  const copy = copyOf(map);
  if (value === undefined) copy.delete(key);
  else copy.set(key, value);
  return copy;
}

/** The keys that have another value in `after`, or are in only one of the two. */
export function changedKeys<Key, Value>(before: ReadonlyMap<Key, Value>, after: ReadonlyMap<Key, Value>): Key[] {
  const [old, now] = [layersOf(before), layersOf(after)];
  if (old.base === now.base) {
    const revised = new Set([...old.changes.keys(), ...now.changes.keys()]);
    return [...revised].filter((key) => before.get(key) !== after.get(key));
  }
  const changed: Key[] = [];
  let kept = 0;
  for (const [key, value] of after) {
    const earlier = before.get(key);
    if (earlier !== undefined) kept++;
    if (earlier !== value) changed.push(key);
  }
  if (kept < before.size) for (const key of before.keys()) if (!after.has(key)) changed.push(key);
  return changed;
}
