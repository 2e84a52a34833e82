import { expect, test } from "vitest";
import { questionsToReview } from "../../../src/services/arena/decks.ts";
import { answer, enter, useItem } from "../../../src/services/arena/encounters.ts";
import { fighter, numberedRows, trainer } from "./trainer.ts";

function equipped(options) {
  const ana = fighter(options);
  ana.set({ items: { cheat: 2, jump: 2, tip: 2, twice: 2 } });
  return ana;
}

test("Cheat answers rightly, but stays out of the results and leaves the question for review", () => {
  const ana = equipped();
  ana.do(useItem, "cheat");
  expect(ana.encounter).toMatchObject({ rivalLife: 12, verdict: { isRight: true } });
  expect(ana.journey).toMatchObject({ items: { cheat: 1 }, tally: { answers: 0, right: 0 } });
  expect(questionsToReview(ana.game)).toBe(1);
});

test("Jump draws another question, and the turn stays", () => {
  const ana = equipped();
  const [{ question }, battle] = [ana.asked, ana.encounter];
  ana.do(useItem, "jump");
  expect(ana.asked.question).not.toBe(question);
  expect(ana.encounter).toEqual(battle);
});

test("Jump may land on the same question", () => {
  const ana = equipped({ rows: numberedRows(1) });
  ana.do(useItem, "jump");
  expect(ana.told).toMatch(/same question/);
  expect(ana.journey.items.jump).toBe(1);
});

test("Tip removes two wrong alternatives, once a question", () => {
  const ana = equipped();
  const before = ana.asked.alternatives;
  ana.do(useItem, "tip");
  const { alternatives, removed, question } = ana.asked;
  expect(alternatives).toEqual(before);
  expect(new Set(removed).size).toBe(2);
  expect(removed).not.toContain(question.right);
  expect(ana.refusal(answer, alternatives.indexOf(removed[0]))).toBe("stale");
  expect(ana.refusal(useItem, "tip")).toBe("stale");
  expect(ana.journey.items.tip).toBe(1);
});

test.each([
  ["agilista", [true, true, false, true]],
  ["tradicionalista", [false, true, true, false]],
])("Twice gives the %s two attacks in a row", (type, expected) => {
  const ana = equipped({ type });
  ana.do(useItem, "twice");
  const attacks = [];
  ana.study(4, () => attacks.push(ana.encounter.isAttacking) < 0);
  expect(attacks).toEqual(expected);
});

test("an item that the player lacks does nothing", () => {
  expect(fighter().refusal(useItem, "cheat")).toBe("stale");
});

test.each([
  [0, { cheat: 0, jump: 1, tip: 1, twice: 0 }],
  [3, { cheat: 0, jump: 2, tip: 2, twice: 0 }],
  [5, { cheat: 1, jump: 2, tip: 2, twice: 1 }],
])("a bonus quiz with %i right answers pays by score, once", (score, items) => {
  const ana = trainer();
  ana.walkTo(({ kind }) => kind === "bonus");
  ana.do(enter);
  expect(ana.refusal(useItem, "tip")).toBe("stale");
  ana.study(5, (turn) => turn < score);
  expect(ana.journey).toMatchObject({ items, encounter: null, tally: { answers: 0 } });
  expect(ana.save.gold).toBe(500 + 5 * score);
  expect(ana.refusal(enter)).toBe("stale");
});
