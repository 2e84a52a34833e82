// What a campaign has ever held. Only a stack that runs out is written down, so gaining an item costs nothing.

import type { ItemKind } from "../../content/vocabulary.ts";
import type { Game } from "./game.ts";
import { defineIdSet } from "./id-set.ts";

export const onceHeld = defineIdSet("onceHeld", "ignore");

export function hasFound({ save }: Game, itemId: string): boolean {
  return save.inventory.has(itemId) || onceHeld.has(save, itemId);
}

/** Of one kind of item, or of all. */
export function foundCount(game: Game, kind?: ItemKind): { have: number; all: number } {
  const items = game.world.items.all.filter((item) => kind === undefined || item.kind === kind);
  return { have: items.filter(({ id }) => hasFound(game, id)).length, all: items.length };
}
