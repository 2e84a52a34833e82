import { LRUCache } from "lru-cache";
import type { Bitmap } from "./bitmap.ts";

const MAX_BYTES = 12 * 1024 * 1024;
/** Roughly what an entry's objects take, which for a small sprite is more than its pixels. */
const ENTRY_BYTES = 400;

const bitmaps = new LRUCache<string, Bitmap>({
  maxSize: MAX_BYTES,
  sizeCalculation: (bitmap, key) => bitmap.pixels.length + key.length + ENTRY_BYTES,
});

let drawings = 0;

/** Makes a drawing run once for the same arguments. What it returns is shared: copy it before drawing on it. */
export function cached<Details extends unknown[]>(
  draw: (...details: Details) => Bitmap,
): (...details: Details) => Bitmap {
  const drawing = drawings++;
  return (...details) => {
    const key = drawing + JSON.stringify(details);
    const known = bitmaps.get(key);
    if (known) return known;
    const bitmap = draw(...details);
    bitmaps.set(key, bitmap);
    return bitmap;
  };
}
