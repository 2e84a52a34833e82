// The morning's chores, done in one go. A feature adds its own to `CHORES`.

import { careForAll, isCareDue } from "../home/company.ts";
import { isTired } from "../kernel/energy.ts";
import type { Game } from "../kernel/game.ts";
import { refuse } from "../kernel/refusal.ts";
import { plotsToWater, water } from "./care.ts";
import { planResowing, resowBenches } from "./greenhouse.ts";
import { planReplanting, replant } from "./replanting.ts";

interface Chore {
  isDue(game: Game): boolean;
  perform(game: Game): void;
}

/** In the order in which they are done, so what was just sown is watered too. */
const CHORES: readonly Chore[] = [
  { isDue: (game) => planReplanting(game) !== undefined, perform: replant },
  { isDue: (game) => planResowing(game, game.save.gold).gold > 0, perform: resowBenches },
  { isDue: (game) => plotsToWater(game).length > 0, perform: water },
  { isDue: isCareDue, perform: careForAll },
];

export function hasChores(game: Game): boolean {
  return CHORES.some((chore) => chore.isDue(game));
}

/** The field's seeds are paid for first, and the greenhouse's seedlings out of what is left. */
export function choresCost(game: Game): number {
  const seeds = planReplanting(game)?.gold ?? 0;
  return seeds + planResowing(game, game.save.gold - seeds).gold;
}

/** `agreedGold` is the cost that the player was shown. Like any repeated work, it stops when they are tired. */
export function doChores(game: Game, agreedGold: number): void {
  if (!hasChores(game) || choresCost(game) !== agreedGold) refuse("stale");
  for (const chore of CHORES) {
    if (!chore.isDue(game)) continue;
    chore.perform(game);
    if (isTired(game.save)) return;
  }
}
