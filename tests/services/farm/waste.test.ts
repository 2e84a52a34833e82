import { expect, test } from "vitest";
import { craft } from "../../../src/services/bag/crafting.ts";
import { eat } from "../../../src/services/bag/eating.ts";
import { isTooDear, planMeal } from "../../../src/services/bag/meals.ts";
import { fertilise, water } from "../../../src/services/farm/care.ts";
import { plant } from "../../../src/services/farm/planting.ts";
import { planReplanting, replant } from "../../../src/services/farm/replanting.ts";
import { finish } from "../../../src/services/kernel/journal.ts";
import { sleep } from "../../../src/services/night/sleep.ts";
import { planProduceSale, sellProduce } from "../../../src/services/shop/produce.ts";
import { itemsWanted } from "../../../src/services/valley/bundles.ts";
import { giveGift } from "../../../src/services/valley/gifts.ts";
import { player } from "../../support/player.ts";

function sleepFor(ana, nights) {
  for (let night = 0; night < nights; night++) ana.do(sleep);
}

test("food is eaten only as far as it fills", () => {
  const ana = player({ energy: 55, has: { pao: 10 } });
  ana.do(eat, ana.item("pao"), 10);
  expect([ana.save.energy, ana.count("pao")]).toEqual([100, 7]);
  expect(ana.told).toContain("Did 3 of 10: you are full");
  expect([ana.refusal(eat, ana.item("pao"), 10), ana.count("pao")]).toEqual(["alreadyFull", 7]);
});

test("a meal worth more than a day's bread waits until its worth was shown", () => {
  expect(isTooDear(planMeal(player({ energy: 5, has: { pao: 9 } }).game))).toBe(false);
  const meal = planMeal(player({ energy: 5, has: { melancia: 20 } }).game);
  expect([isTooDear(meal), isTooDear(meal, meal.gold - 1), isTooDear(meal, meal.gold)]).toEqual([true, true, false]);
});

test("bulk selling and eating leave what quests and baskets need", () => {
  const ana = player({ day: 60 });
  for (const quest of ana.world.quests.all.slice(0, 4)) ana.do(finish, quest);
  ana.do(sleep);
  const wanted = itemsWanted(ana.game);
  ana.save.inventory = new Map(Object.entries(wanted));
  ana.save.energy = 5;
  const produce = planProduceSale(ana.game).spared.map(({ item }) => item.id);
  expect(produce.length).toBeGreaterThan(0);
  expect([planProduceSale(ana.game).lots, planMeal(ana.game).courses]).toEqual([[], []]);

  ana.save.inventory = new Map(produce.map((id) => [id, wanted[id] + 3]));
  ana.tap(sellProduce, planProduceSale(ana.game).gold);
  // One more stays where the museum lacks the piece.
  const extra = produce.filter((id) => ana.count(id) !== wanted[id]).map((id) => [id, ana.count(id) - wanted[id]]);
  expect(Object.fromEntries(extra)).toEqual({ agata: 1, ametista: 1, ectoplasma: 1 });
});

test("a loaded machine stays on the farm, and an idle one may go", () => {
  const ana = player({ day: 60, levels: { mineracao: 5 }, has: { fornalha: 2 }, at: "loja" });
  const recipe = ana.world.recipes.require("barra-cobre");
  ana.save.inventory = new Map([...ana.save.inventory, ...Object.entries(recipe.ingredients)]);
  ana.do(craft, recipe, 1);
  const furnace = ana.item("fornalha");
  const [rosa, other] = ana.world.villagers.all;
  ana.tap(giveGift, rosa, furnace);
  expect([ana.refusal(giveGift, other, furnace), ana.count("fornalha")]).toEqual(["machineLoaded", 1]);
});

test("a crop that the season's end will take is told of, and gets no water or fertiliser", () => {
  const ana = player({ day: 25, has: { adubo: 3 } });
  ana.do(plant, ana.world.crops.require("cenoura"), 2);
  expect(ana.told).toContain("The season will end before the harvest");
  expect([ana.refusal(water), ana.refusal(fertilise, ana.item("adubo"))]).toEqual([
    "nothingToWater",
    "nothingToFertilise",
  ]);
  sleepFor(ana, 3);
  const warnings = ana
    .readNotices()
    .map(({ news }) => news.find(({ key }) => key === "event.seasonEnding").params.days);
  expect(warnings).toEqual([2, 1, 0]);
});

test("replanting covers every harvest whose plots are still free", () => {
  const ana = player();
  const carrot = ana.world.crops.require("cenoura");
  ana.do(plant, carrot, 2);
  ana.do(sleep);
  ana.do(plant, carrot, 3);
  sleepFor(ana, 4);
  expect(planReplanting(ana.game).rows).toMatchObject([{ plots: 5 }]);
  ana.tap(replant, planReplanting(ana.game).gold);
  expect([ana.save.plantings.size, planReplanting(ana.game)]).toEqual([5, undefined]);
});
