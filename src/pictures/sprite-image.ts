import { createHash } from "node:crypto";
import { Bitmap } from "./pixels/bitmap.ts";
import { FIXED_PALETTE } from "./pixels/inks.ts";
import { GRID } from "./pixels/layers.ts";
import { encodeCutout } from "./pixels/png.ts";
import { shaded } from "./pixels/shading.ts";

/** The grid and its outline, which at this zoom come to 128 pixels. */
const SIDE = GRID + 2;
const ZOOM = 4;

export interface SpriteImage {
  /** 128 by 128, on a transparent ground. */
  readonly png: Buffer;
  /** Twelve hex digits, which change only when the sprite looks different. */
  readonly hash: string;
}

/** An entry's `sprite` as a file of its own, fit to be a Discord emoji. It needs no canvas library. */
export function spriteImage(sprite: string): SpriteImage {
  const art = new Bitmap(SIDE, SIDE).centre(shaded(sprite, GRID).outlined(), SIDE / 2, SIDE / 2);
  // The pixels are hashed and not the file, whose bytes vary with the version of zlib.
  const hash = createHash("sha256").update(FIXED_PALETTE).update(art.pixels).digest("hex").slice(0, 12);
  return { png: encodeCutout(art, FIXED_PALETTE, ZOOM), hash };
}
