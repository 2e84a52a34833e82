// The ipês that a farmer plants along the skyline.
import { type Bitmap, WIDTH } from "../pixels/bitmap.ts";
import { PINK, PURPLE, SNOW, YELLOW } from "../pixels/inks.ts";
import { inTurn } from "../pixels/noise.ts";
import { floweringIpe } from "./plants.ts";

export const AVENUE_TREES = 24;
const TREE_SIZE = 24;
/** Shares no factor with the number of trees, so the first few are spread along the whole skyline. */
const STRIDE = 7;
const FIRST_PLACE = 13;

export function drawAvenue(land: Bitmap, planted: number, horizon: number): void {
  for (let tree = 0; tree < Math.min(planted, AVENUE_TREES); tree++) {
    const place = (FIRST_PLACE + tree * STRIDE) % AVENUE_TREES;
    const blossom = inTurn([YELLOW, PINK, SNOW, PURPLE], place);
    land.place(floweringIpe(TREE_SIZE, blossom), ((place + 0.5) * WIDTH) / AVENUE_TREES, horizon + 3 + (place % 2) * 3);
  }
}
