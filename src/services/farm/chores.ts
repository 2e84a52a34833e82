// The morning's chores, done in one go. A feature adds its own to `CHORES`.

import { careForAll, isCareDue } from "../home/company.ts";
import { TIRED } from "../kernel/energy.ts";
import type { Game } from "../kernel/game.ts";
import { refuse } from "../kernel/refusal.ts";
import { plotsToWater, water } from "./care.ts";
import { benchCount, planResowing, resowBenches } from "./greenhouse.ts";
import { planReplanting, replant } from "./replanting.ts";

interface Chore {
  isDue(game: Game): boolean;
  /** The gold that it would spend, which the player is shown beforehand. */
  cost?(game: Game): number;
  perform(game: Game): void;
}

const seedCost = (game: Game): number => planReplanting(game)?.gold ?? 0;
/** The field's seeds are paid for first. */
const seedlingCost = (game: Game): number =>
  benchCount(game) > 0 ? planResowing(game, game.save.gold - seedCost(game)).gold : 0;

/** In the order in which they are done, so what was just sown is watered too. */
const CHORES: readonly Chore[] = [
  {
    isDue: (game) => planReplanting(game) !== undefined,
    cost: seedCost,
    perform: (game) => replant(game, seedCost(game)),
  },
  { isDue: (game) => seedlingCost(game) > 0, cost: seedlingCost, perform: resowBenches },
  { isDue: (game) => plotsToWater(game).length > 0, perform: water },
  { isDue: isCareDue, perform: careForAll },
];

export function hasChores(game: Game): boolean {
  return CHORES.some((chore) => chore.isDue(game));
}

export function choresCost(game: Game): number {
  return CHORES.reduce((gold, chore) => gold + (chore.cost?.(game) ?? 0), 0);
}

/** `agreedGold` is the cost that the player was shown. Like any repeated work, it stops when they are tired. */
export function doChores(game: Game, agreedGold: number): void {
  if (!hasChores(game) || choresCost(game) !== agreedGold) refuse("stale");
  for (const chore of CHORES) {
    if (!chore.isDue(game)) continue;
    chore.perform(game);
    if (game.save.energy <= TIRED) return;
  }
}
