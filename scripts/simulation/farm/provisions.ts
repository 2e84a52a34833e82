// Selling, shopping and eating.
import type { ItemKind } from "../../../src/content/vocabulary.ts";
import type { Item } from "../../../src/content/world.ts";
import { appetiteLeft, hungerOf } from "../../../src/services/bag/appetite.ts";
import { consume, effectOf } from "../../../src/services/bag/eating.ts";
import { TIRED } from "../../../src/services/kernel/energy.ts";
import { fightOf } from "../../../src/services/kernel/fight.ts";
import type { Game } from "../../../src/services/kernel/game.ts";
import { countOf, heldItems } from "../../../src/services/kernel/inventory.ts";
import { salePrice } from "../../../src/services/shop/prices.ts";
import { buy, mostAffordable, sell, type Ware, wareOf } from "../../../src/services/shop/shop.ts";
import type { Farmhand } from "./farmhand.ts";

const NEVER_SOLD: readonly ItemKind[] = ["food", "seed", "supply"];
const BREAD = "pao";

export function worthOf(game: Game, id: string): number {
  return salePrice(game, game.world.items.require(id)) ?? 0;
}

export function sellSpare(hand: Farmhand): void {
  for (const item of heldItems(hand.game)) {
    const count = hand.spare(item.id);
    if (count > 0 && item.price && !NEVER_SOLD.includes(item.kind)) hand.tap((game) => sell(game, item, count));
  }
}

/** As many as stock and gold allow. */
export function buyUpTo(hand: Farmhand, ware: Ware, wanted: number): boolean {
  const count = Math.min(wanted, mostAffordable(hand.game, ware));
  return count > 0 && hand.tap((game) => buy(game, ware.item, count));
}

function spareDish(hand: Farmhand): Item | undefined {
  return heldItems(hand.game).find((item) => item.kind === "food" && hand.spare(item.id) > 0);
}

/** Buys bread for what is left of the day's appetite. The frugal do so only if it `isNeeded`. */
export function buyFood(hand: Farmhand, isNeeded = false): void {
  const { game } = hand;
  const ware = wareOf(game, BREAD);
  if (!ware || (hand.strategy.isFrugal && !isNeeded)) return;
  const loaves = Math.ceil(appetiteLeft(game) / (effectOf(game, ware.item) ?? 1)) - countOf(game, BREAD);
  if (mostAffordable(game, ware) < loaves) sellSpare(hand);
  buyUpTo(hand, ware, loaves);
}

/** Eats once energy is down to `low`, and says whether there is enough to go on. */
export function refuel(hand: Farmhand, low = TIRED): boolean {
  while (hand.game.save.energy <= low && appetiteLeft(hand.game) > 0) {
    if (!spareDish(hand) && !fightOf(hand.game)) buyFood(hand);
    const dish = spareDish(hand);
    if (!dish) break;
    const fitting = Math.floor(hungerOf(hand.game) / (effectOf(hand.game, dish) ?? 1));
    const count = Math.min(hand.spare(dish.id), Math.max(1, fitting));
    if (!hand.tap((game) => consume(game, dish, count, { keepsEffect: true }))) break;
  }
  return hand.game.save.energy > TIRED && !hand.isLate;
}
