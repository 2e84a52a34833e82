// Before appetite and falling prices, a day earned several times as much. Campaigns begun then rank among themselves.
import { z } from "zod";
import type { Game } from "../kernel/game.ts";
import { definePart } from "../kernel/parts.ts";

/** Campaigns stored by release 0.2.0 or earlier lack it. */
const fallingPrices = definePart("fallingPrices", z.boolean(), false, "assume");

export function beginUnderTodaysPrices({ save }: Game): void {
  fallingPrices.write(save, true);
}

export function beganUnderOldPrices({ save }: Game): boolean {
  return !fallingPrices.read(save);
}
