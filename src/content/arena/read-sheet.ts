// A spreadsheet's CSV as the data of a bank, with the way back from a value to its row and column.
import { CsvError, parse } from "csv-parse/sync";
import { fold } from "../lookup.ts";
import { excerpt, type Finding, type Problem, type Refusal, refusal } from "../packs/problem.ts";
import { type Phrase, phrase } from "../phrase.ts";
import { ALTERNATIVES, MAX_QUESTIONS } from "./question.ts";
import { type Column, columnOf, headingMeant } from "./sheet-columns.ts";

const DELIMITERS = [",", ";", "\t"];
const MAX_ROWS_ABOVE_HEADER = 30;
const MAX_ROWS = 10_000;
const MAX_COLUMNS = 100;
const LETTERS = "abcd";

interface Header {
  readonly delimiter: string;
  /** Counted from 1, as the spreadsheet shows it. */
  readonly row: number;
  readonly headings: readonly string[];
  readonly columns: readonly (Column | undefined)[];
}

interface Cell {
  readonly heading: string;
  readonly text: string;
}

/** A row's cells, under the fields of a question. */
interface Entry {
  readonly row: number;
  readonly cells: Partial<Record<string, Cell>>;
  readonly wrong: readonly Cell[];
}

export interface Sheet {
  readonly ok: true;
  readonly data: unknown;
  /** Rows that could not be made into a question, and so are not in `data`. */
  readonly slips: readonly Problem[];
  locate(finding: Finding): Problem;
}

/** Up to `limit` rows, or those before a quote that is never closed. */
function rowsOf(source: string, delimiter: string, limit: number): { rows: string[][]; isCut: boolean } {
  const rows: string[][] = [];
  const keep = (cells: string[]): string[] => {
    rows.push(cells.map((cell) => cell.trim()));
    return cells;
  };
  try {
    parse(source, { delimiter, to: limit, relax_column_count: true, relax_quotes: true, ltrim: true, on_record: keep });
    return { rows, isCut: false };
  } catch (error) {
    if (error instanceof CsvError) return { rows, isCut: true };
    throw error;
  }
}

export function findHeader(source: string): Header | undefined {
  for (const delimiter of DELIMITERS) {
    for (const [index, cells] of rowsOf(source, delimiter, MAX_ROWS_ABOVE_HEADER + 1).rows.entries()) {
      const headings = cells.slice(0, MAX_COLUMNS);
      const columns = headings.map(columnOf);
      if (columns.includes("text") && columns.includes("right"))
        return { delimiter, row: index + 1, headings, columns };
    }
  }
  return undefined;
}

function inRow(row: number, problem: Phrase, suggestion?: Phrase): Problem {
  return { row, path: "", message: phrase("bank.inRow", { row, problem }), suggestion };
}

function inCell(row: number, { heading }: Cell, problem: Phrase, suggestion?: Phrase): Problem {
  return { row, path: "", message: phrase("bank.inCell", { row, column: excerpt(heading), problem }), suggestion };
}

function headerProblems({ row, headings, columns }: Header): Problem[] {
  const problems = headings.flatMap((heading, at): Problem[] => {
    const column = columns[at];
    if (column && column !== "wrong" && column !== "option" && columns.indexOf(column) < at)
      return [inRow(row, phrase("bank.sameColumn", { column: excerpt(heading) }))];
    const word = column ? undefined : headingMeant(heading);
    if (!word) return [];
    const unknown = phrase("bank.unknownColumn", { column: excerpt(heading) });
    return [inRow(row, unknown, phrase("packs.fix.didYouMean", { word }))];
  });
  const [wrong, options] = ["wrong", "option"].map((kind) => columns.filter((column) => column === kind).length);
  const fits = (wrong === ALTERNATIVES - 1 && options === 0) || (wrong === 0 && options === ALTERNATIVES);
  return fits ? problems : [...problems, inRow(row, phrase("bank.badColumns"), phrase("bank.fix.columns"))];
}

/** The options that an answer key may mean: by letter, by number, or by their own text. */
function optionsMeant(key: string, options: readonly Cell[]): Cell[] {
  const mark = fold(key).replace(/^(letra |letter |\()|[).]$/g, "");
  return options.filter(({ text }, at) => text === key || mark === LETTERS[at] || mark === String(at + 1));
}

function readRow({ headings, columns }: Header, texts: readonly string[], row: number): Entry | Problem {
  if (texts.slice(headings.length).some(Boolean))
    return inRow(row, phrase("bank.extraCells"), phrase("bank.fix.quoteCell"));
  const under = (...wanted: Column[]): Cell[] =>
    headings.flatMap((heading, at) =>
      wanted.some((each) => each === columns[at]) ? [{ heading, text: texts[at] ?? "" }] : [],
    );
  const empty = under("text", "right", "wrong", "option").find(({ text }) => text === "");
  if (empty) return inCell(row, empty, phrase("bank.emptyCell"));

  const fields = ["text", "right", "why", "subject", "difficulty"] as const;
  const cells = Object.fromEntries(fields.map((field) => [field, under(field)[0]]));
  const options = under("option");
  if (options.length === 0 || !cells.right) return { row, cells, wrong: under("wrong") };
  const [right, another] = optionsMeant(cells.right.text, options);
  if (right && !another) return { row, cells: { ...cells, right }, wrong: options.filter((each) => each !== right) };
  const problem = phrase(right ? "bank.ambiguousKey" : "bank.unknownKey", { key: excerpt(cells.right.text) });
  return inCell(row, cells.right, problem, phrase("bank.fix.letter"));
}

function writtenQuestion({ cells, wrong }: Entry): unknown {
  const filled = Object.entries(cells).flatMap(([field, cell]) => (cell?.text ? [[field, cell.text]] : []));
  return { ...Object.fromEntries(filled), wrong: wrong.map(({ text }) => text) };
}

export function readSheet(source: string): Sheet | Refusal {
  const header = findHeader(source);
  if (!header) return refusal([{ path: "", message: phrase("bank.noHeader"), suggestion: phrase("bank.fix.columns") }]);
  const unfit = headerProblems(header);
  if (unfit.length > 0) return refusal(unfit);

  const { rows, isCut } = rowsOf(source, header.delimiter, MAX_ROWS + 1);
  if (isCut) return refusal([inRow(rows.length + 1, phrase("bank.openQuote"), phrase("bank.fix.quoteCell"))]);
  if (rows.length > MAX_ROWS)
    return refusal([{ path: "", message: phrase("packs.file.tooManyLines", { limit: MAX_ROWS }) }]);
  // A row numbered in advance and never filled in is as good as empty, and sheets joined together repeat the header.
  const holdsQuestion = (texts: readonly string[]): boolean =>
    texts.some((text, at) => text && header.columns[at] && text !== header.headings[at]);
  const filled = [...rows.entries()].slice(header.row).filter(([, texts]) => holdsQuestion(texts));
  if (filled.length === 0) return refusal([{ path: "", message: phrase("bank.noQuestions") }]);
  if (filled.length > MAX_QUESTIONS)
    return refusal([{ path: "", message: phrase("bank.tooManyQuestions", { limit: MAX_QUESTIONS }) }]);

  const read = filled.map(([index, texts]) => readRow(header, texts, index + 1));
  const entries = read.filter((each) => "cells" in each);
  const slips = read.filter((each) => "message" in each);
  if (entries.length === 0) return refusal(slips);
  return {
    ok: true,
    data: { questions: entries.map(writtenQuestion) },
    slips,
    locate({ path: [, index, field, at], message, suggestion }) {
      const entry = entries[Number(index)];
      const cell = field === "wrong" ? entry?.wrong[Number(at)] : entry?.cells[String(field)];
      return entry && cell ? inCell(entry.row, cell, message, suggestion) : { path: "", message, suggestion };
    },
  };
}
