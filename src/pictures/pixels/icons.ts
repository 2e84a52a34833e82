import { closeSync, openSync, readFileSync, readSync } from "node:fs";
import { createRequire } from "node:module";

/** Either a drawing or another name for one. */
type Icon = { body: string } | { parent: string; hFlip?: boolean };

const ICON_SIZE = 32;
const STAND_IN = "package";
const VARIATION_SELECTOR = /\ufe0f/g;
const SKIN_TONE = /\p{Emoji_Modifier}/gu;

const require = createRequire(import.meta.url);
const namesByCode: Record<string, string> = require("@iconify-json/fluent-emoji-flat/chars.json");
const ICON_FILE = require.resolve("@iconify-json/fluent-emoji-flat/icons.json");

/** The file is nine megabytes, so only where each icon lies in it is kept, and icons are read as they are drawn. */
function indexIcons(): Map<string, { start: number; length: number }> {
  const file = readFileSync(ICON_FILE);
  const opening = '": {';
  const places = new Map<string, { start: number; length: number }>();
  for (let at = file.indexOf(opening); at >= 0; at = file.indexOf(opening, at + 1)) {
    const name = file.toString("latin1", file.lastIndexOf('"', at - 1) + 1, at);
    const start = at + opening.length - 1;
    places.set(name, { start, length: file.indexOf("}", start) + 1 - start });
  }
  return places;
}

const iconPlaces = indexIcons();

function nameOf(emoji: string): string | undefined {
  const characters = [...emoji.replace(VARIATION_SELECTOR, "")];
  return namesByCode[characters.map((one) => one.codePointAt(0)?.toString(16).padStart(4, "0")).join("-")];
}

function readIcon(name: string): Icon {
  const place = iconPlaces.get(name);
  if (!place) throw new Error(`The icon set has no "${name}"`);
  const bytes = Buffer.alloc(place.length);
  const file = openSync(ICON_FILE, "r");
  try {
    readSync(file, bytes, { position: place.start });
  } finally {
    closeSync(file);
  }
  return JSON.parse(bytes.toString());
}

function markupOf(name: string): string {
  const icon = readIcon(name);
  if ("body" in icon) return icon.body;
  const parent = markupOf(icon.parent);
  return icon.hFlip ? `<g transform="translate(${ICON_SIZE} 0) scale(-1 1)">${parent}</g>` : parent;
}

/** The emoji as a square SVG. One that the set lacks loses its skin tone, then what is joined to it, then is a parcel. */
export function emojiSvg(emoji: string, size: number): Buffer {
  const untoned = emoji.replace(SKIN_TONE, "");
  const [first = ""] = untoned;
  const markup = markupOf(nameOf(emoji) ?? nameOf(untoned) ?? nameOf(first) ?? STAND_IN);
  const frame = `width="${size}" height="${size}" viewBox="0 0 ${ICON_SIZE} ${ICON_SIZE}"`;
  return Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" ${frame}>${markup}</svg>`);
}
