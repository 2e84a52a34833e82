// Achievements are read off the save each morning and on their own screen, so no action pays for them.

import { joined, phrase } from "../../content/phrase.ts";
import type { Statistic } from "../../content/schema/village.ts";
import { type Achievement, perWorld } from "../../content/world.ts";
import { animalsKept } from "../farm/animals.ts";
import { hasArrived } from "../kernel/arrivals.ts";
import { meets } from "../kernel/conditions.ts";
import { deedsDone, monstersDefeated } from "../kernel/deeds.ts";
import { floorIn } from "../kernel/depth.ts";
import { allHearts } from "../kernel/friendship.ts";
import { type Game, record } from "../kernel/game.ts";
import { defineIdSet } from "../kernel/id-set.ts";
import { assets } from "../kernel/perks.ts";
import { levelIn } from "../kernel/skills.ts";
import { finishedBundles } from "./bundles.ts";

const HEARTS_OF_A_FRIEND = 4;
const MAX_NAMED = 8;

const earned = defineIdSet("achievements");

const bossesOf = perWorld((world) => world.monsters.all.filter(({ boss }) => boss));

function statistic(game: Game, what: Statistic): number {
  switch (what) {
    case "coleta":
    case "cultivo":
    case "pesca":
    case "mineracao":
    case "combate":
      return levelIn(game, what);
    case "earned":
      return game.save.earned;
    case "defeated":
      return monstersDefeated(game);
    case "bosses":
      return bossesOf(game.world).reduce((total, { id }) => total + deedsDone(game, `defeated:${id}`), 0);
    case "floor":
      return floorIn(game);
    case "animals":
      return animalsKept(game).reduce((total, { count }) => total + count, 0);
    case "upgrades":
      return assets.read(game.save).upgrades.length;
    case "hearts":
      return Math.max(0, ...allHearts(game));
    case "friends":
      return allHearts(game).filter((hearts) => hearts >= HEARTS_OF_A_FRIEND).length;
    case "bundles":
      return finishedBundles(game).length;
    default:
      return deedsDone(game, what);
  }
}

/** The first of its counts that falls short, if any does. */
export function shortfallOf(game: Game, { counts }: Achievement): { have: number; need: number } | undefined {
  for (const what in counts) {
    const have = statistic(game, what as Statistic);
    const need = counts[what as Statistic] ?? 0;
    if (have < need) return { have, need };
  }
  return undefined;
}

export function hasEarned({ save }: Game, { id }: Achievement): boolean {
  return earned.has(save, id);
}

export function awardAchievements(game: Game): void {
  const fresh = game.world.achievements.all.filter(
    (each) => !hasEarned(game, each) && !shortfallOf(game, each) && meets(game, each.when),
  );
  if (fresh.length === 0) return;
  earned.add(game.save, ...fresh.map(({ id }) => id));
  const unnamed = fresh.length > MAX_NAMED ? [phrase("andMore", { count: fresh.length - MAX_NAMED })] : [];
  record(game, "achieved", {
    count: fresh.length,
    achievements: joined(", ", [...fresh.slice(0, MAX_NAMED), ...unnamed]),
  });
}

export function knowsOfAchievements(game: Game): boolean {
  return hasArrived(game, "completion") || game.world.achievements.all.some((each) => hasEarned(game, each));
}
