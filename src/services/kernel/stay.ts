// A visitor's stay in a server. It is stored as a post, with or without a square, and held with the server's settings.
import { z } from "zod";

export const VISITOR_KEY = "visitor:";

export const staySchema = z.object({
  figure: z.string(),
  /** How many times all the figures had come before. It picks the tale. */
  round: z.int().default(0),
  /** How many answers bring the last stage. */
  crowd: z.int(),
});

export interface Stay extends Readonly<z.output<typeof staySchema>> {
  readonly key: string;
  readonly at: number;
  /** By choice. */
  readonly answers: readonly number[];
}
