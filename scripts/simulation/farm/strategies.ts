import { PERKS, type Perk, type Skill } from "../../../src/content/vocabulary.ts";
import type { FindSkill } from "../../../src/services/finds/finds.ts";

export interface Strategy {
  readonly name: string;
  /** A specialist's skill. */
  readonly trade?: Skill;
  /** Keeps crops, animals and machines. */
  readonly farms?: boolean;
  readonly fights?: boolean;
  /** Where the rest of the energy goes, taking turns by the day. With none, the player sleeps and sells what the nights bring. */
  readonly finds: readonly FindSkill[];
  /** What makes an upgrade, a profession or a piece of clothing worth having. */
  readonly perks: readonly Perk[];
  readonly followsStory?: boolean;
  /** Buys and cooks no food, except to face a boss. */
  readonly isFrugal?: boolean;
  /** Goes after every item and recipe. */
  readonly collects?: boolean;
}

const GATHERING: readonly Perk[] = ["ease-coleta", "yield-coleta", "price-forage", "meals"];
const FARMING: readonly Perk[] = ["ease-cultivo", "yield-cultivo", "price-crop", "plots", "coop", "barn"];

// Plots and monsters run out before energy does, so the farmer and the fighter gather with what is left.
export const SPECIALISTS: readonly Strategy[] = [
  { name: "farmer", trade: "cultivo", farms: true, finds: ["coleta"], perks: [...FARMING, ...GATHERING] },
  { name: "fisher", trade: "pesca", finds: ["pesca"], perks: ["ease-pesca", "yield-pesca", "price-fish", "meals"] },
  {
    name: "miner",
    trade: "mineracao",
    finds: ["mineracao"],
    perks: ["ease-mineracao", "yield-mineracao", "price-ore", "meals"],
  },
  {
    name: "fighter",
    trade: "combate",
    fights: true,
    finds: ["coleta"],
    perks: ["attack", "defence", "yield-combate", "price-loot", ...GATHERING],
  },
];

export const MIXED: Strategy = {
  name: "mixed",
  farms: true,
  fights: true,
  finds: ["coleta", "pesca", "mineracao"],
  perks: PERKS,
  followsStory: true,
};
export const FRUGAL: Strategy = { ...MIXED, name: "frugal", isFrugal: true };
export const SLEEPER: Strategy = { name: "sleep-only", finds: [], perks: [] };
export const COLLECTOR: Strategy = { ...MIXED, name: "collector", collects: true };
