// The square's visitors are the same in every world, since they come to a whole server.
import { z } from "zod";
import { compiledPack } from "./built-in.ts";
import { lazy } from "./memo.ts";
import { description, emoji, hour, lookupOf, name, sprite, text } from "./schema/fields.ts";
import { TERRAINS } from "./vocabulary.ts";

export const CHOICES = 3;
/** Of a visit: with one answer, with half the crowd, and with all of it. */
export const STAGES = 3;

/** One visit's predicament. */
const tale = z.strictObject({
  backdrop: z.enum([...TERRAINS, "beach"]),
  hour,
  title: text(60),
  /** What they say in their picture. */
  cry: text(15),
  call: description,
  choices: z.array(z.strictObject({ emoji, label: text(14), reply: description })).length(CHOICES),
  story: z.array(text(100)).length(STAGES),
});

const figure = z.strictObject({
  name,
  emoji,
  sprite: sprite.unwrap(),
  /** Who they are, for a reader who has not heard of them. */
  about: text(100),
  tales: z.array(tale).min(1),
});

export type Tale = z.output<typeof tale>;
export type Figure = z.output<typeof figure> & { readonly id: string };

export const visitorFigures = lazy(() => lookupOf(figure).parse(compiledPack("visitors").figures));
