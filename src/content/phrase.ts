import type { MessageParams } from "../generated/messages.ts";
import type { Named, Text } from "./language.ts";

export type MessageKey = keyof MessageParams;

/** Something to say, as data: rules return these, and screens put them into the player's language. */
export interface Phrase {
  readonly key: MessageKey;
  readonly params?: Readonly<Record<string, Param>> | undefined;
}

/** Trusted markdown around parameters. Every other string is shown exactly as it was typed. */
export interface Markup {
  readonly markup: readonly string[];
  readonly between: readonly Param[];
}

/** Somebody's text whose code, between backticks, is shown as code. The rest of it stays text. */
export interface WithCode {
  readonly withCode: Text;
}

/** A user or a channel, whose name is found when it is shown, so that it may be stored; or a command, as it is typed. */
export interface Mention {
  readonly mention: "user" | "channel" | "command";
  readonly id: string;
}

/** An instant, shown in each reader's own time zone. `relative` is "in 5 minutes". */
export interface Moment {
  readonly instant: number;
  readonly shownAs: "relative" | "time" | "dateAndTime";
}

export type Param = string | number | Text | Named | Phrase | Markup | WithCode | Mention | Moment | readonly Param[];

/** The parameters that the catalogues declare for a key; nothing if they declare none. */
export type ParamsFor<Key extends MessageKey> = MessageParams[Key] extends undefined ? [] : [MessageParams[Key]];

/** The keys under a prefix, less the prefix. */
export type KeysUnder<Prefix extends string, Key = MessageKey> = Key extends `${Prefix}.${infer Rest}` ? Rest : never;

/** The keys that take no parameters. */
export type BareKey = { [Key in MessageKey]: MessageParams[Key] extends undefined ? Key : never }[MessageKey];

export function phrase<Key extends MessageKey>(key: Key, ...[params]: ParamsFor<Key>): Phrase {
  return { key, params };
}

export function mentionOf(mention: Mention["mention"], id: string): Mention {
  return { mention, id };
}

export function timestamp(instant: number, shownAs: Moment["shownAs"] = "relative"): Moment {
  return { instant, shownAs };
}

/** For markdown that the code itself built. Never for what a user or a pack supplied. */
export function markup(trusted: string): Markup {
  return { markup: [trusted], between: [] };
}

/** A template whose own text is markdown, and whose parameters stay text: md`**${item}** ×${count}`. */
export function md(trusted: TemplateStringsArray, ...between: Param[]): Markup {
  return { markup: trusted, between };
}

export function joined(separator: string, parts: readonly Param[]): Markup {
  return { markup: [...parts.map((_, index) => (index === 0 ? "" : separator)), ""], between: parts };
}

function namesOnly(param: Param): Param {
  if (typeof param !== "object") return param;
  if (Array.isArray(param)) return param.map(namesOnly);
  if ("markup" in param) return { markup: param.markup, between: param.between.map(namesOnly) };
  if ("key" in param) return storable(param);
  return "name" in param ? { name: param.name, emoji: param.emoji, sprite: param.sprite } : param;
}

/** Cuts the pack entries in a phrase down to their names, so that it can be kept in a save. */
export function storable({ key, params }: Phrase): Phrase {
  if (!params) return { key };
  return { key, params: Object.fromEntries(Object.entries(params).map(([name, param]) => [name, namesOnly(param)])) };
}
