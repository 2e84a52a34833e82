// Sleeping night after night until the next harvest, with one report for them all.

import { firstOfEach } from "../../content/first-of-each.ts";
import type { Entry } from "../../content/lookup.ts";
import { type MessageKey, type Phrase, phrase, storable } from "../../content/phrase.ts";
import { DAYS_PER_SEASON } from "../../content/vocabulary.ts";
import { willWither } from "../farm/field.ts";
import { dayOfSeason } from "../kernel/calendar.ts";
import { hasDayLeft } from "../kernel/day-limit.ts";
import type { Game } from "../kernel/game.ts";
import { bagOf, stacks } from "../kernel/inventory.ts";
import { refuse } from "../kernel/refusal.ts";
import { type NightReport, passNight, sleep } from "./sleep.ts";

type Stop = "harvest" | "festival" | "deadline" | "seasonEnd" | "dayLimit";

/** News that is true only on the morning that it is told. */
const PASSING_NEWS: readonly MessageKey[] = [
  "event.festivalTomorrow",
  "event.birthday",
  "event.seasonEnding",
  "event.pedlarHere",
];

/** News of goods, by the parameter that lists them. Several nights' worth is added up into one line. */
const GOODS_NEWS: Partial<Record<MessageKey, string>> = {
  "event.animalProduce": "produce",
  "event.treats": "treats",
  "event.machinesDone": "made",
  "event.fruitPicked": "produce",
  "event.greenhouseHarvest": "produce",
};

function nextHarvestDay(game: Game): number | undefined {
  const living = [...game.save.plantings.values()].filter((planting) => !willWither(game, planting));
  return living.length > 0 ? Math.min(...living.map(({ harvestDay }) => harvestDay)) : undefined;
}

/** Whether sleeping until the harvest would take more than one night. */
export function isHarvestNightsAway(game: Game): boolean {
  return (nextHarvestDay(game) ?? 0) > game.save.day + 1;
}

function reasonToWake(game: Game, { news }: NightReport, harvestDay: number): Stop | undefined {
  const tells = (key: MessageKey): boolean => news.some((each) => each.key === key);
  if (game.save.day >= harvestDay) return "harvest";
  if (tells("event.festivalToday")) return "festival";
  if (tells("event.questLastDay")) return "deadline";
  if (dayOfSeason(game.save.day) === DAYS_PER_SEASON) return "seasonEnd";
  return hasDayLeft(game) ? undefined : "dayLimit";
}

/** The stacks that these pieces of news list under `param`, as one list. */
function addUp(game: Game, alike: readonly Phrase[], param: string): Phrase[] {
  const listed = alike.flatMap((news) => news.params?.[param] as Phrase[]);
  const goods = listed.map(({ params }) => params as { item: Entry; count: number });
  return stacks(game, bagOf(goods.map(({ item, count }) => [item.id, count])));
}

/** The last night's report, with what still holds of the nights before, and nothing told twice. */
function combine(game: Game, earlier: readonly NightReport[], last: NightReport): NightReport {
  const stillTrue = earlier.flatMap(({ news }) => news).filter(({ key }) => !PASSING_NEWS.includes(key));
  const all = [...stillTrue, ...last.news];
  const summed = all.map((news) => {
    const param = GOODS_NEWS[news.key];
    if (!param) return news;
    const alike = all.filter(({ key }) => key === news.key);
    return { key: news.key, params: { [param]: addUp(game, alike, param) } };
  });
  return { ...last, news: firstOfEach(summed, (news) => JSON.stringify(storable(news))) };
}

export function sleepUntilHarvest(game: Game): void {
  const harvestDay = nextHarvestDay(game) ?? refuse("stale");
  sleep(game, () => {
    const earlier: NightReport[] = [];
    while (true) {
      const report = passNight(game, { forced: false });
      const stop = reasonToWake(game, report, harvestDay);
      if (stop) {
        game.events.push(phrase("longSleep.slept", { nights: earlier.length + 1, stop }));
        return combine(game, earlier, report);
      }
      earlier.push(report);
    }
  });
}
