// Each week the shop pays more for three goods. They are derived from the save's seed, so they are known a week ahead.
import type { Condition } from "../../content/schema/fields.ts";
import { DAYS_PER_SEASON } from "../../content/vocabulary.ts";
import { type Item, isPlace, perWorld, type Site, type World } from "../../content/world.ts";
import { cropsOf } from "../farm/crop-merits.ts";
import { dayOfSeason, seasonOf } from "../kernel/calendar.ts";
import { type Game, record } from "../kernel/game.ts";
import { derivedDice, pick } from "../kernel/random.ts";
import { earnedGoods } from "./earned-goods.ts";

export const DAYS_PER_WEEK = 7;
/** Finds of one more level, and one more floor, can be in demand after each of these. */
const DAYS_PER_LEVEL = DAYS_PER_SEASON / 2;
const TOP_LEVEL = 10;

function firstDayOfWeek(day: number): number {
  return day - ((day - 1) % DAYS_PER_WEEK);
}

export function daysLeftInWeek(day: number): number {
  return firstDayOfWeek(day) + DAYS_PER_WEEK - day;
}

/** Those that ripen within the week even if they are sown a day after the news, or after the season begins. */
function cropsFor(world: World, firstDay: number): string[] {
  const daysOfNotice = dayOfSeason(firstDay) === 1 ? 0 : DAYS_PER_WEEK;
  const longest = daysOfNotice + DAYS_PER_WEEK - 2;
  return cropsOf(world, seasonOf(firstDay)).flatMap(({ id, days }) => (days <= longest ? [id] : []));
}

function usualLevel(day: number): number {
  return Math.min(TOP_LEVEL, Math.floor(day / DAYS_PER_LEVEL));
}

/** Whether a find is there all week, for a player who has come along at an ordinary pace. */
function isFindableAllWeek({ seasons, skills = {}, floor = 1, ...others }: Condition, firstDay: number): boolean {
  const level = usualLevel(firstDay);
  const isInSeason = seasons?.includes(seasonOf(firstDay)) ?? true;
  return isInSeason && Object.keys(others).length === 0 && Math.max(floor - 1, ...Object.values(skills)) <= level;
}

function findsAt(sites: readonly Site[], firstDay: number): string[] {
  return sites.flatMap(({ finds }) =>
    Object.entries(finds).flatMap(([id, { when }]) => (isFindableAllWeek(when, firstDay) ? [id] : [])),
  );
}

/** Crops, fish, and whatever is gathered or mined. */
function listCandidates(world: World, firstDay: number): string[][] {
  const beaches = world.sites.all.filter((site) => isPlace(site) && site.kind === "beach");
  const inland = world.sites.all.filter((site) => !beaches.includes(site));
  const pools = [cropsFor(world, firstDay), findsAt(beaches, firstDay), findsAt(inland, firstDay)];
  return pools.map((pool) => [...new Set(pool)].filter((id) => earnedGoods(world).has(id)));
}

/** Every player of a world has the same in the same week. */
const candidatesByWeek = perWorld(() => new Map<string, string[][]>());

function candidates(world: World, firstDay: number): string[][] {
  const key = `${seasonOf(firstDay)} ${dayOfSeason(firstDay)} ${usualLevel(firstDay)}`;
  const known = candidatesByWeek(world);
  const pools = known.get(key) ?? listCandidates(world, firstDay);
  known.set(key, pools);
  return pools;
}

/**
 * A crop, a fish and another find. A world that lacks one of those kinds has more of the others.
 * A campaign's first week has none, since nobody could have been told.
 */
export function goodsInDemand({ save, world }: Game, day = save.day): Item[] {
  if (world.prices.demand === 0 || day <= DAYS_PER_WEEK) return [];
  const firstDay = firstDayOfWeek(day);
  const dice = derivedDice(save.seed, "demand", firstDay);
  const pools = candidates(world, firstDay);
  const drawn: string[] = [];
  for (const pool of pools) {
    const isNew = (id: string): boolean => !drawn.includes(id);
    const id = pick(dice, pool.filter(isNew)) ?? pools.flat().find(isNew);
    if (id) drawn.push(id);
  }
  return drawn.map((id) => world.items.require(id));
}

// Pricing a large bag asks hundreds of times about the same save.
let lastAsked: { world: World; seed: number; day: number; goods: readonly Item[] } | undefined;

export function isInDemand(game: Game, item: Item): boolean {
  const { world, save } = game;
  if (lastAsked?.world !== world || lastAsked.seed !== save.seed || lastAsked.day !== save.day) {
    lastAsked = { world, seed: save.seed, day: save.day, goods: goodsInDemand(game) };
  }
  return lastAsked.goods.some(({ id }) => id === item.id);
}

export function announceDemand(game: Game): void {
  const { day } = game.save;
  const goods = day === firstDayOfWeek(day) ? goodsInDemand(game) : [];
  if (goods.length === 0) return;
  record(game, "demand", { percent: game.world.prices.demand, goods, next: goodsInDemand(game, day + DAYS_PER_WEEK) });
}
