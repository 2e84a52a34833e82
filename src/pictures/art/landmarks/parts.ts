// What the landmarks have in common. Each is drawn on a bitmap of the same size, standing on its bottom edge.
import type { Bitmap, Point } from "../../pixels/bitmap.ts";
import {
  BLUE,
  CLAY,
  GREEN,
  type Ink,
  ORANGE,
  PINK,
  RED,
  STONE,
  shade,
  WATER,
  WHITE,
  WINDOW,
  YELLOW,
} from "../../pixels/inks.ts";
import { inTurn } from "../../pixels/noise.ts";
import { drawArch, masonry } from "../buildings.ts";

export const LOT_WIDTH = 64;
export const GROUND_LINE = 76;
export const MIDDLE = LOT_WIDTH / 2;

export interface Paint {
  readonly wall: Ink;
  readonly trim: Ink;
}

/** `level` is 1 when it is first built, and each later one adds to it. */
export type DrawLandmark = (art: Bitmap, level: number, paint: Paint) => void;

export const FESTIVE: readonly [Ink, ...Ink[]] = [RED[3], YELLOW[4], BLUE[4], GREEN[4], PINK[4], ORANGE[3]];

export function drawStones(art: Bitmap, x: number, y: number, width: number, height: number): void {
  art.stamp(masonry(width, height, [6, 3], STONE[4]), x, y);
}

/** Plaster with painted corners, shaded under the eaves. */
export function drawWall(
  art: Bitmap,
  x: number,
  y: number,
  width: number,
  height: number,
  { wall, trim }: Paint,
): void {
  art.rect(x, y, width, height, wall).rect(x, y, width, 2, shade(wall, -2));
  art.rect(x, y, 2, height, trim).rect(x + width - 2, y, 2, height, shade(trim, -1));
}

/** An arched door or window in its frame, by the middle of its top. */
export function drawOpening(art: Bitmap, [x, y]: Point, radius: number, height: number, frame: Ink, ink: Ink): void {
  drawArch(art, x, y - 1, radius + 1, y + height, frame);
  drawArch(art, x, y, radius, y + height, ink);
}

export function drawArchedWindow(art: Bitmap, [x, y]: Point, height: number, frame: Ink): void {
  drawOpening(art, [x, y], 2, height, frame, WINDOW);
  art.rect(x - 2, y + 3, 4, 1, frame).rect(x - 4, y + height, 8, 1, frame);
}

export function drawDoubleDoor(art: Bitmap, [x, y]: Point, radius: number, height: number, frame: Ink, ink: Ink): void {
  drawOpening(art, [x, y], radius, height, frame, ink);
  art.rect(x, y, 1, height, shade(ink, -1)).dot(x - 2, y + height * 0.6, YELLOW[4]);
  art.dot(x + 2, y + height * 0.6, YELLOW[4]);
}

export function drawFlowers(art: Bitmap, x: number, y: number, width: number): void {
  art.rect(x, y + 3, width, 3, CLAY[3]).rect(x, y + 1, width, 2, GREEN[3]);
  for (let along = 0; along < width; along += 2) {
    art.dot(x + along, y + ((along / 2) % 2), inTurn([PINK[3], YELLOW[4], WHITE], along / 2));
  }
}

export function drawLantern(art: Bitmap, x: number, y: number, postHeight = 0): void {
  art.rect(x, y - 1, 1, 7 + postHeight, STONE[0]).rect(x - 2, y, 5, 1, STONE[0]);
  art.rect(x - 1, y + 1, 3, 4, YELLOW[4]).dot(x, y + 2, YELLOW[5]);
}

/** The paper flags of the June feasts, on a string that sags. */
export function drawBunting(art: Bitmap, [left, top]: Point, width: number, sag: number, size: number): void {
  const yAt = (along: number): number => top + sag * Math.sin((Math.PI * along) / width);
  for (let along = 0; along < width; along++) art.dot(left + along, yAt(along), WHITE);
  for (let flag = 0, along = 1; along + size < width; flag++, along += size + 1 + (size >> 2)) {
    const x = left + along;
    const y = yAt(along + size / 2) + 1;
    const ink = inTurn(FESTIVE, flag);
    art.rect(x, y, size, size, ink).rect(x, y + size, size / 3, size / 3, ink);
    art.rect(x + (size * 2) / 3, y + size, size / 3, size / 3, ink);
  }
}

export function drawStream(art: Bitmap, x: number, width: number): void {
  art.slab(x, GROUND_LINE - 6, width, 6, WATER[3]);
  for (let along = 2; along < width - 4; along += 7)
    art.rect(x + along, GROUND_LINE - 4 + (along % 2) * 2, 3, 1, WATER[5]);
}

export function drawSpokes(art: Bitmap, [x, y]: Point, radius: number, count: number, ink: Ink, thickness = 1): void {
  for (let spoke = 0; spoke < count; spoke++) {
    const angle = (spoke * 2 * Math.PI) / count;
    art.line([x, y], [x + radius * Math.cos(angle), y + radius * Math.sin(angle)], ink, thickness);
  }
}

export function drawRing(art: Bitmap, centre: Point, radius: number, hole: number, ink: Ink): void {
  art.repaintOval(centre, radius, radius, (under, _x, _y, reach) => (reach > (hole / radius) ** 2 ? ink : under));
}
