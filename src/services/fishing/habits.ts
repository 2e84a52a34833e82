// What each species does on the line, and which of that a campaign has seen.
import { z } from "zod";
import { ANGLER_MOVES, type AnglerMove, FISH_SIGNS, type FishSign } from "../../content/schema/fishing.ts";
import type { Item } from "../../content/world.ts";
import type { Game } from "../kernel/game.ts";
import { definePart, entryIn } from "../kernel/parts.ts";
import { derivedDice, pick, shuffled } from "../kernel/random.ts";

const HABITS_BY_DEFAULT = 2;

export interface Habit {
  readonly sign: FishSign;
  readonly answer: AnglerMove;
}

const signsSeen = definePart("fishHabits", z.record(z.string(), z.array(z.enum(FISH_SIGNS))), {}, "ignore");

/** A fish whose pack gives it none has habits that follow from its id, the same for everybody. */
export function habitsOf({ id, habits }: Item): Habit[] {
  if (habits) return FISH_SIGNS.flatMap((sign) => (habits[sign] ? [{ sign, answer: habits[sign] }] : []));
  const dice = derivedDice(0, `habits:${id}`, 0);
  const signs = shuffled(dice, FISH_SIGNS).slice(0, HABITS_BY_DEFAULT);
  return signs.map((sign) => ({ sign, answer: pick(dice, ANGLER_MOVES) ?? "puxar" }));
}

export function hasLearned({ save }: Game, fish: Item, sign: FishSign): boolean {
  return entryIn(signsSeen.read(save), fish.id)?.includes(sign) ?? false;
}

export function learn({ save }: Game, fish: Item, sign: FishSign): void {
  const seen = signsSeen.read(save);
  signsSeen.write(save, { ...seen, [fish.id]: [...(entryIn(seen, fish.id) ?? []), sign] });
}
