// Where players go, and what they find there.
import { z } from "zod";
import { FACADES, PLACE_KINDS, SIDE_GAMES, TERRAINS } from "../vocabulary.ts";
import { pattern, veins } from "./cave.ts";
import { count, description, emoji, gold, goods, name, percent, section, sprite, when } from "./fields.ts";
import { legend } from "./fishing.ts";
import { gives, needs } from "./references.ts";

const rare = z
  .record(gives("item"), percent)
  .default({})
  .describe("Items that may come with it, each with its percent chance");

export const find = z.strictObject({
  tool: needs("item", "tool").optional().describe("Outdoors only: beaches take the rod, and caves the pickaxe"),
  rare,
  when,
});

export const region = z.strictObject({
  name,
  description,
  emoji: emoji.default("🌳"),
  terrain: z.enum(TERRAINS).default("meadow").describe("How it is drawn"),
  finds: section(find, gives("item")).describe("What is gathered outdoors"),
});

export const place = z.strictObject({
  name,
  description,
  emoji: emoji.default("🏠"),
  region: needs("region"),
  kind: z.enum(PLACE_KINDS),
  facade: z.enum(FACADES).optional().describe("How a building looks from a village's square"),
  finds: section(find, gives("item")).describe("A beach's fish, or a cave's ores"),
  legends: section(legend, gives("item", "fish")).describe("A beach's fish that only a duel lands, once in a campaign"),
  stock: section(
    z.strictObject({ price: gold, limit: count.default(99).describe("How many a day"), when }),
    gives("item"),
  ).describe("What a shop sells besides the season's seeds"),
  monsters: section(z.strictObject({ count: count.describe("How many a day"), when }), gives("monster")),
  floors: z.int().min(1).max(25).default(1).describe("A cave with a boss goes on below the last"),
  veins,
  game: z.enum(SIDE_GAMES).optional().describe("The side game that is played here"),
});

export const monster = z.strictObject({
  name,
  description,
  emoji: emoji.default("👾"),
  sprite,
  damage: z.int().min(1).max(60),
  defence: z.int().min(0).max(60),
  boss: z.boolean().default(false).describe("A boss has twice the energy"),
  pattern,
  drops: goods,
  rare,
});
