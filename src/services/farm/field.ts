// The plots, and what a night does to them.

import { z } from "zod";
import { DAYS_PER_SEASON } from "../../content/vocabulary.ts";
import { type Crop, perWorld } from "../../content/world.ts";
import { dayOfSeason } from "../kernel/calendar.ts";
import { isChallenge, RUN_DAYS } from "../kernel/challenge.ts";
import { countDeed } from "../kernel/deeds.ts";
import { type Game, record } from "../kernel/game.ts";
import { addTo, bagOf, countOf, exchange, roomFor, stacks, totalIn } from "../kernel/inventory.ts";
import { countIn, definePart } from "../kernel/parts.ts";
import { perk } from "../kernel/perks.ts";
import { timesOutOf } from "../kernel/random.ts";
import { NOTHING, type Planting, type Save } from "../kernel/save.ts";
import { isWet, weatherOn } from "../kernel/weather.ts";
import { extraPercent } from "../kernel/work.ts";

const MAX_PLOTS = 48;
/** The chance of one more from a crop that was watered every day. */
export const WATERING_PERCENT = 50;

/** The first of the days on which the morning warns of what the season's end will take. */
const WARNING_DAY = DAYS_PER_SEASON - 2;

/** The plots that harvests have left empty, by crop, the latest first. */
export const lastHarvest = definePart("lastHarvest", z.record(z.string(), z.int()), {}, "ignore");

export function plotCount(game: Game): number {
  return Math.min(MAX_PLOTS, game.world.kit.plots + perk(game, "plots"));
}

export function freePlots(game: Game): number[] {
  return Array.from({ length: plotCount(game) }, (_, plot) => plot).filter((plot) => !game.save.plantings.has(plot));
}

/** A run's season is cut short, on the morning after its last night. */
function lastMorningOfSeason(save: Save): number {
  return isChallenge(save) ? RUN_DAYS + 1 : DAYS_PER_SEASON;
}

/** The last day of a season on which a crop can be planted and still ripen. */
export function lastDayToPlant({ save }: Game, crop: Crop): number {
  return Math.max(0, lastMorningOfSeason(save) - crop.days);
}

/** Whether the night that ends the season comes first. It clears the field even of what would ripen that morning. */
export function willWither({ save }: Game, { harvestDay }: Pick<Planting, "harvestDay">): boolean {
  const harvestMorning = Math.max(harvestDay, save.day + 1);
  return dayOfSeason(save.day) + harvestMorning - save.day > lastMorningOfSeason(save);
}

export function countByCrop(plantings: Iterable<Planting>): Record<string, number> {
  return bagOf(Array.from(plantings, ({ crop }) => [crop, 1]));
}

export interface ComingHarvest extends Pick<Planting, "crop" | "harvestDay"> {
  readonly plots: number;
}

/** Plots of the same crop and harvest day count as one harvest. The soonest comes first. */
export function comingHarvests({ save }: Game): ComingHarvest[] {
  const harvests = new Map<string, ComingHarvest>();
  for (const { crop, harvestDay } of save.plantings.values()) {
    const key = `${crop}:${harvestDay}`;
    harvests.set(key, { crop, harvestDay, plots: (harvests.get(key)?.plots ?? 0) + 1 });
  }
  return [...harvests.values()].sort((a, b) => a.harvestDay - b.harvestDay);
}

export function warnOfSeasonEnd(game: Game): void {
  const today = dayOfSeason(game.save.day);
  if (today < WARNING_DAY) return;
  const doomed = [...game.save.plantings.values()].filter((planting) => willWither(game, planting));
  const lost = stacks(game, countByCrop(doomed));
  if (lost.length > 0) record(game, "seasonEnding", { days: DAYS_PER_SEASON - today, lost });
}

/** Adds to what earlier harvests left, as far as those plots are still free. */
function rememberEmptied(game: Game, emptied: Readonly<Record<string, number>>): void {
  const remembered: Record<string, number> = {};
  let room = freePlots(game).length;
  for (const [crop, plots] of [...Object.entries(emptied), ...Object.entries(lastHarvest.read(game.save))]) {
    addTo(remembered, crop, Math.min(plots, room));
    room = Math.max(0, room - plots);
  }
  lastHarvest.write(game.save, remembered);
}

/** Plots that are sown again with the same crop no longer wait for it. */
export function forgetEmptied({ save }: Game, crop: Crop, plots: number): void {
  const remembered = lastHarvest.read(save);
  const waiting = countIn(remembered, crop.id);
  if (waiting > 0) lastHarvest.write(save, { ...remembered, [crop.id]: Math.max(0, waiting - plots) });
}

/** From 0, just sown, to 3, ripe tomorrow. */
export function growthOf({ save }: Game, { plantedDay, harvestDay }: Planting): 0 | 1 | 2 | 3 {
  if (save.day === plantedDay) return 0;
  if (harvestDay - save.day <= 1) return 3;
  return save.day - plantedDay < (harvestDay - plantedDay) / 2 ? 1 : 2;
}

/** Removes every planting, and returns how many there were of each crop. */
export function clearField({ save }: Game): Record<string, number> {
  const withered = countByCrop(save.plantings.values());
  save.plantings = NOTHING;
  lastHarvest.clear(save);
  return withered;
}

const sprinklersOf = perWorld((world) => world.items.known.filter((item) => item.waters));

/** Sprinklers water the first plots, up to this many. */
export function sprinkledPlots(game: Game): number {
  return sprinklersOf(game.world).reduce((plots, { id, waters = 0 }) => plots + waters * countOf(game, id), 0);
}

/** The share of its days on which a planting had water. Rain is derived, so no night has to write it down. */
function wateredShare(game: Game, plot: number, { plantedDay, harvestDay, waterings }: Planting): number {
  if (plot < sprinkledPlots(game)) return 1;
  let wetDays = waterings;
  for (let day = plantedDay; day < harvestDay; day++) if (isWet(weatherOn(game, day))) wetDays++;
  return Math.min(1, wetDays / (harvestDay - plantedDay));
}

function rollYield(game: Game, plot: number, planting: Planting, crop: Crop | undefined): number {
  const percent =
    extraPercent(game, "cultivo") + planting.fertiliser + wateredShare(game, plot, planting) * WATERING_PERCENT;
  return (crop?.yield ?? 1) + timesOutOf(game.save, percent);
}

/** Moves what is ripe into the inventory, and returns it. What does not fit there waits in the field. */
export function harvest(game: Game): Record<string, number> {
  const { save, world } = game;
  const ripe = [...save.plantings].filter(([, planting]) => planting.harvestDay <= save.day);
  const harvested: Record<string, number> = {};
  if (ripe.length === 0) return harvested;

  const field = new Map(save.plantings);
  const emptied: Record<string, number> = {};
  for (const [plot, planting] of ripe) {
    const crop = world.crops.get(planting.crop);
    const count = rollYield(game, plot, planting, crop);
    if (countIn(harvested, planting.crop) + count > roomFor(game, planting.crop)) continue;
    addTo(harvested, planting.crop, count);
    if (crop?.regrow) {
      field.set(plot, { ...planting, plantedDay: save.day, harvestDay: save.day + crop.regrow, waterings: 0 });
    } else {
      field.delete(plot);
      addTo(emptied, planting.crop, 1);
    }
  }
  save.plantings = field;
  exchange(game, { get: { items: harvested } });
  countDeed(game, "harvested", totalIn(harvested));
  if (Object.keys(emptied).length > 0) rememberEmptied(game, emptied);
  return harvested;
}
