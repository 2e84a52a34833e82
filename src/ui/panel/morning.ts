import { type MessageKey, md, type Param, type Phrase, phrase } from "../../content/phrase.ts";
import { freePlots } from "../../services/farm/field.ts";
import { guideGoals } from "../../services/farm/guide.ts";
import { dayOfSeason, seasonOf } from "../../services/kernel/calendar.ts";
import { ENERGY_AFTER_PASSING_OUT } from "../../services/kernel/energy.ts";
import type { Game } from "../../services/kernel/game.ts";
import { stacks } from "../../services/kernel/inventory.ts";
import { type Morning, unseenMorning } from "../../services/kernel/notices.ts";
import { glance } from "../../services/kernel/unreadable.ts";
import { weatherOn } from "../../services/kernel/weather.ts";
import { isBirthdayOf } from "../../services/valley/gifts.ts";
import { hasQuestInHand } from "../../services/valley/quests.ts";
import { action, walking } from "../action.ts";
import { button, FARM_VIEW, PANEL, PLANT, sleepButton, UPGRADES } from "../common/buttons.ts";
import { morningPicture } from "../common/scenes.ts";
import { datePhrase, statusLines, weatherLine } from "../common/status.ts";
import { replantButton, SELL_PRODUCE, waterButton } from "../farm/chores.ts";
import { type Button, type Optional, present, type Screen } from "../screen.ts";
import { QUESTS } from "../village/quests.ts";
import { nextGoalButton } from "./guide.ts";
import { panelScreen } from "./panel.ts";

/** The way to what the morning's news tells of. */
const FOLLOW_UPS: Partial<Record<MessageKey, Button>> = {
  "event.questOpened": QUESTS,
  "event.questBack": QUESTS,
  "event.questLastDay": QUESTS,
  "event.boardUp": QUESTS,
  "event.festivalToday": button("🎉", phrase("festival.shortcut"), action("festa"), "success"),
  "event.newUpgrades": UPGRADES,
};

function followUp(game: Game, { key }: Phrase): Optional<Button> {
  if (key !== "event.birthday") return FOLLOW_UPS[key];
  const [npc, twin] = game.world.villagers.all.filter((villager) => isBirthdayOf(game, villager));
  return button("🎁", phrase("friends.give"), walking("presentear", { npc: twin ? undefined : npc }));
}

function chores(game: Game, { day, harvest }: Morning): Optional<Button>[] {
  const hasHarvested = Object.keys(harvest).length > 0;
  const goal = guideGoals(game)?.find(({ done }) => !done)?.goal;
  const hasNewRoom = (hasHarvested || dayOfSeason(day) === 1) && freePlots(game).length > 0;
  return [
    // The wait for the first harvest is when the village is met.
    goal === "harvest" && hasQuestInHand(game) && { ...QUESTS, style: "primary" },
    nextGoalButton(game),
    replantButton(game) || (hasNewRoom && PLANT),
    waterButton(game),
    hasHarvested && goal !== "sell" && SELL_PRODUCE,
  ];
}

export function morningLines(game: Game, { day, forced, withered, harvest, news }: Morning): Param[] {
  const [lost, harvested] = [stacks(game, withered), stacks(game, harvest)];
  return present([
    forced && phrase("morning.forced", { energy: ENERGY_AFTER_PASSING_OUT }),
    dayOfSeason(day) === 1 && phrase("morning.newSeason", { season: phrase(`season.${seasonOf(day)}`) }),
    lost.length > 0 && phrase("morning.withered", { lost }),
    harvested.length > 0 && phrase("morning.harvest", { harvested }),
    ...news,
  ]);
}

export function morningTitle({ day }: Morning): Param {
  return phrase("morning.title", { date: datePhrase(day) });
}

/** The report after a sleep. Sleeping one empty day after another is a repeated action, and goes without a picture. */
export function morningScreen(game: Game, { idleDay } = { idleDay: false }): Screen {
  const morning = unseenMorning(game);
  if (!morning) return panelScreen(game);
  const report = morningLines(game, morning);
  return {
    title: morningTitle(morning),
    tone: morning.forced ? "warning" : "good",
    tells: morning.number,
    lines: [
      ...game.events,
      ...(report.length > 0 ? report : [phrase("morning.quiet")]),
      md`-# ${phrase("calendar.tomorrow", { weather: weatherLine(weatherOn(game, game.save.day + 1)) })}`,
      "",
      ...statusLines(game),
    ],
    picture: !(idleDay && report.length === 0) && morningPicture(game, morning),
    rows: [
      glance(game, (seen) => chores(seen, morning)),
      morning.news.map((news) => followUp(game, news)),
      [{ ...PANEL, style: "primary" }, FARM_VIEW, sleepButton(game)],
    ],
  };
}
