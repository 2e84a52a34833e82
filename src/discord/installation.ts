import { DiscordAPIError, RESTJSONErrorCodes, Routes } from "discord.js";
import type { IsInstalled } from "../admin/membership.ts";
import { createRest } from "./client.ts";

/** Each "no" counts as an invalid request, and this pace stays far below the number that brings a ban. */
const CHECKS_PER_SECOND = 5;

const NOT_INSTALLED: readonly unknown[] = [RESTJSONErrorCodes.MissingAccess, RESTJSONErrorCodes.UnknownGuild];

/**
 * A server that added the commands without the bot user is in none of the gateway's lists. Its command list can still
 * be read, for as long as the application is installed there.
 */
export function installationCheck(apiUrl: string, token: string, applicationId: string): IsInstalled {
  // A ban fails the check, where waiting it out would hold up a stop.
  const rest = createRest(apiUrl, token, CHECKS_PER_SECOND, (news) => {
    throw new Error(news);
  });
  return async (guildId) => {
    try {
      await rest.get(Routes.applicationGuildCommands(applicationId, guildId));
      return true;
    } catch (error) {
      if (error instanceof DiscordAPIError && NOT_INSTALLED.includes(error.code)) return false;
      throw error;
    }
  };
}
