import { z } from "zod";
import { BUILDS, FEATURES, HAIRSTYLES, HATS, MOODS, OUTFITS } from "../looks.ts";
import { COLOURS } from "../sprites.ts";
import { DAYS_PER_SEASON, SIDE_GAMES } from "../vocabulary.ts";
import { bilingualText, count, description, emoji, goods, name, season, section, sprite, when } from "./fields.ts";
import { mentions, needs } from "./references.ts";

const speech = bilingualText(300);
const tastes = z.array(mentions("item")).default([]);
const hearts = z.int().min(1).max(10);
const mood = z.enum(MOODS).optional().describe("The expression on their portrait");

const game = z.enum(SIDE_GAMES).optional().describe("The side game that it mentions: it is not said where that is off");
const fullLine = z.strictObject({ text: speech, mood, when, game });
/** A line with no condition may be just its text. */
const line = z.union([fullLine, speech.transform((words): z.output<typeof fullLine> => ({ text: words, when: {} }))]);

/** With a portrait and three answers, this much still fits a phone. */
const passage = bilingualText(500);

const scene = z.strictObject({
  name,
  hearts: hearts.describe("The friendship at which it opens"),
  when,
  mood,
  opening: passage,
  answers: section(z.strictObject({ label: name, mood, reply: passage })).describe(
    "Two or three. A condition asks for one by its id, under `chose`",
  ),
});

const letter = z.strictObject({
  text: speech,
  mood,
  gift: z.record(mentions("item"), count).default({}).describe("Something small; without it, a little gold"),
});

const colour = z.enum([...COLOURS]);

export const look = z
  .strictObject({
    skin: colour,
    hair: z.enum(HAIRSTYLES),
    hairColour: colour,
    build: z.enum(BUILDS),
    shirt: colour,
    trousers: colour,
    outfit: z.enum(OUTFITS),
    outfitColour: colour,
    hat: z.enum(HATS),
    hatColour: colour,
    features: z.array(z.enum(FEATURES)).max(FEATURES.length),
    holds: sprite.describe("A sprite that they carry"),
  })
  .partial();

export const villager = z.strictObject({
  name,
  description,
  emoji: emoji.default("🧑"),
  look: look.optional().describe("Their figure and portrait; what is left out follows from the emoji"),
  at: needs("site").describe("A place, or a region for somebody who stands outdoors"),
  routine: z
    .array(z.strictObject({ at: mentions("site"), when }))
    .max(12)
    .default([])
    .describe("Where else they go: the first stop whose condition holds"),
  lines: z.array(line).min(1),
  scenes: section(scene),
  letters: z.array(letter).max(31).default([]).describe("What they send by mail; with none, they write their lines"),
  birthday: z.strictObject({ season, day: z.int().min(1).max(DAYS_PER_SEASON) }).optional(),
  loves: tastes,
  likes: tastes,
  dislikes: tastes,
  thanks: z
    .partialRecord(z.enum(["loved", "liked", "neutral", "disliked", "birthday"]), speech)
    .default({})
    .describe("What they say to a gift"),
  favours: z
    .array(z.strictObject({ hearts, items: goods, text: speech.optional() }))
    .max(10)
    .default([])
    .describe("What they give, once, in the first chat at so many hearts"),
});
