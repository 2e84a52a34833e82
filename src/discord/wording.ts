// Puts a message into words with what only the running bot knows: its commands' ids, its emojis, and users' names.
import { commandsByName } from "../content/command-names.ts";
import type { Language } from "../content/language.ts";
import type { Param } from "../content/phrase.ts";
import { createTranslator, type Style, type Translator } from "../content/translator.ts";
import { MARKDOWN_STYLE } from "../content/translators.ts";
import { messages } from "../generated/messages.ts";
import type { Audience } from "./names.ts";
import type { EmojiOf } from "./sprite-emojis.ts";

/** Each may have no answer, and then plain text stands in. */
export interface Lookups {
  commandId(command: string): string | undefined;
  emojiOf: EmojiOf;
  nameOf(userId: string, audience: Audience): Promise<Param | undefined>;
}

export const NO_LOOKUPS: Lookups = {
  commandId: () => undefined,
  emojiOf: () => undefined,
  nameOf: async () => undefined,
};

export interface EmbedTranslators {
  readonly body: Translator;
  /** For titles and the names of fields, where Discord draws no mention. */
  readonly heading: Translator;
  /** Without sprites and clickable commands, which take 25 to 50 characters each. */
  readonly shorter?: EmbedTranslators;
}

export class Wording {
  readonly #lookups: Lookups;
  readonly #translators: Record<Language, EmbedTranslators>;
  /** The users in the message being written. Writing never waits, so no two messages are at once. */
  #names = new Map<string, Param | undefined>();

  constructor(lookups: Lookups) {
    this.#lookups = lookups;
    this.#translators = { pt: this.#translatorsFor("pt"), en: this.#translatorsFor("en") };
  }

  /** Calls `write`, and if it mentioned anybody, calls it again with their names. */
  async write<Text>(reader: Audience & { language: Language }, write: (t: EmbedTranslators) => Text): Promise<Text> {
    const names = new Map<string, Param | undefined>();
    this.#names = names;
    const text = write(this.#translators[reader.language]);
    if (names.size === 0) return text;
    await Promise.all([...names.keys()].map(async (id) => names.set(id, await this.#lookups.nameOf(id, reader))));
    this.#names = names;
    return write(this.#translators[reader.language]);
  }

  #translatorsFor(language: Language): EmbedTranslators {
    const commands = commandsByName(messages[language]);
    const user = (id: string): Param | undefined => {
      if (!this.#names.has(id)) this.#names.set(id, undefined);
      return this.#names.get(id);
    };
    const emoji: Style["emoji"] = (entry) => {
      const sprite = this.#lookups.emojiOf(entry.sprite);
      return sprite ? `<:${sprite.name}:${sprite.id}>` : entry.emoji;
    };
    const command: Style["command"] = (name, options) => this.#command(commands.get(name) ?? name, name, options);
    const short = createTranslator(language, { ...MARKDOWN_STYLE, user });
    return {
      body: createTranslator(language, { ...MARKDOWN_STYLE, user, emoji, command }),
      heading: createTranslator(language, { ...MARKDOWN_STYLE, user, emoji }),
      shorter: { body: short, heading: short },
    };
  }

  /** Discord takes only a command's default name in a mention, and never translates it. So a translation goes first. */
  #command(command: string, translated: string, options: string): string {
    const typed = MARKDOWN_STYLE.command(translated, options);
    const id = this.#lookups.commandId(command);
    if (!id) return typed;
    const mention = `</${command}:${id}>`;
    if (translated !== command) return `${typed} (${mention})`;
    return options ? `${mention} \`${options.trim()}\`` : mention;
  }
}
