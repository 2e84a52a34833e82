// A teacher's bank once it has been checked, as JSON.
import { type Bank, bankFrom, type WrittenQuestion } from "./question.ts";

/** The number that stands for the first alternative in a sheet's answer key. */
export type FirstNumber = 0 | 1;

export interface StoredBank {
  readonly questions: readonly WrittenQuestion[];
  /** The same questions if the answer key counts from 0. Only an upload that waits for the teacher's word has it. */
  readonly fromZero?: readonly WrittenQuestion[] | undefined;
}

/** No limit or check applies, so that a stricter release still opens it. */
export function loadStoredBank(source: string): Bank {
  const { questions }: StoredBank = JSON.parse(source);
  return bankFrom(questions);
}

/** The source to install, once the teacher has said which way the answer key counts. */
export function countedFrom(source: string, first: FirstNumber): string {
  const { questions, fromZero = questions }: StoredBank = JSON.parse(source);
  return JSON.stringify({ questions: first === 0 ? fromZero : questions });
}
