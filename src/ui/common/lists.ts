// Keeping a list short enough for a phone, with what matters most at its top.
import type { Entry } from "../../content/lookup.ts";
import { joined, md, type Param, phrase } from "../../content/phrase.ts";
import { TRANSLATORS } from "../../content/translators.ts";

const LONG_NAME = 28;
const CHARACTERS_A_LINE = 42;

/** About how many of a phone's lines these fill. They are counted in Portuguese, which runs longer. */
export function phoneLines(lines: readonly Param[]): number {
  const texts = lines.flatMap((line) => TRANSLATORS.pt.plain.show(line).replaceAll("*", "").split("\n"));
  return texts.reduce((sum, text) => sum + Math.max(1, Math.ceil(text.length / CHARACTERS_A_LINE)), 0);
}

/** Whether its name is likely to fill a phone's line, in either language. */
export function hasLongName({ name }: Entry): boolean {
  return Object.values(name).some((text) => text.length > LONG_NAME);
}

/** Those that pass, then the others, each in the order that they came in. */
export function putFirst<T>(items: readonly T[], isFirst: (item: T) => boolean): T[] {
  return [...items.filter(isFirst), ...items.filter((item) => !isFirst(item))];
}

/** "A, B … and 3 more". A single one more is named, since counting it would take as much room. */
export function firstFew(items: readonly Param[], most = 6): Param {
  const rest = items.length - most;
  if (rest <= 1) return joined(", ", items);
  return md`${joined(", ", items.slice(0, most))} ${phrase("andMore", { count: rest })}`;
}

/** At most this many lines, of which the last counts those left out. */
export function firstLines(lines: readonly Param[], most: number): readonly Param[] {
  if (lines.length <= most) return lines;
  return [...lines.slice(0, most - 1), phrase("andMore", { count: lines.length - most + 1 })];
}
