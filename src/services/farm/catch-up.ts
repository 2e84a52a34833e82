import { activeGame, type Visit } from "../game.ts";
import { dropWarnings, notify } from "../notices.ts";
import { advanceClock, BEDTIME, LAST_CALL, PASS_OUT } from "./clock.ts";
import { settleFight } from "./fight.ts";
import { passOut } from "./sleep.ts";
import { settlePosition } from "./whereabouts.ts";

/** Brings the active campaign up to the present. Commands and the cron job both start here. */
export function catchUp(visit: Visit): void {
  const game = activeGame(visit);
  if (!game) return;
  const { save } = game;
  settlePosition(game);
  settleFight(game);

  const before = save.minute;
  advanceClock(game);
  const reached = (minute: number): boolean => before < minute && save.minute >= minute;
  if (save.minute >= PASS_OUT) {
    passOut(game);
  } else if (reached(LAST_CALL)) {
    dropWarnings(save, ["bedtime"]);
    notify(save, { kind: "lastCall" });
  } else if (reached(BEDTIME)) {
    notify(save, { kind: "bedtime" });
  }
}
