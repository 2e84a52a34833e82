import { phrase } from "../../content/phrase.ts";
import { type Game, record } from "../kernel/game.ts";
import type { Frozen } from "../kernel/parts.ts";
import { type Asked, removedByTip } from "./decks.ts";
import type { Battle, Item, Journey } from "./state.ts";

export function giveItem(game: Game, journey: Journey, item: Item): void {
  journey.items[item] += 1;
  record(game, "arena.gotItem", {
    item: phrase(`arena.item.${item}.name`),
    effect: phrase(`arena.item.${item}.effect`),
  });
}

/** Whether the item would be used up for nothing. */
export function isWasted(item: Item, battle: Frozen<Battle>, { question, removed }: Asked): boolean {
  if (item === "tip") return removed.length === removedByTip(question);
  return item === "twice" && battle.hasExtraTurn;
}
