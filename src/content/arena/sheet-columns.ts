// What the headings of a teacher's spreadsheet mean, in either language.
import { fold, nearest } from "../lookup.ts";

/** A sheet has either `wrong` columns beside the right answer, or lettered `option` columns and the right letter. */
export type Column = "text" | "right" | "wrong" | "option" | "why" | "subject" | "difficulty";

const HEADINGS: Record<Column, readonly string[]> = {
  text: ["pergunta", "questao", "enunciado", "question", "text"],
  right: ["certa", "correta", "gabarito", "resposta", "right", "correct", "answer", "key"],
  wrong: ["errada", "incorreta", "distrator", "wrong", "incorrect", "distractor"],
  option: ["alternativa", "opcao", "option", "alternative", "choice"],
  why: ["explicacao", "justificativa", "comentario", "explanation", "why", "feedback"],
  subject: ["assunto", "tema", "materia", "disciplina", "categoria", "subject", "topic", "category"],
  difficulty: ["dificuldade", "nivel", "difficulty", "level"],
};

const COLUMNS = Object.keys(HEADINGS) as Column[];
const ORDINAL = /^[a-e1-5]$/;
/** "Resposta errada" and "correct option" are told apart by their other word. */
const NOUNS = new Set(["resposta", "answer", ...HEADINGS.option]);
/** Shorter words are too easily a typo away from an unrelated heading. */
const SHORTEST_TYPO = 7;

function wordsOf(heading: string): string[] {
  return fold(heading.slice(0, 100).replace(/\(.{2,}\)/, "")).match(/\p{L}+|\d+/gu) ?? [];
}

function columnNamed(word: string): Column | undefined {
  return COLUMNS.find((column) => HEADINGS[column].includes(word));
}

export function columnOf(heading: string): Column | undefined {
  const all = wordsOf(heading);
  const words = all.filter((word) => !ORDINAL.test(word));
  const isNumbered = words.length < all.length;
  if (isNumbered && all.length <= 2 && words.every((word) => NOUNS.has(word))) return "option";
  const [word, another] = words.length > 1 ? words.filter((each) => !NOUNS.has(each)) : words;
  return word && !another ? columnNamed(word) : undefined;
}

/** For a heading that means nothing: the one that it is a typo of, if any. */
export function headingMeant(heading: string): string | undefined {
  const written = fold(heading.slice(0, 100));
  if (written.length < SHORTEST_TYPO || wordsOf(heading).length > 1) return undefined;
  return nearest(written, Object.values(HEADINGS).flat(), (word) => [word]);
}
