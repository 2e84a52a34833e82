import { describe, expect, test } from "vitest";
import { builtInWorlds } from "../../../src/content/built-in.ts";
import { overlay } from "../../../src/content/overlay.ts";
import { describeChanges } from "../../../src/content/packs/changes.ts";
import { retire, stillRetired } from "../../../src/content/packs/retire.ts";
import { loadStoredPack, parsePack, restoredSource } from "../../../src/content/packs/stored-pack.ts";
import { cropOfSeed } from "../../../src/content/world.ts";
import { accepted, ONE_CROP, read, TINY } from "./packs.ts";

const about = { description: "…", emoji: "🐔" };
const RICH = overlay(TINY, {
  crops: { uva: { name: "Uva", seasons: ["verao"], days: 3, seedPrice: 10, price: 20 } },
  items: { ovo: { name: "Ovo", price: 9 }, torta: { name: "Torta", price: 30 } },
  recipes: { torta: { ingredients: { ovo: 1 } } },
  upgrades: { ninho: { name: "Ninho", ...about, gold: 1, perks: { coop: 2 } } },
  animals: { galinha: { name: "Galinha", ...about, home: "coop", gold: 1, eats: "uva", produce: "ovo" } },
  professions: { granjeiro: { name: "Granjeiro", ...about, skill: "cultivo", level: 5, perks: { luck: 5 } } },
});

const open = (source, retired = {}) => loadStoredPack({ parsed: parsePack(source), retired: JSON.stringify(retired) });

/** As a server does it, where campaigns hold these ids. */
function update(previous, source, held = []) {
  const next = open(source);
  return open(source, retire(previous, next, stillRetired(previous, next, new Set(held))));
}

function retiredIds({ retired }) {
  const sections = Object.entries(retired).map(([section, entries]) => [section, Object.keys(entries)]);
  return Object.fromEntries(sections.filter(([, ids]) => ids.length > 0));
}

describe("a stored pack", () => {
  test("opens as it was read", () => {
    const { source, world } = accepted(ONE_CROP);
    expect(open(source).data).toEqual(world.data);
  });

  test("opens even if today's checks would refuse it", () => {
    const source = JSON.stringify(overlay(TINY, { items: { pao: { price: 999 } } }));
    expect(read(source).ok).toBe(false);
    expect(open(source).items.require("pao").price).toBe(999);
  });
});

describe("what an update removes", () => {
  const rich = accepted(RICH).world;
  const plain = update(rich, accepted(TINY).source);

  test.each([
    ["items", "ovo"],
    ["items", "semente-uva"],
    ["crops", "uva"],
    ["recipes", "torta"],
    ["upgrades", "ninho"],
    ["animals", "galinha"],
    ["professions", "granjeiro"],
  ])("stays known but is not on offer: %s %s", (section, id) => {
    const entry = rich[section].require(id);
    expect(plain[section].require(id)).toEqual(entry);
    expect(plain[section].find(entry.name.pt.toUpperCase())).toEqual(entry);
    expect(plain[section].all).not.toContainEqual(entry);
    expect([rich[section].offers(id), plain[section].offers(id)]).toEqual([true, false]);
  });

  test("outlasts further updates, and gives way when it comes back", () => {
    const later = update(plain, accepted({ ...TINY, name: "Ilhota" }).source, ["ovo"]);
    expect(later.items.require("ovo").price).toBe(9);
    const back = update(later, accepted(overlay(RICH, { items: { ovo: { price: 12 } } })).source, ["ovo"]);
    expect(back.items.require("ovo").price).toBe(12);
    expect(retiredIds(back)).toEqual({});
  });

  test.each([
    [[], {}],
    [["semente-uva"], { crops: ["uva"] }],
    [["galinha"], { items: ["ovo"], crops: ["uva"], animals: ["galinha"] }],
    [["torta", "granjeiro"], { items: ["ovo", "torta"], recipes: ["torta"], professions: ["granjeiro"] }],
  ])("the next update keeps only %j, and what that mentions", (held, kept) => {
    expect(retiredIds(update(plain, accepted(TINY).source, held))).toEqual(kept);
  });

  test("does not take a name from an entry on offer", () => {
    const renamed = update(rich, accepted(overlay(TINY, { items: { pao: { name: "Ovo" } } })).source);
    expect(renamed.items.find("Ovo").id).toBe("pao");
    expect(renamed.items.find("ovo").id).toBe("ovo");
  });

  test("survives restoring the built-in world", () => {
    const restored = update(accepted(ONE_CROP).world, restoredSource("campo"));
    expect(restored.data).toEqual(builtInWorlds().require("campo").data);
    expect(cropOfSeed(restored, "semente-quiabo").days).toBe(5);
  });
});

describe("describeChanges", () => {
  const ids = (entries) => entries.map(({ id }) => id);
  function summary(before, after) {
    const { fields, sections } = describeChanges(before && accepted(before).world, accepted(after).world);
    const lists = sections.map(({ section, added, changed, removed }) => [section, [added, changed, removed].map(ids)]);
    return { fields, ...Object.fromEntries(lists) };
  }

  test("lists what is added, changed and removed, and a crop only once", () => {
    const next = overlay(RICH, {
      kit: { gold: 1 },
      items: { pao: { price: 21 }, torta: null },
      recipes: { torta: null },
      crops: { figo: { ...RICH.crops.uva, name: "Figo" } },
    });
    expect(summary(RICH, next)).toEqual({
      fields: ["kit"],
      items: [[], ["pao"], ["torta"]],
      crops: [["figo"], [], []],
      recipes: [[], [], ["torta"]],
    });
  });

  test("a new world is all added, and the same world has no changes", () => {
    expect(summary(undefined, TINY)).toMatchObject({ fields: [], places: [["cabana", "loja"], [], []] });
    expect(summary(RICH, RICH)).toEqual({ fields: [] });
  });
});
