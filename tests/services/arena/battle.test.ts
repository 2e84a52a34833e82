import { expect, test } from "vitest";
import { attributesOf, experienceOf } from "../../../src/services/arena/creature.ts";
import { bankOf } from "../../../src/services/arena/decks.ts";
import { answer, enter, fleeEncounter, proceed, resume } from "../../../src/services/arena/encounters.ts";
import { reportOf } from "../../../src/services/arena/marks.ts";
import { ARENA_BOARDS } from "../../../src/services/arena/results.ts";
import { DAILY_PRIZE_GOLD } from "../../../src/services/side-games.ts";
import { fighter, numberedRows, trainer } from "./trainer.ts";

test("the more agile creature attacks first", () => {
  expect(fighter({ type: "agilista" }).encounter.isAttacking).toBe(true);
  expect(fighter({ type: "tradicionalista" }).encounter.isAttacking).toBe(false);
});

test.each([
  [true, { rivalLife: 26 - 14, life: 52 - 3 }],
  [false, { rivalLife: 26, life: 52 - 10 }],
])("a right answer lands the attack and softens the blow (right: %s)", (isRight, lives) => {
  const ana = fighter();
  ana.turn(isRight);
  ana.turn(isRight);
  expect(ana.encounter).toMatchObject(lives);
});

test("harder journeys have stronger rivals", () => {
  expect(["facil", "medio", "dificil"].map((difficulty) => fighter({ difficulty }).encounter.rivalLife)).toEqual([
    20, 26, 31,
  ]);
});

test("only the first answer counts", () => {
  const ana = fighter();
  ana.answer(false);
  expect([0, 1, 2, 3].map((position) => ana.refusal(answer, position))).toEqual(Array(4).fill("stale"));
  expect(ana.journey.tally).toMatchObject({ answers: 1, right: 0 });
});

test("a win opens the next stage, pays the farm, and ends with a tip", () => {
  const ana = fighter();
  ana.finish(true);
  expect(ana.journey).toMatchObject({ stagesWon: 1, tally: { answers: 3, right: 3, wins: 1, losses: 0 } });
  expect(ana.save.gold).toBe(505);
  expect(ana.told).toMatch(/Study tip/);
});

test("a loss costs the farm nothing, and the next try starts at full life", () => {
  const ana = fighter();
  const { gold, energy, inventory } = ana.save;
  ana.finish(false);
  expect(ana.journey).toMatchObject({ stagesWon: 0, tally: { losses: 1 } });
  expect(ana.save).toMatchObject({ gold, energy, inventory });
  ana.do(enter);
  expect(ana.encounter.life).toBe(52);
});

test("giving up is a loss, but cannot undo a win", () => {
  const ana = fighter();
  ana.do(fleeEncounter);
  ana.do(enter);
  ana.study(2);
  ana.answer(true);
  expect(ana.refusal(fleeEncounter)).toBe("stale");
  ana.do(proceed);
  expect(ana.journey.tally).toMatchObject({ wins: 1, losses: 1 });
});

test("a Tradicionalista grows from level 1 to 5 over a journey, whose end brings the trophy and a seed", () => {
  const ana = trainer({ type: "tradicionalista" });
  const kinds = ana.save.inventory.size;
  const levels = Array.from({ length: 9 }, () => {
    const { level } = ana.journey;
    expect(ana.count("trofeu-arena")).toBe(0);
    ana.challenge();
    ana.finish(true);
    return level;
  });
  expect([...new Set(levels)]).toEqual([1, 2, 3, 4, 5]);
  expect(attributesOf(ana.journey).codificacao).toBeGreaterThan(attributesOf(trainer().journey).codificacao);
  expect([ana.count("trofeu-arena"), ana.save.inventory.size]).toEqual([1, kinds + 4]);
  expect([ana.count("bandeira-arena"), ana.count("cinturao")]).toEqual([1, 1]);
});

test("an Agilista starts at level 5 and stays there", () => {
  const ana = fighter();
  ana.finish(false);
  expect(ana.journey.level).toBe(5);
});

test("guessing earns no experience", () => {
  expect(experienceOf({ answers: 400, right: 100, wins: 0, losses: 0 })).toBe(0);
  expect(experienceOf({ answers: 10, right: 8, wins: 1, losses: 1 })).toBe(25);
});

test("rematches stop paying at the day's cap", () => {
  const ana = fighter({ rows: numberedRows(5) });
  ana.study(3 * 70);
  expect(ana.save.gold).toBe(500 + DAILY_PRIZE_GOLD);
});

test("the ranking takes 20 answers, and holds both shares", () => {
  const ana = fighter();
  ana.do(fleeEncounter);
  ana.study(19);
  expect(ana.save.scores.has(ARENA_BOARDS.right)).toBe(false);
  ana.study(1, () => false);
  expect(ana.save.scores.get(ARENA_BOARDS.right)).toBe(9500);
  expect(ana.save.scores.get(ARENA_BOARDS.wins)).toBe(8571);
});

const report = ({ game }) => reportOf(bankOf(game, "battle"), [game.save]);

test("results are kept by subject, a teacher's own included", () => {
  const ana = fighter({ rows: ["Q1,a,b,c,d,Álgebra", "Q2,a,b,c,d,álgebra", "Q3,a,b,c,d,Testing"] });
  ana.study(3, () => ana.asked.question.text.en !== "Q1");
  expect(Object.fromEntries(report(ana).bySubject)).toEqual({
    algebra: { answers: 2, right: 1 },
    teste: { answers: 1, right: 1 },
  });
});

test("results count only the bank in use, and a corrected question starts anew", () => {
  const ana = fighter();
  ana.study(6);
  ana.useBank(["Q1,a,b,c,d,Testing", "Q2,a,b,c,d,Testing"]);
  ana.do(resume);
  ana.study(2, () => false);
  expect(report(ana).total).toEqual({ answers: 2, right: 0 });
  ana.useBank(["Q1,a,b,c,d,Testing", "Q2,b,a,c,d,Testing"]);
  expect(report(ana).total).toEqual({ answers: 1, right: 0 });
});
