import { dropWarnings, notify } from "./notices.ts";
import type { Save } from "./save.ts";

export const MAX_ENERGY = 100;
export const ENERGY_AFTER_PASSING_OUT = 50;
export const TIRED = 10;
const EXHAUSTED = 5;

export function isTired(save: Save): boolean {
  return save.energy <= TIRED;
}

export function isExhausted(save: Save): boolean {
  return save.energy <= EXHAUSTED;
}

/** Keeps energy within 1..100, warns on the way down, and returns the change that was really made. */
export function changeEnergy(save: Save, change: number): number {
  const before = save.energy;
  save.energy = Math.max(1, Math.min(MAX_ENERGY, before + change));
  const fellTo = (threshold: number): boolean => before > threshold && save.energy <= threshold;
  if (fellTo(EXHAUSTED)) {
    dropWarnings(save, ["tired"]);
    notify(save, { kind: "exhausted" });
  } else if (fellTo(TIRED)) {
    notify(save, { kind: "tired" });
  } else if (change > 0 && !isExhausted(save)) {
    dropWarnings(save, isTired(save) ? ["exhausted"] : ["tired", "exhausted"]);
  }
  return save.energy - before;
}
