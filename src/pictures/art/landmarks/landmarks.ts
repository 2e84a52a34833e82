// The buildings that work parties put up: whole, half built, and small on the hill.

import type { LandmarkId } from "../../../content/landmarks.ts";
import { LAST_STAGE } from "../../../content/landmarks.ts";
import { Bitmap } from "../../pixels/bitmap.ts";
import { cached } from "../../pixels/cache.ts";
import {
  BLUE,
  CLAY,
  CLEAR,
  GREEN,
  LIME,
  ORANGE,
  OUTLINE,
  PINK,
  PURPLE,
  RED,
  SAND,
  SNOW,
  TEAL,
  WHITE,
  WOOD,
  YELLOW,
} from "../../pixels/inks.ts";
import { inTurn, noise } from "../../pixels/noise.ts";
import { masonry } from "../buildings.ts";
import { drawChapel, drawLibrary, drawMarket } from "./halls.ts";
import { drawBandstand, drawBridge, drawWell } from "./open-air.ts";
import { type DrawLandmark, drawBunting, GROUND_LINE, LOT_WIDTH, type Paint } from "./parts.ts";
import { drawMill, drawStation } from "./works.ts";

const LAST_IMPROVEMENT = 3;

const DESIGNS: Readonly<Record<LandmarkId, readonly [DrawLandmark, Paint]>> = {
  coreto: [drawBandstand, { wall: SAND[5], trim: TEAL[2] }],
  ponte: [drawBridge, { wall: SAND[4], trim: RED[2] }],
  moinho: [drawMill, { wall: SAND[5], trim: GREEN[3] }],
  capela: [drawChapel, { wall: WHITE, trim: BLUE[3] }],
  poco: [drawWell, { wall: SAND[4], trim: BLUE[3] }],
  biblioteca: [drawLibrary, { wall: PINK[5], trim: PURPLE[2] }],
  mercado: [drawMarket, { wall: YELLOW[4], trim: RED[2] }],
  estacao: [drawStation, { wall: CLAY[5], trim: GREEN[2] }],
};

/** Once there is nothing more to add, each round gives it the next coat. Neighbours differ. */
const COATS: readonly [Paint, ...Paint[]] = [
  { wall: BLUE[5], trim: ORANGE[2] },
  { wall: LIME[5], trim: PINK[2] },
  { wall: PURPLE[5], trim: YELLOW[2] },
  { wall: TEAL[5], trim: BLUE[2] },
  { wall: ORANGE[5], trim: PURPLE[3] },
];

/** Level 0 is nothing at all. */
const whole = cached((id: LandmarkId, level: number): Bitmap => {
  const art = new Bitmap(LOT_WIDTH, GROUND_LINE);
  const [draw, paint] = DESIGNS[id];
  const coat = level - LAST_IMPROVEMENT - 1;
  if (level > 0) draw(art, level, coat < 0 ? paint : inTurn(COATS, coat + Object.keys(DESIGNS).indexOf(id)));
  if (coat >= 0) drawBunting(art, [6, 45], LOT_WIDTH - 12, 4, 3);
  return art;
});

function drawScaffold(art: Bitmap, top: number): void {
  for (const x of [0, 56]) {
    for (let y = GROUND_LINE - 16; y > top - 4; y -= 16) {
      art.line([x + 1, y + 15], [x + 6, y + 2], WOOD[3]).rect(x, y, 8, 2, WOOD[5]);
    }
    for (const pole of [x, x + 7]) art.rect(pole, top - 5, 1, GROUND_LINE, WOOD[4]);
  }
  art
    .rect(0, top - 3, LOT_WIDTH, 1, WOOD[4])
    .rect(44, top - 2, 1, 4, SAND[4])
    .rect(42, top + 2, 5, 3, WOOD[2]);
}

/** What changes is laid from the ground up: bare brick first, and the finish below it. */
function rising(before: Bitmap, after: Bitmap, share: number): Bitmap {
  const changed = [...after.pixels.keys()].filter((index) => after.pixels[index] !== before.pixels[index]);
  const reached = changed[Math.round((changed.length - 1) * (1 - share))] ?? 0;
  const top = Math.floor(reached / LOT_WIDTH);
  const bricks = masonry(LOT_WIDTH, GROUND_LINE, [4, 3], CLAY[3]);
  const art = new Bitmap(LOT_WIDTH, GROUND_LINE).fill((x, y) => {
    const old = before.at(x, y);
    const ink = after.at(x, y);
    const depth = y - top + Math.round(noise(x >> 2, top) * 3);
    if (ink === old || depth < 0) return old;
    return depth < 5 && ink !== CLEAR && old === CLEAR ? bricks.at(x, y) : ink;
  });
  drawScaffold(art, Math.max(6, Math.min(top, GROUND_LINE - 14)));
  return art;
}

function stakedOut(before: Bitmap): Bitmap {
  const art = before.copy().rect(0, GROUND_LINE - 5, LOT_WIDTH, 1, WHITE);
  for (const x of [0, 21, 41, 62]) art.rect(x, GROUND_LINE - 8, 2, 8, WOOD[4]).rect(x, GROUND_LINE - 7, 2, 2, RED[3]);
  return art;
}

/** At twice the size, to stand beside the large farmer. What is still to come is traced in dots. */
export const landmarkUnderWay = cached((id: LandmarkId, level: number, stage: number): Bitmap => {
  const before = whole(id, level - 1);
  const after = whole(id, level);
  const built = stage >= LAST_STAGE ? after : stage > 0 ? rising(before, after, stage / LAST_STAGE) : stakedOut(before);
  const plan = after.doubled();
  const front = built.doubled();
  const isEdge = (x: number, y: number): boolean =>
    plan.at(x, y) !== plan.at(x + 1, y) || plan.at(x, y) !== plan.at(x, y - 1);
  return new Bitmap(plan.width + 2, plan.height + 2).fill((column, row) => {
    const [x, y] = [column - 1, row - 1];
    if (front.at(x, y) || front.touches(x, y)) return front.at(x, y) || OUTLINE;
    if (!plan.at(x, y)) return CLEAR;
    if (!plan.at(x - 1, y) || !plan.at(x + 1, y) || !plan.at(x, y - 1)) return WHITE;
    return isEdge(x, y) && (x + y) % 2 === 0 ? WHITE : (x + y) % 4 === 1 ? SNOW[2] : CLEAR;
  });
});

/** At half the size. */
export const distantLandmark = cached((id: LandmarkId, level: number): Bitmap => {
  const art = whole(id, level);
  return new Bitmap(LOT_WIDTH / 2, GROUND_LINE / 2)
    .fill((x, y) => art.at(x * 2, y * 2 + 1) || art.at(x * 2 + 1, y * 2))
    .outlined();
});
