import {
  ApplicationCommandType,
  Locale,
  ApplicationCommandOptionType as OptionType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from "discord-api-types/v10";
import { ApiError } from "./api-error.ts";
import { Field, lengthOf } from "./field.ts";

const MAX_COMMANDS = new Map([
  [ApplicationCommandType.ChatInput, 100],
  [ApplicationCommandType.User, 15],
]);
const MAX_COMMAND_TEXT = 8000;
const NAME = /^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]+$/u;
const LOCALES = Object.values(Locale);
const OPTION_TYPES = Object.values(OptionType).filter((type) => typeof type === "number");
const VALUE_TYPES = OPTION_TYPES.filter((type) => type > OptionType.SubcommandGroup);
const TYPES_WITH_CHOICES = [OptionType.String, OptionType.Integer, OptionType.Number];

export function checkCommands(body: Field): RESTPostAPIChatInputApplicationCommandsJSONBody[] {
  const commands = body.list(0, Number.POSITIVE_INFINITY);
  for (const [type, max] of MAX_COMMANDS) {
    const ofType = commands.filter((command) => typeOf(command) === type);
    if (ofType.length > max) throw new ApiError(400, 30032, `Maximum number of application commands reached (${max})`);
    checkDistinctNames(ofType, "APPLICATION_COMMANDS_DUPLICATE_NAME");
  }
  for (const command of commands) {
    for (const context of command.optional("contexts")?.list(1, 3) ?? []) context.oneOf([0, 1, 2]);
    for (const install of command.optional("integration_types")?.list(1, 2) ?? []) install.oneOf([0, 1]);
    const permissions = command.optional("default_member_permissions");
    if (permissions && !/^\d+$/.test(String(permissions.value))) {
      permissions.refuse("NUMBER_TYPE_COERCE", "Must be a bit set written in digits.");
    }
    if (typeOf(command) === ApplicationCommandType.User) checkUserCommand(command);
    else if (measureTexts(command) + measureOptions(command, OPTION_TYPES) > MAX_COMMAND_TEXT) {
      command.refuse("APPLICATION_COMMAND_TOO_LARGE", `Command exceeds maximum size (${MAX_COMMAND_TEXT})`);
    }
  }
  return body.value as RESTPostAPIChatInputApplicationCommandsJSONBody[];
}

function typeOf(command: Field): number {
  return command.optional("type")?.oneOf([...MAX_COMMANDS.keys()]) ?? ApplicationCommandType.ChatInput;
}

/** Its name may have capitals and spaces. */
function checkUserCommand(command: Field): void {
  measureLocalised(command, "name", (name) => name.text(1, 32));
  command.optional("description")?.text(0, 0);
  command.optional("options")?.list(0, 0);
}

/** Checks the choices of an option or of an autocomplete answer, and returns the length of their text. */
export function measureChoices(choices: Field, optionType: number): number {
  let size = 0;
  for (const choice of choices.list(0, 25)) {
    size += measureLocalised(choice, "name", (name) => name.text(1, 100));
    const value = choice.at("value");
    if (optionType === OptionType.String) value.text(0, 100);
    else checkNumber(value, optionType);
    size += lengthOf(String(value.value));
  }
  return size;
}

function measureOptions(parent: Field, allowedTypes: number[]): number {
  const options = parent.optional("options")?.list(0, 25) ?? [];
  checkDistinctNames(options, "APPLICATION_COMMAND_OPTION_NAME_ALREADY_EXISTS");
  let size = 0;
  let previous: Field | undefined;
  for (const option of options) {
    const type = option.at("type").oneOf(allowedTypes);
    if (previous && VALUE_TYPES.includes(type) !== VALUE_TYPES.includes(previous.at("type").integer())) {
      option.refuse("APPLICATION_COMMAND_OPTIONS_TYPE_INVALID", "Subcommands cannot stand beside other options.");
    }
    if (previous && option.at("required").value && !previous.at("required").value) {
      option.refuse("APPLICATION_COMMAND_OPTIONS_REQUIRED_INVALID", "Required options must come first.");
    }
    size += measureTexts(option);
    if (type === OptionType.SubcommandGroup) size += measureOptions(option, [OptionType.Subcommand]);
    else if (type === OptionType.Subcommand) size += measureOptions(option, VALUE_TYPES);
    else size += measureValueOption(option, type);
    previous = option;
  }
  return size;
}

function measureValueOption(option: Field, type: number): number {
  option.optional("min_length")?.integer(0, 6000);
  option.optional("max_length")?.integer(1, 6000);
  checkNumber(option.optional("min_value"), type);
  checkNumber(option.optional("max_value"), type);
  const choices = option.optional("choices");
  const autocomplete = option.at("autocomplete");
  if (choices || autocomplete.value) option.at("type").oneOf(TYPES_WITH_CHOICES);
  if (autocomplete.value && choices?.list(0, 25).length) {
    autocomplete.refuse("APPLICATION_COMMAND_OPTION_CHOICES_INVALID", "Autocomplete and choices exclude each other.");
  }
  return choices ? measureChoices(choices, type) : 0;
}

function checkNumber(field: Field | undefined, optionType: number): void {
  if (optionType === OptionType.Integer) field?.integer();
  else field?.number(-(2 ** 53), 2 ** 53);
}

function measureTexts(named: Field): number {
  return (
    measureLocalised(named, "name", checkName) +
    measureLocalised(named, "description", (description) => description.text(1, 100))
  );
}

function checkName(field: Field): string {
  const name = field.text(1, 32);
  if (!NAME.test(name) || name !== name.toLowerCase()) {
    field.refuse("APPLICATION_COMMAND_INVALID_NAME", `${JSON.stringify(name)} must be lowercase, with no spaces.`);
  }
  return name;
}

/** A text counts once, at its longest translation. */
function measureLocalised(owner: Field, key: string, check: (text: Field) => string): number {
  const texts = [owner.at(key), ...translations(owner, key).values()];
  return Math.max(...texts.map((text) => lengthOf(check(text))));
}

function translations(owner: Field, key: string): Map<string, Field> {
  const map = owner.at(`${key}_localizations`);
  const locales = Object.keys(map.value ?? {}).map((locale) => new Field(locale, locale, map).oneOf(LOCALES));
  return new Map(locales.map((locale) => [locale, map.at(locale)]));
}

/** Names differ between siblings, and a translated name is neither a sibling's base name nor its translation. */
function checkDistinctNames(siblings: Field[], code: string): void {
  const baseNames = new Set<unknown>();
  for (const sibling of siblings) sibling.at("name").unique(baseNames, code);
  const takenByLocale = new Map<string, Set<unknown>>();
  for (const sibling of siblings) {
    for (const [locale, name] of translations(sibling, "name")) {
      const taken = takenByLocale.get(locale) ?? new Set(baseNames);
      takenByLocale.set(locale, taken);
      if (name.value !== sibling.at("name").value) name.unique(taken, code);
    }
  }
}
