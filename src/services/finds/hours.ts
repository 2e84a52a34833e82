// The finds that keep hours.

import type { Item } from "../../content/world.ts";
import { hourToWaitFor } from "../kernel/conditions.ts";
import type { Game } from "../kernel/game.ts";
import { FIND_SKILLS, type FindSpot, isOnOffer, sitesFor, spotsAt, spotsOf, wayToFind } from "./finds.ts";

export interface LaterFind {
  readonly item: Item;
  readonly hour: number;
}

export function spotsWithHours(game: Game): FindSpot[] {
  const spots = FIND_SKILLS.flatMap((skill) => sitesFor(game, skill).flatMap((site) => spotsAt(game, skill, site)));
  return spots.filter(({ when }) => when.hours);
}

/** What waiting would bring at these spots, the soonest first. */
export function laterFinds(game: Game, spots: readonly FindSpot[]): LaterFind[] {
  return spots
    .flatMap(({ item, when, site }) => {
      const hour = hourToWaitFor(game, when, site);
      return hour === undefined ? [] : [{ item, hour }];
    })
    .sort((a, b) => a.hour - b.hour);
}

/** Undefined if the item can be had now, or not today. */
export function hourToFind(game: Game, item: Item): number | undefined {
  if (wayToFind(game, item)) return undefined;
  const spots = FIND_SKILLS.flatMap((skill) => spotsOf(game, skill, item));
  return laterFinds(game, spots)[0]?.hour;
}

/** What is out at this hour, and not all day. */
export function findsOfTheHour(game: Game): Item[] {
  return [...new Set(spotsWithHours(game).flatMap((spot) => (isOnOffer(game, spot) ? [spot.item] : [])))];
}
