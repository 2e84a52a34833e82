// The landmarks that have no walls.

import { Bitmap } from "../../pixels/bitmap.ts";
import { BLUE, CLAY, CLEAR, type Ink, RED, SAND, STONE, shade, WATER, WHITE, WOOD, YELLOW } from "../../pixels/inks.ts";
import { masonry, roof } from "../buildings.ts";
import type { DrawLandmark } from "./parts.ts";
import {
  drawFlowers,
  drawLantern,
  drawRing,
  drawSpokes,
  drawStones,
  drawStream,
  GROUND_LINE,
  LOT_WIDTH,
  MIDDLE,
} from "./parts.ts";

export const drawBandstand: DrawLandmark = (art, level, { wall, trim }) => {
  for (const x of [16, 30, 46]) art.rect(x, 38, 2, 24, shade(WHITE, -3));
  if (level >= 3) {
    art.oval(26, 55, 5, 5, RED[2]).oval(26, 55, 4, 4, SAND[5]).oval(26, 55, 1.5, 1.5, RED[3]);
    art.oval(37, 56, 3, 4, YELLOW[2]).taper(37, 46, 8, 2, 7, YELLOW[3]).rect(34, 46, 6, 1, YELLOW[0]);
  }
  for (const x of [7, 20, 42, 55]) art.rect(x, 38, 2, 24, WHITE).rect(x - 1, 41, 4, 2, WHITE);
  for (const left of [7, 42]) {
    art.rect(left, 54, 15, 1, level >= 2 ? WHITE : WOOD[3]).rect(left, 58, 15, 1, level >= 2 ? trim : WOOD[3]);
    if (level >= 2) for (let x = left + 3; x < left + 13; x += 2) art.rect(x, 54, 1, 8, WHITE);
  }
  art.rect(5, 62, 54, 14, wall).rect(4, 61, 56, 2, WHITE).rect(4, 73, 56, 3, trim);
  for (const x of [8, 44]) art.rect(x, 65, 12, 6, trim).rect(x + 1, 66, 10, 4, shade(wall, -1));
  for (let step = 0; step < 4; step++) {
    const x = 25 - step;
    const y = 64 + step * 3;
    const width = 14 + step * 2;
    art.rect(x, y, width, 3, STONE[3]).rect(x, y, width, 1, STONE[5]);
  }
  const isSeam = (x: number, y: number): boolean => Math.floor(((x - 29.5) / (5 + y * 1.8)) * 3 + 9) % 2 === 0;
  const cloth = new Bitmap(60, 15).taper(30, 0, 10, 60, 15, trim);
  const canopy = cloth.recoloured((ink, x, y) => shade(ink, Number(isSeam(x, y))));
  art.stamp(canopy, 2, 22).rect(2, 37, 60, 2, WHITE);
  for (let x = 4; x < 62; x += 4) art.rect(x - 1, 39, 2, 1, WHITE);
  if (level >= 2) {
    for (const x of [14, 32, 49]) drawLantern(art, x, 41);
    for (const x of [1, 53]) drawFlowers(art, x, 70, 10);
  }
  if (level < 3) art.rect(31, 16, 2, 6, YELLOW[2]).oval(MIDDLE, 17, 2.5, 2.5, YELLOW[3]);
  else {
    art.rect(25, 16, 14, 8, WHITE).oval(MIDDLE, 13, 8, 7, YELLOW[2]).oval(30, 11, 4, 3, YELLOW[4]);
    art.rect(23, 16, 18, 2, trim).rect(31, 0, 1, 7, WOOD[1]).rect(32, 0, 6, 3, RED[3]);
    for (const x of [27, 31, 35]) art.rect(x, 19, 2, 4, shade(trim, -2));
  }
};

export const drawBridge: DrawLandmark = (art, level, { wall, trim }) => {
  const deckAt = (x: number): number => Math.round(46 + 12 * ((x - 31.5) / 32) ** 2);
  const stones = masonry(LOT_WIDTH, GROUND_LINE, [6, 3], STONE[4]);
  const span = stones.recoloured((ink, x, y) => (y >= deckAt(x) ? ink : CLEAR));
  span.oval(MIDDLE, 73, 22, 22, wall);
  drawSpokes(span, [31.5, 73], 21, 20, shade(wall, -2));
  span.oval(MIDDLE, 73, 19, 19, STONE[1]).oval(MIDDLE, 75, 16, 17, CLEAR);
  art.stamp(span, 0, 0);
  drawStream(art, 12, 40);
  if (level >= 3) {
    for (const x of [20, 42]) art.rect(x, 28, 2, 19, WOOD[2]);
    art
      .line([21, 35], [26, 30], WOOD[2])
      .line([42, 35], [37, 30], WOOD[2])
      .stamp(roof(32, 10, CLAY[3]), 16, 20);
    art.rect(31, 12, 1, 8, WOOD[1]).rect(32, 12, 6, 3, YELLOW[3]);
    art.taper(MIDDLE, 67, 26, 18, 5, RED[2]).rect(19, 67, 26, 1, YELLOW[4]).line([34, 67], [39, 60], WOOD[4]);
  }
  for (let x = 0; x < LOT_WIDTH; x++) {
    art.rect(x, deckAt(x) - 1, 1, 2, wall).rect(x, deckAt(x) - 8, 1, 2, trim);
    if (x % 3 === 0) art.rect(x, deckAt(x) - 6, 1, 5, WHITE);
  }
  for (const x of [0, 60]) art.rect(x, 48, 4, 12, wall).oval(x + 2, 47, 2, 2, trim);
  if (level < 2) return;
  for (const x of [10, 53]) drawLantern(art, x, 28, 16);
  for (const x of [1, 54]) drawFlowers(art, x, 70, 9);
  drawFlowers(art, 25, 36, 14);
};

function drawWindPump(art: Bitmap, trim: Ink): void {
  art.line([44, 75], [50, 16], STONE[2]).line([58, 75], [52, 16], STONE[2]);
  for (const y of [28, 40, 52]) art.line([50 - (y - 16) / 10, y], [53 + (y - 16) / 10, y + 12], STONE[3]);
  art.rect(51, 14, 10, 1, STONE[2]).rect(59, 10, 5, 8, RED[3]);
  drawSpokes(art, [48, 14], 11, 12, WHITE, 2);
  drawRing(art, [48.5, 14.5], 8, 7, trim);
  art.oval(48.5, 14.5, 3, 3, trim);
}

export const drawWell: DrawLandmark = (art, level, { wall, trim }) => {
  if (level >= 3) drawWindPump(art, trim);
  for (const x of [12, 37]) art.rect(x, 34, 3, 26, WOOD[3]).rect(x + 2, 34, 1, 26, WOOD[2]);
  art.rect(10, 43, 34, 2, WOOD[2]).rect(43, 43, 1, 6, STONE[1]).rect(43, 48, 4, 2, WOOD[4]);
  art.stamp(roof(40, 13, CLAY[3]), 6, 23).rect(7, 36, 38, 2, trim);
  art.oval(26, 60, 17, 4, wall).oval(26, 60, 13, 2.5, WATER[1]);
  drawStones(art, 10, 63, 32, 13);
  art.rect(9, 62, 34, 2, wall).rect(10, 64, 32, 1, STONE[2]).rect(10, 73, 32, 3, trim);
  art.rect(22, 42, 8, 4, SAND[2]).rect(26, 46, 1, 4, SAND[4]).taper(26, 50, 8, 6, 6, WOOD[4]);
  art.rect(22, 50, 8, 1, WATER[4]).rect(23, 53, 6, 1, STONE[1]);
  if (level < 2) return;
  art.rect(10, 66, 32, 5, WHITE);
  for (let x = 11; x < 41; x += 4) art.rect(x, 68, 3, 1, BLUE[3]).rect(x + 1, 67, 1, 3, BLUE[3]);
  drawStones(art, 43, 68, 21, 8);
  art.rect(43, 66, 21, 2, WATER[4]).rect(42, 63, 5, 1, STONE[1]).rect(46, 64, 1, 2, WATER[5]);
  art.rect(51, 66, 5, 7, RED[4]).rect(57, 66, 4, 5, WHITE);
  drawFlowers(art, 0, 70, 9);
  drawFlowers(art, 2, 46, 8);
  art.rect(6, 38, 1, 8, WOOD[1]);
};
