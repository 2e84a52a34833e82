import { expect, test } from "vitest";
import { builtInWorlds } from "../../src/content/built-in.ts";
import { ANGLER_MOVES } from "../../src/content/schema/fishing.ts";
import { collect } from "../../src/services/finds/finds.ts";
import { duelOf, duelStep, hook, playFish } from "../../src/services/fishing/duel.ts";
import { habitsOf, hasLearned } from "../../src/services/fishing/habits.ts";
import { isAbout, legendsOf } from "../../src/services/fishing/legends.ts";
import { bestWeight, fishCaught } from "../../src/services/fishing/weights.ts";
import { derivedDice, pick } from "../../src/services/kernel/random.ts";
import { sleep } from "../../src/services/night/sleep.ts";
import { planProduceSale } from "../../src/services/shop/produce.ts";
import { player } from "../support/player.ts";

const rightMove = (ana) => duelOf(ana.game).clue.answer;
const wrongMove = (ana) => ANGLER_MOVES.find((move) => move !== rightMove(ana));

function hooked(id, { isLegend = false, ...options } = {}) {
  const ana = player({ at: "praia", ...options });
  ana.do(hook, ana.item(id), ana.world.places.require("praia"), isLegend);
  return ana;
}

function fight(ana, choose) {
  for (let moves = 1; ; moves++) {
    const round = ana.do(playFish, choose(ana));
    if (round.isOver) return { moves, won: round.landed !== undefined };
  }
}

test("a catch is weighed, and only a heavier one touches the scores", () => {
  const ana = player({ at: "praia" });
  const sardine = ana.item("sardinha");
  const outcomes = new Set();
  ana.do(collect, "pesca", sardine, 1);
  expect(ana.told).toContain(`It weighs **${bestWeight(ana.game, sardine)}\u00a0g**. Your first!`);
  for (let cast = 0; cast < 15; cast++) {
    const [scores, best] = [ana.save.scores, bestWeight(ana.game, sardine)];
    ana.do(collect, "pesca", sardine, 1);
    const isBest = ana.told.includes("Your best yet");
    expect([bestWeight(ana.game, sardine) > best, ana.save.scores !== scores]).toEqual([isBest, isBest]);
    outcomes.add(isBest);
  }
  expect(outcomes.size).toBe(2);
});

test("a fish counts as caught once weighed, or while it is held", () => {
  const ana = player({ at: "praia", has: { atum: 1 } });
  ana.do(collect, "pesca", ana.item("sardinha"), 1);
  ana.save.inventory = new Map([["atum", 1]]);
  expect(fishCaught(ana.game).map(({ id }) => id)).toEqual(["sardinha", "atum"]);
});

test("a bite cuts no work short, comes on most days of fishing, and is gone after a sleep", () => {
  let bites = 0;
  for (let seed = 1; seed <= 60; seed++) {
    const ana = player({ at: "praia", seed });
    ana.do(collect, "pesca", ana.item("sardinha"), 18);
    expect([ana.save.energy, ana.save.skills.get("pesca")]).toEqual([10, 18]);
    if (duelOf(ana.game)) bites++;
    ana.do(sleep);
    expect(duelOf(ana.game)).toBeUndefined();
  }
  expect(bites).toBeGreaterThan(25);
  expect(bites).toBeLessThan(48);
});

test("a clean duel lands six fish and a weight past any ordinary one, for no energy", () => {
  const ana = hooked("sardinha");
  expect(fight(ana, rightMove)).toEqual({ moves: 3, won: true });
  expect([ana.count("sardinha"), ana.save.energy]).toEqual([6, 100]);
  expect(bestWeight(ana.game, ana.item("sardinha"))).toBeGreaterThanOrEqual(160);
});

test("a lost duel costs nothing, and still teaches the habits that were shown", () => {
  const ana = hooked("rei-das-tainhas", { isLegend: true });
  const king = ana.item("rei-das-tainhas");
  const shown = new Set();
  const outcome = fight(ana, () => {
    shown.add(duelOf(ana.game).clue.sign);
    return wrongMove(ana);
  });
  shown.delete(undefined);
  const learned = habitsOf(king).flatMap(({ sign }) => (hasLearned(ana.game, king, sign) ? [sign] : []));
  expect([outcome, ana.count(king.id), ana.save.energy]).toEqual([{ moves: 3, won: false }, 0, 100]);
  expect(learned.length).toBeGreaterThan(0);
  expect(new Set(learned)).toEqual(shown);
});

test("a double tap plays one move", () => {
  const ana = hooked("sardinha");
  const step = duelStep(ana.game);
  ana.do(playFish, "puxar", step);
  expect(ana.refusal(playFish, "puxar", step)).toBe("stale");
});

test.each(["campo", "serra"])("in %s, reading the clues wins at least twice as often as tapping at random", (world) => {
  const fighters = builtInWorlds()
    .require(world)
    .items.all.filter((item) => item.kind === "fish" && habitsOf(item).length > 0);
  const dice = derivedDice(1, "taps", 0);
  const atRandom = () => pick(dice, ANGLER_MOVES);
  // Each duel is a new campaign's first, so the reader must guess at every habit once.
  function reading(ana) {
    const { fish, clue } = duelOf(ana.game);
    return !clue.sign || hasLearned(ana.game, fish, clue.sign) ? clue.answer : atRandom();
  }
  function winsOf(choose) {
    const duels = Array.from({ length: 300 }, (_, seed) =>
      fight(hooked(fighters[seed % fighters.length].id, { world, seed }), choose),
    );
    expect(new Set(duels.map(({ moves }) => moves))).toEqual(new Set([3, 4, 5]));
    return duels.filter(({ won }) => won).length;
  }
  const [reader, tapper] = [winsOf(reading), winsOf(atRandom)];
  expect(tapper).toBeGreaterThan(0);
  expect(reader).toBeGreaterThanOrEqual(2 * tapper);
});

test("a pack's fish with no habits of its own gets two, always the same", () => {
  const fish = { id: "peixe-novo", kind: "fish" };
  expect(habitsOf(fish)).toHaveLength(2);
  expect(habitsOf({ ...fish })).toEqual(habitsOf(fish));
});

test("a rumour is told once, when the player is ready for it", () => {
  const told = [0, 1].map((pesca) => {
    const ana = player({ at: "praia", levels: { pesca } });
    return [1, 2].map(() => {
      ana.do(collect, "pesca", ana.item("sardinha"), 1);
      return ana.told.includes("a crown glinting");
    });
  });
  expect(told).toEqual([
    [false, false],
    [true, false],
  ]);
});

/** Moves the calendar and the clock to a time, within two years, at which a legend bites. */
function follow(ana, legend) {
  ana.save.minute = (legend.when.hours?.[0] ?? 6) * 60;
  while (!isAbout(ana.game, legend) && ana.save.day < 224) ana.save.day++;
}

test.each(["campo", "serra"])("%s has five legends, and each is landed once by following its rumour", (world) => {
  const legends = legendsOf(builtInWorlds().require(world));
  expect(legends).toHaveLength(5);
  for (const legend of legends) {
    const { fish, beach } = legend;
    const ana = player({ world, at: beach.id, levels: legend.when.skills });
    const bait = ana.item(Object.keys(beach.finds)[0]);
    follow(ana, legend);
    ana.do(collect, "pesca", bait, 18);
    expect(duelOf(ana.game).fish).toBe(fish);
    fight(ana, rightMove);
    expect([ana.count(fish.id), isAbout(ana.game, legend)]).toEqual([1, false]);
    expect(fish.price).toSatisfy((price) => price >= 900 && price <= 5000);
    expect(planProduceSale(ana.game).lots.map(({ item }) => item)).not.toContain(fish);
  }
});
