import { expect, test } from "vitest";
import { builtInWorlds } from "../../../src/content/built-in.ts";
import { appetiteLeft } from "../../../src/services/bag/appetite.ts";
import { eat } from "../../../src/services/bag/eating.ts";
import { eatMeal, planMeal } from "../../../src/services/bag/meals.ts";
import { assets, perk } from "../../../src/services/kernel/perks.ts";
import { sleep } from "../../../src/services/night/sleep.ts";
import { player } from "../../support/player.ts";

const eatUntilFull = (game) => eatMeal(game, planMeal(game));

/** She has had `energy` from bread today, and is tired again. */
function fed(energy, has = {}) {
  const ana = player({ has: { pao: 20, ...has } });
  for (let eaten = 0; eaten < energy; eaten += 10) {
    ana.save.energy = 90;
    ana.do(eat, ana.item("pao"), 1);
  }
  ana.save.energy = 30;
  return ana;
}

test("past 100 energy in a day, food is refused and kept until the morning", () => {
  const ana = fed(100);
  expect([ana.refusal(eat, ana.item("pao"), 1), ana.refusal(eatUntilFull)]).toEqual(["noAppetite", "noAppetite"]);
  expect([ana.count("pao"), ana.save.energy]).toEqual([10, 30]);
  ana.do(sleep);
  expect(appetiteLeft(ana.game)).toBe(100);
});

test.each([
  ["by name", (game) => eat(game, game.world.items.require("pao"), 5)],
  ["until full", eatUntilFull],
])("eating %s restores what appetite is left, and takes no more food than that needs", (_, rule) => {
  const ana = fed(70);
  ana.do(rule);
  expect([ana.save.energy, ana.count("pao"), appetiteLeft(ana.game)]).toEqual([60, 11, 0]);
});

test("bad food is never refused, and frees no appetite", () => {
  const ana = fed(100, { "cogumelo-venenoso": 1 });
  ana.do(eat, ana.item("cogumelo-venenoso"), 1);
  expect([ana.save.energy, ana.refusal(eat, ana.item("pao"), 1)]).toEqual([20, "noAppetite"]);
});

test("the kitchen and the porch raise it", () => {
  const ana = fed(100);
  assets.edit(ana.save, ({ upgrades }) => upgrades.push("cozinha", "varanda"));
  expect(appetiteLeft(ana.game)).toBe(30);
});

test("a dish's effect lasts until sleep, and the next dish takes its place", () => {
  const ana = player({ energy: 10, has: { "sardinha-assada": 1, cha: 1 } });
  const perks = () => [perk(ana.game, "yield-pesca"), perk(ana.game, "luck")];
  ana.do(eat, ana.item("sardinha-assada"), 1);
  expect(ana.told).toContain("For the rest of the day: **+10% fish**");
  expect(perks()).toEqual([10, 0]);
  ana.do(eat, ana.item("cha"), 1);
  expect(perks()).toEqual([0, 30]);
  ana.do(sleep);
  expect(perks()).toEqual([0, 0]);
});

test("at full energy one dish is eaten for its effect, and a second is kept", () => {
  const ana = player({ has: { cha: 3 } });
  ana.do(eat, ana.item("cha"), 3);
  expect([ana.count("cha"), ana.refusal(eat, ana.item("cha"), 1)]).toEqual([2, "alreadyFull"]);
});

test("with no appetite left, a dish is refused too", () => {
  const ana = fed(100, { cha: 1 });
  expect(ana.refusal(eat, ana.item("cha"), 1)).toBe("noAppetite");
});

test("eating until full leaves the effect that the player chose", () => {
  const ana = player({ energy: 10, has: { "sardinha-assada": 1, cha: 1 } });
  ana.do(eat, ana.item("cha"), 1);
  ana.do(eatUntilFull);
  expect([ana.count("sardinha-assada"), perk(ana.game, "luck")]).toEqual([0, 30]);
});

test.each(builtInWorlds().all)("every cooked dish of $id has an effect", ({ items, recipes }) => {
  const dishes = items.all.filter(({ id, kind }) => kind === "food" && recipes.get(id));
  expect(dishes.length).toBeGreaterThan(20);
  expect(dishes.filter(({ effect }) => !effect)).toEqual([]);
});
