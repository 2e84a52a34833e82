// What may change hands, and who may hand it over.
import type { ItemKind } from "../../content/vocabulary.ts";
import type { Item } from "../../content/world.ts";
import type { Game } from "../kernel/game.ts";
import { refuse } from "../kernel/refusal.ts";

/** Shop sales that a campaign needs before it gives anything, so that starting over does not mint gold. */
export const SALES_TO_GIVE = 2000;

/** Seeds and trophies are what side games pay in kind, and every shop sells the seeds anyway. */
const PERSONAL: readonly ItemKind[] = ["tool", "seed", "trophy"];

export function isTradable({ kind, price }: Item): boolean {
  return price !== undefined && !PERSONAL.includes(kind);
}

export function requireTradable(item: Item): void {
  if (!isTradable(item)) refuse("notTradable", { item });
}

export function requireEstablished({ save }: Game): void {
  if (save.earned < SALES_TO_GIVE) refuse("notEstablished", { need: SALES_TO_GIVE, have: save.earned });
}
