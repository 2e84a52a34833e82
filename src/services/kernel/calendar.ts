import { type Phrase, phrase } from "../../content/phrase.ts";
import { DAYS_PER_SEASON, SEASONS, type Season } from "../../content/vocabulary.ts";

export const DAYS_PER_YEAR = DAYS_PER_SEASON * SEASONS.length;

export interface CalendarDate {
  readonly year: number;
  readonly season: Season;
  readonly day: number;
}

export function seasonOf(absoluteDay: number): Season {
  return SEASONS[Math.floor((absoluteDay - 1) / DAYS_PER_SEASON) % SEASONS.length] as Season;
}

export function seasonNames(seasons: readonly Season[]): Phrase[] {
  return seasons.map((season) => phrase(`season.${season}`));
}

export function dayOfSeason(absoluteDay: number): number {
  return ((absoluteDay - 1) % DAYS_PER_SEASON) + 1;
}

export function dateOf(absoluteDay: number): CalendarDate {
  return { year: Math.ceil(absoluteDay / DAYS_PER_YEAR), season: seasonOf(absoluteDay), day: dayOfSeason(absoluteDay) };
}
