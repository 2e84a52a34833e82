import { plantOf } from "../../content/sprites.ts";
import { Bitmap } from "../pixels/bitmap.ts";
import { cached } from "../pixels/cache.ts";
import { spriteArt } from "../pixels/sprites.ts";
import type { DrawnPlot } from "../scene.ts";
import { SPARKLE } from "./props.ts";

/** Seeds, a seedling and a young plant, each beside a small picture of what is coming; then the crop itself. */
export const cropArt = cached((name: string, growth: DrawnPlot["growth"], cell: number): Bitmap => {
  const art = new Bitmap(cell, cell);
  if (growth === 3) return art.place(spriteArt(name, cell - 4), cell / 2, cell - 2).stamp(SPARKLE, cell - 6, 0);
  const plant = { 0: "sown", 1: "seedling", 2: plantOf(name) }[growth];
  const promise = spriteArt(name, Math.round(cell * (growth === 2 ? 0.42 : 0.3)));
  art.place(spriteArt(plant, Math.round(cell * 0.75)), cell * 0.45, cell - (growth === 2 ? 3 : 5));
  return art.stamp(promise, cell - 1 - promise.width, growth === 2 ? cell - 2 - promise.height : 2);
});
