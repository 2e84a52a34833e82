import { isChallenge } from "./challenge.ts";
import { BEDTIME, formatMinute, hourOf, LAST_HOUR_TO_WAIT_FOR, setClock, timeShown } from "./clock.ts";
import { type Game, record } from "./game.ts";
import { notify } from "./notices.ts";
import { refuse } from "./refusal.ts";
import { requireNoFight } from "./travel.ts";
import { takeTurn } from "./turn.ts";

export function hoursToWaitFor({ save }: Game): number[] {
  const next = hourOf(save) + 1;
  return Array.from({ length: Math.max(0, LAST_HOUR_TO_WAIT_FOR - next + 1) }, (_, later) => next + later);
}

/** Moves the clock on to an hour of today. It runs on from there, as after any game action. */
export function waitUntil(game: Game, hour: number): void {
  const minute = hour * 60;
  requireNoFight(game);
  if (minute <= game.save.minute) refuse("hourPast", { wanted: formatMinute(minute), now: timeShown(game.save) });
  // In a run, waiting takes only the time that was asked for.
  if (isChallenge(game.save)) {
    game.save.minute = minute;
  } else {
    takeTurn(game);
    setClock(game, minute);
  }
  record(game, "waited", { time: formatMinute(minute) });
  if (minute === BEDTIME) notify(game.save, { kind: "bedtime" });
}
