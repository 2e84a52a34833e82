import { PERKS, type Perk, type Skill } from "../../../src/content/vocabulary.ts";
import { chaseLegends, collectEverything, followStory, improve } from "./ambitions.ts";
import type { Habit, Strategy } from "./farmhand.ts";
import { plantOrchard, sowForProfit, tendAnimals, tendField, tendGreenhouse } from "./homestead.ts";
import { clearCaves, workAllDay } from "./labour.ts";
import { donatePieces, lookForMounds, seekPieces, solveRiddle } from "./museum.ts";
import { sellSpare } from "./provisions.ts";
import { openSpareGeodes } from "./surprises.ts";
import { addValue, eatForEffect } from "./workshop.ts";

const GATHERING: readonly Perk[] = ["ease-coleta", "yield-coleta", "price-forage"];
const FARMING: readonly Perk[] = ["ease-cultivo", "yield-cultivo", "price-crop", "plots"];

const FARM_CHORES: readonly Habit[] = [addValue, sellSpare, tendField, tendGreenhouse, tendAnimals, plantOrchard];
const LABOUR: readonly Habit[] = [eatForEffect, workAllDay, openSpareGeodes];
/** The end of a specialist's day. */
const WORK: readonly Habit[] = [...LABOUR, addValue, sellSpare];

// Plots and monsters run out before energy does, so the farmer and the fighter gather with what is left.
const FARMER: Strategy = {
  name: "farmer",
  trade: "cultivo",
  habits: [...FARM_CHORES, improve, ...WORK],
  finds: ["coleta"],
  perks: [...FARMING, ...GATHERING, "coop", "barn", "benches"],
  buildsMachines: true,
};
const FIGHTER: Strategy = {
  name: "fighter",
  trade: "combate",
  habits: [improve, clearCaves, ...WORK],
  finds: ["coleta"],
  perks: ["attack", "defence", "yield-combate", "price-loot", ...GATHERING],
};

function finder(name: string, trade: Exclude<Skill, "cultivo" | "combate">, price: Perk): Strategy {
  return { name, trade, habits: [improve, ...WORK], finds: [trade], perks: [`ease-${trade}`, `yield-${trade}`, price] };
}

const FISHER = finder("fisher", "pesca", "price-fish");
const DIGGER = finder("miner", "mineracao", "price-ore");
/** The ways down are guarded, so a miner buys swords too. */
const MINER: Strategy = { ...DIGGER, perks: [...DIGGER.perks, "attack"] };

export const SPECIALISTS: readonly Strategy[] = [FARMER, FISHER, MINER, FIGHTER];

const MIXED_MORNING: readonly Habit[] = [...FARM_CHORES, lookForMounds, followStory, improve];
const MIXED_EVENING: readonly Habit[] = [...LABOUR, donatePieces, addValue, sellSpare, solveRiddle];

export const MIXED: Strategy = {
  name: "mixed",
  habits: [...MIXED_MORNING, clearCaves, ...MIXED_EVENING],
  finds: ["coleta", "pesca", "mineracao"],
  perks: PERKS,
  buildsMachines: true,
  followsStory: true,
};
export const FRUGAL: Strategy = { ...MIXED, name: "frugal", isFrugal: true };
export const COLLECTOR: Strategy = {
  ...MIXED,
  name: "collector",
  habits: [chaseLegends, ...MIXED_MORNING, seekPieces, collectEverything, ...MIXED_EVENING],
  collects: true,
};

export const SLEEPER: Strategy = { name: "sleep-only", habits: [sellSpare], finds: [], perks: [] };
export const PLANTER: Strategy = { name: "plant-only", habits: [sellSpare, sowForProfit], finds: [], perks: [] };

export const SINGLE_GOODS: readonly Strategy[] = [
  { name: "one crop", habits: [sellSpare, tendField, improve], finds: [], perks: FARMING },
  finder("one find", "coleta", "price-forage"),
  { ...FISHER, name: "one fish" },
  { ...MINER, name: "one ore" },
].map((strategy) => ({ ...strategy, trade: undefined, keepsToOneGood: true }));
