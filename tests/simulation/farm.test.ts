import { expect, test } from "vitest";
import { simulateFarm } from "../../scripts/simulation/farm/report.ts";
import { endlessDay } from "../../scripts/simulation/farm/targets.ts";
import { builtInPack } from "../../src/content/built-in.ts";
import { overlay } from "../../src/content/overlay.ts";
import { worldSchema } from "../../src/content/schema/world.ts";
import { indexWorld } from "../../src/content/world.ts";

test("both worlds meet every balance target, and each has a plot with two lines for each strategy", () => {
  const { missed, plots } = simulateFarm(1);
  expect(missed).toEqual([]);
  expect([...plots.keys()]).toEqual(["campo", "serra"]);
  for (const svg of plots.values()) {
    expect(svg.match(/<polyline/g)).toHaveLength(14);
    expect(svg).not.toMatch(/NaN|Infinity|undefined/);
  }
});

test.each([
  ["a wild fruit that fills", "amora", { items: { amora: { energy: 2 } } }],
  ["a dish that needs nothing from the shop", "pao", { recipes: { pao: { ingredients: { cerca: 1, sardinha: 1 } } } }],
])("%s is caught as an endless day", (_, food, change) => {
  const [line, met] = endlessDay(indexWorld(worldSchema.parse(overlay(builtInPack("campo"), change))));
  expect(line).toContain(food);
  expect(met).toBe(false);
});
