import type { Logger } from "pino";
import type { Play } from "../play/play.ts";
import { withReminderIndex } from "../play/reminders.ts";
import { activeGame, type Game } from "../services/kernel/game.ts";
import { type Reminder, stopReminder, takeDueReminder } from "../services/mail/reminder.ts";
import type { Shard } from "../store/clocks.ts";
import { type DueReminder, dueReminders } from "../store/reminders.ts";
import { type Schedule, schedule } from "./schedule.ts";
import type { Uptime } from "./uptime.ts";

const EVERY_TEN_SECONDS = "*/10 * * * * *";

/** A DM may take two requests, so these use half of what pushes may send between rounds. */
const REMINDERS_A_ROUND = 100;

/** Told once the reminder has moved on, on disk: a crash may lose one, and never repeats it. */
type OnDue = (game: Game, reminder: Reminder) => void;

async function remind(play: Play, { removedAt, ...player }: DueReminder, onDue: OnDue): Promise<void> {
  const { rule, alongside } = withReminderIndex(player, (session) => {
    if (removedAt !== null) stopReminder(session);
    return takeDueReminder(session);
  });
  const outcome = await play.run([player], rule, { alongside });
  if (outcome.refusal) throw outcome.refusal;
  const game = outcome.sessions[0] && activeGame(outcome.sessions[0]);
  if (game && outcome.result) onDue(game, outcome.result);
}

export async function sendDueReminders(play: Play, shard: Shard, log: Logger, onDue: OnDue): Promise<void> {
  const due = await dueReminders(play.database, shard, play.now(), REMINDERS_A_ROUND);
  const logFailure = (err: unknown): void => log.error({ err }, "Could not send a reminder");
  await Promise.all(due.map((each) => remind(play, each, onDue).catch(logFailure)));
}

export function startReminders(play: Play, uptime: Uptime, log: Logger, onDue: OnDue): Schedule {
  return schedule("reminders", EVERY_TEN_SECONDS, log, async () => {
    for (const shard of uptime.serving) await sendDueReminders(play, shard, log, onDue);
  });
}
