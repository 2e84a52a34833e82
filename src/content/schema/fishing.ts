// How fish are weighed and fought.
import { z } from "zod";
import { description, when } from "./fields.ts";

/** What an angler can do in a duel: reel in, hold firm, or give line. */
export const ANGLER_MOVES = ["puxar", "segurar", "soltar"] as const;
export type AnglerMove = (typeof ANGLER_MOVES)[number];

/** What a hooked fish does that means something different for each species. */
export const FISH_SIGNS = ["salto", "silencio", "roda", "bolhas", "tranco", "ronco"] as const;
export type FishSign = (typeof FISH_SIGNS)[number];

export const kg = z.number().min(0.01).max(1000).optional().describe("Fish: its usual weight; without this, 1");

export const habits = z
  .partialRecord(z.enum(FISH_SIGNS), z.enum(ANGLER_MOVES))
  .optional()
  .describe(
    "Fish: the move that answers each of its signs in a duel. Without this it gets two; with {} it never duels",
  );

export const legend = z.strictObject({
  rumour: description.describe("Says where and when it bites. It is heard once the lasting conditions are met"),
  when,
});
