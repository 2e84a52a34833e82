// The chore of a whole fight in one tap, against a monster whose habits the player has learnt.

import { type Fight, fightOf } from "../kernel/fight.ts";
import { type Game, record } from "../kernel/game.ts";
import { refuse } from "../kernel/refusal.ts";
import { tiredness } from "../kernel/work.ts";
import { defend, requireFight, strike, strikeOdds } from "./combat.ts";
import { isWorthWaitingOut, knowsPattern } from "./stances.ts";

const GOOD_ODDS = 70;

/** What somebody who reads the monster does. */
export function bestMove(game: Game, fight: Fight): typeof strike {
  return isWorthWaitingOut(fight) && strikeOdds(game, fight) < GOOD_ODDS ? defend : strike;
}

/** Plays rounds with the same odds as by hand, until the monster falls or the player is tired. */
export function fightOut(game: Game): void {
  let fight: Fight | undefined = requireFight(game);
  if (!knowsPattern(game, fight.monster)) refuse("stale");
  const energyBefore = game.save.energy;
  const firstEvent = game.events.length;
  let rounds = 0;
  do {
    // Only the last round is told.
    game.events.length = firstEvent;
    bestMove(game, fight)(game);
    rounds++;
    fight = fightOf(game);
  } while (fight && !tiredness(game));
  record(game, "foughtOut", { rounds, energy: energyBefore - game.save.energy });
}
