// What a campaign has ever held. Only a stack that runs out is written down, so gaining an item costs nothing.

import { z } from "zod";
import type { ItemKind } from "../../content/vocabulary.ts";
import type { Game } from "./game.ts";
import { definePart } from "./parts.ts";

const onceHeld = definePart("onceHeld", z.array(z.string()), [], "ignore");

export function hasFound({ save }: Game, itemId: string): boolean {
  return save.inventory.has(itemId) || onceHeld.read(save).includes(itemId);
}

/** Of one kind of item, or of all. */
export function foundCount(game: Game, kind?: ItemKind): { have: number; all: number } {
  const items = game.world.items.all.filter((item) => kind === undefined || item.kind === kind);
  return { have: items.filter(({ id }) => hasFound(game, id)).length, all: items.length };
}

export function rememberHeld({ save }: Game, itemId: string): void {
  const known = onceHeld.read(save);
  if (!known.includes(itemId)) onceHeld.write(save, [...known, itemId]);
}
