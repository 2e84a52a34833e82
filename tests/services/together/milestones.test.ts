import { expect, test } from "vitest";
import { GOLD, giveGoods, takeGoods } from "../../../src/services/admin/goods.ts";
import { StoredPart } from "../../../src/services/kernel/parts.ts";
import { countToday } from "../../../src/services/kernel/today.ts";
import { passOut, sleep } from "../../../src/services/night/sleep.ts";
import { buy, sell } from "../../../src/services/shop/shop.ts";
import { payGold, payRareSeed } from "../../../src/services/side-games.ts";
import { netEarnings } from "../../../src/services/together/earnings.ts";
import { isHelped } from "../../../src/services/together/help.ts";
import { buyListed, listGoods, withdrawListing } from "../../../src/services/together/market.ts";
import { player } from "../../support/player.ts";
import { between, earner, keyOfListing, trade } from "./neighbours.ts";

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
  expect(Object.fromEntries(ana.save.scores)).toEqual({ [`ganhos:${mark}:2`]: 700, [`habilidades:${mark}:2`]: 12 });
});

test.each([
  ["a gift of gold", true, (ana, bia) => trade(bia, ana, { ouro: 1 })],
  ["a swap", true, (ana, bia) => trade(ana, bia, { ouro: 90, cenoura: -1 })],
  ["a market purchase", true, (ana, bia) => between(ana, bia, buyListed, keyOfListing(bia), 1)],
  ["a market sale", true, (ana, bia) => between(bia, ana, buyListed, keyOfListing(ana), 1)],
  ["an admin's gift", true, (ana) => ana.do(giveGoods, GOLD, 500)],
  ["giving", false, (ana, bia) => trade(ana, bia, { ouro: 1 })],
  ["taking a listing back", false, (ana) => ana.do(withdrawListing, 1)],
  ["an admin's taking", false, (ana) => ana.do(takeGoods, GOLD, 500)],
  ["prizes", false, (ana) => [ana.do(payGold, "arena", 50), ana.do(payRareSeed, "arena")]],
])("%s changes no score, and makes it helped: %s", (_, helped, act) => {
  const [ana, bia] = ["1", "2"].map((userId) => earner({ userId, day: 7, has: { cenoura: 5 } }));
  for (const each of [ana, bia]) each.do(listGoods, each.item("cenoura"), 1, 900);
  act(ana, bia);
  ana.do(sleep);
  const suffix = helped ? ":ajuda" : "";
  expect(Object.fromEntries(ana.save.scores)).toEqual({
    [`ganhos:semana:2${suffix}`]: 10_100,
    [`habilidades:semana:2${suffix}`]: 0,
  });
});

test("help leaves an earlier score unhelped", () => {
  const ana = earner({ day: 7 });
  ana.do(sleep);
  ana.do(giveGoods, GOLD, 1);
  ana.do(sleep);
  expect([...ana.save.scores.keys()]).toEqual(["ganhos:semana:2", "habilidades:semana:2"]);
});

test("a purchase counts as it was paid, whatever the world says afterwards", () => {
  const ana = earner({ at: "loja" });
  ana.do(buy, ana.item("pao"), 10);
  const dearer = { ...ana.world.places.require("loja"), stock: { pao: { price: 900 } } };
  expect(netEarnings({ ...ana.game, world: { ...ana.world, places: { all: [dearer] } } })).toBe(10_100 - 400);
});

function storedWithLedger(books) {
  const ana = earner({ at: "loja" });
  const json = JSON.stringify({ spent: 300, balance: -20, received: {}, surplus: 0, ...books });
  ana.save.parts = new Map([["ledger", new StoredPart(json)]]);
  return ana;
}

test.each([
  [0, (ana) => ana.do(sleep)],
  [40, (ana) => ana.do(buy, ana.item("pao"), 1)],
])("a campaign stored by 0.2.0 keeps its purchases, those of the day in hand too (%i more)", (more, act) => {
  const ana = storedWithLedger({});
  ana.do(countToday, "loja", "pao", 2);
  act(ana);
  expect(netEarnings(ana.game)).toBe(10_100 - 300 - 80 - more);
});

test("a campaign stored by 0.2.0 is helped if its ledger shows that it received anything", () => {
  const ledgers = [{}, { received: { madeira: 2 } }, { balance: 5 }, { surplus: 5 }];
  expect(ledgers.map((books) => isHelped(storedWithLedger(books).game))).toEqual([false, true, true, true]);
});

test("buying and selling back does not lift earnings, on the same day or the next", () => {
  const ana = earner({ day: 6, at: "loja" });
  const bread = ana.item("pao");
  ana.do(buy, bread, 10);
  ana.do(sleep);
  ana.tap(buy, bread, 10);
  ana.do(sell, bread, 20);
  ana.do(sleep);
  expect(ana.save.scores.get("ganhos:semana:2")).toBe(10_100 - 20 * (40 - bread.price));
});

test("a campaign begun under the old prices scores on the boards that it always had, and a new one on others", () => {
  const [old, recent] = [player({ day: 7, parts: new Map() }), player({ day: 7 })];
  for (const ana of [old, recent]) ana.do(sleep);
  expect([...old.save.scores.keys()]).toEqual(["ganhos:semana", "habilidades:semana"]);
  expect([...recent.save.scores.keys()]).toEqual(["ganhos:semana:2", "habilidades:semana:2"]);
});
