// What the chores that sell or eat in bulk may take.

import type { Item } from "../../content/world.ts";
import type { Game } from "../kernel/game.ts";
import { addTo, countOf, heldItems } from "../kernel/inventory.ts";
import { countIn } from "../kernel/parts.ts";
import { museumLacks } from "../museum/collection.ts";
import { upgradesOnOffer } from "../shop/upgrades.ts";
import { itemsWanted } from "../valley/bundles.ts";
import { isLocked } from "./locks.ts";

export interface Spare {
  readonly item: Item;
  /** How many may go. */
  readonly count: number;
  /** How many stay: all of a locked item, or else those that a quest, a basket, an upgrade or the museum needs. */
  readonly kept: number;
}

export function sparesOf(game: Game, isCandidate: (item: Item) => boolean): Spare[] {
  const candidates = heldItems(game).filter(isCandidate);
  if (candidates.length === 0) return [];
  const wanted = itemsWanted(game);
  for (const { items } of upgradesOnOffer(game)) {
    for (const [id, count] of Object.entries(items)) addTo(wanted, id, count);
  }
  return candidates.map((item) => {
    const held = countOf(game, item.id);
    const needed = countIn(wanted, item.id) + Number(museumLacks(game, item));
    const kept = isLocked(game, item) ? held : Math.min(held, needed);
    return { item, count: held - kept, kept };
  });
}
