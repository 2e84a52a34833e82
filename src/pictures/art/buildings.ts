import { Bitmap } from "../pixels/bitmap.ts";
import { cached } from "../pixels/cache.ts";
import {
  BLUE,
  CLAY,
  GREEN,
  type Ink,
  OUTLINE,
  PINK,
  RED,
  SAND,
  STONE,
  shade,
  TEAL,
  WHITE,
  WINDOW,
  WOOD,
  YELLOW,
} from "../pixels/inks.ts";
import { inTurn, noise } from "../pixels/noise.ts";

/** Courses of brick, tile or board, each offset by half a block from the one above. */
export function masonry(width: number, height: number, block: readonly [number, number], ink: Ink): Bitmap {
  const [blockWidth, blockHeight] = block;
  return new Bitmap(width, height).fill((x, y) => {
    const course = Math.floor(y / blockHeight);
    const along = x + (course % 2) * (blockWidth >> 1);
    if (y % blockHeight === blockHeight - 1 || along % blockWidth === 0) return shade(ink, -1);
    const isWorn = y % blockHeight === 0 && noise(Math.floor(along / blockWidth), course) > 0.6;
    return shade(ink, Number(isWorn));
  });
}

export function roof(width: number, height: number, ink: Ink): Bitmap {
  const tiles = masonry(width, height, [4, 4], ink);
  return new Bitmap(width, height)
    .taper(width / 2, 0, width - height, width, height, ink)
    .recoloured((_, x, y) => (y < 2 ? shade(ink, 1) : tiles.at(x, y)))
    .rect(0, height - 1, width, 1, shade(ink, -2));
}

export function drawArch(art: Bitmap, x: number, top: number, radius: number, bottom: number, ink: Ink): void {
  art.oval(x, top + radius, radius, radius, ink).rect(x - radius, top + radius, radius * 2, bottom - top - radius, ink);
}

export function drawWindow(art: Bitmap, x: number, y: number, frame: Ink): void {
  art.rect(x, y, 11, 11, frame).rect(x + 1, y + 1, 9, 9, WINDOW);
  art
    .rect(x + 5, y, 1, 11, frame)
    .rect(x, y + 5, 11, 1, frame)
    .rect(x - 1, y + 11, 13, 2, WOOD[1]);
  for (let bloom = 0; bloom < 6; bloom++) art.rect(x + bloom * 2 - 1, y + 10, 2, 1, bloom % 2 ? GREEN[3] : PINK[3]);
}

export function drawDoor(art: Bitmap, middle: number, ink: Ink): void {
  const top = art.height - 19;
  art.slab(middle - 6, top, 12, 20, shade(ink, -1)).rect(middle - 5, top + 1, 10, 18, ink);
  art.rect(middle - 1, top + 1, 1, 18, shade(ink, -1)).rect(middle + 2, top + 10, 2, 2, YELLOW[4]);
}

interface Dwelling {
  width: number;
  storeys: 1 | 2;
  wall: Ink;
  isPlastered: boolean;
  trim: Ink;
  tiles: Ink;
}

function dwelling({ width, storeys, wall, isPlastered, trim, tiles }: Dwelling): Bitmap {
  const chimney = 5;
  const roofHeight = 19;
  const wallHeight = storeys === 1 ? 25 : 42;
  const eaves = chimney + roofHeight;
  const art = new Bitmap(width + 8, eaves + wallHeight);
  const middle = art.width / 2;
  if (isPlastered) art.rect(4, eaves, width, wallHeight, wall).rect(4, art.height - 4, width, 4, trim);
  else art.stamp(masonry(width, wallHeight, [40, 4], wall), 4, eaves);
  art.rect(4, eaves, width, 2, shade(wall, -2));
  art.rect(4, eaves, 2, wallHeight, trim).rect(width + 2, eaves, 2, wallHeight, trim);
  art.stamp(roof(width + 8, roofHeight, tiles), 0, chimney);
  art.stamp(masonry(7, 11, [4, 3], STONE[3]), width - 14, 0).rect(width - 15, 0, 9, 2, STONE[4]);
  const sides = [middle - width * 0.29 - 5.5, middle + width * 0.29 - 5.5].map(Math.round);
  for (const x of sides) drawWindow(art, x, art.height - 19, trim);
  if (storeys === 2) for (const x of [...sides, middle - 6]) drawWindow(art, x, eaves + 5, trim);
  drawDoor(art, middle, isPlastered ? trim : WOOD[2]);
  return art.outlined();
}

/** A log cabin, then a whitewashed cottage, then a two-storey farmhouse. */
const CABINS: readonly [Dwelling, ...Dwelling[]] = [
  { width: 50, storeys: 1, wall: WOOD[4], isPlastered: false, trim: WOOD[2], tiles: CLAY[2] },
  { width: 68, storeys: 1, wall: SAND[5], isPlastered: true, trim: BLUE[3], tiles: CLAY[3] },
  { width: 76, storeys: 2, wall: SAND[5], isPlastered: true, trim: BLUE[3], tiles: CLAY[3] },
];

export const cabin = cached((level: number): Bitmap => dwelling(inTurn(CABINS, level)));

const TOWN_COLOURS: readonly [readonly [Ink, Ink], ...(readonly [Ink, Ink])[]] = [
  [YELLOW[4], BLUE[2]],
  [PINK[5], RED[2]],
  [SAND[5], GREEN[3]],
  [TEAL[5], TEAL[2]],
  [BLUE[5], WOOD[2]],
];

export const townHouse = cached((index: number): Bitmap => {
  const [wall, trim] = inTurn(TOWN_COLOURS, index);
  return dwelling({ width: 56, storeys: index % 2 ? 2 : 1, wall, trim, isPlastered: true, tiles: CLAY[3] });
});

/** A boarded building seen from its gable end. */
function shed(width: number, height: number, boards: Ink, roofing: Ink): Bitmap {
  const middle = width / 2;
  const gable = Math.round(width * 0.36);
  const art = new Bitmap(width, height)
    .taper(middle, 1, 4, width - 4, gable, boards)
    .rect(3, gable, width - 6, height, boards)
    .recoloured((ink, x) => (x % 5 === 0 ? shade(ink, -1) : ink));
  for (const end of [1, width - 2]) art.line([middle, 3], [end, gable + 3], WHITE, 3);
  for (const end of [1, width - 2]) art.line([middle, 1], [end, gable + 1], roofing, 3);
  return art;
}

function drawRoundWindow(art: Bitmap, x: number, y: number): void {
  art.oval(x, y, 4, 4, WHITE).oval(x, y, 3, 3, WINDOW);
}

export const coop = cached((level: number): Bitmap => {
  const [width, height] = level > 1 ? [46, 42] : [34, 32];
  const middle = width / 2;
  const art = shed(width, height, WOOD[4], GREEN[2]);
  art.slab(middle - 5, height - 12, 10, 13, WHITE).slab(middle - 4, height - 11, 8, 12, OUTLINE);
  art.rect(middle - 4, height - 2, 8, 2, YELLOW[3]);
  drawRoundWindow(art, middle, level > 1 ? 15 : 14);
  if (level > 1) for (const x of [10, width - 10]) drawRoundWindow(art, x, 29);
  return art.outlined();
});

export const barn = cached((level: number): Bitmap => {
  const width = 58;
  const height = 54;
  const silo = level > 1 ? 16 : 0;
  const front = shed(width, height, RED[2], STONE[2]);
  const left = 16;
  const right = 41;
  const top = height - 24;
  front.rect(left, top, 26, 24, WHITE).rect(left + 2, top + 2, 22, 22, RED[1]);
  front.line([left, top], [right, height], WHITE).line([right, top], [left, height], WHITE);
  front.rect(28, top, 2, 24, WHITE).rect(24, 15, 10, 10, WHITE).rect(25, 16, 8, 8, WINDOW);
  const art = new Bitmap(width + silo, height + 8);
  if (silo > 0) {
    art.oval(width + 5, 10, 11, 10, STONE[2]).oval(width + 3, 7, 6, 5, STONE[3]);
    art.stamp(masonry(22, height, [30, 7], STONE[5]), width - 6, 10).rect(width + 12, 10, 4, height, STONE[3]);
  }
  return art.stamp(front.outlined(), -1, 8).outlined();
});
