// A question, as the built-in bank and a teacher's bank both write it.
import { createHash } from "node:crypto";
import { z } from "zod";
import type { Text } from "../language.ts";
import { fold } from "../lookup.ts";
import { bilingualText, name } from "../schema/fields.ts";
import { namesOthers } from "./cross-references.ts";

export const DIFFICULTIES = ["facil", "medio", "dificil"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** The subjects of the built-in bank, which are also a creature's attributes. */
export const SUBJECTS = ["teste", "projeto", "codificacao", "planejamento"] as const;
export type Subject = (typeof SUBJECTS)[number];

export const MAX_QUESTIONS = 1000;
export const MAX_SUBJECTS = 20;
/** A question with its alternatives. Escaping may double it, and it must still fit in one embed. */
export const MAX_ASKED_LENGTH = 1750;
export const LETTERS = ["A", "B", "C", "D", "E"] as const;
export const MAX_ALTERNATIVES = LETTERS.length;

const DIFFICULTY_WORDS: Record<Difficulty, readonly string[]> = {
  facil: ["facil", "easy", "baixa", "low", "1"],
  medio: ["medio", "media", "medium", "normal", "2"],
  dificil: ["dificil", "hard", "difficult", "alta", "high", "3"],
};

const SUBJECT_WORDS: Record<Subject, readonly string[]> = {
  teste: ["teste", "testes", "test", "testing"],
  projeto: ["projeto", "design"],
  codificacao: ["codificacao", "coding"],
  planejamento: ["planejamento", "planning"],
};

function meaningOf<Id extends string>(words: Record<Id, readonly string[]>, written: unknown): Id | undefined {
  return (Object.keys(words) as Id[]).find((id) =>
    words[id].includes(fold(String(written)).replace(/\.$|(?<=^\d)[.,]0+$/, "")),
  );
}

const answer = bilingualText(400);

export const questionSchema = z.strictObject({
  id: z.string().optional(),
  subject: name.optional(),
  difficulty: z
    .preprocess((written) => meaningOf(DIFFICULTY_WORDS, written) ?? written, z.enum(DIFFICULTIES))
    .optional(),
  text: bilingualText(1000),
  right: answer,
  wrong: z
    .array(answer)
    .min(1)
    .max(MAX_ALTERNATIVES - 1),
  /** The right answer's letter, for a question that is not to be shuffled. The wrong ones keep their order. */
  letter: z.enum(LETTERS).optional(),
  why: bilingualText(800).optional(),
});
export type WrittenQuestion = z.output<typeof questionSchema>;

export const bankSchema = z.strictObject({
  format: z.literal(1).optional(),
  name: name.optional(),
  questions: z.array(questionSchema).min(1).max(MAX_QUESTIONS),
});

export interface Question {
  /** What a save remembers it by. Players can export their saves, so it does not depend on which answer is right. */
  readonly key: string;
  /** What results are kept under. It changes if the right answer is corrected, so it is stored only once that was shown. */
  readonly markId: string;
  /** One of `SUBJECTS`, or a teacher's own. */
  readonly subject: { readonly id: string; readonly name: Text } | undefined;
  readonly difficulty: Difficulty | undefined;
  readonly text: Text;
  /** In alphabetical order, for the same reason. */
  readonly alternatives: readonly Text[];
  /** The order to show them in, if they are not to be shuffled. */
  readonly order: readonly Text[] | undefined;
  readonly right: Text;
  readonly why: Text | undefined;
}

export type Bank = ReadonlyMap<string, Question>;

function digest(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("base64url").slice(0, 8);
}

function fixedOrder({ right, wrong, letter }: WrittenQuestion, alphabetical: readonly Text[]): Text[] | undefined {
  if (letter) return wrong.toSpliced(LETTERS.indexOf(letter), 0, right);
  // With no letter, the order as written would always put the right answer first.
  const last = alphabetical.filter(namesOthers);
  return last.length > 0 ? [...alphabetical.filter((each) => !last.includes(each)), ...last] : undefined;
}

export function questionFrom(written: WrittenQuestion): Question {
  const { subject, difficulty, text, right, wrong, why } = written;
  const alternatives = [right, ...wrong].sort((a, b) => (a.pt < b.pt ? -1 : 1));
  return {
    key: digest([text, alternatives]),
    markId: digest([text, alternatives, right]),
    subject: subject && { id: meaningOf(SUBJECT_WORDS, subject.pt) ?? fold(subject.pt), name: subject },
    difficulty,
    text,
    alternatives,
    order: fixedOrder(written, alternatives),
    right,
    why,
  };
}

export function bankFrom(written: readonly WrittenQuestion[]): Bank {
  return new Map(written.map(questionFrom).map((question) => [question.key, question]));
}
