// What every game action has in common.

import { type Phrase, phrase } from "../../content/phrase.ts";
import { isPastLastCall, startClock } from "./clock.ts";
import { requireDayLeft } from "./day-limit.ts";
import { isExhausted } from "./energy.ts";
import type { Game } from "./game.ts";
import { refuse } from "./refusal.ts";

/**
 * Marks a game action, once its rule has found nothing to refuse: the clock runs from here.
 * At the last chance it is refused instead and, unless it came from a tap, `runRule` makes that a forced sleep.
 */
export function takeTurn(game: Game, { tiring }: { tiring: boolean } = { tiring: false }): void {
  requireDayLeft(game);
  if (isPastLastCall(game.save) || (tiring && isExhausted(game.save))) {
    refuse(game.trigger.tapped ? "lastChance" : "collapsed");
  }
  startClock(game);
}

/** Does a step up to `wanted` times, at least once; returns how many were done, and why no more. */
export function repeat(wanted: number, step: () => void, obstacle: (done: number) => Phrase | undefined): Repetition {
  for (let done = 1; ; done++) {
    step();
    if (done === wanted) return { done };
    const why = obstacle(done);
    if (why) return { done, stopped: phrase("event.stopped", { done, wanted, why }) };
  }
}

export interface Repetition {
  readonly done: number;
  readonly stopped?: Phrase;
}
