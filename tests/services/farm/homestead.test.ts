import { expect, test } from "vitest";
import { takeOff, wear } from "../../../src/services/bag/wardrobe.ts";
import { buyAnimal } from "../../../src/services/farm/animals.ts";
import { plotCount } from "../../../src/services/farm/field.ts";
import { chooseProfession, professionsOnOffer } from "../../../src/services/farm/professions.ts";
import { collect } from "../../../src/services/finds/finds.ts";
import { assets, perk } from "../../../src/services/kernel/perks.ts";
import { sleep } from "../../../src/services/night/sleep.ts";
import { salePrice } from "../../../src/services/shop/prices.ts";
import { sell } from "../../../src/services/shop/shop.ts";
import { buyUpgrade, upgradesOnOffer } from "../../../src/services/shop/upgrades.ts";
import { player } from "../../support/player.ts";

const MASTER = { coleta: 10, cultivo: 10, pesca: 10, mineracao: 10, combate: 10 };

function tycoon(world = "campo") {
  const has = Object.fromEntries(player({ world }).world.items.all.map(({ id }) => [id, 5000]));
  return player({ world, at: "loja", day: 200, gold: 10_000_000, levels: MASTER, has });
}

function buyEverything(ana) {
  for (let next = upgradesOnOffer(ana.game)[0]; next; next = upgradesOnOffer(ana.game)[0]) ana.do(buyUpgrade, next);
}

test("a new player is offered no upgrade and no profession", () => {
  expect([upgradesOnOffer(player().game), professionsOnOffer(player().game)]).toEqual([[], []]);
});

test("an upgrade takes its gold and materials, once", () => {
  const ana = tycoon();
  const upgrade = upgradesOnOffer(ana.game).find(({ items }) => Object.keys(items).length > 0);
  ana.do(buyUpgrade, upgrade);
  expect(ana.save.gold).toBe(10_000_000 - upgrade.gold);
  for (const [id, count] of Object.entries(upgrade.items)) expect(ana.count(id)).toBe(5000 - count);
  expect(ana.refusal(buyUpgrade, upgrade)).toBe("alreadyOwned");
});

test.each(["campo", "serra"])("in %s upgrades bring 48 plots, cheaper work and a tool with a new name", (world) => {
  const ana = tycoon(world);
  buyEverything(ana);
  expect(plotCount(ana.game)).toBe(48);
  ana.tap(collect, "coleta", ana.item("madeira"), 1);
  expect(ana.save.energy).toBeGreaterThan(95);
  expect(ana.told).toContain(ana.world.upgrades.all.findLast(({ tool }) => tool === "machado").name.en);
});

test("an animal needs room, eats from the bag each night, and goes unharmed without", () => {
  const ana = tycoon();
  const hen = ana.world.animals.all.find(({ home }) => home === "coop");
  expect(ana.refusal(buyAnimal, hen)).toMatch(/notYet|noRoomForAnimal/);
  buyEverything(ana);
  const room = perk(ana.game, "coop");
  for (let bought = 0; bought < room; bought++) ana.do(buyAnimal, hen);
  expect(ana.refusal(buyAnimal, hen)).toBe("noRoomForAnimal");

  ana.save.inventory = new Map([[hen.eats, room + 1]]);
  const eggs = [1, 2, 3].map(() => {
    ana.do(sleep);
    return ana.count(hen.produce);
  });
  expect([eggs, ana.count(hen.eats)]).toEqual([[room, room + 1, room + 1], 0]);
});

test("clothes work only while worn, swap with what was on, and cannot be sold off one's back", () => {
  const [hat, other] = player().world.items.all.filter(({ slot }) => slot === "hat");
  const ana = player({ at: "loja", has: { [hat.id]: 1, [other.id]: 1 } });
  const [[name, amount]] = Object.entries(hat.perks);
  expect(perk(ana.game, name)).toBe(0);
  ana.do(wear, other);
  ana.do(wear, hat);
  expect([perk(ana.game, name), ana.count(hat.id), ana.count(other.id)]).toEqual([amount, 0, 1]);
  expect(ana.refusal(sell, { ...hat, price: 10 }, 1)).toBe("missingItems");
  ana.do(takeOff, "hat");
  expect([perk(ana.game, name), ana.count(hat.id), ana.refusal(wear, ana.item("pao"))]).toEqual([0, 1, "notClothing"]);
});

test("levels 5 and 10 each offer one choice of profession, and it holds", () => {
  const ana = player({ levels: { pesca: 5 } });
  const offered = professionsOnOffer(ana.game);
  expect(offered.map(({ skill, level }) => [skill, level])).toEqual([
    ["pesca", 5],
    ["pesca", 5],
  ]);
  ana.do(chooseProfession, offered[0]);
  expect(ana.refusal(chooseProfession, offered[1])).toBe("stale");
  ana.save.skills = player({ levels: { pesca: 10 } }).save.skills;
  expect(professionsOnOffer(ana.game).map(({ level }) => level)).toEqual([10, 10]);
});

test("a price perk raises what the shop pays for its kind alone", () => {
  const ana = player();
  const monger = ana.world.professions.all.find(({ perks }) => perks["price-fish"]);
  assets.edit(ana.save, ({ professions }) => professions.push(monger.id));
  expect(salePrice(ana.game, { kind: "fish", price: 100 })).toBe(100 + monger.perks["price-fish"]);
  expect(salePrice(ana.game, { kind: "ore", price: 100 })).toBe(100);
});
