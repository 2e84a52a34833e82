// The Old One: the tree in the square, whose state tells how far the story has come.
import { hasReached, type TreeStage } from "../../content/story.ts";
import { Bitmap, type Point } from "../pixels/bitmap.ts";
import { cached } from "../pixels/cache.ts";
import {
  CLEAR,
  type Ink,
  LIME,
  type Ramp,
  SAND,
  SOIL,
  STONE,
  shade,
  WATER,
  WHITE,
  WOOD,
  YELLOW,
} from "../pixels/inks.ts";
import { noise, scatter } from "../pixels/noise.ts";
import { spriteArt } from "../pixels/sprites.ts";
import { clump } from "./plants.ts";
import { fence } from "./props.ts";

/** Each main limb's angle from upright, and its length as a share of the tree's height. */
const LIMBS = [
  [-1.1, 0.27],
  [1.05, 0.28],
  [-0.4, 0.21],
  [0.35, 0.21],
] as const;
const FORKS = 3;
const OFFERINGS = ["🌽", "🍄", "🐟", "💎", "🕯️", "🍞"];

const BASKET = new Bitmap(12, 6)
  .taper(6, 0, 12, 8, 6, WOOD[4])
  .recoloured((ink, x, y) => shade(ink, y === 0 ? 1 : -((x + y) % 2)))
  .outlined();

/** Draws a limb and all that forks from it, and returns where its twigs end. */
function drawLimb(art: Bitmap, from: Point, angle: number, length: number, forks: number, bark: Ramp): Point[] {
  const to: Point = [from[0] + Math.sin(angle) * length, from[1] - Math.cos(angle) * length];
  const girth = Math.max(1, Math.round((art.height / 70) * forks * 0.9));
  art.line(from, to, bark[2], girth);
  if (girth > 2) art.line([from[0] - girth / 3, from[1] - 1], [to[0] - girth / 3, to[1] - 1], bark[3]);
  if (forks === 0) return [to];
  return [-1, 1].flatMap((side) => {
    const chance = noise(Math.round(angle * 50) + side, forks);
    const turned = angle * 0.88 + side * (0.3 + chance * 0.35);
    return [to, ...drawLimb(art, to, turned, length * (0.56 + chance * 0.2), forks - 1, bark)];
  });
}

function drawTrunk(art: Bitmap, bark: Ramp): void {
  const { width, height } = art;
  const middle = width / 2;
  const girth = height * 0.13;
  const trunk = new Bitmap(width, height)
    .taper(middle, height * 0.6, girth, girth * 1.1, height * 0.4, bark[2])
    .taper(middle, height * 0.9, girth, girth * 2.1, height * 0.1, bark[2])
    .recoloured((ink, x, y) => {
      const light = x < middle - girth * 0.2 ? 1 : x > middle + girth * 0.25 ? -1 : 0;
      return shade(ink, noise(x, y >> 3) > 0.8 ? light - 1 : light);
    });
  art.stamp(trunk, 0, 0).oval(middle, height * 0.74, girth * 0.16, girth * 0.24, bark[0]);
}

/** Outlines art where it stands, so that the twigs' positions still hold. */
function edged(art: Bitmap, ink: Ink): Bitmap {
  return new Bitmap(art.width, art.height).fill((x, y) => art.at(x, y) || (art.touches(x, y) ? ink : CLEAR));
}

/** A dark mass of flowers behind, and a lit cluster on each twig in front of it. */
function blossom(width: number, height: number, twigs: readonly Point[]): Bitmap {
  const crown = new Bitmap(width, height);
  const clusters = [...new Set(twigs)].sort((one, other) => one[1] - other[1]);
  for (const [x, y] of clusters) clump(crown, x, y + height * 0.04, height * 0.09, YELLOW[2]);
  for (const [index, [x, y]] of clusters.entries()) {
    const isSunlit = y + (x - width / 2) * 0.3 < height * 0.22;
    clump(crown, x, y + 2, height * (0.045 + noise(index) * 0.03), YELLOW[isSunlit && index % 2 ? 4 : 3]);
  }
  scatter(height * 3, [0, 0, width, height * 0.6], (x, y, index) => {
    const petal = shade(crown.at(x, y), index % 4 ? 2 : -1);
    if (petal) crown.rect(x - 1, y, 3, 1, petal).rect(x, y - 1, 1, 3, petal);
  });
  return edged(crown, YELLOW[0]);
}

const oldIpe = cached((stage: TreeStage, height: number): Bitmap => {
  const art = new Bitmap(Math.round(height * 0.75) * 2, height);
  const bark = hasReached(stage, "watered") ? WOOD : STONE;
  const fork: Point = [art.width / 2, height * 0.64];
  const twigs = LIMBS.flatMap(([angle, share]) => drawLimb(art, fork, angle, share * height, FORKS, bark));
  drawTrunk(art, bark);
  const tree = edged(art, bark[0]);
  if (stage === "blooming") return tree.stamp(blossom(art.width, height, twigs), 0, 0);
  for (const [index, [x, y]] of twigs.entries()) {
    if (stage === "leafing" && index % 2) clump(tree, x, y, 3 + noise(index) * 3, LIME[3]);
    if (stage === "shed" && index % 2) tree.slab(x - 1, y - 1, 3, 3, WOOD[4]);
  }
  return tree;
});

/** The spring beside the tree: dry, then dripping, then running. */
function drawSpring(land: Bitmap, x: number, y: number, stage: TreeStage): void {
  const basin = new Bitmap(30, 30)
    .slab(10, 2, 10, 22, STONE[4])
    .rect(17, 3, 3, 20, STONE[3])
    .rect(8, 0, 14, 3, STONE[5]);
  basin.oval(15, 25, 15, 5, STONE[3]).oval(15, 22, 15, 5, STONE[5]).rect(13, 7, 4, 3, STONE[1]);
  basin.oval(15, 22, 12, 3, hasReached(stage, "watered") ? WATER[3] : SOIL[4]);
  if (stage === "blooming") basin.rect(13, 9, 4, 13, WATER[4]).rect(14, 9, 1, 13, WHITE).rect(10, 21, 10, 1, WHITE);
  else if (hasReached(stage, "watered")) basin.rect(14, 11, 2, 2, WATER[3]).rect(14, 16, 2, 3, WATER[3]);
  land.stand(basin.outlined(), x, y);
}

/** The tree in its bed, with whatever the village has done for it so far. */
export function plantOldIpe(land: Bitmap, [x, y]: Point, stage: TreeStage, height: number): void {
  const reach = height * 0.3;
  const earth = stage === "grey" ? SOIL[4] : hasReached(stage, "leafing") ? LIME[2] : SAND[1];
  land
    .oval(x, y + 1, reach + 4, 10, STONE[2])
    .oval(x, y - 1, reach + 4, 10, STONE[4])
    .oval(x, y - 1, reach, 8, earth);
  if (hasReached(stage, "propped") && stage !== "blooming") {
    for (const side of [-1, 1]) {
      const foot: Point = [x + side * reach * 0.85, y - 2];
      const top: Point = [x + side * height * 0.19, y - height * 0.45];
      land
        .line(foot, top, WOOD[1], 4)
        .line(foot, top, WOOD[5], 2)
        .rect(top[0] - 3, top[1] + 3, 6, 2, SAND[5]);
    }
  }
  land.place(oldIpe(stage, height), x, y);
  if (stage !== "grey") land.place(fence(Math.round(reach * 1.8)), x, y + 8);
  drawSpring(land, x + reach + 24, y + 10, stage);
  if (stage === "shed" || stage === "blooming") {
    scatter(stage === "shed" ? 30 : height * 2, [x - height, y - 8, height * 2, 44], (fallX, fallY, index) => {
      land.rect(fallX, fallY, 2, 1 + (index % 2), shade(stage === "shed" ? LIME[1] : YELLOW[3], index % 2));
    });
    for (const [index, offering] of OFFERINGS.entries()) {
      const [basketX, basketY] = [x + (index - 2.5) * 15, y + 17 - Math.abs(index - 2.5) * 2];
      land.place(spriteArt(offering, 10), basketX, basketY - 5).place(BASKET, basketX, basketY);
    }
  }
}
