import { createCanvas, type SKRSContext2D } from "@napi-rs/canvas";
import { Bitmap } from "./bitmap.ts";
import { CLEAR, nearestInk } from "./inks.ts";

/** The largest drawing that can be traced, in pixels a side. */
export const LARGEST_TRACE = 336;

/** The only canvas: its memory is native, where the garbage collector does not feel it grow. */
const context = createCanvas(LARGEST_TRACE, LARGEST_TRACE).getContext("2d");

/** Turns vector art into inks. A pixel is either clear or solid. */
export function trace(width: number, height: number, draw: (context: SKRSContext2D) => void): Bitmap {
  context.clearRect(0, 0, LARGEST_TRACE, LARGEST_TRACE);
  draw(context);
  const { data } = context.getImageData(0, 0, width, height);
  return new Bitmap(width, height).fill((x, y) => {
    const red = (y * width + x) * 4;
    const isSolid = (data[red + 3] ?? 0) >= 128;
    return isSolid ? nearestInk(data[red] ?? 0, data[red + 1] ?? 0, data[red + 2] ?? 0) : CLEAR;
  });
}
