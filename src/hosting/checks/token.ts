import { type APIApplication, Routes } from "discord.js";
import { fetchApplication, inviteLink } from "../../discord/application.ts";
import { createRest } from "../../discord/transport.ts";
import type { Settings } from "../../settings.ts";
import { requireTokenInProduction } from "../modes.ts";
import { failure, ok, type Verdict, warning } from "./verdict.ts";

const REQUESTS_PER_SECOND = 10;

export async function checkToken(settings: Settings): Promise<Verdict> {
  requireTokenInProduction(settings);
  if (!settings.DISCORD_TOKEN) {
    return warning("DISCORD_TOKEN is not set, so only the sandbox runs. Put the bot's token in .env to go live.");
  }
  const rest = createRest(settings.DISCORD_API_URL, settings.DISCORD_TOKEN, REQUESTS_PER_SECOND);
  const application = await fetchApplication(rest);
  // With either of these the bot starts as usual, and is of no use.
  const portal = (await rest.get(Routes.currentApplication())) as APIApplication;
  if (portal.interactions_endpoint_url) {
    return failure(
      "Discord sends commands elsewhere. In the Developer Portal, clear General Information > Interactions Endpoint URL.",
    );
  }
  if (portal.bot_require_code_grant) {
    return failure("The invite link cannot work. In the Developer Portal, turn off Bot > Requires OAuth2 Code Grant.");
  }
  return ok(`Discord accepts it. Invite the bot with ${inviteLink(application)}`);
}
