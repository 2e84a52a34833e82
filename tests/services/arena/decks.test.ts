import fc from "fast-check";
import { expect, test } from "vitest";
import { exportAccount } from "../../../src/services/account/export.ts";
import { questionsToReview, REVIEW_AFTER } from "../../../src/services/arena/decks.ts";
import { answer, enter, fleeEncounter, proceed, resume } from "../../../src/services/arena/encounters.ts";
import { startJourney } from "../../../src/services/arena/journeys.ts";
import { CHOICES, fighter, numberedRows } from "./trainer.ts";

test("no question repeats until the bank is used up, and none comes twice running", () => {
  const check = fc.property(fc.integer({ min: 2, max: 12 }), fc.nat(), (size, seed) => {
    const asked = fighter({ seed, rows: numberedRows(size) }).study(2 * size);
    expect(new Set(asked.slice(0, size)).size).toBe(size);
    expect(asked.filter((question, at) => question === asked[at - 1])).toEqual([]);
  });
  fc.assert(check, { seed: 1, numRuns: 25 });
});

test("a missed question comes back later, until it is answered rightly", () => {
  const ana = fighter();
  const [missed, ...later] = ana.study(40, (turn) => turn > 0);
  expect(later.filter((question) => question === missed)).toHaveLength(1);
  expect(later.indexOf(missed)).toBeGreaterThanOrEqual(REVIEW_AFTER);
  expect(questionsToReview(ana.game)).toBe(0);
});

test("a journey's difficulty decides which questions come first", () => {
  const hardOnes = (difficulty) =>
    fighter({ difficulty })
      .study(30)
      .filter((question) => question.difficulty === "dificil").length;
  expect(hardOnes("facil")).toBeLessThan(5);
  expect(hardOnes("dificil")).toBeGreaterThan(15);
});

test("the right answer turns up in every position", () => {
  const ana = fighter({ rows: numberedRows(1) });
  const positions = new Set();
  ana.study(30, () => Boolean(positions.add(ana.asked.alternatives.indexOf(ana.asked.question.right))));
  expect(positions).toEqual(new Set([0, 1, 2, 3]));
});

test("neither giving up nor a new journey draws another question", () => {
  const ana = fighter();
  const { asked } = ana;
  ana.do(fleeEncounter);
  ana.do(enter);
  expect(ana.asked).toEqual(asked);
  ana.do(fleeEncounter);
  ana.do(startJourney, CHOICES);
  ana.challenge();
  expect(ana.asked).toEqual(asked);
});

test("an export is the same whichever answer is right", () => {
  const exported = (row) =>
    JSON.stringify(exportAccount(fighter({ rows: [row] }).game.account, { resetCampaigns: [], log: [] }));
  expect(exported("Q,a,b,c,d")).toBe(exported("Q,d,b,c,a"));
});

test.each([
  ["answering", (game) => answer(game, 0)],
  ["resuming", resume],
])("after the bank is replaced, %s brings a new question at no cost", (_, move) => {
  const ana = fighter();
  const before = ana.journey;
  ana.useBank(numberedRows(1, "New"));
  ana.do(move);
  expect(ana.asked.question.text.en).toBe("New0");
  expect(ana.journey).toEqual(before);
});

test("a bank replaced during an explanation lets the battle go on", () => {
  const ana = fighter();
  ana.answer(false);
  ana.useBank(numberedRows(1, "New"));
  ana.do(proceed);
  ana.finish(true);
  expect(ana.journey.stagesWon).toBe(1);
});
