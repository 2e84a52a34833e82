import { expect, test } from "vitest";
import { craft } from "../../../src/services/farm/crafting.ts";
import { buy, sell } from "../../../src/services/farm/shop.ts";
import { passOut, sleep } from "../../../src/services/farm/sleep.ts";
import { ownResult } from "../../../src/services/together/milestones.ts";
import { isTradable } from "../../../src/services/together/worth.ts";
import { player } from "../../support/player.ts";
import { earner, trade } from "./neighbours.ts";

test.each([
  [7, "semana", sleep],
  [28, "estacao", passOut],
  [112, "ano", sleep],
  [224, "bienio", sleep],
])("the end of day %i is recorded once", (day, mark, endDay) => {
  const ana = player({ day: day - 1, earned: 700, skills: new Map([["pesca", 12]]) });
  ana.do(sleep);
  expect(ana.save.scores.size).toBe(0);
  ana.do(endDay);
  ana.save.earned = 9000;
  ana.do(sleep);
  expect(Object.fromEntries(ana.save.scores)).toEqual({ [`ganhos:${mark}`]: 700, [`habilidades:${mark}`]: 12 });
});

test("goods from another player do not lift earnings, whatever is made of them", () => {
  const { world } = player();
  const recipes = world.recipes.all.filter(
    ({ id, machine, ingredients }) =>
      !machine && [id, ...Object.keys(ingredients)].every((each) => isTradable(world.items.require(each))),
  );
  let made = 0;
  for (const recipe of recipes) {
    const levels = { coleta: 10, cultivo: 10, pesca: 10, mineracao: 10, combate: 10 };
    const [ana, bia] = [earner({ has: recipe.ingredients, earned: 1e6 }), earner({ userId: "2", day: 200, levels })];
    expect(trade(ana, bia, recipe.ingredients)).toBe("done");
    if (bia.refusal(craft, recipe, 1)) continue;
    bia.tap(sell, bia.item(recipe.id), recipe.makes);
    expect(ownResult(bia.game, "ganhos"), recipe.id).toBeLessThanOrEqual(10_100);
    made++;
  }
  expect(made).toBeGreaterThan(10);
});

test("a gift of gold comes off earnings, and one of food off skills", () => {
  const [ana, bia] = [earner({ has: { pao: 2 } }), earner({ userId: "2", skills: new Map([["pesca", 50]]) })];
  trade(ana, bia, { ouro: 100 });
  expect(ownResult(bia.game, "ganhos")).toBe(10_000);
  trade(ana, bia, { pao: 2 });
  expect(ownResult(bia.game, "habilidades")).toBe(30);
});

test("buying and selling back does not lift earnings, on the same day or the next", () => {
  const ana = earner({ day: 6, at: "loja" });
  const bread = ana.item("pao");
  ana.do(buy, bread, 10);
  ana.do(sleep);
  ana.tap(buy, bread, 10);
  ana.do(sell, bread, 20);
  ana.do(sleep);
  expect(ana.save.scores.get("ganhos:semana")).toBe(10_100 - 20 * (40 - bread.price));
});
