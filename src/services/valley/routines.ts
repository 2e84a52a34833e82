// Where villagers are, which follows from the hour and is never stored.
import { groupBy } from "../../content/group-by.ts";
import type { Site, Villager } from "../../content/world.ts";
import { meets } from "../kernel/conditions.ts";
import type { Game } from "../kernel/game.ts";
import { requireAt } from "../kernel/travel.ts";
import { siteOf } from "../kernel/whereabouts.ts";

/** A stop at a place that a pack has removed is skipped. */
export function whereIs(game: Game, villager: Villager): Site {
  const { sites } = game.world;
  const stop = villager.routine.find(({ at, when }) => meets(game, when) && sites.get(at));
  return sites.require(stop?.at ?? villager.at);
}

export function villagersBySite(game: Game): ReadonlyMap<string, Villager[]> {
  return groupBy(game.world.villagers.all, (villager) => whereIs(game, villager).id);
}

export function villagersHere(game: Game): Villager[] {
  const site = siteOf(game);
  const everComes = ({ at, routine }: Villager): boolean =>
    at === site.id || routine.some((stop) => stop.at === site.id);
  return game.world.villagers.all.filter((villager) => everComes(villager) && whereIs(game, villager).id === site.id);
}

export function requireWith(game: Game, villager: Villager): void {
  requireAt(game, whereIs(game, villager));
}
