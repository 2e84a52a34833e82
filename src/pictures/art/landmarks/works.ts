// The landmarks that have machinery.

import type { Bitmap } from "../../pixels/bitmap.ts";
import {
  CLAY,
  GREEN,
  NIGHT,
  ORANGE,
  OUTLINE,
  RED,
  SAND,
  STONE,
  WATER,
  WHITE,
  WINDOW,
  WOOD,
  YELLOW,
} from "../../pixels/inks.ts";
import { masonry, roof } from "../buildings.ts";
import type { DrawLandmark } from "./parts.ts";
import {
  drawArchedWindow,
  drawDoubleDoor,
  drawFlowers,
  drawOpening,
  drawRing,
  drawSpokes,
  drawStones,
  drawStream,
  drawWall,
  LOT_WIDTH,
  MIDDLE,
} from "./parts.ts";

function drawSmoke(art: Bitmap, x: number, y: number): void {
  art.oval(x, y, 3, 2.5, STONE[5]).oval(x + 3, y - 5, 4, 3, WHITE);
}

function drawWaterWheel(art: Bitmap): void {
  art.rect(0, 39, 14, 3, WOOD[2]).rect(0, 38, 14, 1, WATER[4]).rect(1, 42, 2, 30, WOOD[1]).rect(13, 39, 3, 7, WATER[4]);
  drawSpokes(art, [16, 59], 14, 12, WOOD[2], 2);
  drawRing(art, [16.5, 59.5], 13, 10, WOOD[4]);
  drawRing(art, [16.5, 59.5], 10.5, 9.5, WOOD[1]);
  art.oval(16.5, 59.5, 3, 3, STONE[1]).dot(16, 59, STONE[5]);
  drawStream(art, 0, 32);
  for (const x of [7, 15, 22]) art.oval(x, 70, 2.5, 1.5, WHITE);
}

export const drawMill: DrawLandmark = (art, level, paint) => {
  const eaves = level >= 2 ? 28 : 44;
  if (level >= 3) {
    drawSmoke(art, 52, 8);
    art.stamp(masonry(6, 12, [4, 3], CLAY[2]), 48, 11);
  }
  drawWall(art, 22, eaves, 36, 32, paint);
  drawStones(art, 22, 58, 36, 18);
  art.stamp(roof(44, 13, CLAY[3]), 18, eaves - 13);
  art.rect(44, 48, 9, 8, paint.trim).rect(45, 49, 7, 6, WINDOW).rect(48, 49, 1, 6, paint.trim);
  drawDoubleDoor(art, [41, 61], 4, 15, WOOD[1], paint.trim);
  if (level >= 2) {
    art.rect(22, 43, 36, 2, WOOD[2]);
    for (const x of [31, 48]) drawArchedWindow(art, [x, 33], 8, paint.trim);
    art
      .rect(58, 31, 5, 2, WOOD[2])
      .rect(61, 33, 1, 8, SAND[4])
      .slab(58, 41, 6, 7, SAND[2])
      .rect(60, 44, 2, 2, YELLOW[4]);
    for (const x of [47, 53])
      art
        .slab(x, 68, 6, 8, SAND[2])
        .rect(x + 1, 67, 4, 2, YELLOW[4])
        .rect(x, 70, 1, 5, SAND[0]);
  }
  if (level >= 3) {
    art.oval(55, 68, 9, 9, CLAY[3]).oval(53, 64, 4, 3, CLAY[4]).rect(46, 71, 18, 5, CLAY[1]);
    drawOpening(art, [55, 65], 3, 6, CLAY[1], ORANGE[3]);
    art.rect(53, 69, 4, 2, YELLOW[5]);
    drawFlowers(art, 33, 51, 9);
  }
  drawWaterWheel(art);
};

function drawWheel(art: Bitmap, x: number, radius: number): void {
  art.oval(x, 73 - radius, radius, radius, OUTLINE).oval(x, 73 - radius, radius - 1, radius - 1, RED[3]);
}

function drawEngine(art: Bitmap): void {
  drawSmoke(art, 12, 46);
  art.taper(11, 50, 8, 4, 9, NIGHT[2]).rect(7, 50, 8, 1, YELLOW[3]).oval(21, 58, 3, 3, YELLOW[3]);
  art.slab(6, 58, 26, 10, NIGHT[2]).rect(7, 60, 24, 1, NIGHT[5]).rect(4, 60, 2, 3, YELLOW[5]);
  for (const x of [15, 26]) art.rect(x, 58, 1, 10, YELLOW[2]);
  art.rect(30, 54, 12, 14, RED[2]).rect(28, 52, 16, 2, NIGHT[1]).rect(33, 56, 6, 5, WINDOW);
  art
    .rect(44, 61, 14, 8, GREEN[2])
    .rect(45, 59, 12, 2, WOOD[3])
    .rect(4, 67, 54, 2, RED[2])
    .taper(5, 68, 2, 8, 5, RED[3]);
  for (const x of [13, 47, 55]) drawWheel(art, x, 3);
  for (const x of [22, 34]) drawWheel(art, x, 4);
  art.rect(21, 69, 14, 1, STONE[5]);
}

export const drawStation: DrawLandmark = (art, level, paint) => {
  const { trim } = paint;
  if (level >= 2) {
    drawWall(art, 23, 13, 18, 20, paint);
    art.taper(MIDDLE, 3, 2, 22, 10, CLAY[3]).rect(21, 12, 22, 1, CLAY[1]).rect(31, 0, 2, 3, YELLOW[3]);
    art
      .oval(MIDDLE, 21, 6, 6, trim)
      .oval(MIDDLE, 21, 5, 5, WHITE)
      .rect(MIDDLE, 17, 1, 5, OUTLINE)
      .rect(MIDDLE, 21, 3, 1, OUTLINE);
    art
      .rect(61, 20, 1, 48, STONE[1])
      .rect(53, 22, 9, 3, RED[3])
      .rect(55, 22, 2, 3, WHITE)
      .oval(61.5, 28, 2, 2, GREEN[4]);
  }
  drawWall(art, 6, 39, 52, 28, paint);
  art.stamp(roof(58, 11, CLAY[3]), 3, 28).rect(6, 63, 52, 4, trim);
  for (const x of [15, 49]) drawArchedWindow(art, [x, 52], 9, trim);
  drawDoubleDoor(art, [MIDDLE, 52], 4, 15, WHITE, trim);
  art.taper(MIDDLE, 45, 56, 62, 3, STONE[2]).rect(1, 48, 62, 1, WHITE);
  for (let x = 1; x < 63; x += 3) art.rect(x, 49, 2, 1, WHITE);
  for (const x of [2, 60]) art.rect(x, 49, 1, 18, WOOD[1]);
  art.slab(21, 39, 22, 6, NIGHT[1]);
  for (let x = 23; x < 41; x += 3) art.rect(x, 41, 2, 2, WHITE);
  drawStones(art, 0, 67, LOT_WIDTH, 4);
  art.rect(0, 67, LOT_WIDTH, 1, YELLOW[3]).rect(0, 71, LOT_WIDTH, 5, STONE[1]);
  for (let x = 1; x < LOT_WIDTH; x += 5) art.rect(x, 72, 3, 4, WOOD[3]);
  art.rect(0, 73, LOT_WIDTH, 1, STONE[5]);
  if (level >= 3) drawEngine(art);
};
