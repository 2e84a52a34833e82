// Why somebody would plant one crop rather than another. It is read from a world's numbers, so a pack says nothing.
import { DAYS_PER_SEASON, type Season } from "../../content/vocabulary.ts";
import type { Crop, World } from "../../content/world.ts";

/** For one plot, less the seed, with `extras` more at each harvest. A crop that regrows is counted over a whole season. */
export function profitPerDay({ days, regrow, price, seedPrice, yield: each }: Crop, extras = 0): number {
  const moreHarvests = regrow ? Math.floor((DAYS_PER_SEASON - 1 - days) / regrow) : 0;
  return ((1 + moreHarvests) * (each + extras) * price - seedPrice) / (days + moreHarvests * (regrow ?? 0));
}

export function cropsOf(world: World, season: Season): Crop[] {
  return world.crops.all.filter(({ seasons }) => seasons.includes(season));
}

/** A season's crop with the highest score has the merit. Undefined leaves a crop out. */
const CONTESTS = {
  pays: (crop) => profitPerDay(crop),
  quick: ({ days }) => -days,
  cheap: ({ seedPrice }) => -seedPrice,
  regrows: (crop) => crop.regrow && profitPerDay(crop),
  rich: ({ regrow, price, seedPrice, yield: each }) => (regrow ? undefined : each * price - seedPrice),
  filling: ({ energy = 0 }) => (energy > 0 ? energy : undefined),
} satisfies Record<string, (crop: Crop) => number | undefined>;

const USES = {
  cooking: ({ recipes, items }, { id }) =>
    recipes.all.some((recipe) => Object.hasOwn(recipe.ingredients, id) && items.require(recipe.id).kind === "food"),
  machine: ({ recipes }, { id }) =>
    recipes.all.some((recipe) => Object.hasOwn(recipe.ingredients, id) && recipe.machine),
  gift: ({ villagers }, { id }) => villagers.all.some(({ loves, likes }) => loves.includes(id) || likes.includes(id)),
} satisfies Record<string, (world: World, crop: Crop) => boolean>;

export type Merit = keyof typeof CONTESTS | keyof typeof USES;

export function meritsOf(world: World, crop: Crop, season: Season): Merit[] {
  const rivals = cropsOf(world, season);
  const won = Object.entries(CONTESTS).filter(([, scoreOf]) => {
    const score = scoreOf(crop);
    return score !== undefined && rivals.every((rival) => (scoreOf(rival) ?? score) <= score);
  });
  const used = Object.entries(USES).filter(([, isUsed]) => isUsed(world, crop));
  return [...won, ...used].map(([merit]) => merit as Merit);
}
