import { existsSync, readFileSync } from "node:fs";
import { packagePath } from "../../package-root.ts";

const STAND_IN = "📦";
const VARIATION_SELECTOR = /\ufe0f/g;
const SKIN_TONE = /\p{Emoji_Modifier}/gu;

/** Where `scripts/generate-emoji.ts` puts an emoji's SVG markup. */
function fileOf(emoji: string): string {
  const characters = [...emoji.replace(VARIATION_SELECTOR, "")];
  const code = characters.map((one) => one.codePointAt(0)?.toString(16).padStart(4, "0")).join("-");
  return packagePath("src", "generated", "emoji", code || "none");
}

/** The emoji as a square SVG. One that the set lacks loses its skin tone, then what is joined to it, then is a parcel. */
export function emojiSvg(emoji: string, size: number): Buffer {
  const untoned = emoji.replace(SKIN_TONE, "");
  const [first = ""] = untoned;
  const markup = readFileSync([emoji, untoned, first].map(fileOf).find(existsSync) ?? fileOf(STAND_IN), "utf8");
  const frame = `width="${size}" height="${size}" viewBox="0 0 32 32"`;
  return Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" ${frame}>${markup}</svg>`);
}
