// The chore of eating until full.

import type { Item } from "../../content/world.ts";
import { collect, type FindSkill } from "../finds/finds.ts";
import { dishOfTheDay } from "../kernel/dish-effect.ts";
import { MAX_ENERGY } from "../kernel/energy.ts";
import { type Game, record } from "../kernel/game.ts";
import { refuse } from "../kernel/refusal.ts";
import { energyFor, strokesLeft } from "../kernel/work.ts";
import { salePrice, saleTotal } from "../shop/prices.ts";
import { appetiteLeft, hungerOf } from "./appetite.ts";
import { consume, effectOf, isNourishing, refuseAsSated } from "./eating.ts";
import { sparesOf } from "./spares.ts";

/** What a whole day's energy costs in bread. A meal that would sell for more is shown before it is eaten. */
const DEAR_MEAL_GOLD = 200;

export interface Meal {
  readonly courses: readonly { readonly item: Item; readonly count: number }[];
  readonly energy: number;
  /** What the shop would pay for it. */
  readonly gold: number;
}

function worthPerEnergy({ price = 0, energy = 1 }: Item): number {
  return price / energy;
}

/** Spare food, with what gives most energy for its worth first. A cheap meal is not topped up into a dear one. */
export function planMeal(game: Game, mostGoldPerEnergy = Number.POSITIVE_INFINITY): Meal {
  const larder = sparesOf(game, (item) => isNourishing(item) && worthPerEnergy(item) <= mostGoldPerEnergy);
  larder.sort((a, b) => worthPerEnergy(a.item) - worthPerEnergy(b.item));

  const hunger = hungerOf(game);
  const courses: Meal["courses"][number][] = [];
  let energy = 0;
  let gold = 0;
  for (const { item, count: spare } of larder) {
    const effect = effectOf(game, item) ?? 1;
    const count = Math.min(spare, Math.ceil((hunger - energy) / effect));
    if (count <= 0) continue;
    const worth = saleTotal(game, item, count);
    if (courses.length > 0 && gold <= DEAR_MEAL_GOLD && gold + worth > DEAR_MEAL_GOLD) break;
    courses.push({ item, count });
    energy += count * effect;
    gold += worth;
  }
  return { courses, energy: Math.min(energy, hunger), gold };
}

/** A meal that pays for itself in this work. Food as cheap as bread always does. */
export function planMealFor(game: Game, skill: FindSkill, find: Item): Meal {
  const earnedPerEnergy = (salePrice(game, find) ?? 0) / energyFor(game, skill);
  return planMeal(game, Math.max(earnedPerEnergy, DEAR_MEAL_GOLD / MAX_ENERGY));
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

/** Eats, and then works until tired. `agreedGold` is the meal's worth as the button showed it. */
export function eatAndCollect(game: Game, skill: FindSkill, find: Item, agreedGold: number): void {
  const meal = planMealFor(game, skill, find);
  if (isTooDear(meal, agreedGold)) refuse("stale");
  eatMeal(game, meal);
  collect(game, skill, find, strokesLeft(game, skill));
}
