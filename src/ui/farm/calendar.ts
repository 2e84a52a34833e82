import { markup, md, type Param, phrase } from "../../content/phrase.ts";
import { DAYS_PER_SEASON } from "../../content/vocabulary.ts";
import { type Appointment, agenda } from "../../services/farm/agenda.ts";
import { dayOfSeason } from "../../services/kernel/calendar.ts";
import type { Game } from "../../services/kernel/game.ts";
import { weatherOn } from "../../services/kernel/weather.ts";
import { action } from "../action.ts";
import { FESTIVAL, homeRow } from "../common/buttons.ts";
import { pageOf } from "../common/paging.ts";
import { datePhrase, dotted, weatherLine } from "../common/status.ts";
import type { Screen } from "../screen.ts";
import { demandLines } from "../shop/demand.ts";

const DAYS_A_ROW = 7;
const APPOINTMENTS_A_PAGE = 5;

export function grid(today: number, appointments: readonly Appointment[]): Param {
  const cells = Array.from({ length: DAYS_PER_SEASON }, (_, index) => {
    const day = index + 1;
    const number = String(day).padStart(2);
    const cell =
      day === today ? `[${number}]` : ` ${number}${appointments.some((each) => each.day === day) ? "*" : " "}`;
    return day % DAYS_A_ROW === 0 ? `${cell}\n` : cell;
  });
  return markup(`\`\`\`\n${cells.join("")}\`\`\``);
}

export function calendarScreen(game: Game, wantedPage?: number): Screen {
  const today = dayOfSeason(game.save.day);
  const appointments = agenda(game);
  const page = pageOf(appointments, APPOINTMENTS_A_PAGE, wantedPage, action("calendario"));
  const forecast = [
    phrase("calendar.today", { weather: weatherLine(weatherOn(game)) }),
    phrase("calendar.tomorrow", { weather: weatherLine(weatherOn(game, game.save.day + 1)) }),
  ];
  return {
    title: md`📅 ${datePhrase(game.save.day)}`,
    lines: [
      dotted(...forecast),
      grid(today, appointments),
      ...page.shown.map(({ day, what }) => phrase("calendar.entry", { day, what })),
      ...demandLines(game),
      md`-# ${phrase("calendar.seasonEnds", { days: DAYS_PER_SEASON - today })}`,
    ],
    rows: [[...page.buttons, game.world.festivals.all.length > 0 && FESTIVAL], homeRow(game)],
  };
}
