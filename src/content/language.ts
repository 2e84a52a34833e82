export const LANGUAGES = ["pt", "en"] as const;
export type Language = (typeof LANGUAGES)[number];

export const LOCALES = { pt: "pt-BR", en: "en-US" } as const satisfies Record<Language, string>;

/** Words from a pack, in both languages. */
export type Text = Readonly<Record<Language, string>>;

/** Anything that has a shown name: an item, a place, a villager. */
export interface Named {
  readonly name: Text;
  readonly emoji?: string | undefined;
  readonly sprite?: string | undefined;
}

export function languageOf(discordLocale: string): Language {
  return discordLocale.startsWith("pt") ? "pt" : "en";
}

export function inBothLanguages<Value>(make: (language: Language) => Value): Readonly<Record<Language, Value>> {
  return { pt: make("pt"), en: make("en") };
}
