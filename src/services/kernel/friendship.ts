import { z } from "zod";
import type { Villager } from "../../content/world.ts";
import { type Game, record } from "./game.ts";
import { countIn, definePart } from "./parts.ts";
import { giveWindfall } from "./rewards.ts";

export const POINTS_PER_HEART = 100;
export const MAX_HEARTS = 10;

const byVillager = z.record(z.string(), z.int());
const friendship = definePart("friendship", byVillager, {});
/** The hearts up to which each villager's favours have been given. */
const favoured = definePart("favours", byVillager, {});

export function pointsWith({ save }: Game, villagerId: string): number {
  return countIn(friendship.read(save), villagerId);
}

export function heartsWith(game: Game, villagerId: string): number {
  return Math.floor(pointsWith(game, villagerId) / POINTS_PER_HEART);
}

export function allHearts({ save }: Game): number[] {
  return Object.values(friendship.read(save)).map((points) => Math.floor(points / POINTS_PER_HEART));
}

/** A heart once won is kept, so that what it unlocked stays unlocked. */
export function befriend(game: Game, villager: Villager, points: number): void {
  const before = heartsWith(game, villager.id);
  const wanted = pointsWith(game, villager.id) + points;
  const total = Math.max(before * POINTS_PER_HEART, Math.min(MAX_HEARTS * POINTS_PER_HEART, wanted));
  friendship.write(game.save, { ...friendship.read(game.save), [villager.id]: total });
  const hearts = heartsWith(game, villager.id);
  if (hearts > before) record(game, "newHeart", { villager, hearts });
}

/** What a villager has yet to give, the nearest first. */
export function favoursAhead({ save }: Game, villager: Villager): Villager["favours"] {
  const given = countIn(favoured.read(save), villager.id);
  return villager.favours.filter(({ hearts }) => hearts > given).sort((a, b) => a.hearts - b.hearts);
}

export function grantFavours(game: Game, villager: Villager): void {
  for (const { hearts, items, text } of favoursAhead(game, villager)) {
    if (hearts > heartsWith(game, villager.id)) return;
    favoured.write(game.save, { ...favoured.read(game.save), [villager.id]: hearts });
    record(game, "favour", { villager });
    if (text) record(game, "said", { villager, line: text });
    giveWindfall(game, items);
  }
}
