// A DM about an unopened letter, for those who ask, at the time of day at which they asked.

import { z } from "zod";
import { LANGUAGES, type Language } from "../../content/language.ts";
import { barred } from "../account/admission.ts";
import { activeCampaign } from "../kernel/challenge.ts";
import { DAY_MS, type Session } from "../kernel/game.ts";
import { notify } from "../kernel/notices.ts";
import { definePart, type Frozen } from "../kernel/parts.ts";
import { isOn, requireOn } from "../kernel/switches.ts";
import { hasLetterWaiting, lastOpenedAt } from "./mail.ts";

/** So many in a row with no letter opened, and they stop. */
export const MOST_IGNORED = 3;

const schema = z.object({
  language: z.enum(LANGUAGES),
  /** Where they asked. The DM links to it, since a button there would reach the DM's own farm. */
  channelId: z.string().optional(),
  dueAt: z.int(),
  sentAt: z.number(),
  /** How many were sent with no letter opened in between. */
  inARow: z.int(),
});
export type Reminder = Frozen<z.output<typeof schema>>;

const reminder = definePart("reminder", schema.nullable(), null, "ignore");

export function reminderOf({ account }: Session): Reminder | null {
  return reminder.read(account);
}

export function askForReminder(session: Session, language: Language, channelId: string | undefined): void {
  requireOn(session, "mail");
  const dueAt = Math.floor(session.now) + DAY_MS;
  reminder.write(session.account, { language, channelId, dueAt, sentAt: 0, inARow: 0 });
}

export function stopReminder({ account }: Session): void {
  reminder.clear(account);
}

/** For a player whose DMs are closed. They hear of it above their next reply. */
export function giveUpReminder(session: Session): void {
  stopReminder(session);
  const game = activeCampaign(session);
  if (game) notify(game.save, { kind: "dmRefused" });
}

/** Moves a due reminder on to its next day, and returns it if it is to be sent. */
export function takeDueReminder(session: Session): Reminder | undefined {
  const { account, now } = session;
  const due = reminderOf(session);
  if (!due || due.dueAt > now) return undefined;
  if (!isOn(session, "mail") || account.saves.length === 0 || barred.read(account)) {
    stopReminder(session);
    return undefined;
  }
  const daysLate = Math.floor((now - due.dueAt) / DAY_MS);
  const next = { ...due, dueAt: due.dueAt + (daysLate + 1) * DAY_MS };
  if (!hasLetterWaiting(session)) {
    reminder.write(account, next);
    return undefined;
  }
  const sent = { ...next, sentAt: now, inARow: lastOpenedAt(session) >= due.sentAt ? 1 : due.inARow + 1 };
  if (sent.inARow < MOST_IGNORED) reminder.write(account, sent);
  else stopReminder(session);
  return sent;
}
