import { expect, test } from "vitest";
import { agenda } from "../../../src/services/farm/agenda.ts";
import { countDeed, deedsDone } from "../../../src/services/kernel/deeds.ts";
import { DANCE, DERBY } from "../../../src/services/valley/contests.ts";
import { contestOf, contestTurn, festivalOn, festivalScore, makeMove } from "../../../src/services/valley/festivals.ts";
import { player } from "../../support/player.ts";
import { sleepFor } from "./village.ts";

const DAY_OF = { hunt: 15, derby: 42, fair: 78, dance: 97 };
const contest = (who) => contestOf(who.game, festivalOn(who.game));

test("a festival is on the calendar, is announced, and lasts one day", () => {
  const ana = player({ day: 13 });
  expect(agenda(ana.game)).toContainEqual({ day: 15, what: expect.objectContaining({ key: "calendar.festival" }) });
  expect(sleepFor(ana)).toContain("**Flower Festival** is tomorrow");
  expect(sleepFor(ana)).toContain("**Flower Festival** is today");
  sleepFor(ana);
  expect(ana.refusal(makeMove, 0)).toBe("noFestival");
});

test.each([1, 2, 3, 4, 5])("two corners give the hunt's prize away (seed %i)", (seed) => {
  const ana = player({ day: DAY_OF.hunt, seed });
  for (const bed of [0, 4]) if (festivalScore(ana.game) === undefined) ana.tap(makeMove, bed);
  if (festivalScore(ana.game) === undefined) {
    const [left, right] = contest(ana).distances.values();
    const row = (left + right - 4) / 2;
    ana.tap(makeMove, row * 5 + left - row);
  }
  expect(ana.refusal(makeMove, 7)).toBe("festivalPlayed");
  expect([ana.save.gold, ana.count("semente-morango")]).toEqual([800, 3]);
});

test("the derby weighs the fish that is kept, or the last one", () => {
  const [ana, bia] = [player({ day: DAY_OF.derby, at: "praia" }), player({ day: DAY_OF.derby })];
  expect(ana.refusal(makeMove, DERBY.keep)).toBe("stale");
  const turn = contestTurn(ana.game, festivalOn(ana.game));
  ana.do(makeMove, DERBY.cast, turn);
  expect(ana.refusal(makeMove, DERBY.cast, turn)).toBe("stale");
  const { weight } = contest(ana);
  ana.do(makeMove, DERBY.keep);
  expect(festivalScore(ana.game)).toBe(weight);
  for (let cast = 0; cast < DERBY.casts; cast++) bia.tap(makeMove, DERBY.cast);
  expect(festivalScore(bia.game)).toBeGreaterThanOrEqual(DERBY.lightest);
});

test("the fair counts the best of each kind, and takes nothing", () => {
  const ana = player({ day: DAY_OF.fair, has: { abobora: 1, cenoura: 9, sardinha: 1 } });
  ana.tap(makeMove, 0);
  expect(festivalScore(ana.game)).toBe(ana.item("abobora").price + ana.item("sardinha").price);
  expect(ana.count("abobora")).toBe(1);
});

test.each([0, 2, 3])("the dance scores %i rounds danced right", (rounds) => {
  const ana = player({ day: DAY_OF.dance });
  while (festivalScore(ana.game) === undefined) {
    const { round, call, danced } = contest(ana);
    ana.tap(makeMove, danced ? (call[danced.length] + Number(round === rounds)) % DANCE.steps : DANCE.ready);
  }
  expect(festivalScore(ana.game)).toBe(rounds);
});

test.each([1, 2, 3])("sleeping gives nothing for a season, and next to nothing in two years (seed %i)", (seed) => {
  const ana = player({ seed });
  const kit = ana.save.inventory;
  sleepFor(ana, 28);
  expect(ana.save.inventory).toBe(kit);
  sleepFor(ana, 195);
  const found = [...ana.save.inventory].filter(([id]) => !kit.has(id));
  expect(deedsDone(ana.game, "nights")).toBeGreaterThan(0);
  expect(found.reduce((gold, [id, count]) => gold + count * ana.item(id).price, 0)).toBeLessThan(1000);
  expect([ana.save.gold, ana.save.energy]).toEqual([500, 100]);
});

test("a quiet night rewrites only the notices", () => {
  const ana = player({ day: 3 });
  sleepFor(ana);
  const before = ana.save.parts;
  sleepFor(ana);
  expect([...ana.save.parts].filter(([name, part]) => before.get(name) !== part).map(([name]) => name)).toEqual([
    "notices",
  ]);
});

test("an achievement is announced once, and pays nothing", () => {
  const ana = player();
  ana.do(countDeed, "defeated:gosma", 20);
  expect(sleepFor(ana)).not.toContain("Pest Control");
  ana.do(countDeed, "defeated:morcego", 5);
  expect(sleepFor(ana)).toContain("New achievement: Pest Control");
  expect(sleepFor(ana)).not.toContain("Pest Control");
  expect(ana.save.gold).toBe(500);
});
