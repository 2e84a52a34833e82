import { phrase } from "../../content/phrase.ts";
import { type Game, record } from "../game.ts";
import type { Frozen } from "../parts.ts";
import { refuse } from "../refusal.ts";
import { type Asked, jumpQuestion, narrowQuestion } from "./decks.ts";
import { playQuestion, settle } from "./encounters.ts";
import type { Battle, Campaign, Item } from "./state.ts";

export function giveItem(game: Game, campaign: Campaign, item: Item): void {
  campaign.items[item] += 1;
  record(game, "arena.gotItem", {
    item: phrase(`arena.item.${item}.name`),
    effect: phrase(`arena.item.${item}.effect`),
  });
}

/** Whether another of the same item would be wasted. */
export function isInEffect(item: Item, battle: Frozen<Battle>, asked: Asked): boolean {
  return (item === "tip" && asked.removed.length > 0) || (item === "twice" && battle.hasExtraTurn);
}

export function useItem(game: Game, item: Item): void {
  playQuestion(game, (campaign, battle, asked) => {
    if (battle.kind !== "battle" || campaign.items[item] === 0 || isInEffect(item, battle, asked)) refuse("stale");
    campaign.items[item] -= 1;
    switch (item) {
      case "cheat":
        record(game, "arena.cheated");
        settle(game, campaign, battle, asked.question, asked.question.right, { isOwn: false });
        break;
      case "jump":
        record(game, jumpQuestion(game) ? "arena.jumped" : "arena.jumpedBack");
        break;
      case "tip":
        narrowQuestion(game);
        record(game, "arena.narrowed");
        break;
      case "twice":
        battle.hasExtraTurn = true;
        break;
    }
  });
}
