// Scenery only looks random: the same numbers always give the same blade of grass.

/** From 0 up to 1. */
export function noise(x: number, y = 0): number {
  let mixed = Math.imul(x + 17, 0x27d4eb2d) ^ Math.imul(y + 31, 0x165667b1);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
}

/** A rolling line from -1 to 1, for hills and shores. */
export function swell(x: number, seed: number): number {
  return 0.6 * Math.sin(x + seed) + 0.3 * Math.sin(x * 2.3 + seed * 3) + 0.1 * Math.sin(x * 5.1 + seed * 7);
}

export type Rectangle = readonly [x: number, y: number, width: number, height: number];

/** Visits `count` points strewn over an area, from the back to the front. */
export function scatter(
  count: number,
  [left, top, width, height]: Rectangle,
  visit: (x: number, y: number, index: number) => void,
  seed = count,
): void {
  for (let index = 0; index < count; index++) {
    const y = top + Math.floor(((index + noise(seed, index)) / count) * height);
    visit(left + Math.floor(noise(index, seed + 1000) * width), y, index);
  }
}

/** Takes from a list in turn, starting over at its end. */
export function inTurn<Choice>(choices: readonly [Choice, ...Choice[]], index: number): Choice {
  return choices[index % choices.length] ?? choices[0];
}
