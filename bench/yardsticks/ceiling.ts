// discord.js answering with no game and no database.
import { Events, MessageFlags } from "discord.js";
import { loadCommands } from "../../src/ui/registry.ts";
import { client, logIn } from "./client.ts";

client.on(Events.InteractionCreate, async (interaction) => {
  if (interaction.isRepliable()) await interaction.reply({ content: "Done.", flags: MessageFlags.Ephemeral });
});
await logIn(await loadCommands());
