import { describe, expect, test } from "vitest";
import { builtInWorlds } from "../../src/content/built-in.ts";
import { Lookup } from "../../src/content/lookup.ts";
import { loadStoredPack } from "../../src/content/packs/stored-pack.ts";
import { sparesOf } from "../../src/services/bag/spares.ts";
import { collect } from "../../src/services/finds/finds.ts";
import { hasFound } from "../../src/services/kernel/found.ts";
import { exchange } from "../../src/services/kernel/inventory.ts";
import { museumCount, piecesOf } from "../../src/services/museum/collection.ts";
import { dig, mound } from "../../src/services/museum/digging.ts";
import { donate, planDonation } from "../../src/services/museum/donations.ts";
import { daysUntilHelp, keepNote, notesOf, search, secretsCount } from "../../src/services/museum/notes.ts";
import { sleep } from "../../src/services/night/sleep.ts";
import { planProduceSale } from "../../src/services/shop/produce.ts";
import { itemsWanted } from "../../src/services/valley/bundles.ts";
import { sourceLines } from "../../src/ui/bag/sources.ts";
import { player } from "../support/player.ts";

/** Gathers on a day and digs what turns up. Returns the id of the artefact or note, if it was one. */
function gatherOn(ana, day) {
  Object.assign(ana.save, { day, energy: 100 });
  ana.tap(collect, "coleta", ana.item("madeira"), 8);
  if (!mound.waiting(ana.game)) return undefined;
  const { note, item } = ana.tap(dig, mound.step(ana.game));
  return note?.id ?? (item.kind === "artefact" ? item.id : undefined);
}

describe.each(["campo", "serra"])("in %s", (world) => {
  test("there are 100 pieces, each with a source to hint at", () => {
    const { game } = player({ world });
    expect(museumCount(game)).toEqual({ have: 0, all: 100 });
    expect(piecesOf(game).filter((piece) => [...sourceLines(game, piece)].length === 0)).toEqual([]);
  });

  test("every note can be solved, by waiting for its hour", () => {
    for (const note of builtInWorlds().require(world).notes.all) {
      const ana = player({ world });
      ana.do(keepNote, note);
      ana.tap(search, note, ana.world.sites.require(note.site), note.hours[0]);
      expect([ana.count(note.secret), secretsCount(ana.game).have]).toEqual([1, 1]);
    }
  });
});

test.each([1, 2, 3, 4, 5])(
  "digs bring something new every 2 days, then every 4, and end in year 3 (seed %i)",
  (seed) => {
    const ana = player({ seed });
    const found = new Set();
    let last = 0;
    for (let day = 1; day <= 336; day++) {
      const id = gatherOn(ana, day);
      if (day <= 112) expect(day - last).toBeLessThanOrEqual(day <= 28 ? 2 : 4);
      if (!id) continue;
      expect(found).not.toContain(id);
      found.add(id);
      last = day;
    }
    expect([found.size, last > 224]).toEqual([42, true]);
  },
);

test("a mound is dug once, and is gone the next day", () => {
  const ana = player({ day: 2 });
  ana.do(collect, "coleta", ana.item("madeira"), 1);
  const step = mound.step(ana.game);
  ana.save.day = 3;
  expect(ana.refusal(dig, step)).toBe("stale");
  ana.save.day = 2;
  ana.do(dig, step);
  expect([ana.save.energy, ana.refusal(dig, step)]).toEqual([95, "stale"]);
});

test("an artefact that was given away before the museum had it turns up again", () => {
  const artefacts = Object.keys(builtInWorlds().require("campo").digging.artefacts);
  const ana = player({ has: Object.fromEntries(artefacts.map((id) => [id, 1])) });
  for (const note of notesOf(ana.game)) ana.do(keepNote, note);
  ana.do(exchange, { give: { items: { cincerro: 1 } } });
  expect(gatherOn(ana, 2)).toBe("cincerro");
});

test("a search tells a wrong place from a wrong hour, and time gives the answer away", () => {
  const ana = player();
  const note = ana.world.notes.require("fiado");
  const searchAt = (site, hour) => ana.tap(search, note, ana.world.sites.require(site), hour);
  expect(ana.refusal(search, note, ana.world.sites.require("fazenda"))).toBe("stale");
  ana.do(keepNote, note);
  searchAt("praia");
  expect(daysUntilHelp(ana.game, note)).toEqual({ place: 4, hour: 8 });
  searchAt("loja", 11);
  expect([daysUntilHelp(ana.game, note).place, ana.count("caderneta")]).toEqual([0, 0]);
  ana.save.day = 9;
  expect(daysUntilHelp(ana.game, note).hour).toBe(0);
  searchAt("loja", 12);
  expect([ana.count("caderneta"), ana.refusal(search, note, ana.world.sites.require("loja"))]).toEqual([1, "stale"]);
});

test("asking about a note that was never found refuses nothing, and gives nothing away", () => {
  const ana = player({ day: 20 });
  expect(daysUntilHelp(ana.game, ana.world.notes.require("fiado"))).toEqual({ place: 4, hour: 8 });
});

test("one tap gives one of each missing piece, and each reward is paid once", () => {
  const ana = player({ has: { agata: 3, perola: 1, trevo: 1, madeira: 1 } });
  ana.do(donate);
  expect([ana.count("agata"), ana.count("madeira"), ana.count("limonada"), ana.save.gold]).toEqual([2, 1, 2, 650]);
  expect(ana.refusal(donate)).toBe("nothingToDonate");
  ana.do(exchange, { get: { items: { diamante: 1 } } });
  ana.do(donate);
  expect([museumCount(ana.game).have, ana.save.gold]).toEqual([4, 650]);
});

test("the last piece brings the key", () => {
  const ana = player({ has: Object.fromEntries(piecesOf(player().game).map(({ id }) => [id, 1])) });
  ana.do(donate);
  expect([museumCount(ana.game).have, ana.count("chave-do-museu")]).toEqual([100, 1]);
});

function playerOf(changes, fields) {
  const world = loadStoredPack({ parsed: JSON.stringify({ extends: "campo", ...changes }) });
  return player({ worlds: new Lookup([world]), ...fields });
}

test("what a quest needs is not given", () => {
  const ana = playerOf({ items: { madeira: { wing: "nature" } } }, { has: { madeira: 6 } });
  ana.do(sleep);
  expect(itemsWanted(ana.game).madeira).toBe(6);
  expect(planDonation(ana.game)).toEqual({ given: [], kept: [ana.item("madeira")] });
  ana.do(exchange, { get: { items: { madeira: 1 } } });
  ana.do(donate);
  expect(ana.count("madeira")).toBe(6);
});

test("a stored pack that removed a note's place or a piece plays on without them", () => {
  const ana = playerOf({ places: { escola: null }, items: { cincerro: null } });
  expect([secretsCount(ana.game).all, museumCount(ana.game).all]).toEqual([10, 99]);
  const found = Array.from({ length: 40 }, (_, day) => gatherOn(ana, day + 1)).filter(Boolean);
  expect(found.length).toBeGreaterThan(14);
});

test("selling and eating in bulk spare one of a piece until the museum has it", () => {
  const ana = player({ has: { agata: 3 } });
  expect(planProduceSale(ana.game).lots.map(({ count }) => count)).toEqual([2]);
  ana.do(donate);
  expect(sparesOf(ana.game, ({ id }) => id === "agata")).toMatchObject([{ count: 2, kept: 0 }]);
});

test("an item counts as found while it is held, and after it has gone", () => {
  const ana = player({ has: { agata: 1 } });
  expect([hasFound(ana.game, "agata"), hasFound(ana.game, "perola")]).toEqual([true, false]);
  ana.do(exchange, { give: { items: { agata: 1 } } });
  expect(hasFound(ana.game, "agata")).toBe(true);
});

test.each([
  ["pesca", "praia", "sardinha"],
  ["mineracao", "caverna", "pedra"],
])("%s brings a mound only once something new is due", (skill, at, item) => {
  const moundOn = (day) => {
    const ana = player({ at, day });
    ana.do(collect, skill, ana.item(item), 10);
    return mound.waiting(ana.game) !== undefined;
  };
  expect([moundOn(1), moundOn(2)]).toEqual([false, true]);
});
