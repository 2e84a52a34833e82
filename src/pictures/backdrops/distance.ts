import type { Season, Terrain } from "../../content/vocabulary.ts";
import { araucaria, cactus, clump, flower, palm, reeds, treeArt, tuft } from "../art/plants.ts";
import { Bitmap, HEIGHT, WIDTH } from "../pixels/bitmap.ts";
import { cached } from "../pixels/cache.ts";
import {
  CLAY,
  GROUND,
  type Ink,
  LEAF,
  ORANGE,
  PINK,
  PURPLE,
  RED,
  SAND,
  SNOW,
  shade,
  WATER,
  WHITE,
  YELLOW,
} from "../pixels/inks.ts";
import { inTurn, noise, type Rectangle, scatter, swell } from "../pixels/noise.ts";

/** Fills each column from its own height down to the horizon. */
function ridge(land: Bitmap, horizon: number, heightAt: (x: number) => number, ink: Ink): void {
  for (let x = 0; x < WIDTH; x++) {
    const top = Math.round(horizon - heightAt(x));
    land.rect(x, top, 1, horizon - top, ink).dot(x, top, shade(ink, 1));
  }
}

function hills(land: Bitmap, horizon: number): void {
  ridge(land, horizon, (x) => horizon * (0.25 + 0.11 * swell(x / 42, 2)), SNOW[1]);
  ridge(land, horizon, (x) => horizon * (0.14 + 0.09 * swell(x / 55, 5)), GROUND[2]);
}

function treeline(land: Bitmap, y: number, radius: number, ink: Ink): void {
  for (let x = 0; x < WIDTH + radius; x += radius) clump(land, x, y - noise(x, y) * radius * 0.8, radius, ink);
}

function peaks(land: Bitmap, horizon: number): void {
  for (const [middle, share] of [
    [120, 0.5],
    [290, 0.48],
    [20, 0.56],
    [385, 0.58],
    [205, 0.62],
  ] as const) {
    const height = Math.round(horizon * share);
    for (let down = 0; down < height; down++) {
      const half = down * 1.25 + 2 * swell(down / 3, middle);
      const crease = middle + down * 0.2 + 3 * swell(down / 4, middle + 1);
      for (let x = Math.round(middle - half); x <= middle + half; x++) {
        const isCapped = down < height * 0.3 + 4 * swell(x / 3, 1);
        land.dot(x, horizon - height + down, isCapped ? shade(WHITE, x > crease ? -2 : 0) : SNOW[x > crease ? 0 : 1]);
      }
    }
  }
  ridge(land, horizon, (x) => horizon * (0.1 + 0.07 * swell(x / 40, 1)), GROUND[1]);
}

function mesas(land: Bitmap, horizon: number): void {
  const plateau = (x: number, seed: number): number => Math.max(0.12, Math.min(1, 0.6 + 3 * swell(x / 30, seed)));
  ridge(land, horizon, (x) => horizon * 0.36 * plateau(x, 4), CLAY[5]);
  for (let x = 0; x < WIDTH; x++) {
    const height = Math.round(horizon * 0.48 * plateau(x, 1.5) + noise(x >> 2) * 2);
    const isShaded = plateau(x + 7, 1.5) < plateau(x, 1.5);
    for (let up = 0; up <= height; up++) {
      const isSeam = (up + Math.round(swell(x / 9, 2))) % 11 < 3;
      land.dot(x, horizon - up, up === height ? CLAY[4] : shade(CLAY[3], -Number(isSeam) - Number(isShaded)));
    }
  }
}

export function ripple(picture: Bitmap, area: Rectangle, count: number): void {
  scatter(count, area, (x, y, index) => picture.rect(x, y, 4 + (index % 3) * 3, 1, shade(picture.at(x, y), 1)));
}

function plantRow(land: Bitmap, horizon: number, count: number, plant: (index: number) => Bitmap): void {
  for (let index = 0; index < count; index++) {
    land.place(plant(index), ((index + noise(index, count)) / count) * WIDTH, horizon + 1 + (index % 3));
  }
}

function pastures(land: Bitmap, horizon: number): void {
  hills(land, horizon);
  treeline(land, horizon, 6, LEAF[2]);
  plantRow(land, horizon, 9, (index) => treeArt(18 + (index % 2) * 6));
}

const SKYLINES: Record<Terrain, (land: Bitmap, horizon: number) => void> = {
  farm: pastures,
  village: pastures,
  meadow(land, horizon) {
    hills(land, horizon);
    ridge(land, horizon, (x) => horizon * (0.05 + 0.05 * swell(x / 35, 9)), GROUND[3]);
    plantRow(land, horizon, 4, () => treeArt(22));
  },
  forest(land, horizon) {
    ridge(land, horizon, () => horizon * 0.25, LEAF[0]);
    treeline(land, horizon * 0.74, 14, LEAF[1]);
    treeline(land, horizon * 0.86, 12, LEAF[2]);
    plantRow(land, horizon, 14, (index) => treeArt(Math.round(horizon * (0.36 + (index % 3) * 0.06))));
  },
  marsh(land, horizon) {
    const shore = Math.round(horizon * 0.84);
    treeline(land, shore, 9, LEAF[2]);
    plantRow(land, shore, 7, (index) => palm(28 + (index % 2) * 8));
    land.rect(0, shore, WIDTH, horizon - shore, WATER[3]).rect(0, shore, WIDTH, 3, WATER[1]);
    ripple(land, [0, shore + 3, WIDTH, horizon - shore - 4], 30);
    plantRow(land, horizon, 26, (index) => reeds(14 + (index % 2) * 4));
  },
  mountain(land, horizon) {
    peaks(land, horizon);
    plantRow(land, horizon, 11, (index) => araucaria(24 + (index % 3) * 5));
  },
  canyon(land, horizon) {
    mesas(land, horizon);
    plantRow(land, horizon, 7, () => cactus(15));
  },
};

export const BLOOMS: Record<Season, readonly [Ink, ...Ink[]]> = {
  primavera: [PINK[4], WHITE, PURPLE[4]],
  verao: [YELLOW[4], RED[4], WHITE],
  outono: [ORANGE[2], RED[2], YELLOW[3]],
  inverno: [WHITE, WATER[5]],
};

/** Ground in soft patches of two shades. */
export function turf(ink: Ink, top = 0): Bitmap {
  const land = new Bitmap().rect(0, top, WIDTH, HEIGHT, ink);
  scatter(22, [0, top + 8, WIDTH, HEIGHT - top], (x, y, index) => {
    land.repaintOval([x, y], 22 + (index % 4) * 8, 5 + (index % 3), (under, column, row, reach) =>
      reach + noise(column >> 1, row) * 0.6 < 1 ? shade(ink, index % 3 ? 1 : 0) : under,
    );
  });
  return land;
}

/** Open ground up to the horizon, and what the terrain shows beyond it. The sky is left clear. */
export const countryside = cached((terrain: Terrain, season: Season, horizon: number): Bitmap => {
  const isDry = terrain === "canyon";
  const soil = terrain === "forest" || terrain === "marsh" ? GROUND[2] : GROUND[3];
  const land = turf(isDry ? CLAY[4] : soil, horizon);
  const ground: Rectangle = [0, horizon + 6, WIDTH, HEIGHT - horizon];
  scatter(isDry ? 30 : 110, ground, (x, y) => tuft(land, x, y, isDry ? SAND[0] : shade(soil, -1)));
  const blooms = isDry ? 0 : terrain === "meadow" ? 130 : 36;
  scatter(blooms, ground, (x, y, index) => flower(land, x, y, inTurn(BLOOMS[season], index)));
  SKYLINES[terrain](land, horizon);
  return land;
});
