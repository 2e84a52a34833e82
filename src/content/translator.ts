import { type Formatters, IntlMessageFormat } from "intl-messageformat";
import { messages } from "../generated/messages.ts";
import { splitCode } from "./code.ts";
import { NAMED_COMMAND } from "./command-names.ts";
import { type Language, LOCALES, type Named, type Text } from "./language.ts";
import { memoized } from "./memo.ts";
import type { MessageKey, Param, ParamsFor, Phrase } from "./phrase.ts";

export interface Translator {
  <Key extends MessageKey>(key: Key, ...params: ParamsFor<Key>): string;
  /** Puts any parameter into words: a name, a phrase, a list, a number, something a user typed. */
  show(param: Param): string;
}

export interface Style {
  /** Makes words that came from a user or a pack harmless where they will be shown. */
  quote(words: string): string;
  /** What stands before a name, if anything. */
  emoji(entry: Named): string | undefined;
  /** A command that a catalogue names, given as it is typed in that language, and any options after it. */
  command(name: string, options: string): string;
  /** A user's name, if it is known. */
  user?(id: string): Param | undefined;
}

export const PLAIN: Style = {
  quote: (words) => words,
  emoji: () => undefined,
  command: (name, options) => `/${name}${options}`,
};

const TIMESTAMP_STYLES = { relative: "R", time: "t", dateAndTime: "f" };

/** `Intl` is slow, and most numbers in a reply are small counts, which both languages write as bare digits. */
function numbersFor(locale: string): Intl.NumberFormat {
  const numbers = new Intl.NumberFormat(locale);
  const format = (value: number): string =>
    Number.isInteger(value) && value > 0 && value < 1000 ? String(value) : numbers.format(value);
  return { format } as Intl.NumberFormat;
}

/** The library's own cache serialises its options on every call, which cost more than the formatting. */
function formattersFor(locale: string, numbers: Intl.NumberFormat): Formatters {
  const styled = new WeakMap<object, Intl.NumberFormat>();
  const plurals = {
    cardinal: new Intl.PluralRules(locale),
    ordinal: new Intl.PluralRules(locale, { type: "ordinal" }),
  };
  return {
    getNumberFormat(_, options) {
      if (options && !styled.has(options))
        styled.set(options, new Intl.NumberFormat(locale, options as Intl.NumberFormatOptions));
      return (options && styled.get(options)) ?? numbers;
    },
    getPluralRules: (_, options) => plurals[options?.type ?? "cardinal"],
    getDateTimeFormat: (...settings) => new Intl.DateTimeFormat(...settings),
  };
}

export function createTranslator(language: Language, style: Style = PLAIN): Translator {
  const locale = LOCALES[language];
  const formats = new Map<MessageKey, IntlMessageFormat>();
  const numbers = numbersFor(locale);
  const lists = new Intl.ListFormat(locale);
  const formatters = formattersFor(locale, numbers);
  const quoted = memoized((text: Text) => style.quote(text[language]));

  function format(phrase: Phrase): string {
    const message = messages[language][phrase.key];
    const text = fill(message, phrase);
    if (!message.includes("`/")) return text;
    return text.replace(NAMED_COMMAND, (_, name, options) => style.command(name, options));
  }

  function fill(message: string, { key, params }: Phrase): string {
    if (!params) return message;
    let compiled = formats.get(key);
    if (!compiled) {
      compiled = new IntlMessageFormat(message, locale, undefined, { ignoreTag: true, formatters });
      formats.set(key, compiled);
    }
    const values: Record<string, string | number> = {};
    for (const name in params) {
      const value = params[name] as Param;
      values[name] = typeof value === "number" ? value : show(value);
    }
    return String(compiled.format(values));
  }

  function show(param: Param): string {
    if (typeof param === "string") return style.quote(param);
    if (typeof param === "number") return numbers.format(param);
    if ("key" in param) return format(param);
    if ("markup" in param) {
      const { markup, between } = param;
      return between.reduce<string>((text, part, index) => text + show(part) + markup[index + 1], markup[0] ?? "");
    }
    if ("name" in param) {
      const emoji = style.emoji(param);
      // A no-break space, so that a narrow screen never leaves the emoji on the line above.
      return emoji ? `${emoji}\u00a0${quoted(param.name)}` : quoted(param.name);
    }
    if ("length" in param) return lists.format(param.map(show));
    if ("withCode" in param) {
      const pieces = splitCode(param.withCode[language]);
      return pieces.map(({ words, isCode }) => (isCode ? words : style.quote(words))).join("");
    }
    if ("mention" in param) {
      if (param.mention === "channel") return `<#${param.id}>`;
      if (param.mention === "command") return style.command(param.id, "");
      const name = style.user?.(param.id);
      return name === undefined ? `<@${param.id}>` : show(name);
    }
    if ("instant" in param) return `<t:${Math.floor(param.instant / 1000)}:${TIMESTAMP_STYLES[param.shownAs]}>`;
    return quoted(param);
  }

  return Object.assign((key: MessageKey, params?: Phrase["params"]) => format({ key, params }), { show }) as Translator;
}
