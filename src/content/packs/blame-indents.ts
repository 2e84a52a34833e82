// One wrong indent shows up as many problems, mostly on other lines. It is found by trying what would mend them.
import { phrase } from "../phrase.ts";
import { excerpt, type Problem } from "./problem.ts";
import { applyReindent, type Reindent, reindentsNear } from "./reindent.ts";

/** Each try checks the whole file again, and other servers' files are waiting. */
const MAX_TRIES = 40;
const TIME_LIMIT_MS = 5000;

interface Attempt {
  readonly lines: readonly string[];
  readonly problems: readonly Problem[];
}

const firstLine = ({ problems }: Attempt): number => problems[0]?.line ?? 0;
const isUnreadable = ({ problems }: Attempt): boolean => problems[0]?.message.key === "packs.file.syntax";

/** A misplaced field is missed at the top of its entry, and then found unwelcome on its own line. */
function troubledLines(attempt: Attempt): number[] {
  return [...new Set(attempt.problems.flatMap(({ line }) => line ?? []))].slice(0, isUnreadable(attempt) ? 1 : 2);
}

function isBetter(attempt: Attempt, other: Attempt): boolean {
  if (isUnreadable(attempt)) return isUnreadable(other) && firstLine(attempt) > firstLine(other);
  return isUnreadable(other) || attempt.problems.length < other.problems.length;
}

/** A file that can be read may mean what it says, so there a move must clear up several problems and cause none. */
function explains(mended: Attempt, before: Attempt): boolean {
  if (isUnreadable(before)) return isBetter(mended, before);
  const isOld = ({ line, message }: Problem): boolean =>
    before.problems.some((old) => old.line === line && old.message.key === message.key);
  const { length } = mended.problems;
  return length === 0 || (length < before.problems.length - 1 && mended.problems.every(isOld));
}

function describe({ line, lastLine, found, wanted }: Reindent, text: string): Problem {
  return {
    line,
    path: "",
    message: phrase("packs.file.badIndent", { found, text: excerpt(text.trim()) }),
    suggestion:
      lastLine > line
        ? phrase("packs.fix.indentBlock", { wanted, lastLine })
        : phrase("packs.fix.indentLine", { wanted }),
  };
}

/** The wrong indents that lie behind a file's problems, and the problems that are left once those are mended. */
export function blameIndents(
  source: string,
  problems: readonly Problem[],
  problemsOf: (source: string) => readonly Problem[],
): Problem[] {
  let triesLeft = MAX_TRIES;
  const giveUpAt = performance.now() + TIME_LIMIT_MS;

  function bestMove(before: Attempt): (Attempt & { move: Reindent }) | undefined {
    let best: (Attempt & { move: Reindent }) | undefined;
    for (const move of reindentsNear(before.lines, troubledLines(before))) {
      if (best?.problems.length === 0 || triesLeft-- <= 0 || performance.now() > giveUpAt) break;
      if (before.problems.length === 1 && !isUnreadable(before) && move.line !== firstLine(before)) continue;
      const lines = applyReindent(before.lines, move);
      const mended = { move, lines, problems: problemsOf(lines.join("\n")) };
      if (mended.problems.some(({ line }) => line === move.line)) continue;
      if (explains(mended, before) && (!best || isBetter(mended, best))) best = mended;
    }
    return best;
  }

  const blamed: Problem[] = [];
  let current: Attempt = { lines: source.split("\n"), problems };
  for (let best = bestMove(current); best; best = bestMove(current)) {
    blamed.push(describe(best.move, best.lines[best.move.line - 1] ?? ""));
    current = best;
  }
  return [...blamed, ...current.problems];
}
