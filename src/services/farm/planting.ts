import { phrase } from "../../content/phrase.ts";
import { TOOLS } from "../../content/vocabulary.ts";
import { type Crop, cropOfSeed, type Item, seedIdOf } from "../../content/world.ts";
import { seasonNames, seasonOf } from "../kernel/calendar.ts";
import type { Game } from "../kernel/game.ts";
import { countOf, exchange, requireGoods, requireTool, stack } from "../kernel/inventory.ts";
import { toolAsUpgraded } from "../kernel/perks.ts";
import { refuse, requireCurrent } from "../kernel/refusal.ts";
import { requireFarm } from "../kernel/travel.ts";
import { repeat } from "../kernel/turn.ts";
import { tiredness, work } from "../kernel/work.ts";
import { forgetEmptied, freePlots, plotCount, willWither } from "./field.ts";

/** Players name either the seed or what grows from it. */
export function cropBehind({ world }: Game, item: Item): Crop | undefined {
  return cropOfSeed(world, item.id) ?? world.crops.get(item.id);
}

export function cropFor(game: Game, item: Item): Crop {
  return cropBehind(game, item) ?? refuse("notASeed", { item });
}

export function isInSeason({ save }: Game, crop: Crop): boolean {
  return crop.seasons.includes(seasonOf(save.day));
}

export function ripensInTime(game: Game, crop: Crop): boolean {
  return !willWither(game, { harvestDay: game.save.day + crop.days });
}

export function seedsOf(game: Game, crop: Crop): number {
  return countOf(game, seedIdOf(crop.id));
}

/** As far as free plots and seeds go. */
export function mostPlantable(game: Game, crop: Crop): number {
  return Math.min(freePlots(game).length, seedsOf(game, crop));
}

/** The crops whose seeds the player holds. */
export function cropsInHand({ save, world }: Game): Crop[] {
  return [...save.inventory.keys()].flatMap((id) => cropOfSeed(world, id) ?? []);
}

function stepUpToPlant(game: Game, crop: Crop): void {
  if (!isInSeason(game, crop)) refuse("outOfSeason", { crop, seasons: seasonNames(crop.seasons) });
  requireGoods(game, { items: { [seedIdOf(crop.id)]: 1 } });
  requireFarm(game);
  requireTool(game, TOOLS.hoe);
  if (freePlots(game).length === 0) refuse("noFreePlot", { plots: plotCount(game) });
}

/** Refuses unless one seed of this crop could be planted now. It is tried on a copy, so the player stays put. */
export function requirePlantable(game: Game, crop: Crop): void {
  stepUpToPlant({ ...game, save: { ...game.save }, events: [] }, crop);
}

export function plant(game: Game, crop: Crop, wanted: number): void {
  const { save } = game;
  const { energy } = save;
  stepUpToPlant(game, crop);
  const plots = freePlots(game);
  const seeds = seedsOf(game, crop);
  const firstEvent = game.events.length;
  const { done, stopped } = repeat(
    wanted,
    () => work(game, "cultivo"),
    (sown) => {
      if (sown === seeds) return phrase("why.noSeeds");
      return sown === plots.length ? phrase("why.noPlots") : tiredness(game);
    },
  );
  exchange(game, { give: { items: { [seedIdOf(crop.id)]: done } } });
  const planting = {
    crop: crop.id,
    plantedDay: save.day,
    harvestDay: save.day + crop.days,
    wateredDay: 0,
    waterings: 0,
    fertiliser: 0,
  };
  save.plantings = new Map([...save.plantings, ...plots.slice(0, done).map((plot) => [plot, planting] as const)]);
  forgetEmptied(game, crop, done);

  const result = phrase("event.planted", {
    planted: stack(game, crop.id, done),
    tool: toolAsUpgraded(game, TOOLS.hoe),
    days: ripensInTime(game, crop) ? crop.days : 0,
    energy: energy - save.energy,
    points: done,
  });
  game.events.splice(firstEvent, 0, result);
  if (stopped) game.events.push(stopped);
}

/** Returns whether it planted. A crop that will not ripen needs the player's consent, which lasts for `agreedDay`. */
export function plantUnlessLate(game: Game, crop: Crop, wanted: number, agreedDay?: number): boolean {
  requireCurrent(agreedDay, game.save.day);
  const goesAhead = agreedDay !== undefined || ripensInTime(game, crop);
  if (goesAhead) plant(game, crop, wanted);
  else requirePlantable(game, crop);
  return goesAhead;
}
