// What players hold, grow, make and build.
import { z } from "zod";
import { SPOTS } from "../spots.ts";
import { BUILDINGS, CLOTHING_SLOTS, ITEM_KINDS, SKILLS } from "../vocabulary.ts";
import { dishEffect } from "./economy.ts";
import { cost, count, description, emoji, gold, name, perks, season, sprite, when } from "./fields.ts";
import { habits, kg } from "./fishing.ts";
import { wing } from "./museum.ts";
import { gives, mentions, needs, spends } from "./references.ts";

const energy = z.int().min(-100).max(100).optional().describe("What eating it does; without this it is not food");
const days = z.int().min(1).max(27);

export const item = z.strictObject({
  name,
  description: description.optional(),
  emoji: emoji.default("📦"),
  sprite,
  kind: z.enum(ITEM_KINDS).default("material"),
  price: gold.optional().describe("What the shop pays; without this it cannot be sold"),
  energy,
  effect: dishEffect,
  wing,
  kg,
  habits,
  slot: z.enum(CLOTHING_SLOTS).optional().describe("Clothing: where it is worn"),
  colour: z
    .string()
    .regex(/^#[0-9a-fA-F]{6}$/)
    .optional()
    .describe("Clothing: its colour in pictures"),
  perks: perks.optional().describe("Clothing: its effects while worn"),
  spot: z.enum(SPOTS).optional().describe("Decoration: where it stands, on the farm or in the cabin"),
  extra: z.boolean().optional().describe("A prize from outside the farm, which counts toward no total"),
  fertilises: z.int().min(1).max(300).optional().describe("Fertiliser: percent chance of one more at harvest"),
  waters: count.optional().describe("Sprinkler: plots that each one waters every night"),
  holds: z.record(gives("item"), count).optional().describe("Geode: what may be inside, each with its weight"),
});

/** Makes two items: the crop under its own id, and its seed as `semente-<id>`. */
export const crop = z.strictObject({
  name,
  seedName: name.optional(),
  description: description.optional(),
  emoji: emoji.default("🌿"),
  sprite,
  seasons: z.array(season).min(1),
  days: days.describe("From planting to harvest"),
  regrow: days.optional().describe("Days between further harvests, until the season ends"),
  yield: z.int().min(1).max(20).default(1),
  seedPrice: gold.describe("What the shop asks for one seed"),
  price: gold.describe("What the shop pays for one crop"),
  energy,
});

/** A recipe has the id of the item that it makes. */
export const recipe = z.strictObject({
  ingredients: cost,
  makes: z.int().min(1).max(99).default(1),
  machine: needs("item", "machine")
    .optional()
    .describe("The item that makes it overnight; without this it is made at once"),
  nights: days.default(1),
  when,
});

export const upgrade = z.strictObject({
  name,
  description,
  emoji: emoji.default("🔨"),
  sprite,
  gold,
  items: cost.default({}),
  perks: perks.default({}),
  tool: mentions("item", "tool").optional().describe("The tool that takes this upgrade's name"),
  building: z.enum(BUILDINGS).optional().describe("What it puts up or enlarges in the farm's picture"),
  when,
});

export const animal = z.strictObject({
  name,
  description,
  emoji,
  sprite,
  home: z.enum(["coop", "barn"]),
  gold,
  eats: spends().describe("One is taken from the inventory each night"),
  produce: gives("item").describe("One comes each night that it was fed"),
  names: z.array(name).max(20).default([]).describe("What the first ones are called until the player renames them"),
  when,
});

export const skill = z.strictObject({
  levels: z.array(count).length(10).describe("The points at which each level is reached"),
});

export const profession = z.strictObject({
  name,
  description,
  emoji,
  skill: z.enum(SKILLS),
  level: z.literal([5, 10]),
  perks,
});
