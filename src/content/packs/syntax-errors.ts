// Says which line the parser could not read, and what usually mends it.
import type { ErrorCode } from "yaml";
import { type Phrase, phrase } from "../phrase.ts";
import { excerpt, type Problem } from "./problem.ts";

export interface SyntaxFault {
  readonly code: ErrorCode;
  readonly line: number;
}

const FIXES: Partial<Record<ErrorCode, Phrase>> = {
  BLOCK_AS_IMPLICIT_KEY: phrase("packs.fix.quoteOrAlign"),
  BAD_SCALAR_START: phrase("packs.fix.quote"),
  BAD_DQ_ESCAPE: phrase("packs.fix.doubleBackslash"),
  MULTIPLE_DOCS: phrase("packs.fix.oneDocument"),
};

/** The parser trips over these on some other line, far from the cause. */
function knownCause(text: string, isJson: boolean): Phrase | undefined {
  if (text.startsWith("```")) return phrase("packs.fix.dropFence");
  if (text.trimStart().startsWith("//")) return phrase("packs.fix.dropComment");
  return !isJson && /^ *\t\s*[^\s#]/.test(text) ? phrase("packs.fix.useSpaces") : undefined;
}

export function* explainSyntax(source: string, faults: readonly SyntaxFault[]): Generator<Problem> {
  const lines = source.split("\n");
  const isJson = /^\s*[{[]/.test(lines.find((text) => /^\s*[^\s#/`]/.test(text)) ?? "");
  const fixes = new Map<number, Phrase>();
  for (const [index, text] of lines.entries()) {
    const fix = knownCause(text, isJson);
    if (fix) fixes.set(index + 1, fix);
  }
  if (fixes.size === 0) {
    for (const { code, line } of faults)
      if (!fixes.has(line)) fixes.set(line, FIXES[code] ?? phrase("packs.fix.checkPunctuation"));
  }
  for (const [line, suggestion] of fixes) {
    const text = excerpt(lines[line - 1]?.trim() ?? "");
    yield { line, path: "", message: phrase("packs.file.syntax", { text }), suggestion };
  }
}
