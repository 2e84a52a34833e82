import { z } from "zod";
import type { Game } from "../kernel/game.ts";
import { definePart } from "../kernel/parts.ts";
import { isAnythingCountedToday } from "../kernel/today.ts";
import { spentByLedger } from "./old-ledger.ts";

/** All the gold ever paid to shops. Null until it is first counted. */
const spent = definePart("spent", z.number().nullable(), null);

function spentAtShops(game: Game): number {
  return spent.read(game.save) ?? spentByLedger(game);
}

/** Call before the purchase comes off the day's stock. */
export function countPurchase(game: Game, gold: number): void {
  spent.write(game.save, spentAtShops(game) + gold);
}

/** Call before a night: the old ledger needs the day's counts, which lapse with it. */
export function carryPurchasesOver(game: Game): void {
  if (spent.read(game.save) === null && isAnythingCountedToday(game)) countPurchase(game, 0);
}

/** Sales less purchases. Were it sales alone, buying and selling back would turn any gold into earnings. */
export function netEarnings(game: Game): number {
  return game.save.earned - spentAtShops(game);
}
