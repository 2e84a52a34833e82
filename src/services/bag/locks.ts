// A locked item is spared by the chores that sell or eat in bulk.
import { z } from "zod";
import type { Item } from "../../content/world.ts";
import type { Game } from "../kernel/game.ts";
import { countOf } from "../kernel/inventory.ts";
import { definePart } from "../kernel/parts.ts";
import { refuse } from "../kernel/refusal.ts";

const locks = definePart("locks", z.array(z.string()), []);

export function isLocked({ save }: Game, item: Item): boolean {
  return locks.read(save).includes(item.id);
}

export function setLock(game: Game, item: Item, locked: boolean): void {
  if (locked && countOf(game, item.id) === 0) refuse("stale");
  const others = locks.read(game.save).filter((id) => id !== item.id);
  locks.write(game.save, locked ? [...others, item.id] : others);
}
