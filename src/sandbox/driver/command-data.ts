import {
  type APIApplicationCommandBasicOption,
  ApplicationCommandType,
  ApplicationCommandOptionType as OptionType,
} from "discord-api-types/v10";
import { type Invocation, invocationsOf } from "../invocations.ts";
import { lengthOf } from "../limits/field.ts";
import { MAX_FILE_BYTES } from "../limits/uploads.ts";
import type { Commands } from "../state/commands.ts";
import type { Upload } from "../state/files.ts";
import type { Resolved } from "./resolved.ts";

/** A user or a channel is given by its id, or by anything that has one. */
export type OptionValue = string | number | boolean | { readonly id: string } | Upload;
export type OptionValues = Readonly<Record<string, OptionValue | undefined>>;

export interface SentOption {
  readonly name: string;
  readonly type: OptionType;
  readonly value?: unknown;
  readonly focused?: boolean;
  readonly options?: SentOption[];
}

export function findInvocation(commands: Commands, name: string): Invocation | undefined {
  const command = commands.find(name.split(" ")[0]);
  return command && invocationsOf(command).find((invocation) => invocation.name === name);
}

/** Throws for what Discord's client would not let a user send. */
export function checkOptions({ name, options }: Invocation, values: OptionValues): void {
  for (const [key, value] of Object.entries(values)) {
    if (value !== undefined && !options.some((option) => option.name === key)) {
      throw new Error(`/${name} has no option "${key}". It has: ${options.map((option) => option.name).join(", ")}.`);
    }
  }
  for (const option of options) {
    const value = values[option.name];
    const problem = value === undefined ? option.required && "is required" : problemWith(option, value);
    if (problem) throw new Error(`The option "${option.name}" of /${name} ${problem}.`);
  }
}

function problemWith(option: APIApplicationCommandBasicOption, value: OptionValue): string | false {
  const choices: unknown[] = ("choices" in option && option.choices?.map((choice) => choice.value)) || [];
  if (choices.length > 0 && !choices.includes(value)) return `must be one of ${choices.join(", ")}`;
  switch (option.type) {
    case OptionType.String:
      if (typeof value !== "string") return "must be text";
      return outside(lengthOf(value), option.min_length ?? 1, option.max_length ?? 6000, " characters long");
    case OptionType.Integer:
    case OptionType.Number:
      if (typeof value !== "number" || Number.isNaN(value)) return "must be a number";
      if (option.type === OptionType.Integer && !Number.isSafeInteger(value)) return "must be a whole number";
      return outside(value, option.min_value ?? -(2 ** 53), option.max_value ?? 2 ** 53, "");
    case OptionType.Boolean:
      return typeof value !== "boolean" && "must be true or false";
    case OptionType.Attachment:
      return isUpload(value) ? outside(value.bytes.length, 0, MAX_FILE_BYTES, " bytes") : "must be a file";
    default:
      return !/^\d{1,20}$/.test(idOf(value)) && "must be an id";
  }
}

function outside(amount: number, min: number, max: number, unit: string): string | false {
  if (amount < min) return `must be at least ${min}${unit}`;
  return amount > max && `must be at most ${max}${unit}`;
}

/** The options as Discord sends them, typed by their definitions or, lacking one, by their values. */
export function sentOptions(
  invocation: Invocation | undefined,
  values: OptionValues,
  resolved: Resolved,
): SentOption[] {
  return Object.entries(values).flatMap(([name, value]): SentOption[] => {
    if (value === undefined) return [];
    const type = invocation?.options.find((option) => option.name === name)?.type ?? typeOf(value);
    if (isUpload(value)) return [{ name, type, value: resolved.attachment(value) }];
    if (type === OptionType.User) return [{ name, type, value: resolved.user(idOf(value)) }];
    if (type === OptionType.Channel) return [{ name, type, value: resolved.channel(idOf(value)) }];
    return [{ name, type, value }];
  });
}

export function commandData(commands: Commands, fullName: string, options: SentOption[], resolved: Resolved): object {
  const [name, ...subcommands] = fullName.split(" ");
  const id = commands.find(name)?.id ?? "0";
  const type = ApplicationCommandType.ChatInput;
  const sent = nested(subcommands, options);
  return { id, name, type, options: sent.length ? sent : undefined, resolved: resolved.payload };
}

/** Discord sends options inside their subcommand, and that inside its group. */
function nested([name, ...inner]: string[], options: SentOption[]): SentOption[] {
  if (name === undefined) return options;
  const type = inner.length > 0 ? OptionType.SubcommandGroup : OptionType.Subcommand;
  return [{ name, type, options: nested(inner, options) }];
}

export function idOf(value: OptionValue): string {
  return typeof value === "object" && "id" in value ? value.id : String(value);
}

function isUpload(value: OptionValue): value is Upload {
  return typeof value === "object" && "bytes" in value;
}

function typeOf(value: OptionValue): OptionType {
  if (typeof value === "object") return isUpload(value) ? OptionType.Attachment : OptionType.User;
  if (typeof value === "number") return Number.isInteger(value) ? OptionType.Integer : OptionType.Number;
  return typeof value === "boolean" ? OptionType.Boolean : OptionType.String;
}
