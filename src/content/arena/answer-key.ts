// Which lettered alternative a sheet's answer key means: by letter, by number, or by its own text.
import { fold } from "../lookup.ts";
import { LETTERS } from "./question.ts";
import type { FirstNumber } from "./stored-bank.ts";

/** A row's key, and its alternatives in the order of their headings' letters, the empty ones included. */
export interface KeyedRow {
  readonly key: string;
  readonly options: readonly string[];
}

function bareKey(key: string): string {
  return fold(key).replace(/^(letra|letter|alternativa|opcao|option) |^\(|[).]$|(?<=^\d)[.,]0+$/g, "");
}

/** The positions that the key may mean. One is an answer, and any other count is a problem. */
export function positionsMeant({ key, options }: KeyedRow, first: FirstNumber): number[] {
  const bare = bareKey(key);
  const positions = [...options.keys()].filter((at) => options[at]);
  const meant = positions.filter(
    (at) => options[at] === key || bare === LETTERS[at]?.toLowerCase() || bare === String(at + first),
  );
  return meant.length > 0 ? meant : positions.filter((at) => fold(options[at] ?? "") === fold(key));
}

/**
 * Undefined if the keys make sense both ways. A 0 shows that they count from 0, and a key that reaches its row's
 * last alternative that they count from 1. A number that is also an alternative's text shows neither.
 */
export function firstNumberOf(rows: readonly KeyedRow[]): FirstNumber | undefined {
  const numbered = rows.filter(({ key, options }) => /^\d$/.test(bareKey(key)) && !options.includes(key));
  if (numbered.some(({ key }) => bareKey(key) === "0")) return 0;
  const reachesLast = numbered.some(({ key, options }) => !options[Number(bareKey(key))]);
  return reachesLast || numbered.length === 0 ? 1 : undefined;
}
