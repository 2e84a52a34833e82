// The chore of eating until full.
import type { Item } from "../../content/world.ts";
import { dishOfTheDay } from "../kernel/dish-effect.ts";
import { type Game, record } from "../kernel/game.ts";
import { refuse } from "../kernel/refusal.ts";
import { saleTotal } from "../shop/prices.ts";
import { appetiteLeft, hungerOf } from "./appetite.ts";
import { consume, effectOf, refuseAsSated } from "./eating.ts";
import { sparesOf } from "./spares.ts";

/** What a whole day's energy costs in bread. A meal that would sell for more is shown before it is eaten. */
const DEAR_MEAL_GOLD = 200;

export interface Meal {
  readonly courses: readonly { readonly item: Item; readonly count: number }[];
  readonly energy: number;
  /** What the shop would pay for it. */
  readonly gold: number;
}

/** Spare food, with what gives most energy for its worth first. */
export function planMeal(game: Game): Meal {
  const worthPerEnergy = ({ price = 0, energy = 1 }: Item): number => price / energy;
  const larder = sparesOf(game, ({ energy = 0 }) => energy > 0);
  larder.sort((a, b) => worthPerEnergy(a.item) - worthPerEnergy(b.item));

  const hunger = hungerOf(game);
  const courses: Meal["courses"][number][] = [];
  let energy = 0;
  let gold = 0;
  for (const { item, count: spare } of larder) {
    const effect = effectOf(game, item) ?? 1;
    const count = Math.min(spare, Math.ceil((hunger - energy) / effect));
    if (count <= 0) continue;
    courses.push({ item, count });
    energy += count * effect;
    gold += saleTotal(game, item, count);
  }
  return { courses, energy: Math.min(energy, hunger), gold };
}

/** `agreedGold` is the worth that the player was shown, if any. */
export function isTooDear({ gold }: Meal, agreedGold = 0): boolean {
  return gold > Math.max(DEAR_MEAL_GOLD, agreedGold);
}

/** The player did not pick these courses, so none takes the place of an effect that they have. */
export function eatMeal(game: Game, { courses }: Meal): void {
  if (hungerOf(game) === 0) refuseAsSated(game);
  if (courses.length === 0) refuse("noFood");
  for (const { item, count } of courses) consume(game, item, count, { keepsEffect: dishOfTheDay(game) !== undefined });
  record(game, "appetiteLeft", { left: appetiteLeft(game) });
}
