// The chore of selling all produce at once.
import type { ItemKind } from "../../content/vocabulary.ts";
import { type Spare, sparesOf } from "../bag/spares.ts";
import { type Game, record } from "../kernel/game.ts";
import { refuse } from "../kernel/refusal.ts";
import { saleTotal } from "./prices.ts";
import { sellBag } from "./shop.ts";

/** Food, seeds and building materials stay, and so do geodes, which are for opening. */
const PRODUCE: readonly ItemKind[] = ["crop", "forage", "fish", "ore", "animal", "artisan", "loot"];

export interface ProduceSale {
  /** The most valuable first. */
  readonly lots: readonly (Spare & { readonly gold: number })[];
  readonly spared: readonly Spare[];
  readonly gold: number;
}

export function planProduceSale(game: Game): ProduceSale {
  const produce = sparesOf(game, ({ kind, price, holds }) => PRODUCE.includes(kind) && price !== undefined && !holds);
  const lots = produce
    .filter(({ count }) => count > 0)
    .map((spare) => ({ ...spare, gold: saleTotal(game, spare.item, spare.count) }))
    .sort((a, b) => b.gold - a.gold);
  return {
    lots,
    spared: produce.filter(({ kept }) => kept > 0),
    gold: lots.reduce((total, lot) => total + lot.gold, 0),
  };
}

/** `agreedGold` is the total of the preview that the player saw. */
export function sellProduce(game: Game, agreedGold: number): void {
  const { lots, gold } = planProduceSale(game);
  if (gold !== agreedGold || lots.length === 0) refuse("stale");
  const count = sellBag(game, Object.fromEntries(lots.map((lot) => [lot.item.id, lot.count])), gold);
  record(game, "soldProduce", { count, gold });
}
