import { type Phrase, phrase } from "../../content/phrase.ts";
import { DAYS_PER_SEASON } from "../../content/vocabulary.ts";
import { heldItem } from "../../content/world.ts";
import type { Game } from "../game.ts";
import { dateOf } from "./calendar.ts";

export interface Appointment {
  /** Of the present season. */
  readonly day: number;
  readonly what: Phrase;
}

/** What the rest of the season holds, in order. */
export function agenda({ save, world }: Game): Appointment[] {
  const { season, day: today } = dateOf(save.day);
  const harvests = new Map<string, Appointment>();
  for (const { crop, harvestDay } of save.plantings.values()) {
    const what = phrase("calendar.harvest", { crop: heldItem(world, crop) });
    harvests.set(`${crop}:${harvestDay}`, { day: today + harvestDay - save.day, what });
  }
  const birthdays = world.villagers.all.flatMap((villager) =>
    villager.birthday?.season === season
      ? [{ day: villager.birthday.day, what: phrase("calendar.birthday", { villager }) }]
      : [],
  );
  return [...harvests.values(), ...birthdays]
    .filter(({ day }) => day >= today && day <= DAYS_PER_SEASON)
    .sort((a, b) => a.day - b.day);
}
