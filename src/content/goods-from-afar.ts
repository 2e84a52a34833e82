// What only the other built-in world has. It can be held, eaten, given and sold here, but comes only by trade.
import type { WorldData } from "./schema/world.ts";
import type { ItemKind } from "./vocabulary.ts";
import { allItems } from "./world.ts";

/** The percent that shops add for produce from afar. */
export const AFAR_BONUS = 50;

/** No shop sells these and no recipe makes them, so the bonus is never had without work. */
const PRODUCE: readonly ItemKind[] = ["crop", "forage", "fish", "ore"];

export function goodsFromAfar(here: WorldData, there: WorldData): WorldData["items"] {
  const local = allItems(here);
  const goods: WorldData["items"] = {};
  for (const [id, item] of Object.entries(allItems(there))) {
    if (Object.hasOwn(local, id) || item.price === undefined || item.kind === "seed") continue;
    const bonus = PRODUCE.includes(item.kind) ? AFAR_BONUS : 0;
    goods[id] = { ...item, price: Math.ceil((item.price * (100 + bonus)) / 100), wing: undefined };
  }
  return goods;
}
