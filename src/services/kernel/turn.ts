// What every game action has in common.

import { twistOf } from "../../content/challenge/twists.ts";
import { type Phrase, phrase } from "../../content/phrase.ts";
import { isChallenge } from "./challenge.ts";
import { BEDTIME, isPastLastCall, LAST_CALL, startClock } from "./clock.ts";
import { requireDayLeft } from "./day-limit.ts";
import { ENERGY_AFTER_PASSING_OUT, isExhausted } from "./energy.ts";
import { type Game, record } from "./game.ts";
import { dropWarnings, notify } from "./notices.ts";
import { refuse } from "./refusal.ts";

/**
 * Marks a game action, once its rule has found nothing to refuse: the clock runs from here.
 * At the last chance it is refused instead and, unless it came from a tap, `runRule` makes that a forced sleep.
 */
export function takeTurn(game: Game, { tiring } = { tiring: false }): void {
  requireDayLeft(game);
  if (isTooLate(game) || (tiring && isExhausted(game.save))) {
    refuse(game.trigger.tapped ? "lastChance" : "collapsed");
  }
  if (isChallenge(game.save)) spendRunTime(game);
  else startClock(game);
}

export function isLastChance({ save }: Game): boolean {
  return isPastLastCall(save) || isExhausted(save);
}

/** A stopped clock threatens nobody, so Sleep is left out. A run's clock never runs, and so says nothing of its day. */
export function isSleepSuggested(game: Game): boolean {
  return game.save.clockAt !== null || isLastChance(game) || isChallenge(game.save);
}

/** A command of several actions is carried through if it was its own time that ended the day. */
function isTooLate({ save, events }: Game): boolean {
  return isPastLastCall(save) && !events.some(({ key }) => key === "event.runDayOver");
}

/** A run's clock never runs by itself, so that the same moves give the same result at any speed. */
function spendRunTime(game: Game): void {
  const { save } = game;
  if (isPastLastCall(save)) return;
  const before = save.minute;
  save.minute = Math.min(LAST_CALL, before + twistOf(save).minutesPerAction);
  if (isPastLastCall(save)) {
    dropWarnings(save, ["bedtime"]);
    record(game, "runDayOver", { energy: ENERGY_AFTER_PASSING_OUT });
  } else if (before < BEDTIME && save.minute >= BEDTIME) {
    notify(save, { kind: "bedtime" });
  }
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
