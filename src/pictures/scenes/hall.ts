import type { Drawing } from "../backdrops/setting.ts";
import { FAIR_DAY } from "../light.ts";
import { drawTitle } from "../panels.ts";
import { Bitmap, HEIGHT, WIDTH } from "../pixels/bitmap.ts";
import { cached } from "../pixels/cache.ts";
import { startPicture } from "../pixels/easel.ts";
import { LIT, RED, SAND, TEAL, WOOD } from "../pixels/inks.ts";
import { silhouette, spriteArt } from "../pixels/sprites.ts";
import type { HallScene } from "../scene.ts";

const CASE = { x: 14, y: 32, width: WIDTH - 28, height: 180 };
const FLOOR = CASE.y + CASE.height + 6;
const SHELF = 4;
/** The first that holds every piece is used. */
const LAYOUTS = [
  { rows: 3, columns: 4 },
  { rows: 3, columns: 6 },
  { rows: 4, columns: 8 },
  { rows: 5, columns: 12 },
] as const;
const FULLEST = { rows: 7, columns: 15 };

const room = cached((rows: number): Bitmap => {
  const { x, y, width, height } = CASE;
  const hall = new Bitmap(WIDTH, HEIGHT).fill((across, down) => {
    if (down < FLOOR) return across % 16 < 8 ? SAND[4] : SAND[3];
    return (across + 24 * (down >> 3)) % 48 === 0 || down % 8 === 0 ? WOOD[2] : WOOD[3];
  });
  hall.rect(40, FLOOR + 7, WIDTH - 80, 12, RED[1]).rect(43, FLOOR + 9, WIDTH - 86, 8, RED[2]);
  hall.slab(x - 6, y - 6, width + 12, height + 13, WOOD[0]).slab(x - 5, y - 5, width + 10, height + 11, WOOD[2]);
  hall.rect(x, y, width, height, TEAL[1]);
  for (let row = 1; row <= rows; row++) {
    const top = Math.round(y + (row * height) / rows) - SHELF;
    hall.rect(x, top, width, SHELF, WOOD[3]).rect(x, top, width, 1, WOOD[5]);
  }
  return hall;
});

export function drawHall({ title, pieces }: HallScene): Drawing {
  const { rows, columns } = LAYOUTS.find((each) => each.rows * each.columns >= pieces.length) ?? FULLEST;
  const [across, down] = [CASE.width / columns, CASE.height / rows];
  const size = Math.floor(Math.min(across - 2, down - SHELF - 1));
  const picture = startPicture(room(rows));
  for (const [index, piece] of pieces.slice(0, rows * columns).entries()) {
    const x = CASE.x + ((index % columns) + 0.5) * across;
    const y = Math.round(CASE.y + (Math.floor(index / columns) + 1) * down) - SHELF + 1;
    picture.place(piece.shown ? spriteArt(piece.sprite, size) : silhouette(piece.sprite, size, TEAL[0]), x, y, LIT);
  }
  drawTitle(picture, title);
  return { picture, light: { sky: FAIR_DAY } };
}
