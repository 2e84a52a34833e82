// Valid packs that push one part of the game as far as the limits allow.

import { builtInPack } from "../src/content/built-in.ts";
import { MAX_ENTRIES } from "../src/content/packs/limits.ts";
import { SECTIONS } from "../src/content/packs/sections.ts";
import { entriesOf } from "../src/content/packs/select.ts";

const campo = builtInPack("campo");
/** How many entries a pack may add to `campo`, which counts toward the limit. */
const ROOM = SECTIONS.reduce((room, section) => room - entriesOf(campo[section]).length, MAX_ENTRIES);
const HALF = Math.floor((ROOM - 25) / 2);
const WORDS = "Uma descrição comprida, que só ocupa espaço. ".repeat(6).trim();
const SEASONS = ["primavera", "verao", "outono", "inverno"];

type Entries = Record<string, unknown>;

function many(prefix: string, count: number, entry: (id: string, index: number) => unknown): Entries {
  const ids = Array.from({ length: count }, (_, index) => `${prefix}${index}`);
  return Object.fromEntries(ids.map((id, index) => [id, entry(id, index)]));
}

const named = (id: string, fields: Entries = {}): Entries => ({ name: `Nome ${id}`, description: "Longe.", ...fields });
const crop = (id: string): Entries =>
  named(id, { description: WORDS, seasons: SEASONS, days: 1, seedPrice: 20, price: 30 });
const goods = (count: number): Entries => many("i", count, (id) => named(id, { kind: "forage", price: 1, energy: 1 }));

/** 72 places of one kind, in six new regions. */
function sprawl(fields: Entries): Entries {
  return {
    regions: many("r", 6, (id) => named(id)),
    places: many("p", 72, (id, index) => named(id, { region: `r${index % 6}`, ...fields })),
  };
}

/** Each is laid over `campo`. Its kit holds every new item, so that the bag is as large as the world. */
export const WORST_PACKS: Readonly<Record<string, Entries>> = {
  "72 shops and 1,000 crops": {
    ...sprawl({ kind: "shop" }),
    crops: many("c", 1000, crop),
    kit: { items: many("semente-c", 1000, () => 1) },
  },
  "72 shops of 110 wares": {
    ...sprawl({ kind: "shop", stock: many("i", 110, () => ({ price: 9 })) }),
    items: goods(1000),
    kit: { items: many("i", 1000, () => 1) },
  },
  "72 beaches of 250 fish": { ...sprawl({ kind: "beach", finds: many("i", 250, () => ({})) }), items: goods(250) },
  "72 caves of 150 monsters": {
    ...sprawl({ kind: "cave", monsters: many("m", 150, () => ({ count: 1 })) }),
    monsters: many("m", 150, (id) => named(id, { damage: 1, defence: 1, drops: {} })),
  },
  [`${HALF} recipes of 25 ingredients`]: {
    items: { ...goods(25), ...many("f", HALF, (id) => named(id)) },
    recipes: many("f", HALF, () => ({ ingredients: many("i", 25, () => 1) })),
    kit: { items: many("i", 25, () => 99) },
  },
  [`${HALF} villagers and as many quests`]: {
    villagers: many("v", HALF, (id) => named(id, { at: "fazenda", lines: [{ text: WORDS }] })),
    quests: many("q", HALF, (id, index) => ({ name: id, giver: `v${index}`, opening: WORDS, ending: WORDS })),
  },
};

/** As many crops as fit, with ids that no other round has, so that each round retires those of the last. */
export function freshCrops(round: number): Entries {
  return { crops: many(`c${round}-`, ROOM, crop) };
}
