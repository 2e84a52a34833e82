// A locked item is spared by the chores that sell or eat in bulk.
import type { Item } from "../../content/world.ts";
import type { Game } from "../kernel/game.ts";
import { defineIdSet } from "../kernel/id-set.ts";
import { countOf } from "../kernel/inventory.ts";
import { refuse } from "../kernel/refusal.ts";

const locks = defineIdSet("locks");

export function isLocked({ save }: Game, item: Item): boolean {
  return locks.has(save, item.id);
}

export function setLock(game: Game, item: Item, locked: boolean): void {
  if (locked && countOf(game, item.id) === 0) refuse("stale");
  if (locked) locks.add(game.save, item.id);
  else locks.remove(game.save, (id) => id === item.id);
}
