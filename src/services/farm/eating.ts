import type { Item } from "../../content/world.ts";
import { type Game, record } from "../game.ts";
import { refuse } from "../refusal.ts";
import { changeEnergy, MAX_ENERGY } from "./energy.ts";
import { countOf, exchange, heldItems, stack } from "./inventory.ts";
import { isLocked } from "./locks.ts";
import { perk } from "./perks.ts";
import { takeTurn } from "./turn.ts";

/** What eating one does to energy; undefined if it is not food. */
export function effectOf(game: Game, { energy }: Item): number | undefined {
  return energy !== undefined && energy > 0 ? Math.round(energy * (1 + perk(game, "meals") / 100)) : energy;
}

export function foodInHand(game: Game): Item[] {
  return heldItems(game).filter((item) => item.energy !== undefined);
}

export function eat(game: Game, item: Item, count: number): void {
  const effect = effectOf(game, item) ?? refuse("notFood", { item });
  exchange(game, { give: { items: { [item.id]: count } } });
  takeTurn(game);
  const change = changeEnergy(game.save, effect * count);
  record(game, effect < 0 ? "ateBadly" : "ate", { food: stack(game, item.id, count), energy: Math.abs(change) });
}

/** Good food that is not locked, with what gives most energy for its worth first. */
export function spareFood(game: Game): Item[] {
  const worthPerEnergy = ({ price = 0, energy = 1 }: Item): number => price / energy;
  return foodInHand(game)
    .filter((item) => (item.energy ?? 0) > 0 && !isLocked(game, item))
    .sort((a, b) => worthPerEnergy(a) - worthPerEnergy(b));
}

export function eatUntilFull(game: Game): void {
  if (game.save.energy === MAX_ENERGY) refuse("alreadyFull");
  const larder = spareFood(game);
  if (larder.length === 0) refuse("noFood");
  for (const item of larder) {
    const needed = Math.ceil((MAX_ENERGY - game.save.energy) / (effectOf(game, item) ?? 1));
    if (needed > 0) eat(game, item, Math.min(needed, countOf(game, item.id)));
  }
}
