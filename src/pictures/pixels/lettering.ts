import { createRequire } from "node:module";
import { GlobalFonts } from "@napi-rs/canvas";
import { Bitmap } from "./bitmap.ts";
import { cached } from "./cache.ts";
import type { Ink } from "./inks.ts";
import { trace } from "./trace.ts";

/** The size at which one of the font's pixels is one of ours. */
const FONT_SIZE = 56 / 3;
const BASELINE = 14;
const LINE_HEIGHT = 18;
const WIDEST_GLYPH = 20;
const ELLIPSIS = "…";

/** What each of the font's files holds. Asked for anything else, the canvas would use a font of the machine's. */
const SUBSETS = [
  { name: "latin", holds: /[ -~¡-£¥§-«®-°´¶-¸º»¿-ÿıŒœ–—‘’‚“”„•…‹›€™−]/ },
  { name: "latin-ext", holds: /[Ā-ćĊ-ēĖ-ěĞ-ģĦħĪīĮ-İĶķĹ-ľŁ-ňŌōŐőŔ-śŞ-šŤťŪūŮ-žȘ-ț]/ },
];

const require = createRequire(import.meta.url);
for (const { name } of SUBSETS) {
  const file = require.resolve(`@fontsource/jersey-10/files/jersey-10-${name}-400-normal.woff2`);
  GlobalFonts.registerFromPath(file, `jersey-${name}`);
}

function subsetOf(character: string): string | undefined {
  return SUBSETS.find(({ holds }) => holds.test(character))?.name;
}

const glyph = cached((character: string, ink: Ink): Bitmap => {
  let advance = 0;
  const shape = trace(WIDEST_GLYPH, LINE_HEIGHT, (context) => {
    context.font = `${FONT_SIZE}px jersey-${subsetOf(character)}`;
    context.fillText(character, 0, BASELINE);
    advance = Math.round(context.measureText(character).width);
  });
  return new Bitmap(advance, LINE_HEIGHT).stamp(shape, 0, 0).recoloured(() => ink);
});

/** A character that the font lacks becomes its plain form, as 𝓐 becomes A, or is dropped. */
function printable(text: string): string {
  const plainForm = (character: string): string => [...character.normalize("NFKD")].filter(subsetOf).join("");
  return [...text.normalize("NFC").replaceAll("·", "•").replace(/\s/g, " ")]
    .map((character) => (subsetOf(character) ? character : plainForm(character)))
    .join("")
    .replace(/ +/g, " ")
    .trim();
}

export function hasEveryLetter(text: string): boolean {
  return (text.match(/[\p{L}\p{N}]/gu) ?? []).every((letter) => printable(letter) !== "");
}

function widthOf(glyphs: readonly Bitmap[]): number {
  return glyphs.reduce((sum, { width }) => sum + width, 0);
}

/** One line of text, cut with an ellipsis if it is wider than `room`. */
export function lettering(text: string, ink: Ink, room: number): Bitmap {
  // No glyph is narrower than a pixel, so whatever lies past this slice could not show.
  const glyphs = [...printable(text.slice(0, room * 2))].map((character) => glyph(character, ink));
  if (widthOf(glyphs) > room) {
    const ellipsis = glyph(ELLIPSIS, ink);
    while (glyphs.length > 0 && widthOf(glyphs) + ellipsis.width > room) glyphs.pop();
    glyphs.push(ellipsis);
  }
  const line = new Bitmap(widthOf(glyphs), LINE_HEIGHT);
  let x = 0;
  for (const next of glyphs) {
    line.stamp(next, x, 0);
    x += next.width;
  }
  return line;
}

/** The text in as few lines as fit, at most two; the second is cut. Text with nothing to print has no lines. */
export function twoLines(text: string, ink: Ink, room: number): Bitmap[] {
  const words = printable(text.slice(0, room * 4)).split(" ");
  let used = -glyph(" ", ink).width;
  const overflow = words.findIndex((word, index) => {
    used += widthOf([...` ${word}`].map((character) => glyph(character, ink)));
    return index > 0 && used > room;
  });
  const lines = overflow < 0 ? [words] : [words.slice(0, overflow), words.slice(overflow)];
  return lines.map((line) => lettering(line.join(" "), ink, room)).filter(({ width }) => width > 0);
}
