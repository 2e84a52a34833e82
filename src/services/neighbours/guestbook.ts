// Who has called at a farm. It holds ids and never names, so that an erasure leaves none behind.

import { z } from "zod";
import type { Game, Session } from "../kernel/game.ts";
import { definePart, type Frozen } from "../kernel/parts.ts";
import { requireOn } from "../kernel/switches.ts";

/** Each is a text under `neighbours.note`. They are stored, so none is ever removed or renamed. */
export const NOTES = [
  "linda",
  "capricho",
  "inveja",
  "cafe",
  "goiaba",
  "porteira",
  "forca",
  "saudade",
  "parabens",
  "obrigado",
  "retribua",
  "saci",
] as const;
export type Note = (typeof NOTES)[number];

const CALLS_KEPT = 6;

const callSchema = z.object({ userId: z.string(), at: z.number(), note: z.enum(NOTES).optional() });
export type GuestbookEntry = Frozen<z.output<typeof callSchema>>;

const guestbook = definePart("guestbook", z.array(callSchema), [], "ignore");

/** The newest first, with each caller once. */
export function guestbookOf({ save }: Game): readonly GuestbookEntry[] {
  return guestbook.read(save);
}

export function callersSince(game: Game, instant: number): string[] {
  return guestbookOf(game).flatMap(({ userId, at }) => (at > instant ? [userId] : []));
}

/** Strikes out those of `callers` who have no farm any more, since a mention would still name somebody erased. */
export function openGuestbook(host: Game, callers: readonly Session[]): void {
  requireOn(host, "neighbours");
  const gone = callers.filter(({ account }) => account.saves.length === 0).map(({ account }) => account.userId);
  if (gone.length === 0) return;
  const kept = guestbookOf(host).filter(({ userId }) => !gone.includes(userId));
  guestbook.write(host.save, kept);
}

/** A call without a note leaves the caller's last one in place. */
export function signGuestbook(host: Game, userId: string, note?: Note): void {
  const calls = guestbookOf(host);
  const earlier = calls.find((call) => call.userId === userId);
  const call = { userId, at: host.now, note: note ?? earlier?.note };
  guestbook.write(host.save, [call, ...calls.filter((other) => other !== earlier)].slice(0, CALLS_KEPT));
}
