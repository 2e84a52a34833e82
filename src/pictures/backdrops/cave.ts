import { masonry } from "../art/buildings.ts";
import { flame, rock } from "../art/props.ts";
import { Bitmap, HEIGHT, WIDTH } from "../pixels/bitmap.ts";
import { cached } from "../pixels/cache.ts";
import {
  BLUE,
  CLAY,
  CLEAR,
  LIME,
  LIT,
  NIGHT,
  ORANGE,
  PINK,
  PURPLE,
  type Ramp,
  RED,
  SAND,
  SNOW,
  SOIL,
  STONE,
  shade,
  TEAL,
  WATER,
  WOOD,
  YELLOW,
} from "../pixels/inks.ts";
import { inTurn, noise, scatter, swell } from "../pixels/noise.ts";
import { turf } from "./distance.ts";

const FLOOR = 140;
/** Where things grow along the back wall, and how large. */
const NOOKS = [
  [24, 152, 40],
  [92, 146, 20],
  [124, 144, 13],
  [300, 146, 22],
  [372, 151, 36],
] as const;

interface Stratum {
  readonly stone: Ramp;
  readonly glow: Ramp;
  furnish(land: Bitmap, glow: Ramp, stone: Ramp): void;
}

function mine(land: Bitmap): void {
  const beam = (width: number, height: number): Bitmap => masonry(width, height, [100, 100], WOOD[3]).outlined();
  land.stamp(beam(7, 72), 162, 72).stamp(beam(7, 72), 229, 72).stamp(beam(88, 8), 155, 66);
  for (const x of [128, 272]) {
    land.lighten(x, 92, 34);
    land.rect(x - 1, 94, 3, 16, WOOD[4]).place(flame(8), x + 1, 96);
  }
  for (let x = 2; x < WIDTH; x += 13) land.rect(x, 148, 5, 11, WOOD[1]);
  for (const y of [150, 156]) land.rect(0, y, WIDTH, 2, STONE[2]).rect(0, y, WIDTH, 1, STONE[4]);
  const cart = new Bitmap(40, 32)
    .place(rock(18), 14, 12)
    .place(rock(16, CLAY), 27, 12)
    .taper(20, 9, 38, 30, 17, STONE[2]);
  for (const x of [11, 29]) cart.oval(x, 27, 4, 4, STONE[1]).dot(x, 27, STONE[5]);
  land.place(cart.rect(0, 9, 40, 3, STONE[4]).outlined(), 340, 157);
}

/** A band that winds along the back of the floor. */
function drawChannel(land: Bitmap, bank: Ramp, flow: Ramp, light = 0): void {
  for (let x = 0; x < WIDTH; x++) {
    const y = 146 + 3 * swell(x / 30, 2);
    land.rect(x, y - 2, 1, 18, bank[1]).rect(x, y, 1, 13, flow[2] | light);
    land.rect(x, y + 5 + 3 * swell(x / 9, 1), 1, 3, flow[swell(x / 7, 4) > 0 ? 4 : 3] | light);
  }
}

function drawFall(land: Bitmap, x: number, flow: Ramp): void {
  land.lighten(x, 110, 40);
  const fall = new Bitmap(16, 130).fill((across, down) =>
    shade(flow[2], Math.floor(noise(across >> 1, (down + across * 5) >> 4) * 3)),
  );
  land.stamp(fall, x - 8, 20, LIT).oval(x, 150, 15, 4, flow[5] | LIT);
}

function dryStream(land: Bitmap, _glow: Ramp, stone: Ramp): void {
  drawChannel(land, stone, SAND);
  scatter(22, [0, 148, WIDTH, 12], (x, y, index) => land.place(rock(6 + (index % 3) * 2, stone), x, y));
  for (const [x, y, size] of NOOKS) {
    const spike = new Bitmap(size, size * 2).taper(size / 2, 0, 2, size * 0.7, size * 2, stone[3]);
    land.place(spike.recoloured((ink, across) => shade(ink, across < size / 2 ? 1 : -1)).outlined(stone[0]), x, y - 4);
  }
}

function mushrooms(land: Bitmap, glow: Ramp): void {
  for (const [x, y, size] of NOOKS) {
    const art = new Bitmap(size * 2, size).oval(size, size * 0.7, size * 0.8, size * 0.65, glow[3]);
    art.oval(size * 0.9, size * 0.55, size * 0.6, size * 0.42, glow[4]).rect(0, size * 0.7, size * 2, size, CLEAR);
    scatter(6, [size * 0.5, size * 0.2, size, size * 0.4], (spotX, spotY) =>
      art.oval(spotX, spotY, size / 12, size / 16, glow[5]),
    );
    land.lighten(x, y - size, size * 1.3);
    land.taper(x, y - size, size / 4, size / 2.5, size, SAND[3]).place(art.outlined(glow[0]), x, y - size + 2, LIT);
  }
  scatter(36, [0, 40, WIDTH, 100], (x, y) => land.dot(x, y, glow[5]));
}

function crystal(size: number, ramp: Ramp): Bitmap {
  const art = new Bitmap(size, size);
  for (const [x, top] of [
    [0.22, 0.5],
    [0.78, 0.35],
    [0.5, 0],
  ] as const) {
    const middle = Math.round(x * size);
    const tip = Math.round(top * size);
    const half = Math.round(size / 6);
    art.taper(middle, tip, 1, half * 2, half + 1, ramp[5]).rect(middle - half, tip + half + 1, half, size, ramp[4]);
    art.rect(middle, tip + half + 1, half, size, ramp[3]);
  }
  return art.outlined(ramp[0]);
}

function crystals(land: Bitmap, glow: Ramp): void {
  scatter(12, [0, 56, WIDTH, 70], (x, y) => Math.abs(x - WIDTH / 2) > 44 && land.place(crystal(9, glow), x, y));
  for (const [x, y, size] of NOOKS) {
    land.lighten(x, y - size, size * 1.2);
    land.stand(crystal(Math.round(size * 1.5), glow), x, y, LIT);
  }
}

function falls(land: Bitmap, glow: Ramp, stone: Ramp): void {
  drawChannel(land, stone, glow, LIT);
  for (const x of [84, 322]) drawFall(land, x, glow);
  scatter(24, [0, 60, WIDTH, 84], (x, y) => land.rect(x, y, 1, 2, glow[5]));
}

function ruins(land: Bitmap, glow: Ramp, stone: Ramp): void {
  for (const [index, x] of [34, 100, 160, 240, 300, 366].entries()) {
    const height = inTurn([104, 44, 84, 84, 104, 30], index);
    const pillar = new Bitmap(26, height).stamp(masonry(18, height, [5, 22], SAND[2]), 4, 0);
    pillar.rect(0, height - 6, 26, 6, SAND[1]).rect(0, 0, height > 50 ? 26 : 0, 6, SAND[3]);
    land.stand(pillar.outlined(stone[0]), x, 148);
    if (height < 50) land.place(crystal(14, glow), x, 148 - height, LIT);
  }
  land.place(masonry(112, 12, [16, 12], SAND[2]).outlined(stone[0]), WIDTH / 2, 64).oval(WIDTH / 2, 57, 4, 4, glow[4]);
}

/** Two floors each, down to the boss. */
const UPPER: readonly Stratum[] = [
  { stone: SOIL, glow: YELLOW, furnish: mine },
  { stone: STONE, glow: SAND, furnish: dryStream },
  { stone: NIGHT, glow: TEAL, furnish: mushrooms },
  { stone: PURPLE, glow: PINK, furnish: crystals },
  { stone: CLAY, glow: ORANGE, furnish: falls },
];
const UPPER_FLOORS = 10;
const FLOORS_PER_DEEP_STRATUM = 5;

/** The three lists have lengths with no common factor, so 140 strata pass before one is seen again. */
function deepStratum(index: number): Stratum {
  return {
    stone: inTurn([NIGHT, TEAL, SNOW, STONE, SOIL], index),
    glow: inTurn([WATER, YELLOW, BLUE, RED, PINK, LIME, PURPLE], index),
    furnish: inTurn([falls, ruins, crystals, mushrooms], index),
  };
}

/** The old ipê's root, which thins and pales on its way down. */
function drawRoot(land: Bitmap, stratum: number): void {
  const girth = 13 - stratum * 2;
  const bark = stratum < 3 ? WOOD : SAND;
  for (let y = 0; y < FLOOR + 6; y++) {
    const x = 258 + 12 * swell(y / 26, stratum) - y / 14;
    land
      .rect(x - 1, y, girth + 2, 1, WOOD[0])
      .rect(x, y, girth, 1, bark[2])
      .rect(x + 1, y, girth / 3, 1, bark[y % 9 ? 4 : 2]);
  }
}

function drawBoulder(land: Bitmap, x: number, y: number, radius: number, stone: Ramp): void {
  land.oval(x, y + 1, radius + 1, radius * 0.6 + 1, stone[0]).oval(x, y, radius, radius * 0.6, stone[2]);
  land.oval(x + 1, y + 1, radius - 1, radius * 0.6 - 1, stone[1]);
}

const cavern = cached((stratum: number): Bitmap => {
  const { stone, glow, furnish } = UPPER[stratum] ?? deepStratum(stratum - UPPER.length);
  const land = new Bitmap().rect(0, 0, WIDTH, HEIGHT, stone[0]);
  const wall = [-10, 10, WIDTH + 20, FLOOR] as const;
  scatter(170, wall, (x, y, index) => drawBoulder(land, x, y, 11 + (index % 4) * 3, stone), stratum);
  land.oval(200, 112, 34, 44, stone[0]).oval(200, 118, 27, 42, NIGHT[0]);
  land.stamp(turf(stone[stone === SOIL ? 3 : 1], FLOOR), 0, 0).rect(0, FLOOR, WIDTH, 3, stone[0]);
  scatter(40, [0, FLOOR + 6, WIDTH, 94], (x, y) => land.rect(x, y, 3, 1, stone[4]).rect(x, y + 1, 3, 1, stone[0]));
  if (stratum < UPPER.length) drawRoot(land, stratum);
  furnish(land, glow, stone);
  for (let x = 0; x < WIDTH; x++) land.rect(x, 0, 1, 20 + 8 * swell(x / 20, stratum), NIGHT[0]);
  for (let x = 8; x < WIDTH; x += 27) land.taper(x + noise(x) * 10, 10, 16, 1, 22 + noise(x, stratum) * 30, NIGHT[0]);
  return land.place(rock(52, stone), 8, 246).place(rock(40, stone), 396, 244);
});

export function caveFloor(floor: number): Bitmap {
  const above = Number.isFinite(floor) ? Math.max(0, floor - 1) : 0;
  if (above < UPPER_FLOORS) return cavern(Math.floor(above / 2));
  return cavern(UPPER.length + Math.floor((above - UPPER_FLOORS) / FLOORS_PER_DEEP_STRATUM));
}
