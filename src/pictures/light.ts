import { NIGHTFALL_HOUR, type Season, type Weather } from "../content/vocabulary.ts";
import { FIXED_COLOURS, LIT, parseColours, type Rgb } from "./pixels/inks.ts";
import type { Sky } from "./scene.ts";

/** What decides a picture's colours. Indoors, only the windows show the hour. */
export interface Light {
  sky: Sky;
  indoors?: boolean;
}

/** For scenes that have no clock. */
export const FAIR_DAY: Sky = { season: "primavera", weather: "sol", hour: 11 };

const NATURE: Record<Season, { ground: string; leaf: string }> = {
  primavera: { ground: "2f6138 468243 62a54c 7bbd58 97d068 bde58a", leaf: "1b4332 266440 378a48 54ad52 82cd63 b9e884" },
  verao: { ground: "33591f 4f7f28 6fa032 8cb93c aacd4e d0e374", leaf: "143826 1c552c 297533 3f9638 6ab843 a5d95b" },
  outono: { ground: "5c4a24 80692c a38c3a bfa648 d4be5e e9d987", leaf: "54231f 8a3423 b9502a dd7a2f f0a53f fbd16a" },
  inverno: { ground: "4f7074 73979a 9bbcb6 bad5cc d6e8e1 f2faf7", leaf: "1d3a40 2b5556 42766f 6b9c90 b3d3cb eef8f6" },
};

type Rgbs = readonly Rgb[];

/** The sky from its top to the horizon, and the colour that its light multiplies the land by. */
const DAYLIGHT = [
  { hour: 6, sky: "6a74c0 8f86c8 c795c0 f2a9ab ffc79c ffe5a8", tint: "f8e2dc" },
  { hour: 8, sky: "54a2e6 6cb4ee 88c6f2 a8d8f4 c9e7f2 edf3df", tint: "fff8ec" },
  { hour: 12, sky: "3b97ea 52aaf2 6cbcf7 8acdfa aaddfc cdeefd", tint: "ffffff" },
  { hour: 16, sky: "4a94dc 66a8e4 88bce6 b0d0e2 d8e0d4 f7e8bc", tint: "fff2d8" },
  { hour: 18, sky: "4c4694 7a519f b55d9a ea7482 fc9c62 ffca66", tint: "f7ccb8" },
  { hour: 20, sky: "151a45 1c2358 262e6c 343a7e 47478c 625596", tint: "8292cc" },
  { hour: 26, sky: "090b24 0d1130 12183e 18204c 1f2a5a 283668", tint: "6678b8" },
] as const;

/** How far the sky fades to grey, and the colour that the clouds multiply everything by. */
const OVERCAST: Record<Weather, { grey: number; tint: string }> = {
  sol: { grey: 0, tint: "ffffff" },
  nublado: { grey: 0.75, tint: "e9ecf2" },
  chuva: { grey: 0.85, tint: "c6d2e6" },
  tempestade: { grey: 0.9, tint: "a0a9c8" },
  geada: { grey: 0.4, tint: "eef6ff" },
};

const WHITE: Rgb = [255, 255, 255];
const LAMP: Rgb = [255, 214, 150];
/** Added to the land at night, so that it turns blue and not muddy. */
const MOONLIGHT: Rgb = [0, 8, 30];
const LAMPLIT_ROOM: Rgb = [244, 218, 200];
const DAY_GLASS: Rgb = [150, 212, 240];
const NIGHT_GLASS: Rgb = [255, 220, 110];

export function isDark({ hour }: Sky): boolean {
  return hour >= NIGHTFALL_HOUR;
}

function blend(one: Rgb, other: Rgb, combine: (one: number, other: number) => number): Rgb {
  return [combine(one[0], other[0]), combine(one[1], other[1]), combine(one[2], other[2])];
}

function mix(from: Rgb, to: Rgb, share: number): Rgb {
  return blend(from, to, (start, end) => start + (end - start) * share);
}

function mixAll(from: string, to: string, share: number): Rgbs {
  const targets = parseColours(to);
  return parseColours(from).map((colour, index) => mix(colour, targets[index] ?? colour, share));
}

function tinted(colours: Rgbs, tint: Rgb): Rgbs {
  return colours.map((colour) => blend(colour, tint, (value, by) => (value * by) / 255));
}

function daylightAt(hour: number): { sky: Rgbs; tint: Rgb } {
  const before = DAYLIGHT.findLast((moment) => moment.hour <= hour) ?? DAYLIGHT[0];
  const after = DAYLIGHT.find((moment) => moment.hour > hour) ?? before;
  const share = after === before ? 0 : (hour - before.hour) / (after.hour - before.hour);
  const [tint = WHITE] = mixAll(before.tint, after.tint, share);
  return { sky: mixAll(before.sky, after.sky, share), tint };
}

function faded(colour: Rgb, share: number): Rgb {
  const grey = (colour[0] + colour[1] + colour[2]) / 3;
  return mix(colour, [grey * 0.92, grey, grey * 1.1], share);
}

/** The red, green and blue of all 256 inks, in the order that `inks.ts` numbers them. */
export function paletteOf({ sky, indoors }: Light): Uint8ClampedArray {
  const dark = isDark(sky);
  const daylight = daylightAt(sky.hour);
  const overcast = OVERCAST[sky.weather];
  const [cloudTint = WHITE] = parseColours(overcast.tint);
  const air = tinted(daylight.sky, cloudTint).map((colour) => faded(colour, overcast.grey));
  // Clouds take little from a night that is already dark, or the farm could not be read.
  const [outdoorTint = WHITE] = tinted([daylight.tint], mix(cloudTint, WHITE, dark ? 0.7 : 0));
  const indoorTint = dark ? LAMPLIT_ROOM : WHITE;
  const { ground, leaf } = NATURE[sky.season];
  const frost = sky.weather === "geada" ? 0.6 : 0;
  const nature = parseColours(`${ground} ${leaf}`).map((colour, index) =>
    mix(colour, WHITE, (frost * (index % 6)) / 6),
  );
  const glass = dark ? NIGHT_GLASS : DAY_GLASS;
  const land = tinted([...FIXED_COLOURS, ...nature], indoors ? indoorTint : outdoorTint).map((colour) =>
    dark && !indoors ? blend(colour, MOONLIGHT, (value, added) => value + added) : colour,
  );
  const lamplit = [...FIXED_COLOURS, ...tinted(nature, dark ? LAMP : WHITE)];

  const palette = new Uint8ClampedArray(256 * 3);
  for (const [index, colour] of [...land, ...air, glass].entries()) palette.set(colour, (index + 1) * 3);
  for (const [index, colour] of [...lamplit, ...air, glass].entries()) palette.set(colour, (LIT + index + 1) * 3);
  return palette;
}
