// What the bot asks of Discord before it connects.
import {
  type APIApplication,
  type APIGatewayBotInfo,
  ApplicationIntegrationType,
  DiscordAPIError,
  OAuth2Scopes,
  type REST,
  Routes,
} from "discord.js";
import { StartupError } from "../startup-error.ts";

export interface Application {
  readonly id: string;
  readonly recommendedShards: number;
  /** A setting in the Developer Portal with which the bot starts as usual, and is of no use. */
  readonly obstacle: string | undefined;
  /** Settings there that let the application be added in a way that works only in part. */
  readonly advice: readonly string[];
  /** Whether anybody can add it to a server. */
  readonly isPublic: boolean;
}

function obstacleOf(application: APIApplication): string | undefined {
  const { interactions_endpoint_url, bot_require_code_grant, integration_types_config: installs } = application;
  if (installs && !installs[ApplicationIntegrationType.GuildInstall])
    return "No server can add the bot. In the Developer Portal, turn on Installation > Guild Install.";
  if (interactions_endpoint_url)
    return "Discord sends commands elsewhere. In the Developer Portal, clear General Information > Interactions Endpoint URL.";
  if (bot_require_code_grant)
    return "The invite link cannot work. In the Developer Portal, turn off Bot > Requires OAuth2 Code Grant.";
  return undefined;
}

function adviceOn({ integration_types_config: installs, install_params }: APIApplication): string[] {
  const advice: string[] = [];
  if (installs?.[ApplicationIntegrationType.UserInstall])
    advice.push(
      "People can add the app to their account, where it has no commands. In the Developer Portal, turn off Installation > User Install.",
    );
  const defaults = installs?.[ApplicationIntegrationType.GuildInstall]?.oauth2_install_params ?? install_params;
  if (defaults && !defaults.scopes.includes(OAuth2Scopes.Bot))
    advice.push(
      "Add App on its profile adds no bot user, which DMs need. In the Developer Portal, add the scope bot under Installation > Default Install Settings, or set Install Link to None.",
    );
  return advice;
}

export function isTokenRefused(error: unknown): boolean {
  return error instanceof DiscordAPIError && error.status === 401;
}

export function explainSetupFailure(error: unknown, rest: REST): StartupError {
  if (error instanceof StartupError) return error;
  if (isTokenRefused(error)) {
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
    return {
      id: application.id,
      recommendedShards: shards,
      obstacle: obstacleOf(application),
      advice: adviceOn(application),
      isPublic: application.bot_public,
    };
  } catch (error) {
    throw explainSetupFailure(error, rest);
  }
}

/** Replies to interactions need no permission at all. The `bot` scope is for DMs, and to hear of a removal. */
export function inviteLink({ id }: Application): string {
  return `https://discord.com/oauth2/authorize?client_id=${id}&scope=bot+applications.commands&permissions=0`;
}
