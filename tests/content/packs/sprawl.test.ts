// What a keystroke costs must follow the number of entries, and not that times the number of places.
import { expect, test } from "vitest";
import { fish } from "../../../commands/coletar-pescar-minerar.ts";
import fight from "../../../commands/combater.ts";
import buy from "../../../commands/comprar.ts";
import { Lookup } from "../../../src/content/lookup.ts";
import { overlay } from "../../../src/content/overlay.ts";
import { player } from "../../support/player.ts";
import { accepted, TINY } from "./packs.ts";

const place = (name, kind, fields) => ({ name, description: "…", region: "fazenda", kind, ...fields });
const twice = (kind, fields) => ({
  [`${kind}1`]: place(`${kind} 1`, kind, fields),
  [`${kind}2`]: place(`${kind} 2`, kind, fields),
});
const { world } = accepted(
  overlay(TINY, {
    crops: { uva: { name: "Uva", seasons: ["primavera"], days: 3, seedPrice: 10, price: 20 } },
    monsters: { gosma: { name: "Gosma", description: "…", damage: 1, defence: 1, drops: {} } },
    places: {
      ...twice("shop", { stock: { pao: { price: 50 } } }),
      ...twice("beach", { finds: { madeira: {} } }),
      ...twice("cave", { monsters: { gosma: { count: 1 } } }),
    },
  }),
);

test.each([
  ["shops", buy.options.item, ["semente-uva", "pao"]],
  ["beaches", fish.options.item, ["madeira"]],
  ["caves", fight.options.monstro, ["gosma"]],
])("what several %s have is suggested once", (_places, option, ids) => {
  const { session } = player({ world: "ilha", worlds: new Lookup([world]) });
  expect(option.suggest({ session, given: {} }).map(({ entry }) => entry.id)).toEqual(ids);
});
