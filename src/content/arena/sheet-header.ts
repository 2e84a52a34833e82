// Which row of a sheet holds the headings, and whether they make a bank.
import { excerpt, type Problem } from "../packs/problem.ts";
import { phrase } from "../phrase.ts";
import { MAX_ALTERNATIVES } from "./question.ts";
import { type Column, columnOf, headingMeant, ordinalOf } from "./sheet-columns.ts";
import { inRow, rowsOf, type SheetRow } from "./sheet-rows.ts";

const DELIMITERS = [",", ";", "\t"];
const MAX_ROWS_ABOVE_HEADER = 30;
const MAX_COLUMNS = 100;
const ROW_NUMBER = /^(n[º°o]?|#)? ?\d+[.)ª]?$/i;

export interface Header {
  readonly delimiter: string;
  readonly row: SheetRow["number"];
  readonly headings: readonly string[];
  readonly columns: readonly (Column | undefined)[];
  /** The headings by their own letter or number, which is what an answer key means, wherever the column stands. */
  readonly ordered: readonly { readonly heading: string; readonly at: number; readonly ordinal: number }[];
}

export function findHeader(source: string): Header | undefined {
  for (const delimiter of DELIMITERS) {
    for (const { number, texts } of rowsOf(source, delimiter, MAX_ROWS_ABOVE_HEADER + 1).rows) {
      const headings = texts.slice(0, MAX_COLUMNS);
      const columns = headings.map(columnOf);
      if (!columns.includes("text") || !columns.includes("right")) continue;
      const ordered = headings.map((heading, at) => ({ heading, at, ordinal: ordinalOf(heading) }));
      return { delimiter, row: number, headings, columns, ordered: ordered.sort((a, b) => a.ordinal - b.ordinal) };
    }
  }
  return undefined;
}

/** A column headed "Question" may hold only the questions' numbers, with their text in another. */
export function withoutNumbering(header: Header, rows: readonly SheetRow[]): Header {
  function isNumbering(at: number): boolean {
    const filled = rows.flatMap(({ texts }) => texts[at] || []);
    return filled.length > 0 && filled.every((text) => ROW_NUMBER.test(text));
  }
  const columns = header.columns.map((column, at) => (column === "text" && isNumbering(at) ? undefined : column));
  return { ...header, columns };
}

export function headerProblems({ row, headings, columns, ordered }: Header): Problem[] {
  const problems = headings.flatMap((heading, at): Problem[] => {
    const column = columns[at];
    if (column && column !== "wrong" && column !== "option" && columns.indexOf(column) < at)
      return [inRow(row, phrase("bank.sameColumn", { column: excerpt(heading) }))];
    const word = column ? undefined : headingMeant(heading);
    if (!word) return [];
    const unknown = phrase("bank.unknownColumn", { column: excerpt(heading) });
    return [inRow(row, unknown, phrase("packs.fix.didYouMean", { word }))];
  });
  if (!columns.includes("text")) problems.push(inRow(row, phrase("bank.onlyNumbers"), phrase("bank.fix.columns")));
  const wrong = columns.filter((column) => column === "wrong").length;
  const options = ordered.filter(({ at }) => columns[at] === "option");
  // They have no mark, or count from 0, from 1 or from A. After a gap, each key would pick its neighbour.
  const astray = options.find(({ ordinal }, at) => ![0, at, at + 1, at + 10].includes(ordinal));
  if (astray) problems.push(inRow(row, phrase("bank.outOfSequence", { column: excerpt(astray.heading) })));
  const fits = wrong > 0 ? options.length === 0 : options.length >= 2;
  if (fits) return problems;
  return [...problems, inRow(row, phrase("bank.badColumns", { limit: MAX_ALTERNATIVES }), phrase("bank.fix.columns"))];
}
