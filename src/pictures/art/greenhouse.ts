import { Bitmap } from "../pixels/bitmap.ts";
import { cached } from "../pixels/cache.ts";
import { CLAY, TEAL, WATER, WHITE, WOOD } from "../pixels/inks.ts";
import { spriteArt } from "../pixels/sprites.ts";
import { masonry } from "./buildings.ts";

/** One pane a bench, with its crop behind the glass. `pane` is a pane's width. */
export const greenhouse = cached((benches: readonly (string | null)[], pane: number): Bitmap => {
  const width = benches.length * pane + 1;
  const eaves = Math.round(pane * 0.8);
  const wall = Math.round(pane * 1.2);
  const footing = Math.round(pane / 4);
  const sill = eaves + wall;
  const art = new Bitmap(width, sill + footing);
  art.taper(width / 2, 0, width - pane, width, eaves, WATER[4]).rect(0, eaves, width, wall, TEAL[5]);
  art.rect(pane / 2, 0, width - pane, 1, WHITE);
  for (const [index, crop] of benches.entries()) {
    const left = index * pane;
    art.line([left + pane * 0.45, eaves * 0.7], [left + pane * 0.7, eaves * 0.3], WATER[5], Math.ceil(pane / 14));
    art.rect(left + 1, sill - footing, pane - 1, footing, WOOD[2]).rect(left + 1, sill - footing, pane - 1, 1, WOOD[4]);
    if (crop) art.place(spriteArt(crop, pane - 3), left + pane / 2 + 0.5, sill - footing + 1);
  }
  for (let post = 0; post <= benches.length; post++) {
    const ridgeX = pane / 2 + (post * (width - pane - 1)) / benches.length;
    art.rect(post * pane, eaves, 1, wall, WHITE).line([ridgeX, 0], [post * pane, eaves], WHITE);
  }
  art.rect(0, eaves, width, 1, WHITE).rect(0, eaves + 1, width, 1, TEAL[3]);
  return art.stamp(masonry(width, footing, [6, 3], CLAY[3]), 0, sill).outlined(TEAL[0]);
});
