import { character } from "../art/people.ts";
import { flower, treeArt, tuft } from "../art/plants.ts";
import { rock } from "../art/props.ts";
import { BLOOMS, turf } from "../backdrops/distance.ts";
import type { Drawing } from "../backdrops/setting.ts";
import { FAIR_DAY } from "../light.ts";
import { clamp, drawTitle, tag } from "../panels.ts";
import { type Bitmap, HEIGHT, WIDTH } from "../pixels/bitmap.ts";
import { cached } from "../pixels/cache.ts";
import { startPicture } from "../pixels/easel.ts";
import { GROUND, LIT, type Ramp, SAND, shade, WATER, WOOD } from "../pixels/inks.ts";
import { inTurn, noise } from "../pixels/noise.ts";
import { greySprite } from "../pixels/sprites.ts";
import type { GridScene } from "../scene.ts";

const MOST_COLUMNS = 16;
const MOST_ROWS = 8;
const TOP = 30;
const LARGEST_CELL = 48;
/** Tiles that run into their like. */
const SURFACES: Readonly<Record<string, Ramp>> = { ",": SAND, "~": WATER };

function measure(tiles: readonly string[]): { cell: number; left: number; top: number; columns: number } {
  const columns = Math.max(1, ...tiles.map((row) => row.length));
  const height = HEIGHT - TOP - 6;
  const cell = Math.floor(Math.min(LARGEST_CELL, (WIDTH - 12) / columns, height / tiles.length));
  const [left, top] = [(WIDTH - columns * cell) >> 1, TOP + ((height - tiles.length * cell) >> 1)];
  return { cell, left, top, columns };
}

const meadow = cached((): Bitmap => turf(GROUND[1]));

const board = cached((tiles: readonly string[]): Bitmap => {
  const { cell, left, top, columns } = measure(tiles);
  const land = meadow().copy();
  land.slab(left - 4, top - 4, columns * cell + 8, tiles.length * cell + 8, WOOD[0]);
  land.slab(left - 3, top - 3, columns * cell + 6, tiles.length * cell + 6, WOOD[4]);
  for (const [row, line] of tiles.entries()) {
    for (let column = 0; column < columns; column++) {
      const tile = line[column] ?? ".";
      const x = left + column * cell;
      const y = top + row * cell;
      const speckX = x + 4 + noise(column, row) * (cell - 10);
      const speckY = y + 5 + noise(row, column + 40) * (cell - 10);
      const surface = SURFACES[tile];
      land.rect(x, y, cell, cell, surface ? surface[3] : shade(GROUND[3], (row + column) % 2));
      if (surface) {
        land.rect(speckX, speckY, 4, 1, surface[4]).rect(x + cell - (speckX - x) - 2, y + cell - 4, 3, 1, surface[2]);
        if (tiles[row - 1]?.[column] !== tile) land.rect(x, y, cell, 2, surface[1]);
        if (tiles[row + 1]?.[column] !== tile) land.rect(x, y + cell - 1, cell, 1, surface[2]);
        if (line[column - 1] !== tile) land.rect(x, y, 1, cell, surface[1]);
        if (line[column + 1] !== tile) land.rect(x + cell - 1, y, 1, cell, surface[1]);
      } else if (tile === "#") land.stand(treeArt(cell + 2), x + cell / 2, y + cell - 1);
      else if (tile === "o") land.stand(rock(cell - 6), x + cell / 2, y + cell - 4);
      else if (noise(column + 7, row) < 0.2) flower(land, speckX, speckY, inTurn(BLOOMS.primavera, row + column));
      else tuft(land, speckX, speckY);
    }
  }
  return land;
});

export function drawGrid({ title, tiles: everyRow, markers }: GridScene): Drawing {
  const tiles = everyRow.slice(0, MOST_ROWS).map((row) => row.slice(0, MOST_COLUMNS));
  const { cell, left, top, columns } = measure(tiles);
  const picture = startPicture(board(tiles));
  const placed = markers
    .filter(({ x, y }) => x >= 0 && x < columns && y >= 0 && y < tiles.length)
    .map((marker) => ({ ...marker, x: left + (marker.x + 0.5) * cell, y: top + (marker.y + 1) * cell - 2 }));
  for (const { sprite, x, y, dim } of placed) picture.stand((dim ? greySprite : character)(sprite, cell - 4), x, y);
  // Labels come last, so that no neighbour covers one.
  for (const { label, x, y } of placed) {
    if (!label) continue;
    const words = tag(label, cell * 3);
    picture.place(words, clamp(x + 4, words.width / 2, WIDTH - words.width / 2), y + 8, LIT);
  }
  drawTitle(picture, title);
  return { picture, light: { sky: FAIR_DAY } };
}
