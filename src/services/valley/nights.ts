// Rare things that happen while the player sleeps. They only ever give.
import { DAYS_PER_SEASON } from "../../content/vocabulary.ts";
import { dayOfSeason } from "../kernel/calendar.ts";
import { meets } from "../kernel/conditions.ts";
import { countDeed } from "../kernel/deeds.ts";
import { type Game, record } from "../kernel/game.ts";
import { derivedDice, roll } from "../kernel/random.ts";
import { giveWindfall } from "../kernel/rewards.ts";

export function rollNightEvent(game: Game): void {
  const { save, world } = game;
  // A new player's first season has no surprises, and the first morning of a season has news enough.
  if (save.day <= DAYS_PER_SEASON || dayOfSeason(save.day) === 1) return;
  // One roll serves them all: each event has its own stretch of the hundred.
  let left = roll(derivedDice(save.seed, "night", save.day)) * 100;
  const night = world.nights.all.find(({ chance }) => {
    left -= chance;
    return left < 0;
  });
  if (!night || !meets(game, night.when)) return;
  record(game, "nightEvent", { night, tale: night.description });
  giveWindfall(game, night.items);
  countDeed(game, "nights");
}
