// The album: each day on which a user takes part in something earns the next keepsake of the month's page.
import { claim } from "../kernel/claims.ts";
import type { Session } from "../kernel/game.ts";
import { thisDay } from "../kernel/real-dates.ts";
import { isOn } from "../kernel/switches.ts";

export type KeepsakeSource = "mail" | "visitor" | "workParty" | "challenge";

export function stampAlbum(session: Session, _source: KeepsakeSource): void {
  if (isOn(session, "album")) claim(session, "album", thisDay(session));
}
