import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { exchange, receive } from "../../src/services/kernel/inventory.ts";
import { changedKeys, withEntry } from "../../src/services/kernel/maps.ts";
import { player } from "../support/player.ts";

const edits = fc.array(fc.tuple(fc.nat(210), fc.option(fc.nat(2), { nil: undefined, freq: 30 })), { size: "large" });

test.each([5, 200])("a map of %i reads as a plain one after any edits, and no earlier version changes", (size) => {
  const property = fc.property(edits, fc.nat(), fc.nat(), (steps, one, other) => {
    const first = new Map(Array.from({ length: size }, (_, key) => [key, 0]));
    const versions = [{ map: first, plain: new Map(first) }];
    for (const [key, value] of steps) {
      const plain = new Map(versions.at(-1).plain);
      if (value === undefined) plain.delete(key);
      else plain.set(key, value);
      versions.push({ map: withEntry(versions.at(-1).map, key, value), plain });
    }
    const [before, after] = [one, other].map((index) => versions[index % versions.length]);
    for (const { map, plain } of [before, after]) {
      expect([map.size, [...map], [...map.values()]]).toEqual([plain.size, [...plain], [...plain.values()]]);
    }
    const keys = new Set([...before.plain.keys(), ...after.plain.keys()]);
    const differing = [...keys].filter((key) => before.plain.get(key) !== after.plain.get(key));
    expect(changedKeys(before.map, after.map).sort()).toEqual(differing.sort());
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test.each([
  ["a windfall", (game) => receive(game, "pedra", 1), ["pedra"]],
  [
    "an exchange",
    (game) => exchange(game, { give: { items: { madeira: 1 } }, get: { items: { pedra: 1 } } }),
    ["madeira", "pedra"],
  ],
])("%s neither copies nor compares a large bag", (_, rule, changed) => {
  const { game } = player();
  const bag = new Map(game.world.items.all.map(({ id }) => [id, 5]));
  const walks = ["forEach", "keys", "entries", Symbol.iterator].map((method) => vi.spyOn(bag, method));
  game.save.inventory = bag;
  rule(game);
  expect(changedKeys(bag, game.save.inventory)).toEqual(changed);
  for (const walk of walks) expect(walk).not.toHaveBeenCalled();
});
