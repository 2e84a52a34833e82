import { z } from "zod";
import type { Perk } from "../vocabulary.ts";

/** A price is not among them, so that no meal makes shopping pay. */
const DISH_PERKS = [
  "ease-coleta",
  "ease-cultivo",
  "ease-pesca",
  "ease-mineracao",
  "yield-coleta",
  "yield-pesca",
  "yield-mineracao",
  "yield-combate",
  "luck",
  "attack",
  "defence",
] as const satisfies Perk[];

const upTo = (most: number): z.ZodInt => z.int().min(1).max(most);

export const appetite = upTo(9999).default(100).describe("The energy that food can restore in a day, before upgrades");

export const dishEffect = z
  .strictObject({ perk: z.enum(DISH_PERKS), amount: upTo(300) })
  .optional()
  .describe("A dish: the perk that eating it gives for the rest of the day");

export const prices = z
  .strictObject({
    fullPrice: upTo(9999).default(20).describe("How many of a rested good fetch its listed price"),
    drop: upTo(100).default(2).describe("Percent of the listed price that each further one loses"),
    floor: upTo(100).default(25).describe("Percent of the listed price below which it never falls"),
    recovery: upTo(9999).default(10).describe("How many of those sold the shop forgets each night"),
    demand: z.int().min(0).max(300).default(50).describe("Percent added for the week's three goods; 0 for no demand"),
  })
  .prefault({})
  .describe("How the shop's prices answer to selling");
