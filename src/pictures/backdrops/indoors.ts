import { masonry } from "../art/buildings.ts";
import { araucaria } from "../art/plants.ts";
import { crate, flame } from "../art/props.ts";
import { Bitmap, HEIGHT, WIDTH } from "../pixels/bitmap.ts";
import { cached } from "../pixels/cache.ts";
import {
  BLUE,
  CLAY,
  CLEAR,
  GREEN,
  type Ink,
  LIT,
  OUTLINE,
  type Ramp,
  RED,
  SAND,
  STONE,
  shade,
  TEAL,
  WATER,
  WHITE,
  WOOD,
  YELLOW,
} from "../pixels/inks.ts";
import { inTurn, noise } from "../pixels/noise.ts";
import { spriteArt } from "../pixels/sprites.ts";

export const FLOOR = 140;

/** Where a shop's stock stands: the middle of each thing's base. */
const SHELF_SPOTS = [82, 128].flatMap((y) => [232, 274, 316, 358].map((x) => [x, y] as const));

const SHELF_FILLERS = ["jar orange4", "sack", "basket"] as const;

export function room(wall: Bitmap, floor: Ink): Bitmap {
  return new Bitmap()
    .stamp(wall, 0, 0)
    .stamp(masonry(WIDTH, HEIGHT - FLOOR, [64, 10], floor), 0, FLOOR)
    .rect(0, FLOOR - 6, WIDTH, 6, WOOD[1])
    .rect(0, FLOOR - 6, WIDTH, 1, WOOD[3])
    .rect(0, FLOOR, WIDTH, 3, shade(floor, -1))
    .rect(0, 0, WIDTH, 14, WOOD[1])
    .rect(0, 14, WIDTH, 2, WOOD[0]);
}

export function wallpaper(ink: Ink, panelling: Ink): Bitmap {
  return new Bitmap(WIDTH, FLOOR)
    .fill((x, y) => (y > 104 ? shade(panelling, x % 10 ? 0 : -1) : shade(ink, x % 16 < 2 ? -1 : 0)))
    .rect(0, 102, WIDTH, 3, shade(panelling, 1));
}

/** The panes are left clear, for the sky to show through. */
export function drawCurtainedWindow(land: Bitmap, x: number, curtain: Ink): void {
  land
    .rect(x - 29, 39, 58, 54, WOOD[0])
    .rect(x - 28, 40, 56, 52, WOOD[4])
    .rect(x - 25, 43, 50, 46, CLEAR);
  land
    .rect(x - 1, 43, 2, 46, WOOD[4])
    .rect(x - 25, 65, 50, 2, WOOD[4])
    .slab(x - 32, 90, 64, 4, WOOD[1]);
  const drape = new Bitmap(14, 52)
    .fill((across, down) => (across < 13 - Math.min(down, 34) / 5 ? shade(curtain, across % 4 === 3 ? -1 : 0) : CLEAR))
    .outlined();
  land
    .stamp(drape, x - 35, 36)
    .stamp(drape.mirrored(), x + 20, 36)
    .slab(x - 38, 35, 76, 3, WOOD[0]);
}

function drawRug(land: Bitmap, ramp: Ramp): void {
  for (const [ring, ink] of [ramp[0], ramp[2], SAND[4], ramp[2], ramp[1], ramp[2], YELLOW[2], ramp[2]].entries()) {
    const inset = ring === 0 ? 0 : ring * 3 - 2;
    land.oval(128, 194, 104 - inset * 2, 28 - inset, ink);
  }
}

function drawPainting(land: Bitmap, x: number, y: number): void {
  land.rect(x - 21, y - 19, 42, 38, WOOD[0]).rect(x - 20, y - 18, 40, 36, YELLOW[1]);
  land
    .rect(x - 17, y - 15, 34, 30, WATER[4])
    .rect(x - 17, y + 9, 34, 6, GREEN[3])
    .centre(araucaria(24), x, y);
}

function bed(): Bitmap {
  const quilt = new Bitmap(62, 22).fill((x, y) => shade(RED[2], ((x >> 3) + (y >> 3)) % 2));
  return new Bitmap(92, 46)
    .rect(4, 16, 84, 22, WHITE)
    .slab(7, 11, 20, 11, SAND[5])
    .rect(8, 21, 18, 1, SAND[2])
    .stamp(quilt, 27, 14)
    .rect(27, 14, 5, 22, SAND[4])
    .rect(2, 35, 88, 6, WOOD[2])
    .slab(0, 0, 6, 46, WOOD[4])
    .slab(86, 12, 6, 34, WOOD[4])
    .outlined();
}

export const cabinRoom = cached((): Bitmap => {
  const land = room(masonry(WIDTH, FLOOR, [150, 12], WOOD[5]), WOOD[3]);
  drawCurtainedWindow(land, 190, GREEN[3]);
  land.place(masonry(44, 80, [11, 7], STONE[3]).outlined(), 66, 96);
  land.place(masonry(72, 54, [11, 7], STONE[3]).outlined(), 66, 146).slab(26, 88, 80, 6, WOOD[1]);
  land.oval(66, 120, 22, 14, OUTLINE).rect(44, 120, 44, 25, OUTLINE);
  land.place(flame(12), 56, 142).place(flame(12), 76, 142).place(flame(20), 66, 142).slab(50, 140, 32, 5, WOOD[2]);
  land.place(spriteArt("🫖", 16), 38, 89).place(spriteArt("🕯️", 16), 96, 89);
  return land.place(bed(), 346, 156);
});

export const parlour = cached((): Bitmap => {
  const land = room(wallpaper(SAND[4], TEAL[2]), WOOD[3]);
  drawCurtainedWindow(land, 84, RED[3]);
  drawCurtainedWindow(land, 232, RED[3]);
  drawPainting(land, 158, 64);
  drawRug(land, BLUE);
  const bookcase = new Bitmap(64, 92).rect(0, 0, 64, 92, WOOD[3]);
  for (let y = 4; y < 84; y += 22) {
    bookcase.rect(4, y, 56, 18, WOOD[0]);
    for (let x = 5; x < 52; x += 5) {
      const height = 11 + Math.floor(noise(x, y) * 6);
      const cover = inTurn([RED[2], TEAL[2], YELLOW[2], BLUE[3], SAND[3]], Math.floor(noise(y, x) * 5));
      bookcase.rect(x, y + 18 - height, 4, height, cover).rect(x, y + 13, 4, 1, shade(cover, 2));
    }
  }
  return land.place(bookcase.outlined(), 346, 146).stand(spriteArt("🪴", 34), 22, 150);
});

export const shopFloor = cached((): Bitmap => {
  const land = room(wallpaper(SAND[4], WOOD[3]), CLAY[3]);
  drawCurtainedWindow(land, 62, GREEN[3]);
  land.place(masonry(182, 106, [200, 8], WOOD[2]).outlined(), 295, 146);
  for (const y of [82, 128]) land.rect(204, y - 1, 182, 5, WOOD[5]).rect(204, y + 4, 182, 2, WOOD[0]);
  for (const x of [204, 382]) land.rect(x, 40, 4, 105, WOOD[4]);
  for (let stripe = 0; stripe < 16; stripe++) {
    const x = 199 + stripe * 12;
    const ink = stripe % 2 ? SAND[5] : RED[3];
    land
      .oval(x + 6, 41, 6, 5, OUTLINE)
      .oval(x + 6, 40, 6, 5, shade(ink, -1))
      .rect(x, 28, 12, 11, ink);
  }
  drawPainting(land, 150, 66);
  land.stand(crate(36, 24), 366, 196).place(crate(28, 19), 368, 171).place(spriteArt("🧺", 22), 368, 152);
  return land.stand(crate(30, 20), 18, 156).place(spriteArt("🌻", 22), 18, 136);
});

/** Where the stock runs out, the shelves hold everyday goods. */
export function stockShelves(picture: Bitmap, stock: readonly string[]): void {
  for (const [index, [x, y]] of SHELF_SPOTS.entries()) {
    const ware = stock[index];
    if (ware) picture.place(spriteArt(ware, 30), x, y, LIT);
    else picture.place(spriteArt(inTurn(SHELF_FILLERS, index), 20), x, y);
  }
}

export const counter = cached((): Bitmap => {
  const art = new Bitmap(170, 32).stamp(masonry(162, 26, [27, 30], WOOD[3]), 4, 6);
  return art.rect(4, 6, 162, 3, WOOD[1]).slab(0, 0, 170, 7, WOOD[5]).outlined();
});
