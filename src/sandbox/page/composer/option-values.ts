import {
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandOptionChoice,
  ApplicationCommandOptionType as OptionType,
} from "discord-api-types/payloads/v10";
import { MAX_FILE_BYTES } from "../../limits/uploads.ts";
import type { Locale, PageOptions } from "../../web/protocol.ts";
import type { Entry } from "../list-box.tsx";
import { fold, nameIn } from "../localised.ts";
import { userEntries } from "../select.tsx";
import type { Session } from "../session.ts";

export type Option = APIApplicationCommandBasicOption;

/** What a user has put in an option: its visible text and, if they picked or chose one, the value or file behind it. */
export interface Filling {
  readonly text: string;
  readonly picked?: string;
  readonly file?: File;
}

export type Reading = { value?: string | number | boolean | File; problem?: string };

export function choiceEntries(choices: readonly APIApplicationCommandOptionChoice[], locale: Locale): Entry[] {
  return choices.map((choice) => ({ value: String(choice.value), label: nameIn(locale, choice) }));
}

/** The only values that the option takes, or undefined when it takes typed ones. */
export function fixedEntries(option: Option, session: Session): Entry[] | undefined {
  const { words, locale, setting } = session;
  if (option.type === OptionType.User) return userEntries(session);
  if (option.type === OptionType.Channel) return [{ value: setting.channelId, label: `#${words.channel}` }];
  if (option.type === OptionType.Boolean) {
    return [
      { value: "true", label: words.yes },
      { value: "false", label: words.no },
    ];
  }
  return "choices" in option && option.choices?.length ? choiceEntries(option.choices, locale) : undefined;
}

/** The option's value, or what Discord's client would complain of. */
export function read(option: Option, filling: Filling | undefined, session: Session): Reading {
  const { words } = session;
  if (filling?.file)
    return filling.file.size > MAX_FILE_BYTES ? { problem: words.fileTooLarge } : { value: filling.file };
  const typed = filling?.picked ?? filling?.text.trim();
  if (!typed || option.type === OptionType.Attachment) return option.required ? { problem: words.required } : {};
  const entries = fixedEntries(option, session);
  const text = entries
    ? entries.find(({ value, label }) => value === typed || [label, `@${label}`].map(fold).includes(fold(typed)))?.value
    : typed;
  if (text === undefined) return { problem: words.notAChoice };

  if (option.type === OptionType.Boolean) return { value: text === "true" };
  if (option.type === OptionType.String) {
    const { min_length: min = 1, max_length: max = 6000 } = option;
    const { length } = [...text];
    return length < min || length > max ? { problem: words.badLength(min, max) } : { value: text };
  }
  if (option.type !== OptionType.Integer && option.type !== OptionType.Number) return { value: text };
  const value = Number(text.replace(",", "."));
  const { min_value: min = -Number.MAX_SAFE_INTEGER, max_value: max = Number.MAX_SAFE_INTEGER } = option;
  if (option.type === OptionType.Integer && !/^-?\d+$/.test(text)) return { problem: words.notAnInteger };
  if (Number.isNaN(value)) return { problem: words.notANumber };
  if (value < min) return { problem: words.atLeast(min) };
  return value > max ? { problem: words.atMost(max) } : { value };
}

/** The options that can be read so far, without files. */
export function plainValues(readings: ReadonlyMap<string, Reading>): PageOptions {
  const options: PageOptions = {};
  for (const [name, { value }] of readings) if (value !== undefined && !(value instanceof File)) options[name] = value;
  return options;
}

export async function allValues(readings: ReadonlyMap<string, Reading>): Promise<PageOptions> {
  const options = plainValues(readings);
  for (const [name, { value }] of readings) {
    if (value instanceof File) options[name] = { name: value.name, base64: await base64Of(value) };
  }
  return options;
}

function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",").at(-1) ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
