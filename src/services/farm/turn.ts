// What every game action has in common.
import { type Phrase, phrase } from "../../content/phrase.ts";
import { requireDayLeft } from "../account/admission.ts";
import type { Game } from "../game.ts";
import { Refusal, refuse } from "../refusal.ts";
import { isPastLastCall, startClock } from "./clock.ts";
import { isExhausted } from "./energy.ts";
import { passOut } from "./sleep.ts";

/**
 * Marks a game action, once its rule has found nothing to refuse: the clock runs from here.
 * At the last chance the action is a forced sleep instead, unless it came from a tap.
 */
export function takeTurn(game: Game, { tiring }: { tiring: boolean } = { tiring: false }): void {
  requireDayLeft(game);
  if (isPastLastCall(game.save) || (tiring && isExhausted(game.save))) {
    if (game.manner.tapped) refuse("lastChance");
    throw new Refusal(phrase("refusal.collapsed"), { consequence: passOut });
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
