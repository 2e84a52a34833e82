import type { Drawing } from "../backdrops/setting.ts";
import { FAIR_DAY } from "../light.ts";
import { drawLines, drawTitle, TEXT, tag } from "../panels.ts";
import { Bitmap, HEIGHT, WIDTH } from "../pixels/bitmap.ts";
import { cached } from "../pixels/cache.ts";
import { startPicture } from "../pixels/easel.ts";
import { CLEAR, LIT, SAND, shade, WHITE, YELLOW } from "../pixels/inks.ts";
import { inkNamed } from "../pixels/layers.ts";
import { twoLines } from "../pixels/lettering.ts";
import { silhouette, spriteArt } from "../pixels/sprites.ts";
import type { AlbumScene } from "../scene.ts";

const COLUMNS = 4;
const SHEET = { x: 8, y: 16, width: WIDTH - 16, height: HEIGHT - 22 };
const CELL = { width: SHEET.width / COLUMNS, height: 101 };
const FIRST_ROW = 30;
const STAMP = { width: 70, height: 68 };
const TOOTH = 6;
const SPRITE = 54;
const LINE_SPACING = 13;

const openBook = cached((cover: string): Bitmap => {
  const { x, y, width, height } = SHEET;
  const cloth = inkNamed(`${cover}2`);
  return new Bitmap(WIDTH, HEIGHT)
    .fill((across, down) => ((across + down) % 4 === 0 ? shade(cloth, -1) : cloth))
    .slab(x - 2, y, width + 4, height + 2, SAND[2])
    .slab(x, y, width, height, SAND[4])
    .rect(WIDTH / 2 - 2, y, 4, height, SAND[3])
    .rect(WIDTH / 2, y, 1, height, SAND[1]);
});

/** One that is held more than once has a gold edge. */
const postageStamp = cached((cover: string, isGilt: boolean): Bitmap => {
  const { width, height } = STAMP;
  const isRim = (along: number, length: number): boolean => along < 2 || along >= length - 2;
  const isHole = (x: number, y: number): boolean =>
    (isRim(y, height) && x % TOOTH > 3) || (isRim(x, width) && y % TOOTH > 3);
  return new Bitmap(width, height)
    .fill((x, y) => (isHole(x, y) ? CLEAR : isGilt ? YELLOW[3] : WHITE))
    .rect(5, 5, width - 10, height - 10, inkNamed(`${cover}5`))
    .outlined(SAND[1]);
});

const emptySlot = cached((name: string): Bitmap => {
  const { width, height } = STAMP;
  const slot = new Bitmap(width, height).slab(0, 0, width, height, SAND[3]);
  return slot.centre(silhouette(name, SPRITE, SAND[1]), width / 2, height / 2);
});

export function drawAlbum({ title, cover, keepsakes }: AlbumScene): Drawing {
  const picture = startPicture(openBook(cover));
  for (const [index, { sprite: art, name, copies }] of keepsakes.entries()) {
    const x = SHEET.x + ((index % COLUMNS) + 0.5) * CELL.width;
    const top = FIRST_ROW + Math.floor(index / COLUMNS) * CELL.height;
    const y = top + STAMP.height / 2;
    if (copies === 0) picture.centre(emptySlot(art), x, y, LIT);
    else picture.centre(postageStamp(cover, copies > 1), x, y, LIT).centre(spriteArt(art, SPRITE), x, y, LIT);
    if (copies > 1) picture.place(tag(`×${copies}`, STAMP.width), x + 26, top + STAMP.height + 2, LIT);
    drawLines(picture, twoLines(copies > 0 ? name : "?", TEXT, CELL.width - 10), x, top + STAMP.height, LINE_SPACING);
  }
  drawTitle(picture, title);
  return { picture, light: { sky: FAIR_DAY } };
}
