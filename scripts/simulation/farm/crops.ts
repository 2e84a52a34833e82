// How a world's crops compare, from their numbers alone.
import { SEASONS, type Season } from "../../../src/content/vocabulary.ts";
import type { Crop, World } from "../../../src/content/world.ts";
import { cropsOf, meritsOf, profitPerDay } from "../../../src/services/farm/crop-merits.ts";

/** Extras for each harvest: a beginner's none, and one, as from skill, water and a good hoe. */
const EXTRAS = [0, 1];

export interface CropLead {
  readonly crop: Crop;
  readonly season: Season;
  /** Its profit for a plot and day, over the season's median. */
  readonly lead: number;
}

function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}

function leadsIn(world: World, season: Season, extras: number): CropLead[] {
  const crops = cropsOf(world, season);
  const usual = median(crops.map((crop) => profitPerDay(crop, extras)));
  return crops.map((crop) => ({ crop, season, lead: profitPerDay(crop, extras) / usual }));
}

export function widestCropLead(world: World): CropLead {
  return SEASONS.flatMap((season) => EXTRAS.flatMap((extras) => leadsIn(world, season, extras))).reduce(
    (widest, each) => (each.lead > widest.lead ? each : widest),
  );
}

export function cropsWithoutMerit(world: World): Crop[] {
  return world.crops.all.filter((crop) => crop.seasons.every((season) => meritsOf(world, crop, season).length === 0));
}
