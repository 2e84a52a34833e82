import { nearest } from "../lookup.ts";
import { type Phrase, phrase } from "../phrase.ts";
import { MAX_PROBLEMS } from "./limits.ts";

/** Keys and list positions, from the top of a file down to one value. */
export type Path = readonly (string | number)[];

/** Something wrong with data, which knows nothing yet of the file that it came from. */
export interface Finding {
  readonly path: Path;
  readonly message: Phrase;
  readonly suggestion?: Phrase | undefined;
  /** Other values that may be the cause, for when `path` lies in what the file extends. */
  readonly related?: readonly Path[] | undefined;
}

/** Whether the entry at a path may be out of reach, or share its name. */
export type Excuse = (entry: Path) => boolean;

/** Something wrong with a file, ready to show. The path is empty when it concerns the whole file. */
export interface Problem {
  /** A spreadsheet's row, which its message names too. */
  readonly row?: number;
  readonly line?: number | undefined;
  readonly path: string;
  readonly message: Phrase;
  readonly suggestion?: Phrase | undefined;
}

export interface Rejection {
  readonly ok: false;
  readonly problems: Problem[];
}

/** A file as plain data, with the way back from a value to where it is written. */
export interface ParsedFile {
  readonly ok: true;
  readonly data: unknown;
  /** Errors that leave the rest readable, such as a repeated key or a broken row. A file with any is to be refused. */
  readonly slips: readonly Problem[];
  locate(finding: Finding): Problem;
}

const LONGEST_EXCERPT = 60;

/** Enough of what a user wrote for them to recognise it. */
export function excerpt(written: string): string {
  if (written.length <= LONGEST_EXCERPT) return written;
  return `${written.slice(0, LONGEST_EXCERPT).replace(/\p{Surrogate}$/u, "")}…`;
}

/** As in `villagers.rosa.lines[1].text`. Lists count from 1, as people do. */
export function formatPath(path: Path): string {
  const steps = path.map((step) => (typeof step === "number" ? `[${step + 1}]` : `.${excerpt(step)}`));
  return steps.join("").replace(/^\./, "");
}

export function nearestWord(written: string, words: Iterable<string>): string | undefined {
  return nearest(excerpt(written), words, (word) => [word.toLowerCase().replaceAll("-", " ")]);
}

export function didYouMean(written: string, words: Iterable<string>): Phrase | undefined {
  const word = nearestWord(written, words);
  return word === undefined ? undefined : phrase("packs.fix.didYouMean", { word });
}

/** One more than can be shown, to tell that there are more. Checks are lazy, so the rest cost nothing. */
export function upToLimit<T>(all: Iterable<T>): T[] {
  const few: T[] = [];
  for (const one of all) {
    few.push(one);
    if (few.length > MAX_PROBLEMS) break;
  }
  return few;
}

/** Lists problems in the order of the file. */
export function rejection(problems: readonly Problem[]): Rejection {
  const last = Number.MAX_SAFE_INTEGER;
  const shown = problems.slice(0, MAX_PROBLEMS).sort((a, b) => (a.line ?? a.row ?? last) - (b.line ?? b.row ?? last));
  if (problems.length > MAX_PROBLEMS) shown.push({ path: "", message: phrase("packs.file.moreProblems") });
  return { ok: false, problems: shown };
}

/** For a problem with the file as a whole. */
export function rejectFile(message: Phrase, suggestion?: Phrase): Rejection {
  return rejection([{ path: "", message, suggestion }]);
}
