import { fetchApplication, inviteLink } from "../../discord/application.ts";
import { createRest } from "../../discord/client.ts";
import type { Settings } from "../../settings.ts";
import { StartupError } from "../../startup-error.ts";
import { requireTokenInProduction } from "../modes.ts";
import { type Diagnosis, failure, ok, warning } from "./diagnosis.ts";

const REQUESTS_PER_SECOND = 10;

export async function checkToken(settings: Settings): Promise<Diagnosis> {
  requireTokenInProduction(settings);
  if (!settings.DISCORD_TOKEN) {
    return warning("DISCORD_TOKEN is not set, so only the sandbox runs. Put the bot's token in .env to go live.");
  }
  const rest = createRest(settings.DISCORD_API_URL, settings.DISCORD_TOKEN, REQUESTS_PER_SECOND, (news) => {
    throw new StartupError(`${news}. Try again then. On a shared host, other bots can be the cause.`);
  });
  const application = await fetchApplication(rest);
  if (application.obstacle) return failure(application.obstacle);
  const audience = application.isPublic
    ? "Public Bot is on, so anybody can add it to a server. To keep it yours, set Installation > Install Link to None in the Developer Portal, then turn off Bot > Public Bot."
    : "Public Bot is off, so only you can add it to a server.";
  const { advice } = application;
  const text = ["Discord accepts it.", ...advice, audience, `Invite the bot with ${inviteLink(application)}`].join(" ");
  return advice.length > 0 ? warning(text) : ok(text);
}
