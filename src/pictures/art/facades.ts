// The fronts of the buildings around the square.
import type { Facade } from "../../content/vocabulary.ts";
import { Bitmap } from "../pixels/bitmap.ts";
import { cached } from "../pixels/cache.ts";
import {
  BLUE,
  CLAY,
  GREEN,
  type Ink,
  LIT,
  NIGHT,
  OUTLINE,
  PINK,
  PURPLE,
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
import { spriteArt } from "../pixels/sprites.ts";
import { drawArch, drawDoor, drawWindow, masonry, roof } from "./buildings.ts";
import { flame } from "./props.ts";

const WIDTH = 42;
const HEIGHT = 66;
const MIDDLE = WIDTH / 2;

const INVADER = Bitmap.fromRows(
  [
    "..g.....g..",
    "...g...g...",
    "..ggggggg..",
    ".gg.ggg.gg.",
    "ggggggggggg",
    "g.ggggggg.g",
    "g.g.....g.g",
    "...gg.gg...",
  ],
  { g: GREEN[5] },
);

/** Plastered walls from `top` down, under a tiled roof. */
function drawShell(art: Bitmap, top: number, wall: Ink, trim: Ink, tiles: Ink): void {
  art.rect(2, top, WIDTH - 4, HEIGHT, wall).rect(2, HEIGHT - 4, WIDTH - 4, 4, trim);
  art.rect(2, top, WIDTH - 4, 2, shade(wall, -2)).stamp(roof(WIDTH, 12, tiles), 0, top - 12);
}

function drawSign(art: Bitmap, x: number, y: number, sign: string): void {
  art
    .slab(x - 8, y - 7, 16, 15, WOOD[1])
    .slab(x - 7, y - 6, 14, 13, SAND[5])
    .centre(spriteArt(sign, 11), x, y);
}

function drawFlag(art: Bitmap, x: number, y: number, ink: Ink): void {
  art
    .rect(x, y, 1, 12, WOOD[1])
    .rect(x + 1, y, 6, 2, ink)
    .rect(x + 1, y + 2, 4, 2, ink);
}

const FRONTS: Readonly<Record<Facade, (art: Bitmap, sign: string) => void>> = {
  house(art, sign) {
    drawShell(art, 30, TEAL[5], TEAL[2], CLAY[3]);
    drawWindow(art, 6, 48, TEAL[2]);
    drawDoor(art, 30, TEAL[2]);
    drawSign(art, MIDDLE, 39, sign);
  },
  shop(art) {
    drawShell(art, 26, YELLOW[4], GREEN[2], CLAY[3]);
    drawDoor(art, 32, GREEN[3]);
    art.rect(4, 46, 20, 14, WOOD[2]).rect(5, 47, 18, 12, WINDOW).rect(3, 60, 22, 6, WOOD[4]);
    for (const [index, ink] of [RED[3], GREEN[4], YELLOW[2]].entries()) art.oval(7 + index * 7, 59, 3, 2.5, ink);
    for (let stripe = 0; stripe < 7; stripe++) {
      const ink = stripe % 2 ? WHITE : RED[3];
      art.oval(stripe * 6 + 3, 45, 3, 3, shade(ink, -1)).rect(stripe * 6, 39, 6, 6, ink);
    }
    drawSign(art, MIDDLE, 30, "sack");
  },
  smithy(art) {
    art
      .oval(34, 9, 4, 3, STONE[4])
      .oval(37, 4, 3, 2, STONE[5])
      .stamp(masonry(9, 22, [4, 3], CLAY[2]), 28, 13);
    art.stamp(masonry(38, 32, [7, 4], STONE[3]), 2, 34).stamp(roof(WIDTH, 11, STONE[1]), 0, 24);
    drawArch(art, 15, 42, 10, HEIGHT, STONE[5]);
    drawArch(art, 15, 44, 8, HEIGHT, OUTLINE);
    art.place(flame(10), 15, 65).rect(26, 56, 14, 3, NIGHT[1]).rect(26, 56, 14, 1, STONE[5]);
    art.rect(31, 59, 5, 3, NIGHT[1]).rect(29, 62, 9, 4, WOOD[2]);
    drawSign(art, 33, 44, "hammer");
  },
  inn(art, sign) {
    drawShell(art, 20, PINK[5], RED[2], CLAY[3]);
    for (const x of [6, 25]) drawWindow(art, x, 25, RED[2]);
    art.rect(1, 41, 40, 2, WOOD[2]).rect(1, 35, 40, 1, WHITE);
    for (let x = 1; x < WIDTH; x += 3) art.rect(x, 36, 1, 5, WHITE);
    drawDoor(art, 12, RED[2]);
    drawSign(art, 30, 53, sign);
  },
  school(art) {
    drawShell(art, 38, SAND[5], BLUE[3], BLUE[2]);
    art.rect(14, 16, 14, 26, SAND[5]).rect(26, 16, 2, 22, SAND[3]).taper(MIDDLE, 6, 2, 20, 10, BLUE[2]);
    drawArch(art, MIDDLE, 18, 4, 28, OUTLINE);
    art.taper(MIDDLE, 21, 2, 6, 5, YELLOW[3]).oval(MIDDLE, 36, 5, 5, BLUE[2]).oval(MIDDLE, 36, 4, 4, WHITE);
    art.rect(MIDDLE, 33, 1, 4, OUTLINE).rect(MIDDLE, 36, 3, 1, OUTLINE);
    for (const x of [5, 30]) art.rect(x, 46, 7, 12, BLUE[3]).rect(x + 1, 47, 5, 10, WINDOW);
    drawDoor(art, MIDDLE, BLUE[3]);
  },
  tavern(art) {
    drawShell(art, 26, SAND[4], STONE[3], GREEN[2]);
    art.stamp(masonry(38, 22, [7, 4], STONE[4]), 2, 44).rect(1, 42, 40, 2, WOOD[1]);
    for (const x of [2, 14, 26, 38]) art.rect(x, 26, 2, 16, WOOD[1]);
    art.line([4, 41], [13, 28], WOOD[1]).line([37, 41], [28, 28], WOOD[1]).rect(17, 30, 8, 9, WINDOW);
    drawFlag(art, 20, 3, PURPLE[3]);
    drawDoor(art, 29, WOOD[2]);
    drawSign(art, 12, 53, "⚔️");
  },
  arcade(art) {
    art.rect(2, 30, 38, 36, PURPLE[2]).slab(0, 24, WIDTH, 18, NIGHT[1]).centre(INVADER, MIDDLE, 33, LIT);
    for (let x = 2; x < WIDTH - 2; x += 4) {
      for (const y of [25, 39]) art.rect(x, y, 2, 2, (x % 8 === 2 ? YELLOW[4] : PINK[3]) | LIT);
    }
    art
      .rect(5, 46, 15, 14, NIGHT[0])
      .rect(7, 48, 11, 7, TEAL[4] | LIT)
      .rect(8, 57, 2, 2, RED[3])
      .rect(14, 57, 2, 2, YELLOW[3]);
    drawDoor(art, 30, TEAL[2]);
  },
  arena(art) {
    for (const [index, ink] of [RED[3], YELLOW[3], BLUE[3]].entries()) drawFlag(art, 3 + index * 15, 19, ink);
    art.stamp(masonry(WIDTH, 36, [8, 5], CLAY[4]), 0, 30);
    for (const y of [30, 44]) art.rect(0, y, WIDTH, 2, SAND[5]);
    for (let x = 6; x < WIDTH; x += 10) drawArch(art, x, 34, 3, 43, CLAY[0]);
    drawArch(art, MIDDLE, 47, 9, HEIGHT, SAND[5]);
    drawArch(art, MIDDLE, 49, 7, HEIGHT, CLAY[0]);
    for (const x of [3, 34]) art.rect(x, 46, 5, 12, RED[2]).rect(x + 1, 50, 3, 3, YELLOW[4]);
  },
};

/** `sign` is the place's emoji, which some fronts hang by the door. */
export const facade = cached((front: Facade, sign: string): Bitmap => {
  const art = new Bitmap(WIDTH, HEIGHT);
  FRONTS[front](art, sign);
  return art.outlined();
});
