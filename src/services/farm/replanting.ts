// The chore of sowing again what was harvested, buying whatever seeds are lacking on the way.
import { type Crop, seedIdOf } from "../../content/world.ts";
import type { Game } from "../kernel/game.ts";
import { refuse, requireCurrent } from "../kernel/refusal.ts";
import { strokesLeft } from "../kernel/work.ts";
import { buy, wareOf } from "../shop/shop.ts";
import { freePlots, lastHarvest } from "./field.ts";
import { isInSeason, plant, ripensInTime, seedsOf } from "./planting.ts";

export interface Replanting {
  readonly rows: readonly { readonly crop: Crop; readonly plots: number; readonly toBuy: number }[];
  readonly gold: number;
}

/** As much of what was harvested as plots, energy and gold allow; undefined if that is none. */
export function planReplanting(game: Game): Replanting | undefined {
  const harvested = game.world.crops.entriesOf(lastHarvest.read(game.save));
  if (harvested.length === 0) return undefined;
  let room = Math.min(freePlots(game).length, strokesLeft(game, "cultivo"));
  let gold = 0;
  const rows = harvested.flatMap(([crop, emptied]) => {
    if (!isInSeason(game, crop) || !ripensInTime(game, crop)) return [];
    const ware = wareOf(game, seedIdOf(crop.id));
    const forSale = ware ? Math.min(ware.left, Math.floor((game.save.gold - gold) / ware.price)) : 0;
    const plots = Math.min(emptied, room, seedsOf(game, crop) + forSale);
    const toBuy = Math.max(0, plots - seedsOf(game, crop));
    room -= plots;
    gold += toBuy * (ware?.price ?? 0);
    return plots > 0 ? [{ crop, plots, toBuy }] : [];
  });
  return rows.length > 0 ? { rows, gold } : undefined;
}

/** `agreedGold` is the cost that the player was shown, if this chore had a button of its own. */
export function replant(game: Game, agreedGold?: number): void {
  const plan = planReplanting(game) ?? refuse("stale");
  requireCurrent(agreedGold, plan.gold);
  for (const { crop, toBuy } of plan.rows) if (toBuy > 0) buy(game, game.world.items.require(seedIdOf(crop.id)), toBuy);
  for (const { crop, plots } of plan.rows) plant(game, crop, plots);
}
