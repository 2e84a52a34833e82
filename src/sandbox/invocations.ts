import {
  type APIApplicationCommand,
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandOption,
  ApplicationCommandOptionType as OptionType,
} from "discord-api-types/payloads/v10";

/** Something a user can run: a plain command, or one subcommand of a command. */
export interface Invocation {
  readonly command: APIApplicationCommand;
  /** The base names, such as "admin dar". */
  readonly name: string;
  /** The command, then its group and subcommand, if any. */
  readonly steps: readonly (APIApplicationCommand | APIApplicationCommandOption)[];
  readonly options: readonly APIApplicationCommandBasicOption[];
}

export function invocationsOf(command: APIApplicationCommand, steps: Invocation["steps"] = [command]): Invocation[] {
  const last = steps.at(-1);
  const children = (last && "options" in last && last.options) || [];
  if (children.some(({ type }) => type <= OptionType.SubcommandGroup)) {
    return children.flatMap((child) => invocationsOf(command, [...steps, child]));
  }
  const name = steps.map((step) => step.name).join(" ");
  return [{ command, name, steps, options: children as APIApplicationCommandBasicOption[] }];
}
