import fc from "fast-check";
import { expect, test } from "vitest";
import { changedKeys, withEntry } from "../../src/services/revision.ts";

const edit = fc.record({
  from: fc.oneof({ weight: 9, arbitrary: fc.constant(-1) }, { weight: 1, arbitrary: fc.nat(3) }),
  key: fc.nat(52),
  value: fc.option(fc.nat(3), { nil: undefined, freq: 30 }),
});

test("every version of a map reads as a plain copy would, and differs from another in just the keys named", () => {
  const property = fc.property(
    fc.constantFrom(3, 50),
    fc.array(edit, { maxLength: 40, size: "max" }),
    (size, edits) => {
      const first = new Map(Array.from({ length: size }, (_, key) => [key, 0]));
      const versions = [{ map: first, plain: new Map(first) }];
      for (const { from, key, value } of edits) {
        const earlier = versions.at(from) ?? versions[0];
        const plain = new Map(earlier.plain);
        if (value === undefined) plain.delete(key);
        else plain.set(key, value);
        versions.push({ map: withEntry(earlier.map, key, value), plain });
      }

      const keys = Array.from({ length: 53 }, (_, key) => key);
      const readings = (map) => {
        const visited = [];
        map.forEach((value, key) => void visited.push([key, value]));
        return [
          map.size,
          [...map],
          [...map.keys()],
          [...map.values()],
          visited,
          keys.map((key) => [map.has(key), map.get(key)]),
        ];
      };
      for (const [index, { map, plain }] of versions.entries()) {
        expect(readings(map)).toEqual(readings(plain));
        for (const other of [versions[0], versions.at(index - 1), versions.at(-1)]) {
          const differing = keys.filter((key) => other.plain.get(key) !== plain.get(key));
          expect(changedKeys(other.map, map).toSorted((a, b) => a - b)).toEqual(differing);
        }
      }
    },
  );
  fc.assert(property, { seed: 3, numRuns: 50 });
});
