import { expect, test } from "vitest";
import { setLock } from "../../../src/services/bag/locks.ts";
import { seasonOf } from "../../../src/services/kernel/calendar.ts";
import { MAX_GOLD, MAX_STACK } from "../../../src/services/kernel/inventory.ts";
import { sleep } from "../../../src/services/night/sleep.ts";
import { planProduceSale, sellProduce } from "../../../src/services/shop/produce.ts";
import { buy, sell, waresAt } from "../../../src/services/shop/shop.ts";
import { player } from "../../support/player.ts";

const shopper = (options) => player({ at: "loja", ...options });

test("bread is 40 gold, 20 a day, and sleep renews the stock", () => {
  const ana = shopper({ gold: 2000 });
  ana.do(buy, ana.item("pao"), 20);
  expect([ana.save.gold, ana.count("pao"), ana.save.energy]).toEqual([1200, 20, 100]);
  expect(ana.refusal(buy, ana.item("pao"), 1)).toBe("outOfStock");
  ana.do(sleep);
  ana.tap(buy, ana.item("pao"), 20);
  expect(ana.count("pao")).toBe(40);
});

test.each([
  ["too little gold", { gold: 79 }, buy, "pao", 2, "notEnoughGold"],
  ["more than the stock", { gold: 9999 }, buy, "pao", 21, "outOfStock"],
  ["a full stack", { has: { pao: MAX_STACK } }, buy, "pao", 1, "stackFull"],
  ["what is never stocked", {}, buy, "machado", 1, "notForSale"],
  ["another season's seed", { day: 29 }, buy, "semente-cenoura", 1, "notYet"],
  ["buying away from the shop", { at: "vale" }, buy, "pao", 1, "wrongPlace"],
  ["selling away from the shop", { at: "vale", has: { cenoura: 1 } }, sell, "cenoura", 1, "wrongPlace"],
  ["selling a tool", {}, sell, "machado", 1, "notBought"],
  ["selling more than is held", { has: { cenoura: 2 } }, sell, "cenoura", 3, "missingItems"],
  ["a full purse", { gold: MAX_GOLD - 1, has: { cenoura: 1 } }, sell, "cenoura", 1, "purseFull"],
])("nothing moves for %s", (_, options, rule, item, count, refusal) => {
  const ana = shopper(options);
  const before = { ...ana.save };
  expect(ana.refusal(rule, ana.item(item), count)).toBe(refusal);
  expect(ana.save).toEqual(before);
});

test("a sale moves goods and gold together, and counts as earnings", () => {
  const ana = shopper({ has: { cenoura: 3 } });
  const { price } = ana.item("cenoura");
  ana.do(sell, ana.item("cenoura"), 2);
  expect([ana.count("cenoura"), ana.save.gold, ana.save.earned]).toEqual([1, 500 + 2 * price, 2 * price]);
});

test.each(["campo", "serra"])("in %s the shop stocks each season's seeds and buys every crop", (world) => {
  for (const day of [1, 29, 57, 85]) {
    const ana = shopper({ world, day });
    const stocked = waresAt(ana.game, ana.world.places.require("loja")).map(({ item }) => item.id);
    for (const crop of ana.world.crops.all) {
      expect(stocked.includes(`semente-${crop.id}`)).toBe(crop.seasons.includes(seasonOf(day)));
      expect(shopper({ world, day, has: { [crop.id]: 1 } }).refusal(sell, ana.item(crop.id), 1)).toBeUndefined();
    }
  }
});

test("selling all produce spares locked items, food, seeds and materials, and only at the previewed total", () => {
  const ana = shopper({ has: { cenoura: 4, sardinha: 2, "minerio-cobre": 3, pao: 1, madeira: 5 } });
  ana.do(setLock, ana.item("minerio-cobre"), true);
  const { gold, spared } = planProduceSale(ana.game);
  expect([gold, spared.map(({ item }) => item)]).toEqual([
    4 * ana.item("cenoura").price + 2 * ana.item("sardinha").price,
    [ana.item("minerio-cobre")],
  ]);
  expect(ana.refusal(sellProduce, gold + 1)).toBe("stale");
  ana.do(sellProduce, gold);
  expect(
    ["cenoura", "sardinha", "minerio-cobre", "pao", "madeira", "semente-cenoura"].map((id) => ana.count(id)),
  ).toEqual([0, 0, 3, 1, 5, 5]);
  expect([ana.save.gold, ana.refusal(sellProduce, gold)]).toEqual([500 + gold, "stale"]);
});
