// The valley's story, its calendar and what a player can be proud of.
import { z } from "zod";
import { MOODS } from "../looks.ts";
import { TREE_STAGES } from "../story.ts";
import { DAYS_PER_SEASON, SKILLS } from "../vocabulary.ts";
import {
  bilingualText,
  cost,
  count,
  description,
  emoji,
  gold,
  goods,
  hour,
  id,
  name,
  percent,
  season,
  sprite,
  when,
} from "./fields.ts";
import { gives, needs } from "./references.ts";

const CONTESTS = ["hunt", "derby", "fair", "dance"] as const;

/** What an achievement can count. A skill stands for its level. */
const STATISTICS = [
  ...SKILLS,
  "harvested",
  "crafted",
  "sold",
  "earned",
  "defeated",
  "bosses",
  "floor",
  "animals",
  "upgrades",
  "gifts",
  "hearts",
  "friends",
  "requests",
  "bundles",
  "festivals",
  "nights",
] as const;
export type Statistic = (typeof STATISTICS)[number];

const tale = bilingualText(700);
const prize = { gold: gold.optional(), items: goods.default({}) };
const reward = z.strictObject(prize).default({ items: {} });

const picture = z.strictObject({
  inSquare: z.boolean().optional().describe("By the ipê, and not at the giver's"),
  floor: count.optional().describe("In a cave"),
  hour: hour.optional(),
  mood: z.enum(MOODS).optional().describe("The giver's expression"),
  with: z.array(id).max(3).default([]).describe("Other villagers who are there; any that the world lacks are left out"),
  closeUp: sprite.describe("A sprite of what the chapter turns on; without this, the quest's emoji"),
});

export const quest = z.strictObject({
  name,
  emoji: emoji.default("📜"),
  giver: needs("villager").describe("The villager who asks, and to whom it is handed in"),
  opening: tale,
  ending: tale,
  when: when.describe("It opens on the first morning on which this holds"),
  days: count.optional().describe("How long it stays open before it goes away for a while; without this, for ever"),
  bring: cost.default({}),
  defeat: z
    .record(needs("monster"), count)
    .default({})
    .describe("Monsters, counted from the morning on which it opened"),
  reach: when.describe("What must hold to hand it in, such as a floor or some hearts"),
  bundles: z.array(needs("bundle")).default([]).describe("Bundles that must be complete"),
  tree: z.enum(TREE_STAGES).optional().describe("What the ipê in the square looks like from its ending on"),
  picture: picture.prefault({}).describe("The picture of its ending"),
  reward,
});

export const bundle = z.strictObject({
  name,
  description,
  emoji: emoji.default("🧺"),
  at: needs("site").describe("The region or place where it is filled"),
  items: cost,
  any: count.optional().describe("How many of the items complete it; without this, all of them"),
  asks: count.optional().describe("How many of the items are asked for, drawn anew each time; without this, all"),
  year: z
    .int()
    .min(1)
    .max(99)
    .default(1)
    .describe("Its set. Later ones open after the story, and the last one repeats"),
  ending: tale,
  reward,
  when,
});

export const board = z.strictObject({
  day: count.describe("The day of the campaign on which the notice board goes up"),
  requests: z.int().min(1).max(4).describe("How many a day"),
  premium: z.int().min(1).max(200).describe("Percent paid over what the shop would"),
});

export const festival = z.strictObject({
  name,
  description,
  emoji: emoji.default("🎉"),
  season,
  day: z.int().min(1).max(DAYS_PER_SEASON),
  at: needs("site").describe("A region or a place"),
  contest: z.enum(CONTESTS),
  souvenir: gives("item").optional().describe("Given for taking part, to a player who lacks it"),
  prizes: z
    .array(z.strictObject({ score: z.int().min(0).max(1_000_000), ...prize }))
    .max(5)
    .default([])
    .describe("The player wins the one with the highest score that they reach"),
});

export const night = z.strictObject({
  name,
  description,
  emoji: emoji.default("🌙"),
  chance: percent.describe("For each night on which its condition holds"),
  items: goods.default({}),
  when,
});

export const achievement = z.strictObject({
  name,
  description,
  emoji: emoji.default("🏅"),
  counts: z.partialRecord(z.enum(STATISTICS), z.int().min(1).max(999_999_999)).default({}),
  when,
});
