// A student's answers, question by question. Only those on the bank in use are ever added up.
import { z } from "zod";
import { type Bank, MAX_QUESTIONS, type Question } from "../../content/arena/question.ts";
import { memoized } from "../../content/memo.ts";
import type { Game } from "../kernel/game.ts";
import { definePart } from "../kernel/parts.ts";
import type { Save } from "../kernel/save.ts";

export const MARKS_PART = "arena-marks";
/** Room for the largest bank, and for some of the one before it. */
const KEPT_MARKS = 1.5 * MAX_QUESTIONS;

/** A question's id, its answers, and how many were right. The last one answered comes last. */
const marks = definePart(MARKS_PART, z.array(z.tuple([z.string(), z.int(), z.int()])), [], "assume");

export interface Mark {
  readonly answers: number;
  readonly right: number;
}

export const NO_MARK: Mark = { answers: 0, right: 0 };

export function addMarks(a: Mark | undefined, b: Mark): Mark {
  return { answers: (a?.answers ?? 0) + b.answers, right: (a?.right ?? 0) + b.right };
}

export function shareOf({ answers, right }: Mark): number {
  return answers === 0 ? 0 : right / answers;
}

export function markAnswer({ save }: Game, question: Question, isRight: boolean): void {
  const id = question.markId;
  const all = marks.read(save);
  const [, answers, right] = all.find(([each]) => each === id) ?? [id, 0, 0];
  const others = all.filter(([each]) => each !== id).slice(1 - KEPT_MARKS);
  marks.write(save, [...others, [id, answers + 1, right + Number(isRight)]]);
}

const questionsById = memoized((bank: Bank) => new Map([...bank.values()].map((each) => [each.markId, each])));

export type QuestionSubject = NonNullable<Question["subject"]>;

export function subjectsOf(bank: Bank): QuestionSubject[] {
  const subjects = [...bank.values()].flatMap(({ subject }) => subject ?? []);
  return [...new Map(subjects.map((subject) => [subject.id, subject])).values()];
}

/** One student on one bank. */
export interface Report {
  readonly total: Mark;
  readonly byQuestion: ReadonlyMap<Question, Mark>;
  /** By the subject's id. */
  readonly bySubject: ReadonlyMap<string, Mark>;
}

/** `saves` are all of one student's campaigns. */
export function reportOf(bank: Bank, saves: readonly Pick<Save, "parts">[]): Report {
  const questions = questionsById(bank);
  const byQuestion = new Map<Question, Mark>();
  const bySubject = new Map<string, Mark>();
  let total = NO_MARK;
  for (const [id, answers, right] of saves.flatMap((save) => marks.read(save))) {
    const question = questions.get(id);
    if (!question) continue;
    const mark = { answers, right };
    total = addMarks(total, mark);
    byQuestion.set(question, addMarks(byQuestion.get(question), mark));
    if (question.subject) bySubject.set(question.subject.id, addMarks(bySubject.get(question.subject.id), mark));
  }
  return { total, byQuestion, bySubject };
}
