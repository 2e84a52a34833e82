import type { Facade } from "../../content/vocabulary.ts";
import { masonry } from "../art/buildings.ts";
import { crate, flame } from "../art/props.ts";
import { Bitmap, WIDTH } from "../pixels/bitmap.ts";
import { cached } from "../pixels/cache.ts";
import { BLUE, CLAY, GREEN, LIT, OUTLINE, RED, SAND, STONE, WATER, WHITE, WOOD, YELLOW } from "../pixels/inks.ts";
import { spriteArt } from "../pixels/sprites.ts";
import { drawCurtainedWindow, FLOOR, room, wallpaper } from "./indoors.ts";

function table(width: number): Bitmap {
  const art = new Bitmap(width, 26).rect(0, 0, width, 5, WOOD[5]).rect(2, 5, width - 4, 4, WOOD[3]);
  for (const x of [3, width - 7]) art.rect(x, 9, 4, 17, WOOD[2]);
  return art;
}

function drawLaidTable(land: Bitmap, x: number, dish: string): void {
  const cloth = new Bitmap(68, 12).fill((across, down) => (((across >> 2) + (down >> 2)) % 2 ? RED[3] : WHITE));
  land.stand(table(cloth.width).stamp(cloth, 0, 0).outlined(), x, 158).place(spriteArt(dish, 22), x, 134);
}

/** A shelf centred on `x`, with things in a row on it. */
function drawShelf(land: Bitmap, x: number, y: number, things: readonly string[]): void {
  const width = things.length * 26 + 6;
  for (const [index, thing] of things.entries())
    land.place(spriteArt(thing, 22), x + (index - (things.length - 1) / 2) * 26, y + 1);
  land.rect(x - width / 2, y, width, 3, WOOD[4]).rect(x - width / 2, y + 3, width, 2, WOOD[0]);
}

const smithy = cached((): Bitmap => {
  const land = room(masonry(WIDTH, FLOOR, [22, 11], STONE[2]), SAND[0]);
  drawCurtainedWindow(land, 62, WOOD[2]);
  land.lighten(200, 112, 72, 60);
  land
    .place(masonry(40, 70, [11, 6], CLAY[2]).outlined(), 200, 86)
    .place(masonry(84, 64, [11, 6], CLAY[2]).outlined(), 200, 148);
  land.oval(200, 110, 27, 17, OUTLINE).rect(173, 110, 54, 22, OUTLINE);
  land.place(flame(14), 185, 132).place(flame(14), 215, 132).place(flame(22), 200, 132).slab(168, 131, 64, 5, STONE[4]);
  drawShelf(land, 322, 70, ["hoe grey4", "pickaxe clay4", "axe grey4", "sword"]);
  drawShelf(land, 322, 108, ["horseshoe", "ingot clay4", "ingot grey4", "ingot yellow"]);
  const anvil = new Bitmap(46, 34).rect(13, 20, 24, 14, WOOD[2]).taper(25, 8, 10, 22, 12, STONE[1]);
  anvil.taper(23, 0, 46, 26, 9, STONE[3]).rect(0, 0, 46, 2, STONE[5]);
  return land
    .stand(anvil.outlined(), 272, 166)
    .slab(264, 127, 18, 4, YELLOW[3] | LIT)
    .stand(crate(30, 22), 22, 154);
});

const diningRoom = cached((): Bitmap => {
  const land = room(wallpaper(YELLOW[5], CLAY[2]), WOOD[3]);
  drawCurtainedWindow(land, 190, RED[3]);
  drawShelf(land, 322, 62, ["jar red", "cheese", "jar lime", "bread"]);
  drawShelf(land, 322, 94, ["cup", "bottle green", "jar orange", "cup"]);
  land
    .place(masonry(16, 96, [8, 6], CLAY[3]).outlined(), 34, 112)
    .place(masonry(84, 40, [12, 6], CLAY[3]).outlined(), 64, 150);
  land.slab(20, 106, 88, 5, STONE[1]).slab(52, 124, 30, 20, OUTLINE).place(flame(11), 67, 144);
  land.place(spriteArt("stone-pot", 26), 80, 108).place(spriteArt("steam", 22), 80, 90);
  drawLaidTable(land, 190, "rice-and-beans");
  drawLaidTable(land, 320, "ring-cake");
  return land;
});

const classroom = cached((): Bitmap => {
  const land = room(wallpaper(WATER[5], BLUE[3]), WOOD[4]);
  drawCurtainedWindow(land, 56, YELLOW[3]);
  land.slab(124, 34, 164, 66, WOOD[0]).rect(125, 35, 162, 64, WOOD[4]).rect(129, 39, 154, 55, GREEN[1]);
  // The lesson on the board is the weather.
  land
    .oval(156, 60, 9, 9, YELLOW[5])
    .oval(156, 60, 8, 8, GREEN[1])
    .oval(190, 56, 15, 6, WHITE)
    .oval(187, 51, 8, 6, WHITE);
  for (let x = 180; x < 204; x += 6) land.line([x, 66], [x - 3, 74], WATER[4]);
  for (const [line, width] of [48, 36, 44, 24].entries()) land.rect(222, 50 + line * 10, width, 1, WHITE);
  drawShelf(land, 344, 78, ["thermometer", "compass", "crystals"]);
  for (const x of [150, 240, 330])
    land.stand(table(50).outlined(), x, 160).place(spriteArt(x === 330 ? "apple" : "paper", 14), x, 135);
  return land;
});

/** The buildings that are not a parlour inside. */
export const WORKPLACES: Readonly<Partial<Record<Facade, () => Bitmap>>> = {
  smithy,
  inn: diningRoom,
  tavern: diningRoom,
  school: classroom,
};
