// What the screens for playing together have in common.
import { phrase } from "../../content/phrase.ts";
import { ITEM_KINDS } from "../../content/vocabulary.ts";
import { type Item, perWorld, type World } from "../../content/world.ts";
import type { Game } from "../../services/kernel/game.ts";
import { countOf, heldItems } from "../../services/kernel/inventory.ts";
import { isTradable } from "../../services/together/tradable.ts";
import { action } from "../action.ts";
import { button } from "../common/buttons.ts";
import type { Suggestion } from "../options.ts";

export const MARKET = button("🏪", phrase("market.shortcut"), action("mercado"));
export const TRADE = button("🤝", phrase("trade.shortcut"), action("trocar"));

/** The most valuable first. */
export function tradableGoods(game: Game): Suggestion[] {
  return heldItems(game)
    .filter(isTradable)
    .map((entry) => ({ entry, gold: entry.price ?? 0 }))
    .sort((a, b) => b.gold - a.gold)
    .map(({ entry, gold }) => ({ entry, note: phrase("market.held", { gold, count: countOf(game, entry.id) }) }));
}

function goodsOf({ items, fromAfar }: World): Item[] {
  return [...items.all, ...Object.keys(fromAfar).map((id) => items.require(id))];
}

const tradableIn = perWorld((world) =>
  ITEM_KINDS.flatMap((kind) => goodsOf(world).filter((item) => item.kind === kind && isTradable(item))).map(
    (entry) => ({ entry }),
  ),
);

/** Produce first. */
export function tradableItems({ world }: Game): readonly Suggestion[] {
  return tradableIn(world);
}
