import { z } from "zod";
import { definePart } from "./parts.ts";

/** Which set of baskets the player is on, the calendar year in which it opened, and whether it has been thanked for. */
export const basketRound = definePart(
  "basketRound",
  z.object({ number: z.int(), openedIn: z.int(), thanked: z.boolean() }),
  { number: 1, openedIn: 1, thanked: true },
  "assume",
);
