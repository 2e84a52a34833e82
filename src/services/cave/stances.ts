// A monster shows what it is about to do, and goes through its pattern over and over.
import type { Stance } from "../../content/schema/cave.ts";
import type { Monster } from "../../content/world.ts";
import { deedsDone } from "../kernel/deeds.ts";
import type { Fight } from "../kernel/fight.ts";
import type { Game } from "../kernel/game.ts";
import { between } from "../kernel/random.ts";

interface StanceRules {
  /** Added to the odds of striking into it. */
  readonly odds: number;
  /** The share of the damage that a defender takes. */
  readonly taken: number;
  /** What defending adds to the odds of the next strike. */
  readonly opening: number;
}

const RULES: Readonly<Record<Stance, StanceRules>> = {
  attack: { odds: 0, taken: 0.5, opening: 15 },
  heavy: { odds: -35, taken: 0.25, opening: 30 },
  guard: { odds: -35, taken: 0, opening: 10 },
  open: { odds: 20, taken: 0.5, opening: 5 },
};

export const WINS_TO_LEARN = 3;

/** Every fight opens with a plain attack. */
export function stanceOf({ monster: { pattern }, step }: Fight): Stance {
  return (step === null ? undefined : pattern[step % pattern.length]) ?? "attack";
}

export function stanceRules(fight: Fight): StanceRules {
  return RULES[stanceOf(fight)];
}

/** Whether this is a bad round to strike in, and a better one will come. */
export function isWorthWaitingOut(fight: Fight): boolean {
  return stanceRules(fight).odds < 0 && fight.monster.pattern.some((stance) => RULES[stance].odds >= 0);
}

/** A monster enters its pattern anywhere, so that no run of taps can be learnt by heart. */
export function nextStep({ save }: Game, { monster: { pattern }, step }: Fight): number {
  return step === null ? between(save, 0, pattern.length - 1) : (step + 1) % pattern.length;
}

export function knowsPattern(game: Game, monster: Monster): boolean {
  return deedsDone(game, `defeated:${monster.id}`) >= WINS_TO_LEARN;
}
