import { Client, Events, GatewayIntentBits, REST, Routes } from "discord.js";
import { fetchApplication, inviteLink } from "../../src/discord/application.ts";
import { definitionsOf } from "../../src/discord/definitions.ts";
import { readSettings } from "../../src/settings.ts";
import type { Registry } from "../../src/ui/registry.ts";

export const settings = readSettings(process.env);

/** discord.js as most bots use it. It has the game's commands registered, so that the same load can be sent to it. */
export const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: settings.DISCORD_API_URL } });

export async function logIn(registry: Registry): Promise<void> {
  const rest = new REST({ api: settings.DISCORD_API_URL }).setToken(settings.DISCORD_TOKEN ?? "");
  const application = await fetchApplication(rest);
  await rest.put(Routes.applicationCommands(application.id), { body: definitionsOf(registry.all) });
  client.once(Events.ClientReady, () => console.log(inviteLink(application)));
  await client.login(settings.DISCORD_TOKEN);
}
