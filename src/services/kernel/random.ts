import { uniformFloat32 } from "pure-rand/distribution/uniformFloat32";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

/** Holds a generator's state: a save, or a throw-away from `derivedDice`. */
export interface Dice {
  random: readonly number[];
}

/** From 0 up to, but not including, 1. */
export function roll(dice: Dice): number {
  const generator = xoroshiro128plusFromState(dice.random);
  const rolled = uniformFloat32(generator);
  dice.random = generator.getState();
  return rolled;
}

export function chance(dice: Dice, percent: number): boolean {
  return roll(dice) * 100 < percent;
}

/** How many times a chance comes up, where each whole 100 is once for sure. */
export function timesOutOf(dice: Dice, percent: number): number {
  return Math.floor(percent / 100) + (percent % 100 > 0 && chance(dice, percent % 100) ? 1 : 0);
}

/** Both ends included. */
export function between(dice: Dice, lowest: number, highest: number): number {
  return lowest + Math.floor(roll(dice) * (highest - lowest + 1));
}

export function pick<T>(dice: Dice, choices: readonly T[]): T | undefined {
  return choices[between(dice, 0, choices.length - 1)];
}

export function pickWeighted<T>(dice: Dice, weighted: readonly (readonly [T, number])[]): T | undefined {
  let left = roll(dice) * weighted.reduce((total, [, weight]) => total + weight, 0);
  return weighted.find(([, weight]) => {
    left -= weight;
    return left < 0;
  })?.[0];
}

export function shuffled<T>(dice: Dice, choices: readonly T[]): T[] {
  const left = [...choices];
  return choices.flatMap(() => left.splice(between(dice, 0, left.length - 1), 1));
}

function scramble(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

function mixIn(bits: number, text: string): number {
  let mixed = bits;
  for (let at = 0; at < text.length; at++) mixed = scramble(mixed + text.charCodeAt(at));
  return mixed;
}

/** 32 bits, unsigned. Saves hold these, so the method never changes. */
export function hashOf(text: string): number {
  return mixIn(0, text) >>> 0;
}

/**
 * Dice that always roll the same for the same seed, purpose and number (a day, say), so what they decide need
 * not be stored. The inputs are scrambled because the generator's first rolls follow its state closely.
 */
export function derivedDice(seed: number, purpose: string, number: number): Dice {
  const bits = mixIn(scramble(seed ^ scramble(number)), purpose);
  return { random: [1, 2, 3, 4].map((word) => scramble(bits + Math.imul(word, 0x9e3779b9))) };
}
