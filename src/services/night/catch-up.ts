import { isChallenge } from "../kernel/challenge.ts";
import { advanceClock, BEDTIME, LAST_CALL, PASS_OUT } from "../kernel/clock.ts";
import { settleFight } from "../kernel/fight.ts";
import { activeGame, type Session } from "../kernel/game.ts";
import { inKeyOrder } from "../kernel/maps.ts";
import { dropWarnings, notify } from "../kernel/notices.ts";
import type { Save } from "../kernel/save.ts";
import { settlePosition } from "../kernel/whereabouts.ts";
import { passOut } from "./sleep.ts";

/** Dice are rolled down these lists, and a run must not depend on whether they were cached or just loaded. */
function settleOrder(run: Save): void {
  run.inventory = inKeyOrder(run.inventory);
  run.plantings = inKeyOrder(run.plantings);
}

/** Brings the active campaign up to the present. Commands and the cron job both start here. */
export function catchUp(session: Session): void {
  const game = activeGame(session);
  // Only a campaign that is being played has a running clock.
  for (const save of session.account.saves) if (save !== game?.save) save.clockAt = null;
  if (!game) return;
  const { save } = game;
  // One that stands in for a reset campaign becomes the active one, so that an undo does not take the player out of it.
  session.account.activeSaveId = save.id;
  if (isChallenge(save)) settleOrder(save);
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
