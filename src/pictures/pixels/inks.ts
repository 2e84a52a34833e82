// Every pixel is an ink: an index into one palette. That makes emoji and drawn art look alike, and it lets the
// season and the hour recolour a picture without drawing it again.

export type Ink = number;
/** Six shades of one hue, darkest first. */
export type Ramp = readonly [Ink, Ink, Ink, Ink, Ink, Ink];
export type Rgb = readonly [number, number, number];

const SHADES = 6;

export const CLEAR: Ink = 0;
/** Glass: blue by day and lamplit at night. */
export const WINDOW: Ink = 127;
/** Added to an ink that the hour's light must leave alone: panels, flames, whatever a lamp shines on. */
export const LIT = 128;

export function parseColours(colours: string): Rgb[] {
  return colours.split(" ").map((colour) => {
    const value = Number.parseInt(colour.replace("#", ""), 16);
    return [(value >> 16) & 255, (value >> 8) & 255, value & 255];
  });
}

const fixedColours: Rgb[] = [];

function rampFrom(first: Ink): Ramp {
  return [first, first + 1, first + 2, first + 3, first + 4, first + 5];
}

function fixedRamp(colours: string): Ramp {
  const ramp = rampFrom(fixedColours.length + 1);
  fixedColours.push(...parseColours(colours));
  return ramp;
}

export const NIGHT = fixedRamp("14101f 221a33 2e2747 3d3a5e 524f7a 6f6c99");
export const STONE = fixedRamp("33313b 4d4b57 6b6975 8c8a94 b0aeb5 d3d1d4");
export const SNOW = fixedRamp("6f86a8 8fa6c4 b0c6dc d0e0ee e9f1f7 ffffff");
export const WOOD = fixedRamp("38201c 573222 7a492b 9e6538 c2884d dfae6c");
export const SOIL = fixedRamp("2b1b1e 432a26 5c3b2e 7a5139 976b47 b38a5e");
export const SAND = fixedRamp("9c7c4e bb9a62 d6b87c e9d29a f6e6bb fff6dc");
export const SKIN = fixedRamp("6d4534 a56953 c68863 e5a97e f7c59f ffdfc4");
export const RED = fixedRamp("541626 8a1f30 c02b37 ee3a34 f8685a ff9d8a");
export const CLAY = fixedRamp("5a2a25 853b2b ad5434 cc7443 e39a5e f2c08a");
export const ORANGE = fixedRamp("7d3410 b04a14 e8621e ff822d ffa04a ffc37d");
export const YELLOW = fixedRamp("9a5f14 d98f1b ffb02e fcca3c ffe45e fff6ab");
export const LIME = fixedRamp("2f5a1e 44871f 62ad2a 86d72f b0e659 daf59a");
export const GREEN = fixedRamp("123329 1a4f36 227044 269655 17c769 7fe6a0");
export const TEAL = fixedRamp("123c4a 17606b 1e8a8c 2db5a9 68d9c3 b2f2e0");
export const WATER = fixedRamp("1b3f73 1c5fa0 1f82c9 2ea8ea 6ccbf7 b5e6ff");
export const BLUE = fixedRamp("1e2258 2b3584 3c4fb5 5372de 7d9df2 b0c4ff");
export const PURPLE = fixedRamp("321b41 533566 73459c 955fcb b88ae6 dcbdf7");
export const PINK = fixedRamp("6b1446 b01355 ea1c6a ff5c9e ff93bd ffc9dd");

/** The colours of the ramps above, from ink 1 on. */
export const FIXED_COLOURS: readonly Rgb[] = fixedColours;

/** The same as a PNG's palette, for art that no light falls on. */
export const FIXED_PALETTE = Uint8Array.from([0, 0, 0, ...fixedColours.flat()]);

// These three take their colours from the season and the hour.
export const GROUND = rampFrom(fixedColours.length + 1);
export const LEAF = rampFrom(GROUND[5] + 1);
export const SKY = rampFrom(LEAF[5] + 1);

export const OUTLINE = SOIL[0];
export const WHITE = SNOW[5];

/** Moves along the ink's ramp, stopping at either end. */
export function shade(ink: Ink, steps: number): Ink {
  const plain = ink % LIT;
  if (plain === CLEAR || plain === WINDOW) return ink;
  const position = (plain - 1) % SHADES;
  return ink - position + Math.max(0, Math.min(SHADES - 1, position + steps));
}

/** Filled as colours are met, at five bits a channel. */
const nearestInks = new Uint8Array(1 << 15);

export function nearestInk(red: number, green: number, blue: number): Ink {
  const key = ((red >> 3) << 10) | ((green >> 3) << 5) | (blue >> 3);
  const known = nearestInks[key];
  if (known) return known;
  // Measured from the middle of the key's range, so that the answer does not depend on which colour came first.
  const [r, g, b] = [(red & ~7) + 4, (green & ~7) + 4, (blue & ~7) + 4];
  const distances = FIXED_COLOURS.map((to) => 3 * (to[0] - r) ** 2 + 4 * (to[1] - g) ** 2 + 2 * (to[2] - b) ** 2);
  const ink = distances.indexOf(Math.min(...distances)) + 1;
  nearestInks[key] = ink;
  return ink;
}

/** The ink closest to a colour written as "#3f7fd0". */
export function inkOf(colour: string): Ink {
  const [rgb = [0, 0, 0]] = parseColours(colour);
  return nearestInk(...rgb);
}

/** A washed-out ink of about the same brightness, for what is locked or spent. */
export function greyed(ink: Ink): Ink {
  return shade(STONE[1], Math.min(3, ((ink % LIT) - 1) % SHADES));
}
