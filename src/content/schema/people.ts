import { z } from "zod";
import { DAYS_PER_SEASON } from "../vocabulary.ts";
import { bag, description, emoji, id, name, season, text, when } from "./fields.ts";

const speech = text(300);
const tastes = z.array(id).default([]);

export const villager = z.strictObject({
  name,
  description,
  emoji: emoji.default("🧑"),
  at: id.describe("A place, or a region for somebody who stands outdoors"),
  lines: z.array(z.strictObject({ text: speech, when })).min(1),
  birthday: z.strictObject({ season, day: z.int().min(1).max(DAYS_PER_SEASON) }).optional(),
  loves: tastes,
  likes: tastes,
  dislikes: tastes,
  thanks: z
    .partialRecord(z.enum(["loved", "liked", "neutral", "disliked", "birthday"]), speech)
    .default({})
    .describe("What they say to a gift"),
  favours: z
    .array(z.strictObject({ hearts: z.int().min(1).max(10), items: bag, text: speech.optional() }))
    .max(10)
    .default([])
    .describe("What they give, once, in the first chat at so many hearts"),
});
