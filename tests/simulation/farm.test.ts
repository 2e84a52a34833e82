import { expect, test } from "vitest";
import { simulateFarm } from "../../scripts/simulation/farm/report.ts";
import { crops } from "../../scripts/simulation/farm/targets.ts";
import { builtInPack, builtInWorlds } from "../../src/content/built-in.ts";
import { overlay } from "../../src/content/overlay.ts";
import { worldSchema } from "../../src/content/schema/world.ts";
import { indexWorld } from "../../src/content/world.ts";

test.each(builtInWorlds().all)("$id meets every balance target, and has two lines a strategy in its plot", (world) => {
  const { missed, plots } = simulateFarm([1], [world]);
  expect(missed).toEqual([]);
  expect(plots.get(world.id).match(/<polyline/g)).toHaveLength(14);
  expect(plots.get(world.id)).not.toMatch(/NaN|Infinity|undefined/);
});

test.each([
  ["a crop that outearns the rest", "melao", { price: 1050 }],
  ["a crop that nobody has a reason to plant", "alface", { days: 9, seedPrice: 25, energy: null }],
])("%s is caught", (_, id, change) => {
  const pack = overlay(builtInPack("campo"), { crops: { [id]: change }, recipes: { salada: null } });
  const missed = crops(indexWorld(worldSchema.parse(pack))).filter(([, met]) => !met);
  expect(missed.map(([line]) => line)).toContainEqual(expect.stringContaining(id));
});
