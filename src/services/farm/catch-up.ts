import { activeGame, type Visit } from "../game.ts";
import { dropWarnings, notify } from "../notices.ts";
import { advanceClock, BEDTIME, LAST_CALL, PASS_OUT } from "./clock.ts";
import { settleFight } from "./fight.ts";
import { passOut } from "./sleep.ts";
import { settlePosition } from "./whereabouts.ts";

/** Brings the active campaign up to the present. Commands and the cron job both start here. */
export function catchUp(visit: Visit): void {
  const game = activeGame(visit);
  // Only a campaign that is being played has a running clock.
  for (const save of visit.account.saves) if (save !== game?.save) save.clockAt = null;
  if (!game) return;
  const { save } = game;
  // One that stands in for a reset campaign becomes the active one, so that an undo does not take the player out of it.
  visit.account.activeSaveId = save.id;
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
