import type { Entry } from "../../content/lookup.ts";
import { type Gated, unlockedOnDay } from "../../content/unlocks.ts";
import { hasUnlocked } from "../kernel/conditions.ts";
import { type Game, record } from "../kernel/game.ts";
import { entryIn } from "../kernel/parts.ts";

type Headline = "newInShop" | "newRecipes" | "newUpgrades" | "novelties";

/** One item can be both a ware and a find, so the headline goes by which of them owns this very condition. */
function headlineOf({ world }: Game, { entry: { id }, when }: Gated): Headline {
  if (world.recipes.get(id)?.when === when) return "newRecipes";
  if (world.upgrades.get(id)?.when === when) return "newUpgrades";
  return world.places.all.some(({ stock }) => entryIn(stock, id)?.when === when) ? "newInShop" : "novelties";
}

/** Tells of what the calendar alone has just opened, and where. */
export function announceNovelties(game: Game): void {
  const news = new Map<Headline, Set<Entry>>();
  for (const gated of unlockedOnDay(game.world, game.save.day)) {
    if (!hasUnlocked(game, gated.when)) continue;
    const headline = headlineOf(game, gated);
    news.set(headline, (news.get(headline) ?? new Set<Entry>()).add(gated.entry));
  }
  for (const [headline, entries] of news) record(game, headline, { novelties: [...entries] });
}
