// What the headings of a teacher's spreadsheet mean, in either language.
import { fold, nearest } from "../lookup.ts";

/** A sheet has either `wrong` columns beside the right answer, or lettered `option` columns and the right letter. */
export type Column = "text" | "right" | "wrong" | "option" | "why" | "subject" | "difficulty";

const HEADINGS: Record<Column, readonly string[]> = {
  text: ["pergunta", "questao", "enunciado", "texto", "question", "text"],
  right: ["certa", "correta", "gabarito", "resposta", "right", "correct", "answer", "key"],
  wrong: ["errada", "incorreta", "distrator", "wrong", "incorrect", "distractor"],
  option: ["alternativa", "opcao", "option", "alternative", "choice"],
  why: ["explicacao", "justificativa", "comentario", "explanation", "why", "feedback"],
  subject: ["assunto", "tema", "materia", "disciplina", "categoria", "subject", "topic", "category"],
  difficulty: ["dificuldade", "nivel", "difficulty", "level"],
};

const COLUMNS = Object.keys(HEADINGS) as Column[];
const ORDINAL = /^[a-h0-9]$/;
/** Quiz sites put advice after a heading: in brackets, or after a dash, a colon or a line break. */
const REMARK = /\((?![a-h\d]\))[^)]*\)?|\[[^\]]*\]?|(?:\s[-–—]\s|[:\n]).{3,}/gis;
/** "Question #" and "Nº da questão" hold no question. */
const NUMBER_SIGN = /[#º°№]/;
const LINKS = new Set(["da", "de", "do", "of", "the"]);
/** "Resposta errada" and "correct option" are told apart by their other word. */
const NOUNS = new Set(["resposta", "answer", ...HEADINGS.option]);
/** Shorter words are too easily a typo away from an unrelated heading. */
const SHORTEST_TYPO = 7;

function wordsOf(heading: string): string[] {
  const words: string[] = fold(heading.slice(0, 200).replace(REMARK, " ")).match(/\p{L}+|\d+/gu) ?? [];
  return words.filter((word) => !LINKS.has(word));
}

function columnNamed(word: string): Column | undefined {
  return COLUMNS.find((column) => HEADINGS[column].includes(word));
}

export function columnOf(heading: string): Column | undefined {
  const all = wordsOf(heading).filter((word, _, words) => !(/^texto?$/.test(word) && words.length > 1));
  const words = all.filter((word) => !ORDINAL.test(word));
  const isNumbered = words.length < all.length;
  if (isNumbered && all.length <= 2 && words.every((word) => NOUNS.has(word))) return "option";
  const telling = words.length > 1 ? words.filter((each) => !NOUNS.has(each)) : words;
  // "Topic/Subject" says the same thing twice, where "question type" is something else.
  const [column, ...others] = telling.map(columnNamed);
  if (others.some((other) => other !== column)) return undefined;
  return column === "text" && NUMBER_SIGN.test(heading.replace(REMARK, "")) ? undefined : column;
}

/** The digit or letter in a heading such as "Option B", with letters counted from 10. It is 0 if there is none. */
export function ordinalOf(heading: string): number {
  return Number.parseInt(wordsOf(heading).find((word) => ORDINAL.test(word)) ?? "0", 36);
}

/** For a heading that means nothing: the one that it is a typo of, if any. */
export function headingMeant(heading: string): string | undefined {
  const written = fold(heading.slice(0, 100));
  const [word = "", another] = wordsOf(heading);
  if (written.length < SHORTEST_TYPO || another || columnNamed(word)) return undefined;
  return nearest(written, Object.values(HEADINGS).flat(), (each) => [each]);
}
