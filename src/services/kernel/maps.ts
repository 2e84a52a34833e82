// A save's maps are replaced and never edited, so one that is untouched keeps its identity and is not compared.

/** Takes a third less time than `new Map(map)`. */
function copyOf<Key, Value>(map: ReadonlyMap<Key, Value>): Map<Key, Value> {
  const copy = new Map<Key, Value>();
  map.forEach((value, key) => void copy.set(key, value));
  return copy;
}

/** A smaller map is quicker to copy than to read through its amendments. */
const AMENDED_FROM_SIZE = 128;
const MOST_AMENDMENTS = 16;

/** A large map with new values under a few of its keys, so that a late save's bag is neither copied nor compared. */
class Amended<Key, Value> implements ReadonlyMap<Key, Value> {
  constructor(
    readonly base: ReadonlyMap<Key, Value>,
    readonly amendments: ReadonlyMap<Key, Value>,
  ) {}

  get size(): number {
    return this.base.size;
  }

  has(key: Key): boolean {
    return this.base.has(key);
  }

  get(key: Key): Value | undefined {
    return (this.amendments.has(key) ? this.amendments : this.base).get(key);
  }

  forEach(visit: (value: Value, key: Key, map: this) => void): void {
    for (const key of this.base.keys()) visit(this.get(key) as Value, key, this);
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
}

function partsOf<Key, Value>(map: ReadonlyMap<Key, Value>): Pick<Amended<Key, Value>, "base" | "amendments"> {
  return map instanceof Amended ? map : { base: map, amendments: new Map() };
}

/** The map with one entry set, or removed if the value is undefined. */
export function withEntry<Key, Value>(
  map: ReadonlyMap<Key, Value>,
  key: Key,
  value: Value | undefined,
): ReadonlyMap<Key, Value> {
  if (map.size >= AMENDED_FROM_SIZE && value !== undefined && map.has(key)) {
    const { base, amendments } = partsOf(map);
    if (amendments.size < MOST_AMENDMENTS) return new Amended(base, copyOf(amendments).set(key, value));
  }
  const copy = copyOf(map);
  if (value === undefined) copy.delete(key);
  else copy.set(key, value);
  return copy;
}

/** The keys that have another value in `after`, or are in only one of the two. */
export function changedKeys<Key, Value>(before: ReadonlyMap<Key, Value>, after: ReadonlyMap<Key, Value>): Key[] {
  if (after instanceof Amended && after.base === partsOf(before).base) {
    const amended = new Set<Key>([...partsOf(before).amendments.keys(), ...after.amendments.keys()]);
    return [...amended].filter((key) => before.get(key) !== after.get(key));
  }
  const changed: Key[] = [];
  let kept = 0;
  after.forEach((value, key) => {
    const earlier = before.get(key);
    if (earlier !== undefined) kept++;
    if (earlier !== value) changed.push(key);
  });
  if (kept < before.size) for (const key of before.keys()) if (!after.has(key)) changed.push(key);
  return changed;
}

/** The same map if it is in order already, so that nothing looks changed. */
export function inKeyOrder<Key extends string | number, Value>(map: ReadonlyMap<Key, Value>): ReadonlyMap<Key, Value> {
  const keys = [...map.keys()];
  const sorted = [...map].sort(([a], [b]) => (a < b ? -1 : 1));
  return sorted.every(([key], index) => key === keys[index]) ? map : new Map(sorted);
}
