import type { TreeForm } from "../../content/looks.ts";
import { Bitmap } from "../pixels/bitmap.ts";
import { cached } from "../pixels/cache.ts";
import { GREEN, LIME, SOIL, WOOD } from "../pixels/inks.ts";
import { spriteArt } from "../pixels/sprites.ts";
import type { FruitTree } from "../scene.ts";
import { type Crown, crowned, palm } from "./plants.ts";

/** Places are shares of the tree's size. */
interface TreeShape {
  readonly clumps: Crown;
  readonly fruit: readonly (readonly [x: number, y: number])[];
  readonly leaves: number;
}

// biome-ignore format: one row a list reads as a drawing
const SHAPES: Record<TreeForm, TreeShape> = {
  round: {
    clumps: [[0.5, 0.28, 0.26], [0.3, 0.48, 0.23], [0.7, 0.48, 0.23], [0.5, 0.53, 0.25]],
    fruit: [[0.48, 0.26], [0.28, 0.52], [0.7, 0.5]],
    leaves: GREEN[3],
  },
  tall: {
    clumps: [[0.5, 0.17, 0.18], [0.41, 0.35, 0.2], [0.6, 0.39, 0.2], [0.38, 0.58, 0.19], [0.62, 0.6, 0.19]],
    fruit: [[0.5, 0.22], [0.35, 0.56], [0.65, 0.5]],
    leaves: GREEN[2],
  },
  wide: {
    clumps: [[0.38, 0.42, 0.2], [0.63, 0.42, 0.2], [0.2, 0.58, 0.18], [0.8, 0.58, 0.18], [0.5, 0.57, 0.2]],
    fruit: [[0.5, 0.42], [0.22, 0.6], [0.76, 0.6]],
    leaves: LIME[2],
  },
  palm: { clumps: [], fruit: [[0.36, 0.42], [0.62, 0.42]], leaves: GREEN[3] },
};

function bareTree(form: TreeForm, size: number): Bitmap {
  if (form === "palm") return new Bitmap(size + 2, size + 2).place(palm(size), size / 2 + 1, size + 2);
  const { clumps, leaves } = SHAPES[form];
  const width = Math.max(2, Math.round(size / 9));
  const art = new Bitmap(size, size)
    .rect((size - width) / 2, size / 2, width, size / 2, WOOD[2])
    .rect(size / 2, size / 2, width / 2, size / 2, WOOD[1]);
  return crowned(art, clumps, leaves).outlined(GREEN[0]);
}

/** A sapling is half the size, and tied to a stake. */
export const fruitTree = cached(({ form, grown, fruit }: FruitTree, size: number): Bitmap => {
  if (!grown) {
    const sapling = bareTree(form, Math.round(size / 2));
    const middle = sapling.width / 2;
    const foot = sapling.height;
    return new Bitmap(sapling.width, foot + 2)
      .oval(middle, foot - 1, size / 7, size / 20, SOIL[3])
      .rect(middle + size / 14, foot * 0.6, 1, foot * 0.4, WOOD[5])
      .stamp(sapling, 0, 0);
  }
  const art = bareTree(form, size);
  if (!fruit) return art;
  const hanging = spriteArt(fruit, Math.max(7, Math.round(size / 4)));
  for (const [x, y] of SHAPES[form].fruit) art.centre(hanging, 1 + x * size, 1 + y * size);
  return art;
});
