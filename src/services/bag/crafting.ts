import { phrase } from "../../content/phrase.ts";
import type { Item, Recipe } from "../../content/world.ts";
import { mostWanted, requireWanted } from "../home/decoration.ts";
import { hasUnlocked, meets, requireMet } from "../kernel/conditions.ts";
import { countDeed } from "../kernel/deeds.ts";
import { type Game, record } from "../kernel/game.ts";
import { exchange, requireGoods, stack, stacks, times, timesHeld } from "../kernel/inventory.ts";
import { refuse } from "../kernel/refusal.ts";
import { requireNoFight } from "../kernel/travel.ts";
import { takeTurn } from "../kernel/turn.ts";
import { idleMachines, loadMachines, requireIdleMachine } from "./machines.ts";

export function knownRecipes(game: Game): Recipe[] {
  return game.world.recipes.all.filter((recipe) => hasUnlocked(game, recipe.when));
}

/** How many times a recipe could be made right now. */
export function batchesPossible(game: Game, recipe: Recipe): number {
  const batches = Math.min(timesHeld(game, recipe.ingredients), mostWanted(game, game.world.items.require(recipe.id)));
  if (batches === 0 || !meets(game, recipe.when)) return 0;
  return recipe.machine ? Math.min(batches, idleMachines(game, recipe.machine)) : batches;
}

/** The recipe that makes an item on the spot, if the player can make it now. */
export function readyRecipe(game: Game, item: Item): Recipe | undefined {
  const recipe = game.world.recipes.get(item.id);
  return recipe && !recipe.machine && batchesPossible(game, recipe) > 0 ? recipe : undefined;
}

export function craft(game: Game, recipe: Recipe, wanted: number): void {
  requireNoFight(game);
  if (!game.world.recipes.offers(recipe.id)) refuse("recipeGone", { recipe });
  requireMet(game, recipe, recipe.when);
  const product = game.world.items.require(recipe.id);
  requireWanted(game, product);
  if (recipe.machine) requireIdleMachine(game, recipe.machine);
  requireGoods(game, { items: recipe.ingredients });

  const done = Math.min(wanted, batchesPossible(game, recipe));
  const used = times(recipe.ingredients, done);
  const count = recipe.makes * done;
  const story = { made: stack(game, recipe.id, count), used: stacks(game, used) };
  if (recipe.machine) {
    exchange(game, { give: { items: used } });
    loadMachines(game, recipe, recipe.machine, done);
    record(game, "loaded", { ...story, machine: game.world.items.require(recipe.machine), nights: recipe.nights });
  } else {
    exchange(game, { give: { items: used }, get: { items: { [recipe.id]: count } } });
    record(game, "crafted", story);
  }
  countDeed(game, "crafted", done);
  takeTurn(game);
  if (done < wanted && !product.spot) {
    const why = phrase(timesHeld(game, recipe.ingredients) === 0 ? "why.noIngredients" : "why.noMachines");
    record(game, "stopped", { done, wanted, why });
  }
}
