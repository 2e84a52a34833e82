import type { Drawing } from "../backdrops/stage.ts";
import { FAIR_DAY } from "../light.ts";
import { MARGIN, PLAQUE_HEIGHT, strip, TEXT, tag } from "../panels.ts";
import { Bitmap, HEIGHT, WIDTH } from "../pixels/bitmap.ts";
import { startPicture } from "../pixels/easel.ts";
import { CLEAR, LIT, SAND, shade, WHITE, YELLOW } from "../pixels/inks.ts";
import { kept } from "../pixels/keep.ts";
import { inkNamed } from "../pixels/layers.ts";
import { lettering, twoLines } from "../pixels/lettering.ts";
import { sprite } from "../pixels/sprites.ts";
import type { AlbumScene } from "../scene.ts";

const COLUMNS = 4;
const SHEET = { x: 8, y: 16, width: WIDTH - 16, height: HEIGHT - 22 };
const CELL = { width: SHEET.width / COLUMNS, height: 101 };
const FIRST_ROW = 30;
const STAMP = { width: 70, height: 68 };
const TOOTH = 6;
const SPRITE = 54;
const LINE_SPACING = 13;

const openBook = kept((cover: string): Bitmap => {
  const { x, y, width, height } = SHEET;
  const cloth = inkNamed(`${cover}2`);
  return new Bitmap(WIDTH, HEIGHT)
    .fill((across, down) => ((across + down) % 4 === 0 ? shade(cloth, -1) : cloth))
    .slab(x - 2, y, width + 4, height + 2, SAND[2])
    .slab(x, y, width, height, SAND[4])
    .rect(WIDTH / 2 - 2, y, 4, height, SAND[3])
    .rect(WIDTH / 2, y, 1, height, SAND[1]);
});

/** A postage stamp. One that is held more than once has a gold edge. */
const stamp = kept((cover: string, isGilt: boolean): Bitmap => {
  const { width, height } = STAMP;
  const isRim = (along: number, length: number): boolean => along < 2 || along >= length - 2;
  const isHole = (x: number, y: number): boolean =>
    (isRim(y, height) && x % TOOTH > 3) || (isRim(x, width) && y % TOOTH > 3);
  return new Bitmap(width, height)
    .fill((x, y) => (isHole(x, y) ? CLEAR : isGilt ? YELLOW[3] : WHITE))
    .rect(5, 5, width - 10, height - 10, inkNamed(`${cover}5`))
    .outlined(SAND[1]);
});

const emptySlot = kept(
  (name: string): Bitmap =>
    new Bitmap(STAMP.width, STAMP.height).slab(0, 0, STAMP.width, STAMP.height, SAND[3]).centre(
      sprite(name, SPRITE).recoloured((ink) => (ink === CLEAR ? CLEAR : SAND[1])),
      STAMP.width / 2,
      STAMP.height / 2,
    ),
);

export function drawAlbum({ title, cover, keepsakes }: AlbumScene): Drawing {
  const picture = startPicture(openBook(cover));
  for (const [index, { sprite: art, name, copies }] of keepsakes.entries()) {
    const x = SHEET.x + ((index % COLUMNS) + 0.5) * CELL.width;
    const top = FIRST_ROW + Math.floor(index / COLUMNS) * CELL.height;
    const y = top + STAMP.height / 2;
    if (copies === 0) picture.centre(emptySlot(art), x, y, LIT);
    else picture.centre(stamp(cover, copies > 1), x, y, LIT).centre(sprite(art, SPRITE), x, y, LIT);
    if (copies > 1) picture.place(tag(`×${copies}`, STAMP.width), x + 26, top + STAMP.height + 2, LIT);
    for (const [row, line] of twoLines(copies > 0 ? name : "?", TEXT, CELL.width - 10).entries()) {
      picture.stamp(line, x - line.width / 2, top + STAMP.height + row * LINE_SPACING, LIT);
    }
  }
  picture.place(strip(lettering(title, TEXT, WIDTH - 20)), WIDTH / 2, MARGIN + PLAQUE_HEIGHT, LIT);
  return { picture, light: { sky: FAIR_DAY } };
}
