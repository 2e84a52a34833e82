import { Bitmap } from "../pixels/bitmap.ts";
import { cached } from "../pixels/cache.ts";
import {
  GROUND,
  type Ink,
  LIME,
  LIT,
  ORANGE,
  PINK,
  type Ramp,
  SAND,
  STONE,
  shade,
  WATER,
  WHITE,
  WINDOW,
  WOOD,
  YELLOW,
} from "../pixels/inks.ts";
import { inTurn, noise, type Rectangle, scatter } from "../pixels/noise.ts";

export const rock = cached((size: number, ramp: Ramp = STONE): Bitmap => {
  const height = Math.round(size * 0.7);
  return new Bitmap(size, height)
    .oval(size * 0.45, height * 0.7, size * 0.43, height * 0.7, ramp[2])
    .oval(size * 0.72, height * 0.8, size * 0.28, height * 0.45, ramp[2])
    .oval(size * 0.4, height * 0.48, size * 0.32, height * 0.44, ramp[3])
    .oval(size * 0.36, height * 0.28, size * 0.17, height * 0.16, ramp[4])
    .rect(1, height - 1, size - 2, 1, ramp[1])
    .outlined(ramp[0]);
});

export const fence = cached((width: number): Bitmap => {
  const art = new Bitmap(width, 11).rect(0, 2, width, 2, WOOD[4]).rect(0, 7, width, 2, WOOD[3]);
  const spans = Math.max(1, Math.round(width / 15));
  for (let post = 0; post <= spans; post++) {
    const x = Math.round((post * (width - 3)) / spans);
    art
      .rect(x, 0, 3, 11, WOOD[4])
      .rect(x, 0, 3, 1, WOOD[5])
      .rect(x + 2, 1, 1, 10, WOOD[3]);
  }
  return art.outlined(WOOD[1]);
});

export const SPRINKLER = Bitmap.fromRows(["..l..", ".lml.", "lmmmd", "..d..", "..d..", ".mmd."], {
  l: WHITE,
  m: WATER[4],
  d: STONE[3],
}).outlined();

export const SPARKLE = Bitmap.fromRows(["..y..", "..w..", "ywwwy", "..w..", "..y.."], { y: YELLOW[4], w: WHITE });

export function drawConfetti(picture: Bitmap, count: number, area: Rectangle, inks: readonly [Ink, ...Ink[]]): void {
  scatter(count, area, (x, y, index) => {
    if (index % 9 === 0) picture.stamp(SPARKLE, x, y, LIT);
    else picture.rect(x, y, 2 + (index % 2), 3 - (index % 2), inTurn(inks, index) | LIT);
  });
}

export const POINTER = new Bitmap(10, 6).taper(5, 0, 10, 2, 6, YELLOW[4]).outlined();

export const flame = cached(
  (size: number): Bitmap =>
    new Bitmap(size, size * 1.5)
      .oval(size / 2, size, size / 2, size / 2, ORANGE[2] | LIT)
      .taper(size / 2, 0, 1, size, size, ORANGE[2] | LIT)
      .oval(size / 2, size * 1.05, size / 3, size / 2.2, YELLOW[2] | LIT)
      .oval(size / 2, size * 1.2, size / 6, size / 4, YELLOW[5] | LIT),
);

export const crate = cached((width: number, height: number): Bitmap => {
  const art = new Bitmap(width, height).fill((_, y) => (y % 5 === 4 ? WOOD[2] : WOOD[4]));
  return art
    .rect(0, 0, 2, height, WOOD[3])
    .rect(width - 2, 0, 2, height, WOOD[3])
    .rect(0, 0, width, 2, WOOD[5])
    .outlined();
});

export const LAMP_POST = new Bitmap(10, 46)
  .rect(4, 10, 2, 36, STONE[1])
  .rect(3, 41, 4, 5, STONE[1])
  .taper(5, 3, 8, 6, 8, WINDOW)
  .taper(5, 0, 2, 10, 4, STONE[1])
  .outlined();

export function drawPond(picture: Bitmap, x: number, y: number, radius: number): void {
  const depth = radius * 0.42;
  const lobes = [
    [x - radius * 0.25, y - depth * 0.2],
    [x + radius * 0.25, y + depth * 0.2],
  ] as const;
  for (const [grow, drop, ink] of [
    [4, 0, GROUND[2]],
    [2, 0, SAND[1]],
    [0, 0, WATER[1]],
    [-1, 1, WATER[3]],
  ] as const) {
    for (const [lobeX, lobeY] of lobes)
      picture.oval(lobeX, lobeY + drop, radius * 0.75 + grow, depth * 0.8 + grow, ink);
  }
  scatter(Math.round(radius / 4), [x - radius * 0.6, y - depth / 2, radius, depth], (rippleX, rippleY) => {
    picture.rect(rippleX, rippleY, 5, 1, WATER[4]);
  });
  const [lilyX, lilyY] = [x + radius * 0.55, y + depth * 0.35];
  picture.oval(lilyX, lilyY, 5, 2.5, LIME[2]).slab(lilyX - 2, lilyY - 3, 4, 3, PINK[4]);
}

/** Trodden earth with a ragged edge. */
export function drawTrail(picture: Bitmap, x: number, y: number, radiusX: number, radiusY: number): void {
  picture.repaintOval([x, y], radiusX, radiusY, (under, column, row, reach) => {
    if (reach + noise(column >> 1, row) * 0.35 > 1) return under;
    return shade(SAND[2], noise(column >> 1, row + 500) < 0.05 ? -1 : Number(noise(column >> 2, row) > 0.95));
  });
}
