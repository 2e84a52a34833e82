import type { Season, Terrain } from "../../content/vocabulary.ts";
import { cabin, masonry, townHouse } from "../art/buildings.ts";
import { araucaria, bush, cactus, palm, reeds, treeArt } from "../art/plants.ts";
import { drawPond, drawTrail, fence, LAMP_POST, rock } from "../art/props.ts";
import { type Bitmap, HEIGHT, WIDTH } from "../pixels/bitmap.ts";
import { cached } from "../pixels/cache.ts";
import { CLAY, type Ink, LEAF, PINK, RED, SAND, STONE, shade, WATER, WHITE, WOOD, YELLOW } from "../pixels/inks.ts";
import { inTurn, scatter, swell } from "../pixels/noise.ts";
import { countryside, ripple, turf } from "./distance.ts";

export const HORIZON = 118;

function bunting(land: Bitmap): void {
  const flags: readonly [Ink, ...Ink[]] = [RED[3], YELLOW[4], WATER[3], PINK[4], LEAF[4]];
  for (let x = 0; x < WIDTH; x++) {
    const y = Math.round(38 + 14 * Math.abs(Math.sin((x / WIDTH) * Math.PI * 2)));
    land.dot(x, y, WOOD[1]);
    if (x % 13 === 6) land.taper(x, y + 1, 8, 1, 9, inTurn(flags, x));
  }
}

/** What stands between the skyline and the people. The middle of the ground is left free for them. */
const SCENERY: Record<Terrain, (land: Bitmap) => void> = {
  farm(land) {
    land.place(fence(260), 280, 134).stand(cabin(0), 118, 138).stand(bush(24), 160, 140);
    land.stand(treeArt(92), 42, 146).stand(treeArt(72), 378, 142);
  },
  village(land) {
    land.stamp(masonry(WIDTH, HEIGHT, [12, 6], SAND[2]), 0, 138).rect(0, 136, WIDTH, 3, STONE[4]);
    for (const [index, x] of [30, 98, 166, 302, 370].entries()) land.place(townHouse(index), x, 137);
    land.oval(234, 141, 24, 6, STONE[3]).oval(234, 139, 23, 5, LEAF[3]);
    land.place(treeArt(76), 234, 141);
    for (const x of [64, 336]) land.stand(LAMP_POST, x, 146);
    bunting(land);
  },
  forest(land) {
    land
      .stand(treeArt(92), 84, 138)
      .stand(treeArt(100), 330, 140)
      .stand(treeArt(136), 6, 158)
      .stand(treeArt(128), 398, 154);
    land.stand(bush(30), 128, 140).stand(bush(24), 276, 136).place(bush(56), 8, 250).place(bush(48), 396, 248);
  },
  meadow(land) {
    land.stand(treeArt(100), 56, 142);
    land.place(fence(110), 350, 132).stand(bush(26), 286, 134).stand(rock(14), 128, 134);
  },
  marsh(land) {
    drawPond(land, 150, 138, 38);
    drawPond(land, 372, 226, 52);
    land.stand(palm(100), 28, 146).stand(palm(76), 372, 138);
    land.place(reeds(28), 110, 142).place(reeds(28), 190, 146).place(reeds(28), 322, 228);
    land.place(reeds(28), 8, 226).place(reeds(28), 24, 236);
  },
  mountain(land) {
    land.stand(araucaria(104), 34, 148).stand(araucaria(84), 368, 140);
    land.stand(rock(30), 92, 140).stand(rock(16), 114, 143).stand(rock(22), 322, 136).place(rock(48), 10, 244);
  },
  canyon(land) {
    land.stand(cactus(64), 26, 152).stand(cactus(44), 376, 142);
    land.stand(rock(28, CLAY), 104, 138).stand(rock(16, CLAY), 300, 132).place(rock(48, CLAY), 394, 244);
  },
};

export const landscape = cached((terrain: Terrain, season: Season): Bitmap => {
  const land = countryside(terrain, season, HORIZON).copy();
  for (let x = -10; x < WIDTH + 20; x += 14) drawTrail(land, x, 198 + 6 * swell(x / 70, 2), 24, 16);
  SCENERY[terrain](land);
  return land;
});

export const seaside = cached((): Bitmap => {
  const sea = HORIZON - 22;
  const land = turf(SAND[3], 150);
  land
    .oval(330, sea, 44, 12, LEAF[2])
    .oval(306, sea - 6, 15, 22, STONE[3])
    .oval(300, sea, 30, 8, LEAF[3]);
  for (let x = 0; x < WIDTH; x++) {
    const shore = Math.round(154 + 6 * swell(x / 34, 3));
    land.rect(x, sea, 1, shore - sea + 7, SAND[2]);
    for (const [band, top] of [sea, sea + 7, shore - 32, shore - 12].entries()) {
      land.rect(x, top, 1, shore - top, shade(WATER[1], band));
    }
    land.rect(x, shore - 1, 1, 3, WHITE);
    if (swell(x / 11, 1) > -0.2) land.dot(x, shore - 12, WHITE);
  }
  ripple(land, [0, sea + 2, WIDTH, 42], 60);
  scatter(50, [0, 172, WIDTH, 68], (x, y, index) => land.rect(x, y, 2, 1, index % 5 ? SAND[1] : PINK[4]));
  land
    .taper(200, sea + 12, 26, 18, 4, WOOD[2])
    .taper(200, sea - 8, 1, 18, 19, WHITE)
    .rect(199, sea - 10, 1, 22, WOOD[1]);
  return land.stand(palm(124), 34, 178).stand(rock(26), 386, 166);
});
