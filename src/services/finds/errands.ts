// Getting what a quest, a request or an upgrade still lacks.
import type { Item } from "../../content/world.ts";
import { craft, readyRecipe } from "../bag/crafting.ts";
import type { Game } from "../kernel/game.ts";
import { countOf } from "../kernel/inventory.ts";
import { refuse } from "../kernel/refusal.ts";
import { collect, wayToFind } from "./finds.ts";

/** Finds or crafts the item until the bag holds `total`, so that a second tap does nothing. */
export function fetchUpTo(game: Game, item: Item, total: number): void {
  const lacking = total - countOf(game, item.id);
  if (lacking <= 0) return;
  const skill = wayToFind(game, item);
  if (skill) {
    collect(game, skill, item, lacking);
  } else {
    const recipe = readyRecipe(game, item) ?? refuse("stale");
    craft(game, recipe, Math.ceil(lacking / recipe.makes));
  }
}
