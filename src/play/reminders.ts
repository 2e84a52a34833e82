import type { Session } from "../services/kernel/game.ts";
import type { PlayerKey } from "../services/kernel/save.ts";
import { giveUpReminder, reminderOf } from "../services/mail/reminder.ts";
import type { Client } from "../store/database.ts";
import { writeReminder } from "../store/reminders.ts";
import type { Play } from "./play.ts";

type Rule<Result> = (session: Session) => Result;

/** A rule that may change a reminder, and what to write alongside it to keep the index in step. */
export function withReminderIndex<Result>(
  player: PlayerKey,
  rule: Rule<Result>,
): { rule: Rule<Result>; alongside(client: Client): Promise<void> } {
  let dueAt: number | undefined;
  return {
    rule(session) {
      const result = rule(session);
      dueAt = reminderOf(session)?.dueAt;
      return result;
    },
    alongside: (client) => writeReminder(client, player, dueAt),
  };
}

export async function noteClosedDms(play: Play, player: PlayerKey): Promise<void> {
  const { rule, alongside } = withReminderIndex(player, giveUpReminder);
  await play.run([player], rule, { alongside });
}
