// The rows and cells of a CSV, and problems that name them.
import { CsvError, parse } from "csv-parse/sync";
import { excerpt, type Problem } from "../packs/problem.ts";
import { type Phrase, phrase } from "../phrase.ts";

export interface SheetRow {
  /** Counted from 1, as the spreadsheet shows it. */
  readonly number: number;
  readonly texts: readonly string[];
}

export interface SheetCell {
  readonly heading: string;
  readonly text: string;
}

/** Up to `limit` rows, or those before a quote that is never closed. */
export function rowsOf(source: string, delimiter: string, limit: number): { rows: SheetRow[]; isCut: boolean } {
  const rows: SheetRow[] = [];
  const keep = (cells: string[]): string[] => {
    rows.push({ number: rows.length + 1, texts: cells.map((cell) => cell.replaceAll("\u00A0", " ").trim()) });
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

export function inRow(row: number, problem: Phrase, suggestion?: Phrase): Problem {
  return { row, path: "", message: phrase("bank.inRow", { row, problem }), suggestion };
}

export function inCell(row: number, { heading }: SheetCell, problem: Phrase, suggestion?: Phrase): Problem {
  return { row, path: "", message: phrase("bank.inCell", { row, column: excerpt(heading), problem }), suggestion };
}
