// Cooking for a dish's effect, and crafting for profit.
import type { Recipe } from "../../../src/content/world.ts";
import { appetiteLeft } from "../../../src/services/bag/appetite.ts";
import { craft } from "../../../src/services/bag/crafting.ts";
import { eat } from "../../../src/services/bag/eating.ts";
import { idleMachines } from "../../../src/services/bag/machines.ts";
import { type FindSkill, isOnOffer } from "../../../src/services/finds/finds.ts";
import { meets } from "../../../src/services/kernel/conditions.ts";
import type { Game } from "../../../src/services/kernel/game.ts";
import { countOf } from "../../../src/services/kernel/inventory.ts";
import { energyFor, extraPercent } from "../../../src/services/kernel/work.ts";
import { type Ware, wareOf } from "../../../src/services/shop/shop.ts";
import { fetch, make, sourcesOf } from "./errands.ts";
import type { Farmhand } from "./farmhand.ts";
import { energyWorthAt, itemsPerStroke } from "./labour.ts";
import { buyUpTo, worthOf } from "./provisions.ts";

const MACHINES_OF_A_KIND = 5;
const GROCERIES = ["sal", "acucar", "oleo", "farinha"];

function grocery(game: Game, id: string): Ware | undefined {
  return GROCERIES.includes(id) ? wareOf(game, id) : undefined;
}

/** In gold, with energy at what it would earn otherwise. Infinite if it cannot be had right now. */
function costOf(hand: Farmhand, id: string, count: number, energyWorth: number): number {
  const { game } = hand;
  if (hand.spare(id) >= count) return count * worthOf(game, id);
  const source = sourcesOf(game, id).find(({ spot }) => spot.item.id === id && isOnOffer(game, spot));
  if (!source) return count * (grocery(game, id)?.price ?? Number.POSITIVE_INFINITY);
  return (count * energyWorth * energyFor(game, source.skill)) / itemsPerStroke(game, source.skill, source.spot.site);
}

/** The share by which a dish's effect raises what a skill's work brings. */
function boostFrom(game: Game, { id }: Recipe, skill: FindSkill): number {
  const { effect } = game.world.items.require(id);
  if (effect?.perk === `yield-${skill}`) return effect.amount / (100 + extraPercent(game, skill));
  return effect?.perk === `ease-${skill}` ? effect.amount / (energyFor(game, skill) - effect.amount) : 0;
}

/** Cooks and eats the dish that adds most to today's work, if any adds more than it costs. */
export function eatForEffect(hand: Farmhand): void {
  const { game, skill } = hand;
  if (!skill || hand.strategy.isFrugal || appetiteLeft(game) === 0) return;
  const energyWorth = energyWorthAt(hand, skill);
  const daysWork = energyWorth * (game.save.energy + appetiteLeft(game));
  const gainFrom = (recipe: Recipe): number =>
    Object.entries(recipe.ingredients).reduce(
      (gold, [id, count]) => gold - costOf(hand, id, count, energyWorth),
      daysWork * boostFrom(game, recipe, skill),
    );
  const [recipe] = game.world.recipes.all
    .filter((each) => boostFrom(game, each, skill) > 0 && meets(game, each.when) && gainFrom(each) > 0)
    .sort((a, b) => gainFrom(b) - gainFrom(a));
  if (recipe && make(hand, recipe, 1)) hand.tap((draft) => eat(draft, game.world.items.require(recipe.id), 1));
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
    const mayBuild = machine && hand.strategy.buildsMachines && countOf(game, machine) < MACHINES_OF_A_KIND;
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
