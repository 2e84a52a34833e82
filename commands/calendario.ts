import { joined, markup, md, type Param, phrase } from "../src/content/phrase.ts";
import { DAYS_PER_SEASON } from "../src/content/vocabulary.ts";
import { type Appointment, agenda } from "../src/services/farm/agenda.ts";
import { dayOfSeason } from "../src/services/kernel/calendar.ts";
import { weatherOn } from "../src/services/kernel/weather.ts";
import { action } from "../src/ui/action.ts";
import { defineCommand } from "../src/ui/command.ts";
import { button, homeRow } from "../src/ui/common/buttons.ts";
import { datePhrase, weatherLine } from "../src/ui/common/status.ts";

const DAYS_A_ROW = 7;

function grid(today: number, appointments: readonly Appointment[]): Param {
  const cells = Array.from({ length: DAYS_PER_SEASON }, (_, index) => {
    const day = index + 1;
    const number = String(day).padStart(2);
    const cell =
      day === today ? `[${number}]` : ` ${number}${appointments.some((each) => each.day === day) ? "*" : " "}`;
    return day % DAYS_A_ROW === 0 ? `${cell}\n` : cell;
  });
  return markup(`\`\`\`\n${cells.join("")}\`\`\``);
}

export default defineCommand({
  name: "calendario",
  shortcut: { emoji: "📅", label: phrase("calendar.shortcut"), action: action("calendario"), order: 50 },
  play(game) {
    const today = dayOfSeason(game.save.day);
    const appointments = agenda(game);
    const forecast = [
      phrase("calendar.today", { weather: weatherLine(weatherOn(game)) }),
      phrase("calendar.tomorrow", { weather: weatherLine(weatherOn(game, game.save.day + 1)) }),
    ];
    return {
      title: md`📅 ${datePhrase(game.save.day)}`,
      lines: [
        joined(" · ", forecast),
        grid(today, appointments),
        ...appointments.map(({ day, what }) => phrase("calendar.entry", { day, what })),
        md`-# ${phrase("calendar.seasonEnds", { days: DAYS_PER_SEASON - today })}`,
      ],
      rows: [
        [game.world.festivals.all.length > 0 && button("🎉", phrase("festival.shortcut"), action("festa"))],
        homeRow(game),
      ],
    };
  },
});
