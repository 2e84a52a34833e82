import { z } from "zod";
import { markup } from "../../content/phrase.ts";
import { isPastLastCall, pause } from "../farm/clock.ts";
import { activeGame, type Visit } from "../game.ts";
import { definePart } from "../parts.ts";
import { refuse } from "../refusal.ts";
import { defineDailyPart } from "./daily.ts";

// It is stored only while somebody is barred, so whatever is there means that.
export const barred = definePart("barred", z.boolean().catch(true), false);

/** A barred player cannot go to bed, so their clock is stopped for them. */
export function setBarred(visit: Visit, isBarred: boolean): void {
  if (!isBarred) {
    barred.clear(visit.account);
    return;
  }
  barred.write(visit.account, true);
  const game = activeGame(visit);
  if (game && !isPastLastCall(game.save)) pause(game);
}

/** `channelIds` is the channel of the interaction and whatever holds it: a thread's channel, and the category. */
export function requireAdmitted({ account, server }: Visit, channelIds: readonly string[]): void {
  if (barred.read(account)) refuse("barred");
  const { channels } = server.settings;
  if (channels.length > 0 && !channelIds.some((id) => channels.includes(id))) {
    refuse("wrongChannel", { channels: channels.map((id) => markup(`<#${id}>`)) });
  }
}

const played = defineDailyPart("daysPlayed", z.object({ days: z.int() }), { days: 0 });

export function requireDayLeft(visit: Visit): void {
  const limit = visit.server.settings.daysPerRealDay;
  if (limit !== null && played.read(visit).days >= limit) refuse("daysSpent", { limit });
}

export function countDayPlayed(visit: Visit): void {
  if (visit.server.settings.daysPerRealDay !== null) played.write(visit, { days: played.read(visit).days + 1 });
}
