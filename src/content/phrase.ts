import type { MessageParams } from "../generated/messages.ts";
import type { Named, Text } from "./language.ts";

export type MessageKey = keyof MessageParams;

/** Something to say, as data: rules return these, and screens put them into the player's language. */
export interface Phrase {
  readonly key: MessageKey;
  readonly params?: Readonly<Record<string, Param>> | undefined;
}

/** Markdown that is already safe. Every other string is shown exactly as it was typed. */
export interface Markup {
  readonly markup: string;
}

export type Param = string | number | Text | Named | Phrase | Markup | readonly Param[];

/** The parameters that the catalogues declare for a key; nothing if they declare none. */
export type ParamsFor<Key extends MessageKey> = MessageParams[Key] extends undefined ? [] : [MessageParams[Key]];

/** The keys under a prefix, less the prefix. */
export type KeysUnder<Prefix extends string, Key = MessageKey> = Key extends `${Prefix}.${infer Rest}` ? Rest : never;

/** The keys that take no parameters. */
export type BareKey = { [Key in MessageKey]: MessageParams[Key] extends undefined ? Key : never }[MessageKey];

export function phrase<Key extends MessageKey>(key: Key, ...[params]: ParamsFor<Key>): Phrase {
  return { key, params };
}

export function markup(safeMarkdown: string): Markup {
  return { markup: safeMarkdown };
}
