// Turns a sprite's layers into pixels at any size, all lit alike from the upper left.
import { Bitmap, type Point } from "./bitmap.ts";
import { CLEAR, shade } from "./inks.ts";
import { GRID, type Layer, layersOf } from "./layers.ts";

/** Pixels are sampled just off their centres, so that a line on whole numbers is one pixel wide and not none or two. */
const SAMPLE = 0.49;

function fillPolygon(mask: Bitmap, outline: readonly Point[], scale: number): void {
  const rows = outline.map(([, y]) => y * scale);
  const bottom = Math.max(...rows);
  for (let row = Math.ceil(Math.min(...rows) - SAMPLE); row + SAMPLE < bottom; row++) {
    const y = (row + SAMPLE) / scale;
    const crossings: number[] = [];
    let from = outline.at(-1) ?? [0, 0];
    for (const to of outline) {
      if (from[1] <= y !== to[1] <= y)
        crossings.push(from[0] + ((y - from[1]) * (to[0] - from[0])) / (to[1] - from[1]));
      from = to;
    }
    const columns = crossings.map((x) => Math.ceil(x * scale - SAMPLE)).sort((one, other) => one - other);
    for (let index = 0; index < columns.length; index += 2) {
      const left = columns[index] ?? 0;
      const right = columns[index + 1] ?? 0;
      mask.rect(left, row, right - left, 1, 1);
    }
  }
}

function maskOf({ outlines }: Layer, size: number): Bitmap {
  const mask = new Bitmap(size, size);
  for (const outline of outlines) fillPolygon(mask, outline, size / GRID);
  return mask;
}

/** How many shades lighter a solid is at this pixel. A large one has a deeper shadow side. */
function lightAt(mask: Bitmap, x: number, y: number, depth: number): number {
  const isLitEdge = !mask.at(x, y - 1) || !mask.at(x - 1, y);
  if (!mask.at(x, y + 1) || !mask.at(x + 1, y)) return isLitEdge ? 0 : -1;
  if (isLitEdge) return 1;
  return !mask.at(x + depth, y + depth) && mask.at(x - depth * 2, y - depth * 2) ? -1 : 0;
}

/** A sprite on a square of `size`, without its outline. */
export function shaded(sprite: string, size: number): Bitmap {
  const paint = new Bitmap(size, size);
  const light = new Int8Array(size * size);
  const depth = Math.ceil(size / 16);
  let lastSolid = new Bitmap(size, size);
  for (const layer of layersOf(sprite)) {
    const mask = maskOf(layer, size);
    const { ink, finish } = layer;
    for (let at = 0; at < light.length; at++) {
      const [x, y] = [at % size, Math.floor(at / size)];
      if (!mask.pixels[at]) {
        if (finish === "solid" && (mask.at(x - 1, y) || mask.at(x, y - 1))) light[at] = -2;
      } else if (finish === "marking") {
        if (lastSolid.pixels[at]) paint.pixels[at] = ink;
      } else {
        paint.pixels[at] = ink;
        light[at] = finish === "solid" ? lightAt(mask, x, y, depth) : 0;
        lastSolid.pixels[at] = CLEAR;
      }
    }
    if (finish === "solid") lastSolid = mask;
  }
  return paint.recoloured((ink, x, y) => shade(ink, light[y * size + x] ?? 0));
}
