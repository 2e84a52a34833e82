// A teacher's own questions, from a spreadsheet's CSV or from a YAML or JSON pack.
import { decodeText } from "../packs/decode-text.ts";
import { type DataDocument, readDocument } from "../packs/document.ts";
import { MAX_FILE_BYTES } from "../packs/limits.ts";
import { UnreadableTextError } from "../packs/plain-text.ts";
import { excerpt, type Rejection, rejection } from "../packs/problem.ts";
import { phrase } from "../phrase.ts";
import { checkBank } from "./check-bank.ts";
import type { WrittenQuestion } from "./question.ts";
import { readSheet, type Sheet } from "./read-sheet.ts";
import { findHeader } from "./sheet-header.ts";
import type { StoredBank } from "./stored-bank.ts";

export interface CheckedBank {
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

/** Undefined for what is too big, or is not text: reading it in earnest says why. */
export function glance(bytes: Uint8Array): string | undefined {
  try {
    return bytes.length > MAX_FILE_BYTES ? undefined : decodeText(bytes);
  } catch (error) {
    if (error instanceof UnreadableTextError) return undefined;
    throw error;
  }
}

/** Excel's "Unicode text" is a table in a `.txt`, which may also be a pack that Notepad saved. */
function isTable(fileName: string, bytes: Uint8Array): boolean {
  return /\.[ct]sv$/i.test(fileName) || (/\.txt$/i.test(fileName) && findHeader(glance(bytes) ?? "") !== undefined);
}

/** Whether a file is meant as a bank, valid or not, rather than as a world. */
export function isQuestionBank(fileName: string, bytes: Uint8Array): boolean {
  return WORKBOOK.test(fileName) || isTable(fileName, bytes) || QUESTIONS_KEY.test(glance(bytes) ?? "");
}

function judgeBank(file: Sheet | DataDocument): { ok: true; questions: WrittenQuestion[] } | Rejection {
  const { questions, findings } = checkBank(file.data);
  const problems = [...file.slips, ...findings.map(file.locate)];
  return problems.length > 0 ? rejection(problems) : { ok: true, questions };
}

function accept({ questions, fromZero }: StoredBank): CheckedBank {
  const source = JSON.stringify({ questions, fromZero });
  return { ok: true, source, questions: questions.length, asksCounting: fromZero !== undefined };
}

function readTable(source: string): BankReading {
  const table = readSheet(source);
  if (!table.ok) return table;
  const bank = judgeBank(table.sheet);
  if (!bank.ok) return bank;
  const fromZero = table.fromZero && judgeBank(table.fromZero);
  if (fromZero && !fromZero.ok) return fromZero;
  return accept({ questions: bank.questions, fromZero: fromZero?.questions });
}

export function readBank(fileName: string, bytes: Uint8Array): BankReading {
  const suggestion = phrase("bank.fix.saveAsCsv");
  if (WORKBOOK.test(fileName)) {
    return rejection([{ path: "", message: phrase("bank.workbook", { file: excerpt(fileName) }), suggestion }]);
  }
  if (!isTable(fileName, bytes)) {
    const bank = readDocument(fileName, bytes, judgeBank);
    return bank.ok ? accept(bank) : bank;
  }
  if (bytes.length > MAX_FILE_BYTES) return rejection([{ path: "", message: phrase("packs.file.tooBig") }]);
  try {
    return readTable(decodeText(bytes));
  } catch (error) {
    if (!(error instanceof UnreadableTextError)) throw error;
    return rejection([{ line: error.line, path: "", message: error.reason, suggestion }]);
  }
}
