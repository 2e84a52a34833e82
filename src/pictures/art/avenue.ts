// The ipês that a farmer plants along the skyline.
import type { Bitmap } from "../pixels/bitmap.ts";
import { GROUND, PINK, PURPLE, SNOW, YELLOW } from "../pixels/inks.ts";
import { inTurn } from "../pixels/noise.ts";
import { floweringIpe } from "./plants.ts";

const TREE_SIZE = 20;

/** Across the picture, in the gaps that the buildings leave. Each row stands higher up the slope than the last. */
const ROWS = [
  [224, 170, 206, 188, 288, 324, 306],
  [215, 179, 297, 197, 315, 68, 12, 40],
  [206, 306, 188, 54, 324, 170, 26, 288, 224],
];
const PLACES = ROWS.flatMap((row, up) => row.map((x) => ({ x, rise: up * 10 - 5 })));

export function drawAvenue(land: Bitmap, planted: number, horizon: number): void {
  const trees = [...PLACES.slice(0, planted).entries()].reverse();
  for (const [, { x, rise }] of trees) if (rise > 0) land.oval(x, horizon, 26, rise + 2, GROUND[2]);
  for (const [index, { x, rise }] of trees) {
    land.place(floweringIpe(TREE_SIZE, inTurn([YELLOW, PINK, SNOW, PURPLE], index)), x, horizon - rise);
  }
}
