// Keeps the commands that Discord offers the same as the bot's own.
import { isDeepStrictEqual } from "node:util";
import { type APIApplicationCommand, ApplicationCommandType, type REST, Routes } from "discord.js";
import type { Logger } from "pino";
import { explainSetupFailure, isTokenRefused } from "./application.ts";

const RETRY_MS = 5 * 60_000;

/** What a definition can say. Discord adds other fields, such as ids and versions. */
const DEFINED_FIELDS = new Set(
  `type name description name_localizations description_localizations default_member_permissions contexts
  integration_types nsfw options required autocomplete choices value min_value max_value min_length max_length
  channel_types`.split(/\s+/),
);

interface CommandDefinition {
  readonly name: string;
  readonly type?: ApplicationCommandType | undefined;
}

/** Discord may give any of these for a field that was left out, and leave out one that was sent as any of these. */
function isBlank(value: unknown): boolean {
  return typeof value === "object" && value !== null ? Object.keys(value).length === 0 : !value && value !== 0;
}

function essenceOf(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(essenceOf);
  if (typeof value !== "object" || value === null) return value;
  const fields = Object.entries(value).filter(([key, each]) => DEFINED_FIELDS.has(key) && !isBlank(each));
  return Object.fromEntries(
    fields.map(([key, each]) => [key, key.endsWith("_localizations") ? each : essenceOf(each)]),
  );
}

/** The order of commands means nothing to Discord. */
export function sameCommands(ours: readonly CommandDefinition[], theirs: readonly CommandDefinition[]): boolean {
  const comparable = (commands: readonly CommandDefinition[]): Map<string, unknown> =>
    new Map(
      commands.map(({ type = ApplicationCommandType.ChatInput, ...command }) => [
        `${type} ${command.name}`,
        essenceOf(command),
      ]),
    );
  return isDeepStrictEqual(comparable(ours), comparable(theirs));
}

export class Registration {
  readonly #rest: REST;
  readonly #route: `/${string}`;
  readonly #definitions: readonly CommandDefinition[];
  readonly #log: Logger;
  /** Undefined until Discord has said. */
  #registered: readonly APIApplicationCommand[] | undefined;
  #retry: NodeJS.Timeout | undefined;

  constructor(rest: REST, applicationId: string, definitions: readonly CommandDefinition[], log: Logger) {
    this.#rest = rest;
    this.#route = Routes.applicationCommands(applicationId);
    this.#definitions = definitions;
    this.#log = log;
  }

  /** The id that a mention of a slash command needs, as in `</admin dar:id>`. A subcommand has its command's. */
  idOf(fullName: string): string | undefined {
    const [name] = fullName.split(" ");
    return this.#registered?.find((each) => each.name === name && each.type === ApplicationCommandType.ChatInput)?.id;
  }

  /** It fails only if there is known to be nothing to play with. Otherwise it keeps trying while the bot runs. */
  async start(): Promise<void> {
    try {
      await this.#register();
    } catch (error) {
      if (isTokenRefused(error) || this.#registered?.length === 0) throw explainSetupFailure(error, this.#rest);
      this.#warn(error);
      this.#retry = setInterval(() => this.#register().catch((err: unknown) => this.#warn(err)), RETRY_MS);
    }
  }

  stop(): void {
    clearInterval(this.#retry);
  }

  async #register(): Promise<void> {
    const query = new URLSearchParams({ with_localizations: "true" });
    const all = (await this.#rest.get(this.#route, { query })) as APIApplicationCommand[];
    // An application with Activities on has an entry point, and Discord refuses a list that leaves it out.
    const entryPoints = all.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
    this.#registered = all.filter((command) => !entryPoints.includes(command));
    if (!sameCommands(this.#definitions, this.#registered)) {
      const body = [...this.#definitions, ...entryPoints];
      this.#registered = (await this.#rest.put(this.#route, { body })) as APIApplicationCommand[];
    }
    this.stop();
  }

  #warn(err: unknown): void {
    this.#log.warn({ err }, "Could not update the commands. Those already in place serve; trying again in 5 minutes");
  }
}
