// Draws every built-in sprite over its id, at the size that a phone shows: npm run sprites -- [folder]
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { builtInWorlds } from "../src/content/built-in.ts";
import { drawnEntries } from "../src/content/drawn-entries.ts";
import { spriteOf } from "../src/content/sprites.ts";
import { SHAPES } from "../src/generated/shapes.ts";
import { cropArt } from "../src/pictures/art/crops.ts";
import { Bitmap } from "../src/pictures/pixels/bitmap.ts";
import { FIXED_PALETTE, OUTLINE, SAND, SOIL } from "../src/pictures/pixels/inks.ts";
import { lettering } from "../src/pictures/pixels/lettering.ts";
import { encodeCutout } from "../src/pictures/pixels/png.ts";
import { spriteArt } from "../src/pictures/pixels/sprites.ts";

const COLUMNS = 10;
const CELL_WIDTH = 132;
const PLOT = 28;

const [folder = "data/sheets"] = process.argv.slice(2);
mkdirSync(folder, { recursive: true });

function writeSheet(name: string, cells: readonly (readonly [label: string, art: Bitmap])[]): void {
  const cellHeight = Math.max(...cells.map(([, art]) => art.height)) + 22;
  const sheet = new Bitmap(COLUMNS * CELL_WIDTH, Math.ceil(cells.length / COLUMNS) * cellHeight).fill(() => SAND[2]);
  for (const [index, [label, art]] of cells.entries()) {
    const [x, y] = [((index % COLUMNS) + 0.5) * CELL_WIDTH, (Math.floor(index / COLUMNS) + 1) * cellHeight];
    sheet.place(art, x, y - 18).place(lettering(label, OUTLINE, CELL_WIDTH - 4), x, y);
  }
  const file = join(folder, `${name}.png`);
  writeFileSync(file, encodeCutout(sheet, FIXED_PALETTE, 1));
  console.log(file);
}

function stages(name: string): Bitmap {
  const row = new Bitmap(PLOT * 4, PLOT).fill(() => SOIL[4]);
  for (const growth of [0, 1, 2, 3] as const) row.stamp(cropArt(name, growth, PLOT), growth * PLOT, 0);
  return row;
}

const entries = drawnEntries();
for (const group of new Set(entries.map((entry) => entry.group))) {
  const size = ["monsters", "enemies", "creatures"].includes(group) ? 64 : 30;
  const members = entries.filter((entry) => entry.group === group);
  writeSheet(
    group,
    members.map((entry) => [entry.id, spriteArt(spriteOf(entry), size)]),
  );
}
const crops = new Map(builtInWorlds().all.flatMap((world) => world.crops.all.map((one) => [one.id, spriteOf(one)])));
writeSheet(
  "growth",
  [...crops].map(([id, name]) => [id, stages(name)]),
);
writeSheet(
  "shapes",
  [...SHAPES.keys()].map((name) => [name, spriteArt(name, 30)]),
);
