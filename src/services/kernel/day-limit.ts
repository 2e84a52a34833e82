import { z } from "zod";
import { defineDailyPart } from "./daily.ts";
import type { Session } from "./game.ts";
import { refuse } from "./refusal.ts";

const played = defineDailyPart("daysPlayed", z.object({ days: z.int() }), { days: 0 });

export function hasDayLeft(session: Session): boolean {
  const limit = session.server.settings.daysPerRealDay;
  return limit === null || played.read(session).days < limit;
}

export function requireDayLeft(session: Session): void {
  if (!hasDayLeft(session)) refuse("daysSpent", { limit: session.server.settings.daysPerRealDay ?? 0 });
}

export function countDayPlayed(session: Session): void {
  if (session.server.settings.daysPerRealDay !== null) played.write(session, { days: played.read(session).days + 1 });
}
