import { Bitmap } from "./bitmap.ts";

const easel = new Bitmap();

/**
 * Starts a picture from a full-size background. Every picture is drawn on the same bitmap, to spare the garbage
 * collector, so it must be finished and read before anything is awaited.
 */
export function startPicture(background: Bitmap): Bitmap {
  easel.pixels.set(background.pixels);
  return easel;
}
