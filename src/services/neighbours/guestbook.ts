// Who has called at a farm. It holds ids and never names, so that an erasure leaves none behind.

import { z } from "zod";
import type { Game, Session } from "../kernel/game.ts";
import { definePart, type Frozen } from "../kernel/parts.ts";
import type { Account } from "../kernel/save.ts";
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
export type GuestNote = (typeof NOTES)[number];

const CALLS_KEPT = 6;

const callSchema = z.object({ userId: z.string(), at: z.number(), note: z.enum(NOTES).optional() });
export type GuestbookEntry = Frozen<z.output<typeof callSchema>>;

const guestbook = definePart("guestbook", z.array(callSchema), [], "ignore");

/** On the guest's account, their last line in each campaign's guestbook: their export has it, and their erasure finds it. */
const signed = definePart("guestbooksSigned", z.record(z.string(), callSchema.omit({ userId: true })), {}, "ignore");

export function campaignsCalledOn(guest: Account): number[] {
  return Object.keys(signed.read(guest)).map(Number);
}

export function strikeOut(host: Session, userIds: readonly string[]): void {
  for (const save of host.account.saves) {
    const calls = guestbook.read(save);
    const kept = calls.filter(({ userId }) => !userIds.includes(userId));
    if (kept.length < calls.length) guestbook.write(save, kept);
  }
}

/** The newest first, with each caller once. */
export function guestbookOf({ save }: Game): readonly GuestbookEntry[] {
  return guestbook.read(save);
}

export function callersSince(game: Game, instant: number): string[] {
  return guestbookOf(game).flatMap(({ userId, at }) => (at > instant ? [userId] : []));
}

/** Strikes out those of `callers` who have no farm any more. */
export function openGuestbook(host: Game, callers: readonly Session[]): void {
  requireOn(host, "neighbours");
  const gone = callers.filter(({ account }) => account.saves.length === 0).map(({ account }) => account.userId);
  strikeOut(host, gone);
}

/** A call without a note leaves the caller's last one in place. */
export function signGuestbook(host: Game, userId: string, note?: GuestNote): Omit<GuestbookEntry, "userId"> {
  const calls = guestbookOf(host);
  const earlier = calls.find((call) => call.userId === userId);
  const line = { at: host.now, note: note ?? earlier?.note };
  guestbook.write(host.save, [{ userId, ...line }, ...calls.filter((other) => other !== earlier)].slice(0, CALLS_KEPT));
  return line;
}

/** Signs the host's guestbook, and keeps the guest's own copy of the line. */
export function recordCall({ account }: Session, host: Game, note?: GuestNote): void {
  const line = signGuestbook(host, account.userId, note);
  signed.write(account, { ...signed.read(account), [host.save.id]: line });
}
