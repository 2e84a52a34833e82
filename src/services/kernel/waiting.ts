import { isChallenge } from "./challenge.ts";
import { BEDTIME, formatMinute, setClock, timeShown } from "./clock.ts";
import { type Game, record } from "./game.ts";
import { notify } from "./notices.ts";
import { refuse } from "./refusal.ts";
import { requireNoFight } from "./travel.ts";
import { takeTurn } from "./turn.ts";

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
