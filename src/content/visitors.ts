// The square's visitors are the same in every world, since they come to a whole server.
import { z } from "zod";
import { compiledPack } from "./built-in.ts";
import { lazy } from "./memo.ts";
import { bilingualText, description, emoji, hour, lookupOf, name, sprite } from "./schema/fields.ts";
import { TERRAINS } from "./vocabulary.ts";

export const CHOICES_A_TALE = 3;
/** Of a visit: with one answer, with half the crowd, and with all of it. */
export const STAGES = 3;

/** One visit's predicament. */
const tale = z.strictObject({
  backdrop: z.enum([...TERRAINS, "beach"]),
  hour,
  title: bilingualText(60),
  /** What they say in their picture. */
  cry: bilingualText(15),
  call: description,
  choices: z.array(z.strictObject({ emoji, label: bilingualText(14), reply: description })).length(CHOICES_A_TALE),
  story: z.array(bilingualText(100)).length(STAGES),
});

const figure = z.strictObject({
  name,
  emoji,
  sprite: sprite.unwrap(),
  /** Who they are, for a reader who has not heard of them. */
  about: bilingualText(100),
  tales: z.array(tale).min(1),
});

export type Tale = z.output<typeof tale>;
export type Figure = z.output<typeof figure> & { readonly id: string };

export const visitorFigures = lazy(() => lookupOf(figure).parse(compiledPack("visitors").figures));
