import { z } from "zod";
import { defineDailyPart } from "./daily.ts";
import type { Session } from "./game.ts";
import { refuse } from "./refusal.ts";

const played = defineDailyPart("daysPlayed", z.object({ days: z.int() }), { days: 0 });

export function requireDayLeft(session: Session): void {
  const limit = session.server.settings.daysPerRealDay;
  if (limit !== null && played.read(session).days >= limit) refuse("daysSpent", { limit });
}

export function countDayPlayed(session: Session): void {
  if (session.server.settings.daysPerRealDay !== null) played.write(session, { days: played.read(session).days + 1 });
}
