import { z } from "zod";
import { LANGUAGES, type Language } from "../../content/language.ts";
import { definePart } from "../kernel/parts.ts";
import type { Account } from "../kernel/save.ts";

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

export const LANGUAGE_CHOICES = ["auto", "pt", "en"] as const;

interface PreferenceChanges {
  readonly language: (typeof LANGUAGE_CHOICES)[number] | undefined;
  readonly publicReplies: boolean | undefined;
  readonly dms: boolean | undefined;
}

/** Whatever is undefined stays as it is. */
export function changePreferences(account: Account, changes: PreferenceChanges, clientLanguage: Language): void {
  if (Object.values(changes).every((change) => change === undefined)) return;
  const old = preferences.read(account);
  const language = changes.language ?? old.language;
  const wantsDms = changes.dms ?? old.dmLanguage !== null;
  preferences.write(account, {
    language: language === "auto" ? null : language,
    publicReplies: changes.publicReplies ?? old.publicReplies,
    dmLanguage: wantsDms ? clientLanguage : null,
  });
}
