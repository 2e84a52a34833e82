import type { Spot } from "../../content/spots.ts";
import type { Bitmap } from "../pixels/bitmap.ts";
import { LIT } from "../pixels/inks.ts";
import { spriteArt } from "../pixels/sprites.ts";
import type { Decoration } from "../scene.ts";

interface DecorBox {
  x: number;
  y: number;
  size: number;
  /** It stands on `y` over a shadow, rests on it with none, or hangs from it. */
  pose: "stands" | "rests" | "hangs";
}

/** The roof's `y` is from the top of the cabin, which grows. */
const PLACES: Readonly<Record<Spot, DecorBox>> = {
  garden: { x: 20, y: 124, size: 32, pose: "stands" },
  yard: { x: 57, y: 122, size: 34, pose: "stands" },
  field: { x: 264, y: 128, size: 30, pose: "stands" },
  roof: { x: 106, y: 8, size: 22, pose: "rests" },
  hill: { x: 192, y: 78, size: 48, pose: "stands" },
  sky: { x: 312, y: 27, size: 36, pose: "hangs" },
  wall: { x: 338, y: 40, size: 54, pose: "hangs" },
  mantel: { x: 66, y: 89, size: 30, pose: "rests" },
  corner: { x: 256, y: 152, size: 68, pose: "stands" },
  lounge: { x: 322, y: 214, size: 66, pose: "stands" },
  floor: { x: 180, y: 198, size: 112, pose: "rests" },
  ceiling: { x: 262, y: 23, size: 50, pose: "hangs" },
};

/** A scene draws a few spots at a time, between what is behind them and what is in front. */
export function drawDecoration(picture: Bitmap, pieces: Decoration = {}, spots: readonly Spot[], top = 0): void {
  for (const spot of spots) {
    const piece = pieces[spot];
    if (!piece) continue;
    const { x, y, size, pose } = PLACES[spot];
    const art = spriteArt(piece, size);
    if (pose === "stands") picture.stand(art, x, top + y, LIT);
    else picture.place(art, x, top + y + (pose === "hangs" ? art.height : 0), LIT);
  }
}
