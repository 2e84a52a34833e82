import { Bitmap } from "../pixels/bitmap.ts";
import { cached } from "../pixels/cache.ts";
import { GREEN, GROUND, type Ink, LEAF, LIME, type Ramp, shade, WOOD, YELLOW } from "../pixels/inks.ts";
import { noise } from "../pixels/noise.ts";

/** A ball of leaves or blossom, lit from the upper left. */
export function clump(art: Bitmap, x: number, y: number, radius: number, ink: Ink): void {
  const squash = 0.82;
  art.repaintOval([x, y], radius, radius * squash, (under, column, row, reach) => {
    const dapple = noise(column >> 1, (row + (column & 2)) >> 1) - 0.5;
    if (reach + dapple * 0.5 > 0.95) return under;
    const shadow = ((column - x) * 0.5 + (row - y) / squash) / radius + dapple * 0.7;
    if (shadow < -0.75 && dapple < -0.3) return shade(ink, 2);
    return shade(ink, Math.max(-2, Math.min(1, Math.round(-shadow * 1.6 + 0.15))));
  });
}

/** Each clump's centre and radius, as shares of the tree's size. */
export type Crown = readonly (readonly [x: number, y: number, radius: number])[];

const ROUND_CROWN: Crown = [
  [0.5, 0.22, 0.23],
  [0.33, 0.38, 0.21],
  [0.68, 0.39, 0.21],
  [0.38, 0.56, 0.19],
  [0.63, 0.57, 0.19],
  [0.5, 0.43, 0.2],
];

const IPE_CROWN: Crown = [
  [0.42, 0.15, 0.17],
  [0.62, 0.17, 0.16],
  [0.24, 0.27, 0.16],
  [0.78, 0.3, 0.15],
  [0.5, 0.3, 0.18],
  [0.14, 0.44, 0.13],
  [0.87, 0.46, 0.12],
  [0.33, 0.44, 0.14],
  [0.68, 0.44, 0.14],
];

const BUSH_CROWN: Crown = [
  [0.5, 0.35, 0.32],
  [0.28, 0.52, 0.27],
  [0.72, 0.52, 0.27],
];

function trunk(size: number, top: number, width: number): Bitmap {
  const middle = size / 2;
  const height = size - top;
  return new Bitmap(size, size)
    .rect(middle - width / 2, top, width, height, WOOD[2])
    .taper(middle, size - width, width, width * 1.9, width, WOOD[2])
    .rect(middle + width / 6, top, width / 3, height, WOOD[1])
    .rect(middle - width / 2, top, 1, height - width / 2, WOOD[3]);
}

export function crowned(art: Bitmap, crown: Crown, leaves: Ink = LEAF[3]): Bitmap {
  for (const [x, y, radius] of crown) clump(art, x * art.width, y * art.width, radius * art.width, leaves);
  return art;
}

export const treeArt = cached(
  (size: number): Bitmap => crowned(trunk(size, size / 2, Math.round(size / 8)), ROUND_CROWN).outlined(LEAF[0]),
);

function bareIpe(size: number): Bitmap {
  const art = trunk(size, size * 0.66, Math.max(3, Math.round(size / 12)));
  for (const [x, y] of IPE_CROWN.slice(4)) {
    const elbow = [(0.5 + (x - 0.5) * 0.6) * size, size * 0.6] as const;
    art.line([size / 2, size * 0.72], elbow, WOOD[2], Math.ceil(size / 30));
    art.line(elbow, [x * size, y * size], WOOD[1], Math.ceil(size / 44));
  }
  return art;
}

export function floweringIpe(size: number, blossom: Ramp): Bitmap {
  return crowned(bareIpe(size), IPE_CROWN, blossom[3]).outlined(WOOD[1]);
}

/** A young ipê. It is only in leaf until the story has ended. */
export const ipe = cached(
  (size: number, isInBloom: boolean): Bitmap =>
    isInBloom ? floweringIpe(size, YELLOW) : crowned(bareIpe(size), IPE_CROWN).outlined(LEAF[0]),
);

export const bush = cached((size: number): Bitmap => crowned(new Bitmap(size, size), BUSH_CROWN).outlined(LEAF[0]));

/** The candelabra pine of the southern highlands. */
export const araucaria = cached((size: number): Bitmap => {
  const art = trunk(size, size * 0.12, Math.max(2, Math.round(size / 18)));
  for (const [reach, height] of [
    [0, 0.07],
    [0.17, 0.1],
    [0.34, 0.17],
    [0.22, 0.33],
  ] as const) {
    for (const side of [-1, 1]) {
      const [x, y] = [size * (0.5 + side * reach), size * height];
      const elbow = [x - side * reach * size * 0.3, y + size * 0.13] as const;
      art.line([size / 2, y + size * 0.16], elbow, WOOD[1]).line(elbow, [x, y], WOOD[1]);
      art.oval(x, y, size * 0.12, size * 0.06, GREEN[2]).oval(x - 1, y - 1, size * 0.09, size * 0.03, GREEN[3]);
    }
  }
  return art.outlined(GREEN[0]);
});

export const palm = cached((size: number): Bitmap => {
  const art = new Bitmap(size, size);
  const [topX, topY] = [size / 2, size * 0.22];
  for (let y = topY; y < size; y++) {
    const x = topX - Math.sin(((y - topY) / size) * 2.4) * size * 0.1;
    art.rect(x - 2, y, size / 16, 1, Math.round(y) % 5 ? WOOD[4] : WOOD[2]);
  }
  for (const angle of [-1.2, -1.95, -0.65, -2.5, -0.1, -3.05, 0.55, 2.6]) {
    for (let along = 0; along < 1; along += 0.03) {
      const x = topX + Math.cos(angle) * along * size * 0.44;
      const y = topY + (Math.sin(angle) * 0.38 + along * 0.2) * along * size;
      const fringe = Math.sin(along * Math.PI) * size * (Math.round(x) % 3 ? 0.08 : 0.04);
      art.rect(x, y, 2, fringe, GREEN[3]).rect(x, y, 2, 1, LIME[3]);
    }
  }
  return art
    .oval(topX - 2, topY + 5, 3, 3, WOOD[1])
    .oval(topX + 3, topY + 4, 3, 3, WOOD[2])
    .outlined(GREEN[0]);
});

export const cactus = cached((size: number): Bitmap => {
  const art = new Bitmap(size, size);
  const middle = size / 2;
  const girth = Math.max(3, Math.round(size / 7));
  const limb = (x: number, top: number, bottom: number): void => {
    art.slab(x, top, girth, bottom - top, GREEN[3]).rect(x + 1, top + 1, 1, bottom - top - 2, LIME[3]);
    art.rect(x + girth - 1, top + 1, 1, bottom - top - 2, GREEN[2]);
  };
  art.slab(middle - girth * 2, size * 0.55, girth * 2, girth, GREEN[2]);
  art.slab(middle, size * 0.4, girth * 2 + 1, girth, GREEN[2]);
  limb(middle - girth * 2, size * 0.28, size * 0.6);
  limb(middle + girth + 1, size * 0.15, size * 0.45);
  limb(middle - girth / 2, 0, size);
  return art.outlined(GREEN[0]);
});

export const reeds = cached((size: number): Bitmap => {
  const art = new Bitmap(size, size);
  for (const [index, lean] of [-0.35, 0.3, -0.15, 0.15, 0].entries()) {
    const [x, y] = [size * (0.5 + lean), size * (0.45 - index * 0.1)];
    art.line([size * (0.5 + lean / 2), size], [x, y], shade(LEAF[1], index % 3));
    if (index > 1) art.slab(x - 1, y + 1, 3, size / 4, WOOD[2]);
  }
  return art;
});

export function tuft(picture: Bitmap, x: number, y: number, ink: Ink = GROUND[2]): void {
  picture
    .rect(x, y - 2, 1, 3, ink)
    .rect(x - 2, y - 1, 1, 2, ink)
    .rect(x + 2, y - 1, 1, 2, ink);
}

export function flower(picture: Bitmap, x: number, y: number, petals: Ink): void {
  picture
    .rect(x, y, 1, 4, GROUND[1])
    .rect(x - 1, y, 3, 1, petals)
    .rect(x, y - 1, 1, 3, petals)
    .dot(x, y, YELLOW[2]);
}

/** A young plant with no crop on it yet. */
export const stalk = cached((size: number): Bitmap => {
  const art = new Bitmap(size, size);
  const middle = size / 2;
  for (const [index, side] of [-1, 1, -1, 1].entries()) {
    const [x, y] = [middle + side * size * (0.26 - index * 0.03), size * (0.7 - index * 0.17)];
    art.oval(x, y, size * 0.21, size * 0.13, LIME[2]).oval(x + side, y - 1, size * 0.16, size * 0.08, LIME[3]);
  }
  return art.rect(middle - 1, size * 0.25, 2, size, LIME[1]).outlined(GREEN[0]);
});
