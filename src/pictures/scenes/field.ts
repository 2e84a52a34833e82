import { cropArt } from "../art/crops.ts";
import { SPRINKLER } from "../art/props.ts";
import { Bitmap } from "../pixels/bitmap.ts";
import { cached } from "../pixels/cache.ts";
import { LIME, LIT, SOIL, shade, WATER, WHITE } from "../pixels/inks.ts";
import { noise, type Rectangle } from "../pixels/noise.ts";
import type { DrawnPlot } from "../scene.ts";

const MOST_PLOTS = 48;
const LARGEST_CELL = 36;

const bed = cached((size: number, watered: boolean, fertilised: boolean): Bitmap => {
  const side = size - 1;
  const earth = watered ? SOIL[2] : SOIL[4];
  const art = new Bitmap(side, side).slab(0, 0, side, side, shade(earth, -2)).slab(0, 0, side, side - 2, earth);
  for (let y = 4; y < side - 4; y += 5) {
    art.rect(2, y, side - 4, 1, shade(earth, -1)).rect(3 + noise(y) * 4, y - 2, side / 2, 1, shade(earth, 1));
  }
  if (watered) art.rect(2, side - 5, 3, 1, WATER[3]).rect(side - 6, 4, 3, 1, WATER[3]);
  if (fertilised) {
    for (let x = 2; x < side - 2; x += 3) art.rect(x, side - 4 - (x % 2) * 2, 2, 1, x % 2 ? WHITE : LIME[4]);
  }
  return art;
});

/** The grid with the largest cells that holds every plot. */
function layout(plots: number, width: number, height: number): { rows: number; columns: number; cell: number } {
  const grids = [2, 3, 4].map((rows) => {
    const columns = Math.ceil(plots / rows);
    return { rows, columns, cell: Math.floor(Math.min(width / columns, height / rows, LARGEST_CELL)) };
  });
  return grids.reduce((best, grid) => (grid.cell > best.cell ? grid : best));
}

export function drawField(
  picture: Bitmap,
  area: Rectangle,
  allPlots: readonly (DrawnPlot | null)[],
  sprinklers: number,
): void {
  const plots = allPlots.slice(0, MOST_PLOTS);
  const [x, y, width, height] = area;
  const { rows, columns, cell } = layout(plots.length, width, height);
  const left = Math.round(x + (width - columns * cell) / 2);
  const top = Math.round(y + (height - rows * cell) / 2);
  picture.slab(left - 3, top - 3, columns * cell + 5, rows * cell + 6, SOIL[1]);
  picture.slab(left - 2, top - 2, columns * cell + 3, rows * cell + 3, SOIL[3]);
  for (const [index, plot] of plots.entries()) {
    const [plotX, plotY] = [left + (index % columns) * cell, top + Math.floor(index / columns) * cell];
    picture.stamp(bed(cell, plot?.watered ?? false, plot?.fertilised ?? false), plotX, plotY);
    if (plot) picture.stamp(cropArt(plot.sprite, plot.growth, cell), plotX, plotY - 1, LIT);
  }
  // A sprinkler stands where four plots meet.
  const across = Math.floor(columns / 2);
  for (let index = 0; index < Math.min(sprinklers, across * Math.floor(rows / 2)); index++) {
    const headX = left + ((index % across) * 2 + 1) * cell;
    const headY = top + (Math.floor(index / across) * 2 + 1) * cell;
    picture.centre(SPRINKLER, headX, headY - 1, LIT);
    for (const side of [-1, 1])
      picture.dot(headX + side * 4, headY - 7, WATER[5]).dot(headX + side * 7, headY - 5, WATER[5]);
  }
}
