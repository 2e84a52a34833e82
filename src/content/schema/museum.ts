// What lies buried, and the museum that shows it.
import { z } from "zod";
import { bilingualText, condition, count, gold, goods, name, when } from "./fields.ts";
import { gives, needs } from "./references.ts";

export const WINGS = ["history", "secrets", "minerals", "fossils", "nature"] as const;
export type Wing = (typeof WINGS)[number];

export const wing = z.enum(WINGS).optional().describe("Makes it a piece of the museum, in this wing");

export const museum = z
  .strictObject({
    rewards: z
      .array(z.strictObject({ pieces: count, gold: gold.optional(), items: goods.default({}) }))
      .max(100)
      .default([])
      .describe("Each is paid once, when that many pieces are on show"),
  })
  .prefault({});

export const digging = z
  .strictObject({
    newEvery: z
      .strictObject({ firstSeason: count.default(2), later: count.default(4) })
      .prefault({})
      .describe("After this many days, gathering is sure to turn up an artefact or a note"),
    ordinary: z.record(gives("item"), count).default({}).describe("What other digs bring, each with its weight"),
    artefacts: z.record(gives("item"), z.strictObject({ when })).default({}),
  })
  .prefault({});

export const note = z.strictObject({
  name,
  riddle: bilingualText(300),
  site: needs("site").describe("Where the riddle leads"),
  hours: condition.shape.hours.unwrap().describe("From and until when the secret can be found there"),
  secret: gives("item"),
  when: when.describe("When the note can be dug up"),
});
