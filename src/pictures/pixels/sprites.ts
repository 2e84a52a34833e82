import { Image } from "@napi-rs/canvas";
import { isSprite } from "../../content/sprites.ts";
import { Bitmap } from "./bitmap.ts";
import { cached } from "./cache.ts";
import { emojiSvg } from "./icons.ts";
import { CLEAR, greyed, type Ink, SAND, shade } from "./inks.ts";
import { shaded } from "./shading.ts";
import { LARGEST_TRACE, trace } from "./trace.ts";

/** Samples a side for each pixel. Taking their commonest ink, not their average, keeps edges hard. */
const MOST_SAMPLES = 3;

const votes = new Uint32Array(256);

function commonestInk(bitmap: Bitmap, left: number, top: number, width: number, height: number): Ink {
  let winner = CLEAR;
  votes.fill(0);
  for (let y = top; y < top + height; y++) {
    for (let x = left; x < left + width; x++) {
      const ink = bitmap.at(x, y);
      if (ink === CLEAR) continue;
      const count = (votes[ink] ?? 0) + 1;
      votes[ink] = count;
      if (count > (votes[winner] ?? 0)) winner = ink;
    }
  }
  return winner;
}

function pixelate(emoji: string, size: number): Bitmap {
  const samples = Math.min(MOST_SAMPLES, Math.floor(LARGEST_TRACE / size));
  const side = size * samples;
  const image = new Image();
  image.src = emojiSvg(emoji, side);
  const fine = trace(side, side, (context) => context.drawImage(image, 0, 0));
  return new Bitmap(size, size).fill((x, y) => {
    const [left, top] = [x * samples, y * samples];
    return fine.at(left + 1, top + 1) && commonestInk(fine, left, top, samples, samples);
  });
}

/** Gives flat art some body, as if lit from above. */
function rounded(flat: Bitmap): Bitmap {
  const depth = Math.ceil(flat.height / 28);
  return flat.recoloured((ink, x, y) => {
    if (flat.at(x, y + depth) === CLEAR || flat.at(x + depth, y) === CLEAR) return shade(ink, -1);
    return flat.at(x, y - 1) === CLEAR ? shade(ink, 1) : ink;
  });
}

/** A sprite or an emoji as outlined pixel art that fits a square of `size`. */
export const spriteArt = cached(
  (name: string, size: number): Bitmap =>
    (isSprite(name) ? shaded(name, size) : rounded(pixelate(name, size))).outlined(),
);

/** With a pale rim, so that a dark creature shows in a dark place. */
export const rimmedSprite = cached((name: string, size: number): Bitmap => spriteArt(name, size).outlined(SAND[3]));

export const greySprite = cached((name: string, size: number): Bitmap => spriteArt(name, size).recoloured(greyed));

export const silhouette = cached(
  (name: string, size: number, ink: Ink): Bitmap => spriteArt(name, size).recoloured(() => ink),
);

const swatch = cached((emoji: string): Bitmap => pixelate(emoji, 16));

export function mainInk(emoji: string): Ink {
  const art = swatch(emoji);
  return commonestInk(art, 0, 0, art.width, art.height);
}
