import { describe, expect, test } from "vitest";
import { builtInWorlds } from "../../../src/content/built-in.ts";
import { overlay } from "../../../src/content/overlay.ts";
import { checkWorld } from "../../../src/content/packs/check-world.ts";
import { CONDITIONS } from "../../../src/content/packs/references.ts";
import { fieldsOf, isSame } from "../../../src/content/packs/schema-walk.ts";
import { SECTIONS } from "../../../src/content/packs/sections.ts";
import { id } from "../../../src/content/schema/fields.ts";
import { worldSchema } from "../../../src/content/schema/world.ts";
import { accepted, problems, TINY } from "./packs.ts";

/** The problems of the tiny world with some changes, less their lines. */
const check = (...changes) => problems(changes.reduce(overlay, TINY)).map((told) => told.replace(/^\S+ \| /, ""));
const only = (pattern) => [expect.stringMatching(pattern)];
const many = (count, entry) => Object.fromEntries(Array.from({ length: count }, (_, n) => [`n${n}`, entry(n)]));

const named = (name, fields = {}) => ({ name, description: "…", ...fields });
const upgrade = (name, fields) => named(name, { gold: 1, ...fields });
const crop = (name) => ({ name, seasons: ["verao"], days: 3, seedPrice: 10, price: 20 });
const wood = (find) => ({ regions: { fazenda: { finds: { madeira: find } } } });
const cave = (fields) => ({ places: { gruta: named("Gruta", { region: "fazenda", kind: "cave", ...fields }) } });
const slime = { monsters: { gosma: named("Gosma", { damage: 1, defence: 1, drops: {} }) } };
const hen = named("Galinha", { emoji: "🐔", home: "coop", gold: 1, eats: "madeira", produce: "pao" });

test.each(builtInWorlds().all)("$id passes every check", ({ data }) => expect(checkWorld(data)).toEqual([]));

test("every id in the schema either defines an entry or is checked as a reference", () => {
  const scenes = ["villagers.*.scenes.#", "villagers.*.scenes.*.answers.#"];
  // An answer is defined inside its villager, so `checkTalk` checks the conditions that name one.
  const choices = CONDITIONS.map((when) => `${when}.chose.*`);
  // A picture leaves out whoever the world lacks.
  const extras = "quests.*.picture.with.*";
  const definitions = ["id", ...SECTIONS.map((section) => `${section}.#`), ...scenes, ...choices, extras];
  const bare = fieldsOf(worldSchema).filter(({ schema }) => isSame(schema, id));
  expect(bare.length).toBeGreaterThan(10);
  expect(bare.map(({ pattern }) => pattern).filter((pattern) => !definitions.includes(pattern))).toEqual([]);
});

const villager = (fields) => ({
  extends: "campo",
  villagers: { tex: named("Tex", { at: "vale", lines: ["Hi"], ...fields }) },
});

test("a line of dialogue may be just its text, in one language or both", () => {
  const { world } = accepted(villager({ lines: ["Howdy", { pt: "Opa", en: "Hey" }, { text: "Bye" }] }));
  expect(world.villagers.require("tex").lines).toEqual([
    { text: { pt: "Howdy", en: "Howdy" }, when: {} },
    { text: { pt: "Opa", en: "Hey" }, when: {} },
    { text: { pt: "Bye", en: "Bye" }, when: {} },
  ]);
});

test.each([
  [{ at: "village" }, /no region or place “village”.*Did you mean “vale”/],
  [{ at: "ipe-valley" }, /Did you mean “vale”/],
  [{ at: "shop" }, /Did you mean “loja”/],
  [{ loves: ["carot"] }, /Did you mean “cenoura”/],
  [{ lines: ["x".repeat(301)] }, /lines\[1\] \| The text is longer than 300/],
  [{ lines: [{ txt: "Howdy" }] }, /no field “txt”.*Did you mean “text”/],
  [{ lines: [{ text: "Howdy", when: { quest: "nenhuma" } }] }, /lines\[1\].when.quest \| There is no quest/],
])("a villager with %j", (fields, told) => expect(problems(villager(fields))).toEqual(only(told)));

test.each([
  [wood({ tool: "enchada" }), /^regions.fazenda.finds.madeira.tool \| There is no item.*“enxada”/],
  [wood({ when: { upgrade: "serra" } }), /when.upgrade \| There is no upgrade “serra”/],
  [wood({ when: { hearts: { rosa: 2 } } }), /when.hearts.rosa \| There is no villager/],
  [wood({ when: { quest: "carta" } }), /when.quest \| There is no quest/],
  [wood({ rare: { constructor: 1 } }), /There is no item “constructor”/],
  [{ regions: { loja: named("Feira") } }, /^places.loja \| The id “loja” is also used by regions.loja/],
  [{ items: { pao: { name: { pt: "Pão", en: " MADEIRA" } } } }, /^items.pao.name \| .*from items.madeira/],
  [{ crops: { pao: crop("Trigo") } }, /^crops.pao \| The id “pao” is also used by items.pao/],
  [{ crops: { uva: crop("Uva") }, items: { "semente-uva": { name: "Caroço" } } }, /“semente-uva” is also used/],
  [{ crops: { uva: crop("Uva\nverde") } }, /must be one line/],
  [{ items: { pao: { name: "\u200B" } } }, /see and type/],
  [{ name: "Ilha\0" }, /^name \| A name must be one line/],
  [{ crops: { ouro: crop("Ouro") } }, /“ouro” is reserved/],
  [{ crops: { constructor: crop("Obra") } }, /“constructor” is reserved/],
  [{ places: { cabana: { kind: "house" } } }, /needs the place “cabana”, of kind cabin/],
  [{ places: { loja: null }, items: { pao: null } }, /needs a place of kind shop/],
  [{ items: { vara: { kind: "material" } } }, /needs the item “vara”, of kind tool/],
  [{ regions: many(12, (n) => named(`Região ${n}`)) }, /Only 12 regions/],
  [
    { places: many(11, (n) => named(`Casa ${n}`, { region: "fazenda", kind: "house" })) },
    /^places.n10.*Only 12 places/,
  ],
  [{ seedName: "Semente" }, /needs \{crop\}/],
  [{ climate: { verao: {} } }, /at least one kind of weather/],
  [{ skills: { pesca: { levels: [1, 2, 3, 4, 4, 6, 7, 8, 9, 10] } } }, /more points than the one before/],
  [cave({ stock: { pao: { price: 40 } } }), /“stock” is only for kind shop/],
  [{ ...slime, places: { loja: { monsters: { gosma: { count: 1 } } } } }, /“monsters” is only for kind cave/],
  [cave({ finds: { madeira: { tool: "vara" } } }), /caves the pickaxe/],
  [{ items: { pao: { slot: "hat" } } }, /“slot” is only for kind clothing/],
  [{ items: { pao: { kind: "clothing" } } }, /“slot” is missing.*hat, shirt, boots/],
  [{ items: { vara: { price: 5 } } }, /^items.vara.price \| .*never sold/],
  [{ recipes: { madeira: { ingredients: { vara: 1 } } } }, /ingredients.vara \| .*used up/],
  [{ recipes: { madeira: { ingredients: {} } } }, /at least one ingredient/],
  [{ recipes: { pao: { ingredients: { madeira: 1 }, machine: "vara" } } }, /of kind machine/],
  [wood({ when: { hours: [20, 8] } }), /first hour must come before/],
  [cave({ floors: 3, finds: { madeira: { when: { floor: 4 } } } }), /there are only 3/],
  [{ ...wood({ when: { seasons: ["verao"], weather: ["geada"] } }), climate: { verao: { sol: 1 } } }, /never comes/],
  [{ upgrades: { a: upgrade("A", { when: { upgrade: "a" } }) } }, /^upgrades.a.when.upgrade \| .*lead back to it/],
  [{ items: { joia: { name: "Joia" } } }, /^items.joia \| Players have no way/],
  [slime, /^monsters.gosma \| Players have no way.*cave/],
  [{ animals: { galinha: hen } }, /nowhere to live/],
])("refused: %j", (change, expected) => expect(check(change)).toEqual(only(expected)));

test("a world without its farm is refused", () => {
  expect(check({ regions: { fazenda: null } })).toContainEqual(expect.stringContaining("needs the region “fazenda”"));
});

describe("what can be had", () => {
  test("a trophy needs no source, but a recipe cannot count on one", () => {
    const cup = { items: { taca: { name: "Taça", kind: "trophy" } } };
    const lamp = { items: { abajur: { name: "Abajur" } }, recipes: { abajur: { ingredients: { taca: 1 } } } };
    expect(check(cup)).toEqual([]);
    expect(check(cup, lamp)).toEqual(["recipes.abajur | This needs “taca”, which players cannot get."]);
  });

  test("a tool made from what only it can gather is out of reach", () => {
    const axe = {
      items: { machado: { name: "Machado", kind: "tool" } },
      recipes: { machado: { ingredients: { madeira: 1 } } },
    };
    expect(check(axe)).toEqual([]);
    expect(check(axe, wood({ tool: "machado" }))).toEqual([
      "items.madeira | This needs “machado”, which players cannot get.",
      "recipes.machado | This needs “madeira”, which players cannot get.",
    ]);
  });

  test("drops, rare finds and produce are sources", () => {
    const loot = { items: { a: { name: "A" }, b: { name: "B" }, c: { name: "C" } } };
    const coop = {
      upgrades: { ninho: upgrade("Ninho", { perks: { coop: 1 } }) },
      animals: { galinha: { ...hen, produce: "c" } },
    };
    const lair = [slime, { monsters: { gosma: { drops: { a: 1 } } } }, cave({ monsters: { gosma: { count: 1 } } })];
    expect(check(loot, coop, wood({ rare: { b: 5 } }), ...lair)).toEqual([]);
  });
});

describe("money loops", () => {
  const toast = (price, recipe = {}) => ({
    items: { torrada: { name: "Torrada", price } },
    recipes: { torrada: { ingredients: { pao: 1 }, makes: 2, ...recipe } },
  });
  const oven = { items: { forno: { name: "Forno", kind: "machine" } }, kit: { items: { forno: 1 } } };

  test("buying and selling may break even, and no more", () => {
    expect(check({ items: { pao: { price: 40 } } })).toEqual([]);
    expect(check({ items: { pao: { price: 41 } } })).toEqual(only(/stock.pao.price \| .*costs 40 and sells for 41\./));
  });

  test("crafting bought ingredients may profit only with energy or a night", () => {
    expect(check(toast(20))).toEqual([]);
    expect(check(toast(21))).toEqual(only(/^recipes.torrada \| .*for 20, and sells for 21/));
    expect(check(toast(500, { ingredients: { pao: 1, madeira: 1 } }))).toEqual([]);
    expect(check(oven, toast(500, { machine: "forno" }))).toEqual([]);
  });

  test("a loop is followed through several recipes, and from seeds", () => {
    const chain = {
      crops: { uva: crop("Uva") },
      items: { licor: { name: "Licor", price: 11 }, pasta: { name: "Pasta" } },
      recipes: { licor: { ingredients: { pasta: 1 } }, pasta: { ingredients: { "semente-uva": 1 } } },
    };
    expect(check(chain)).toEqual(only(/^recipes.licor \| .*for 10, and sells for 11/));
  });

  test("perks add up only where they can be held together", () => {
    const perks = { "price-artisan": 30 };
    const job = (name, level) => named(name, { emoji: "🧀", skill: "cultivo", level, perks });
    const hat = (name) => ({ name, kind: "clothing", slot: "hat", perks });
    const choices = {
      upgrades: { placa: upgrade("Placa", { perks }) },
      professions: { a: job("A", 5), b: job("B", 5) },
      items: { boina: hat("Boina"), touca: hat("Touca") },
      kit: { items: { boina: 1, touca: 1 } },
    };
    expect(check(choices)).toEqual([]);
    expect(check(choices, { professions: { c: job("C", 10) } })).toEqual(only(/sells for 44 with perks of 120%/));
  });

  test("a cycle of recipes may give back what went in, and no more", () => {
    const bundle = (makes) => ({
      items: { feixe: { name: "Feixe" } },
      recipes: { feixe: { ingredients: { madeira: 98 } }, madeira: { ingredients: { feixe: 1 }, makes } },
    });
    expect(check(bundle(98))).toEqual([]);
    expect(check(bundle(99))).toEqual(
      only(/multiply items for free: (feixe → madeira → feixe|madeira → feixe → madeira)\./),
    );
  });

  test("a chain too long to follow is refused rather than passed", () => {
    const chain = (length) => ({
      items: many(length, (n) => ({ name: `Elo ${n}` })),
      recipes: many(length, (n) => ({ ingredients: { [n + 1 < length ? `n${n + 1}` : "pao"]: 1 } })),
    });
    expect(check(chain(32))).toEqual([]);
    expect(check(chain(33))).toEqual(only(/more than 32 recipes/));
  });
});
