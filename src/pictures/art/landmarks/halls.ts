// The landmarks where the village meets.

import type { Bitmap } from "../../pixels/bitmap.ts";
import type { Ink } from "../../pixels/inks.ts";
import {
  BLUE,
  CLAY,
  GREEN,
  OUTLINE,
  PINK,
  RED,
  STONE,
  shade,
  TEAL,
  WHITE,
  WINDOW,
  WOOD,
  YELLOW,
} from "../../pixels/inks.ts";
import { inTurn } from "../../pixels/noise.ts";
import { roof } from "../buildings.ts";
import type { DrawLandmark, Paint } from "./parts.ts";
import {
  drawArchedWindow,
  drawDoubleDoor,
  drawFlowers,
  drawOpening,
  drawStones,
  drawWall,
  FESTIVE,
  GROUND_LINE,
  MIDDLE,
} from "./parts.ts";

function drawCross(art: Bitmap, x: number, y: number): void {
  art.rect(x, y, 1, 7, YELLOW[3]).rect(x - 2, y + 2, 5, 1, YELLOW[3]);
}

function drawBellTower(art: Bitmap, x: number, paint: Paint): void {
  const middle = x + 8;
  drawCross(art, middle, 3);
  art
    .oval(middle, 19, 7, 7, paint.trim)
    .taper(middle, 9, 2, 8, 5, paint.trim)
    .oval(middle - 2, 16, 2, 2, shade(paint.trim, 2));
  drawWall(art, x, 20, 16, 56, paint);
  for (const y of [19, 37]) art.rect(x - 1, y, 18, 2, paint.trim);
  drawOpening(art, [middle, 25], 4, 11, YELLOW[2], OUTLINE);
  art.taper(middle, 28, 2, 6, 5, YELLOW[3]).rect(middle - 1, 33, 2, 1, YELLOW[1]);
  drawArchedWindow(art, [middle, 46], 8, YELLOW[2]);
}

export const drawChapel: DrawLandmark = (art, level, paint) => {
  const { wall, trim } = paint;
  if (level >= 2) drawBellTower(art, 1, paint);
  if (level >= 3) drawBellTower(art, 47, paint);
  drawCross(art, MIDDLE, 18);
  art.taper(MIDDLE, 25, 4, 38, 15, CLAY[3]).taper(MIDDLE, 28, 2, 30, 12, wall);
  drawWall(art, 15, 40, 34, 36, paint);
  art.rect(14, 39, 36, 2, trim).oval(MIDDLE, 35, 3, 3, YELLOW[2]).oval(MIDDLE, 35, 2, 2, WINDOW);
  for (const x of [23, 41]) drawArchedWindow(art, [x, 45], 8, YELLOW[2]);
  if (level >= 3) {
    for (let y = 61; y < 72; y += 2) for (let x = 4 + (y % 4); x < 60; x += 4) art.rect(x, y, 2, 2, BLUE[4]);
  }
  drawDoubleDoor(art, [MIDDLE, 56], 5, 17, YELLOW[2], trim);
  const left = level >= 2 ? 0 : 13;
  const right = level >= 3 ? 64 : 51;
  drawStones(art, left, 73, right - left, 3);
};

function drawBooks(art: Bitmap, x: number, y: number, frame: Ink): void {
  art.rect(x, y, 13, 13, frame).rect(x + 1, y + 1, 11, 11, WOOD[1]);
  for (let book = 0; book < 10; book++) {
    const lean = book % 3 ? 0 : 1;
    art.rect(x + 2 + (book % 5) * 2, y + 2 + Math.floor(book / 5) * 5 + lean, 2, 4 - lean, inTurn(FESTIVE, book + x));
  }
  art.rect(x - 1, y + 13, 15, 1, WHITE);
}

export const drawLibrary: DrawLandmark = (art, level, paint) => {
  const { trim } = paint;
  const eaves = level >= 2 ? 29 : 46;
  if (level >= 3) {
    art.line([34, 7], [43, 1], YELLOW[2], 3).oval(MIDDLE, 11, 9, 8, TEAL[3]).oval(29, 7, 3, 2, TEAL[5]);
    drawWall(art, 22, 11, 20, 10, paint);
    for (const x of [26, 30, 34]) art.rect(x, 14, 3, 4, WINDOW);
  }
  drawWall(art, 6, eaves, 52, GROUND_LINE - eaves, paint);
  art.stamp(roof(58, 10, CLAY[3]), 3, eaves - 10).rect(6, 72, 52, 4, trim);
  if (level >= 2) {
    for (const x of [16, 32, 48]) drawArchedWindow(art, [x, 33], 11, trim);
    art.rect(4, 45, 56, 2, WHITE).rect(4, 40, 56, 1, STONE[0]);
    for (let x = 4; x < 60; x += 2) art.rect(x, 41, 1, 4, STONE[1]);
    for (const x of [2, 54]) drawFlowers(art, x, 70, 8);
  }
  for (const x of [10, 41]) drawBooks(art, x, 54, WHITE);
  drawDoubleDoor(art, [MIDDLE, 58], 5, 18, WHITE, trim);
  // The sign is an open book.
  art.slab(25, 48, 15, 8, WOOD[1]).rect(26, 48, 6, 6, WHITE).rect(33, 48, 6, 6, WHITE);
  for (const x of [27, 34]) for (const y of [50, 52]) art.rect(x, y, 4, 1, STONE[3]);
  if (level < 3) return;
  for (const left of [6, 41]) {
    art.rect(left, 48, 17, 1, WOOD[1]);
    for (let leaf = 0; leaf < 4; leaf++) art.rect(left + 1 + leaf * 4, 49, 3, 4, inTurn(FESTIVE, leaf + left));
  }
};

function drawFruit(art: Bitmap, x: number, y: number, ink: Ink): void {
  art.oval(x, y + 1.5, 2, 2, ink).dot(x - 1, y, shade(ink, 2));
}

function drawStall(art: Bitmap, x: number, fruit: Ink, awning: Ink | undefined): void {
  drawOpening(art, [x, 53], 6, 23, WHITE, WOOD[0]);
  art.rect(x - 6, 69, 12, 7, WOOD[4]).rect(x - 6, 72, 12, 1, WOOD[2]);
  for (const across of [-4, 0, 4]) drawFruit(art, x + across, 66, fruit);
  for (const across of [-2, 2]) drawFruit(art, x + across, 63, fruit);
  if (awning === undefined) return;
  for (let stripe = 0; stripe < 8; stripe++)
    art.rect(x - 8 + stripe * 2, 52, 2, 7 - (stripe % 2), stripe % 2 ? WHITE : awning);
}

export const drawMarket: DrawLandmark = (art, level, paint) => {
  const { wall, trim } = paint;
  if (level >= 2) {
    art.rect(10, 26, 44, 9, WINDOW).stamp(roof(52, 7, CLAY[3]), 6, 20);
    for (let x = 10; x < 55; x += 4) art.rect(x, 27, 1, 8, WHITE);
  }
  art.stamp(roof(64, 12, CLAY[3]), 0, 34);
  drawWall(art, 2, 46, 60, 30, paint);
  if (level < 3) {
    art.oval(MIDDLE, 41, 9, 9, trim).oval(MIDDLE, 41, 8, 8, wall);
    art
      .oval(MIDDLE, 43, 3, 4, YELLOW[1])
      .dot(31, 42, YELLOW[5])
      .dot(32, 44, YELLOW[5])
      .taper(MIDDLE, 36, 6, 2, 3, GREEN[3]);
  } else {
    art.rect(31, 4, 1, 10, WOOD[1]).rect(32, 4, 7, 4, GREEN[3]).rect(34, 5, 3, 2, YELLOW[4]);
    drawOpening(art, [MIDDLE, 15], 13, 33, trim, wall);
    art.repaintOval([MIDDLE, 30], 10, 10, (_ink, x, y, reach) =>
      reach > 0.8 ? trim : inTurn(FESTIVE, Math.floor((Math.atan2(y - 29.5, x - 31.5) / Math.PI + 1) * 6)),
    );
    art.oval(MIDDLE, 30, 2.5, 2.5, WHITE).rect(19, 44, 26, 2, trim);
  }
  for (const [index, fruit] of [RED[3], YELLOW[3], GREEN[3]].entries()) {
    drawStall(art, 14 + index * 18, fruit, level >= 2 ? inTurn([GREEN[3], RED[3], BLUE[3]], index) : undefined);
  }
  if (level < 3) return;
  for (const x of [53, 56, 59]) art.line([x, 66], [x + 2, 57], GREEN[4]);
  art.slab(49, 65, 15, 8, PINK[3]).rect(50, 67, 13, 1, WHITE).oval(56, 73, 3, 3, STONE[0]).dot(56, 73, STONE[5]);
};
