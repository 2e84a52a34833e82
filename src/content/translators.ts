import { inBothLanguages } from "./language.ts";
import { createTranslator, type Style, type Translator } from "./translator.ts";

// Formatting, links, mentions and timestamps anywhere; headings, quotes and lists where a line starts.
const MARKDOWN = /[\\*_~|`[\]<>@#]|:(?=\/\/)|-(?<=^\s*-)|\.(?<=discord\.|^\s*\d+\.)/gim;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200f\u202a-\u202e\u2066-\u2068]/;

/** Keeps a right-to-left name from reordering the words around it. */
function isolate(words: string): string {
  return RIGHT_TO_LEFT.test(words) ? `\u2068${words}\u2069` : words;
}

/** Makes words show as they were typed. discord.js's own escape leaves mentions, links and quotes alive. */
function escapeMarkdown(words: string): string {
  return isolate(words.replace(MARKDOWN, "\\$&"));
}

export const MARKDOWN_STYLE: Style = {
  quote: escapeMarkdown,
  emoji: ({ emoji }) => emoji,
  command: (name, options) => `\`/${name}${options}\``,
};

export interface Translators {
  /** For where Discord reads markdown: descriptions, titles, fields. */
  readonly rich: Translator;
  /** For where it does not: labels, menus, autocomplete, pictures. */
  readonly plain: Translator;
}

export const TRANSLATORS = inBothLanguages<Translators>((language) => ({
  rich: createTranslator(language, MARKDOWN_STYLE),
  plain: createTranslator(language),
}));
