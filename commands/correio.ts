import { hearsayFor } from "../src/play/queries/mail.ts";
import { withReminderIndex } from "../src/play/reminders.ts";
import { knowsOfMail, lastDelivery, openLetter } from "../src/services/mail/mail.ts";
import { askForReminder, stopReminder } from "../src/services/mail/reminder.ts";
import { defineAction, defineCommand } from "../src/ui/command.ts";
import { MAIL } from "../src/ui/mail/buttons.ts";
import { letterScreen } from "../src/ui/mail/letter.ts";
import { newsOf } from "../src/ui/mail/news.ts";
import { reminderScreen } from "../src/ui/mail/reminder.ts";
import { flag } from "../src/ui/options.ts";

export default defineCommand({
  name: "correio",
  shortcut: { ...MAIL, order: 56, shown: knowsOfMail },
  needsSave: true,
  async run(call) {
    const game = await call.play((reader) => {
      openLetter(reader);
      return reader;
    });
    const delivery = lastDelivery(game);
    const news = delivery ? newsOf(game, delivery, await hearsayFor(call.bot.play, game, delivery.since)) : [];
    return letterScreen(game, news);
  },
});

export const reminding = defineAction({
  name: "correio-lembrete",
  options: { ligado: flag },
  async run(call, { ligado }) {
    if (ligado === undefined) return call.transact(reminderScreen);
    const { rule, alongside } = withReminderIndex(call.player, (session) => {
      if (ligado) askForReminder(session, call.language, call.request.channelIds[0]);
      else stopReminder(session);
      return reminderScreen(session);
    });
    return call.transact(rule, alongside);
  },
});
