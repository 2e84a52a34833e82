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

/** Told once: whoever uses tabs uses them on every line. */
const USE_SPACES = phrase("packs.fix.useSpaces");

/** The parser trips over these on some other line, far from the cause. */
function knownCause(text: string, isJson: boolean): Phrase | undefined {
  if (text.startsWith("```")) return phrase("packs.fix.dropFence");
  if (text.startsWith("{\\rtf")) return phrase("packs.fix.saveAsYaml");
  if (text.trimStart().startsWith("//")) return phrase("packs.fix.dropComment");
  return !isJson && /^ *\t\s*[^\s#]/.test(text) ? USE_SPACES : undefined;
}

/** After one of the others the parser has lost its place, and what it says of the lines below is noise. */
const LOCAL_FAULTS: readonly ErrorCode[] = ["BAD_SCALAR_START", "BAD_DQ_ESCAPE", "MULTIPLE_DOCS"];

/** What a line of YAML shows by itself, whatever the parser made of it. */
function visibleSlip(text: string): Phrase | undefined {
  const bare = text.replace(/"[^"]*"|(?<=^|\s)#.*/g, "").trim();
  const count = (brackets: RegExp): number => bare.match(brackets)?.length ?? 0;
  if (count(/[[{]/g) > count(/[\]}]/g)) return phrase("packs.fix.closeBracket");
  if (/^(-[^\s-]|[•–—])/.test(bare)) return phrase("packs.fix.dashAndSpace");
  if (/^(- )?[\p{L}\d-]+:\S/u.test(bare)) return phrase("packs.fix.spaceAfterColon");
  return /^[\p{L}\d][^:]*$/u.test(bare) ? phrase("packs.fix.addColon") : undefined;
}

/** The parser often reads on into the next line before it trips. */
function trace(lines: readonly string[], { code, line }: SyntaxFault): [line: number, fix: Phrase] | undefined {
  if (code === "MISSING_CHAR") {
    const quoted = lines.slice(0, line).findLastIndex((text) => /^[^#"]*: +"[^"]*$/.test(text)) + 1;
    if (quoted > 0) return [quoted, phrase("packs.fix.closeQuote")];
  }
  const above = lines.slice(0, line - 1).findLastIndex((text) => /^\s*[^\s#]/.test(text)) + 1;
  for (const suspect of [line, above]) {
    const fix = visibleSlip(lines[suspect - 1] ?? "");
    if (fix) return [suspect, fix];
  }
  return undefined;
}

export function* explainSyntax(source: string, faults: readonly SyntaxFault[]): Generator<Problem> {
  const lines = source.split("\n");
  const isJson = /^\s*[{[]/.test(lines.find((text) => /^\s*[^\s#/`]/.test(text)) ?? "");
  const fixes = new Map<number, Phrase>();
  let hasTabs = false;
  for (const [index, text] of lines.entries()) {
    const fix = knownCause(text, isJson);
    if (!fix || (fix === USE_SPACES && hasTabs)) continue;
    hasTabs ||= fix === USE_SPACES;
    fixes.set(index + 1, fix);
  }
  if (fixes.size === 0) {
    for (const fault of faults.toSorted((a, b) => a.line - b.line)) {
      const isLocal = LOCAL_FAULTS.includes(fault.code);
      const traced = isLocal || isJson ? undefined : trace(lines, fault);
      const [line, fix] = traced ?? [fault.line, FIXES[fault.code] ?? phrase("packs.fix.checkPunctuation")];
      if (!fixes.has(line)) fixes.set(line, fix);
      if (!isLocal) break;
    }
  }
  for (const [line, suggestion] of fixes) {
    const text = excerpt(lines[line - 1]?.trim() ?? "");
    yield { line, path: "", message: phrase("packs.file.syntax", { text }), suggestion };
  }
}
