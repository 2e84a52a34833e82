// The other ways in which a line of YAML could have been indented, judging only by the lines around it.
import { MAX_DEPTH } from "./limits.ts";

interface Row {
  readonly line: number;
  readonly indent: number;
  /** Where its key starts: further in than `indent` if it begins an item of a list. */
  readonly keyAt: number;
  /** Whether its value is on the lines below. */
  readonly opens: boolean;
}

export interface Reindent {
  readonly line: number;
  /** The last line that moves along with it. */
  readonly lastLine: number;
  readonly found: number;
  readonly wanted: number;
}

const STEP = 2;
/** The parser trips on the line itself, or on one of its neighbours. */
const NEIGHBOURS = [0, 1, -1, 2, -2];

function rowsOf(lines: readonly string[]): Row[] {
  return lines.flatMap((text, index) => {
    const [, spaces, dash = "", rest = ""] = /^( *)(- +)?([^\s#].*)/.exec(text) ?? [];
    if (spaces === undefined) return [];
    const opens = /^[^#]*:\s*(#.*)?$/.test(rest);
    return [{ line: index + 1, indent: spaces.length, keyAt: spaces.length + dash.length, opens }];
  });
}

/** The rows that a row lies inside, innermost first, starting with itself. */
function ancestry(rows: readonly Row[], from: number): (Row & { index: number })[] {
  const chain: (Row & { index: number })[] = [];
  for (let index = from; index >= 0 && chain.length < MAX_DEPTH; index--) {
    const row = rows[index];
    if (row && row.indent < (chain.at(-1)?.indent ?? Number.POSITIVE_INFINITY)) chain.push({ ...row, index });
  }
  return chain;
}

function* reindentsOf(rows: readonly Row[], index: number): Generator<Reindent> {
  const [before, row, after] = [rows[index - 1], rows[index], rows[index + 1]];
  if (!row) return;
  const levels = ancestry(rows, index - 1).flatMap(({ indent, keyAt }) => [keyAt, indent]);
  const inside = before?.opens
    ? [before.keyAt + STEP, after?.indent ?? 0].filter((at) => at > before.keyAt)
    : undefined;
  const end = rows.findIndex((other, at) => at > index && other.indent <= row.indent);
  const lastChild = rows.at(end < 0 ? -1 : end - 1) ?? row;
  for (const wanted of new Set(inside ?? [...levels, 0])) {
    if (wanted === row.indent) continue;
    const move = { line: row.line, found: row.indent, wanted };
    const keyAt = wanted + row.keyAt - row.indent;
    const next = after?.indent ?? 0;
    const fits = row.opens ? next > keyAt : [keyAt, wanted, ...levels.filter((at) => at < wanted), 0].includes(next);
    if (fits) yield { ...move, lastLine: row.line };
    if (lastChild !== row && (row.opens || row.keyAt > row.indent)) yield { ...move, lastLine: lastChild.line };
  }
}

/** Of two moves that both mend a file, the likelier is to an even indent, and then of a single line. */
const oddness = ({ line, lastLine, wanted }: Reindent): number => 2 * (wanted % STEP) + Number(lastLine > line);

/** What might mend problems that were found on these lines, likeliest first. */
export function reindentsNear(lines: readonly string[], troubled: readonly number[]): Reindent[] {
  const rows = rowsOf(lines);
  const suspects = troubled.flatMap((line) => {
    const index = rows.findLastIndex((row) => row.line <= line);
    // The first row of a group sets its indent, so a slip there shows only at a later one.
    const enclosing = [index, index - 1]
      .flatMap((at) => ancestry(rows, at))
      .flatMap((row) => [row.index, row.index + 1]);
    return [...NEIGHBOURS.map((step) => index + step), ...enclosing];
  });
  const moves = [...new Set(suspects)].flatMap((suspect) => [...reindentsOf(rows, suspect)]);
  return moves.sort((a, b) => oddness(a) - oddness(b));
}

export function applyReindent(lines: readonly string[], { line, lastLine, found, wanted }: Reindent): string[] {
  const move = (spaces: string): string => " ".repeat(Math.max(0, spaces.length + wanted - found));
  return lines.map((text, index) => (index + 1 >= line && index < lastLine ? text.replace(/^ */, move) : text));
}
