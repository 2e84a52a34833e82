// What cells carry over from the exam or the web page that they were copied from.
import { decodeHTMLStrict } from "entities/decode";
import { splitCode } from "../code.ts";

const OWN_LETTER = /^(?:\(?([a-e])\)\s*|([a-e])(?:[.:]| [-–])\s+)(?=\S)/i;
const LONE_ENTITY = /^&#?\w+;$/;

/** Drops "a)", "b)"… if every alternative has a letter of its own. One alone may be an initial, as in "C. Darwin". */
export function withoutLetters(alternatives: readonly string[]): readonly string[] {
  const matches = alternatives.filter(Boolean).map((text) => text.match(OWN_LETTER));
  const letters = matches.map((match) => (match?.[1] ?? match?.[2] ?? "?").toLowerCase());
  const isLettered = "abcde".startsWith(letters.sort().join(""));
  return isLettered ? alternatives.map((text) => text.replace(OWN_LETTER, "")) : alternatives;
}

/** Reads `&deg;` as °. In code, or alone in its cell, an entity is what the question is about. */
export function withoutEntities(text: string): string {
  if (LONE_ENTITY.test(text)) return text;
  return splitCode(text)
    .map(({ words, isCode }) => (isCode ? words : decodeHTMLStrict(words)))
    .join("");
}
