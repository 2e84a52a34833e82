// Cooking for energy, and crafting for profit.
import type { Recipe } from "../../../src/content/world.ts";
import { craft } from "../../../src/services/bag/crafting.ts";
import { effectOf } from "../../../src/services/bag/eating.ts";
import { idleMachines } from "../../../src/services/bag/machines.ts";
import { isOnOffer } from "../../../src/services/finds/finds.ts";
import { meets } from "../../../src/services/kernel/conditions.ts";
import type { Game } from "../../../src/services/kernel/game.ts";
import { countOf } from "../../../src/services/kernel/inventory.ts";
import { energyFor } from "../../../src/services/kernel/work.ts";
import { mostAffordable, type Ware, wareOf } from "../../../src/services/shop/shop.ts";
import { fetch, make, sourcesOf } from "./errands.ts";
import type { Farmhand } from "./farmhand.ts";
import { itemsPerStroke } from "./labour.ts";
import { buyUpTo, worthOf } from "./provisions.ts";

const MACHINES_OF_A_KIND = 5;
const GROCERIES = ["sal", "acucar", "oleo", "farinha"];

function grocery(game: Game, id: string): Ware | undefined {
  return GROCERIES.includes(id) ? wareOf(game, id) : undefined;
}

/** In gold, with energy at what it would earn otherwise. Infinite if it cannot be bought or found right now. */
function costOf({ game, energyWorth }: Farmhand, id: string): number {
  const source = sourcesOf(game, id).find(({ spot }) => spot.item.id === id && isOnOffer(game, spot));
  if (!source) return grocery(game, id)?.price ?? Number.POSITIVE_INFINITY;
  return (energyWorth * energyFor(game, source.skill)) / itemsPerStroke(game, source.skill, source.spot.site);
}

function gainFromEating(hand: Farmhand, { id, ingredients, makes }: Recipe): number {
  const energy = makes * (effectOf(hand.game, hand.game.world.items.require(id)) ?? 0);
  const cost = Object.entries(ingredients).reduce((gold, [each, count]) => gold + costOf(hand, each) * count, 0);
  return energy * hand.energyWorth - cost;
}

/** The best dishes first, until the shop's groceries run out. */
export function cook(hand: Farmhand): void {
  const { game } = hand;
  const dishes = game.world.recipes.all
    .filter(({ id, when }) => game.world.items.require(id).kind === "food" && meets(game, when))
    .map((recipe) => ({ recipe, gain: gainFromEating(hand, recipe) }))
    .filter(({ gain }) => gain > 0)
    .sort((a, b) => b.gain - a.gain);
  for (const { recipe } of dishes) {
    const wares = Object.keys(recipe.ingredients).flatMap((id) => grocery(hand.game, id) ?? []);
    const batches = Math.min(...wares.map((ware) => mostAffordable(hand.game, ware)));
    if (batches > 0 && wares.length > 0) make(hand, recipe, batches);
  }
}

function batchesFromSpare(hand: Farmhand, { ingredients }: Recipe): number {
  const atHand = (id: string): number => hand.spare(id) + (grocery(hand.game, id)?.left ?? 0);
  return Math.min(...Object.entries(ingredients).map(([id, count]) => Math.floor(atHand(id) / count)));
}

function marginOf(game: Game, { id, ingredients, makes }: Recipe): number {
  const cost = (each: string): number => grocery(game, each)?.price ?? worthOf(game, each);
  return Object.entries(ingredients).reduce(
    (gold, [each, count]) => gold - cost(each) * count,
    makes * worthOf(game, id),
  );
}

/** Turns spare goods into artisan goods that sell for more. A farmer builds the machines that this asks for. */
export function addValue(hand: Farmhand): void {
  for (const recipe of hand.game.world.recipes.all) {
    const { game } = hand;
    if (game.world.items.require(recipe.id).kind !== "artisan" || batchesFromSpare(hand, recipe) === 0) continue;
    if (!meets(game, recipe.when) || marginOf(game, recipe) <= 0) continue;
    const { machine } = recipe;
    const mayBuild = machine && hand.strategy.farms && countOf(game, machine) < MACHINES_OF_A_KIND;
    if (mayBuild && hand.isFirstTimeToday(machine)) fetch(hand, machine, 1);
    const batches = Math.min(batchesFromSpare(hand, recipe), machine ? idleMachines(hand.game, machine) : Infinity);
    if (batches === 0) continue;
    for (const [id, count] of Object.entries(recipe.ingredients)) {
      const ware = grocery(hand.game, id);
      if (ware) buyUpTo(hand, ware, count * batches - hand.spare(id));
    }
    hand.tap((draft) => craft(draft, recipe, batches));
  }
}
