import { describe, expect, test } from "vitest";
import { builtInWorlds } from "../../../src/content/built-in.ts";
import { Lookup } from "../../../src/content/lookup.ts";
import { loadStoredPack } from "../../../src/content/packs/stored-pack.ts";
import { dayOfSeason, seasonOf } from "../../../src/services/kernel/calendar.ts";
import { between, derivedDice } from "../../../src/services/kernel/random.ts";
import { sleep } from "../../../src/services/night/sleep.ts";
import { goodsInDemand } from "../../../src/services/shop/demand.ts";
import { salePrice, saleTotal } from "../../../src/services/shop/prices.ts";
import { planProduceSale, sellProduce } from "../../../src/services/shop/produce.ts";
import { sell, stockLine } from "../../../src/services/shop/shop.ts";
import { player } from "../../support/player.ts";

/** Duck eggs are listed at 100, and are never in demand. */
const seller = (more = {}) => player({ at: "loja", gold: 0, has: { "ovo-pata": 5000, leite: 20 }, ...more });
const eggPrice = (ana) => salePrice(ana.game, ana.item("ovo-pata"));

function sellEggs(ana, count) {
  const { gold } = ana.save;
  ana.tap(sell, ana.item("ovo-pata"), count);
  return ana.save.gold - gold;
}

function withPack(pack) {
  return new Lookup([loadStoredPack({ parsed: JSON.stringify({ extends: "campo", ...pack }) })]);
}

describe("selling", () => {
  test("the first 20 fetch the listed price, and each further one less", () => {
    const ana = seller();
    expect(sellEggs(ana, 20)).toBe(2000);
    expect(ana.told).not.toContain("plenty");
    expect(sellEggs(ana, 3)).toBe(98 + 96 + 94);
    expect(ana.told).toContain("rested again in 3 nights");
    expect(salePrice(ana.game, ana.item("leite"))).toBe(140);
  });

  test("a price stops at a quarter, rounded up", () => {
    const ana = seller({ has: { "ovo-pata": 5000, sal: 500 } });
    sellEggs(ana, 100);
    ana.do(sell, ana.item("sal"), 400);
    expect([sellEggs(ana, 1000), salePrice(ana.game, ana.item("sal"))]).toEqual([25_000, 1]);
  });

  test("however many were sold, six nights rest the price", () => {
    const ana = seller();
    sellEggs(ana, 4000);
    const mornings = Array.from({ length: 6 }, () => {
      ana.do(sleep);
      return eggPrice(ana);
    });
    expect(mornings).toEqual([42, 62, 82, 100, 100, 100]);
    expect(sellEggs(ana, 20)).toBe(2000);
  });

  test("a sale fetches what was shown, however it is split", () => {
    const dice = derivedDice(1, "splits", 0);
    for (let round = 0; round < 30; round++) {
      const ana = seller();
      const counts = [1, 2, 3].map(() => between(dice, 1, 45));
      const shown = saleTotal(ana.game, ana.item("ovo-pata"), counts[0] + counts[1] + counts[2]);
      for (const count of counts) sellEggs(ana, count);
      expect(ana.save.gold).toBe(shown);
    }
  });

  test("selling all produce pays the lowered prices that its plan shows, and lowers them", () => {
    const ana = seller({ has: { "ovo-pata": 22 } });
    ana.do(sellProduce, planProduceSale(ana.game).gold);
    expect([ana.save.gold, eggPrice(ana)]).toEqual([2000 + 98 + 96, 94]);
  });

  test("a pack sets what it likes, and the rest keeps its default", () => {
    const ana = seller({ day: 8, worlds: withPack({ prices: { fullPrice: 2, demand: 0 } }) });
    expect([sellEggs(ana, 3), goodsInDemand(ana.game), ana.world.appetite]).toEqual([298, [], 100]);
  });
});

describe("the week's demand", () => {
  test("pays half as much again, for that week alone", () => {
    const ana = player({ day: 22 });
    const [crop] = goodsInDemand(ana.game);
    const priceOn = (day) => salePrice(player({ day }).game, crop);
    expect([22, 28, 29].map(priceOn)).toEqual([Math.ceil(crop.price * 1.5), Math.ceil(crop.price * 1.5), crop.price]);
  });

  test("is told on a week's first morning, with the next week's", () => {
    const ana = player({ day: 7 });
    ana.do(sleep);
    const { news } = ana.readNotices().find(({ kind }) => kind === "morning");
    const told = JSON.stringify(news.find(({ key }) => key === "event.demand"));
    for (const day of [8, 15]) for (const { name } of goodsInDemand(ana.game, day)) expect(told).toContain(name.en);
  });

  test.each(builtInWorlds().all)("in $id is three goods that no shop sells, with a crop to plant in time", (world) => {
    for (let seed = 1; seed <= 5; seed++) {
      const { game } = player({ world: world.id, seed });
      for (let day = 8; day < 224; day += 7) {
        const goods = goodsInDemand(game, day);
        const crop = world.crops.require(goods[0].id);
        const sownOn = dayOfSeason(day) === 1 ? day : day - 7;
        expect(new Set(goods).size).toBe(3);
        expect(crop.seasons).toContain(seasonOf(day));
        expect(sownOn + crop.days).toBeLessThan(day + 7);
        const isBought = ({ id }) => stockLine(game, world.places.require("loja"), id) || world.recipes.get(id);
        expect(goods.filter(isBought)).toEqual([]);
      }
    }
  });

  test("is still three goods in a world with no fish", () => {
    const worlds = withPack({ places: { praia: { finds: null }, lagoa: { finds: null } } });
    expect(new Set(goodsInDemand(player({ worlds, day: 8 }).game)).size).toBe(3);
  });
});
