// Water and fertiliser raise a harvest. Going without them never harms a crop.
import type { Item } from "../../content/world.ts";
import { changeEnergy, TIRED } from "../kernel/energy.ts";
import { type Game, record } from "../kernel/game.ts";
import { countOf, exchange, heldItems, requireGoods, stack } from "../kernel/inventory.ts";
import { refuse } from "../kernel/refusal.ts";
import type { Planting } from "../kernel/save.ts";
import { requireFarm } from "../kernel/travel.ts";
import { takeTurn } from "../kernel/turn.ts";
import { isWet, weatherOn } from "../kernel/weather.ts";
import { sprinkledPlots, willWither } from "./field.ts";

const PLOTS_WATERED_PER_ENERGY = 3;

type PlantedPlot = readonly [number, Planting];

/** The plantings that neither the player, a sprinkler nor the rain has watered today. */
export function dryPlots(game: Game): PlantedPlot[] {
  const { plantings, day } = game.save;
  if (plantings.size === 0 || isWet(weatherOn(game))) return [];
  const sprinkled = sprinkledPlots(game);
  return [...plantings].filter(([plot, { wateredDay }]) => plot >= sprinkled && wateredDay !== day);
}

/** The dry plots that will live to be harvested. */
export function plotsWorthWatering(game: Game): PlantedPlot[] {
  return dryPlots(game).filter(([, planting]) => !willWither(game, planting));
}

/** As many of them as the player can water before getting tired. */
export function plotsToWater(game: Game): PlantedPlot[] {
  return plotsWorthWatering(game).slice(0, Math.max(1, game.save.energy - TIRED) * PLOTS_WATERED_PER_ENERGY);
}

export function wateringEnergy(plots: number): number {
  return Math.ceil(plots / PLOTS_WATERED_PER_ENERGY);
}

function tend({ save }: Game, plots: readonly PlantedPlot[], change: (planting: Planting) => Partial<Planting>): void {
  save.plantings = new Map([
    ...save.plantings,
    ...plots.map(([plot, sown]): PlantedPlot => [plot, { ...sown, ...change(sown) }]),
  ]);
}

export function waterPlots(game: Game, plots: readonly PlantedPlot[]): void {
  tend(game, plots, ({ waterings }) => ({ wateredDay: game.save.day, waterings: waterings + 1 }));
}

export function water(game: Game): void {
  const { save } = game;
  const plots = plotsToWater(game);
  if (plots.length === 0) refuse("nothingToWater");
  requireFarm(game);
  takeTurn(game, { tiring: true });
  waterPlots(game, plots);
  record(game, "watered", { plots: plots.length, energy: -changeEnergy(save, -wateringEnergy(plots.length)) });
}

/** Only those that will live to be harvested. */
export function unfertilisedPlots(game: Game): PlantedPlot[] {
  return [...game.save.plantings].filter(([, planting]) => planting.fertiliser === 0 && !willWither(game, planting));
}

export function fertilisersInHand(game: Game): Item[] {
  return heldItems(game).filter((item) => item.fertilises);
}

/** Spreads one on each planting that has none, as far as they go. */
export function fertilise(game: Game, item: Item): void {
  const fertiliser = item.fertilises ?? refuse("notFertiliser", { item });
  requireGoods(game, { items: { [item.id]: 1 } });
  const plots = unfertilisedPlots(game).slice(0, countOf(game, item.id));
  if (plots.length === 0) refuse("nothingToFertilise");
  requireFarm(game);
  takeTurn(game);
  exchange(game, { give: { items: { [item.id]: plots.length } } });
  tend(game, plots, () => ({ fertiliser }));
  record(game, "fertilised", { used: stack(game, item.id, plots.length), percent: fertiliser });
}
