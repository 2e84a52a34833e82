import { md, mentionOf, phrase, timestamp } from "../../content/phrase.ts";
import type { Game, Session } from "../../services/kernel/game.ts";
import { NO_SERVER } from "../../services/kernel/save.ts";
import { MOST_IGNORED, type Reminder, reminderOf } from "../../services/mail/reminder.ts";
import { action } from "../action.ts";
import { backTo, button } from "../common/buttons.ts";
import type { Screen } from "../screen.ts";
import { MAIL } from "./buttons.ts";

export function reminderScreen(session: Session): Screen {
  const reminder = reminderOf(session);
  const toggle = reminder
    ? button("🔕", phrase("mail.reminder.stop"), action("correio-lembrete", { ligado: false }))
    : button("🔔", phrase("mail.reminder.start"), action("correio-lembrete", { ligado: true }), "success");
  return {
    title: phrase("mail.reminder.title"),
    audience: "private",
    lines: [
      reminder ? phrase("mail.reminder.on", { time: timestamp(reminder.dueAt, "time") }) : phrase("mail.reminder.off"),
      md`-# ${phrase("mail.reminder.rules", { most: MOST_IGNORED })}`,
    ],
    rows: [[backTo(MAIL.action), toggle]],
  };
}

export function reminderDm({ account, save }: Game, { channelId, inARow }: Reminder): Screen {
  const channel = account.guildId !== NO_SERVER && channelId && mentionOf("channel", channelId);
  return {
    title: phrase("mail.dm.title", { name: save.name }),
    lines: [
      channel ? phrase("mail.dm.openIn", { channel }) : phrase("mail.dm.open"),
      md`-# ${phrase(inARow < MOST_IGNORED ? "mail.dm.howToStop" : "mail.dm.last")}`,
    ],
    rows: [[MAIL]],
  };
}
