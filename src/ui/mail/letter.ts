import { md, type Param, phrase, timestamp } from "../../content/phrase.ts";
import type { Game } from "../../services/kernel/game.ts";
import { thisDay } from "../../services/kernel/real-dates.ts";
import { isOn } from "../../services/kernel/switches.ts";
import { lastDelivery } from "../../services/mail/mail.ts";
import { reminderOf } from "../../services/mail/reminder.ts";
import { action } from "../action.ts";
import { ALBUM } from "../album/album.ts";
import { button, PANEL } from "../common/buttons.ts";
import type { Screen } from "../screen.ts";
import { portraitOf } from "../village/pictures.ts";

export function letterScreen(game: Game, news: readonly Param[]): Screen {
  const delivery = lastDelivery(game);
  const letter = delivery?.letter;
  const reminder = button(reminderOf(game) ? "🔔" : "🔕", phrase("mail.reminder.button"), action("correio-lembrete"));
  return {
    title: letter ? phrase("mail.from", { name: letter.from.name }) : phrase("mail.title"),
    lines: [
      letter ? letter.text : phrase(delivery ? "mail.unsigned" : "mail.alreadyOpened"),
      "",
      ...game.events,
      news.length > 0 && md`**${phrase("mail.postscript")}**`,
      ...news,
      md`-# ${phrase("mail.next", { next: timestamp(thisDay(game).endsAt) })}`,
    ],
    picture: letter && portraitOf(letter.from, letter.mood ?? "happy"),
    rows: [[PANEL, isOn(game, "album") && ALBUM, reminder]],
  };
}
