// The commands as Discord registers them: Portuguese by default, with English as a localisation.

import {
  type APIApplicationCommandBasicOption,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody as Definition,
  InteractionContextType,
  Locale,
  PermissionFlagsBits,
  type RESTPostAPIContextMenuApplicationCommandsJSONBody as UserDefinition,
} from "discord.js";
import { languageOf } from "../content/language.ts";
import { TRANSLATORS } from "../content/translators.ts";
import type { Command } from "../ui/command.ts";
import { commandText } from "../ui/command.ts";

/** Whoever is answered in English must find the commands under the names that those answers give them. */
const ENGLISH_READERS = Object.values(Locale).filter((locale) => languageOf(locale) === "en");

const OPTION_TYPES = {
  string: ApplicationCommandOptionType.String,
  integer: ApplicationCommandOptionType.Integer,
  number: ApplicationCommandOptionType.Number,
  boolean: ApplicationCommandOptionType.Boolean,
  channel: ApplicationCommandOptionType.Channel,
  user: ApplicationCommandOptionType.User,
  attachment: ApplicationCommandOptionType.Attachment,
};

function wording(
  path: string,
  name: string,
): Pick<Definition, "name" | "description" | "name_localizations" | "description_localizations"> {
  const inEnglish = (field: "name" | "description"): Record<string, string> => {
    const words = commandText("en", path, field);
    return Object.fromEntries(ENGLISH_READERS.map((locale) => [locale, words]));
  };
  return {
    name,
    description: commandText("pt", path, "description"),
    name_localizations: inEnglish("name"),
    description_localizations: inEnglish("description"),
  };
}

function optionsOf(command: Command): APIApplicationCommandBasicOption[] {
  return Object.entries(command.options)
    .filter(([, option]) => !option.hidden)
    .map(([name, { definition, required, suggest }]) => ({
      ...wording(`${command.name}.${name}`, name),
      type: OPTION_TYPES[definition.kind],
      min_value: definition.min,
      max_value: definition.max,
      required,
      autocomplete: suggest ? true : undefined,
    })) as APIApplicationCommandBasicOption[];
}

/** Every locale has its own wording, so the default name is never shown, and can be the command's own. */
function onUserMenu({ name, onUser }: Command): UserDefinition[] {
  if (!onUser) return [];
  const names = Object.values(Locale).map((locale) => [locale, TRANSLATORS[languageOf(locale)].plain.show(onUser)]);
  return [
    {
      type: ApplicationCommandType.User,
      name,
      name_localizations: Object.fromEntries(names),
      integration_types: [ApplicationIntegrationType.GuildInstall],
      contexts: [InteractionContextType.Guild],
    },
  ];
}

export function definitionsOf(commands: readonly Command[]): (Definition | UserDefinition)[] {
  const definitions = new Map<string, Definition>();
  for (const command of commands.filter(({ slash }) => slash)) {
    const [name = "", subcommand] = command.name.split(" ");
    const definition: Definition = definitions.get(name) ?? {
      ...wording(name, name),
      options: subcommand ? [] : optionsOf(command),
      integration_types: [ApplicationIntegrationType.GuildInstall],
      contexts: [InteractionContextType.Guild, ...(command.admin ? [] : [InteractionContextType.BotDM])],
      default_member_permissions: command.admin ? String(PermissionFlagsBits.ManageGuild) : null,
    };
    definitions.set(name, definition);
    if (subcommand) {
      const type = ApplicationCommandOptionType.Subcommand;
      definition.options?.push({ ...wording(command.name, subcommand), type, options: optionsOf(command) });
    }
  }
  return [...definitions.values(), ...commands.flatMap(onUserMenu)];
}
