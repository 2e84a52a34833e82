// A campaign is helped for good once it has received goods or gold by trade, market or admin.
import { z } from "zod";
import type { Game } from "../kernel/game.ts";
import { exchange, type Goods } from "../kernel/inventory.ts";
import { definePart } from "../kernel/parts.ts";
import { isHelpedByLedger } from "./old-ledger.ts";

const helped = definePart("helped", z.boolean(), false);

export function isHelped(game: Game): boolean {
  return helped.read(game.save) || isHelpedByLedger(game);
}

export function isAnything({ gold = 0, items = {} }: Goods): boolean {
  return gold > 0 || Object.keys(items).length > 0;
}

/** An exchange with another player or an admin. */
export function deal(game: Game, goods: { give?: Goods; get: Goods }): void {
  exchange(game, goods);
  if (isAnything(goods.get) && !helped.read(game.save)) helped.write(game.save, true);
}
