import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { arenaContent } from "../../../src/content/arena/built-in.ts";
import { DIFFICULTIES, SUBJECTS } from "../../../src/content/arena/question.ts";
import { readBank } from "../../../src/content/arena/read-bank.ts";
import { LANGUAGES } from "../../../src/content/language.ts";
import { packagePath } from "../../../src/package-root.ts";

const { questions, bonus, tips, stages } = arenaContent();
const all = [...questions.values(), ...bonus.values()];

test("there are enough stages, questions and tips", () => {
  expect(stages.length).toBeGreaterThanOrEqual(8);
  expect(questions.size).toBeGreaterThanOrEqual(150);
  expect(bonus.size).toBeGreaterThanOrEqual(40);
  expect(tips.length).toBeGreaterThanOrEqual(40);
});

test.each(SUBJECTS)("the questions on %s pass as a teacher's bank would, and cover each difficulty", (subject) => {
  const file = readFileSync(packagePath("content", "arena", "questions", `${subject}.yaml`));
  expect(readBank("bank.yaml", file).problems).toBeUndefined();
  const own = all.filter((question) => question.subject?.id === subject);
  expect(new Set(own.map(({ difficulty }) => difficulty))).toEqual(new Set(DIFFICULTIES));
});

test("every question is explained, in both languages", () => {
  expect(all.filter(({ text, why }) => !why || why.pt === why.en || text.pt === text.en)).toEqual([]);
});

test.each(LANGUAGES)("picking the longest alternative in %s is little better than guessing", (language) => {
  const givenAway = all.filter(({ alternatives, right }) =>
    alternatives.every((each) => each === right || each[language].length < right[language].length),
  );
  expect(givenAway.length / all.length).toBeLessThan(0.3);
});
