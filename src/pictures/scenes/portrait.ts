import { portrait } from "../art/portraits.ts";
import { backing } from "../panels.ts";
import { Bitmap } from "../pixels/bitmap.ts";
import { LIME, PINK, SAND, shade, TEAL, WATER } from "../pixels/inks.ts";
import { inkNamed } from "../pixels/layers.ts";
import { inTurn } from "../pixels/noise.ts";
import type { PortraitScene } from "../scene.ts";

/** Discord shows a thumbnail 80 pixels wide. */
const SIDE = 80;
const WALLS = [SAND[4], WATER[5], LIME[5], PINK[5], TEAL[5]] as const;

export function drawPortrait({ person, mood }: PortraitScene): Bitmap {
  const wall = typeof person === "string" ? SAND[4] : inTurn(WALLS, inkNamed(person.shirt));
  const inner = new Bitmap(SIDE - 6, SIDE - 6).fill(() => shade(wall, -1)).oval(37, 36, 35, 35, wall);
  inner.place(portrait(person, mood, 72), inner.width / 2, inner.height + 1);
  return backing(SIDE, SIDE).stamp(inner, 3, 3);
}
