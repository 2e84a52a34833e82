import { firstOfEach } from "../../content/first-of-each.ts";
import { type MessageKey, md, type Param, type Phrase, phrase } from "../../content/phrase.ts";
import { freePlots } from "../../services/farm/field.ts";
import { dayOfSeason, seasonOf } from "../../services/kernel/calendar.ts";
import { isFinishedRun } from "../../services/kernel/challenge.ts";
import { ENERGY_AFTER_PASSING_OUT } from "../../services/kernel/energy.ts";
import type { Game } from "../../services/kernel/game.ts";
import { stacks } from "../../services/kernel/inventory.ts";
import { type Morning, unseenMorning } from "../../services/kernel/notices.ts";
import { glance } from "../../services/kernel/unreadable.ts";
import { weatherOn } from "../../services/kernel/weather.ts";
import { isBirthdayOf } from "../../services/valley/gifts.ts";
import { walking } from "../action.ts";
import { button, PANEL, PLANT, SELL_PRODUCE, sleepButton, UPGRADES } from "../common/buttons.ts";
import { phoneLines } from "../common/lists.ts";
import { morningPicture } from "../common/scenes.ts";
import { datePhrase, statusLines, weatherLine } from "../common/status.ts";
import { feedButton } from "../farm/animals.ts";
import { untilHarvestButton, usualWork } from "../farm/chores.ts";
import { ORCHARD } from "../farm/orchard.ts";
import { ANIMALS } from "../home/company.ts";
import { type Button, compact, type Optional, type Screen } from "../screen.ts";
import { PEDLAR } from "../shop/pedlar.ts";
import { COMPLETION, EPILOGUE } from "../village/completion.ts";
import { BUNDLES, QUESTS } from "../village/quests.ts";
import { bedtimeGoalButton } from "./guide.ts";
import { JOIN_FESTIVAL, leads } from "./leads.ts";
import { panelScreen } from "./panel.ts";

/** A third would wrap onto a line of its own. */
const BUTTONS_A_ROW = 2;
/** A longer report needs the room that the picture would take. */
const MAX_LINES = { withPicture: 4, withThumbnail: 10 };

/** The way to what the morning's news tells of. */
const FOLLOW_UPS: Partial<Record<MessageKey, Button>> = {
  "event.questOpened": QUESTS,
  "event.questBack": QUESTS,
  "event.questLastDay": QUESTS,
  "event.boardUp": QUESTS,
  "event.festivalToday": JOIN_FESTIVAL,
  "event.newUpgrades": UPGRADES,
  "event.orchardOpened": ORCHARD,
  "event.greenhouseOffered": UPGRADES,
  "event.pedlarMet": PEDLAR,
  "event.pedlarHere": PEDLAR,
  "event.newBaskets": BUNDLES,
  "event.completionOpened": COMPLETION,
  "event.epilogueReady": EPILOGUE,
  "event.strays": ANIMALS,
};

function followUp(game: Game, { key }: Phrase): Optional<Button> {
  if (key === "event.hungry") return feedButton(game);
  if (key !== "event.birthday") return FOLLOW_UPS[key];
  const [npc, twin] = game.world.villagers.all.filter((villager) => isBirthdayOf(game, villager));
  return button("🎁", phrase("friends.give"), walking("presentear", { npc: twin ? undefined : npc }));
}

function morningRows(game: Game, { day, harvest, news }: Morning): Optional<Button>[][] {
  const hasHarvested = Object.keys(harvest).length > 0;
  const hasNewRoom = (hasHarvested || dayOfSeason(day) === 1) && freePlots(game).length > 0;
  const untilHarvest = untilHarvestButton(game);
  const lastRow = [PANEL, bedtimeGoalButton(game) || sleepButton(game)];
  const candidates = compact([
    ...leads(game),
    ...news.map((each) => followUp(game, each)),
    hasNewRoom && PLANT,
    hasHarvested && SELL_PRODUCE,
    ...usualWork(game),
  ]);
  const shown = firstOfEach(candidates, ({ action }) => action.command);
  const row = (index: number): Button[] => shown.slice(index * BUTTONS_A_ROW, (index + 1) * BUTTONS_A_ROW);
  return [row(0), row(1), untilHarvest ? [untilHarvest] : row(2), lastRow];
}

export function morningLines(game: Game, { day, forced, withered, harvest, news }: Morning): Param[] {
  const lost = stacks(game, withered);
  const harvested = stacks(game, harvest);
  return compact([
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
  if (!morning || isFinishedRun(game.save)) return panelScreen(game);
  const report = morningLines(game, morning);
  const length = phoneLines([...game.events, ...report]);
  const isPictured = length <= MAX_LINES.withThumbnail && !(idleDay && report.length === 0);
  return {
    title: morningTitle(morning),
    tone: morning.forced ? "warning" : "good",
    tells: morning.number,
    lines: [
      ...game.events,
      ...(report.length > 0 ? report : [phrase("morning.quiet")]),
      md`-# ${phrase("calendar.tomorrow", { weather: weatherLine(weatherOn(game, game.save.day + 1)) })}`,
      ...statusLines(game),
    ],
    picture: isPictured && { ...morningPicture(game, morning), small: length > MAX_LINES.withPicture },
    rows: glance(game, (seen) => morningRows(seen, morning)),
  };
}
