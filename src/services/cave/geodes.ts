// Opening geodes, at the smithy.
import type { Item, Place } from "../../content/world.ts";
import { type Game, record } from "../kernel/game.ts";
import { defineIdSet } from "../kernel/id-set.ts";
import { addTo, exchange, heldItems, requireGoods, stack, stacks } from "../kernel/inventory.ts";
import { pickWeighted } from "../kernel/random.ts";
import { refuse } from "../kernel/refusal.ts";
import { takeTurnAt } from "../kernel/travel.ts";
import { placesOfKind } from "../kernel/whereabouts.ts";

/** What has never come out is this many times likelier, so that the last piece is not a year's wait. */
const NOVELTY = 3;
/** As many as one screen can tell of. */
export const MOST_AT_ONCE = 5;

const revealed = defineIdSet("geodeFinds", "ignore");

/** What may be inside, with its weight. */
export function contentsOf({ world }: Game, geode: Item): [Item, number][] {
  return world.items.entriesOf(geode.holds ?? {});
}

export function geodesHeld(game: Game): Item[] {
  return heldItems(game).filter((item) => item.holds && contentsOf(game, item).length > 0);
}

export function hasRevealed({ save }: Game, item: Item): boolean {
  return revealed.has(save, item.id);
}

/** In a world with no smithy, geodes are opened at the shop. */
export function smithyOf(game: Game): Place | undefined {
  return game.world.places.all.find(({ facade }) => facade === "smithy") ?? placesOfKind(game, "shop")[0];
}

export function openGeodes(game: Game, geode: Item, wanted: number): void {
  const count = Math.max(1, Math.min(wanted, MOST_AT_ONCE));
  requireGoods(game, { items: { [geode.id]: count } });
  takeTurnAt(game, smithyOf(game) ?? refuse("noSuchPlace"));

  const contents = contentsOf(game, geode);
  const inside: Record<string, number> = {};
  const novelties: Item[] = [];
  for (let opened = 0; opened < count; opened++) {
    const weighted = contents.map(
      ([item, weight]) => [item, hasRevealed(game, item) ? weight : weight * NOVELTY] as const,
    );
    const item = pickWeighted(game.save, weighted) ?? refuse("stale");
    addTo(inside, item.id, 1);
    if (hasRevealed(game, item)) continue;
    novelties.push(item);
    revealed.add(game.save, item.id);
  }
  exchange(game, { give: { items: { [geode.id]: count } }, get: { items: inside } });
  record(game, "geodesOpened", { opened: stack(game, geode.id, count), inside: stacks(game, inside) });
  for (const item of novelties) record(game, "geodeNovelty", { item, description: item.description ?? "" });
}

export function isAtSmithyWithGeodes(game: Game): boolean {
  return game.save.place === smithyOf(game)?.id && geodesHeld(game).length > 0;
}
