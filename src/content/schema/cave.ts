// What a cave has besides ores and monsters.
import { z } from "zod";
import { bilingualText, count, description, emoji, goods, name, percent, when } from "./fields.ts";
import { gives } from "./references.ts";

export const STANCES = ["attack", "heavy", "guard", "open"] as const;
export type Stance = (typeof STANCES)[number];

export const pattern = z
  .array(z.enum(STANCES))
  .min(1)
  .max(8)
  .default(["attack", "heavy", "attack", "guard"])
  .describe("What it does round after round, over and over");

export const veins = z
  .strictObject({
    percent: z.number().min(0).max(100).default(3).describe("The chance of a vein for each stroke of the pickaxe"),
    layers: z.int().min(1).max(8).default(5).describe("How many times one can dig on"),
    ore: count.max(20).default(3).describe("About how much of the ore being mined each layer has"),
    risk: percent.default(10).describe("What each layer adds to the chance of a cave-in"),
    finds: z.record(gives("item"), percent).default({}).describe("What else a layer may have, each with its chance"),
  })
  .prefault({});

const outcome = z.strictObject({
  text: bilingualText(200),
  items: goods.default({}),
  energy: z.int().min(-30).max(30).default(0),
  explores: z.int().min(0).max(100).default(0).describe("As much of the way down as this many ores would uncover"),
});

const choice = z.strictObject({
  label: bilingualText(24),
  odds: percent.default(100).describe("The chance that it goes well"),
  won: outcome,
  lost: outcome.optional(),
});

export const encounter = z.strictObject({
  name,
  description,
  emoji: emoji.default("🕯️"),
  when,
  choices: z.array(choice).min(2).max(3),
});
export type ChoiceResult = z.output<typeof outcome>;
