/** A pack as it was written, before validation. */
export type RawPack = Record<string, unknown>;

export function isMapping(value: unknown): value is RawPack {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Lays one pack over another: mappings merge key by key, anything else replaces, and `null` removes. */
export function overlay(base: RawPack, changes: RawPack): RawPack {
  const merged = new Map(Object.entries(base));
  for (const [key, change] of Object.entries(changes)) {
    const old = merged.get(key);
    if (change === null) merged.delete(key);
    else merged.set(key, isMapping(change) ? overlay(isMapping(old) ? old : {}, change) : change);
  }
  return Object.fromEntries(merged);
}
