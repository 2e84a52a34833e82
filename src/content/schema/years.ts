// What fills the years after the first: trees, new baskets, the pedlar and the last ending.
import { z } from "zod";
import { TREE_FORMS } from "../looks.ts";
import { bilingualText, count, description, emoji, gold, goods, name, season, section, when } from "./fields.ts";
import { look } from "./people.ts";
import { gives } from "./references.ts";

export const tree = z.strictObject({
  name,
  emoji: emoji.default("🌳"),
  form: z.enum(TREE_FORMS).default("round").describe("How it is drawn"),
  gold: gold.describe("The price of its sapling"),
  days: z.int().min(1).max(112).default(14).describe("From planting until it can bear"),
  seasons: z.array(season).min(1).describe("When it bears"),
  fruit: gives("item"),
  yield: z.int().min(1).max(20).default(3).describe("How many each morning"),
  when,
});

export const basketYear = z.strictObject({
  name,
  emoji: emoji.default("🧺"),
  year: z.int().min(2).max(99).describe("The bundles with this year are its own"),
  opening: description,
  ending: description,
  items: goods.default({}).describe("Given on the morning after the last of them is filled"),
});

export const pedlar = z.strictObject({
  name,
  description: description.describe("How they first turn up"),
  emoji: emoji.default("🐴"),
  look: look.optional(),
  lines: z.array(description).max(40).default([]).describe("One is said on each visit, in turn"),
  every: z.int().min(2).max(28).default(7).describe("Days from one visit to the next"),
  brings: z.int().min(1).max(6).default(5).describe("How many wares are on the cart"),
  stock: section(
    z.strictObject({ price: gold, limit: count.default(1).describe("How many a visit"), when }),
    gives("item"),
  ),
  when: when.describe("The first visit is on a morning on which this holds"),
});

export const epilogue = z.strictObject({
  name,
  emoji: emoji.default("🌟"),
  invitation: description.describe("The news of the morning after the valley is complete"),
  floor: count.default(10).describe("The floor of a cave that counts as the whole depth"),
  pages: z.array(bilingualText(500)).min(1).max(8),
  items: goods.default({}),
  when: when.describe("How complete the valley is can be seen from a morning on which this holds"),
});
