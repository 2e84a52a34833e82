// Crops, trees and animals.
import { DAYS_PER_SEASON } from "../../../src/content/vocabulary.ts";
import { type Crop, seedIdOf } from "../../../src/content/world.ts";
import { animalsKept, buyAnimal, roomIn } from "../../../src/services/farm/animals.ts";
import { fertilise, plotsToWater, unfertilisedPlots, water } from "../../../src/services/farm/care.ts";
import { freePlots, WATERING_PERCENT } from "../../../src/services/farm/field.ts";
import { benches, PLANTS_A_BENCH, sowBench, sowingCost } from "../../../src/services/farm/greenhouse.ts";
import { hasPlanted, plantTree } from "../../../src/services/farm/orchard.ts";
import { isInSeason, plant, ripensInTime, seedsOf } from "../../../src/services/farm/planting.ts";
import { hasArrived } from "../../../src/services/kernel/arrivals.ts";
import { dayOfSeason } from "../../../src/services/kernel/calendar.ts";
import { meets } from "../../../src/services/kernel/conditions.ts";
import type { Game } from "../../../src/services/kernel/game.ts";
import { extraPercent } from "../../../src/services/kernel/work.ts";
import { worthOfMore } from "../../../src/services/shop/prices.ts";
import { wareOf } from "../../../src/services/shop/shop.ts";
import { secure } from "./errands.ts";
import type { Farmhand } from "./farmhand.ts";
import { best } from "./labour.ts";
import { buyUpTo, refuel, worthOf } from "./provisions.ts";

const FERTILISERS = ["adubo-forte", "adubo"];
const MOST_PLOTS_FOR_AN_ERRAND = 4;
/** The field is sown a bed at a time, since more of one crop fetches less. */
const PLOTS_A_BED = 6;
/** Of each kind, so that room is left for the kinds that a bigger building brings. */
const HERD_SIZE = { galinha: 4, pata: 4, vaca: 3, cabra: 2, ovelha: 1 };

function canPlant(game: Game, crop: Crop): boolean {
  return isInSeason(game, crop) && ripensInTime(game, crop);
}

/** What more plants would fetch when ripe, after those in the field and `underGlass`. */
function harvestWorth(game: Game, crop: Crop, plants: number, underGlass: number): number {
  const each = crop.yield + (extraPercent(game, "cultivo") + WATERING_PERCENT) / 100;
  const inField = [...game.save.plantings.values()].filter((planting) => planting.crop === crop.id).length;
  const atHarvest = { ...game, save: { ...game.save, day: game.save.day + crop.days } };
  return worthOfMore(atHarvest, game.world.items.require(crop.id), (inField + underGlass) * each, plants * each);
}

/** The profit a day from as many of the free plots as the player can afford to fill with it. */
function dailyProfit(game: Game, crop: Crop, plots: number): number {
  const daysLeft = DAYS_PER_SEASON - dayOfSeason(game.save.day);
  const harvests = crop.regrow ? 1 + Math.floor((daysLeft - crop.days) / crop.regrow) : 1;
  const affordable = Math.min(plots, seedsOf(game, crop) + Math.floor(game.save.gold / crop.seedPrice));
  const harvest = harvestWorth(game, crop, affordable, 0);
  return (harvests * harvest - affordable * crop.seedPrice) / (crop.regrow ? daysLeft : crop.days);
}

function sow(hand: Farmhand, crop: Crop, wanted: number): boolean {
  const plots = Math.min(wanted, freePlots(hand.game).length);
  const seeds = wareOf(hand.game, seedIdOf(crop.id));
  if (seeds) buyUpTo(hand, seeds, plots - seedsOf(hand.game, crop));
  return plots > 0 && seedsOf(hand.game, crop) > 0 && refuel(hand) && hand.tap((game) => plant(game, crop, plots));
}

function sowForErrands(hand: Farmhand): void {
  const growing = new Set([...hand.game.save.plantings.values()].map(({ crop }) => crop));
  for (const [id, missing] of hand.toGrow) {
    const crop = hand.game.world.crops.require(id);
    if (growing.has(id) || !canPlant(hand.game, crop)) continue;
    sow(hand, crop, Math.min(MOST_PLOTS_FOR_AN_ERRAND, Math.ceil(missing / crop.yield)));
  }
  hand.toGrow.clear();
}

function cropsToChooseFrom({ game, strategy, lastSown }: Farmhand): Crop[] {
  const isSettled = strategy.keepsToOneGood && lastSown && isInSeason(game, lastSown);
  return (isSettled ? [lastSown] : game.world.crops.all).filter((crop) => canPlant(game, crop));
}

export function sowForProfit(hand: Farmhand): void {
  // A collector leaves a few plots for the next crop on the list.
  const reserved = hand.strategy.collects ? MOST_PLOTS_FOR_AN_ERRAND : 0;
  for (;;) {
    const { game } = hand;
    const plots = Math.min(PLOTS_A_BED, freePlots(game).length - reserved);
    if (plots <= 0) return;
    const [best] = cropsToChooseFrom(hand)
      .map((crop) => ({ crop, profit: dailyProfit(game, crop, plots) }))
      .sort((a, b) => b.profit - a.profit);
    if (!best || best.profit <= 0 || !sow(hand, best.crop, plots)) return;
    hand.lastSown = best.crop;
  }
}

function spreadFertiliser(hand: Farmhand): void {
  for (const id of FERTILISERS) {
    const [ware, plots] = [wareOf(hand.game, id), unfertilisedPlots(hand.game)];
    const crop = plots[0]?.[1].crop;
    if (!ware || !crop || (worthOf(hand.game, crop) * (ware.item.fertilises ?? 0)) / 100 <= ware.price) continue;
    if (buyUpTo(hand, ware, plots.length)) hand.tap((game) => fertilise(game, ware.item));
  }
}

export function tendField(hand: Farmhand): void {
  sowForErrands(hand);
  sowForProfit(hand);
  spreadFertiliser(hand);
  if (plotsToWater(hand.game).length > 0 && refuel(hand)) hand.tap(water);
}

/** The profit a day from one more bench of a crop. */
function benchProfit(game: Game, crop: Crop): number {
  const growing = benches(game).filter((bench) => bench.crop === crop && bench.harvestDay !== undefined).length;
  const harvest = harvestWorth(game, crop, PLANTS_A_BENCH, growing * PLANTS_A_BENCH);
  return crop.regrow ? harvest / crop.regrow : (harvest - sowingCost(crop)) / crop.days;
}

export function tendGreenhouse(hand: Farmhand): void {
  for (const { number, harvestDay } of benches(hand.game)) {
    if (harvestDay !== undefined) continue;
    const { game } = hand;
    const crop = best(game.world.crops.all, (each) => benchProfit(game, each));
    if (crop) hand.tap((draft) => sowBench(draft, number, crop));
  }
}

export function plantOrchard(hand: Farmhand): void {
  if (!hasArrived(hand.game, "orchard")) return;
  for (const tree of hand.game.world.trees.all) {
    const isSpare = hand.game.save.gold >= 2 * tree.gold;
    if (isSpare && !hasPlanted(hand.game, tree) && meets(hand.game, tree.when))
      hand.invest((game) => plantTree(game, tree));
  }
}

export function tendAnimals(hand: Farmhand): void {
  for (const [id, wanted] of Object.entries(HERD_SIZE)) {
    const { game } = hand;
    const animal = game.world.animals.require(id);
    const count = animalsKept(game).find((kept) => kept.animal === animal)?.count ?? 0;
    const canBuy = meets(game, animal.when) && roomIn(game, animal.home) > 0 && game.save.gold >= animal.gold;
    if (count < wanted && canBuy) hand.invest((draft) => buyAnimal(draft, animal));
  }
  for (const { animal, count } of animalsKept(hand.game)) secure(hand, { [animal.eats]: count });
}
