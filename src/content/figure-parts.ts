// The pixel art of `content/figures`, with a drawing for each choice in a look.
import { z } from "zod";
import { compiledPack } from "./built-in.ts";
import { FEATURES, HAIRSTYLES, HATS, OUTFITS } from "./looks.ts";

const rows = z.string().transform((text) => text.split("\n"));

const figurePart = z.strictObject({ top: z.int(), rows });
export type FigurePart = z.output<typeof figurePart>;

const schema = z.strictObject({
  head: rows,
  body: rows,
  hair: z.record(z.enum(HAIRSTYLES), figurePart),
  features: z.record(z.enum(FEATURES), figurePart),
  outfits: z.record(z.enum(OUTFITS), figurePart),
  hats: z.record(z.enum(HATS), figurePart),
});

export const FIGURE_PARTS = schema.parse(compiledPack("figures"));
