import { type Phrase, phrase } from "../../content/phrase.ts";
import { DAYS_PER_SEASON } from "../../content/vocabulary.ts";
import { heldItem } from "../../content/world.ts";
import { dateOf } from "../kernel/calendar.ts";
import type { Game } from "../kernel/game.ts";
import { openQuests, questStatus } from "../valley/quests.ts";
import { comingHarvests } from "./field.ts";

export interface Appointment {
  /** Of the present season. */
  readonly day: number;
  readonly what: Phrase;
}

/** What the rest of the season holds, in order. */
export function agenda(game: Game): Appointment[] {
  const { save, world } = game;
  const { season, day: today } = dateOf(save.day);
  const harvests = comingHarvests(game).map(({ crop, harvestDay }) => ({
    day: today + harvestDay - save.day,
    what: phrase("calendar.harvest", { crop: heldItem(world, crop) }),
  }));
  const birthdays = world.villagers.all.flatMap((villager) =>
    villager.birthday?.season === season
      ? [{ day: villager.birthday.day, what: phrase("calendar.birthday", { villager }) }]
      : [],
  );
  const festivals = world.festivals.all
    .filter((festival) => festival.season === season)
    .map((festival) => ({ day: festival.day, what: phrase("calendar.festival", { festival }) }));
  const deadlines = openQuests(game).flatMap((quest) => {
    const status = questStatus(game, quest);
    if (status.state !== "open" || status.daysLeft === undefined) return [];
    return [{ day: today + status.daysLeft - 1, what: phrase("calendar.deadline", { quest }) }];
  });
  return [...festivals, ...deadlines, ...harvests, ...birthdays]
    .filter(({ day }) => day >= today && day <= DAYS_PER_SEASON)
    .sort((a, b) => a.day - b.day);
}
