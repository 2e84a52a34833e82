// The page's pictures, drawn with the same inks and scenery as the game's pictures in Discord.
import { cabin } from "../../pictures/art/buildings.ts";
import { stalk, treeArt } from "../../pictures/art/plants.ts";
import { fence } from "../../pictures/art/props.ts";
import { countryside } from "../../pictures/backdrops/distance.ts";
import { starfield } from "../../pictures/backdrops/sky.ts";
import { paletteOf } from "../../pictures/light.ts";
import { Bitmap } from "../../pictures/pixels/bitmap.ts";
import {
  BLUE,
  CLEAR,
  LIME,
  LIT,
  ORANGE,
  PINK,
  type Ramp,
  RED,
  SAND,
  SKIN,
  SNOW,
  SOIL,
  WHITE,
  WOOD,
  YELLOW,
} from "../../pictures/pixels/inks.ts";
import { FIELD, UNITS_PER_PIXEL } from "../../services/arcade/field.ts";

export const VIEW_WIDTH = FIELD.width / UNITS_PER_PIXEL;
export const VIEW_HEIGHT = FIELD.height / UNITS_PER_PIXEL;
const HORIZON = 112;
const FENCE_Y = 116;

const palette = paletteOf({ sky: { season: "primavera", weather: "sol", hour: 20 } });

/** What is `LIT` keeps its own colours in the night. */
export function toCanvas(art: Bitmap, light = LIT): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width: art.width, height: art.height });
  const image = new ImageData(art.width, art.height);
  art.pixels.forEach((ink, at) => {
    const colour = (ink | light) * 3;
    if (ink !== CLEAR) image.data.set([...palette.subarray(colour, colour + 3), 255], at * 4);
  });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

function background(): Bitmap {
  const moon = new Bitmap(14, 14).oval(7, 7, 7, 7, SAND[3]).oval(11, 5, 6, 6, CLEAR);
  const land = new Bitmap(VIEW_WIDTH, VIEW_HEIGHT)
    .stamp(starfield(), 0, 0)
    .stamp(moon, 258, 8, LIT)
    .stamp(countryside("farm", "primavera", HORIZON), 0, 0)
    .place(cabin(0), 36, FENCE_Y + 6)
    .place(treeArt(52), 252, FENCE_Y + 6)
    .rect(4, FENCE_Y + 10, VIEW_WIDTH - 8, 80, SOIL[3]);
  for (let y = FENCE_Y + 24; y < VIEW_HEIGHT - 8; y += 16) {
    land.rect(4, y - 2, VIEW_WIDTH - 8, 4, SOIL[2]);
    for (let x = 19; x < VIEW_WIDTH - 8; x += 18) land.place(stalk(8), x, y + 1);
  }
  for (const x of [1, VIEW_WIDTH - 5])
    land.rect(x, FENCE_Y, 4, VIEW_HEIGHT, WOOD[2]).rect(x + 1, FENCE_Y, 2, VIEW_HEIGHT, WOOD[4]);
  return land.stamp(fence(VIEW_WIDTH), 0, FENCE_Y).stamp(fence(VIEW_WIDTH), 0, VIEW_HEIGHT - 11);
}

const withMirror = (leftHalf: string): string => leftHalf + [...leftHalf].reverse().join("");

function symmetric(leftHalves: readonly string[], legend: Record<string, number>): Bitmap {
  return Bitmap.fromRows(leftHalves.map(withMirror), legend).outlined();
}

const LOCUST_HEAD = ["....dllm", "...deeml", "...dekml", "....dmmm", "...d.dmk", "..d...d."];
const LOCUST_BACKS = [
  ["ww.....d", "wvw...dm", "wvvw..ml", ".wvvwdml", ".dwvvmmm", "d.dwwmll", "d..ddmmm"],
  [".......d", "......dm", "..d...ml", ".d.d.dml", ".dwwwmmm", "wvvvvmll", ".wwwdmmm"],
];

function locust(ramp: Ramp): Bitmap[] {
  const legend = { d: ramp[1], m: ramp[3], l: ramp[4], w: SNOW[3], v: SNOW[1], e: WHITE, k: RED[1] };
  return LOCUST_BACKS.map((back) => symmetric([...back, ...LOCUST_HEAD], legend));
}

const FARMER_BACK = [
  "....w.",
  "....wr",
  ".....w",
  "...yyy",
  "..yyYY",
  "..rrrr",
  "yyYYYY",
  "oyyyyy",
  ".soooo",
  ".srbrr",
  ".rrbrr",
  "..bbbb",
  "..bBBB",
  "..bbbb",
];
const STRIDES = [
  ["..bb....bb..", "..ww....ww.."],
  ["..ww....bb..", "........ww.."],
  ["..bb....ww..", "..ww........"],
];

function farmer(legs: readonly string[]): Bitmap {
  const legend = {
    w: WOOD[3],
    r: RED[3],
    y: YELLOW[3],
    Y: YELLOW[5],
    o: YELLOW[1],
    s: SKIN[3],
    b: BLUE[3],
    B: BLUE[4],
  };
  return Bitmap.fromRows([...FARMER_BACK.map(withMirror), ...legs], legend).outlined();
}

const pictures = (frames: readonly Bitmap[]): HTMLCanvasElement[] => frames.map((frame) => toCanvas(frame));

export const BACKGROUND = toCanvas(background(), 0);
export const FARMER = pictures(STRIDES.map(farmer));
/** Wing beats, by the life that a locust has left, from 1. */
export const LOCUSTS = [ORANGE, YELLOW, LIME].map((ramp) => pictures(locust(ramp)));
export const STRUCK_LOCUST = pictures(locust(LIME).map((frame) => frame.recoloured(() => WHITE)));
export const SHIELDED_LOCUST = pictures(locust(SNOW));
export const KERNEL = toCanvas(symmetric([".Y", "yY", "yY", "yy", ".o"], { y: YELLOW[3], Y: YELLOW[5], o: ORANGE[3] }));
export const SPIT = toCanvas(
  symmetric(["..p", "..p", ".pp", "ppP", "pPW", "pPP", ".pp"], { p: PINK[3], P: PINK[4], W: WHITE }),
);

export const HEART = symmetric([".rr.", "rRrr", "rrrr", "drrr", ".drr", "..dr", "...d"], {
  r: RED[3],
  R: RED[5],
  d: RED[2],
});
export const PAUSE_ICON = symmetric(Array(8).fill("ww.."), { w: WOOD[4] });
export const SOUND_ICON = Bitmap.fromRows(
  ["...w...w.", "..ww.w..w", "wwww..w.w", "wwww..w.w", "wwww..w.w", "wwww..w.w", "..ww.w..w", "...w...w."],
  { w: WOOD[1] },
);
