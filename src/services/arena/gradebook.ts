// A whole class on one bank.
import type { Bank, Question } from "../../content/arena/question.ts";
import type { Save } from "../kernel/save.ts";
import { addMarks, type Mark, NO_MARK, reportOf, shareOf } from "./marks.ts";

export interface Student {
  readonly userId: string;
  /** Of their oldest campaign that has played the arena. The bot keeps no other name. */
  readonly name: string;
  readonly total: Mark;
  readonly questionsMet: number;
  readonly bySubject: ReadonlyMap<string, Mark>;
}

/** Counts one more right and one more wrong answer, so that one slip does not outrank a question that many missed. */
function ease({ answers, right }: Mark): number {
  return (right + 1) / (answers + 2);
}

export class Gradebook {
  readonly byQuestion = new Map<Question, Mark>();
  readonly #students: Student[] = [];
  total = NO_MARK;

  constructor(readonly bank: Bank) {}

  /** `saves` are the student's campaigns, oldest first. One who has not answered this bank is left out. */
  add(userId: string, saves: readonly Pick<Save, "name" | "parts">[]): void {
    const { total, byQuestion, bySubject } = reportOf(this.bank, saves);
    if (total.answers === 0) return;
    this.#students.push({ userId, name: saves[0]?.name ?? "", total, questionsMet: byQuestion.size, bySubject });
    this.total = addMarks(this.total, total);
    for (const [question, mark] of byQuestion)
      this.byQuestion.set(question, addMarks(this.byQuestion.get(question), mark));
  }

  /** Those who most need help come first. */
  students(): Student[] {
    return this.#students.toSorted((a, b) => shareOf(a.total) - shareOf(b.total));
  }

  /** The questions that anybody missed, hardest first. */
  hardest(): [Question, Mark][] {
    return [...this.byQuestion]
      .filter(([, { answers, right }]) => right < answers)
      .sort(([, a], [, b]) => ease(a) - ease(b));
  }
}
