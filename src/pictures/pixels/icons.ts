import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

/** Either a drawing or another name for one. */
type Icon = { body: string } | { parent: string; hFlip?: boolean };

const ICON_SIZE = 32;
const STAND_IN = "package";
const VARIATION_SELECTOR = /\ufe0f/g;
const SKIN_TONE = /\p{Emoji_Modifier}/gu;

const require = createRequire(import.meta.url);
const namesByCode: Record<string, string> = require("@iconify-json/fluent-emoji-flat/chars.json");
/** Nine megabytes, left as bytes outside the heap. Only the icons that get drawn are parsed. */
const iconFile = readFileSync(require.resolve("@iconify-json/fluent-emoji-flat/icons.json"));

function nameOf(emoji: string): string | undefined {
  const characters = [...emoji.replace(VARIATION_SELECTOR, "")];
  return namesByCode[characters.map((one) => one.codePointAt(0)?.toString(16).padStart(4, "0")).join("-")];
}

function readIcon(name: string): Icon {
  const start = iconFile.indexOf("{", iconFile.indexOf(`"${name}": {`));
  return JSON.parse(iconFile.toString("utf8", start, iconFile.indexOf("}", start) + 1));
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
