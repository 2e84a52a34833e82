import { z } from "zod";
import { isInChallenge } from "./challenge.ts";
import { defineDailyPart } from "./daily.ts";
import type { Session } from "./game.ts";
import { refuse } from "./refusal.ts";

const played = defineDailyPart("daysPlayed", z.object({ days: z.int() }), { days: 0 });

/** A run has none: its seven days bring nobody's farm ahead, and are meant for one sitting. */
function limitOf(session: Session): number | null {
  return isInChallenge(session) ? null : session.server.settings.daysPerRealDay;
}

export function hasDayLeft(session: Session): boolean {
  const limit = limitOf(session);
  return limit === null || played.read(session).days < limit;
}

export function requireDayLeft(session: Session): void {
  if (!hasDayLeft(session)) refuse("daysSpent", { limit: session.server.settings.daysPerRealDay ?? 0 });
}

export function countDayPlayed(session: Session): void {
  if (limitOf(session) !== null) played.write(session, { days: played.read(session).days + 1 });
}
