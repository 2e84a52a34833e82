import { describe, expect, test } from "vitest";
import { builtInWorlds } from "../../src/content/built-in.ts";
import type { Condition } from "../../src/content/schema/fields.ts";
import { SEASONS, SKILLS } from "../../src/content/vocabulary.ts";
import type { World } from "../../src/content/world.ts";

const worlds = builtInWorlds();
const TOOLS = ["enxada", "picareta", "machado", "vara", "foice", "espada"];
const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** The conditions on everything that a player can find, fight, make or buy. */
function locks(world: World): Condition[] {
  return [
    ...world.sites.all.flatMap((site) => Object.values(site.finds)),
    ...world.places.all.flatMap((place) => [...Object.values(place.stock), ...Object.values(place.monsters)]),
    ...world.recipes.all,
    ...world.upgrades.all,
    ...world.animals.all,
  ].map((offer) => offer.when);
}

function itemsOfKind(kind: string) {
  return (world: World) => world.items.all.filter((item) => item.kind === kind);
}

describe.each(worlds.all)("$id", (world) => {
  const farm = world.regions.require("fazenda");

  test("starts a player with 500 gold, 12 plots, six tools and five carrot seeds", () => {
    const tools = Object.fromEntries(TOOLS.map((tool) => [tool, 1]));
    expect(world.kit).toEqual({ gold: 500, plots: 12, items: { ...tools, "semente-cenoura": 5 } });
  });

  test.each(TOOLS)("%s is a tool that cannot be sold or eaten", (id) => {
    const { kind, price, energy } = world.items.require(id);
    expect({ kind, price, energy }).toEqual({ kind: "tool", price: undefined, energy: undefined });
  });

  test.each([
    ["cabana", "fazenda", "cabin"],
    ["loja", "vale", "shop"],
    ["praia", "vale", "beach"],
    ["caverna", "vale", "cave"],
  ])("has %s in %s", (id, region, kind) => {
    expect(world.places.require(id)).toMatchObject({ region, kind });
  });

  test.each([
    ["fazenda", "madeira", "machado"],
    ["fazenda", "feno", "foice"],
    ["fazenda", "pedra", "picareta"],
    ["fazenda", "semente-silvestre", undefined],
    ["vale", "cogumelo-venenoso", undefined],
    ["praia", "sardinha", undefined],
    ["caverna", "pedra", undefined],
    ["caverna", "minerio-cobre", undefined],
  ])("%s always offers %s", (site, item, tool) => {
    const find = world.sites.require(site).finds[item];
    expect({ tool: find?.tool, when: find?.when }).toEqual({ tool, when: {} });
  });

  test.each(SEASONS)("the farm has a fruit to pick by hand and eat in %s", (season) => {
    const fruit = Object.entries(farm.finds).filter(([id, { tool, when }]) => {
      const { seasons = SEASONS, ...otherLocks } = when;
      const open = seasons.some((given) => given === season) && Object.keys(otherLocks).length === 0;
      return open && !tool && (world.items.require(id).energy ?? 0) > 0;
    });
    expect(fruit).not.toEqual([]);
  });

  test("a carrot is a spring crop of four days, harvested once", () => {
    const carrot = world.crops.require("cenoura");
    expect(carrot).toMatchObject({ seasons: ["primavera"], days: 4, yield: 1 });
    expect(carrot.regrow).toBeUndefined();
  });

  test("two wood make one fence, at once", () => {
    const { ingredients, makes, machine, when } = world.recipes.require("cerca");
    expect({ ingredients, makes, machine, when }).toEqual({ ingredients: { madeira: 2 }, makes: 1, when: {} });
  });

  test("bread is always on sale and restores energy; the poisonous mushroom takes it", () => {
    expect(world.places.require("loja").stock.pao).toEqual({ price: 40, limit: 20, when: {} });
    expect(world.items.require("pao").energy).toBe(20);
    expect(world.items.require("cogumelo-venenoso").energy).toBe(-10);
  });

  test("the cave holds at least three slimes every day", () => {
    const slimes = world.places.require("caverna").monsters.gosma;
    expect(slimes?.count).toBeGreaterThanOrEqual(3);
    expect(slimes?.when).toEqual({});
  });

  test("has four regions, with Rosa outdoors in the valley", () => {
    expect(world.regions.all).toHaveLength(4);
    expect(world.villagers.require("rosa").at).toBe("vale");
  });

  test.each(SEASONS)("%s has at least three crops, and one that regrows", (season) => {
    const crops = world.crops.all.filter((crop) => crop.seasons.includes(season));
    expect(crops.length).toBeGreaterThanOrEqual(3);
    expect(crops.some((crop) => crop.regrow)).toBe(true);
  });

  test.each(SKILLS)("every level of %s unlocks something", (skill) => {
    const unlocking = new Set(locks(world).map((when) => when.skills?.[skill]));
    expect(LEVELS.filter((level) => !unlocking.has(level))).toEqual([]);
  });

  test.each(SKILLS)("%s offers two professions at level 5 and two at level 10", (skill) => {
    const levels = world.professions.all.filter((choice) => choice.skill === skill).map((choice) => choice.level);
    expect(levels.sort((a, b) => a - b)).toEqual([5, 5, 10, 10]);
  });

  test.each(world.villagers.all)("$id has a birthday, tastes, five thanks and ten varied lines", (villager) => {
    const conditions = villager.lines.map((line) => line.when);
    expect(villager.birthday).toBeDefined();
    expect(Math.min(villager.loves.length, villager.likes.length, villager.dislikes.length)).toBeGreaterThan(0);
    expect(Object.keys(villager.thanks)).toHaveLength(5);
    expect(conditions.length).toBeGreaterThanOrEqual(10);
    expect(conditions.filter((when) => Object.keys(when).length === 0).length).toBeGreaterThanOrEqual(3);
    expect(new Set(conditions.flatMap((when) => when.seasons ?? []))).toEqual(new Set(SEASONS));
    expect(conditions.some((when) => when.weather)).toBe(true);
    expect(conditions.some((when) => when.hearts?.[villager.id])).toBe(true);
  });

  test("the calendar alone unlocks something at least every three days of the first season", () => {
    const byDayAlone = locks(world).filter((when) => Object.keys(when).join() === "day");
    const days = byDayAlone.map((when) => when.day);
    const starts = Array.from({ length: 25 }, (_, index) => index + 2);
    expect(starts.filter((start) => [start, start + 1, start + 2].every((day) => !days.includes(day)))).toEqual([]);
  });
});

describe("the two worlds together", () => {
  test.each([
    [40, "crops", (world: World) => world.crops.all],
    [40, "fish", itemsOfKind("fish")],
    [25, "wild finds", itemsOfKind("forage")],
    [12, "ores and gems", itemsOfKind("ore")],
    [60, "recipes", (world: World) => world.recipes.all],
    [20, "monsters", (world: World) => world.monsters.all],
    [12, "villagers", (world: World) => world.villagers.all],
  ])("hold at least %i %s", (least, _, entries) => {
    const ids = new Set(worlds.all.flatMap((world) => entries(world).map((entry) => entry.id)));
    expect(ids.size).toBeGreaterThanOrEqual(least);
  });

  test("give every region its own name and text", () => {
    const regions = worlds.all.flatMap((world) => world.regions.all);
    expect(new Set(regions.map((region) => region.name.pt)).size).toBe(regions.length);
    expect(new Set(regions.map((region) => region.description.pt)).size).toBe(regions.length);
  });

  test("differ in their caves: one in the countryside, two in the highlands", () => {
    const caves = (id: string) => worlds.require(id).places.all.filter((place) => place.kind === "cave");
    expect([caves("campo").length, caves("serra").length]).toEqual([1, 2]);
  });
});
