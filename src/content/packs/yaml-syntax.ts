// Text to a syntax tree. JSON is a subset of YAML, so one parser gives both their line numbers.
import { Composer, CST, type Document, isScalar, Lexer, LineCounter, Parser, visit } from "yaml";
import { type Phrase, phrase } from "../phrase.ts";
import { MAX_ALIASES, MAX_BACKSLASHES, MAX_DEPTH, MAX_LINES, MAX_VALUES } from "./limits.ts";
import { type Problem, type Rejection, rejectFile, rejection, upToLimit } from "./problem.ts";
import { explainSyntax, type SyntaxFault } from "./syntax-errors.ts";

/** The library's check for repeated keys is quadratic, and its alias limit counts uses rather than size. */
export const YAML_OPTIONS = {
  schema: "core",
  merge: true,
  stringKeys: true,
  resolveKnownTags: false,
  uniqueKeys: false,
  maxAliasCount: -1,
  logLevel: "error",
} as const;

export interface SyntaxTree {
  readonly ok: true;
  readonly document: Document.Parsed;
  lineAt(offset: number): number;
}

export const TOO_DEEP = phrase("packs.file.tooDeep", { limit: MAX_DEPTH });
export const TOO_MANY_VALUES = phrase("packs.file.tooManyValues", { limit: MAX_VALUES });

/** The parser's stack also holds the document and the value being read. */
const STACK_OVERHEAD = 2;
const LAYOUT = new Set<CST.TokenType | null>(["space", "newline", "comment"]);

/** Feeds the parser a token at a time, so that a file past a limit is dropped there and not at its end. */
function tokenize(source: string, lines: LineCounter): CST.Token[] | Problem {
  const parser = new Parser(lines.addNewLine);
  const tokens: CST.Token[] = [];
  const counts = new Map<CST.TokenType | null, number>();
  const stop = (message: Phrase): Problem => ({ line: lines.linePos(parser.offset).line, path: "", message });
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(source)) {
    const type = CST.tokenType(lexeme);
    const count = (counts.get(type) ?? 0) + 1;
    counts.set(type, count);
    if (type === "alias" && count > MAX_ALIASES)
      return stop(phrase("packs.file.tooManyAliases", { limit: MAX_ALIASES }));
    if (count > MAX_VALUES && !LAYOUT.has(type)) return stop(TOO_MANY_VALUES);
    for (const token of parser.next(lexeme)) tokens.push(token);
    if (parser.stack.length > MAX_DEPTH + STACK_OVERHEAD) return stop(TOO_DEEP);
  }
  return [...tokens, ...parser.end()];
}

function excessOf(source: string): Phrase | undefined {
  if (source.replace(/\n$/, "").split("\n").length > MAX_LINES)
    return phrase("packs.file.tooManyLines", { limit: MAX_LINES });
  if (source.split("\\").length - 1 > MAX_BACKSLASHES)
    return phrase("packs.file.tooManyBackslashes", { limit: MAX_BACKSLASHES });
  return undefined;
}

/** Where a comment written as in JavaScript starts. YAML takes one for the beginning of the next key. */
function slashComments(document: Document): number[] {
  const offsets: number[] = [];
  visit(document, {
    Pair(_, { key }) {
      if (isScalar(key) && key.type === "PLAIN" && /^\/[/*]/.test(String(key.value))) offsets.push(key.range?.[0] ?? 0);
    },
  });
  return offsets;
}

export function parseSyntax(source: string): SyntaxTree | Rejection {
  const excess = excessOf(source);
  if (excess) return rejectFile(excess);
  const lines = new LineCounter();
  const tokens = tokenize(source, lines);
  if (!Array.isArray(tokens)) return rejection([tokens]);

  const lineAt = (offset: number): number => lines.linePos(Math.min(offset, source.length - 1)).line;
  const [document, second] = new Composer(YAML_OPTIONS).compose(tokens);
  if (!document?.contents) return rejectFile(phrase("packs.file.empty"));
  const errors: SyntaxFault[] = document.errors.map(({ code, pos }) => ({ code, line: lineAt(pos[0]) }));
  for (const offset of slashComments(document)) errors.push({ code: "UNEXPECTED_TOKEN", line: lineAt(offset) });
  if (second) errors.push({ code: "MULTIPLE_DOCS", line: lineAt(second.range[0]) });
  return errors.length > 0 ? rejection(upToLimit(explainSyntax(source, errors))) : { ok: true, document, lineAt };
}
