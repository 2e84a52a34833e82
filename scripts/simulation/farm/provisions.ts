// Selling, shopping and eating.
import type { ItemKind } from "../../../src/content/vocabulary.ts";
import type { Item } from "../../../src/content/world.ts";
import { eat, effectOf } from "../../../src/services/bag/eating.ts";
import { MAX_ENERGY, TIRED } from "../../../src/services/kernel/energy.ts";
import { fightOf } from "../../../src/services/kernel/fight.ts";
import type { Game } from "../../../src/services/kernel/game.ts";
import { heldItems } from "../../../src/services/kernel/inventory.ts";
import { buy, mostAffordable, salePrice, sell, type Ware, wareOf } from "../../../src/services/shop/shop.ts";
import type { Farmhand } from "./farmhand.ts";

const NEVER_SOLD: readonly ItemKind[] = ["food", "seed", "supply"];
const SHOP_FOOD = ["pao", "cafezinho"];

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

/** Buys the day's bread if it pays, or in any case if it `isNeeded`. */
export function buyFood(hand: Farmhand, isNeeded = false): void {
  if (hand.strategy.isFrugal && !isNeeded) return;
  for (const id of SHOP_FOOD) {
    const ware = wareOf(hand.game, id);
    if (!ware || ware.left === 0) continue;
    if (!isNeeded && ware.price >= (effectOf(hand.game, ware.item) ?? 0) * hand.energyWorth) continue;
    if (mostAffordable(hand.game, ware) < ware.left) sellSpare(hand);
    buyUpTo(hand, ware, ware.left);
  }
}

/** Eats once energy is down to `low`, and says whether there is enough to go on. */
export function refuel(hand: Farmhand, low = TIRED): boolean {
  while (hand.game.save.energy <= low) {
    if (!spareDish(hand) && !fightOf(hand.game)) buyFood(hand);
    const dish = spareDish(hand);
    if (!dish) break;
    const fitting = Math.floor((MAX_ENERGY - hand.game.save.energy) / (effectOf(hand.game, dish) ?? 1));
    const count = Math.min(hand.spare(dish.id), Math.max(1, fitting));
    if (!hand.tap((game) => eat(game, dish, count))) break;
  }
  return hand.game.save.energy > TIRED && !hand.isLate;
}
