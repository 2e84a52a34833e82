import { expect, test } from "vitest";
import { builtInWorlds } from "../../../src/content/built-in.ts";
import { Lookup } from "../../../src/content/lookup.ts";
import { checkMoneyLoops } from "../../../src/content/packs/checks/money-loops.ts";
import { loadStoredPack, parsePack, restoredSource } from "../../../src/content/packs/stored-pack.ts";
import { allItems } from "../../../src/content/world.ts";
import { foundCount } from "../../../src/services/kernel/found.ts";
import { salePrice } from "../../../src/services/shop/prices.ts";
import { marketWorlds } from "../../../src/services/together/one-market.ts";
import { isTradable } from "../../../src/services/together/tradable.ts";
import { giveGift } from "../../../src/services/valley/gifts.ts";
import { player } from "../../support/player.ts";

const [campo, serra] = builtInWorlds().all;
const BOTH_WAYS = [
  ["campo", campo, serra],
  ["serra", serra, campo],
];

test.each(BOTH_WAYS)("whatever can be traded is the same thing in %s", (_id, here, there) => {
  const essence = ({ name, kind, energy, effect }) => ({ name, kind, energy, effect });
  for (const item of there.items.all.filter(isTradable)) {
    expect(essence(here.items.require(item.id))).toEqual(essence(item));
  }
});

test.each(BOTH_WAYS)("both worlds' shops and recipes together make no money loop in %s", (_id, here, there) => {
  const elsewhere = Object.entries(there.data.places).map(([id, place]) => [`far-${id}`, place]);
  const joined = {
    ...here.data,
    items: { ...allItems(there.data), ...here.fromAfar, ...here.data.items },
    places: { ...here.data.places, ...Object.fromEntries(elsewhere) },
    recipes: { ...there.data.recipes, ...here.data.recipes },
  };
  expect([...checkMoneyLoops(joined)]).toEqual([]);
});

test.each([
  ["campo", "pessego", 368],
  ["serra", "melao", 375],
])(
  "in %s, %s sells for half as much again, pleases a villager, and is not needed for completion",
  (world, id, gold) => {
    const ana = player({ world, has: { [id]: 1 } });
    expect(salePrice(ana.game, ana.item(id))).toBe(gold);
    expect(foundCount(ana.game, "crop").have).toBe(0);
    expect(ana.tap(giveGift, ana.world.villagers.require("iara"), ana.item(id))).toBe("liked");
  },
);

function withCampoAs(source, retired = null) {
  const pack = { kind: "world", id: "campo", source, parsed: parsePack(source), retired };
  const [ana, bia] = ["campo", "serra"].map((world) =>
    player({ world, worlds: new Lookup([loadStoredPack(pack), serra]) }),
  );
  for (const each of [ana, bia]) each.session.server.packs = [pack];
  return [ana, bia];
}

const OWN_PINE_NUT = { pinhao: { name: "Pinhão de ouro", emoji: "🌰", kind: "ore", price: 9000 } };

test("a changed world keeps a market of its own, its own meaning of an id, and the goods that came before", () => {
  const [ana, bia] = withCampoAs(JSON.stringify({ extends: "campo", items: OWN_PINE_NUT }));
  expect([marketWorlds(ana.game), marketWorlds(bia.game)]).toEqual([["campo"], ["serra"]]);
  expect([ana.item("pinhao").price, ana.item("pessego").price]).toEqual([9000, 368]);
});

test("a restored world shares the market again, unless it still holds a pack's items", () => {
  const [clean] = withCampoAs(restoredSource("campo"));
  const [littered] = withCampoAs(restoredSource("campo"), JSON.stringify({ items: OWN_PINE_NUT }));
  expect([marketWorlds(clean.game), marketWorlds(littered.game)]).toEqual([["campo", "serra"], ["campo"]]);
});
