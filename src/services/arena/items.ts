import { phrase } from "../../content/phrase.ts";
import { type Game, record } from "../game.ts";
import type { Frozen } from "../parts.ts";
import type { Asked } from "./decks.ts";
import type { Battle, Item, Journey } from "./state.ts";

export function giveItem(game: Game, journey: Journey, item: Item): void {
  journey.items[item] += 1;
  record(game, "arena.gotItem", {
    item: phrase(`arena.item.${item}.name`),
    effect: phrase(`arena.item.${item}.effect`),
  });
}

/** Whether another of the same item would be wasted. */
export function isInEffect(item: Item, battle: Frozen<Battle>, asked: Asked): boolean {
  return (item === "tip" && asked.removed.length > 0) || (item === "twice" && battle.hasExtraTurn);
}
