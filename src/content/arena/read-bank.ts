// A teacher's own questions, from a spreadsheet's CSV or from a YAML or JSON pack.
import { peekText, readText } from "../packs/decode-text.ts";
import { readDocument } from "../packs/document.ts";
import { excerpt, type Rejection, rejectFile } from "../packs/problem.ts";
import { phrase } from "../phrase.ts";
import { checkBank } from "./check-bank.ts";
import { readSheet, type Sheet } from "./read-sheet.ts";
import { findHeader } from "./sheet-header.ts";
import type { StoredBank } from "./stored-bank.ts";

interface CheckedBank {
  readonly ok: true;
  /** A `StoredBank` as JSON, whatever it came as. */
  readonly source: string;
  readonly questions: number;
  /** Whether the teacher has to say if the answer key counts from 0 or from 1. */
  readonly asksCounting: boolean;
}

export type BankReading = CheckedBank | Rejection;

const WORKBOOK = /\.(xlsx?|ods|numbers)$/i;
/** No world has a `questions` at the margin, or a list by that name. */
const QUESTIONS_KEY = /^["']?questions["']? *:|"questions"\s*:\s*\[/m;

/** Excel's "Unicode text" is a table in a `.txt`, which may also be a pack that Notepad saved. */
function isTable(fileName: string, bytes: Uint8Array): boolean {
  return /\.[ct]sv$/i.test(fileName) || (/\.txt$/i.test(fileName) && findHeader(peekText(bytes)) !== undefined);
}

/** Whether a file is meant as a bank, valid or not, rather than as a world. */
export function isQuestionBank(fileName: string, bytes: Uint8Array): boolean {
  return WORKBOOK.test(fileName) || isTable(fileName, bytes) || QUESTIONS_KEY.test(peekText(bytes));
}

function parseBank(fileName: string, bytes: Uint8Array): Sheet | Rejection {
  const saveAsCsv = phrase("bank.fix.saveAsCsv");
  if (WORKBOOK.test(fileName)) return rejectFile(phrase("bank.workbook", { file: excerpt(fileName) }), saveAsCsv);
  if (!isTable(fileName, bytes)) return readDocument(fileName, bytes);
  const text = readText(bytes, saveAsCsv);
  return typeof text === "string" ? readSheet(text) : text;
}

export function readBank(fileName: string, bytes: Uint8Array): BankReading {
  const file = parseBank(fileName, bytes);
  if (!file.ok) return file;
  const bank = checkBank(file);
  if (!bank.ok) return bank;
  const fromZero = file.fromZero && checkBank(file.fromZero);
  if (fromZero && !fromZero.ok) return fromZero;
  const source = JSON.stringify({ questions: bank.questions, fromZero: fromZero?.questions } satisfies StoredBank);
  return { ok: true, source, questions: bank.questions.length, asksCounting: fromZero !== undefined };
}
