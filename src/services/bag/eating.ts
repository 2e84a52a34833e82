import { phrase } from "../../content/phrase.ts";
import type { Item } from "../../content/world.ts";
import { changeEnergy, MAX_ENERGY } from "../kernel/energy.ts";
import { type Game, record } from "../kernel/game.ts";
import { exchange, heldItems, requireGoods, stack } from "../kernel/inventory.ts";
import { perk } from "../kernel/perks.ts";
import { refuse } from "../kernel/refusal.ts";
import { takeTurn } from "../kernel/turn.ts";

/** What eating one does to energy; undefined if it is not food. */
export function effectOf(game: Game, { energy }: Item): number | undefined {
  return energy !== undefined && energy > 0 ? Math.round(energy * (1 + perk(game, "meals") / 100)) : energy;
}

export function foodInHand(game: Game): Item[] {
  return heldItems(game).filter((item) => item.energy !== undefined);
}

/** Of good food, no more is eaten than it takes to fill up. */
export function eat(game: Game, item: Item, wanted: number): void {
  const effect = effectOf(game, item) ?? refuse("notFood", { item });
  const hunger = MAX_ENERGY - game.save.energy;
  const count = effect > 0 ? Math.min(wanted, Math.ceil(hunger / effect)) : wanted;
  requireGoods(game, { items: { [item.id]: Math.max(1, count) } });
  if (count === 0) refuse("alreadyFull");
  takeTurn(game);

  exchange(game, { give: { items: { [item.id]: count } } });
  const change = changeEnergy(game.save, effect * count);
  record(game, effect < 0 ? "ateBadly" : "ate", { food: stack(game, item.id, count), energy: Math.abs(change) });
  if (count < wanted) record(game, "stopped", { done: count, wanted, why: phrase("why.sated") });
}
