import { phrase } from "../../content/phrase.ts";
import { type Game, record } from "../kernel/game.ts";
import type { Frozen } from "../kernel/parts.ts";
import { type Asked, removedByTip } from "./decks.ts";
import type { ArenaItem, Journey, QuizBattle } from "./state.ts";

export function giveItem(game: Game, journey: Journey, item: ArenaItem): void {
  journey.items[item] += 1;
  record(game, "arena.gotItem", {
    item: phrase(`arena.item.${item}.name`),
    effect: phrase(`arena.item.${item}.effect`),
  });
}

/** Whether the item would be used up for nothing. */
export function isWasted(item: ArenaItem, battle: Frozen<QuizBattle>, { question, removed }: Asked): boolean {
  if (item === "tip") return removed.length === removedByTip(question);
  return item === "twice" && battle.hasExtraTurn;
}
