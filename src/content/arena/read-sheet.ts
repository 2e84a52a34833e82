// A spreadsheet's CSV as the data of a bank, with the way back from a value to its row and column.
import { FENCE } from "../code.ts";
import { excerpt, type ParsedFile, type Problem, type Rejection, rejectFile, rejection } from "../packs/problem.ts";
import { phrase } from "../phrase.ts";
import { firstNumberOf, type KeyedRow, positionsMeant } from "./answer-key.ts";
import { withoutEntities, withoutLetters } from "./cell-text.ts";
import { namesLetters, namesOthers } from "./cross-references.ts";
import { LETTERS, MAX_ALTERNATIVES, MAX_QUESTIONS } from "./question.ts";
import type { Column } from "./sheet-columns.ts";
import { findHeader, type Header, headerProblems, withoutNumbering } from "./sheet-header.ts";
import { inCell, inRow, rowsOf, type SheetCell, type SheetRow } from "./sheet-rows.ts";
import type { FirstNumber } from "./stored-bank.ts";

const MAX_ROWS = 10_000;
/** Twice what any field may hold. A longer cell is refused for its length, so nothing is spent on reading it. */
const LONGEST_CELL_READ = 2000;

/** A row's cells, under the fields of a question. */
interface QuestionCells {
  readonly row: number;
  readonly cells: Partial<Record<string, SheetCell>>;
  readonly wrong: readonly SheetCell[];
  readonly letter: string | undefined;
}

/** Its slips are the rows that could not be made into a question, and so are not in its data. */
export interface Sheet extends ParsedFile {
  /** The other reading, if nothing shows whether the answer key counts from 1 or from 0. */
  readonly fromZero?: Sheet;
}

function under({ ordered, columns }: Header, { texts }: SheetRow, wanted: Column): SheetCell[] {
  return ordered.flatMap(({ heading, at }) => (columns[at] === wanted ? [{ heading, text: texts[at] ?? "" }] : []));
}

function keyedRow(header: Header, row: SheetRow): KeyedRow {
  const key = under(header, row, "right")[0]?.text ?? "";
  return { key, options: under(header, row, "option").map(({ text }) => text) };
}

function unlettered(cells: readonly SheetCell[]): SheetCell[] {
  const texts = withoutLetters(cells.map(({ text }) => text));
  return cells.map((cell, at) => ({ ...cell, text: texts[at] ?? "" }));
}

function keepsOrder(alternatives: readonly SheetCell[], why: SheetCell | undefined): boolean {
  const worded = ({ text }: SheetCell) => ({ pt: text.slice(0, LONGEST_CELL_READ), en: "" });
  return alternatives.map(worded).some(namesOthers) || (why !== undefined && namesLetters(worded(why)));
}

/** Where the right answer is among the lettered alternatives. */
function locateRight(header: Header, row: SheetRow, key: SheetCell, first: FirstNumber): number | Problem {
  const keyed = keyedRow(header, row);
  const asWritten = positionsMeant(keyed, first);
  const [right, another] =
    asWritten.length > 0 ? asWritten : positionsMeant({ ...keyed, options: withoutLetters(keyed.options) }, first);
  if (right !== undefined && another === undefined) return right;
  const problem = phrase(right === undefined ? "bank.unknownKey" : "bank.ambiguousKey", { key: excerpt(key.text) });
  return inCell(row.number, key, problem, phrase("bank.fix.letter"));
}

function readRow(header: Header, row: SheetRow, first: FirstNumber): QuestionCells | Problem {
  if (row.texts.slice(header.headings.length).some(Boolean))
    return inRow(row.number, phrase("bank.extraCells"), phrase("bank.fix.quoteCell"));
  const fields = ["text", "right", "why", "subject", "difficulty"] as const;
  const cells = Object.fromEntries(fields.map((field) => [field, under(header, row, field)[0]]));
  const empty = [cells.text, cells.right].find((cell) => cell?.text === "");
  if (empty) return inCell(row.number, empty, phrase("bank.emptyCell"));

  const key = header.columns.includes("option") ? cells.right : undefined;
  const columns = unlettered(
    key ? under(header, row, "option") : [...under(header, row, "right"), ...under(header, row, "wrong")],
  );
  const alternatives = columns.filter(({ text }) => text !== "");
  if (alternatives.length < 2 || alternatives.length > MAX_ALTERNATIVES)
    return inRow(row.number, phrase("bank.alternatives", { count: alternatives.length, limit: MAX_ALTERNATIVES }));
  const at = key ? locateRight(header, row, key, first) : 0;
  if (typeof at !== "number") return at;

  const isFixed = key !== undefined && keepsOrder(alternatives, cells.why);
  // Closing a gap would change the letters that such a question speaks of.
  const gap = isFixed && columns.slice(0, alternatives.length).find(({ text }) => text === "");
  if (gap) return inCell(row.number, gap, phrase("bank.emptyCell"));
  const right = columns[at];
  const wrong = alternatives.filter((each) => each !== right);
  return { row: row.number, cells: { ...cells, right }, wrong, letter: isFixed ? LETTERS[at] : undefined };
}

function writtenQuestion({ cells, wrong, letter }: QuestionCells): unknown {
  const read = ({ text }: SheetCell): string => (text.length > LONGEST_CELL_READ ? text : withoutEntities(text));
  const filled = Object.entries(cells).flatMap(([field, cell]) => (cell?.text ? [[field, read(cell)]] : []));
  return { ...Object.fromEntries(filled), wrong: wrong.map(read), letter };
}

function sheetOf(header: Header, rows: readonly SheetRow[], first: FirstNumber): Sheet {
  const read = rows.map((row) => readRow(header, row, first));
  const entries = read.filter((each) => "cells" in each);
  return {
    ok: true,
    data: { questions: entries.map(writtenQuestion) },
    slips: read.filter((each) => "message" in each),
    locate({ path: [, index, field, at], message, suggestion }) {
      const entry = entries[Number(index)];
      const cell = field === "wrong" ? entry?.wrong[Number(at)] : entry?.cells[String(field)];
      return entry && cell ? inCell(entry.row, cell, message, suggestion) : { path: "", message, suggestion };
    },
  };
}

/**
 * A row numbered in advance and never filled in is as good as empty. Sheets joined together repeat the header,
 * and one copied from a chat ends in a fence.
 */
function holdsQuestion({ headings, columns }: Header, { texts }: SheetRow): boolean {
  return texts.some((text, at) => text && text !== FENCE && columns[at] && text !== headings[at]);
}

export function readSheet(source: string): Sheet | Rejection {
  const found = findHeader(source);
  if (!found) return rejectFile(phrase("bank.noHeader"), phrase("bank.fix.columns"));
  const { rows, isCut } = rowsOf(source, found.delimiter, MAX_ROWS + 1);
  if (isCut) return rejection([inRow(rows.length + 1, phrase("bank.openQuote"), phrase("bank.fix.quoteCell"))]);
  if (rows.length > MAX_ROWS) return rejectFile(phrase("packs.file.tooManyLines", { limit: MAX_ROWS }));

  const below = rows.slice(found.row).filter((row) => holdsQuestion(found, row));
  const header = withoutNumbering(found, below);
  const unfit = headerProblems(header);
  if (unfit.length > 0) return rejection(unfit);
  const filled = below.filter((row) => holdsQuestion(header, row));
  if (filled.length === 0) return rejectFile(phrase("bank.noQuestions"));
  if (filled.length > MAX_QUESTIONS) return rejectFile(phrase("bank.tooManyQuestions", { limit: MAX_QUESTIONS }));

  const first = firstNumberOf(filled.map((row) => keyedRow(header, row)));
  const sheet = sheetOf(header, filled, first ?? 1);
  if (sheet.slips.length === filled.length) return rejection(sheet.slips);
  const isUnsure = first === undefined && header.columns.includes("option");
  return isUnsure ? { ...sheet, fromZero: sheetOf(header, filled, 0) } : sheet;
}
