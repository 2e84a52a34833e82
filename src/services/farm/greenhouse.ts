// Benches under glass. Any crop grows there in any season, with no watering, and the season's end leaves it alone.
import { z } from "zod";
import type { Crop } from "../../content/world.ts";
import { countDeed } from "../kernel/deeds.ts";
import { type Game, record } from "../kernel/game.ts";
import { addTo, exchange, roomFor, stack, stacks } from "../kernel/inventory.ts";
import { definePart } from "../kernel/parts.ts";
import { perk } from "../kernel/perks.ts";
import { timesOutOf } from "../kernel/random.ts";
import { refuse } from "../kernel/refusal.ts";
import { requireFarm } from "../kernel/travel.ts";
import { takeTurn } from "../kernel/turn.ts";
import { extraPercent } from "../kernel/work.ts";
import { WATERING_PERCENT } from "./field.ts";

export const PLANTS_A_BENCH = 6;
const MAX_BENCHES = 4;

/** By the bench's number. A harvested one has no `harvestDay`, and remembers its crop for the chores. */
const sownSchema = z.record(z.string(), z.object({ crop: z.string(), harvestDay: z.int().nullable() }));
const greenhouse = definePart("greenhouse", sownSchema, {}, "assume");

export interface Bench {
  /** From 1. */
  readonly number: number;
  /** What grows on it, or last did. */
  readonly crop: Crop | undefined;
  /** Undefined while it is free. */
  readonly harvestDay: number | undefined;
}

export function benchCount(game: Game): number {
  return Math.min(MAX_BENCHES, perk(game, "benches"));
}

export function benches(game: Game): Bench[] {
  return Array.from({ length: benchCount(game) }, (_, index) => {
    const sown = greenhouse.read(game.save)[index + 1];
    const crop = sown && game.world.crops.get(sown.crop);
    return { number: index + 1, crop, harvestDay: (crop && sown.harvestDay) ?? undefined };
  });
}

export function requireBench(game: Game, number: number): Bench {
  return benches(game).find((bench) => bench.number === number) ?? refuse("stale");
}

function setBench({ save }: Game, number: number, crop: Crop, harvestDay: number | null): void {
  greenhouse.write(save, { ...greenhouse.read(save), [number]: { crop: crop.id, harvestDay } });
}

/** Seedlings are ordered at the price of seeds, since the shop has those only in season. */
export function sowingCost(crop: Crop): number {
  return crop.seedPrice * PLANTS_A_BENCH;
}

/** For a plant and a day, at listed prices. One that regrows is paid for only once. */
export function profitUnderGlass({ price, seedPrice, days, regrow, yield: count }: Crop): number {
  return regrow ? (price * count) / regrow : (price * count - seedPrice) / days;
}

export function sowBench(game: Game, number: number, crop: Crop): void {
  if (requireBench(game, number).harvestDay !== undefined) refuse("stale");
  if (!game.world.crops.offers(crop.id)) refuse("notForSale", { item: crop });
  requireFarm(game);
  const gold = sowingCost(crop);
  exchange(game, { give: { gold } });
  takeTurn(game);
  setBench(game, number, crop, game.save.day + crop.days);
  record(game, "benchSown", { planted: stack(game, crop.id, PLANTS_A_BENCH), gold, days: crop.days });
}

/** `harvestDay` is that of the plants which the player was looking at. */
export function clearBench(game: Game, number: number, harvestDay: number): void {
  if (requireBench(game, number).harvestDay !== harvestDay) refuse("stale");
  requireFarm(game);
  takeTurn(game);
  greenhouse.edit(game.save, (sown) => delete sown[number]);
}

/** The harvested benches that `budget` can sow with the same crop again. */
export function planResowing(game: Game, budget: number): { rows: { number: number; crop: Crop }[]; gold: number } {
  let gold = 0;
  const rows = benches(game).flatMap(({ number, crop, harvestDay }) => {
    if (!crop || harvestDay !== undefined || !game.world.crops.offers(crop.id)) return [];
    if (gold + sowingCost(crop) > budget) return [];
    gold += sowingCost(crop);
    return [{ number, crop }];
  });
  return { rows, gold };
}

export function resowBenches(game: Game): void {
  for (const { number, crop } of planResowing(game, game.save.gold).rows) sowBench(game, number, crop);
}

/** As in the field, what does not fit in the bag waits on its bench. */
export function harvestGreenhouse(game: Game): void {
  const { save } = game;
  const harvested: Record<string, number> = {};
  for (const { number, crop, harvestDay } of benches(game)) {
    if (!crop || harvestDay === undefined || harvestDay > save.day) continue;
    const extras = timesOutOf(save, PLANTS_A_BENCH * (extraPercent(game, "cultivo") + WATERING_PERCENT));
    const count = PLANTS_A_BENCH * crop.yield + extras;
    if (count > roomFor(game, crop.id)) continue;
    exchange(game, { get: { items: { [crop.id]: count } } });
    addTo(harvested, crop.id, count);
    countDeed(game, "harvested", count);
    setBench(game, number, crop, crop.regrow ? save.day + crop.regrow : null);
  }
  if (Object.keys(harvested).length > 0) record(game, "greenhouseHarvest", { produce: stacks(game, harvested) });
}
