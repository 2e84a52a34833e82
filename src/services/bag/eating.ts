import { phrase } from "../../content/phrase.ts";
import type { Item } from "../../content/world.ts";
import { dishOfTheDay, setDishOfTheDay } from "../kernel/dish-effect.ts";
import { changeEnergy } from "../kernel/energy.ts";
import { type Game, record } from "../kernel/game.ts";
import { exchange, heldItems, requireGoods, stack } from "../kernel/inventory.ts";
import { perk } from "../kernel/perks.ts";
import { refuse } from "../kernel/refusal.ts";
import { takeTurn } from "../kernel/turn.ts";
import { appetiteLeft, dailyAppetite, hungerOf, spendAppetite } from "./appetite.ts";

/** What eating one does to energy; undefined if it is not food. */
export function effectOf(game: Game, { energy }: Item): number | undefined {
  return energy !== undefined && energy > 0 ? Math.round(energy * (1 + perk(game, "meals") / 100)) : energy;
}

export function isNourishing({ energy = 0 }: Item): boolean {
  return energy > 0;
}

export function foodInHand(game: Game): Item[] {
  return heldItems(game).filter((item) => item.energy !== undefined);
}

export function refuseAsSated(game: Game): never {
  return appetiteLeft(game) === 0 ? refuse("noAppetite", { appetite: dailyAppetite(game) }) : refuse("alreadyFull");
}

/** Whether eating it would change the day's effect for another, or for more of the same. */
function bringsNewEffect(game: Game, { effect }: Item): boolean {
  const current = dishOfTheDay(game)?.effect;
  return effect !== undefined && (effect.perk !== current?.perk || effect.amount > current.amount);
}

/** Of good food, no more is eaten than it takes to fill up. At full energy, one dish is still worth its effect. */
function helpingsOf(game: Game, item: Item, energy: number, wanted: number): number {
  if (energy <= 0) return wanted;
  const fewest = appetiteLeft(game) > 0 && bringsNewEffect(game, item) ? 1 : 0;
  return Math.min(wanted, Math.max(fewest, Math.ceil(hungerOf(game) / energy)));
}

/** One course of a meal. */
export function consume(game: Game, item: Item, wanted: number, { keepsEffect }: { keepsEffect: boolean }): void {
  const energy = effectOf(game, item) ?? refuse("notFood", { item });
  const count = helpingsOf(game, item, energy, wanted);
  requireGoods(game, { items: { [item.id]: Math.max(1, count) } });
  if (count === 0) refuseAsSated(game);
  takeTurn(game);

  exchange(game, { give: { items: { [item.id]: count } } });
  const change = changeEnergy(game.save, Math.min(energy * count, hungerOf(game)));
  if (change > 0) spendAppetite(game, change);
  record(game, energy < 0 ? "ateBadly" : "ate", { food: stack(game, item.id, count), energy: Math.abs(change) });
  if (item.effect && !keepsEffect && bringsNewEffect(game, item)) {
    setDishOfTheDay(game, item);
    record(game, "dishEffect", { effect: phrase(`perk.${item.effect.perk}`, { amount: item.effect.amount }) });
  }
  if (count < wanted) record(game, "stopped", { done: count, wanted, why: phrase("why.sated") });
}

export function eat(game: Game, item: Item, wanted: number): void {
  consume(game, item, wanted, { keepsEffect: false });
  record(game, "appetiteLeft", { left: appetiteLeft(game) });
}
