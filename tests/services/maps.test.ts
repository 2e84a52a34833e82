import fc from "fast-check";
import { expect, test } from "vitest";
import { changedKeys, withEntry } from "../../src/services/kernel/maps.ts";

const entry = fc.tuple(fc.nat(40), fc.option(fc.nat(3), { nil: undefined }));

test("changes leave the old map as it was, and exactly the keys that differ are found", () => {
  const changing = fc.property(fc.array(entry), fc.array(entry), (entries, changes) => {
    const before = new Map(entries.filter(([, value]) => value !== undefined));
    const snapshot = [...before];
    const after = changes.reduce((map, [key, value]) => withEntry(map, key, value), before);
    const differing = [...new Map(changes)].filter(([key, value]) => before.get(key) !== value).map(([key]) => key);
    expect([...before]).toEqual(snapshot);
    expect(changedKeys(before, after).sort()).toEqual(differing.sort());
  });
  fc.assert(changing, { seed: 1 });
});
