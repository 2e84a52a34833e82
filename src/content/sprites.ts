// A sprite is written as words: shapes from `content/sprites`, each followed by its colours, as in "jar red with strawberry".
import { SHAPES } from "../generated/shapes.ts";

/** Each has six shades, from `red0` to `red5`. Plain `red` is `red3`. */
export const HUES = [
  ...["red", "orange", "yellow", "lime", "green", "teal", "sky", "blue", "purple", "pink"],
  ...["brown", "soil", "clay", "sand", "skin", "grey", "snow", "night"],
] as const;
export type Hue = (typeof HUES)[number];

export const COLOURS: ReadonlySet<string> = new Set([
  "white",
  "black",
  ...HUES.flatMap((hue) => ["", 0, 1, 2, 3, 4, 5].map((shade) => `${hue}${shade}`)),
]);

/** What follows this word is drawn small, as the label on a jar or a packet. */
export const WITH = "with";

export function wordsOf(text: string): string[] {
  return text
    .trim()
    .toLowerCase()
    .split(/[\s,]+/);
}

export interface SpriteMistake {
  readonly word: string;
  /** What could have stood in its place. */
  readonly options: readonly string[];
  readonly needsShape: boolean;
}

/** Tells a sprite from an emoji. */
export function isSprite(text: string): boolean {
  return !spriteMistake(text);
}

/** The first word of a sprite that cannot be drawn. */
export function spriteMistake(sprite: string): SpriteMistake | undefined {
  const words = wordsOf(sprite);
  for (const [index, word] of words.entries()) {
    const needsShape = index === 0 || words[index - 1] === WITH;
    const isJoin = word === WITH && index < words.length - 1;
    if (SHAPES.has(word) || (!needsShape && (COLOURS.has(word) || isJoin))) continue;
    return { word, needsShape, options: [...(needsShape ? [] : COLOURS), ...SHAPES.keys()] };
  }
  return undefined;
}

/** The young plant that bears a crop, given the crop's sprite or emoji. */
export function plantOf(crop: string): string {
  const [shape = ""] = wordsOf(crop);
  return SHAPES.get(shape)?.plant ?? "bush-plant";
}

export interface Drawn {
  readonly emoji: string;
  readonly sprite?: string | undefined;
}

/** What pictures draw for an entry: its sprite, or else its emoji. */
export function spriteOf({ sprite, emoji }: Drawn): string {
  return sprite ?? emoji;
}
