import type { Terrain } from "../../content/vocabulary.ts";
import { araucaria, bush, cactus, reeds, treeArt, tuft } from "../art/plants.ts";
import { rock } from "../art/props.ts";
import { ripple } from "../backdrops/distance.ts";
import { Bitmap, HEIGHT, type Point, WIDTH } from "../pixels/bitmap.ts";
import { cached } from "../pixels/cache.ts";
import { CLAY, GROUND, type Ink, SAND, SNOW, SOIL, STONE, shade, TEAL, WATER, WHITE, WINDOW } from "../pixels/inks.ts";
import { inTurn, noise, scatter, swell } from "../pixels/noise.ts";

export interface Layout {
  /** Each region's middle, along a road that winds from the top left. */
  spots: Point[];
  cellWidth: number;
  cellHeight: number;
}

export function layOut(regions: number): Layout {
  const rows = regions > 8 ? 3 : Math.min(2, Math.ceil(regions / 3));
  const columns = Math.ceil(regions / rows);
  const [cellWidth, cellHeight] = [Math.floor(384 / columns), Math.floor(204 / rows)];
  const spots = Array.from({ length: regions }, (_, index): Point => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, regions - row * columns);
    const offset = ((index % columns) - (inRow - 1) / 2) * (row % 2 ? -1 : 1);
    const stagger = (index % 2 ? 1 : -1) * (rows === 1 ? 22 : 9 - rows * 3);
    return [WIDTH / 2 + offset * cellWidth, Math.round(24 + (row + 0.5) * cellHeight + stagger)];
  });
  return { spots, cellWidth, cellHeight };
}

const peak = cached((size: number): Bitmap => {
  const middle = size / 2;
  const height = Math.round(size * 0.75);
  return new Bitmap(size, height)
    .taper(middle, 0, 2, size, height, SNOW[1])
    .recoloured((ink, x, y) => shade(y < height / 3 + (x % 3) ? SNOW[5] : ink, x > middle + (y % 3) ? -1 : 0))
    .outlined(STONE[1]);
});

function hut(wall: Ink): Bitmap {
  const art = new Bitmap(16, 14).rect(2, 6, 12, 8, wall).taper(8, 0, 8, 16, 7, CLAY[3]);
  return art.rect(4, 9, 3, 5, SOIL[2]).rect(9, 9, 3, 3, WINDOW).outlined();
}

const LOOKS: Record<Terrain, { ground: Ink; scenery: () => readonly [Bitmap, ...Bitmap[]] }> = {
  farm: { ground: GROUND[4], scenery: () => [treeArt(26), treeArt(18), bush(12)] },
  village: { ground: SAND[3], scenery: () => [hut(SAND[5]), hut(TEAL[5]), treeArt(20)] },
  forest: { ground: GROUND[1], scenery: () => [treeArt(26), treeArt(22), treeArt(28)] },
  meadow: { ground: GROUND[4], scenery: () => [bush(14), treeArt(20), bush(10)] },
  marsh: { ground: TEAL[3], scenery: () => [reeds(16), bush(12), reeds(14)] },
  mountain: { ground: STONE[4], scenery: () => [peak(36), peak(26), araucaria(22)] },
  canyon: { ground: CLAY[4], scenery: () => [rock(18, CLAY), cactus(18), rock(12, CLAY)] },
};

export const coast = cached((): Bitmap => {
  const land = new Bitmap().fill((x, y) => {
    const inland = 1 - Math.hypot(((x - 200) / 196) ** 2, ((y - 128) / 108) ** 2);
    const height = inland + 0.07 * swell(x / 19, 1) + 0.05 * swell(y / 13, 4);
    if (height > 0.14) return noise(x >> 1, y) > 0.985 ? GROUND[4] : GROUND[3];
    if (height > 0.11) return GROUND[2];
    if (height > 0.02) return SAND[3];
    if (height > -0.01) return WHITE;
    return shade(WATER[4], Math.max(-2, Math.ceil(height * 8)));
  });
  scatter(90, [0, 0, WIDTH, HEIGHT], (x, y) => {
    if (land.at(x, y) === GROUND[3]) tuft(land, x, y);
    else if (land.at(x, y) === WATER[2]) ripple(land, [x, y, 1, 1], 1);
  });
  return land;
});

function drawRoad(land: Bitmap, spots: readonly Point[], radius: number, ink: Ink): void {
  for (const [index, [toX, toY]] of spots.entries()) {
    const [fromX, fromY] = spots[index - 1] ?? [toX, toY];
    for (let along = 0; along <= 1; along += 0.01) {
      const bend = Math.sin(along * Math.PI * 2) * 6;
      land.oval(fromX + (toX - fromX) * along + bend, fromY + (toY - fromY) * along + bend, radius, radius, ink);
    }
  }
}

/** The world seen from above: a patch of each terrain, and the road that joins them. */
export const island = cached((terrains: readonly Terrain[]): Bitmap => {
  const land = coast().copy();
  const { spots, cellWidth, cellHeight } = layOut(terrains.length);
  const [radiusX, radiusY] = [Math.min(62, cellWidth * 0.48), Math.min(42, cellHeight * 0.45)];
  const regions = spots.map((spot, index) => ({ spot, ...LOOKS[terrains[index] ?? "meadow"] }));
  for (const { spot, ground } of regions) {
    land.repaintOval(spot, radiusX, radiusY, (under, x, y, reach) => {
      const isInside = reach + 0.12 * swell(x / 7 + y / 5, 2) + 0.2 * noise(x >> 1, y) < 0.95;
      return isInside && under >= GROUND[0] ? shade(ground, Number(noise(x >> 1, y + 9) > 0.95)) : under;
    });
  }
  drawRoad(land, spots, 3.5, SAND[0]);
  drawRoad(land, spots, 2.5, SAND[3]);
  scatter(70, [10, 40, WIDTH - 20, HEIGHT - 56], (x, y, index) => {
    const isFree = [-9, 0, 9].every(
      (across) => land.at(x + across, y) === GROUND[3] && land.at(x, y + across) === GROUND[3],
    );
    if (isFree) land.stand(inTurn([treeArt(14), bush(10), treeArt(16), rock(8), bush(14)], index), x, y);
  });
  for (const { spot, scenery } of regions) {
    const choices = scenery();
    for (const [index, angle] of [-2.45, -0.7, 2.75, 0.4].entries()) {
      const [x, y] = [spot[0] + Math.cos(angle) * radiusX * 0.86, spot[1] + 8 + Math.sin(angle) * radiusY * 0.7];
      land.stand(inTurn(choices, index), x, y);
    }
  }
  return land;
});
