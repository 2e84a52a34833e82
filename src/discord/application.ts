// What the bot asks of Discord before it connects.
import {
  type APIApplication,
  type APIApplicationCommand,
  type APIGatewayBotInfo,
  ApplicationCommandType,
  DiscordAPIError,
  type REST,
  Routes,
} from "discord.js";
import { StartupError } from "../startup-error.ts";
import type { Command } from "./command.ts";
import { definitionsOf } from "./definitions.ts";

export interface Application {
  readonly id: string;
  readonly recommendedShards: number;
  /** A setting in the Developer Portal with which the bot starts as usual, and is of no use. */
  readonly obstacle: string | undefined;
}

function obstacleOf({ interactions_endpoint_url, bot_require_code_grant }: APIApplication): string | undefined {
  if (interactions_endpoint_url)
    return "Discord sends commands elsewhere. In the Developer Portal, clear General Information > Interactions Endpoint URL.";
  if (bot_require_code_grant)
    return "The invite link cannot work. In the Developer Portal, turn off Bot > Requires OAuth2 Code Grant.";
  return undefined;
}

function explain(error: unknown, rest: REST): StartupError {
  if (error instanceof StartupError) return error;
  if (error instanceof DiscordAPIError && error.status === 401) {
    return new StartupError(
      "Discord refused DISCORD_TOKEN. Copy the token from the Developer Portal, under Bot > Reset Token.",
    );
  }
  const cause = (error as Error).message.replace(/\s+/g, " ") || (error as { code?: string }).code;
  return new StartupError(
    `Could not set the bot up at ${rest.options.api}: ${cause}. Check the network and DISCORD_API_URL.`,
  );
}

export async function fetchApplication(rest: REST): Promise<Application> {
  try {
    const { shards } = (await rest.get(Routes.gatewayBot())) as APIGatewayBotInfo;
    const application = (await rest.get(Routes.currentApplication())) as APIApplication;
    return { id: application.id, recommendedShards: shards, obstacle: obstacleOf(application) };
  } catch (error) {
    throw explain(error, rest);
  }
}

export async function registerCommands(rest: REST, { id }: Application, commands: readonly Command[]): Promise<void> {
  const route = Routes.applicationCommands(id);
  try {
    // An application with Activities on has an entry point, and Discord refuses a list that leaves it out.
    const query = new URLSearchParams({ with_localizations: "true" });
    const registered = (await rest.get(route, { query })) as APIApplicationCommand[];
    const entryPoints = registered.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
    await rest.put(route, { body: [...definitionsOf(commands), ...entryPoints] });
  } catch (error) {
    throw explain(error, rest);
  }
}

/** Replies to interactions need no permission at all. The `bot` scope is for DMs, and to hear of a removal. */
export function inviteLink({ id }: Application): string {
  return `https://discord.com/oauth2/authorize?client_id=${id}&scope=bot+applications.commands&permissions=0`;
}
