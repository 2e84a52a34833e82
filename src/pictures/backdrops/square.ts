import type { Season } from "../../content/vocabulary.ts";
import { masonry } from "../art/buildings.ts";
import { facade } from "../art/facades.ts";
import { distantLandmark } from "../art/landmarks/landmarks.ts";
import { plantOldIpe } from "../art/old-ipe.ts";
import { bush, treeArt } from "../art/plants.ts";
import { drawTrail, LAMP_POST } from "../art/props.ts";
import { type Bitmap, HEIGHT, type Point, WIDTH } from "../pixels/bitmap.ts";
import { cached } from "../pixels/cache.ts";
import { SAND, STONE, shade } from "../pixels/inks.ts";
import type { Town, Village } from "../scene.ts";
import { countryside } from "./distance.ts";

export const SQUARE_HORIZON = 62;
const STREET = 140;
/** Filled from the tree outwards. */
const BUILDING_XS = [154, 246, 110, 290, 66, 334, 22, 378];
/** Eight lots on the hill, by the middle of their base, clear of the tree in bloom. The front row is filled first. */
const HILL_LOTS: readonly Point[] = [96, 330, 42, 382, 69, 356, 16, 305].map((x, index) => [x, index < 4 ? 81 : 66]);

/** The square without its tree. */
export const townscape = cached(({ buildings, landmarks = [] }: Town, season: Season): Bitmap => {
  const land = countryside("village", season, SQUARE_HORIZON).copy();
  for (let x = 0; x < WIDTH; x += 8) drawTrail(land, x, 84, 10, 3);
  for (const [index, [x, y]] of [...HILL_LOTS.entries()].reverse()) {
    const landmark = landmarks[index];
    const growth = index % 3 ? bush(14) : treeArt(22);
    land.stand(landmark ? distantLandmark(landmark.id, landmark.level) : growth, x, y);
  }
  land.stamp(masonry(WIDTH, HEIGHT, [12, 6], SAND[2]), 0, STREET + 2).rect(0, STREET - 2, WIDTH, 4, STONE[4]);
  land.repaintOval([WIDTH / 2, 166], 130, 24, (ink, _x, _y, reach) => shade(ink, reach > 0.88 ? -1 : 1));
  for (const [index, x] of BUILDING_XS.entries()) {
    const building = buildings[index];
    land.place(building ? facade(building.facade, building.sign) : treeArt(46), x, STREET);
  }
  for (const x of [88, 312]) land.stand(LAMP_POST, x, STREET + 12);
  return land;
});

export const square = cached((village: Village, season: Season): Bitmap => {
  const land = townscape(village, season).copy();
  plantOldIpe(land, [WIDTH / 2, 152], village.tree, 132);
  return land;
});
