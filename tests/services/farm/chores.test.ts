import { expect, test } from "vitest";
import { eatMeal, isTooDear, planMeal, planMealFor } from "../../../src/services/bag/meals.ts";
import { engage } from "../../../src/services/cave/combat.ts";
import { bestMove, fightOut } from "../../../src/services/cave/fight-out.ts";
import { WINS_TO_LEARN } from "../../../src/services/cave/stances.ts";
import { buyAnimal, feedRunningLow } from "../../../src/services/farm/animals.ts";
import { fetchUpTo } from "../../../src/services/finds/errands.ts";
import { countDeed } from "../../../src/services/kernel/deeds.ts";
import { fightOf } from "../../../src/services/kernel/fight.ts";
import { planProduceSale } from "../../../src/services/shop/produce.ts";
import { buyUpgrade } from "../../../src/services/shop/upgrades.ts";
import { player } from "../../support/player.ts";

const ids = (lots) => lots.map(({ item }) => item.id);

test("eating to carry on takes no food that is worth more than the work brings", () => {
  const ana = player({ energy: 5, has: { araca: 5, pao: 1 } });
  expect(ids(planMeal(ana.game).courses)).toEqual(["pao", "araca"]);
  expect(ids(planMealFor(ana.game, "coleta", ana.item("araca")).courses)).toEqual(["pao"]);
  expect(ids(planMealFor(ana.game, "coleta", ana.item("feno")).courses)).toEqual(["pao"]);
  expect(ids(planMealFor(ana.game, "mineracao", ana.item("diamante")).courses)).toEqual(["pao", "araca"]);
});

test("a meal of bread is not topped up with dear crops, which a second meal asks about", () => {
  const ana = player({ energy: 7, has: { pao: 4, cebola: 9 } });
  ana.do((game) => eatMeal(game, planMeal(game)));
  expect([ana.save.energy, ana.count("pao"), ana.count("cebola")]).toEqual([87, 0, 9]);
  expect(isTooDear(planMeal(ana.game))).toBe(true);
});

test("an errand crafts just what is lacking, once", () => {
  const ana = player({ has: { madeira: 40, cerca: 1 } });
  for (const _ of ["a tap", "a second tap"]) ana.do(fetchUpTo, ana.item("cerca"), 6);
  expect([ana.count("cerca"), ana.count("madeira")]).toEqual([6, 30]);
});

test("feed runs low when it would not last three nights", () => {
  const ana = player({ day: 30, gold: 9000, at: "loja", has: { madeira: 20, cerca: 4, feno: 3 } });
  ana.do(buyUpgrade, ana.world.upgrades.require("galinheiro"));
  ana.do(buyAnimal, ana.world.animals.require("galinha"));
  expect(feedRunningLow(ana.game)).toBeUndefined();
  ana.do(buyAnimal, ana.world.animals.require("galinha"));
  expect(feedRunningLow(ana.game).id).toBe("feno");
});

test("selling produce leaves the ore that an upgrade on offer needs", () => {
  const sold = (levels) => planProduceSale(player({ day: 5, levels, has: { "minerio-cobre": 12 } }).game).lots[0].count;
  expect([sold({}), sold({ mineracao: 1 })]).toEqual([12, 2]);
});

function facingSlime({ energy = 100, wins = WINS_TO_LEARN, seed = 1 }) {
  const ana = player({ at: "caverna", energy, seed });
  ana.do(countDeed, "defeated:gosma", wins);
  ana.do(engage, ana.world.monsters.require("gosma"));
  return ana;
}

test.each([1, 2, 3, 4, 5])("fighting it out ends as the same rounds by hand would (seed %i)", (seed) => {
  const [byHand, atOnce] = [facingSlime({ seed }), facingSlime({ seed })];
  while (fightOf(byHand.game)) byHand.do((game) => bestMove(game, fightOf(game))(game));
  atOnce.do(fightOut);
  expect([atOnce.save.energy, atOnce.save.inventory]).toEqual([byHand.save.energy, byHand.save.inventory]);
  expect(atOnce.count("geleca")).toBeGreaterThan(0);
  expect(atOnce.told).toContain(`rounds in all. (−${100 - byHand.save.energy} ⚡)`);
});

test("fighting it out takes a known monster, and stops when the player is tired", () => {
  expect(facingSlime({ wins: WINS_TO_LEARN - 1 }).refusal(fightOut)).toBe("stale");
  const ana = facingSlime({ energy: 11 });
  ana.do(fightOut);
  expect([fightOf(ana.game)?.monster.id, ana.save.day]).toEqual(["gosma", 1]);
  expect(ana.save.energy).toBeLessThanOrEqual(10);
});
