// The ipês that a farmer plants along the skyline.
import type { Bitmap } from "../pixels/bitmap.ts";
import { GROUND, PINK, PURPLE, SNOW, YELLOW } from "../pixels/inks.ts";
import { inTurn } from "../pixels/noise.ts";
import { floweringIpe } from "./plants.ts";

const TREE_SIZE = 20;

/** In the order of planting, in the gaps that the buildings leave. `rise` is how far up the slope a row stands. */
const ROWS = [
  { rise: -5, across: [224, 170, 206, 188, 288, 324, 306] },
  { rise: 5, across: [215, 179, 297, 197, 315, 68, 12, 40] },
  { rise: 15, across: [206, 306, 188, 54, 324, 170, 26, 288, 224, 342, 360, 378] },
  { rise: -13, across: [197, 179, 215, 161, 233] },
];
const PLACES = ROWS.flatMap(({ rise, across }) => across.map((x) => ({ x, rise })));

export function drawAvenue(land: Bitmap, planted: number, horizon: number): void {
  const trees = [...PLACES.slice(0, planted).entries()].sort(([, a], [, b]) => b.rise - a.rise);
  for (const [, { x, rise }] of trees) if (rise > 0) land.oval(x, horizon, 26, rise + 2, GROUND[2]);
  for (const [index, { x, rise }] of trees) {
    land.place(floweringIpe(TREE_SIZE, inTurn([YELLOW, PINK, SNOW, PURPLE], index)), x, horizon - rise);
  }
}
