import { z } from "zod";
import { LANGUAGES } from "../../content/language.ts";
import { definePart } from "../kernel/parts.ts";

export const preferences = definePart(
  "preferences",
  z.object({
    /** Null follows the user's Discord language. */
    language: z.enum(LANGUAGES).nullable(),
    publicReplies: z.boolean(),
    /** Null unless they asked for DMs; then the language they asked in, since a DM answers no interaction. */
    dmLanguage: z.enum(LANGUAGES).nullable(),
  }),
  { language: null, publicReplies: false, dmLanguage: null },
  "assume",
);
