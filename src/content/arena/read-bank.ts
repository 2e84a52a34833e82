// A teacher's own questions, from a spreadsheet's CSV or from a YAML or JSON pack.
import { readFileSync } from "node:fs";
import { packagePath } from "../../package-root.ts";
import type { Language } from "../language.ts";
import { decodeText, UnreadableTextError } from "../packs/decode-text.ts";
import { type DataDocument, readDocument } from "../packs/document.ts";
import { MAX_FILE_BYTES } from "../packs/limits.ts";
import { excerpt, type Refusal, refusal } from "../packs/problem.ts";
import { phrase } from "../phrase.ts";
import { checkBank } from "./check-bank.ts";
import { type Bank, bankFrom, type WrittenQuestion } from "./question.ts";
import { findHeader, readSheet, type Sheet } from "./read-sheet.ts";

/** `source` is the bank as a JSON pack, whatever it came as: store it, and open it again with `loadStoredBank`. */
export type BankReading = { readonly ok: true; readonly source: string; readonly questions: number } | Refusal;

const WORKBOOK = /\.(xlsx?|ods|numbers)$/i;
/** No world has a `questions` at the margin, or a list by that name. */
const QUESTIONS_KEY = /^["']?questions["']? *:|"questions"\s*:\s*\[/m;

/** Undefined for what is too big, or is not text: reading it in earnest says why. */
function glance(bytes: Uint8Array): string | undefined {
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

function openTable(bytes: Uint8Array): Sheet | Refusal {
  if (bytes.length > MAX_FILE_BYTES) return refusal([{ path: "", message: phrase("packs.file.tooBig") }]);
  try {
    return readSheet(decodeText(bytes));
  } catch (error) {
    if (!(error instanceof UnreadableTextError)) throw error;
    return refusal([{ line: error.line, path: "", message: error.reason, suggestion: phrase("bank.fix.saveAsCsv") }]);
  }
}

function judgeBank(file: Sheet | DataDocument): BankReading {
  const { questions, findings } = checkBank(file.data);
  const problems = [...file.slips, ...findings.map(file.locate)];
  if (problems.length > 0) return refusal(problems);
  return { ok: true, source: JSON.stringify({ questions }), questions: questions.length };
}

export function readBank(fileName: string, bytes: Uint8Array): BankReading {
  if (WORKBOOK.test(fileName)) {
    const message = phrase("bank.workbook", { file: excerpt(fileName) });
    return refusal([{ path: "", message, suggestion: phrase("bank.fix.saveAsCsv") }]);
  }
  if (!isTable(fileName, bytes)) return readDocument(fileName, bytes, judgeBank);
  const sheet = openTable(bytes);
  return sheet.ok ? judgeBank(sheet) : sheet;
}

/** No limit or check applies, so that a stricter release still opens it. */
export function loadStoredBank(source: string): Bank {
  const { questions }: { questions: WrittenQuestion[] } = JSON.parse(source);
  return bankFrom(questions);
}

/** A CSV to edit. Excel needs the byte-order mark to read accents, and semicolons where the decimal mark is a comma. */
export function bankTemplate(language: Language): string {
  return `\uFEFF${readFileSync(packagePath("content", "arena", `template.${language}.csv`), "utf8")}`;
}
