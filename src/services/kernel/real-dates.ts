// Days, weeks and months of the real calendar, in UTC.
// biome-ignore-all lint/style/noRestrictedGlobals: `Date` only converts the session's instant, and reads no clock
import { DAY_MS, realDay, type Session } from "./game.ts";

export interface Period {
  /** Tells it from the others of its kind. */
  readonly index: number;
  readonly endsAt: number;
}

type Instant = Pick<Session, "now">;

/** Day 0 was a Thursday, and weeks start on Monday. */
const DAYS_SINCE_MONDAY = 3;

export function thisDay(instant: Instant): Period {
  const index = realDay(instant);
  return { index, endsAt: (index + 1) * DAY_MS };
}

export function weekNumbered(index: number): Period {
  return { index, endsAt: ((index + 1) * 7 - DAYS_SINCE_MONDAY) * DAY_MS };
}

export function thisWeek(instant: Instant): Period {
  return weekNumbered(Math.floor((thisDay(instant).index + DAYS_SINCE_MONDAY) / 7));
}

/** This month, or one so many months from it. */
export function thisMonth({ now }: Instant, ahead = 0): Period {
  const date = new Date(now);
  const year = date.getUTCFullYear();
  const month = date.getUTCMonth() + ahead;
  return { index: year * 12 + month, endsAt: Date.UTC(year, month + 1) };
}
